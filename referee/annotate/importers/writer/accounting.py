"""What became of an imported text: that every word is there, and which stand in no clause."""

from collections import Counter
from itertools import zip_longest
from textwrap import shorten

from referee.edition.tei import (
    ALTERNATIVES,
    FURNITURE,
    TEI,
    Element,
    corrected,
    corrected_runs,
    original,
)
from referee.errors import RefereeError

_COUNTED = {"pages": "pb", "tables": "table", "broken words": "orig/" + TEI + "lb[@break]/.."}
_NAMES = {
    "header": "running heads",
    "footer": "running feet",
    "pageNum": "page numbers",
    "sig": "signatures",
    "catch": "catchwords",
    "furniture": "words about the file",
    "label": "list numbers and labels",
    "margin": "marginal notes",
    "note": "notes",
    "markup": "mark-up",
}
MOST_LISTED = 8


def check_words(body: Element, seed: str) -> None:
    """Refuse a TEI in which a word of the seed is lost, added, joined, split or out of order."""
    ours, theirs = original(body).split(), seed.split()
    for at, (a, b) in enumerate(zip_longest(ours, theirs)):
        if a != b:
            made, given = (" ".join(words[max(at - 3, 0) : at + 4]) for words in (ours, theirs))
            raise RefereeError(f"not imported, since '{given}' would have become '{made}'")


def counts(body: Element) -> dict[str, int]:
    return {name: len(body.findall(f".//{TEI}{path}")) for name, path in _COUNTED.items()}


def set_aside(body: Element) -> dict[str, Counter[str]]:
    """The words that stand in no clause, by what they were taken for. A table's rules are none."""
    found: dict[str, Counter[str]] = {}
    for element in body.iter(TEI + "fw", TEI + "surplus", TEI + "label"):
        role = element.get("type") or element.get("reason") or "label"
        if role != "rule" and (words := original(element)):
            found.setdefault(_NAMES.get(role, role), Counter())[words] += 1
    for row in body.iterfind(f".//{TEI}row[@role='label']"):
        if words := " | ".join(filter(None, map(corrected, row))):
            found.setdefault("heads of columns", Counter())[words] += 1
    return found


def listed(words: Counter[str]) -> str:
    said = [
        f"“{shorten(each, 50, placeholder='…') if ' ' in each else each[:50]}”"
        + f" ({count} times)" * (count > 1)
        for each, count in [*words.items()][:MOST_LISTED]
    ]
    more = len(words) - len(said)
    return ", ".join(said) + f" and {more} more" * (more > 0)


def empty_pages(body: Element) -> list[str]:
    """The pages that yield no word of any clause, by their numbers or else their places."""
    names = {
        pb: pb.get("n") or f"no. {n} in order" for n, pb in enumerate(body.iter(TEI + "pb"), 1)
    }
    # A page may begin inside a word or a note, which the corrected text passes over.
    opens = {pb: _outermost_unread(pb) for pb in names}
    pages = {element: pb for pb, element in opens.items()}
    page, filled = None, {pb for pb, element in opens.items() if element.tag == TEI + "choice"}
    for words, node, slot in corrected_runs(body):
        page = pages.get(node, page) if slot == "tail" else page
        if words.strip() and page is not None:
            filled.add(page)
    return [name for pb, name in names.items() if pb not in filled]


def _outermost_unread(pb: Element) -> Element:
    return [pb, *pb.iterancestors(*ALTERNATIVES, *FURNITURE)][-1]
