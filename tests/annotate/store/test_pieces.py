"""A file in pieces says what its text says, however it was laid out."""

import tomllib
from pathlib import Path
from random import Random

import pytest

from referee.annotate.store import Store
from referee.annotate.store.pieces import backwards
from referee.annotate.store.tei_file import TeiFile
from referee.annotate.store.tei_syntax import serialised
from referee.annotate.store.toml_file import TomlFile
from referee.edition import BUILT_IN

LAYOUTS = [
    None,
    '\ufeffformat = 1\r\n[notes]\r\n"a.1" = "x"',
    """# Mine.
format = 1

[ notes ]  # All of them
"a.1" = '''
[other]
"a.2" = "not a key"'''
# On the second
'a.2' = "a \\" and a # and a [" # Check this.
"a.3" = [
  "]",  # A bracket
  { b = "}" },
]

[other]
"a.1" = 1

[notes."a.4"]
# Within
b = 1
[notes."a.4".c]
d = 2
""",
    'notes = { "a.1" = "x" }\n',
    '[notes]\n"a.1".b = 1\n"a.2" = "x"\n"a.1".c = 2\n',
    '[[rows]]\nclause = "a.1"\n[rows.with]\nb = 1\n\n[[rows]]\nclause = "a.2"\n',
]
VALUES = [None, 'é "\\ \x7f\t𝄞', ["a", "b"], {"text": "x", "on": [{"clause": "a.1", "n": True}]}]


@pytest.mark.parametrize("text", LAYOUTS)
def test_entries_are_set_and_taken_back_in_any_layout(text):
    rng, file = Random(0), TomlFile(Path("a.toml"), text)
    first, due = file.text, tomllib.loads((text or "format = 1").removeprefix("\ufeff"))
    for _ in range(25):
        id, value = f"a.{rng.randrange(1, 6)}", rng.choice(VALUES)
        file.set("notes", id, value)
        notes = {k: v for k, v in (due.get("notes", {}) | {id: value}).items() if v}
        due["notes"] = notes
        for found in file.data, tomllib.loads(file.text or "format = 1"):
            assert {"format": 1, "notes": {}} | found == {"format": 1} | due
    file.close()
    file.apply(backwards(file.changes))
    assert file.text == first


def test_comments_outlast_their_entries():
    file = TomlFile(Path("a.toml"), LAYOUTS[2])
    file.set("notes", "a.2", "New")
    assert '# On the second\n"a.2" = "New" # Check this.\n' in file.text
    file.set("notes", "a.2", None)
    assert '# On the second\n"a.3"' in file.text


def test_the_edition_s_own_files_are_cut_with_nothing_lost():
    for path in BUILT_IN.glob("annotations/*/boston*.toml"):
        assert TomlFile(path, text := path.read_text(encoding="utf-8")).text == text
    for path in Store.built_in().values():
        file = TeiFile(path, path.read_text(encoding="utf-8"))
        assert list(file.clauses.values()) == file.document.clauses
        assert file.text == serialised(file.document.root)
