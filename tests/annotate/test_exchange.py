import csv
import io
import json

import pytest

from referee.annotate import editing
from referee.annotate.exporting import to_csv, to_json_ld
from referee.annotate.importers.annotations import merge_annotations
from referee.annotate.store import Store
from referee.errors import RefereeError

FORMULAS = ["=1+1", "+2 fiches", "- 3", "@x", "'=quoted", "'Tis so"]


@pytest.fixture
def take(folder, tmp_path):
    def take(text, name="back.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return merge_annotations(tmp_path / name, folder)

    return take


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def sheet(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def test_a_formula_stays_text_and_comes_back_the_same(do, take, clauses):
    for number, words in enumerate(FORMULAS, 1):
        do(editing.translate, f"maison.{number}", words)
    rows = rows_of(do(to_csv))
    assert not any(cell.startswith((*"=+-@",)) for row in rows for cell in row)
    for id in clauses():
        do(editing.translate, id, "")
    assert not take(sheet(row[:-1] for row in rows)).refused
    assert [clause.translation for clause in clauses().values()] == FORMULAS


@pytest.mark.parametrize(
    ("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_a_sheet_as_spreadsheets_save_it(do, take, clauses, separator, encoding):
    rows = rows_of(do(to_csv))
    rows[2][2:4] = "Obligation", "He must trump,\nif he can; é"
    text = sheet([["Mine"], [], *rows, [""] * 6], separator)
    done, refused, read_as = take(text, encoding=encoding)
    assert (len(done), refused, read_as) == (2, [], encoding.removesuffix("-sig"))
    assert clauses()["maison.2"].translation == "He must trump, if he can; é"
    assert not clauses()["maison.2"].suggested


@pytest.mark.parametrize(
    ("encoding", "options"), [("utf-8", []), ("cp1251", []), ("cp866", ["--encoding", "IBM866"])]
)
def test_the_command_names_any_encoding_but_utf_8(folder, run, clauses, encoding, options):
    text, file = "Игрок, взявший взятку, обязан ходить.", folder.parent / "back.csv"
    file.write_bytes(sheet([["clause", "translation"], ["maison.2", text]]).encode(encoding))
    output = run("annotate", "import", file, *options).output
    assert (f"back.csv: read as {encoding}\n" in output) == (encoding != "utf-8")
    assert clauses()["maison.2"].translation == text


def test_a_sheet_overwrites_nothing_that_changed_meanwhile(do, take, clauses):
    do(editing.translate, "maison.3", "Old")
    rows = rows_of(do(to_csv))
    do(editing.translate, "maison.2", "Here")
    do(editing.translate, "maison.3", "New")
    do(editing.merge, "maison.5")
    rows[2][3] = rows[4][3] = rows[5][3] = "There"
    done, refused, _ = take(sheet(rows))
    assert done == ["translated maison.4"]
    assert "back.csv:3: the translation of maison.2 has become 'Here'" in refused[0]
    assert "back.csv:6: no clause is certainly" in refused[1]
    assert [clauses()[f"maison.{n}"].translation for n in (2, 3, 5)] == ["Here", "New", ""]


def test_web_annotations_go_out_and_come_back(folder, do, take, files):
    do(editing.set_kind, "maison.2", "obligation")
    do(editing.translate, "maison.2", "One must trump")
    do(editing.note, "maison.4", "Odd.")
    do(editing.link, "maison.2", "boston.art17.no-duty-to-trump", "differs", "Trumping")
    collection = json.loads(exported := do(to_json_ld))
    items = collection["first"]["items"]
    assert collection["@context"] == "http://www.w3.org/ns/anno.jsonld"
    assert [i["motivation"] for i in items] == [
        "classifying",
        "describing",
        "commenting",
        "linking",
    ]
    assert items[2]["target"]["selector"][1]["exact"].startswith("Le dooneur")
    assert take(exported, "back.jsonld") == ([], [], "utf-8")
    for _ in range(4):
        Store(folder).undo("maison", "Ada")
    assert take(exported, "back.jsonld").refused == []
    assert do(to_json_ld) == exported


def test_an_annotation_made_elsewhere_is_placed_by_its_quotation(take):
    selector = {
        "type": "TextQuoteSelector",
        "exact": "mais il peut couper aussi bas qu'il lui plaît.",
    }
    made = [{"bodyValue": "Seen.", "target": {"selector": selector}}, {"target": "x", "body": 3}]
    done, refused, _ = take(json.dumps(made), "back.json")
    assert done == ["wrote a note on maison.3"]
    assert "annotation 2" in refused[0]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "a,b\n1,2\n", "no row names"),
        ("a.json", "{", "not valid JSON"),
        ("a.json", "[]", "no Web"),
    ],
)
def test_what_holds_no_annotations_is_refused(take, name, text, cause):
    with pytest.raises(RefereeError, match=cause):
        take(text, name)


def test_an_export_never_overwrites(folder, run, tmp_path):
    out = tmp_path / "sheet.csv"
    assert [run("annotate", "export", "--out", out).exit_code for _ in range(2)] == [0, 2]
    assert rows_of(out.read_text(encoding="utf-8"))[0][:2] == ["clause", "text"]
