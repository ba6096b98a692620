"""What a TEI file's headers say, and whom or what its text points at."""

import re

from lxml import etree

from referee.annotate.describing import date_in, is_free
from referee.annotate.importers.about import About, Credit, language_code
from referee.edition import KINDS
from referee.edition.tei import Element

_NAMES = ("name", "persName", "orgName")
_IN_A_LINE = ("hi", "emph", "foreign", "title", "q", "c", "g", "ref", "term", "gi", "att")
_BOOKS = (
    "sourceDesc//bibl[@type='printSource' or @type='originalSource']",
    "sourceDesc//bibl[not(@type='digitalSource')]",
    "sourceDesc//monogr",
    "sourceDesc//biblFull/publicationStmt",
)
_CREDITED = "self::respStmt or self::principal or self::funder or self::sponsor or @role"
# Catalogues put the years of a life after a name.
_LIFE = re.compile(r",? \(?\d{4}\??[-–](\d{4})?\??\)?\.?$")
# The ids that the new file has for its own ends.
_TAKEN = re.compile("|".join([*KINDS, "kinds", "suggester", "editors", r"(page|line|editor)-\d+"]))
_NOTED = {
    "titleStmt/title[position() > 1]": "Other titles",
    "editionStmt": "The imported file's edition",
    "publicationStmt/*[not(self::availability)]": "The imported file's publication",
    "seriesStmt": "Series",
    "notesStmt/*": "Notes",
    "sourceDesc/*[not(self::listWit)]": "The imported file's source",
}
_METHODS = "encodingDesc/editorialDecl | encodingDesc/projectDesc | encodingDesc/samplingDecl"


def prose(element: Element, *left_out: str) -> str:
    """An element's words with a space between its parts, and the addresses that it gives."""
    parts = []
    walk = etree.iterwalk(element, events=("start", "end"))
    for event, each in walk:
        is_rival = each.getprevious() is not None and each.xpath("parent::choice")
        parts.append("" if each.tag in _IN_A_LINE else " ")
        if event == "start" and (each.tag in left_out or is_rival):
            walk.skip_subtree()
        elif event == "start":
            parts.append(each.text or "")
        else:
            target = each.get("target", "")
            is_new = target.startswith("http") and target not in (each.text or "")
            parts += [f" {target} "] * (is_new and each.tag not in left_out)
            parts += [each.tail or ""] * (each is not element)
    return re.sub(r" (?=[,.)](?: |$))|(?<=\() ", "", " ".join("".join(parts).split()))


def about(root: Element) -> About:
    headers = list(root.iter("teiHeader"))
    own = headers[:1]
    # One book gives the whole imprint, lest the date of one edition go with another's publisher.
    books = _found(own, *(f"{book}[.//date]" for book in _BOOKS), *_BOOKS)[:1]
    dates = _found(own, "creation/date[not(@type='game')]") or _found(books, "date")
    dates = dates or root.xpath("standOff//event[@type='print']")
    titles = (f"fileDesc/titleStmt/title{which}" for which in ("[@type='main']", ""))
    description: dict[str, str | list[str]] = {
        "short_title": _first(own, "titleStmt/title[@type='short']"),
        "authors": _names(headers, "fileDesc/titleStmt/author", "sourceDesc//author"),
        "editors": _names(headers, "fileDesc/titleStmt/editor[not(@role) or @role='editor']"),
        "date": date_in(dates[0]).removesuffix(".") if dates else "",
        "place": _first(books, "pubPlace").rstrip(" :;,"),
        "publisher": _first(books, "publisher").rstrip(" :;,"),
    }
    found = About(_first(own, *titles), _language(root), description | _rights(headers))
    for header in headers:
        for path, what in _NOTED.items():
            said = "; ".join(filter(None, map(prose, header.xpath(f"fileDesc/{path}"))))
            found.notes += [f"{what}: {said}"] if said else []
        found.methods += filter(None, map(prose, header.xpath(_METHODS)))
        found.credits += map(_credit, header.xpath(f"fileDesc/*/*[{_CREDITED}][normalize-space()]"))
    found.notes += [
        f"It holds: {prose(each)}" for each in _found(headers[1:], "fileDesc/titleStmt")
    ]
    found.notes, found.methods = (list(dict.fromkeys(x)) for x in (found.notes, found.methods))
    return found


