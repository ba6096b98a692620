"""Each game's page of the manual tells all that its logs can say, and all have one shape."""

import re
from pathlib import Path

import pytest

from referee import Library, check_text
from referee.engine import Act
from referee.languages import LANGUAGES
from referee.phrasebook.entries import phrasebook

LIBRARY = Library()
DOCS = Path(__file__).parents[2] / "site/docs"
every_ruleset = pytest.mark.parametrize("id", LIBRARY.ids())


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def told(id):
    """A game's page without its log, and the page of any parent that it points to."""
    text, parent = page(f"games/{id}").partition("```log")[0], LIBRARY.ruleset(id).plan.parent
    return text + (told(parent) if f"]({parent}.md)" in text else "")


def test_there_is_a_page_for_each_ruleset_and_no_other():
    assert {path.stem for path in DOCS.glob("games/*.md")} == set(LIBRARY.ids())


@every_ruleset
def test_every_verb_and_header_is_told(id):
    text = page("logs") + told(id)

    def is_told(event):
        word = re.escape(event.spellings[0])
        return re.search(rf"`P {word}[ `]" if issubclass(event, Act) else rf"`{word}[:`]", text)

    assert [event.spellings[0] for event in LIBRARY.game(id).events if not is_told(event)] == []


@every_ruleset
def test_the_page_has_the_common_shape(id):
    text = page(f"games/{id}")
    assert re.fullmatch(r"(?s)# .*\n\| line \| meaning \|\n.*\n## A whole log\n.*\n```\n", text)
    assert not re.findall(r"(?m)^\|.*`(?:Anne|Bruno|Claire|Denis) .*", text)


@every_ruleset
def test_the_log_is_legal_and_complete(id):
    [log] = re.findall(r"(?s)```log\n(.*?)```", page(f"games/{id}"))
    [report] = check_text(log, corpus=LIBRARY)
    assert (report["rules"], report["verdict"], report["complete"]) == (id, "legal", True)
    assert report["findings"] == []


@every_ruleset
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_log_gives_the_same_result_in_each_language(id, language):
    [english] = re.findall(r"(?s)```log\n(.*?)```", page(f"games/{id}"))
    log = phrasebook(LIBRARY, id, language)["log"]
    [expected], [report] = check_text(english, corpus=LIBRARY), check_text(log, corpus=LIBRARY)
    assert report["findings"] == []
    assert without_lines(report) == without_lines(expected)
    if language == "ru":
        assert {*re.findall("[A-Za-zÀ-ÿ]+", log)} <= {*report["players"]}
    if language == "fr":
        assert not {*log.splitlines()} & {*english.splitlines()} - {""}


def without_lines(data):
    if isinstance(data, dict):
        return {key: without_lines(value) for key, value in data.items() if key != "line"}
    return [*map(without_lines, data)] if isinstance(data, list) else data


def test_a_ruleset_with_no_page_takes_a_legal_and_complete_example(tmp_path):
    start = "rules: club\nplayers: Anne, Bruno\n"
    files = {
        "rulesets/club.toml": 'format = 1\ntitle = "Club"\nparent = "ecarte"\n',
        "examples/club/a.log": f"{start}Anne sings\n{start}Anne proposes\n",
        "examples/club/b.log": f"{start}Anne took 3\nBruno took 2\nexpect: legal\n",
    }
    for name, text in files.items():
        (path := tmp_path / "annotations" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    log = phrasebook(Library([tmp_path]), "club", "fr")["log"]
    assert log == "règles : club\njoueurs : Anne, Bruno\nAnne fait 3\nBruno fait 2\n"
