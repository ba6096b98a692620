"""A log's encoding is guessed or given, and is named unless it is UTF-8."""

import json

import pytest

from referee import RefereeError, check
from referee.logs.files import PIECE

LOG = "rules: boston\nplayers: {0}, B, C, D\nturn-up: 7H\n{0} passes\n"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding):
        (tmp_path / "a.log").write_bytes(text.encode(encoding))
        return tmp_path / "a.log"

    return save


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Анна", "koi8-r"), ("Борис", "cp1251"), ("Hélène", "cp1252"), ("Анна", "utf-16")],
)
def test_a_report_names_an_encoding_that_is_not_utf_8(name, encoding, saved, run):
    path = saved(LOG.format(name), encoding)
    [report] = check(path)
    assert (report["players"][0], report["encoding"]) == (name, encoding)
    assert f"read as {encoding}" in run("check", path).stdout


@pytest.mark.parametrize("text", [LOG.format("A"), LOG.format("Ян"), "─" * 40 + "\n" + LOG])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_is_never_taken_for_another_and_draws_no_note(text, encoding, saved):
    [report] = check(saved(text, encoding))
    assert "encoding" not in report


@pytest.mark.parametrize("shift", range(-3, 2))
def test_a_character_may_lie_across_two_pieces_of_the_file(shift, saved):
    padding = ("#" * 63 + "\n") * (PIECE // 64 - 1) + "#" * (63 + shift) + "\n"
    [report] = check(saved(padding + "♠♠ Ян\n" + LOG.format("Ян") + padding * 2, "utf-8"))
    assert (report["title"], report["players"][0]) == ("♠♠ Ян", "Ян")


@pytest.mark.parametrize("command", ["check", "moves", "identify", "convert"])
def test_each_command_notes_a_guess_and_takes_an_encoding(command, saved, run):
    path = saved(LOG.format("Ян").replace("passes", "bids simple H\nB passes\nЯн passes"), "cp866")
    assert "read as" in run(command, path).output
    given = run(command, path, "--encoding", "cp866", "--format", "text")
    assert not given.stderr
    assert command == "moves" or "Ян" in given.stdout


def test_a_wrong_encoding_is_named(saved, run):
    path = saved(LOG.format("Hélène"), "cp1252")
    for encoding, cause in ("utf-8", "no text in this encoding"), ("utf-16", "not in utf-16"):
        result = run("check", path, "--encoding", encoding, "--format", "json")
        assert result.exit_code == 2
        assert cause in json.loads(result.stdout)["findings"][0]["message"]
    with pytest.raises(RefereeError, match="no encoding is called 'dos'"):
        next(check(path, encoding="dos"))
