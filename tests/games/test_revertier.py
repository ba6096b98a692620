"""The moves that Revertier offers in a position, and how its notation is read."""

from itertools import combinations_with_replacement

import pytest

from referee import Library, check_text, moves

LIBRARY = Library()


def log(own, opposing, *lines):
    """Each side is given in its own numbering."""
    opening = ["rules: revertier", "players: Anne, Bruno"]
    return "\n".join([*opening, f"Anne holds {own}", f"Bruno holds {opposing}", *lines])


def check(text, **options):
    return check_text(text, corpus=LIBRARY, **options)[0]


def position(report):
    """Anne's men at the end, with a star for each of Bruno's on the bar."""
    board = report["steps"][-1]["scene"]["board"]
    points = [(n, at[1]) for n, at in enumerate(board["points"], 1) if at and at[0] == "Anne"]
    stacks = [("bar", board["bar"]["Anne"]), *points, ("off", board["off"]["Anne"])]
    words = [f"{place}x{men}" if men > 1 else str(place) for place, men in stacks if men]
    return " ".join(words) + "*" * board["bar"]["Bruno"]


def results(own, opposing, dice, **options):
    text = log(own, opposing, f"Anne rolls {dice}")
    offered = moves(text, corpus=LIBRARY, **options)
    reports = [check(f"{text}\n{line}", explain=True, **options) for line in offered]
    assert all(report["verdict"] == "legal" for report in reports)
    return sorted(map(position, reports))


POSITIONS = [
    ("1x15", "1x15", "3-3", "1x13 4 10"),
    ("1x15", "1x15", "6-6", "1x14 7"),
    ("1x15", "1x15", "4-4", "1x13 5 9"),
    ("1x15", "1x15", "5-5", "1x13 6 16; 1x14 21"),
    ("1x15", "1x15", "1-1", "1x13 2 4; 1x14 5"),
    ("1x15", "1x15", "6-5", "1x13 6 7; 1x14 12"),
    ("1x14 2", "1x15", "2-1", "1x13 2 4; 1x14 5"),
    ("7 12x14", "1x15", "6-5", "12x14 18; 7 12x12 17 18; 7 12x13 23"),
    ("12 24x14", "1x13 5 9", "5-4", "21 24x14**; 21 24x14*"),
    ("12 21 24x13", "1x14 5", "5-4", "21x2 24x13*; 21x2 24x13"),
    (
        "12x4 24x11",
        "1x15",
        "2-2",
        "14x4 24x11; 12 14x2 16 24x11; 12x2 14 18 24x11; 12x2 16x2 24x11; 12x3 20 24x11",
    ),
    ("bar 1x14", "15 1x14", "3-1", "1x13 2 3*; 1x14 4*"),
    ("bar 1x14", "1x15", "1-1", "bar 1x14"),
    ("barx2 1x12 12", "17x2 1x13", "5-3", "bar 1x12 3 12"),
    ("barx2 1x13", "14x2 15x2 16x2 17x2 1x7", "6-2", "barx2 1x13"),
    ("barx2 1x10 2 3 4", "1x15", "6-5", "1x10 2 3 4 5 6"),
    ("2 24x14", "1x15", "6-5", "8 24x14"),
    ("2 19 24x13", "1x15", "6-5", "8 24x14"),
    ("19 22 offx13", "24x15", "3-1", "20 offx14; 22 23 offx13"),
    ("21 23 offx13", "24x15", "6-5", "offx15"),
    ("19 offx14", "24x2 12x13", "5-5", "19 offx14"),
]


@pytest.mark.parametrize(("own", "opposing", "dice", "expected"), POSITIONS)
def test_one_move_is_offered_for_each_position_that_can_result(own, opposing, dice, expected):
    assert results(own, opposing, dice) == sorted(expected.split("; "))


def test_a_doubled_player_has_no_move():
    text = log("barx3 1x9 2 3 4", "1x15", "Anne rolls 6-5")
    assert moves(text, corpus=LIBRARY) == []
    assert check(text)["points"] == {"Anne": 0, "Bruno": 2}


def test_the_opening_throws_give_39_positions():
    throws = [f"{a}-{b}" for a, b in combinations_with_replacement(range(1, 7), 2)]
    counts = {dice: len(results("1x15", "1x15", dice)) for dice in throws}
    assert counts == dict.fromkeys(throws, 2) | {"3-3": 1, "4-4": 1, "6-6": 1}


def test_an_optional_hit_is_offered_both_ways():
    readings = {"revertier-hit-in-passing": "optional"}
    found = results("12 24x14", "1x13 4 5", "5-4", readings=readings)
    assert found == ["21 24x14", "21 24x14*", "21 24x14*"]


@pytest.mark.parametrize(
    "line",
    ["1/10 1/4", "1/4 1/10", "1/4/7/10, 1/4", "1/7 7/10 1/4", "1/4(2) 4/10", "1/4(2) 4/7/10"],
)
def test_an_abridged_turn_may_be_in_any_order(line):
    report = check(log("1x15", "1x15", "Anne rolls 3-3", f"Anne moves {line}"), explain=True)
    assert (report["verdict"], position(report)) == ("legal", "1x13 4 10")


def test_routes_that_hit_differently_are_unreadable():
    report = check(log("12 24x14", "1x14 5", "Anne rolls 5-4", "Anne moves 12/21"))
    [finding] = report["findings"]
    assert (finding["kind"], finding["line"]) == ("unreadable", 6)
    assert "12/17* 17/21" in finding["message"]
    assert "12/16 16/21" in finding["message"]


@pytest.mark.parametrize("line", ["rolls 7-1", "rolls 5", "moves 1/25", "moves 1", "holds 0x15"])
def test_bad_notation_is_unreadable(line):
    assert check(log("1x15", "1x15", f"Anne {line}"))["verdict"] == "unreadable"


def test_explain_draws_the_board():
    text = log("1x15", "bar 1x14", "Anne rolls 3-3", "Anne moves 1/10 1/4")
    last = check(text, explain=True)["steps"][-1]
    assert last["scene"]["dice"] == [3, 3]
    assert last["narration"].splitlines() == [
        "  12  11  10   9   8   7 │   6   5   4   3   2   1",
        "   ·   ·  1○   ·   ·   · │   ·   ·  1○   ·   · 13○",
        "─────────────────────────┼────────────────────────",
        " 14●   ·   ·   ·   ·   · │   ·   ·   ·   ·   ·   ·",
        "  13  14  15  16  17  18 │  19  20  21  22  23  24",
        "○ Anne   ● Bruno, bar 1",
    ]


@pytest.mark.parametrize("rest", ["6/10", "1/5"])
def test_a_turn_on_two_lines_is_unreadable(rest):
    report = check(log("1x15", "1x15", "Anne rolls 5-4", "Anne moves 1/6", f"Anne moves {rest}"))
    assert report["verdict"] == "unreadable"
    assert "on one line" in report["findings"][-1]["message"]
