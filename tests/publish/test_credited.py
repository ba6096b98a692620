"""A user's source is credited on the site to its own author and editor."""

import json
from types import SimpleNamespace

from lxml import html

from referee import Library
from referee.annotate.describing import describe
from referee.annotate.draft import drafting
from referee.annotate.importing import import_source
from referee.publish import citations
from referee.publish.contents import Contents
from referee.publish.pages import PageWriter
from referee.publish.terms import Terms
from tests.small import keep_only


def test_the_list_of_texts_and_the_citations_name_them(tmp_path, monkeypatch):
    (tmp_path / "own.html").write_text("<p><span class=pagenum>7</span>He pays two.")
    import_source(tmp_path / "own.html", tmp_path / "mine", language="en")
    with drafting(tmp_path / "mine", "own") as draft:
        describe(draft, {"authors": ["<img src=x>"], "editors": ["Ada"], "date": "1914"})
    keep_only(monkeypatch, "ecarte")
    monkeypatch.setattr(Terms, "_read", lambda *_: None)
    contents = Contents(Library([tmp_path / "mine"]), public_domain_only=False)
    _, page = PageWriter(contents, SimpleNamespace(families=[]), {})._page("sources", "sources")
    assert "<img src=x> · 1914 · edited by Ada" in html.fromstring(page).text_content()
    cited = json.loads(
        dict(citations.files(contents.library.edition))["citations/sources/own.json"]
    )
    assert cited["own.1"]["text"].startswith("<img src=x>, “own” (1914), p. 7.")
