"""The scan and the place on it that a page or a line points at."""

import re

from referee.annotate.importers.model import Box, Break, Content, Page
from referee.edition.tei import Element

_FIGURE = re.compile(r"-?\d{1,9}(?:\.\d+)?")


class Facsimile:
    """Follows the pages of a text as it is read. `page` is the one reached."""

    def __init__(self, by_id: dict[str, Element]) -> None:
        self.by_id = by_id
        self.page: Page | None = None
        self._surface: Element | None = None
        self._edition: str | None = None

    def page_at(self, pb: Element) -> Page | None:
        """None for a page of another edition than the first, lest citations mix the two."""
        edition = pb.attrib.pop("ed", "") or pb.attrib.pop("edRef", "")
        self._edition = edition if self._edition is None else self._edition
        if edition != self._edition:
            return None
        facs = pb.get("facs", "").strip()
        target = self._target(pb, "surface", "zone", "graphic")
        page = self.open(target)
        page.number = " ".join(pb.attrib.pop("n", "").split())
        if target is None and facs and not facs.startswith("#"):
            page.image = pb.attrib.pop("facs").strip()
        return page

    def open(self, target: Element | None, page: Page | None = None) -> Page:
        self.page, self._surface = page or Page(), None
        if target is None:
            return self.page
        self._surface = _surface_of(target)
        holder = target if self._surface is None or target.tag == "graphic" else self._surface
        if (graphic := next(holder.iter("graphic"), None)) is not None:
            self.page.image = graphic.get("url", "").strip()
            size = f"{graphic.get('width')} {graphic.get('height')}"
            if pixels := re.fullmatch(r"(\d{1,9})px (\d{1,9})px", size):
                self.page.size = float(pixels[1]), float(pixels[2])
        if self._surface is not None and (box := _box(self._surface)):
            self.page.size = box.right - box.left, box.bottom - box.top
        return self.page

    def line_at(self, element: Element, start: Break) -> Content:
        """A line's start with its box, after the start of its page if no `pb` has told of that."""
        zone = self._target(element, "zone", "line")
        if zone is None and element.tag == "line":
            zone = element if _box(element) else element.getparent()
        if zone is None or (box := _box(zone)) is None or (surface := _surface_of(zone)) is None:
            return [start]
        opening: Content = []
        if self.page and self._surface is None:
            self.open(surface, self.page)
        elif surface is not self._surface:
            opening.append(self.open(surface))
        left, top, *_ = _box(surface) or (0, 0)
        start.box = Box(box.left - left, box.top - top, box.right - left, box.bottom - top)
        return [*opening, start]

    def _target(self, element: Element, *tags: str) -> Element | None:
        for name in ("facs", "corresp"):
            for pointer in element.get(name, "").split()[:1]:
                target = self.by_id.get(pointer.removeprefix("#"))
                if target is not None and target.tag in tags:
                    del element.attrib[name]
                    return target
        return None


def _surface_of(element: Element) -> Element | None:
    return element if element.tag == "surface" else next(element.iterancestors("surface"), None)


def _box(element: Element) -> Box | None:
    corners = " ".join(element.get(name, "") for name in ("ulx", "uly", "lrx", "lry"))
    for written in (corners, element.get("points", "")):
        if len(figures := list(map(float, _FIGURE.findall(written)))) >= 4:
            across, down = figures[::2], figures[1::2]
            return Box(min(across), min(down), max(across), max(down))
    return None
