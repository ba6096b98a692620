"""Where a source's pages and lines are on its scans.

A scan counts only if it is a file in the source's own folder of scans, so none is ever fetched.
"""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from referee.edition.tei import TEI, Element, corrected_runs

_APART = (TEI + "fw", TEI + "surplus", TEI + "note")


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Scan(NamedTuple):
    """`name` is its file's within the edition's folder. The picture is stretched over `area`."""

    name: str
    path: Path
    page: str
    area: Area | None


class Line(NamedTuple):
    """A line of a clause, which has `start` characters before it, not counting spaces."""

    scan: Scan
    area: Area | None
    start: int


def scan_of(start: Element, file: Path) -> Scan | None:
    """The scan that a `pb` or an `lb` points into. `file` is that of the TEI."""
    target = _target(start)
    surface = target if target is None or target.tag == TEI + "surface" else target.getparent()
    graphic = None if surface is None else surface.find(TEI + "graphic")
    if surface is None or graphic is None:
        return None
    name = graphic.get("url", "").removeprefix("../")
    if not re.fullmatch(rf"scans/{re.escape(file.stem)}/[\w-][\w.-]*\.(jpe?g|png|gif|webp)", name):
        return None
    folder = file.parents[1].resolve()
    path = (folder / name).resolve()
    is_there = path.is_file() and path.is_relative_to(folder)
    return Scan(name, path, surface.get("n", ""), _area(surface)) if is_there else None


def lines_of(clause: Element, file: Path) -> list[Line]:
    """Where the lines have no places, a clause has its pages."""
    lines: list[Line] = []
    starts = list(_starts(clause))
    if all(count for _, count in starts):
        starts[:0] = [(each, 0) for each in _start_before(clause)]
    for start, count in starts:
        if scan := scan_of(start, file):
            area = _area(_target(start)) if start.tag == TEI + "lb" and scan.area else None
            lines.append(Line(scan, area, count))
    placed = {line.scan for line in lines if line.area}
    return list(dict.fromkeys(line for line in lines if line.area or line.scan not in placed))


def _starts(clause: Element) -> Iterator[tuple[Element, int]]:
    """The pages and lines that begin in a clause, and in the halves of its broken words."""
    count = 0
    for words, node, slot in corrected_runs(clause):
        parent = node.getparent()
        if slot == "tail" and node.tag in (TEI + "lb", TEI + "pb") and "facs" in node.attrib:
            yield node, count
        elif slot == "text" and parent is not None and parent.tag == TEI + "choice":
            yield from ((each, count + 1) for each in parent.iter(TEI + "lb", TEI + "pb"))
        count += len("".join(words.split()))


def _start_before(clause: Element) -> Iterator[Element]:
    """The line in which a clause begins, if it has a place; else the page."""
    for element in _backwards(clause):
        is_apart = next(element.iterancestors(*_APART), None) is not None
        if element.tag == TEI + "pb" or ("facs" in element.attrib and not is_apart):
            yield element
            return


def _backwards(element: Element) -> Iterator[Element]:
    for outer in (element, *element.iterancestors()):
        for before in outer.itersiblings("*", preceding=True):
            yield from reversed(list(before.iter(TEI + "lb", TEI + "pb")))


def _target(start: Element) -> Element | None:
    found = start.xpath("id($id)", id=start.get("facs", "").removeprefix("#"))
    return found[0] if found else None


def _area(element: Element | None) -> Area | None:
    if element is None:
        return None
    try:
        area = Area(*(float(element.get(name, "")) for name in ("ulx", "uly", "lrx", "lry")))
    except ValueError:
        return None
    is_open = area.left < area.right and area.top < area.bottom
    return area if is_open and all(map(math.isfinite, area)) else None
