"""Signed work on the site's pages."""

from collections import defaultdict
from unittest.mock import MagicMock

from lxml import html

from referee import Library
from referee.annotate.draft import drafting
from referee.annotate.layers import checking, commenting, reading
from referee.edition.citing import of_source
from referee.publish.contents import Contents
from referee.publish.pages import PageWriter
from referee.publish.studies import Ranked, Studies
from referee.publish.transcription.rows import Row
from tests.small import keep_only

WHO, MARKUP = "<img src=x> Ада", "<script>alert(1)</script>"
WITHHELD = "nantes.pool.all-pass"


def test_signed_work_is_shown_as_text_and_withheld_with_its_source(tmp_path, monkeypatch):
    keep_only(monkeypatch, "reversis")
    for module in "audit.auditing", "publish.contents":
        monkeypatch.setattr(f"referee.{module}.examples", lambda *_: [])
    plan = Library().plan("reversis")
    crux = next(each for each in plan.cruxes.values() if each.clauses[0].startswith("reversis.art"))
    clause = crux.clauses[0]
    with drafting(tmp_path, "reversis", WHO) as draft:
        commenting.translate(draft, clause, MARKUP, "de")
        checking.check(draft, clause, "translation")
        reading.add_reading(draft, clause, "reversis", crux.id, "mine", MARKUP)
    with drafting(tmp_path, "nantes", WHO) as draft:
        commenting.note(draft, WITHHELD, "SECRET")
    contents = Contents(Library([tmp_path]), public_domain_only=True)
    contents.audited[clause]["label"] = "not-modelled"
    studied = Studies([], [Ranked(posed, {}) for posed in contents.cruxes.values()])
    # Only the pages that show signed work, since the rest are slow.
    writer = PageWriter(contents, studied, defaultdict(MagicMock))
    pages = dict([*writer._source("nantes"), writer._cruxes()])
    pages |= dict([writer._page("coverage", problems=[])])
    panel, cited = writer._panels("apparatus"), of_source(contents.library.edition, "reversis")
    pages[f"clauses/{clause}.html"] = panel(contents.clause(clause), Row(), [], cited)

    def words(name):
        return " ".join(html.fromstring(pages[name]).text_content().split())

    signature = f"— {WHO} · folder {tmp_path.name}"
    assert f"Translation into German: {MARKUP} {signature}" in words(f"clauses/{clause}.html")
    assert f"signed {MARKUP} {signature}" in words("cruxes.md")
    assert "in words alone, and does not run" in words("cruxes.md")
    assert f"withheld, with the text. {signature}" in words(f"clauses/{WITHHELD}.html")
    assert (
        "signed"
        in html.fromstring(pages["sources/nantes.md"]).get_element_by_id(WITHHELD).text_content()
    )
    assert not [name for name, page in pages.items() if "SECRET" in page or MARKUP in page]
    assert "1 clause is labelled as not modelled, and not counted." in pages["coverage.md"]
    assert "a rule that is not modelled, and does not run" in words(f"clauses/{clause}.html")
    coverage = html.fromstring(pages["coverage.md"])
    row = """//tr[th="The editors' translations model-made"]/td/text()"""
    total, checked, *rest = coverage.xpath(row)
    assert (checked, rest) == ("1", [str(int(total) - 1), "–"])
