"""The generated pages, as Markdown, from the templates in site/templates."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from html import escape
from importlib import resources
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup
from pygments import highlight  # type: ignore[import-untyped]
from pygments.formatters import HtmlFormatter  # type: ignore[import-untyped]
from pygments.lexers.python import PythonLexer  # type: ignore[import-untyped]

from referee.api.checking import check_text
from referee.compare import overview, wording
from referee.edition import BUILT_IN
from referee.edition.citation_formats import as_text, byline
from referee.edition.citing import THE_EDITION, of_source
from referee.edition.document import Document
from referee.edition.tei import TEI, Element, corrected
from referee.edition.testimonies import CAVEAT
from referee.guides import tariffs, telling
from referee.guides.guide import guide_of
from referee.phrasebook.entries import HEADINGS, LEGEND, SHAPE, phrasebook
from referee.publish import citations, clauses_in_order, pyodide, studies, transcription
from referee.publish.contents import Contents
from referee.publish.manual import on_logging
from referee.publish.replays import Replay
from referee.publish.terms import Terms
from referee.report.text import STATUSES, SUPPORTS
from referee.simulate.wording import interval
from referee.spelling import fold
from referee.templating import environment
from referee.version import EDITION

SITE = BUILT_IN / "site"
LANGUAGES = {"fr": "French", "ru": "Russian", "en": "English"}
# The parts of a TEI header that a source's page shows.
HEADER = {
    "Date of the text": "creation/t:date[@type='text']",
    "Date of the game": "creation/t:date[@type='game']",
    "Established": "sourceDesc//t:note[@type='established']",
    "Probable": "sourceDesc//t:note[@type='probable']",
    "Unknown": "sourceDesc//t:note[@type='unknown']",
    "Found at": "sourceDesc/t:bibl/t:idno[@type='URL']",
    "Provenance": "sourceDesc/t:bibl/t:note[not(@type)]",
    "Witnesses": "witness",
    "Credit": "sourceDesc//t:respStmt",
    "Rights": "availability",
    "Method": "editorialDecl/t:p",
}
GLANCE = """rules: boston
players: Anne, Bruno, Claire, Denis
Anne passes
Bruno bids simple ♥
Claire passes
Denis passes
Anne bids independance-6 ♠
"""
LEXER, FORMATTER = PythonLexer(), HtmlFormatter(nowrap=True)

Page = tuple[str, str]


class PageWriter:
    def __init__(
        self, contents: Contents, studied: studies.Studies, replays: dict[str, Replay]
    ) -> None:
        self.contents = contents
        self.studied = studied
        self.replays = replays
        self.terms = Terms(contents)
        # The files of the scans that the pages show, by their names in the site.
        self.scans: dict[str, Path] = {}
        self.jinja = environment(SITE / "templates")
        self.jinja.filters.update(
            heading=_heading,
            python=_python,
            json=partial(json.dumps, ensure_ascii=False, default=str),
            unbroken=transcription.unbroken,
            url=quote,
        )
        self.jinja.tests["of_the_text_of"] = lambda a, b: a.split(".")[0] == b.split(".")[0]
        self.jinja.globals.update(
            c=contents,
            families=studied.families,
            replays=replays,
            overview=overview,
            wording=wording,
            interval=interval,
            STATUSES=STATUSES,
            SUPPORTS=SUPPORTS,
            CAVEAT=CAVEAT,
            LANGUAGES=LANGUAGES,
            HEADINGS=HEADINGS,
            LEGEND=LEGEND,
            SHAPE=SHAPE,
            EDITION=EDITION,
            THE_EDITION=THE_EDITION,
            as_text=as_text,
            byline=byline,
            of_source=partial(of_source, contents.library.edition),
        )

    def pages(self, has_pyodide: bool) -> Iterator[Page]:
        """Each page's path and text."""
        for id in self.contents.sources:
            yield from self._source(id)
        yield from citations.files(self.contents.shown.edition)
        yield from map(self._game, self.contents.plans)
        for family in self.studied.families:
            if family.matrix:
                yield self._page(f"compare/{family.id}", "matrix", family=family)
            for name, pair in family.pairs.items():
                yield self._page(f"compare/{name}", "pair", name=name, pair=pair)
        yield self._cruxes()
        yield from self._glossary()
        yield self._page("coverage", problems=list(self._problems()))
        yield self._page("check", has_pyodide=has_pyodide, remedy=pyodide.REMEDY)
        yield from map(self._page, ("sources", "games", "compare", "downloads", "replay", "find"))
        yield self._page("books")
        if "boston" in self.contents.plans:
            yield self._home()

    def _page(self, path: str, template: str = "", **values: Any) -> Page:
        page = self.jinja.get_template(f"{template or path}.md")
        return f"{path}.md", page.render(root="../" * path.count("/"), **values)

    def _home(self) -> Page:
        """The page that is written by hand, with one rule shown from its words to its verdict."""
        [report] = check_text(GLANCE, corpus=self.contents.shown)
        glance = self.jinja.get_template("glance.html").render(root="", log=GLANCE, report=report)
        written = (SITE / "docs" / "index.md").read_text(encoding="utf-8")
        return "index.md", written.replace("<!-- at a glance -->", glance)

    def _panels(self, template: str) -> Callable[..., str]:
        """What a panel loads when it is opened. Each is a page too, made without MkDocs."""
        styles = resources.files("material").joinpath("templates/assets/stylesheets").iterdir()
        theme = next(each.name for each in styles if re.fullmatch(r"main\..*\.css", each.name))
        macros = self.jinja.get_template(f"{template}.html")
        page: Callable[..., str] = vars(macros.make_module({"root": "../", "theme": theme}))["page"]
        return page

    def _source(self, id: str) -> Iterator[Page]:
        contents, source = self.contents, self.contents.sources[id]
        document = Document.read(contents.library.edition.source_files[id])
        if id in contents.withheld:
            parts = transcription.summarised(source.clauses)
        else:
            with self.terms.finder(source.language) as terms_in:
                parts = transcription.transcribe(document, terms_in)
        header = {
            title: list(map(_fact, found))
            for title, path in HEADER.items()
            if (found := document.select(f"t:teiHeader//t:{path}"))
        }
        cited = of_source(contents.library.edition, id)
        values = {"source": source, "parts": parts, "header": header, "cited": cited}
        leaves = transcription.leaves(parts)
        self.scans |= {scan.name: scan.path for leaf in leaves for scan in leaf.scans}
        yield self._page(f"sources/{id}", "source", leaves=leaves, **values)
        panel = self._panels("apparatus")
        for row in transcription.clauses(parts):
            clause, terms = contents.clause(row.clause), self.terms.of_clause[row.clause]
            yield f"clauses/{clause.id}.html", panel(clause, row, terms, cited)

    def _game(self, id: str) -> Page:
        contents, plan = self.contents, self.contents.plans[id]
        bound = (cell.tariff.id for binding in plan.bindings for cell in binding.cells)
        return self._page(
            f"games/{id}",
            "game",
            plan=plan,
            row=next(row for row in contents.audit["rulesets"] if row["id"] == id),
            guide=guide_of(contents.shown, id),
            told=telling.told,
            grid=partial(tariffs.named, contents.shown, id),
            texts=clauses_in_order.by_source(contents, id),
            tables=[contents.tariffs[each] for each in dict.fromkeys([*bound, *plan.offers])],
            manual=Markup(on_logging(contents.library.edition, id)),
            books=[phrasebook(contents.library, id, code) for code in ("en", "fr", "ru")],
            examples=[example.id for example in contents.examples if example.game.rules.id == id],
        )

    def _cruxes(self) -> Page:
        shown_by = defaultdict(list)
        for id, replay in self.replays.items():
            for label, report in replay.reports.items():
                shown_by[report["rules"], label].append(id)
        ranked, seed = self.studied.cruxes, studies.SEED
        games = defaultdict(list)
        for id, plan in self.contents.plans.items():
            for crux in plan.cruxes:
                games[self.contents.posed(id, crux).anchor].append(id)
        return self._page("cruxes", ranked=ranked, shown_by=shown_by, seed=seed, games=games)

    def _glossary(self) -> Iterator[Page]:
        glossary, uses = self.contents.glossary, self.terms.uses
        # A user's term may have any id.
        files = {id: f"glossary/{quote(id, safe='')}.html" for id in glossary if uses[id]}
        terms = sorted(glossary.values(), key=lambda t: fold(t.forms[0].text if t.forms else t.id))
        yield self._page("glossary", terms=terms, uses=uses, files=files)
        panel = self._panels("uses")
        for id, file in files.items():
            yield file, panel(glossary[id], uses[id])

    def _problems(self) -> Iterator[str]:
        """The audit's problems, without this machine's paths. Some quote a source's words."""
        contents = self.contents
        withheld = [str(contents.library.edition.source_files[id]) for id in contents.withheld]
        for problem in contents.audit["problems"]:
            if file := next(filter(problem.startswith, withheld), None):
                problem = f"{file}: a house rule is broken"
            for folder in contents.library.edition.folders:
                problem = problem.removeprefix(f"{folder}/")
            yield problem


