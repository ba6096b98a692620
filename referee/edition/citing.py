"""What a citation of a clause, of a source or of the edition says: only what the headers know."""

import re
from typing import NamedTuple
from urllib.parse import quote

from referee.edition.clause import Clause
from referee.edition.document import Document
from referee.edition.export import EDITORS, TITLE
from referee.edition.folders import Edition, is_built_in
from referee.edition.tei import Element, corrected
from referee.errors import RefereeError
from referee.spelling import did_you_mean
from referee.version import EDITION

# Each is tried in turn: what a header says of the text, then of the book that it comes from.
AUTHORS = ("titleStmt/t:author", "sourceDesc/t:bibl/t:author", "biblStruct/*/t:author")
DATES = ("creation/t:date[not(@type='game')]", "sourceDesc/t:bibl/t:date", "imprint/t:date")
PLACES = ("sourceDesc/t:bibl/t:pubPlace", "imprint/t:pubPlace")
PUBLISHERS = ("sourceDesc/t:bibl/t:publisher", "imprint/t:publisher")
VERSIONS = ("fileDesc/*/t:edition",)
# An import names the suggester, and the unknown editors of the imported file. Neither is a person.
IMPORTED = "@xml:id='suggester' or (@xml:id='editors' and ../*/@xml:id='suggester')"
OWN_EDITORS = ("titleStmt/t:editor", f"titleStmt/t:respStmt[not({IMPORTED})]/*[not(self::t:resp)]")
REMARKS = {
    "restored": "Restored by the editors",
    "implied": "The editors' words, implied by a source",
    "supplied": "Supplied by the editors, and in no source",
}


class Name(NamedTuple):
    """`family` is the whole name, unless the header parts the `given` names from it."""

    family: str
    given: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


class Date(NamedTuple):
    """`words` hold all the doubt. There is a `year` only where the header names a single one."""

    words: str
    year: int | None = None


class Citation(NamedTuple):
    """`within` is this edition's title, for a text that is part of it.

    `address` is relative to the site, and `url` is whole. At most one of them is given.
    The `publisher`, the `city` and the `page` are those of the printed book.
    """

    key: str
    title: str
    short_title: str = ""
    language: str = "en"
    authors: tuple[Name, ...] = ()
    date: Date | None = None
    place: str = ""
    remarks: tuple[str, ...] = ()
    editors: tuple[Name, ...] = ()
    within: str = ""
    version: str = ""
    clause: str = ""
    address: str = ""
    url: str = ""
    publisher: str = ""
    city: str = ""
    page: str = ""

    def at(self, site: str) -> "Citation":
        """With its whole address, on a site whose own address ends in a slash."""
        return self._replace(address="", url=site + self.address)


THE_EDITION = Citation(
    key=f"referee-{EDITION}",
    title=TITLE,
    authors=(Name(EDITORS),),
    remarks=("The editors are a language model",),
    version=EDITION,
)


def cite(edition: Edition, id: str) -> Citation:
    """The citation of a source or of a clause."""
    if id in edition.source_files:
        return of_source(edition, id)
    clauses = edition.clauses()
    if id not in clauses:
        homes = dict.fromkeys(c.source for c in clauses.values() if c.id.startswith(f"{id}."))
        hint = did_you_mean(id, [*edition.source_files, *clauses])
        if homes:
            hint = f"; the clauses whose ids begin so are in: {', '.join(homes)}"
        raise RefereeError(f"no clause or source '{id}'{hint}")
    return of_clause(clauses[id], of_source(edition, clauses[id].source))


