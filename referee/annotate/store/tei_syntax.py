"""Reading and writing a TEI file, and cutting its text where clauses begin and end."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from secrets import token_hex

from lxml import etree

from referee.annotate.store.patches import digest
from referee.edition.tei import TEI, XML, Element, is_clause
from referee.errors import RefereeError

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
ASIDE = "not-a-clause"
# A mark that no text holds.
_CUT = f"\ufdd0{token_hex(4)}"
_SIGNATURE = re.compile(r'\s*<(?:\w+:)?respStmt xml:id="([^"]+)"')


def parse_xml(data: bytes, path: str | Path) -> Element:
    """No entity is expanded and nothing is fetched."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False)
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise RefereeError(f"{path}:{error.lineno}: not well-formed XML: {error.msg}") from None


def serialised(root: Element) -> str:
    return f"{DECLARATION}{etree.tostring(root.getroottree(), encoding='unicode')}\n"


def is_passage(element: Element) -> bool:
    """A passage is a clause, or words that were one until they were set aside."""
    return is_clause(element) or ASIDE in (element.get("reason"), element.get("role"))


def key_of(passage: Element) -> str:
    id = passage.get(XML + "id", "")
    return id if is_clause(passage) else f"aside:{id or passage.get('n')}"


def passages(elements: Iterable[Element]) -> Iterator[Element]:
    """Those in or among some elements, but for any that stands inside another."""
    for element in elements:
        if isinstance(element.tag, str):
            yield from [element] if is_passage(element) else passages(element)


def cut_file(root: Element) -> Iterator[tuple[str, str]]:
    """The header line by line, then the pieces of each passage, and what is left at the end."""
    copy = deepcopy(root.getroottree()).getroot()
    text = copy.findall(TEI + "text")[0]
    keys = _mark([text])
    text.text = _CUT + (text.text or "")
    top, *parts = serialised(copy).split(_CUT)
    header, facsimile = re.split(r"(?<=teiHeader>)(?!.*teiHeader>)", top, maxsplit=1, flags=re.S)
    for line in re.split(r"(?=\n)", header):
        signature = _SIGNATURE.match(line)
        yield f"signature/{signature[1]}" if signature else f"header/{digest(line)}", line
    yield "facsimile/", facsimile
    yield from _pieces(keys, parts)


def cut_blocks(parent: Element, blocks: Sequence[Element]) -> list[tuple[str, str]]:
    """The pieces of some of an element's children, as they would stand in the file."""
    copy = etree.Element(parent.tag, nsmap=parent.nsmap)
    copy.extend(map(deepcopy, blocks))
    keys = _mark(copy)
    text = etree.tostring(copy, encoding="unicode")
    return list(_pieces(keys, text[text.index(">") + 1 : text.rindex("<")].split(_CUT)))


def parse_blocks(parent: Element, text: str, path: Path) -> Element:
    """Children for an element, in a stand-in for it."""
    empty = etree.Element(parent.tag, nsmap=parent.nsmap)
    empty.text = _CUT
    return parse_xml(etree.tostring(empty, encoding="unicode").replace(_CUT, text).encode(), path)


def _mark(elements: Iterable[Element]) -> list[str]:
    found = list(passages(elements))
    for passage in found:
        passage.text, passage.tail = _CUT + (passage.text or ""), _CUT + (passage.tail or "")
    return list(map(key_of, found))


def _pieces(keys: list[str], parts: list[str]) -> Iterator[tuple[str, str]]:
    for key, opening, words in zip(keys, parts[::2], parts[1::2], strict=False):
        tag = opening.rindex("<")
        yield f"before/{key}", opening[:tag]
        yield f"kind/{key}", opening[tag:]
        yield f"words/{key}", words
    yield "end/", parts[-1]


def preceding(element: Element, skip: Element | None = None) -> Iterator[Element]:
    """The elements that begin before this one, from the nearest, but for those inside `skip`."""
    while True:
        earlier = next(element.itersiblings(etree.Element, preceding=True), None)
        if earlier is None:
            if (earlier := element.getparent()) is None:
                return
        else:
            while earlier is not skip and (inner := _last_child(earlier)) is not None:
                earlier = inner
        yield (element := earlier)


def _last_child(element: Element) -> Element | None:
    return next(element.iterchildren(etree.Element, reversed=True), None)
