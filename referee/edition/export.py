"""The whole edition as one JSON document, or as one TEI corpus with its stand-off."""

import json
from collections.abc import Collection
from typing import Any

from lxml import etree

from referee.edition import alignment, apparatus
from referee.edition.document import Document
from referee.edition.folders import Edition, read_toml
from referee.edition.layers.gathering import Layers
from referee.edition.stand_off import E, as_an_id, stand_off, users_sources
from referee.edition.tei import XML, Element
from referee.edition.testimonies import Evidence, Testimony
from referee.errors import RefereeError
from referee.version import EDITION, FORMAT

TITLE = "referee: an edition of old French and Russian game rules"
EDITORS = "The referee editors"
RIGHTS = "Each text states its own rights. The editors' own work is under the MIT licence."
TARIFFS = "annotations/tariffs/*.toml"
METHOD = "All the editors' corrections and annotations are model-made. No page image was seen."


def to_json(edition: Edition, withheld: Collection[str] = ()) -> str:
    """Sources, clauses and annotations. The words and translations of `withheld` are null."""
    return json.dumps(_data(edition, withheld), ensure_ascii=False, indent=1, default=str) + "\n"


def to_tei(edition: Edition, withheld: Collection[str] = ()) -> str:
    """A teiCorpus. The clauses of the `withheld` sources keep their ids, and hold only a gap."""
    data = _data(edition, withheld)
    documents = [Document.read(path) for path in edition.source_files.values()]
    clauses = {clause["id"] for clause in data["clauses"]}
    for document in documents:
        if document.id in withheld:
            _withhold(document)
        _make_ids_unique(document, clauses)
    try:
        lists = E.standOff(*(group for group in stand_off(edition, data) if len(group)))
    except ValueError as error:
        raise RefereeError(f"an annotation cannot be written as XML: {error}") from None
    # Space is added only to what is built here: in a source it would change the words.
    corpus = E.teiCorpus(_header(data["method"]), *([lists] if len(lists) else []))
    etree.indent(corpus)
    for document in documents:
        document.root.tail = "\n"
        corpus.append(document.root)
    etree.strip_elements(corpus, etree.Entity, with_tail=False)
    return etree.tostring(corpus, encoding="UTF-8", xml_declaration=True).decode() + "\n"


def _data(edition: Edition, withheld: Collection[str]) -> dict[str, Any]:
    for id in withheld:
        edition.source(id)  # A mistyped id must not let a text through.
    notes, summaries = apparatus.notes(edition), apparatus.summaries(edition)
    sources, clauses, evidence = [], {}, Evidence(edition)
    code = {(e.ruleset, e.id): e.value for e in alignment.fingerprints(edition, "code")}
    for source in edition.sources():
        fields = {key: value for key, value in source._asdict().items() if key != "clauses"}
        sources.append(fields | {"withheld": source.id in withheld})
        hidden = {"text": None, "translation": None} if source.id in withheld else {}
        for id, clause in source.clauses.items():
            if id in clauses:
                raise RefereeError(f"two sources have a clause '{id}'")
            extra = {
                "summary": summaries.get(id),
                "note": notes.get(id),
                "support": evidence.support(clause),
            }
            clauses[id] = clause._asdict() | extra | hidden
    return {
        "format": FORMAT,
        "edition": EDITION,
        "title": TITLE,
        "rights": RIGHTS,
        "method": _method(edition),
        "sources": sources,
        "clauses": list(clauses.values()),
        "parallels": [parallel._asdict() for parallel in apparatus.parallels(edition)],
        "layers": [signed.to_json() for signed in Layers(edition, withheld).signed],
        "glossary": [term.to_json() for term in apparatus.glossary(edition).values()],
        "cruxes": [{"ruleset": e.ruleset, "id": e.id} | e.value for e in alignment.cruxes(edition)],
        "bindings": [
            {"ruleset": e.ruleset, "clause": e.id} | e.value for e in alignment.bindings(edition)
        ],
        "fingerprints": [
            {"ruleset": e.ruleset, "clause": e.id, "fingerprint": e.value}
            | ({"code": code[e.ruleset, e.id]} if (e.ruleset, e.id) in code else {})
            for e in alignment.fingerprints(edition)
        ],
        "bibliography": [book._asdict() for book in evidence.books.values()],
        "testimonies": list(map(_testimony_data, evidence.every())),
        "tariffs": [{"id": path.stem} | read_toml(path) for path in edition.files(TARIFFS)],
    }


def _method(edition: Edition) -> str:
    theirs = ", ".join(users_sources(edition))
    whose = f" Those of {theirs} are not the editors', but the work of whoever brought that text."
    return METHOD + whose * bool(theirs)


def _testimony_data(testimony: Testimony) -> dict[str, Any]:
    about = {"subject": testimony.subject, "about": testimony.about, "book_id": testimony.book.id}
    return about | testimony.to_json() | {"reading": testimony.reading or None}


def _withhold(document: Document) -> None:
    body = E.body(E.gap(reason="withheld"), E.ab())
    for clause in document.clauses:
        attributes = {key: value for key, value in clause.items() if key != "n"}
        body[-1].append(E.seg(E.gap(reason="withheld"), attributes))
    for text in document.select("t:text"):
        text[:] = [body]
    for facsimile in document.select("t:facsimile"):
        document.root.remove(facsimile)


def _make_ids_unique(document: Document, clauses: set[str]) -> None:
    """Every file has its own `editors` and kinds, so all ids but the clauses' gain a prefix."""

    def unique(source: str, id: str) -> str:
        return id if id in clauses else f"{as_an_id(source)}_{id}"

    def repoint(pointer: str) -> str:
        target = document.resolve(pointer)
        return f"#{unique(*target)}" if target else pointer

    for element, name in document.pointers():
        element.set(name, " ".join(map(repoint, element.attrib[name].split())))
    for element in document.select("/*//*[@xml:id]"):
        element.set(XML + "id", unique(document.id, element.attrib[XML + "id"]))
    document.root.set(XML + "id", unique(document.id, ""))
    document.root.set("n", document.id)


def _header(method: str) -> Element:
    return E.teiHeader(
        E.fileDesc(
            E.titleStmt(E.title(TITLE), E.editor(EDITORS)),
            E.editionStmt(E.edition(EDITION, n=EDITION)),
            E.publicationStmt(E.publisher(EDITORS), E.availability(E.p(RIGHTS))),
            E.sourceDesc(E.p("Each text describes its own source.")),
        ),
        E.encodingDesc(E.editorialDecl(E.p(method))),
    )
