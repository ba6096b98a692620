"""From the zones of a page to its lines and tables, in the order of reading."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from referee.annotate.importers.layout.pieces import WIDER_THAN_PROSE, Piece, pieces_of, runs, skew
from referee.annotate.importers.layout.tables import from_cells, from_pieces
from referee.annotate.importers.layout.tariffs import tariffs_among
from referee.annotate.importers.layout.zones import SOFT_HYPHEN, Strip, Word, Zone, around
from referee.annotate.importers.model import Break, Line, Page, Table, printed_block
from referee.errors import RefereeError

OTHER_READINGS = "the OCR's other readings of some words are left out; the first choice is read"
STYLES = "the OCR's italics and other styles of type are left out"
_NUMBER = re.compile(r"[-—–(\[ ]*(\d{1,4}|[ivxlcj]+|[IVXLCJ]+)[-—–)\]. ]*")
_WORDS_OF_ONE_LETTER = "AÀIOÔYАВИКОСУЯ"
_TEXT = ("text", "head")


def laid_out(page: Page, zones: list[Zone], warnings: list[str]) -> list[Line | Table]:
    for zone in zones:
        zone.strips = [strip for strip in zone.strips if strip.words]
        for strip in zone.strips:
            strip.role = strip.role if zone.role == "text" else zone.role
            strip.start.box = strip.start.box or around(word.box for word in strip.words)
    if _run_upwards(zones):
        warn(warnings, "its lines are measured from the foot of the page, so none is placed")
        for strip in (strip for zone in zones for strip in zone.strips):
            strip.start.box = None
    zones = _anchored([zone for zone in zones if zone.strips or zone.place])
    _join_initials(zones, warnings)
    strips = [strip for zone in zones for strip in zone.strips]
    _number(page, strips)
    _mark_broken_words([strip for zone in zones if not zone.place for strip in zone.strips])
    for zone in filter(lambda zone: zone.place, zones):
        _mark_broken_words(zone.strips)
    tables = _tables(zones, f"page {page.number}: " if page.number else "", warnings)
    found = list(_in_order(zones, tables)) or [Line("", Break())]
    for strip in strips:
        box = strip.start.box
        strip.start.box = box if box and box.left < box.right and box.top < box.bottom else None
    if isinstance(found[0], Line):
        found[0].page = page
    else:
        found[0].rows[0][0].content.insert(0, page)
    return found


def check_whole(words: Iterable[str], found: list[Line | Table]) -> None:
    """Hold what was read against the file's words, which a reader counts by another way."""
    read = (each.text if isinstance(each, Line) else printed_block(each) for each in found)
    given, kept = (Counter(re.sub(r"[\s\u00ad¬-]", "", "".join(each))) for each in (words, read))
    if lost := (given - kept).total():
        raise RefereeError(f"not imported, since {lost} of its characters would be lost")


def warn(warnings: list[str], warning: str) -> None:
    if warning not in warnings:
        warnings.append(warning)


def _run_upwards(zones: list[Zone]) -> bool:
    """Some programs, such as OCRopus, have counted from the wrong edge."""
    boxes = ([strip.start.box for strip in zone.strips if strip.start.box] for zone in zones)
    rises = [b.bottom < (a.top + a.bottom) / 2 for each in boxes for a, b in pairwise(each)]
    return sum(rises) > max(3, 0.6 * len(rises))


def _stand_sideways(strips: list[Strip]) -> bool:
    boxes = [strip.start.box for strip in strips if strip.start.box and len(strip.text) > 4]
    return sum(0 < box.right - box.left < box.bottom - box.top for box in boxes) > len(boxes) / 2


def _anchored(zones: list[Zone]) -> list[Zone]:
    """A zone that floats goes before the first that reaches down to its level."""
    fixed = [(zone, zone.box) for zone in zones if not zone.floats]
    places = {zone: (n, 1) for n, (zone, _) in enumerate(fixed)}
    for zone in filter(lambda zone: zone.floats, zones):
        at = len(fixed) if zone.role in ("footer", "note", "sig", "catch") else 0
        if own := zone.box:
            beside = (n for n, (_, box) in enumerate(fixed) if box and box.bottom > own.top)
            at = at or next(beside, len(fixed))
        places[zone] = at, 0
    return sorted(zones, key=places.__getitem__)


