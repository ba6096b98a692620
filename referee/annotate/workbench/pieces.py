"""Some words of the TEI in runs, each with its style and what there is to say of it."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.annotate.editing import ASIDE
from referee.annotate.markup import MENTIONS
from referee.edition.tei import (
    ALTERNATIVES,
    TEI,
    Element,
    adopted,
    corrected,
    is_editorial,
    original,
)

ROLES = {
    ASIDE: "set aside",
    "header": "running head",
    "footer": "foot of the page",
    "pageNum": "page number",
    "sig": "signature",
    "catch": "catchword",
    "furniture": "page furniture",
}
# What a reader needs no name for: it is struck out, or not shown at all.
DEBRIS = ("debris", "speck", "leader", "quotation-mark", "unmatched-bracket")
UNSHOWN = ("markup", "rule", "evidence")


class Piece(NamedTuple):
    """Words styled `debris`, `aside` or `turn` (of a page) are no part of the clause's text."""

    words: str
    style: str = ""
    about: str = ""


def role(element: Element) -> str:
    """What some words are that stand apart from the clauses, or "" if they do not."""
    if element.tag == TEI + "surplus":
        return element.get("reason", "debris")
    if element.tag == TEI + "fw":
        return element.get("type", "furniture")
    if element.tag == TEI + "note" and is_editorial(element):
        return "evidence" if element.get("type") == "evidence" else "editor's note"
    return "number" if element.tag == TEI + "label" else ""


def pieces(element: Element, style: str = "", about: str = "") -> Iterator[Piece]:
    if element.text:
        yield Piece(element.text, style, about)
    for child in element:
        if isinstance(child.tag, str):
            yield from _pieces_of(child, style, about)
        if child.tail:
            yield Piece(child.tail, style, about)


def _pieces_of(child: Element, style: str, about: str) -> Iterator[Piece]:
    if child.tag in ALTERNATIVES and len(child):
        yield from _alternatives(child)
    elif child.tag in MENTIONS:
        said = (child.get(name, "") for name in ("key", "quantity", "unit"))
        yield from pieces(child, "mention", " ".join(filter(None, said)))
    elif (name := role(child)) in DEBRIS:
        yield Piece(original(child), "debris", "Left out of the clause")
    elif name:
        if name not in UNSHOWN:
            yield Piece(corrected(child), "aside", ROLES.get(name, name))
    elif child.tag == TEI + "pb":
        yield Piece("", "turn", child.get("n", ""))
    elif child.tag == TEI + "supplied":
        yield Piece(f"[{corrected(child)}]", "supplied", "Supplied by an editor")
    elif child.tag == TEI + "gap":
        yield Piece("[…]", "supplied", "A gap in the source")
    elif not is_editorial(child):
        yield from pieces(child, style or ("stressed" if child.tag == TEI + "hi" else ""), about)


def _alternatives(element: Element) -> Iterator[Piece]:
    """The reading that counts, with the source's own as its title, and then any others."""
    reading = adopted(element)
    own = next((each for each in element if not is_editorial(each)), None)
    if reading is own:
        yield from pieces(reading, "alternative", "One of several readings")
    else:
        style = "corrected" if reading.tag == TEI + "corr" else "alternative"
        about = original(element) if style == "corrected" else f"For: {original(element)}"
        yield Piece(corrected(reading), style, about)
    for other in element:
        if isinstance(other.tag, str) and other not in (reading, own):
            yield Piece(corrected(other) or "nothing", "aside", "or")