def of_source(edition: Edition, id: str) -> Citation:
    source, document = edition.source(id), Document.read(edition.source_files[id])
    authors, dates = first(document, AUTHORS), first(document, DATES)
    date = date_of(dates[0]) if dates else None
    remarks = ["The attribution is doubtful"] * any(map(is_doubtful, authors))
    if dates and not date and (words := corrected(dates[0]).rstrip(".")):
        remarks.append(f"Date of the text: {words}")
    citation = Citation(
        key=id,
        title=source.title,
        short_title=source.short_title,
        language=source.language,
        authors=names(document, authors),
        date=date,
        remarks=tuple(remarks),
        address=f"sources/{quote(id)}.html",
        publisher=next(map(corrected, first(document, PUBLISHERS)), ""),
        city=next(map(corrected, first(document, PLACES)), ""),
    )
    if is_built_in(document.path):
        citation = citation._replace(editors=THE_EDITION.authors, within=TITLE, version=EDITION)
    else:
        editors = names(document, first(document, OWN_EDITORS))
        versions = [e.get("n") or corrected(e) for e in first(document, VERSIONS)]
        citation = citation._replace(editors=editors, version=next(iter(versions), ""))
    if document.path.parent.name == "supplements":
        citation = citation._replace(editors=citation.authors or citation.editors)
        return _as_the_editors(citation, "The editors' words, and no source's")
    return citation


def of_clause(clause: Clause, source: Citation) -> Citation:
    """`source` is the citation of the clause's source."""
    place = clause.citation.removeprefix(source.short_title)
    citation = source._replace(
        key=clause.id,
        short_title=clause.citation,
        place=re.sub(r"^, |^ \((.*)\)$", r"\1", place),
        clause=clause.id,
        page=clause.page,
        address=f"{source.address}#{quote(clause.id)}",
    )
    if clause.status in ("implied", "supplied"):
        return _as_the_editors(citation, REMARKS[clause.status])
    remarks = [REMARKS[clause.status]] if clause.status in REMARKS else []
    remarks += ["The clause's bounds are only suggested"] * clause.suggested
    return citation._replace(remarks=(*source.remarks, *remarks))


def _as_the_editors(citation: Citation, remark: str) -> Citation:
    """The editors' words have neither the author nor the date of the text that they complete."""
    unprinted = citation._replace(date=None, publisher="", city="", page="")
    return unprinted._replace(authors=citation.editors, remarks=(remark,))


def first(document: Document, paths: tuple[str, ...]) -> list[Element]:
    """What the header has at the first of some paths at which it says anything."""
    saying = "[normalize-space() or @*[not(name()='xml:id')]]"
    found = (document.select(f"t:teiHeader//t:{path}{saying}") for path in paths)
    return next(filter(None, found), [])


def names(document: Document, elements: list[Element]) -> tuple[Name, ...]:
    def part(element: Element, kind: str) -> str:
        found = document.select(f".//t:{kind} | .//t:name[@type='{kind}']", element)
        return " ".join(map(corrected, found))

    found = []
    for element in elements:
        whole = corrected(element)
        name = Name(part(element, "surname"), part(element, "forename"))
        # Parts that leave out a word, such as "de", would make another name.
        is_all = sorted(re.findall(r"\w", whole)) == sorted(re.findall(r"\w", str(name)))
        found.append(name if name.family and is_all else Name(whole))
    return tuple(name for name in dict.fromkeys(found) if name.family)


def is_doubtful(element: Element) -> bool:
    return element.get("cert", "high") != "high"


def date_of(element: Element) -> Date | None:
    def year(*attributes: str) -> int | None:
        written = next(filter(None, map(element.get, attributes)), "")
        return int(written[:4]) if re.match(r"\d{4}", written) else None

    when, start, end = year("when"), year("notBefore", "from"), year("notAfter", "to")
    if not (when or start or end) and re.fullmatch(r"\d{4}", corrected(element)):
        when = int(corrected(element))
    if when:
        words = f"about {when}" if element.get("precision", "high") != "high" else str(when)
    elif start and end:
        words = f"between {start} and {end}"
    elif start or end:
        words = f"{start} or later" if start else f"{end} or earlier"
    else:
        return None
    return Date("probably " * is_doubtful(element) + words, when)
