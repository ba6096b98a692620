"""Cutting text into games, wherever the pieces of a file happen to end."""

import pytest

from referee import check_text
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


GAME = "rules: whist\nplayers: Anne, Bruno\nAnne passes\n"


@pytest.mark.parametrize(
    ("between", "second_starts", "in_doubt_from"),
    [
        ("", 4, None),
        ("\nreading: a=b\n# A remark\nagreed: a = 1\nplayers: C, D\n", 5, None),
        ("\nTuesday at Anne's\ndate: 3 May\n", 5, None),
        ("\ntitle: Tuesday\n\n\n", 5, None),
        ("\ntitle: Tuesday\n\ndate: 3 May\n", 5, None),
        ("title: Monday\n\n", 6, None),
        ("agreed: a = 1\n\n", 6, None),
        ("\nBruno passes\n", 6, None),
        ("agreed: a = 1\n", 5, 4),
        ("\nagreed: a = 1\n\n", 7, 5),
        ("agreed: a = 1\n\npool: 4\nagreed: b = 1\n", 8, 6),
        ("\nexpect: legal\n", 6, 5),
        ("\npool: 4\n\nreading: a=b\n", 7, 5),
    ],
)
def test_lines_between_two_games(between, second_starts, in_doubt_from):
    first, second = sheets(passages_of_text(GAME + between + GAME), "-")
    assert (second.lines[0][0], first.in_doubt_from) == (second_starts, in_doubt_from)
    assert first.length == len(first.lines) == second_starts - 1
    assert second.first["players"][1] == ("C, D" if "C, D" in between else "Anne, Bruno")


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("jeu : écarté\nигра: вист", ["écarté", "вист"]),
        ("game: Friday\nrules: whist\n\ngame: Saturday\nrules: bog", ["whist", "bog"]),
        ("rules: whist\ngame: bog", ["whist"]),
        ("game: whist\ngame: 2", ["whist"]),
    ],
)
def test_game_names_the_rules_only_where_nothing_else_does(text, rules):
    assert [sheet.first["rules"][1] for sheet in sheets(passages_of_text(text), "-")] == rules


def test_a_game_that_only_game_names_is_not_run_into_the_next():
    [sheet] = sheets(passages_of_text(GAME.replace("rules", "game") + GAME), "-")
    assert [(line, "'rules:'" in message) for line, message in sheet.faults] == [(1, True)]
    [sheet] = sheets(passages_of_text("game: Friday\nplayers: A, B\nrules: whist"), "-")
    assert sheet.faults == []


SIMPLE = """\
rules: boston
players: Anne, Bruno, Claire, Denis
turn-up: 7♥
pool: 40
Anne bids simple ♥
Bruno passes
Claire supports
Denis passes
Anne took 4
Claire took 4
Denis holds J♦ ...
"""


def test_a_reading_above_the_second_rules_is_the_second_games():
    reports = check_text(f"{SIMPLE}\nreading: partners-count=together\n{SIMPLE}")
    assert [(r["net"]["Anne"], r["findings"]) for r in reports] == [(-54, []), (26, [])]


def test_a_reading_that_touches_both_games_draws_a_warning():
    first, _ = check_text(f"{SIMPLE}reading: partners-count=together\n{SIMPLE}")
    assert [(f["kind"], f["line"]) for f in first["findings"]] == [("warning", 12)]


def test_titles_that_stand_apart_go_to_the_game_below():
    reports = check_text(f"title: Monday\n\n{SIMPLE}\ntitle: Tuesday\n\n{SIMPLE}")
    assert [report["title"] for report in reports] == ["Monday", "Tuesday"]
