"""PBN, as version 2.1 of its standard has it. The files in `pbn/` are model-written."""

from collections import Counter
from pathlib import Path

import pytest

from referee import check, check_text, convert
from tests.logs.clean import essence

FOLDER = Path(__file__).parent / "pbn"
PBN = """\
% PBN 2.1
[Event "Test"] { a comment

that runs on }
[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]
[Contract "1HX"]
[Play "N"]
SA H2 =1= D2 C2 ; East trumps, so he leads to the next row
S2 HA! D3 C3
-  H3 -  -
*
"""


def test_pbn_columns_are_seats():
    first, second = check_text(f"{PBN}\n{PBN.replace('1HX', '3NT')}", name="a.pbn")
    assert (first["verdict"], first["complete"], first["tricks"]["East"]) == ("legal", False, 2)
    assert second["verdict"] == "unreadable"
    assert "no-trump" in second["findings"][0]["message"]


def test_a_card_not_held_is_found_at_its_line_of_pbn():
    [report] = check_text(PBN.replace("S2 HA!", "S2 DA"), name="a.pbn")
    assert [(f["line"], f["player"]) for f in report["findings"]] == [(9, "East")]


def test_real_pbn_files(data):
    reports = list(check(data / "pbn" / "realbridge_2021.pbn"))
    refused = [report for report in reports if report["verdict"] != "legal"]
    assert len(reports) == 40
    assert all("no-trump" in report["findings"][0]["message"] for report in refused)
    played = [report for report in reports if sum(report["tricks"].values()) == 13]
    assert len(played) == 8
    for report in played:
        north, east, south, west = report["tricks"].values()
        assert int(report["notes"]["result"]) in (north + south, east + west)
    others = [
        data / "pbn" / f"{name}.pbn"
        for name in ("bridgecomposer_crlf", "latin1_unknown_values", "schiphol_comments")
    ]
    assert Counter(report["verdict"] for report in check(*others)) == {"legal": 6}


def test_pbn_converts_with_every_line_kept(data, tmp_path):
    path = data / "pbn" / "schiphol_comments.pbn"
    text = "\n".join(convert(path, "text"))
    assert all(line.strip() in text for line in path.read_text("latin-1").splitlines())
    assert [essence(r) for r in check_text(text)] == [essence(r) for r in check(path)]


def found(report):
    return [(f["kind"], f["line"], f["player"]) for f in report["findings"]]


def varied(name, *changes):
    text = (FOLDER / f"{name}.pbn").read_text("utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return check_text(text, name="a.pbn")


@pytest.mark.parametrize(
    ("name", "verdict", "tricks", "findings"),
    [
        ("dashdash", "legal", 1, []),
        ("ending", "legal", 2, []),
        ("initial", "legal", 1, []),
        ("lead-out-of-turn", "illegal", 1, [("breach", 6, "East")]),
        ("multiline-tag", "legal", 1, []),
        ("names", "legal", 1, []),
        ("nospace-tag", "legal", 1, []),
        ("plus", "illegal", 1, [("breach", 6, "West")]),
        ("repeated-tag", "illegal", 1, [("breach", 6, "East")]),
        ("result", "legal", 13, [("warning", 4, None)]),
        ("star-glued", "legal", 1, []),
        ("stats", "legal", 0, [("warning", line, None) for line in (5, 6, 7)]),
        ("table-bracket", "illegal", 1, [("breach", 8, "East")]),
        ("two-tags-on-a-line", "legal", 1, [("warning", 2, None)]),
    ],
)
def test_the_standards_forms(name, verdict, tricks, findings):
    [report] = check(FOLDER / f"{name}.pbn")
    assert (report["verdict"], found(report)) == (verdict, findings)
    assert sum(report["tricks"].values()) == tricks


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("escape", [('The "Big" Cup', "North")]),
        ("hashfirst", [(None, "North")]),
        ("hashhash", [("Club night", "Ann")] * 2),
        ("initial", [(None, "Anne B.")]),
        ("names", [(None, "Blanc, Anne")]),
    ],
)
def test_values_are_kept_or_inherited(name, games):
    reports = list(check(FOLDER / f"{name}.pbn"))
    assert [(r["notes"].get("event"), r["players"][0]) for r in reports] == games
    assert [report["findings"] for report in reports] == [[]] * len(games)


def test_a_value_that_is_handed_down_can_be_changed():
    text = '[Date "##1"]\n[Site "a"]\n\n[Date "2"]\n\n[Board "3"]\n\n[Site "#"]'
    notes = [report["notes"] for report in check_text(text, name="a.pbn")]
    assert notes[2:] == [{"date": "2", "board": "3"}, {"date": "2", "site": "a"}]


def test_the_first_of_two_contracts_is_trumps():
    [report] = varied("two-tags-on-a-line")
    assert report["notes"]["contract"] == "2H"


def test_games_that_no_blank_line_parts_are_both_checked():
    reports = check_text(PBN + PBN.replace("S2 HA!", "S2 DA"), name="a.pbn")
    assert [(r["line"], r["verdict"]) for r in reports] == [(2, "legal"), (13, "illegal")]


@pytest.mark.parametrize(
    ("result", "warned"),
    [("4", False), ("5", True), ("^5", False), ("NS 9 EW 4", False), ("EW 4 NS 8", True)],
)
def test_a_result_is_set_against_the_play(result, warned):
    [report] = varied("result", ('"13"', f'"{result}"'))
    assert bool(report["findings"]) == warned


@pytest.mark.parametrize(
    ("name", "change", "finding"),
    [
        ("ending", ("SA SK", "SA HQ"), ("breach", 4, "East")),
        ("ending", ("SA SK", "SA S2"), ("unreadable", 4, None)),
        ("star-glued", ("]\nHA", "]\n\nHA"), ("unreadable", 6, None)),
        ("star-glued", ("*", '\n[Note "1:a"]\nHK H6'), ("unreadable", 7, None)),
        ("star-glued", ("*", "*\nHK H6"), ("warning", 6, None)),
        ("star-glued", ("HA", "^L HA"), ("warning", 5, None)),
        ("star-glued", ('"2H"', "2H"), ("unreadable", 3, None)),
    ],
)
def test_no_card_or_mark_is_passed_over(name, change, finding):
    [report] = varied(name, change)
    assert finding in found(report)


def test_a_marked_revoke_that_cannot_be_checked_is_named():
    [report] = varied(
        "star-glued", ("JT5.J62.AK93.T74 962.QT73.T4.AK82", "- -"), ("H2 H3", "^R C4 H3")
    )
    assert found(report) == [("warning", 5, None)]
