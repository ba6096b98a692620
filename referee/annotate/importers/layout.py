"""What the OCR formats have in common: zones of lines of words, each with its place on a page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.annotate.importers.model import Box, Break, Cell, Line, Page, Table


class Word(NamedTuple):
    text: str
    box: Box | None = None


@dataclass(eq=False)
class Strip:
    """A line as the file has it. `start` holds its box, and tells of a word that runs on."""

    words: list[Word]
    start: Break
    role: str = "text"

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


@dataclass(eq=False)
class Zone:
    strips: list[Strip] = field(default_factory=list)
    role: str = "text"


def around(boxes: Iterable[Box | None]) -> Box | None:
    if not (known := [box for box in boxes if box]):
        return None
    left, top, right, bottom = zip(*known, strict=True)
    return Box(min(left), min(top), max(right), max(bottom))


def laid_out(page: Page, zones: list[Zone]) -> list[Line | Table]:
    found = [each for zone in zones for each in _read(zone)]
    if found and isinstance(found[0], Line):
        found[0].page = page
    elif found and isinstance(found[0], Table):
        found[0].rows[0][0].content.insert(0, page)
    return found


def _read(zone: Zone) -> Iterator[Line | Table]:
    strips = [strip for strip in zone.strips if strip.words]
    if zone.role == "table" and strips:
        rows: dict[float, list[Cell]] = {}
        for strip in strips:
            top = strip.start.box.top if strip.start.box else 0
            rows.setdefault(top, []).append(Cell([strip.start, strip.text]))
        yield Table(list(rows.values()))
        return
    for n, strip in enumerate(strips):
        yield Line(strip.text, strip.start, zone.role, int(not n))
