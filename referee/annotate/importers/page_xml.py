"""PAGE XML, as its schemas have it and as Transkribus and eScriptorium write it."""

import re
from collections.abc import Iterator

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
    slope_of,
    word,
)
from referee.annotate.importers.model import Box, Break, Line, Page, Table
from referee.edition.tei import Element


def read(root: Element, warnings: list[str]) -> list[Line | Table]:
    found: list[Line | Table] = []
    for sheet in root.iter("{*}Page"):
        size = numbers(f"{sheet.get('imageWidth')} {sheet.get('imageHeight')}")
        page = Page(image=sheet.get("imageFilename", "").strip())
        page.size = (size[0], size[1]) if size[1:] and min(size) > 0 else None
        found += pages.laid_out(page, _zones(sheet, warnings), warnings)
    pages.check_whole([_words(root)], found)
    if any(len(set(_readings(each))) > 1 for each in root.iterfind(".//*[{*}TextEquiv]")):
        pages.warn(warnings, pages.OTHER_READINGS)
    for each in root.iter(etree.Element):
        if "true" in (each.get("italic"), each.get("bold"), _custom(each, "textStyle", "italic")):
            pages.warn(warnings, pages.STYLES)
    return found


def _zones(page: Element, warnings: list[str]) -> list[Zone]:
    named = [id for order in page.iterfind("{*}ReadingOrder") for id in _named(order)]
    order = {id: n for n, id in reversed(list(enumerate(named)))}
    regions = [each for each in page.iter(etree.Element) if _is_region(each)]
    outer = {region: [region, *filter(_is_region, region.iterancestors())] for region in regions}
    ranks = [
        next((order[id] for each in outer[region] if (id := each.get("id", "")) in order), None)
        if order
        else _index(outer[region][-1])
        for region in regions
    ]
    zones = []
    for n in ranked(ranks):
        roles = {each: _role(each) for each in outer[regions[n]]}
        table = next((each for each, role in roles.items() if role == "table"), None)
        role = next((role for role in roles.values() if role not in ("text", "table")), "text")
        zone = Zone(_strips(regions[n], warnings), role, table=table)
        zone.place = None if table is None else _place(regions[n])
        zones.append(zone)
        if order and ranks[n] is None and any(strip.words for strip in zone.strips):
            zone.floats = role not in ("text", "head")
            if not zone.floats:
                pages.warn(warnings, "its reading order leaves out some text, which stays in place")
    return zones


def _named(group: Element) -> Iterator[str]:
    """The regions of a reading order. A group may be a region too."""
    yield from filter(None, [group.get("regionRef")])
    members = list(group.iterchildren(etree.Element))
    for n in ranked([_whole(member.get("index")) for member in members]):
        yield from _named(members[n])


def _strips(region: Element, warnings: list[str]) -> list[Strip]:
    lines = region.findall("{*}TextLine")
    lines = [lines[n] for n in ranked([_index(line) for line in lines])]
    if not lines and region.find("{*}Word") is not None:
        return [_strip(region, _words(region))]
    if _has_more_than_its_lines(region):
        texts = [text for text in _reading(region).splitlines() if text.strip()]
        if len(texts) == len(lines):
            return list(map(_strip, lines, texts))
        return [Strip(word(text), Break(box=None if texts[1:] else _box(region))) for text in texts]
    whole, parts = _reading(region), "".join(map(_words, lines))
    if whole and lines and sorted(re.findall(r"\w", whole)) != sorted(re.findall(r"\w", parts)):
        pages.warn(warnings, "the text of some regions is not that of their lines; lines are read")
    return [_strip(line, _words(line)) for line in lines]


def _strip(line: Element, text: str) -> Strip:
    """A line's words have their own boxes, unless the line was corrected and they were not."""
    words = [each for w in line.iterfind("{*}Word") for each in word(_words(w), _box(w))]
    if " ".join(each.text for each in words) != " ".join(text.split()):
        words = word(text)
    role = "text" if _is_region(line) else _role(line).replace("table", "text")
    slope = slope_of(_points(line.find("{*}Baseline")))
    return Strip(words, Break(box=_box(line)), role, slope=slope)


def _words(element: Element) -> str:
    """Text may be given for a region, its lines, their words and their glyphs. A line's is best."""
    name = _name(element)
    own = _reading(element) if name in ("TextLine", "Word", "Glyph") else ""
    parts = list(element.iterchildren(etree.Element))
    if _is_region(element) and _has_more_than_its_lines(element):
        own, parts = _reading(element), list(filter(_is_region, parts))
        return " ".join([own, *map(_words, parts)])
    return own or ("" if name == "Word" else " ").join(filter(None, map(_words, parts)))


def _has_more_than_its_lines(region: Element) -> bool:
    """Whether a region's own text must be read, since some of its lines lack theirs."""
    own = _reading(region)
    parts = [e for e in region if _is_region(e) or _name(e) in ("TextLine", "Word")] if own else []
    texts = [_words(part) for part in parts]
    if any(text for part, text in zip(parts, texts, strict=True) if _is_region(part)):
        return False
    return not (texts and all(texts)) and len(own.split()) > len(" ".join(texts).split())


def _readings(element: Element) -> list[str]:
    """From the main one, which has the lowest index."""
    given = sorted(element.iterfind("{*}TextEquiv"), key=lambda e: _whole(e.get("index")) or 0)
    texts = (each.findtext("{*}Unicode") or each.findtext("{*}PlainText") or "" for each in given)
    return [text.strip() for text in texts if text.strip()]


def _reading(element: Element) -> str:
    return "".join(_readings(element)[:1])


def _role(element: Element) -> str:
    if _name(element) == "TableRegion":
        return "table"
    return role_named([_custom(element, "structure", "type"), element.get("type", "")])


def _place(region: Element) -> Place | None:
    role = region.find("{*}Roles/{*}TableCellRole")
    said = (region if role is None else role).attrib
    row = _whole(said.get("rowIndex") or said.get("row"))
    column = _whole(said.get("columnIndex") or said.get("col"))
    if row is None or column is None:
        return None
    rows, columns = (_whole(said.get(name)) or 1 for name in ("rowSpan", "colSpan"))
    is_head = said.get("header") in ("true", "1")
    return Place(range(row, row + rows), range(column, column + columns), is_head)


def _index(element: Element) -> int | None:
    return _whole(element.get("index") or _custom(element, "readingOrder", "index"))


def _custom(element: Element, group: str, key: str) -> str:
    """Such as the type in `readingOrder {index:0;} structure {type:heading;}`."""
    found = re.search(rf"\b{group} *{{[^{{}}]*?\b{key}:([^;}}]*)", element.get("custom", ""))
    return found[1].strip() if found else ""


def _whole(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r" *\d{1,9} *", text) else None


def _box(element: Element) -> Box | None:
    return outline(_points(element.find("{*}Coords")))


def _points(shape: Element | None) -> list[float]:
    """Before 2013, each point was an element."""
    if shape is None:
        return []
    each = (f"{point.get('x')},{point.get('y')}" for point in shape.iterfind("{*}Point"))
    return numbers(shape.get("points") or " ".join(each))


def _is_region(element: Element) -> bool:
    return _name(element).endswith(("Region", "TableCell"))


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]
