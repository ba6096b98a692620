"""Plain text and Markdown, as lines."""

import re
from itertools import accumulate

from referee.annotate.importers import gutenberg
from referee.annotate.importers.lines.page_marks import with_page_marks
from referee.annotate.importers.lines.tables import RULE
from referee.annotate.importers.lines.typed_markup import IMAGE
from referee.annotate.importers.model import Break, Line, Page

_NOTE = re.compile(r"\s*\[(?:(?P<side>Sidenote)|Footnote|Note|Примечание)(?: \w{1,4})? ?:")
MOST_LINES_OF_A_NOTE = 200


def read(text: str, is_markdown: bool) -> list[Line]:
    """A form feed begins a page."""
    lines: list[Line] = []
    gap, page = 0, Page() if "\f" in text else None
    for number, whole in enumerate(text.split("\n"), 1):
        for n, part in enumerate(whole.split("\f")):
            page = Page() if n else page
            if part.strip():
                role = "furniture" if re.fullmatch(IMAGE, part.strip()) else "text"
                lines.append(Line(part, Break(number), role, gap, page))
                gap, page = 0, None
        gap += not whole.strip()
    _find_licence(lines)
    _find_notes(lines)
    if is_markdown:
        _find_underlines(lines)
    return with_page_marks(lines)


def _find_licence(lines: list[Line]) -> None:
    """Project Gutenberg says where its own words end, and where they begin again."""
    start = next((n + 1 for n, line in enumerate(lines) if gutenberg.START.match(line.text)), 0)
    ends = (n for n in range(start, len(lines)) if gutenberg.END.match(lines[n].text))
    for line in lines[:start] + lines[next(ends, len(lines)) :]:
        line.role = "furniture"


def _find_notes(lines: list[Line]) -> None:
    """Project Gutenberg puts a note in square brackets, and begins it by saying so."""
    for start, line in enumerate(lines):
        if line.role == "text" and (opening := _NOTE.match(line.text)):
            following = lines[start : start + MOST_LINES_OF_A_NOTE]
            depths = accumulate(each.text.count("[") - each.text.count("]") for each in following)
            end = next((n for n, depth in enumerate(depths, 1) if depth <= 0), 0)
            # Words after the bracket are the text's own.
            for each in following[:end] if following[end - 1].text.rstrip().endswith("]") else ():
                each.role = "margin" if opening["side"] else "note"


def _find_underlines(lines: list[Line]) -> None:
    """Front matter, a heading's underline, a line across the page and a fence are mark-up."""
    fences = [n for n, line in enumerate(lines) if line.text.strip() == "---"]
    if len(fences) > 1 and not fences[0] and re.match(r"[\w-]+:\s", lines[1].text):
        for line in lines[: fences[1] + 1]:
            line.role = "markup"
    for above, line in zip([None, *lines], lines, strict=False):
        words = line.text.strip()
        is_across = "|" not in words and "+" not in words and RULE.fullmatch(words)
        if line.role == "text" and (is_across or re.fullmatch(r"(\* ?){3,}|(```|~~~)\w*", words)):
            line.role = "markup"
            if above and above.role == "text" and not line.gap and re.fullmatch("=+|-+", words):
                above.role, above.level = "head", 1 if "=" in words else 2
