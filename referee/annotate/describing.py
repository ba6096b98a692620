"""Crediting a source: what its header says of its title, author, date, editor and rights."""

import re
from collections.abc import Mapping, Sequence

from referee.annotate.draft import Draft, clean
from referee.annotate.markup import holder, new
from referee.edition import citing
from referee.edition.document import Document
from referee.edition.tei import TEI, Element, corrected
from referee.errors import RefereeError

Description = Mapping[str, str | Sequence[str]]
STATUSES = ("free", "restricted", "unknown")
NO_RIGHTS = "The rights have not been looked into."

_BOOK = "fileDesc/sourceDesc/bibl"
# For each field: the paths that may hold it, and the parent, tag and attributes of a new one.
_FIELDS: dict[str, tuple[tuple[str, ...], str, str, dict[str, str]]] = {
    "title": (
        ("titleStmt/t:title[not(@type) or @type='main']",),
        "fileDesc/titleStmt",
        "title",
        {},
    ),
    "short_title": (
        ("titleStmt/t:title[@type='short']",),
        "fileDesc/titleStmt",
        "title",
        {"type": "short"},
    ),
    "authors": (citing.AUTHORS, "fileDesc/titleStmt", "author", {}),
    "date": (citing.DATES, "profileDesc/creation", "date", {"type": "text"}),
    "place": (citing.PLACES, _BOOK, "pubPlace", {}),
    "publisher": (citing.PUBLISHERS, _BOOK, "publisher", {}),
    "url": (("sourceDesc/t:bibl/t:idno[@type='URL']",), _BOOK, "idno", {"type": "URL"}),
    "editors": (("titleStmt/t:editor",), "fileDesc/titleStmt", "editor", {}),
    "edition": (citing.VERSIONS, "fileDesc/editionStmt", "edition", {}),
}
NAMES = ("authors", "editors")
# TEI's order, for the elements whose place in their parent matters.
_ORDER = """fileDesc encodingDesc profileDesc titleStmt editionStmt extent publicationStmt
    seriesStmt notesStmt sourceDesc edition title author editor respStmt revisionDesc"""
_FREE = re.compile(
    r"(?i)((in the )?public domain|(dans le )?domaine public|общественное достояние|free|pd"
    r"|(cc0\b[\w .]{0,20})?(\(?https?://creativecommons\.org/publicdomain/\S*)?)\.?"
)
_GIVEN_NAMES = re.compile(r"(?!(Jr|Sr|Esq|Inc|Ltd)\b)[\w.'’ -]+")
_DATES = {
    r"(?P<when>\d{4})(-\d\d-\d\d)?": {},
    r"(about|circa|ca?\.?|vers|ок\.) ?(?P<when>\d{4})": {"precision": "medium"},
    r"(between )?(?P<notBefore>\d{4})( and | ?[-–] ?)(?P<notAfter>\d{4})": {},
    r"(?P<notBefore>\d{4}) or later": {},
    r"(?P<notAfter>\d{4}) or earlier": {},
}


def description(document: Document) -> dict[str, str | list[str]]:
    """What stands in the header, in the form in which `describe` takes it."""
    said: dict[str, str | list[str]] = {}
    for field, (paths, *_) in _FIELDS.items():
        found = citing.first(document, paths)
        if field in NAMES:
            said[field] = [_written(document, each) for each in found if corrected(each)]
        elif field == "date" and found:
            said[field] = date_in(found[0])
        else:
            said[field] = corrected(found[0]) or found[0].get("n", "") if found else ""
    terms = citing.first(document, ("publicationStmt/t:availability",))
    rights = " ".join(corrected(each) for availability in terms for each in availability)
    said["rights"] = "" if rights == NO_RIGHTS else rights
    return said | {"status": terms[0].get("status", "unknown") if terms else "unknown"}


def _written(document: Document, element: Element) -> str:
    (name,) = citing.names(document, [element])
    doubt = "?" * citing.is_doubtful(element)
    return (f"{name.family}, {name.given}" if name.given else name.family) + doubt


def date_in(element: Element) -> str:
    date = citing.date_of(element)
    return date.words if date else corrected(element)


def is_free(rights: str) -> bool:
    """Only the plainest words free a text, since a free text is never withheld from a site."""
    return bool(rights and _FREE.fullmatch(rights))


def describe(draft: Draft, fields: Description) -> None:
    """Set some fields of the header. An empty one is taken out, and the others stay as they are."""
    before = description(draft.document)
    given = {field: _checked(field, value, before) for field, value in fields.items()}
    changed = {field: value for field, value in given.items() if value != before[field]}
    if "rights" in changed and "status" in given:
        changed["status"] = given["status"]
    if changed:
        fill(draft.document, changed)
        draft.done.append(f"described {draft.source}: {', '.join(changed).replace('_', ' ')}")


