"""The whole edition as one JSON document, or as one TEI corpus with its stand-off."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

from lxml import etree
from lxml.builder import ElementMaker

from referee.edition import alignment, apparatus
from referee.edition.document import Document
from referee.edition.folders import Edition
from referee.edition.tei import TEI, XML, Element
from referee.errors import RefereeError
from referee.version import EDITION, FORMAT

E = ElementMaker(namespace=TEI.strip("{}"), nsmap={None: TEI.strip("{}")})
TITLE = "referee: an edition of old French and Russian game rules"
RIGHTS = "Each text states its own rights. The editors' own work is under the MIT licence."
METHOD = "Corrections, translations, labels and notes are model-made. No page image was seen."


def to_json(edition: Edition, withheld: Collection[str] = ()) -> str:
    """Sources, clauses and annotations. The words and translations of `withheld` are null."""
    return _dumps(_data(edition, withheld), indent=1) + "\n"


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
        stand_off = E.standOff(*(group for group in _stand_off(edition, data) if len(group)))
    except ValueError as error:
        raise RefereeError(f"an annotation cannot be written as XML: {error}") from None
    # Space is added only to what is built here: in a source it would change the words.
    corpus = E.teiCorpus(_header(), *([stand_off] if len(stand_off) else []))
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
    sources, clauses = [], {}
    for source in edition.sources():
        fields = {key: value for key, value in source._asdict().items() if key != "clauses"}
        sources.append(fields | {"withheld": source.id in withheld})
        hidden = {"text": None, "translation": None} if source.id in withheld else {}
        for id, clause in source.clauses.items():
            if id in clauses:
                raise RefereeError(f"two sources have a clause '{id}'")
            extra = {"summary": summaries.get(id), "note": notes.get(id)}
            clauses[id] = clause._asdict() | extra | hidden
    return {
        "format": FORMAT,
        "edition": EDITION,
        "title": TITLE,
        "rights": RIGHTS,
        "method": METHOD,
        "sources": sources,
        "clauses": list(clauses.values()),
        "parallels": [parallel._asdict() for parallel in apparatus.parallels(edition)],
        "glossary": [term.to_json() for term in apparatus.glossary(edition).values()],
        "cruxes": [{"ruleset": e.ruleset, "id": e.id} | e.value for e in alignment.cruxes(edition)],
        "bindings": [
            {"ruleset": e.ruleset, "clause": e.id} | e.value for e in alignment.bindings(edition)
        ],
        "fingerprints": [
            {"ruleset": e.ruleset, "clause": e.id, "fingerprint": e.value}
            for e in alignment.fingerprints(edition)
        ],
    }


def _withhold(document: Document) -> None:
    body = E.body(E.gap(reason="withheld"), E.ab())
    for clause in document.clauses:
        attributes = {key: value for key, value in clause.items() if key != "n"}
        body[-1].append(E.seg(E.gap(reason="withheld"), attributes))
    for text in document.select("t:text"):
        text[:] = [body]


def _make_ids_unique(document: Document, clauses: set[str]) -> None:
    """Every file has its own `editors` and kinds, so all ids but the clauses' gain a prefix."""

    def unique(source: str, id: str) -> str:
        prefix = re.sub(
            r"^(?![A-Za-z])|[^A-Za-z0-9.-]", lambda m: f"_{m[0].encode().hex()}", source
        )
        return id if id in clauses else f"{prefix}_{id}"

    def repoint(pointer: str) -> str:
        target = document.resolve(pointer)
        return f"#{unique(*target)}" if target else pointer

    for element, name in document.pointers():
        element.set(name, " ".join(map(repoint, element.attrib[name].split())))
    for element in document.select("/*//*[@xml:id]"):
        element.set(XML + "id", unique(document.id, element.attrib[XML + "id"]))
    document.root.set(XML + "id", unique(document.id, ""))
    document.root.set("n", document.id)


def _header() -> Element:
    return E.teiHeader(
        E.fileDesc(
            E.titleStmt(E.title(TITLE), E.editor("The referee editors")),
            E.editionStmt(E.edition(EDITION, n=EDITION)),
            E.publicationStmt(E.publisher("The referee editors"), E.availability(E.p(RIGHTS))),
            E.sourceDesc(E.p("Each text describes its own source.")),
        ),
        E.encodingDesc(E.editorialDecl(E.p(METHOD))),
    )


def _stand_off(edition: Edition, data: dict[str, Any]) -> Iterator[Element]:
    shown = {clause["id"] for clause in data["clauses"] if clause["text"] is not None}
    for kind in "translations", "notes", "summaries":
        words = {id: words for _, id, words in apparatus.by_clause(edition, kind)}
        ids = [id for id in words if id in shown or kind != "translations"]
        spans = (E.span(words[id], target=_pointers(id)) for id in ids)
        yield E.spanGrp({XML + "lang": "en"}, *spans, type=kind)
    yield E.list(*map(_parallel, data["parallels"]), type="parallels")
    yield E.list(*map(_term, data["glossary"]), type="glossary")
    yield E.list(*map(_crux, data["cruxes"]), type="cruxes")
    for kind in "bindings", "fingerprints":
        yield E.list(*map(_record, data[kind]), type=kind)


def _parallel(parallel: dict[str, Any]) -> Element:
    pointer = E.ptr(type=parallel["relation"], target=_pointers(parallel["clauses"]))
    return E.item(E.label(parallel["topic"]), pointer, E.note(parallel["note"]), n=parallel["id"])


def _term(term: dict[str, Any]) -> Element:
    forms = (
        E.term(
            form["text"],
            {XML + "lang": form["language"]},
            type="attested" if form["attested"] else "editorial",
        )
        for form in term["forms"]
    )
    return E.item(*forms, E.gloss(term["definition"]), n=term["id"])


def _crux(crux: dict[str, Any]) -> Element:
    item = E.item(E.label(str(crux.get("question", ""))), n=crux["id"])
    if crux.get("clauses"):
        item.append(E.ptr(target=_pointers(crux["clauses"])))
    item.append(
        _features({k: v for k, v in crux.items() if k not in ("id", "question", "clauses")})
    )
    return item


def _record(record: dict[str, Any]) -> Element:
    features = _features({key: value for key, value in record.items() if key != "clause"})
    return E.item(E.ptr(target=_pointers(record["clause"])), features)


def _features(value: object) -> Element:
    """A TOML value as a feature structure. A key that is no XML name stands in `n`."""
    match value:
        case dict():
            return E.fs(*(E.f(_features(each), _named(key)) for key, each in value.items()))
        case list():
            return E.vColl(*map(_member, value), org="list")
        case bool():
            return E.binary(value=_dumps(value))
        case int():
            return E.numeric(value=str(value))
    return E.string(str(value))


def _member(value: object) -> Element:
    # TEI lets no collection stand directly in another.
    return _features({"items": value} if isinstance(value, list) else value)


def _named(key: str) -> dict[str, str]:
    return (
        {"name": key} if re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.-]*", key) else {"name": "_", "n": key}
    )


def _pointers(ids: object) -> str:
    return " ".join(f"#{id}" for id in alignment.ids(ids))


def _dumps(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, default=str)
