"""hOCR, which is HTML with the classes and properties of version 1.2, and Tesseract's own."""

import re
from dataclasses import replace

from lxml import etree

from referee.annotate.importers.layout import pages
from referee.annotate.importers.layout.zones import (
    Place,
    Strip,
    Zone,
    numbers,
    outline,
    ranked,
    role_named,
    word,
)
from referee.annotate.importers.model import Box, Break, Line, Page, Table
from referee.edition.tei import Element

_LINES = {"ocr_line", "ocrx_line"}
_WORDS = {"ocrx_word", "ocr_word"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"div", "p", "li", "blockquote", "table", "caption", "tr", "td", "th"} | _HEADINGS
_AREAS = {"ocr_carea", "ocrx_block", "ocr_par", "ocr_column", "ocr_table"}
_UNPRINTED = ("head", "script", "style")


def read(root: Element, warnings: list[str]) -> list[Line | Table]:
    _drop_other_readings(root, warnings)
    reader = _Reader()
    reader.walk(root, Zone([]))
    sheets = reader.sheets
    if not any(strip.words for zone in sheets[0][1] for strip in zone.strips):
        sheets = sheets[1:]
    found = [each for page, zones in sheets for each in pages.laid_out(page, zones, warnings)]
    pages.check_whole(map(str, root.itertext(etree.Element)), found)
    if next(root.iter("{*}em", "{*}i", "{*}strong", "{*}b", "{*}sup"), None) is not None:
        pages.warn(warnings, pages.STYLES)
    return found


def _drop_other_readings(root: Element, warnings: list[str]) -> None:
    """Leave in the tree only what the page is read as saying."""
    for each in list(root.iter(etree.Element)):
        name, parent = _name(each), each.getparent()
        is_rival = name == "del" and parent is not None and "alternatives" in _classes(parent)
        is_guess = re.match("lstm_choices|timestep|symbol_", each.get("id") or "")
        if is_rival or is_guess:
            pages.warn(warnings, pages.OTHER_READINGS)
        if is_rival or is_guess or name in _UNPRINTED:
            each.tag = "dropped"
        elif name == "img" and parent is not None and "ocr_dropcap" in _classes(parent):
            each.text = each.get("alt")
    etree.strip_elements(root, "dropped", etree.Comment, etree.PI, with_tail=False)
    for each in root.iter(etree.Element):
        if "alternatives" in _classes(each):
            each.text = each.text and each.text.strip()
            for reading in each:
                reading.tail = reading.tail and reading.tail.strip()