def _checked(field: str, value: object, before: Description) -> str | list[str]:
    if field not in before:
        raise RefereeError(f"a description has no '{field}'; it has {', '.join(before)}")
    if field in NAMES:
        if not isinstance(value, list | tuple) or not all(isinstance(n, str) for n in value):
            raise RefereeError(f"the {field} are a list of names")
        return list(dict.fromkeys(filter(None, map(clean, value))))
    if not isinstance(value, str):
        raise RefereeError(f"the {field} is text")
    if field == "status" and value not in STATUSES:
        raise RefereeError(f"the status is one of: {', '.join(STATUSES)}")
    span = _dated(value) if field == "date" else {}
    if span.get("notBefore", "") > span.get("notAfter", "9999"):
        raise RefereeError(f"the date '{value}' ends before it begins")
    if field == "title" and not clean(value):
        raise RefereeError("a source needs a title")
    return clean(value)


def fill(document: Document, fields: Description) -> None:
    header = document.select("t:teiHeader")[0]
    for field in (field for field in _FIELDS if field in fields):
        paths, home, tag, attributes = _FIELDS[field]
        for path in paths:
            for element in citing.first(document, (path,)):
                _take_out(element)
        value = fields[field]
        for words in filter(None, [value] if isinstance(value, str) else value):
            element = _add(_reached(header, home), new(tag, words, **attributes))
            if field in NAMES:
                _part_name(element, words)
            elif field == "date":
                element.attrib.update(_dated(words))
    if "rights" in fields or "status" in fields:
        _set_rights(_reached(header, "fileDesc/publicationStmt/availability"), fields)


def _set_rights(availability: Element, fields: Description) -> None:
    if "rights" in fields:
        rights = str(fields["rights"])
        availability.text, availability[:] = None, [new("p", rights or NO_RIGHTS)]
        status = "free" if is_free(rights) else "restricted"
        availability.set("status", status if rights.lower() not in ("", "unknown") else "unknown")
    if "status" in fields:
        availability.set("status", str(fields["status"]))
    if not len(availability):
        availability.append(new("p", NO_RIGHTS))


def _part_name(element: Element, name: str) -> None:
    """'Foster, R. F.' has a surname, but 'Smith, Elder & Co.' and 'Dupont, avocat' have none."""
    if name.endswith("?") and name.strip(" ?"):
        element.text = name = name.rstrip(" ?")
        element.set("cert", "medium")
    family, _, given = name.partition(", ")
    if family and given[:1].isupper() and _GIVEN_NAMES.fullmatch(given):
        element.text, element[:] = None, [new("forename", given), new("surname", family)]
        element[0].tail = " "


def _dated(words: str) -> dict[str, str]:
    plain = words.lower().strip("[]").removeprefix("probably ").removesuffix("?").strip()
    doubt = {} if plain == words.lower().strip("[]") else {"cert": "medium"}
    for pattern, said in _DATES.items():
        if (date := re.fullmatch(pattern, plain)) and "0000" not in plain:
            return date.groupdict() | said | doubt
    return {}


def _reached(header: Element, path: str) -> Element:
    """The element at a path, made if need be."""
    element = header
    for tag in path.split("/"):
        if (child := element.find(TEI + tag)) is None:
            prose, child = element.findall(TEI + "p"), _add(element, new(tag))
            # TEI lets a statement be prose or have parts, but not both. The prose becomes a note.
            if prose:
                note = new("note")
                note.extend(prose)
                _add(_reached(header, _BOOK), note)
            if tag == "availability" and len(element) == 1:
                element.insert(0, new("publisher"))
        element = child
    return element


def _add(parent: Element, element: Element) -> Element:
    """Put an element in its place, indented as its neighbours are."""
    order = [TEI + tag for tag in _ORDER.split()]
    later = order[order.index(str(element.tag)) + 1 :] if element.tag in order else []
    space = parent.text if len(parent) and (parent.text or "").isspace() else None
    if (following := next((each for each in parent if each.tag in later), None)) is not None:
        following.addprevious(element)
        element.tail = space
    else:
        if space and not (parent[-1].tail or "").strip():
            element.tail, parent[-1].tail = parent[-1].tail, space
        parent.append(element)
    return element


def _take_out(element: Element) -> None:
    parent, previous = holder(element), element.getprevious()
    if parent.tag == TEI + "imprint" or any(key.endswith("}id") for key in element.attrib):
        # An imprint may not be empty, and something may point at an id.
        kept = {k: v for k, v in element.attrib.items() if k.endswith("}id")}
        element.clear(keep_tail=True)
        element.attrib.update(kept)
        return
    node, slot = (parent, "text") if previous is None else (previous, "tail")
    before = getattr(node, slot) or ""
    setattr(node, slot, (before if before.strip() else "") + (element.tail or ""))
    parent.remove(element)
    if not len(parent) and parent.tag in (TEI + "editionStmt", TEI + "creation"):
        _take_out(parent)