def _join_initials(zones: list[Zone], warnings: list[str]) -> None:
    """A drop capital goes at the start of the highest line beside it, or else of the next."""
    strips = [strip for zone in zones for strip in zone.strips]
    for n, initial in enumerate(strips):
        if initial.role != "initial":
            continue
        lines = [strip for strip in strips[n:] if strip.role in _TEXT][:1]
        if own := initial.start.box:
            reach = own.bottom - own.top
            beside = {
                strip: box.top
                for strip in strips
                if strip.role in _TEXT and (box := strip.start.box)
                if own.top < (box.top + box.bottom) / 2 < own.bottom
                and own.left - reach / 4 < box.left < own.right + reach
            }
            # A word that goes on in capitals is better evidence than a box that was drawn by hand.
            shouting = [line for line in lines if line.text[:2].isupper()]
            highest = sorted(beside, key=beside.__getitem__)
            lines = shouting if shouting and highest and highest[0].text[0].islower() else highest
        if not lines or len(initial.text) > 3:
            initial.role = "text"
            continue
        line, letter = lines[0], initial.text
        first = line.words[0]
        if letter in _WORDS_OF_ONE_LETTER and not first.text[0].isupper():
            warnings.append(f"the drop capital in “{letter} {first.text}” was read as a word")
            line.words.insert(0, Word(letter))
        else:
            line.words[0] = Word(letter + first.text, first.box)
        line.start.box = around([line.start.box, own])
    for zone in zones:
        zone.strips = [strip for strip in zone.strips if strip.role != "initial"]


def _number(page: Page, strips: list[Strip]) -> None:
    for strip in strips:
        if strip.role == "header" and _NUMBER.fullmatch(strip.text):
            strip.role = "pageNum"
    found = [m[1] for s in strips if s.role == "pageNum" and (m := _NUMBER.fullmatch(s.text))]
    page.number = page.number or (found[0] if len(found) == 1 else "")


def _mark_broken_words(strips: list[Strip]) -> None:
    """A word goes on in the next line of its kind. The first may end one of the page before."""
    last: dict[str, Strip] = {}
    for strip in strips:
        text, box = strip.words[-1]
        if text.endswith(SOFT_HYPHEN):
            strip.words[-1] = Word(text[:-1].removesuffix("-") + "-", box)
            strip.breaks_off = True
        kind = "text" if strip.role in _TEXT else strip.role
        if before := last.get(kind):
            has_hyphen = before.text[-1] in "-¬⸗="
            strip.start.runs_on = before.breaks_off or (strip.start.runs_on and has_hyphen)
        strip.start.word = strip.start.word if strip.start.runs_on else ""
        last[kind] = strip


def _tables(zones: list[Zone], where: str, warnings: list[str]) -> dict[Strip, Table]:
    """The table of each line that is in one."""
    marked: dict[object, list[Zone]] = {}
    for zone in zones:
        marked.setdefault(zone.table, []).append(zone)
    free = [s for zone in marked.pop(None, []) for s in zone.strips if s.role in _TEXT]
    free = [] if _stand_sideways(free) else free
    tables: dict[Strip, Table] = {}
    group_of: dict[Strip, frozenset[Strip]] = {}
    for parts in marked.values():
        placed = [strip for zone in parts if zone.place for strip in zone.strips]
        loose = [s for zone in parts if not zone.place for s in zone.strips if s.role in _TEXT]
        if placed:
            tables |= dict.fromkeys(placed, from_cells(parts))
        elif not all(strip.start.box for strip in loose):
            warnings.append(f"{where}a table has neither cells nor coordinates, and stays as lines")
        elif _stand_sideways(loose):
            warnings.append(f"{where}a table is printed sideways, and stays as lines")
        else:
            group_of |= dict.fromkeys(loose, frozenset(loose))
            free += loose
    pieces = list(pieces_of(free, skew(strip for zone in zones for strip in zone.strips)))
    # A file may mark a table's figures, and leave out the names of its rows.
    for found in map(frozenset, tariffs_among(pieces)):
        whole = found.union(*{group_of[strip] for strip in found if strip in group_of})
        group_of |= dict.fromkeys(whole, whole)
    groups: dict[frozenset[Strip], list[Piece]] = {}
    for piece in filter(lambda piece: piece.strip in group_of, pieces):
        groups.setdefault(group_of[piece.strip], []).append(piece)
    for group, own in groups.items():
        tables |= dict.fromkeys(group, from_pieces(own))
        warnings.append(
            f"{where}the cells of the table at “{own[0].text}” were matched by where they stand; "
            "check its rows against the page"
        )
    return tables


def _in_order(zones: list[Zone], tables: dict[Strip, Table]) -> Iterator[Line | Table]:
    """A table stands where its first line did."""
    done = set()
    for zone in zones:
        for is_tabled, strips in groupby(zone.strips, tables.__contains__):
            for n, strip in enumerate(strips):
                if not is_tabled:
                    parts = runs(strip, between_words=WIDER_THAN_PROSE)
                    text = "\t".join(" ".join(word.text for word in part) for part in parts)
                    yield Line(text, strip.start, strip.role, gap=int(not n))
                elif id(tables[strip]) not in done:
                    done.add(id(tables[strip]))
                    yield tables[strip]
