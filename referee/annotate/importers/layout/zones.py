"""A page as an OCR file has it: zones of lines of words. Each format's reader fills these in."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.annotate.importers.model import Box, Break

SOFT_HYPHEN = "\u00ad"
# What SegmOnto, PAGE and the libraries call each kind of zone. Any other is text.
_NAMES = {
    "head": "heading mainhead headline",
    "header": "runningtitle header pageheader",
    "footer": "footer pagefooter",
    "pageNum": "numbering pagenumber pageno numberingpage numberingfolio",
    "sig": "quiremarks signatures signaturemark",
    "catch": "catchword quiremarkscatchwords",
    "margin": "margintext margin marginalia",
    "note": "footnote footnotecontinued endnote margintextnote margintextnotes",
    "caption": "caption graphic",
    "stamp": "stamp seal digitizationartefact",
    "initial": "dropcapital dropcap",
    "table": "table tableau",
    "text": "numberingother",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}


class Word(NamedTuple):
    text: str
    box: Box | None = None


@dataclass(eq=False)
class Strip:
    """A line as the file has it. It `breaks_off` where the file says that its last word goes on.

    `slope` is that of its baseline, if the file draws one.
    """

    words: list[Word]
    start: Break = field(default_factory=Break)
    role: str = "text"
    breaks_off: bool = False
    slope: float | None = None

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Place(NamedTuple):
    """The rows and columns that a cell covers."""

    rows: range
    columns: range
    is_head: bool = False


@dataclass(eq=False)
class Zone:
    """Zones with the same `table` make one up, and may each have a `place` in it.

    A zone `floats` if the file does not say where it comes in the reading.
    """

    strips: list[Strip]
    role: str = "text"
    floats: bool = False
    table: object = None
    place: Place | None = None

    @property
    def box(self) -> Box | None:
        return around(strip.start.box for strip in self.strips)


def role_named(labels: Iterable[str]) -> str:
    """By the first label that is known, such as `page-number` or `MarginTextZone:note#2`."""
    for label in labels:
        kind, *subtype = re.split("(?:Zone|Line)(?![a-z])|:", label, maxsplit=1)
        for name in kind + "".join(subtype), kind:
            if role := _ROLES.get(re.sub("[^a-z]", "", name.lower())):
                return role
    return "text"


def word(text: str, box: Box | None = None) -> list[Word]:
    """One word or none, whatever white space the file has put in it."""
    text = re.sub(f"{SOFT_HYPHEN}(?!$)", "", " ".join(text.split()))
    return [Word(text, box)] if text else []


def numbers(text: str | None) -> list[float]:
    """Coordinates, parted by spaces or commas. There are none if any is no number."""
    try:
        found = [float(each) for each in (text or "").replace(",", " ").split()]
    except ValueError:
        return []
    return found if all(map(math.isfinite, found)) else []


def outline(points: Sequence[float]) -> Box | None:
    if len(points) < 2:
        return None
    return Box(min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2]))


def slope_of(points: Sequence[float]) -> float | None:
    if len(points) < 4 or points[0] == points[-2]:
        return None
    return (points[-1] - points[1]) / (points[-2] - points[0])


def around(boxes: Iterable[Box | None]) -> Box | None:
    return outline([edge for box in boxes if box for edge in box])


def ranked(ranks: Sequence[int | None]) -> list[int]:
    """The order in which to read things. One with no rank follows the one before it in the file."""
    keys, last = [], -1
    for rank in ranks:
        keys.append(last := last if rank is None else rank)
    return sorted(range(len(keys)), key=keys.__getitem__)
