"""With no room to write, a command names the file, exits with 2 and leaves the folder as it was."""

import re

import pytest

from referee.annotate import editing

COMMANDS = [
    ["import", "other.txt"],
    ["import", "back.csv"],
    ["export", "--out", "out.csv"],
    ["undo"],
    ["undo", "--redo"],
    ["accept", "maison.3"],
    ["kind", "maison.3", "penalty"],
    ["split", "maison.2", "s'il a"],
    ["merge", "maison.2"],
    ["set-aside", "maison.6"],
    ["rename", "maison.2", "cut"],
    ["correct", "maison.4", "dooneur", "donneur"],
    ["translate", "maison.3", "He may trump low"],
    ["note", "maison.3", "Odd."],
    ["reject", "maison.3", "kind:permission"],
    ["link", "maison.2", "boston.art17.no-duty-to-trump", "differs", "Trumping"],
    ["align", "maison.2", "common.play:must_trump_when_void", "--parent", "boston"],
    ["outline", "maison.5", "--parent", "boston"],
]


@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_a_command_does_all_or_nothing(tmp_path, monkeypatch, do, run, faults, room, words):
    def everything():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.txt").write_bytes(b"On joue dix tours.\r\n")
    (tmp_path / "back.csv").write_text("clause,kind,translation\nmaison.6,penalty,Ten rounds\n")
    do(editing.translate, "maison.2", "One must trump")
    do(editing.translate, "maison.2", "One must always trump")
    run("annotate", "undo")
    before = everything()
    # As the room grows, more of a save's files fit, until all do.
    for size in 0, 100, 400, 1600, 3200, 100_000:
        with room(size):
            result = run("annotate", *words)
        if result.exit_code == 0:
            break
        assert result.exit_code == 2
        assert re.search(r"cannot write \S+\.\w+: File too large", result.stderr)
        assert everything() == before
    assert size > 0
    assert result.exit_code == 0
    assert everything() != before
    assert faults() == []


def test_a_folder_can_still_be_read(folder, run, room):
    with room(1600):
        assert run("annotate", "rename", "maison.2", "cut").exit_code == 2
        assert "maison.2," in run("annotate", "export", "--format", "csv").stdout
