import pytest

from referee.annotate import correcting, editing
from referee.annotate.draft import Draft
from referee.annotate.store import Store
from referee.annotate.workbench import finding, view_model

APART = ("debris", "aside", "turn")
PAGES = """\
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Le livre</title></titleStmt></fileDesc></teiHeader><text xml:lang="fr"><body>
<pb n="7"/><fw type="header">LE BOSTON</fw><fw type="pageNum">7</fw>
<p>Il paie <app><lem>trois</lem><rdg>huit</rdg></app> fiches<note>Ou des jetons</note> à
<pb n="8"/>chacun.</p>
<table>
<row role="label"><cell>Demande</cell><cell cols="2">Prix</cell></row>
<row><cell rows="2">Chelem</cell><cell/><cell>8</cell></row>
<row><cell>4</cell><cell>16</cell></row>
</table>
<note>Fin du tarif</note>
</body></text></TEI>
"""


def rows_of(draft):
    return [row for key in draft.keys() for row in view_model.rows(draft, key)]  # noqa: SIM118


@pytest.fixture
def book(bring, tmp_path):
    bring(PAGES, "livre.xml")
    return Draft.open(Store(tmp_path / "mine"), "livre", "Ada")


def test_what_stands_apart_is_shown_for_what_it_is(book):
    head, clause, *_, note = rows_of(book)
    assert (head["aside"], head["role"], head["pages"]) == ("LE BOSTON", "running head", ["7"])
    assert (clause["page"], clause["pages"]) == ("7", ["8"])
    assert [piece for piece in clause["pieces"] if piece.style] == [
        ("trois", "alternative", "One of several readings"),
        ("huit", "aside", "or"),
        ("Ou des jetons", "aside", "note"),
        ("", "turn", "8"),
    ]
    assert (note["aside"], note["role"]) == ("Fin du tarif", "note")


def test_a_table_keeps_its_heads_its_empty_cells_and_a_row_set_aside(book):
    assert view_model.cells(book, "livre.3") == ["Prix", "Prix"]
    editing.set_aside(book, "livre.3")
    rows = [row for row in rows_of(book) if "cells" in row]
    assert [(row.get("id"), row.get("was"), row["opens"], row["heads"]) for row in rows] == [
        (None, None, True, True),
        ("livre.2", None, False, False),
        (None, "livre.3", False, False),
    ]
    assert [[(c["text"], c["columns"], c["rows"]) for c in row["cells"]] for row in rows] == [
        [("Demande", "1", "1"), ("Prix", "2", "1")],
        [("Chelem", "1", "2"), ("", "1", "1"), ("8", "1", "1")],
        [("4", "1", "1"), ("16", "1", "1")],
    ]


@pytest.mark.parametrize("source", ["livre", "reversis", "nantes"])
def test_a_row_shows_the_letters_of_its_clause(book, source):
    """The page places a selection, and a mark, by counting them."""
    for row in filter(lambda row: "id" in row, rows_of(Draft.open(book.store, source))):
        shown = "".join(piece.words for piece in row["pieces"] if piece.style not in APART)
        assert "".join(shown.split()) == "".join(row["text"].split())


def test_find_reads_again_only_what_has_changed(do, monkeypatch):
    assert do(finding.find, "levee examiner") == ["maison.5"]
    assert do(finding.find, "fiche 3") == ["maison.4"]
    assert do(finding.find, "fiche 4") == []
    assert do(finding.find, "oneur qui re") == ["maison.4"]
    do(correcting.correct, "maison.6", "dix", "onze")
    read = []
    monkeypatch.setattr(finding, "lemmas", lambda word, _: read.append(word) or (word,))
    assert do(finding.find, "onze tours") == ["maison.6"]
    assert read == ["onze", "tours", "On", "joue", "onze", "tours"]
