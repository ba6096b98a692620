"""What a TEI file's headers say, and whom or what its text points at."""

import re

from lxml import etree

from referee.annotate.describing import date_in, is_free
from referee.annotate.importers.about import About, Credit
from referee.edition import KINDS
from referee.edition.tei import Element

_NAMES = ("name", "persName", "orgName")
_IN_A_LINE = ("hi", "emph", "foreign", "title", "q", "c", "g", "ref", "term", "gi", "att")
_OF_THE_BOOK = ("sourceDesc//bibl", "sourceDesc//monogr", "sourceDesc//biblFull/*")
# The ids that the new file has for its own ends.
_TAKEN = re.compile("|".join([*KINDS, "kinds", "suggester", "editors", r"(page|line|editor)-\d+"]))
_NOTED = {
    "titleStmt/title[position() > 1]": "Another title",
    "editionStmt": "The imported file's edition",
    "publicationStmt": "The imported file's publication",
    "seriesStmt": "Series",
    "notesStmt/*": "Note",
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

    def every(*paths: str, within: list[Element] = headers[:1]) -> list[Element]:
        found = ([e for h in within for e in h.xpath(f".//{path}") if _says(e)] for path in paths)
        return next(filter(None, found), [])

    def first(*paths: str) -> str:
        return next(
            (prose(each, "note", "idno", "ref") or prose(each) for each in every(*paths)), ""
        )

    def names(*paths: str) -> list[str]:
        found = every(*paths) or every(*paths, within=headers)
        return list(dict.fromkeys(filter(None, map(_name, found))))

    book = [f"{path}/" for path in _OF_THE_BOOK]
    dates = every(
        "creation/date[not(@type='game')]",
        "sourceDesc//bibl[@type='firstEdition']/date",
        "sourceDesc//imprint/date",
        *(f"{path}date" for path in (book[0][:-1] + "[not(@type='digitalSource')]/", book[2])),
    )
    printed = [
        "sourceDesc//bibl[not(@type='digitalSource')]",
        "imprint",
        "biblFull/publicationStmt",
    ]
    description: dict[str, str | list[str]] = {
        "short_title": first("fileDesc/titleStmt/title[@type='short']"),
        "authors": names("fileDesc/titleStmt/author", *(f"{path}author" for path in book)),
        "editors": names("fileDesc/titleStmt/editor[not(@role) or @role='editor']"),
        "date": date_in(dates[0]) if dates else "",
        "place": first(*(f"{path}/pubPlace" for path in printed)),
        "publisher": first(*(f"{path}/publisher" for path in printed)),
    }
    found = About(
        first("fileDesc/titleStmt/title[@type='main']", "fileDesc/titleStmt/title"),
        _language(root),
        description | _rights(headers),
    )
    for header in headers:
        for path, what in _NOTED.items():
            said = (prose(each, "availability") for each in header.xpath(f"fileDesc/{path}"))
            found.notes += [f"{what}: {words}" for words in said if words]
        found.methods += filter(None, map(prose, header.xpath(_METHODS)))
        others = "*[self::respStmt or self::principal or self::funder or self::sponsor or @role]"
        found.credits += map(_credit, header.xpath(f"fileDesc/*/{others}[normalize-space()]"))
    found.notes += [f"It holds: {prose(each)}" for each in every("titleStmt", within=headers[1:])]
    found.notes, found.methods = (list(dict.fromkeys(x)) for x in (found.notes, found.methods))
    return found


def _says(element: Element) -> bool:
    return bool(prose(element) or (element.tag == "date" and date_in(element)))


def _name(element: Element) -> str:
    """As `describe` takes it: the surname first where it is marked, and with any doubt."""
    doubt = "?" * (element.get("cert", "high") != "high")
    named = element.xpath("persName | orgName | name[not(@type='forename' or @type='surname')]")
    person = named[0] if named and not (element.text or "").strip() else element
    whole = prose(person, "idno", "ptr", "note", "affiliation", "email")
    family, given = (
        " ".join(map(prose, person.xpath(f".//{part} | .//name[@type='{part}']")))
        for part in ("surname", "forename")
    )
    is_all = sorted(re.findall(r"\w", whole)) == sorted(re.findall(r"\w", family + given))
    return (f"{family}, {given}" if family and given and is_all else whole) + doubt * bool(whole)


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
    codes = (re.sub("^[A-Za-z]+", lambda code: code[0].lower(), each) for each in said)
    return next((each for each in codes if re.fullmatch(r"[a-z]{2,3}(-\w{1,8})*", each)), "")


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
