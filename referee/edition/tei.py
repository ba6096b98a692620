"""Reading a TEI file: its seed, and its corrected text."""

from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from referee.errors import RefereeError

TEI = "{http://www.tei-c.org/ns/1.0}"
XML = "{http://www.w3.org/XML/1998/namespace}"
Element = etree._Element
# Some words, and the node whose "text" or "tail" they are, or whose "mark" in square brackets.
Run = tuple[str, Element, str]

EDITORIAL = frozenset(TEI + tag for tag in ("corr", "reg", "expan", "supplied", "desc"))
FURNITURE = frozenset(TEI + tag for tag in ("fw", "surplus", "label", "desc"))
ALTERNATIVES = frozenset(TEI + tag for tag in ("choice", "app", "subst"))


def parse(path: Path) -> Element:
    """The root of an XML file. No entity is expanded and nothing is fetched."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False)
    try:
        return etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise RefereeError(f"{path}:{error.lineno}: not well-formed XML: {error.msg}") from None
    except OSError as error:
        raise RefereeError(f"{path}: {error.strerror}") from None


def is_editorial(element: Element) -> bool:
    """Whether the element holds the editors' words rather than the source's."""
    return element.tag in EDITORIAL or (element.tag == TEI + "note" and "resp" in element.attrib)


def is_clause(element: Element) -> bool:
    """A clause is some words of a paragraph, or a table's row that has been given a kind."""
    if element.tag == TEI + "row":
        return "ana" in element.attrib
    return element.tag == TEI + "seg" and element.get("type") == "clause"


def clauses_in(element: Element) -> Iterator[Element]:
    return filter(is_clause, element.iter(TEI + "seg", TEI + "row"))


def adopted(alternatives: Element) -> Element:
    """The reading that counts: the editors' first, or else the first of all."""
    return next(filter(is_editorial, alternatives), alternatives[0])


def original(element: Element) -> str:
    """The words as the seed has them, a run of white space counting as one space."""
    return _join(original_runs(element))


def corrected(element: Element) -> str:
    """The words as the editors read them, with what they supply in square brackets."""
    return _join(corrected_runs(element))


def _join(runs: Iterator[Run]) -> str:
    return " ".join("".join(words for words, _, _ in runs).split())


def original_runs(element: Element) -> Iterator[Run]:
    yield element.text or "", element, "text"
    rivals = [c for c in element if not is_editorial(c)][1:] if element.tag in ALTERNATIVES else ()
    for child in element:
        if isinstance(child.tag, str) and not is_editorial(child) and child not in rivals:
            yield from original_runs(child)
        yield child.tail or "", child, "tail"


def corrected_runs(element: Element) -> Iterator[Run]:
    yield element.text or "", element, "text"
    for child in element:
        if child.tag in ALTERNATIVES and len(child):
            yield from corrected_runs(adopted(child))
        elif child.tag == TEI + "cell":
            yield from (*corrected_runs(child), (" ", child, "mark"))
        elif child.tag == TEI + "supplied":
            yield f"[{corrected(child)}]", child, "mark"
        elif child.tag == TEI + "gap":
            yield "[…]", child, "mark"
        elif isinstance(child.tag, str) and child.tag not in FURNITURE and not is_editorial(child):
            yield from corrected_runs(child)
        yield child.tail or "", child, "tail"