def _found(within: list[Element], *paths: str) -> list[Element]:
    """What stands at the first of some paths at which anything is said."""
    for path in paths:
        found = (each for outer in within for each in outer.xpath(f".//{path}"))
        if said := [each for each in found if prose(each) or date_in(each)]:
            return said
    return []


def _first(within: list[Element], *paths: str) -> str:
    return next((prose(e, "note", "idno", "ref") or prose(e) for e in _found(within, *paths)), "")


def _names(headers: list[Element], *paths: str) -> list[str]:
    found = _found(headers[:1], *paths) or _found(headers, *paths)
    return list(dict.fromkeys(filter(None, map(_name, found))))


def _name(element: Element) -> str:
    """As `describe` takes it: the surname first where it is marked, and a doubt as '?'."""
    named = element.xpath("persName | orgName | name[not(@type='forename' or @type='surname')]")
    person = named[0] if named and not (element.text or "").strip() else element
    family, given = (
        " ".join(map(prose, person.xpath(f".//{part} | .//name[@type='{part}']")))
        for part in ("surname", "forename")
    )
    others = ("idno", "ptr", "note", "affiliation", "email", *["name"] * bool(family and given))
    whole = _LIFE.sub("", prose(person, *others))
    is_all = sorted(re.findall(r"\w", whole)) in ([], sorted(re.findall(r"\w", family + given)))
    name = f"{family}, {given}" if family and given and is_all else whole
    return f"{name}?" if name and element.get("cert", "high") != "high" else name


def _credit(element: Element) -> Credit:
    if element.tag != "respStmt":
        return Credit(element.get("role") or str(element.tag), [prose(element)])
    work = "; ".join(filter(None, map(prose, element.iter("resp"))))
    names = [prose(each) for each in element if each.tag in _NAMES]
    return Credit(work or "Work on the imported file", names or ["unnamed"])


def _rights(headers: list[Element]) -> dict[str, str]:
    """A corpus is free only if all that is said of it and of its texts is so."""
    terms = [each for h in headers for each in h.iterfind("fileDesc/publicationStmt/availability")]
    words = list(map(prose, terms))
    statuses = {
        each.get("status") or ("free" if is_free(said) else "restricted" if said else "unknown")
        for each, said in zip(terms, words, strict=True)
    }
    status = "free" if statuses == {"free"} else "restricted" * ("restricted" in statuses)
    rights = "; ".join(dict.fromkeys(filter(None, words)))
    return {"rights": rights, "status": status or "unknown"}


def _language(root: Element) -> str:
    said = root.xpath("(.//text)[1]/body/@lang") + root.xpath("(.//text)[1]/@lang")
    said += root.xpath("(.//text)[1]/ancestor::*/@lang")[::-1]
    declared = root.xpath("teiHeader//langUsage/language")
    said += [each.get("ident") or each.get("id", "") for each in declared if len(declared) == 1]
    return language_code(said)


class Pointers:
    """Gives each person or witness that the text points at a place in the new header."""

    def __init__(self, by_id: dict[str, Element], found: About) -> None:
        self.by_id, self.about = by_id, found
        self.ids: dict[tuple[bool, str], str] = {}
        self.used: set[str] = set()

    def repointed(self, attribute: str, pointers: str) -> str:
        names = (each.removeprefix("#") for each in pointers.split())
        return " ".join(f"#{self._id(attribute == 'resp', name)}" for name in names if name)

    def _id(self, is_person: bool, name: str) -> str:
        if (is_person, name) in self.ids:
            return self.ids[is_person, name]
        id = name
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", id) or _TAKEN.fullmatch(id):
            id = f"imported-{len(self.ids) + 1}"
        while id in self.used:
            id += "-2"
        self.ids[is_person, name] = id
        self.used.add(id)
        target = self.by_id.get(name)
        words = name if target is None else prose(target) or name
        if not is_person:
            self.about.witnesses[id] = words
        elif target is not None and target.tag == "respStmt":
            credit = _credit(target)
            self.about.credits = [each for each in self.about.credits if each != credit]
            self.about.credits.append(credit._replace(id=id))
        else:
            self.about.credits.append(Credit("Readings or notes in the imported file", [words], id))
        return id
