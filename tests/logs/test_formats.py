"""JSON Lines and CSV, and converting between them."""

import csv
import io
import json
from itertools import permutations

import pytest

from referee import RefereeError, check, check_text, convert
from referee.api.checking import read_agreed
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
        ("a.jsonl", '{"player": "A", "verb": "bids", "args": "#N/A"}', "spreadsheet's error"),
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


CSV = """\
player,verb,args,comment
,rules,baccara
,players,"Anne, Bruno, Claire"
Anne,stakes,5
Anne,holds,Q♥ 2♥
Bruno,stakes,2
Bruno,holds,10♥ 4♦
Claire,holds,4♣ 2♣
Claire,stands
"""


@pytest.mark.parametrize("error", ["#REF!", "#N/A", "#VALEUR!", "#ССЫЛКА!", "#ДЕЛ/0!", "Err:502"])
@pytest.mark.parametrize("row", ["{},stakes,50", "Anne,{},50", "Anne,stakes,{}", "{},,"])
def test_a_spreadsheets_error_is_no_comment(error, row):
    text = CSV.replace("Anne,holds", f"{row.format(error)}\nAnne,holds")
    [report] = check_text(text, name="a.csv")
    assert report["verdict"] == "unreadable"
    assert [(f["line"], error in f["message"]) for f in report["findings"]] == [(5, True)]


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        (
            "Anne,holds",
            "# Anne,stakes,50\n####,,\n,# so far, so good\n# a, b, c, d, e\nAnne,holds",
        ),
        ("Anne,stakes,5", "Anne,stakes,5 #2 tonight"),
        ("Anne,stakes,5", "Anne,stakes,5,#REF!"),
        ("Anne,stakes,5", "Anne stakes 5,,"),
        ("Anne,stakes,5", "1. Anne,stakes,5"),
        ("player,verb", "Club night,3 May\nplayer,verb"),
        ("Anne,stakes,5", "An\u200bne,stakes,5.00"),
        ("Claire,stands", "Claire,stands # at once,"),
        (",rules,baccara", "rules,baccara # as ever"),
        (",rules,baccara", "rules: baccara"),
        (',players,"Anne, Bruno, Claire"', "players,Anne,Bruno,,Claire"),
        (',players,"Anne, Bruno, Claire"', "players: Anne, Bruno, Claire"),
        ("Anne,stakes,5", "dealer,Claire\nAnne,stakes,5"),
        ("Anne,stakes,5", "dealer,,Claire\nAnne,stakes,5"),
    ],
)
def test_rows_as_people_type_them(plain, typed, tmp_path):
    [clean] = check_text(CSV, name="a.csv")
    assert clean["verdict"] == "legal"
    (tmp_path / "a.csv").write_text(CSV.replace(plain, typed), "utf-8")
    text = "\n".join(convert(tmp_path / "a.csv", "text"))
    assert [*map(essence, [*check(tmp_path / "a.csv"), *check_text(text)])] == [essence(clean)] * 2


@pytest.mark.parametrize(
    ("row", "kind", "cause"),
    [
        ("Anne,stakes,5,5", "warning", "decimal comma"),
        ("Anne,stakes,####", "unreadable", "spreadsheet's error"),
        ("Anne,stakes,5,a lot, for her", "unreadable", "past its comment"),
    ],
)
def test_a_cell_that_is_cut_or_hidden_is_named(row, kind, cause):
    [report] = check_text(CSV.replace("Anne,stakes,5", row), name="a.csv")
    [finding] = report["findings"]
    assert (finding["kind"], finding["line"], cause in finding["message"]) == (kind, 4, True)


@pytest.mark.parametrize("name", ["Blanc, Anne", "Table #1", "#1", "Anne and Co; Ltd"])
def test_a_name_is_a_field_and_text_refuses_what_it_cannot_hold(name, tmp_path):
    objects = [
        {"rules": "whist", "players": [name, "B", "C", "D"], "trump": "♥", "leader": name},
        {"player": name, "verb": "plays", "args": "A♥"},
    ]
    path = tmp_path / "a.jsonl"
    path.write_text("\n".join(map(json.dumps, objects)))
    for to in "csv", "jsonl":
        [report] = check_text("\n".join(convert(path, to)), name=f"a.{to}")
        assert (report["verdict"], report["players"]) == ("legal", [name, "B", "C", "D"])
    with pytest.raises(RefereeError, match=rf"a\.jsonl:1: .*'{name}'"):
        list(convert(path, "text"))


def test_a_title_keeps_its_number(tmp_path):
    (tmp_path / "a.csv").write_text(f"{CSV},title,Game #3: the last # of many", "utf-8")
    assert next(check(tmp_path / "a.csv"))["title"] == "Game #3: the last"
    assert list(convert(tmp_path / "a.csv", "text"))[-1] == "title: Game №3: the last # of many"


@pytest.mark.parametrize("again", ["grande-misere", "Grande misère"])
def test_a_standing_price_given_twice_must_agree(again, tmp_path):
    path, log = tmp_path / "prices.txt", "rules: boston\nplayers: A B C D"
    path.write_text(f"agreed: grande-misere = 50\nagreed: {again} = 50", "utf-8")
    assert check_text(log, agreed=read_agreed(path))[0]["verdict"] == "legal"
    path.write_text(f"agreed: grande-misere = 50\nagreed: {again} = 500", "utf-8")
    with pytest.raises(RefereeError, match=r"grande-misere is already agreed as 50$"):
        check_text(log, agreed=read_agreed(path))
