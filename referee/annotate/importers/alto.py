"""ALTO, from version 1 to 4, in any namespace."""

from collections.abc import Iterator
from itertools import groupby

from lxml import etree

from referee.annotate.importers.layout import pages
from referee.annotate.importers.layout.zones import (
    SOFT_HYPHEN,
    Strip,
    Word,
    Zone,
    around,
    numbers,
    outline,
    ranked,
    role_named,
    slope_of,
    word,
)
from referee.annotate.importers.model import Box, Break, Line, Page, Table
from referee.edition.tei import Element

_MARGINS = {
    "TopMargin": "header",
    "BottomMargin": "footer",
    "LeftMargin": "margin",
    "RightMargin": "margin",
    "InnerMargin": "margin",
    "OuterMargin": "margin",
}
_BLOCKS = ("{*}TextBlock", "{*}ComposedBlock")
_UNITS = "its pages give no size and are not measured in pixels, so no line is placed on a scan"


def read(root: Element, warnings: list[str]) -> list[Line | Table]:
    reader = _Reader(root)
    sheets = list(root.iter("{*}Page")) or [root]
    # The file has one name for an image, however many pages it holds.
    image = "" if sheets[1:] else root.findtext("{*}Description/*/{*}fileName", "").strip()
    unit = root.findtext("{*}Description/{*}MeasurementUnit", "").strip() or "pixel"
    found: list[Line | Table] = []
    for sheet in sheets:
        page = Page(" ".join(sheet.get("PRINTED_IMG_NR", "").split()), image, _size(sheet))
        zones = list(reader.zones(sheet))
        found += pages.laid_out(page, zones, warnings)
        starts = [strip.start for zone in zones for strip in zone.strips if strip.start.box]
        if starts and unit != "pixel" and not page.size:
            pages.warn(warnings, _UNITS)
            for start in starts:
                start.box = None
    strings = list(root.iter("{*}String"))
    pages.check_whole((string.get("CONTENT", "") for string in strings), found)
    others = root.iter("{*}ALTERNATIVE", "{*}Variant")
    if next(others, None) is not None or any(s.get("SUBS_TYPE") == "Abbreviation" for s in strings):
        pages.warn(warnings, pages.OTHER_READINGS)
    if any(each.get("STYLE") or each.get("FONTSTYLE") for each in root.iter(etree.Element)):
        pages.warn(warnings, pages.STYLES)
    return found


class _Reader:
    def __init__(self, root: Element) -> None:
        self.labels = {
            tag.get("ID"): tag.get("LABEL", "")
            for tag in root.iterfind("{*}Tags/*")
            if _name(tag) != "NamedEntityTag"
        }
        self.order: dict[str | None, int] = {}
        for each in root.iterfind(".//{*}ReadingOrder//{*}ElementRef"):
            for id in each.get("REF", "").split():
                self.order.setdefault(id, len(self.order))

    def zones(self, page: Element) -> Iterator[Zone]:
        """Words that are in no line make one, with the others of their block."""
        lines = list(dict.fromkeys(_parent(string) for string in page.iter("{*}String")))
        order = self.order or _chained(page)
        ranks = {line: _rank(line, order) for line in lines}
        in_order = (lines[n] for n in ranked(list(ranks.values())))
        for block, run in groupby(in_order, _block):
            own, outer = list(run), [block, *block.iterancestors()]
            roles = {each: self._role(each) for each in outer}
            table = next((each for each in outer if roles[each] == "table"), None)
            role = next((role for role in roles.values() if role not in ("text", "table")), "text")
            is_margin = any(_name(each) in _MARGINS for each in outer)
            strips = [_strip(line, self._role(line)) for line in own]
            yield Zone(strips, role, is_margin and ranks[own[0]] is None, table)

    def _role(self, element: Element) -> str:
        labels = [self.labels.get(id, "") for id in element.get("TAGREFS", "").split()]
        return _MARGINS.get(_name(element)) or role_named([*labels, element.get("TYPE", "")])


def _chained(page: Element) -> dict[str | None, int]:
    """The order of blocks by IDNEXT. Each chain stands where its first block does."""
    following = {b.get("ID"): b.get("IDNEXT") for b in page.iter(*_BLOCKS) if b.get("ID")}
    followers = set(following.values())
    order: dict[str | None, int] = {}
    for id in (id for id, next_id in following.items() if next_id and id not in followers):
        while id in following and id not in order:
            order[id] = len(order)
            id = following[id]
    return order


def _rank(line: Element, order: dict[str | None, int]) -> int | None:
    named = (each.get("ID") for each in (line, *line, *line.iterancestors()))
    return next((order[id] for id in named if id in order), None) if order else None


def _strip(line: Element, role: str) -> Strip:
    strip = Strip([], Break(box=_box(line)), "text" if role == "table" else role)
    strip.slope = slope_of(numbers(line.get("BASELINE")))
    has_spaces, is_spaced = line.find("{*}SP") is not None, True
    for part in line.iterchildren("{*}String", "{*}SP", "{*}HYP"):
        content, kind = part.get("CONTENT", ""), part.get("SUBS_TYPE")
        if _name(part) == "HYP":
            _hyphenate(strip.words, content.strip())
        elif words := word(content, _box(part)):
            if kind == "HypPart2" and not strip.words:
                strip.start.runs_on, strip.start.word = True, part.get("SUBS_CONTENT", "").strip()
            strip.breaks_off = kind == "HypPart1"
            if has_spaces and not is_spaced and _touch(strip.words[-1].box, words[0].box):
                both = strip.words.pop(), words[0]
                words = [Word("".join(w.text for w in both), around(w.box for w in both))]
            strip.words += words
            is_spaced = False
        else:
            is_spaced = True
    return strip


def _hyphenate(words: list[Word], hyphen: str) -> None:
    """Some programs give the hyphen twice, and some its code in place of it."""
    if words and not words[-1].text.endswith(("-", "¬", "⸗", "=", SOFT_HYPHEN)):
        hyphen = "-" if hyphen.isdecimal() or not hyphen else hyphen
        words[-1] = Word(words[-1].text + hyphen, words[-1].box)


def _touch(one: Box | None, other: Box | None) -> bool:
    return bool(one and other and abs(other.left - one.right) < (one.bottom - one.top) / 20)


def _box(element: Element) -> Box | None:
    corner, size = _measures(element, "HPOS", "VPOS"), _measures(element, "WIDTH", "HEIGHT")
    if corner and size:
        return outline([*corner, corner[0] + size[0], corner[1] + size[1]])
    shape = element.find("{*}Shape/{*}Polygon")
    return outline(corner or () if shape is None else numbers(shape.get("POINTS")))


def _size(page: Element) -> tuple[float, float] | None:
    """Where a page gives none, its margins reach to its edges."""
    size = _measures(page, "WIDTH", "HEIGHT")
    if size is None and (box := around(_box(each) for each in page if _name(each) in _MARGINS)):
        size = (box.right, box.bottom) if page.find("{*}BottomMargin") is not None else None
    return size if size and min(size) > 0 else None


def _measures(element: Element, across: str, down: str) -> tuple[float, float] | None:
    x, y = (numbers(element.get(name, "").replace(",", ".")) for name in (across, down))
    return (x[0], y[0]) if x and y else None


def _block(line: Element) -> Element:
    return _parent(line) if _name(line) == "TextLine" else line


def _parent(element: Element) -> Element:
    return next(element.iterancestors())


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]
