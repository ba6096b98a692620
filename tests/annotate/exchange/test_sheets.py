import csv
import io
import shutil
import subprocess
import zipfile
from datetime import date

import openpyxl
import pytest
from openpyxl.comments import Comment

from referee.annotate import editing
from referee.annotate.exchange import to_csv, to_workbook
from referee.edition import KINDS
from referee.errors import RefereeError

FORMULAS = ["=1+1", "+2 fiches", "- 3", "@x", "'=quoted", "'Tis so"]
BOSTON = "The card is called « Бостон »."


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
    merged = take(text, encoding=encoding)
    assert (len(merged.done), merged.refused) == (2, [])
    assert merged.encoding == encoding.removesuffix("-sig")
    assert "'Mine' stands above the heads" in merged.remarks[0]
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
    merged = take(sheet(rows))
    done, refused = merged.done, merged.refused
    assert done == ["translated maison.4"]
    assert "back.csv:3: the translation of maison.2 has become 'Here'" in refused[0]
    assert "back.csv:6: no clause is certainly" in refused[1]
    assert "the translation of maison.3 is 'New' here, and was kept" in merged.remarks[0]
    assert [clauses()[f"maison.{n}"].translation for n in (2, 3, 5)] == ["Here", "New", ""]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "a,b\n1,2\n", "no row names"),
        ("a.json", "{", "not valid JSON"),
        ("a.json", "[]", "no Web"),
        ("a.json", '{"target": "x", "target": "y"}', "'target' twice"),
        ("a.csv", "clause,note,Note\n", "two columns have the same name"),
        ("a.xlsx", "clause,note\n", "cannot be read as a workbook"),
        ("a.ods", "", "save it as an Excel workbook"),
    ],
)
def test_what_holds_no_annotations_is_refused(take, name, text, cause):
    with pytest.raises(RefereeError, match=cause):
        take(text, name)


def test_an_export_never_overwrites(folder, run, tmp_path):
    out = tmp_path / "sheet.csv"
    assert [run("annotate", "export", "--out", out).exit_code for _ in range(2)] == [0, 2]
    assert rows_of(out.read_text(encoding="utf-8"))[0][:2] == ["clause", "text"]


def test_a_renamed_column_is_named_and_the_others_are_read(do, take, clauses):
    rows = rows_of(do(to_csv))
    rows[0][3], rows[2][2:4], rows[3][3] = "traduction", ["obligation", "He must"], "He may"
    merged = take(sheet([*row, ""] for row in rows))
    [refusal] = merged.refused
    assert "back.csv:3: the column 'traduction' is unknown" in refusal and "cells: 2" in refusal
    assert merged.done == ["accepted maison.2 as obligation"]


@pytest.mark.parametrize(
    ("before", "typed"),
    [
        (BOSTON, BOSTON),
        ("Take the ♠", "Take the ♠"),
        ("Take the ♠", "Lead a ♠, at once"),
        ("", BOSTON),
        ("", "Lead the 7♠"),
    ],
)
def test_characters_lost_to_a_code_page_overwrite_nothing(do, take, clauses, before, typed):
    do(editing.translate, "maison.2", before)
    rows = rows_of(do(to_csv))
    rows[2][3] = typed
    [refusal] = take(sheet(rows), encoding="cp1252").refused
    assert "the translation of maison.2" in refusal and "code page" in refusal
    assert clauses()["maison.2"].translation == before


def test_a_question_is_no_lost_character(folder, take):
    assert not take("clause,translation\nmaison.2,Déjà?? Quoi ?\n").refused
    assert not take("clause,translation\nmaison.3,May he?\n").refused
    assert "opened in a code page" in take("clause,note\nmaison.2,Une levÃ©e").refused[0]


@pytest.mark.parametrize("cell", ["01/02/26", "2-Jan", "1,2E+07", "TRUE", "#NAME?"])
def test_what_a_spreadsheet_may_have_converted_needs_an_apostrophe(do, take, clauses, cell):
    [refusal] = take(sheet([["clause", "translation"], ["maison.2", cell]])).refused
    assert f"'{cell}'" in refusal and not clauses()["maison.2"].translation
    take(sheet([["clause", "translation"], ["maison.2", f"'{cell}"]]))
    assert clauses()["maison.2"].translation == cell
    assert rows_of(do(to_csv))[2][3] == f"'{cell}"


