"""How Project Gutenberg, Wikisource and others mark pages, notes, credits and their own words."""

import re
from collections.abc import Iterator

from lxml import etree

from referee.annotate.importers import gutenberg
from referee.annotate.importers.about import About, language_code
from referee.annotate.importers.html.display import APART, PAGE, empty, leave_out, outermost, shown
from referee.annotate.importers.model import Apart, Block, Content, Paragraph, printed
from referee.edition.tei import Element

_PAGES = {"pagenum", "pageno", "pagenumber", "ws-pagenum", "pagebreak", "doc-pagebreak"}
_NUMBER = re.compile(
    r"(?i)[\[({]? ?(?:(?:page|pg|p|стр|с)\b\.? ?)?(\d+\w?|[ivxlcdm]+|)\.? ?[\])}]?"
)
_ROLES = {
    "note": """fnanchor footnote footnotes noteref endnote doc-noteref
        doc-footnote doc-endnote doc-endnotes""",
    "margin": "sidenote marginnote wst-sidenote",
    "furniture": "pg-boilerplate pg-header pg-footer transnote tnote",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
_WIKI = {"ws-noexport", "noprint", "mw-editsection", "mw-cite-backlink", "headertemplate", "toc"}
_WIKI |= {"printfooter", "licenseContainer", "licensetpl", "ws-data", "headerContainer"}
_WIKI_TEXT = {"mw-content-text", "mw-parser-output"}
_PRODUCED = re.compile(r"\s*(Produced|E-?text prepared|Transcribed) (by|from)")


def names(element: Element) -> set[str]:
    """All that an element is called, by class, role or id."""
    said = (element.get(each, "") for each in ("class", "role", "epub:type", "id"))
    return set(" ".join(said).split())


def mark(root: Element) -> Iterator[str]:
    """Mark where pages begin and what stands apart, and take away what a wiki puts round a text."""
    for element in outermost(root, (each for each in root.iter() if names(each) & _PAGES)):
        if (number := _page_number(element)) is not None:
            empty(element, PAGE)
            element.set("n", number)
            # A page's beginning reads as a space, which must not part a word from its comma.
            if stop := re.match(r"[.,;:!?)\]”’]+", element.tail or ""):
                element.addprevious(before := etree.Element("span"))
                before.text, element.tail = stop[0], stop.string[stop.end() :]
    yield from leave_out(root, _wikis_own(root), "what the wiki puts round the text")
    for element in root.iter():
        roles = (_ROLE_OF[name] for name in sorted(names(element)) if name in _ROLE_OF)
        if role := next(roles, None) or _role_by_form(element):
            element.set(APART, role)


def _wikis_own(root: Element) -> list[Element]:
    named = {element: names(element) for element in root.iter()}
    if not any(each & {*_WIKI_TEXT, "ws-noexport", "ws-data"} for each in named.values()):
        return []
    own = [element for element in named if named[element] & _WIKI]
    if texts := [element for element in named if named[element] & _WIKI_TEXT]:
        text = max(texts, key=lambda each: len(shown(each)))
        for outer in (text, *text.iterancestors()):
            own += [*outer.itersiblings(preceding=True), *outer.itersiblings()]
    return [element for element in own if element.tag != "head"]


def _page_number(element: Element) -> str | None:
    """None if the element holds other words than a page's number."""
    if not (seen := _NUMBER.fullmatch(shown(element))):
        return None
    labels = (element.get(each, "") for each in ("data-page-number", "aria-label", "title", "id"))
    ids = (each.get("id", "") for each in element.iterdescendants())
    numbers = (_NUMBER.fullmatch(each.replace("_", " ")) for each in (*labels, *ids))
    return seen[1] or next((number[1] for number in numbers if number and number[1]), "")


def _role_by_form(element: Element) -> str:
    if element.tag in ("del", "s", "strike"):
        return "deleted"
    if (element.tag, element.get("class")) in (("sup", "reference"), ("ol", "references")):
        return "note"
    if element.tag == "nav":
        return "furniture"
    # A raised link to a place on the same page calls a note.
    pair = [element, *element] if len(element) == 1 and not (element.text or "").strip() else []
    if {each.tag for each in pair} == {"sup", "a"} and len(shown(element)) < 6:
        return "note" if any(each.get("href", "").startswith("#") for each in pair) else ""
    return ""


def apart(role: str, content: Content) -> Apart:
    """In TEI, a page's furniture can hold no label."""
    if role == "furniture":
        parts = (each.content if isinstance(each, Apart) else [each] for each in content)
        content = [each for part in parts for each in part]
    return Apart(role, content)


def set_boilerplate_apart(blocks: list[Block]) -> None:
    """Gutenberg's older books mark their own words only by a line before and after the text."""
    texts = [printed(b.content) if isinstance(b, Paragraph) else "" for b in blocks]
    start = next((n + 1 for n, text in enumerate(texts) if gutenberg.START.search(text)), 0)
    if start and start < len(texts) and _PRODUCED.match(texts[start]):
        start += 1
    end = next((n for n in range(start, len(texts)) if gutenberg.END.match(texts[n])), len(texts))
    for block in blocks[:start] + blocks[end:]:
        if isinstance(block, Paragraph):
            block.content, block.level = [apart("furniture", block.content)], 0


def about(root: Element) -> About:
    said: dict[str, list[str]] = {}
    for element in root.iter():
        if element.tag == "meta":
            name = re.sub(r"^(dc|dcterms)\.|^citation_", "", element.get("name", "").lower())
            said.setdefault(name, []).append(" ".join(element.get("content", "").split()))
        elif element.tag in ("link", "a") and element.get("rel") in ("license", "canonical"):
            said.setdefault(element.attrib["rel"], []).append(element.get("href", ""))
        for name in names(element):
            if re.fullmatch("ws-(title|author|year|publisher|place)", name):
                said.setdefault(name, []).append(shown(element))
    words = "".join(text for body in root.iter("body") for text in body.itertext())
    said |= {f"pg-{name}": each for name, each in gutenberg.credits(words).items()}
    said["page-title"] = [shown(each) for each in root.iterfind("head/title")]

    def every(*keys: str) -> list[str]:
        found = (list(dict.fromkeys(filter(None, said.get(key, ())))) for key in keys)
        return next(filter(None, found), [])

    def first(*keys: str) -> str:
        return next(iter(every(*keys)), "")

    description: dict[str, str | list[str]] = {
        "authors": every("pg-author", "ws-author", "creator", "author"),
        "editors": every("pg-editor"),
        "date": first("ws-year", "date"),
        "publisher": first("ws-publisher", "publisher"),
        "place": first("ws-place"),
        "url": first("canonical"),
        "rights": first("rights", "pg-rights", "license"),
    }
    language = language_code([root.get("lang", ""), root.get("xml:lang", ""), first("language")])
    return About(first("pg-title", "ws-title", "title", "page-title"), language, description)