def navigation(contents: Contents, studied: studies.Studies) -> dict[str, list[Any]]:
    """The entries of the sections that mkdocs.yml leaves to be filled in."""

    def entry(title: str, path: str) -> dict[str, str]:
        return {escape(title): f"{path}.md"}  # MkDocs takes a title for markup.

    texts: list[Any] = []
    supplements: list[Any] = []
    for id, source in contents.sources.items():
        title = source.short_title.removeprefix("Editors' supplement to ")
        (supplements if contents.is_supplement(id) else texts).append(
            entry(title[:1].upper() + title[1:], f"sources/{id}")
        )
    compared: list[Any] = []
    for family in studied.families:
        pages = [entry("All side by side", f"compare/{family.id}")] if family.matrix else []
        for name, pair in family.pairs.items():
            sides = pair["left"]["rules"], pair["right"]["rules"]
            short = (id.removeprefix(f"{family.id}-").replace("-", " ") for id in sides)
            pages.append(entry(" / ".join(map(str.capitalize, short)), f"compare/{name}"))
        compared.append({escape(contents.plans[family.id].title): pages})
    return {
        "Texts": [*texts, {"The editors' supplements": supplements}],
        "Games": [entry(plan.title, f"games/{id}") for id, plan in contents.plans.items()],
        "Compare": compared,
    }


def _fact(element: Element) -> str:
    """The words of a part of the header. A credit reads as "Encoding: J. Dupont"."""
    if element.tag != TEI + "respStmt":
        return corrected(element)
    work, names = (", ".join(map(corrected, element.iter(TEI + tag))) for tag in ("resp", "name"))
    return f"{work}: {names}"


def _heading(words: str) -> Markup:
    """Words for a Markdown heading, in which no sign may count as markup."""
    one_line = " ".join(words.split())
    return Markup(re.sub(r"[][<>&*_`{}#\\]", lambda sign: f"&#{ord(sign[0])};", one_line))


@cache
def _python(code: str) -> Markup:
    """Names, operators and punctuation take no colour, and so need no element."""
    html = highlight(code, LEXER, FORMATTER)
    return Markup(re.sub(r'<span class="[nopw]">([^<]*)</span>', r"\1", html).rstrip())