def test_an_unedited_sheet_is_no_news_after_a_merge(do, take):
    do(editing.set_kind, "maison.3", "permission")
    do(editing.translate, "maison.3", "He may")
    exported = do(to_csv)
    do(editing.merge, "maison.2")
    merged = take(exported)
    assert merged.done == merged.refused == []


def test_an_emptied_cell_erases_nothing_and_says_so(do, take, clauses):
    do(editing.translate, "maison.2", "He must")
    merged = take(do(to_csv).replace("He must", ""))
    assert "the translation of maison.2 was emptied" in merged.remarks[0]
    assert clauses()["maison.2"].translation == "He must"


@pytest.mark.parametrize("with_text", [True, False])
def test_a_row_does_not_follow_a_changed_figure(do, take, clauses, folder, with_text):
    rows = rows_of(do(to_csv))
    rows[6][3] = "Ten rounds"
    tei = folder / "corpus/maison.xml"
    tei.write_bytes(tei.read_bytes().replace(b"dix tours", b"six tours"))
    [refusal] = take(sheet([row[0], *row[2 - with_text :]] for row in rows)).refused
    assert ("'dix' is now 'six'" if with_text else "words of maison.6 have changed") in refusal


def opened(data):
    return openpyxl.load_workbook(io.BytesIO(data))


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_workbook_is_laid_out_for_translating(do, take):
    do(editing.translate, "maison.2", "=1+1")
    page = opened(data := do(to_workbook)).active
    assert [cell.value for cell in page[1]] == rows_of(do(to_csv))[0]
    assert (page["D3"].value, page["D3"].data_type, page.freeze_panes) == ("=1+1", "s", "B2")
    assert all(c.number_format == "@" and c.alignment.wrap_text for row in page for c in row)
    [kinds] = [each for each in page.data_validations.dataValidation if each.type == "list"]
    assert (str(kinds.sqref), kinds.formula1.strip('"').split(",")) == ("C2:C7", list(KINDS))
    merged = take(data, "back.xlsx")
    assert merged.done == merged.refused == merged.remarks == []


def test_a_csv_that_was_saved_as_a_workbook_loses_its_apostrophes(do, take):
    for number, words in enumerate(FORMULAS, 1):
        do(editing.translate, f"maison.{number}", words)
    book = openpyxl.Workbook()
    for row in rows_of(do(to_csv)):
        book.active.append(row)
    for data in saved(book), do(to_workbook):
        merged = take(data, "back.xlsx")
        assert merged.done == merged.refused == []


def test_nothing_in_a_workbook_is_passed_over(do, take, clauses):
    book = opened(do(to_workbook))
    page = book.active
    for place, value in {"D2": "=B2", "D3": 0.5, "D5": "Dealer", "E5": "#REF!", "H7": "x"}.items():
        page[place] = value
    page["D4"].number_format, page["D4"] = "d-mmm", date(2026, 2, 1)
    page["D6"].comment = Comment("Not sure", "Boris")
    book.create_sheet("Mine")["A1"] = "Ask about the dealer"
    book.create_sheet("Empty")
    book.create_sheet("More").append(["clause", "translation"])
    book["More"].append(["maison.6", "Ten rounds"])
    merged = take(saved(book), "back.xlsx")
    causes = ["comment on the cell D6", "maison:7: more cells", "sheet 'Mine'", "formula '=B2'"]
    causes += ["figure '0.5'", "date or time '2026-02-01", "error, '#REF!'"]
    assert [c in refusal for c, refusal in zip(causes, merged.refused, strict=True)] == [True] * 7
    translations = [clause.translation for clause in clauses().values()]
    assert translations == ["", "", "", "Dealer", "", "Ten rounds"]


def test_a_workbook_past_the_limit_is_refused_unread(take):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/worksheets/sheet1.xml", bytes(30_000_001))
    with pytest.raises(RefereeError, match="over 30 MB"):
        take(data.getvalue(), "big.xlsx")


