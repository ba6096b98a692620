"""The annotations of an exported edition, as the lists of a TEI `standOff`."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from lxml.builder import ElementMaker

from referee.edition import alignment, apparatus
from referee.edition.folders import Edition, is_built_in
from referee.edition.tei import TEI, XML, Element

E = ElementMaker(namespace=TEI.strip("{}"), nsmap={None: TEI.strip("{}")})


def stand_off(edition: Edition, data: dict[str, Any]) -> Iterator[Element]:
    shown = {clause["id"] for clause in data["clauses"] if clause["text"] is not None}
    users = users_sources(edition)
    of = {each["id"]: each["source"] for each in data["clauses"] if each["source"] in users}
    for kind in "translations", "notes", "summaries":
        words = apparatus.own(edition, kind)
        ids = [id for id in words if id in shown or kind != "translations"]
        for source in None, *users:
            spans = (E.span(words[id], target=_pointers(id)) for id in ids if of.get(id) == source)
            whose = {"n": source} if source else {}
            yield E.spanGrp({XML + "lang": "en"} | whose, *spans, type=kind)
    yield E.list(*map(_parallel, data["parallels"]), type="parallels")
    yield from _layers(data["layers"])
    yield E.list(*map(_term, data["glossary"]), type="glossary")
    yield E.list(*map(_crux, data["cruxes"]), type="cruxes")
    for kind in "bindings", "fingerprints":
        yield E.list(*map(_record, data[kind]), type=kind)
    yield E.listBibl(*map(_book, data["bibliography"]), type="bibliography")
    clauses = {clause["id"]: clause["support"] for clause in data["clauses"]}
    yield E.list(*(_testimony(each, clauses) for each in data["testimonies"]), type="testimonies")
    spans = (E.span(support, target=_pointers(id)) for id, support in clauses.items() if support)
    yield E.spanGrp({XML + "lang": "en"}, *spans, type="support")
    yield E.list(
        *(E.item(_features(each), n=each["id"]) for each in data["tariffs"]), type="tariffs"
    )


def users_sources(edition: Edition) -> list[str]:
    return [id for id, path in edition.source_files.items() if not is_built_in(path)]


def _book(book: dict[str, str]) -> Element:
    tags = {"author": E.author, "title": E.title, "date": E.date, "file": E.idno, "note": E.note}
    parts = [tag(book[field]) for field, tag in tags.items() if book[field]]
    address = [E.ptr(target=book["url"])] if book["url"] else []
    return E.bibl(*parts, *address, {XML + "id": f"_book_{as_an_id(book['id'])}"})


def _testimony(testimony: dict[str, Any], clauses: Collection[str]) -> Element:
    """A reading or a gap that is in no clause is named in `n`, with no pointer."""
    about, lines = testimony["about"], testimony["lines"]
    book = E.bibl(
        E.biblScope(testimony["place"]), corresp=f"#_book_{as_an_id(testimony['book_id'])}"
    )
    if lines:
        book.append(E.biblScope({"unit": "line", "from": str(lines[0]), "to": str(lines[1])}))
    says = E.note(testimony["says"], type=testimony["stance"], subtype=testimony["subject"])
    pointer = [E.ptr(target=_pointers(about))] if about in clauses else []
    runs = [E.note(testimony["reading"], type="reading")] if testimony["reading"] else []
    return E.item(*pointer, book, says, *runs, n=about)


def _parallel(parallel: dict[str, Any]) -> Element:
    pointer = E.ptr(type=parallel["relation"], target=_pointers(parallel["clauses"]))
    folder = [E.note(parallel["folder"], type="folder")] if parallel["folder"] else []
    note = E.note(parallel["note"])
    return E.item(E.label(parallel["topic"]), pointer, note, *folder, n=parallel["id"])


def _layers(entries: list[dict[str, Any]]) -> Iterator[Element]:
    """Signers are numbered, since an id made from a name could be another name's too."""
    signers = dict.fromkeys((entry["author"], entry["folder"]) for entry in entries)
    ids = {signer: f"_signer_{number}" for number, signer in enumerate(signers, 1)}
    people = (
        E.person(E.persName(author), E.note(folder, type="folder"), {XML + "id": id})
        for (author, folder), id in ids.items()
    )
    yield E.listPerson(*people, type="signers")
    items = (_signed(entry, ids[entry["author"], entry["folder"]]) for entry in entries)
    yield E.list(*items, type="layers")


def _signed(entry: dict[str, Any], signer: str) -> Element:
    item = E.item(E.ptr(target=_pointers([at["clause"] for at in entry["on"]])), resp=f"#{signer}")
    if entry["other"]:
        item.append(E.ptr(type=entry["relation"], target=_pointers(entry["other"])))
    if entry["phrase"]:
        item.append(E.quote(entry["phrase"]))
    language = {XML + "lang": entry["language"]} if entry["language"] else {}
    item.append(E.note(entry["text"], language, type=entry["kind"]))
    told = ("author", "folder", "other", "relation", "phrase", "language", "text", "kind")
    item.append(_features({k: v for k, v in entry.items() if v and k not in told}))
    return item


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
            return E.binary(value=str(value).lower())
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


def as_an_id(name: str) -> str:
    return re.sub(r"^(?![A-Za-z])|[^A-Za-z0-9.-]", lambda m: f"_{m[0].encode().hex()}", name)
