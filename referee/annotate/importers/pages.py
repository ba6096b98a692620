"""The lines of a printed text, and how plain text or ALTO shows what each one is."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median_low

from referee.edition.lemmas import plain
from referee.edition.tei import Element

NUMBER = re.compile(
    r"\s*(?:(?i:art(?:icle|\.)?|§|статья)\s*)?\d{1,3}\s?[.)°º]+(?=\s)|\s*[-•*](?= )"
)
IMAGE = r"!\[.*?\]\([^)]*\)"
_PAGE_NUMBER = re.compile(r"[-—–(\[ ]*(?:(?i:page|p\.|стр\.) ?)?(\d{1,4})[-—–)\]. ]*")
_HEADING = re.compile(r"#{1,6} .*|\*\*[^*]+\*\*|(?:Chapitre|Глава|Chapter) \w+\.?")
_ZONES = {"runningtitle": "header", "numbering": "pageNum", "quiremarks": "sig", "margin": "aside"}
FURNITURE = ("header", "pageNum", "sig", "furniture")


@dataclass
class Line:
    """`role` is `text`, `head`, `aside` or a type of `fw`. `gap` counts the blank lines above."""

    number: int
    text: str
    gap: int = 0
    role: str = "text"
    opens_page: bool = False
    opens_block: bool = False


def plain_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    gap, opens_page = 0, False
    for number, whole in enumerate(text.split("\n"), 1):
        for n, part in enumerate(whole.split("\f")):
            opens_page |= n > 0
            if part.strip():
                lines.append(Line(number, part, gap, opens_page=opens_page))
                gap, opens_page = 0, False
        gap += not whole.strip()
    _find_furniture(lines)
    _find_blocks(lines)
    return lines


def _find_furniture(lines: list[Line]) -> None:
    numbers = {n: m for n, line in enumerate(lines) if (m := _PAGE_NUMBER.fullmatch(line.text))}
    values = {int(match[1]) for match in numbers.values()}
    for n, match in numbers.items():
        # A bare figure may be a price in a table. A page number has its fellows, far from it.
        is_apart = not any(n + step in numbers for step in (-3, -2, -1, 1, 2, 3))
        in_series = bool(values & {int(match[1]) - 1, int(match[1]) + 1})
        at_edge = any(line.opens_page for line in lines[n : n + 2])
        if at_edge or (is_apart and (in_series or match[0].strip()[0] in "-—–([")):
            lines[n].role = "pageNum"
    keys = [
        re.sub(r"[\W\d]", "", plain(line.text)) if len(line.text) < 60 else "" for line in lines
    ]
    counts = Counter(keys)
    for n, (line, key) in enumerate(zip(lines, keys, strict=True)):
        by_number = any(other.role == "pageNum" for other in lines[max(n - 1, 0) : n + 2])
        has_number = re.search(r"^\s*\d+ | \d+\s*$", line.text) and line.text.isupper()
        if re.fullmatch(IMAGE, line.text.strip()):
            line.role = "furniture"
        elif key and counts[key] > 1 and (line.opens_page or by_number or has_number):
            line.role = "header"
    if not any(line.opens_page for line in lines):
        for before, line in zip([None, *lines], lines, strict=False):
            follows = before and before.role in ("header", "pageNum")
            line.opens_page = line.role in ("header", "pageNum") and not follows


def _find_blocks(lines: list[Line]) -> None:
    body = [line for line in lines if line.role == "text"]
    if not body:
        return
    lengths = sorted(len(line.text.strip()) for line in body)
    full = 0.7 * min(max(lengths[3 * len(lengths) // 4], 50), 100)
    usual_gap = median_low([line.gap for line in body if line.gap] or [0])
    for before, line in zip([None, *body], body, strict=False):
        words = line.text.strip()
        is_capitals = words.isupper() and len(words) < 80 and re.search(r"[^\W\d]{4}", words)
        if is_capitals or _HEADING.fullmatch(words):
            line.role = "head"
        if before is None or "head" in (line.role, before.role):
            line.opens_block = True
            continue
        last = before.text.strip()
        has_ended = last.rstrip('»”")').endswith((*".!?…:;",))
        # An unusual blank in mid-paragraph is where an OCR program turned the page.
        is_next = before.number + line.gap + 1 == line.number
        turns = is_next and line.gap > usual_gap and not before.opens_block
        is_cut = turns or len(last) >= full or last[-1] in "-¬"
        runs_on = is_cut and not has_ended and words[0].islower()
        is_item = NUMBER.match(line.text) and (has_ended or len(last) < full)
        was_last = has_ended and not words[0].islower() and not full <= len(last) <= 120
        line.opens_block = bool((line.gap and not runs_on) or is_item or was_last)
        line.opens_page |= runs_on and turns


def alto_lines(root: Element) -> list[Line]:
    """Zones are known by their SegmOnto labels or their margins; else as in plain text."""
    labels = {tag.get("ID"): tag.get("LABEL", "").lower() for tag in root.iterfind("{*}Tags/*")}
    lines: list[Line] = []
    for page in root.iter("{*}Page"):
        first = len(lines)
        for block in page.iter("{*}TextBlock"):
            zone = "".join(labels.get(tag, "") for tag in block.get("TAGREFS", "").split())
            role = next((role for name, role in _ZONES.items() if name in zone), "text")
            if next(block.iterancestors("{*}TopMargin"), None) is not None:
                role = "header"
            texts = (
                " ".join("".join(_strings(each)).split()) for each in block.iter("{*}TextLine")
            )
            for n, text in enumerate(filter(None, texts)):
                lines.append(Line(len(lines) + 1, text, int(not n), role, len(lines) == first))
    _find_furniture(lines)
    _find_blocks(lines)
    return lines


def _strings(line: Element) -> Iterator[str]:
    for part in line.iter("{*}String", "{*}HYP"):
        content = part.get("CONTENT", "")
        is_hyphen = str(part.tag).endswith("HYP")
        # Some programs give the hyphen's code in place of the hyphen.
        yield ("-" if content.isdecimal() else content) if is_hyphen else f" {content}"