def test_another_language_has_its_column_and_comes_back_signed(do, take, signed, clauses):
    rows = rows_of(do(to_csv, ["RU"]))
    assert rows[0][3:5] == ["translation", "translation (ru)"]
    rows[2][4] = "Надо бить"
    take(sheet(rows))
    rows = rows_of(exported := do(to_csv))
    assert take(exported, who="Boris").done == []
    rows[2][4] = "Надо бить козырем"
    take(sheet(rows))
    assert [(e.author, e.clause, e.language, e.text) for e in signed()] == [
        ("Ada", "maison.2", "ru", "Надо бить козырем")
    ]
    assert not clauses()["maison.2"].translation
    assert "has become 'Надо бить козырем'" in take(exported.replace("Надо", "Нужно")).refused[0]


def test_a_head_that_is_typed_names_a_language_and_takes_no_english(do, take, signed):
    do(editing.translate, "maison.2", "He must")
    rows = rows_of(do(to_csv))
    rows[0][3], rows[3][3] = "Translation (de)", "Er darf"
    assert not take(sheet(rows)).refused
    assert [(each.language, each.text) for each in signed()] == [("de", "Er darf")]
    assert "unknown" in take("clause,note,translation (old)\nmaison.2,clause,x").refused[0]


def test_a_built_in_source_comes_back_as_a_layer(run, tmp_path, clauses):
    out = tmp_path / "burger.xlsx"
    assert run("annotate", "export", "burger", "--language", "de", "--out", out).exit_code == 0
    book = openpyxl.load_workbook(out)
    id, _, editors, english, german, note, _ = book.active[3]
    english.value, german.value, note.value = "Mine", "Meins", "Odd."
    book.save(out)
    assert "3 taken in, 0 refused" in run("annotate", "import", out, "--who", "Boris").output
    assert "0 taken in, 0 refused" in run("annotate", "import", out, "--who", "Boris").output
    assert clauses("burger")[id.value].translation == editors.value
    exported = run("annotate", "export", "burger", "--format", "csv", "--who", "Boris").output
    assert rows_of(exported)[2][3:6] == ["Mine", "Meins", "Odd."]


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_what_libreoffice_has_saved_comes_back_whole_or_is_refused(do, take, clauses, tmp_path):
    typed = [BOSTON, "=1+1", "1/2", "007", 'He said "pass"; é', "'Tis so"]
    book = opened(do(to_workbook))
    for row, words in enumerate(typed, 2):
        book.active.cell(row, 4, words).data_type = "s"
    book.save(tmp_path / "typed.xlsx")

    def converted(format):
        profile, out = (tmp_path / "profile").as_uri(), tmp_path / "saved"
        command = ["soffice", f"-env:UserInstallation={profile}", "--headless", "--convert-to"]
        subprocess.run([*command, format, "--outdir", out, tmp_path / "typed.xlsx"], check=True)
        return (out / f"typed.{format[:4].strip(':')}").read_bytes()

    # Semicolons, and Windows-1252.
    refused = take(converted("csv:Text - txt - csv (StarCalc):59,34,1")).refused
    causes = ["lost characters", "formula", "'1/2', a figure or date", "'007', a figure or date"]
    assert [cause in each for cause, each in zip(causes, refused, strict=True)] == [True] * 4
    assert not take(converted("xlsx"), "back.xlsx").refused
    assert [clause.translation for clause in clauses().values()] == typed


def test_an_untouched_cell_brings_back_nothing_that_was_taken_out(do, take, clauses, signed):
    for language in "en", "de":
        do(editing.translate, "maison.2", "Words", language)
    stale = do(to_csv)
    for language in "en", "de":
        do(editing.translate, "maison.2", "", language)
    merged = take(stale)
    assert (merged.done, clauses()["maison.2"].translation, signed()) == ([], "", [])
    assert ["taken out here" in each for each in merged.remarks] == [True, True]
    assert take(stale.replace("Words", "Wörter"), who="Ben").signer == "Ben"


def test_a_tables_row_goes_out_with_its_heads(bring, do, take):
    bring("| Jeu | Gagné | Perdu |\n| - | - | - |\n| Misère | | 80 |\n", "prix.md", language="fr")
    text = do(to_csv, source="prix")
    assert rows_of(text)[1][1:3] == ["Misère 80", "Jeu: Misère; Gagné: [blank]; Perdu: 80"]
    assert take(text).refused == []