class _Reader:
    def __init__(self) -> None:
        self.sheets: list[tuple[Page, list[Zone]]] = [(Page(), [])]
        self.zone: Zone | None = None
        self.strip: Strip | None = None
        self.is_in_line = False
        self.loose = ""
        self.places: dict[Element, Place] = {}

    def walk(self, element: Element, around: Zone) -> None:
        """`around` says what is known of any zone that begins within the element."""
        classes, name = _classes(element), _name(element)
        if classes & _WORDS:
            self._add(_spelt(element), around, _box(element))
            return
        # Tesseract calls some lines headers or captions on no better ground than their place.
        said = _properties(element)
        is_line = bool(classes & _LINES or (name == "span" and "x_size" in said))
        role = role_named(re.sub("^ocr_", "", each) for each in sorted(classes) if "_" in each)
        role = "head" if name in _HEADINGS else "text" if is_line else role
        is_block = not is_line and (name in _BLOCKS or classes & _AREAS or role != "text")
        if self.is_in_line or not (is_line or is_block or name == "br" or "ocr_page" in classes):
            self._within(element, around)
            return
        self._end(around, is_zone=bool(is_block))
        if "ocr_page" in classes:
            self.sheets.append((_page(element), []))
            self.zone = None
        inner = self._inner(element, role, around)
        if is_line:
            self._line(inner).start.box, self.is_in_line = _box(element), True
        self._within(element, inner)
        self._end(inner, is_zone=bool(is_block))
        self.is_in_line = False

    def _inner(self, element: Element, role: str, around: Zone) -> Zone:
        if _name(element) == "table" and not around.place:
            self.places = _places(element)
            return replace(around, table=element)
        if role == "table":
            return around if around.place else replace(around, table=element)
        role = around.role if role == "text" else role
        return replace(around, role=role, place=self.places.get(element, around.place))

    def _within(self, element: Element, around: Zone) -> None:
        self.loose += element.text or " " * (_name(element) == "br")
        children = list(element)
        orders = [numbers(_properties(child).get("order")) for child in children]
        for n in ranked([int(order[0]) if order else None for order in orders]):
            self.walk(children[n], around)
            self.loose += children[n].tail or ""

    def _add(self, text: str, around: Zone, box: Box | None) -> None:
        """Of words that are in no line, one that stands back to the left begins another."""
        self._flush(around)
        last = self.strip.words[-1].box if self.strip and self.strip.words else None
        if not self.is_in_line and box and last and box.left < last.left:
            self.strip = None
        self._line(around).words += word(text, box)

    def _flush(self, around: Zone) -> None:
        """Take in the text that stands in no word. A mark that follows a word is part of it."""
        text, self.loose = self.loose, ""
        if text.strip():
            words = self._line(around).words
            if words and (mark := re.match(r"[^\w\s]+", text)):
                words[-1], text = (
                    words[-1]._replace(text=words[-1].text + mark[0]),
                    text[mark.end() :],
                )
            words += word(text)

    def _line(self, around: Zone) -> Strip:
        if self.zone is None:
            self.zone = replace(around, strips=[])
            self.sheets[-1][1].append(self.zone)
        if self.strip is None:
            self.strip = Strip([], Break())
            self.zone.strips.append(self.strip)
        return self.strip

    def _end(self, around: Zone, is_zone: bool) -> None:
        self._flush(around)
        self.strip, self.zone = None, None if is_zone else self.zone


def _spelt(element: Element) -> str:
    """White space between the elements of a word's letters is only the file's own layout."""
    texts = [str(text) for text in element.itertext()]
    return "".join(text.strip() for text in texts) if len(element) else "".join(texts)


def _places(table: Element) -> dict[Element, Place]:
    places: dict[Element, Place] = {}
    above: list[Place] = []
    for n, row in enumerate([*table.iterfind("{*}tr"), *table.iterfind("*/{*}tr")]):
        above, at = [place for place in above if n in place.rows], 0
        for cell in row.iterchildren("{*}td", "{*}th"):
            while taken := next((p.columns for p in above if at in p.columns), None):
                at = taken.stop
            spans = (numbers(cell.get(name)) or [1] for name in ("rowspan", "colspan"))
            rows, columns = (max(int(span[0]), 1) for span in spans)
            places[cell] = Place(range(n, n + rows), range(at, at + columns), _name(cell) == "th")
            above += [places[cell]] if rows > 1 else []
            at += columns
    return places


def _page(element: Element) -> Page:
    said, box = _properties(element), _box(element)
    size = (box.right, box.bottom) if box and box.right > 0 and box.bottom > 0 else None
    image = said.get("image") or said.get("file") or said.get("x_source", "")
    return Page(said.get("lpageno", ""), image, size)


def _properties(element: Element) -> dict[str, str]:
    """From a title such as `image "a;b.png"; bbox 0 0 10 10`."""
    pairs = re.findall(r'(\w+)\s+((?:"[^"]*"|[^;])*)', element.get("title", ""))
    return {name: value.strip().strip("\"'") for name, value in pairs}


def _box(element: Element) -> Box | None:
    said = _properties(element)
    return outline(numbers(said.get("bbox") or said.get("poly")))


def _classes(element: Element) -> set[str]:
    return set((element.get("class") or "").split())


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]
