"""The page of an imported book. It is written alone, without the rest of the site."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from lxml import html

from referee import Library
from referee.annotate.importing import import_source
from referee.publish.contents import Contents
from referee.publish.pages import PageWriter
from referee.publish.terms import Terms
from tests.annotate.scanned import two_pages
from tests.small import keep_only

EDITED = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Le reversis</title>
  <respStmt xml:id="jd"><resp>éd.</resp><name>Jeanne &lt;b>Dupont</name></respStmt></titleStmt>
<sourceDesc><listWit><witness xml:id="A">Paris</witness><witness xml:id="B">Lyon</witness></listWit>
</sourceDesc></fileDesc></teiHeader>
<text xml:lang="fr"><body><div><pb n="12"/><head>Des paiements</head>
<p>Le <hi rend="italic">grand coup</hi> vaut <choice><sic>3</sic><corr resp="#jd" cert="low">8</corr
></choice> fiches<note place="margin">Du coup.</note> de chacun. Il paie
<app><lem wit="#A">deux</lem><rdg wit="#B">trois</rdg></app> fiches <del>ou</del>
<pb n="13"/>au suivant.</p>
<table>
<row role="label"><cell rows="2">Coup</cell><cell cols="2">Gagné</cell></row>
<row role="label"><cell>cœur</cell><cell>pique</cell></row>
<row><cell>Six</cell><cell/><cell rows="2">10</cell></row>
<row><cell>Sept</cell><cell>4</cell></row>
<row><cell>Huit</cell></row>
</table></div></body></text></TEI>"""


@pytest.fixture(scope="module")
def writer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("imported")
    (folder / "edited.xml").write_text(EDITED, encoding="utf-8")
    import_source(folder / "edited.xml", folder / "mine")
    import_source(two_pages(folder), folder / "mine", images=folder / "images", language="fr")
    with pytest.MonkeyPatch.context() as patch:
        keep_only(patch, "ecarte")
        patch.setattr(Terms, "_read", lambda *_: None)
        contents = Contents(Library([folder / "mine"]), public_domain_only=False)
        writer = PageWriter(contents, SimpleNamespace(families=[]), {})
    writer.terms.finder = lambda _: nullcontext(lambda *_: [])
    return writer


def written(writer, source):
    pages = {path: html.fromstring(f"<main>{text}</main>") for path, text in writer._source(source)}
    return pages[f"sources/{source}.md"], pages


def words(element):
    return " ".join(element.text_content().split())


def test_a_table_keeps_its_heads_and_empty_cells_and_each_row_its_panel(writer):
    page, pages = written(writer, "edited")
    rows = page.xpath("//tr[@class='words']")
    assert [[words(cell) for cell in row[:-1]] for row in rows] == [
        *(["Coup", "Gagné"], ["cœur", "pique"]),
        *(["Six", "", "10"], ["Sept", "4", "↑"], ["Huit", "", ""]),
    ]
    assert (rows[0][0].tag, rows[0][0].get("rowspan"), rows[0][1].get("colspan")) == (
        "th",
        "2",
        "2",
    )
    ids = page.xpath("//tbody[.//details]/@id")
    assert ids == ["edited.4", "edited.5", "edited.6"]
    assert all(f"clauses/{id}.html" in pages for id in ids)


def test_marks_are_shown_for_what_they_are(writer):
    page, pages = written(writer, "edited")
    assert "".join(page.xpath("//span[@class='italic']/text()")) == "grand coup"
    assert [words(each) for each in page.find_class("page")] == ["p. 12", "p. 13"]
    assert [words(each) for each in page.find_class("aside")] == ["In the margin Du coup."]
    assert [words(each) for each in page.find_class("struck")] == ["ou"]
    assert "Credit éd.: Jeanne <b>Dupont" in words(page.find_class("facts")[0])
    [varied] = page.find_class("varied")
    assert (varied.text, varied.get("title")) == (
        "deux",
        "“deux” (Paris) is read. Also: “trois” (Lyon).",
    )
    assert "certainty low; corrected by Jeanne <b>Dupont" in words(pages["clauses/edited.2.html"])


def test_each_scan_stands_beside_the_clauses_that_begin_on_it(writer):
    page, _ = written(writer, "livre")
    beside = [(leaf.xpath(".//img/@src"), leaf.xpath(".//@id")) for leaf in page.find_class("leaf")]
    assert beside == [
        (["../scans/livre/0001.png"], ["livre.1", "livre.2"]),
        (["../scans/livre/0002.png"], ["livre.3", "livre.4"]),
    ]
    assert page.xpath("//img/@loading") == ["lazy", "lazy"]
    assert list(writer.scans) == ["scans/livre/0001.png", "scans/livre/0002.png"]


def test_a_withheld_text_has_no_scans(writer, monkeypatch):
    monkeypatch.setattr(writer.contents, "withheld", {"livre"})
    monkeypatch.setattr(writer, "scans", {})
    page, _ = written(writer, "livre")
    assert (page.xpath("//img"), writer.scans) == ([], {})
