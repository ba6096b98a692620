"""JSON Lines, CSV and PBN, and converting between them."""

import csv
import io
from collections import Counter
from itertools import permutations

import pytest

from referee import RefereeError, check, check_text, convert
from tests.logs.clean import CLEAN, LOG, essence

SUFFIX = {"text": "log", "jsonl": "jsonl", "csv": "csv"}


def converted(text, formats, folder):
    path = folder / "0.log"
    path.write_text(text, "utf-8")
    for step, to in enumerate(formats, 1):
        text = "\n".join(convert(path, to)) + "\n"
        path = folder / f"{step}.{SUFFIX[to]}"
        path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("formats", [("jsonl",), ("csv",), *permutations(("jsonl", "csv"))])
def test_converting_loses_nothing(formats, tmp_path):
    text = f'=SUM(A1), "a title"\n# A comment: here\n{LOG}\nAnne pays Claire 50 # =1+1\n'
    there = converted(text, formats, tmp_path)
    assert [essence(report) for report in check(there)] == [CLEAN]
    assert "\n".join(convert(there, "text")).strip() == text.strip()


def test_no_cell_would_run_as_a_formula(tmp_path):
    path = converted(LOG.replace("Anne", "=cmd()"), ["csv"], tmp_path)
    cells = [cell for row in csv.reader(io.StringIO(path.read_text("utf-8"))) for cell in row]
    assert "'=cmd()" in cells
    assert not any(cell.startswith("=") for cell in cells)
    assert next(check(path))["net"]["=cmd()"] == -98


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "habit", ["plain", "no heading", "title", "sep", "padded", "reordered", "remarks"]
)
def test_csv_as_spreadsheets_save_it(separator, habit, tmp_path):
    rows = list(csv.reader(converted(LOG, ["csv"], tmp_path).read_text("utf-8").splitlines()))
    rows = {
        "no heading": rows[1:],
        "title": [["Tuesday at Anne's", "", "", ""], ["", "", "", ""], *rows],
        "padded": [[str(n or ""), *row, "", ""] for n, row in enumerate(rows)],
        "remarks": [[*row, "well played" if n else "Remarks"] for n, row in enumerate(rows)],
        "reordered": [row[::-1] for row in rows],
    }.get(habit, rows)
    buffer = io.StringIO(f"sep={separator}\r\n" if habit == "sep" else "")
    buffer.seek(0, io.SEEK_END)
    csv.writer(buffer, delimiter=separator).writerows(rows)
    assert essence(check_text(buffer.getvalue(), name="a.CSV")[0]) == CLEAN


def test_json_lines_as_a_program_writes_them():
    lines = [
        '{"players": ["Anne Marie", "B", "C", "D"], "rules": "boston", "turn-up": "2♣"}',
        '{"agreed": {"grande-misere": 50}, "pool": 40}',
        '{"suit": "♣", "contract": "grande-misere", "player": "Anne Marie", "verb": "bids"}',
        '{"player": "Anne Marie", "verb": "took", "args": [0]}',
    ]
    [report] = check_text("\n".join(lines), name="a.jsonl")
    assert report["net"]["Anne Marie"] == 190


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("a.jsonl", '{"player": "Anne"', "not JSON"),
        ("a.jsonl", '["Anne", "passes"]', "one JSON object"),
        ("a.jsonl", '{"player": "Anne", "verb": "discards", "id": 3}', "no field 'id'"),
        ("a.jsonl", '{"pool": 1, "pool": 2}', "twice"),
        ("a.jsonl", "[" * 5000, "limit"),
        ("a.csv", 'Anne,"passes', "quotation marks"),
    ],
)
def test_a_bad_line_is_named(name, line, cause):
    start = {"a.jsonl": '{"rules": "boston", "players": "A B C D"}', "a.csv": "rules,boston"}
    [report] = check_text(f"{start[name]}\n{line}\n", name=name)
    assert report["verdict"] == "unreadable"
    assert [(f["line"], cause in f["message"]) for f in report["findings"]] == [(2, True)]


def test_a_damaged_file_is_not_converted(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"rules": "boston"}\nnonsense\n')
    with pytest.raises(RefereeError, match=r"a\.jsonl:2"):
        list(convert(tmp_path / "a.jsonl", "text"))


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
