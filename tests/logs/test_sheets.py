"""Cutting text into games, wherever the pieces of a file happen to end."""

import pytest

from referee.logs.decoding import passages
from referee.logs.files import passages_of_text
from referee.logs.sheets import LONGEST_GAME, sheets

TEXT = "A title\r\nrules: whist\r\n\r\nAnne passes\r\ntitle: Next\r\nrules: bog\r\nplayers: A, B"


@pytest.mark.parametrize("size", [1, 2, 7, 13, 30, 1000])
def test_games_keep_their_lines_and_titles(size):
    pieces = [TEXT[at : at + size] for at in range(0, len(TEXT), size)]
    first, second = sheets(passages(pieces), "-")
    assert list(first.lines) == [(1, "A title"), (2, "rules: whist"), (3, ""), (4, "Anne passes")]
    assert list(second.lines) == [(5, "title: Next"), (6, "rules: bog"), (7, "players: A, B")]
    assert second.first == {"rules": (6, "bog"), "players": (7, "A, B")}


def test_a_line_break_inside_json_starts_no_line():
    [sheet] = sheets(passages_of_text('{"rules": "whist"}\n{"a\\nrules": 1}', "a.jsonl"), "-")
    assert [(n, str(t)) for n, t in sheet.lines] == [(1, "rules: whist"), (2, "a rules: 1")]


@pytest.mark.parametrize(("lines", "faults"), [(LONGEST_GAME, []), (150_000, [LONGEST_GAME + 1])])
def test_a_long_game_is_refused_at_its_first_line_too_many(lines, faults):
    long, short = sheets(passages_of_text("rules: a\n" + "x\n" * (lines - 1) + "rules: b"), "-")
    assert [line for line, _ in long.faults] == faults
    assert len(list(long.lines)) == (1 if faults else lines)
    assert (short.line, short.faults) == (lines + 1, [])
