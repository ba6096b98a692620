"""Which lines are page numbers and running heads. A line with no real evidence stays text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from referee.annotate.importers.lines.page_order import widen, without_strays
from referee.annotate.importers.model import Line, Page
from referee.edition.lemmas import plain

DIVISION = re.compile(r"(?i:chapitre|глава|chapter|titre|livre|book|partie|part|section) \w+\.?")
ARTICLE = re.compile(r"(?i:art(?:icle|\.)?|§|статья|law|règle|rule) ?\w+\.?")
_BARE = re.compile(r"[(\[]? ?(\d{1,4}) ?[)\]]?")
_DECLARED = re.compile(r"[-—–] ?(\d{1,4}) ?[-—–]|\[(?i:page|pg\.?|p\.|стр\.) ?(\d{1,4})\]")
_NAMED = re.compile(r"(?i:page|p\.|стр\.) ?(\d{1,4})")
# In capitals and with no dashes, it is more often a chapter's.
_ROMAN = re.compile(r"([ivxlj]{1,8})|[-—–]+ ?([IVXLivxlj]{1,8}) ?[-—–]+")
_WORTHS = {"i": 1, "j": 1, "v": 5, "x": 10, "l": 50}
_IN_A_HEAD = re.compile(r"(\d{1,4})\s+\D{3,60}|\D{3,60}\s(\d{1,4})")
# The fewest and the most characters that pass for a page, in a text that marks none.
SHORTEST_PAGE, LONGEST_PAGE = 400, 10_000


class _Figure(NamedTuple):
    """A line that may give a page's number. `at` is its place among the lines."""

    at: int
    value: int
    is_alone: bool


def find_furniture(lines: list[Line], warnings: list[str]) -> None:
    """Give those lines their roles, and each page its number."""
    is_paged = any(line.page for line in lines)
    edges = _edges(lines)
    figures = [each for n, line in enumerate(lines) if (each := _figure(n, line))]
    numbered = _at_edges(figures, edges, lines) if is_paged else _in_series(figures, lines)
    for figure in [*numbered, *(each for each in figures if _is_declared(lines[each.at]))]:
        lines[figure.at].role = "pageNum" if figure.is_alone else "header"
    _find_running_heads(lines, edges)
    if not is_paged:
        _open_pages(lines)
    page = None
    for line in lines:
        page = line.page or page
        if page and not page.number:
            page.number = _number_in(line)
    warnings += without_strays([line.page for line in lines if line.page])
    if not is_paged:  # A transcriber skips only a page that is blank.
        widen([line.page for line in lines if line.page and not _is_typed(line)])


def has_ended(words: str) -> bool:
    return words.rstrip().rstrip('»”")_=* ').endswith((*".!?…:;",))


def _figure(at: int, line: Line) -> _Figure | None:
    words = " ".join(line.text.split())
    if line.role != "text" or DIVISION.fullmatch(words) or ARTICLE.fullmatch(words):
        return None
    if roman := _ROMAN.fullmatch(words):
        return _Figure(at, _value_of(roman[1] or roman[2]), True)
    alone = _BARE.fullmatch(words) or _DECLARED.fullmatch(words) or _NAMED.fullmatch(words)
    found = alone or (words.isupper() and _IN_A_HEAD.fullmatch(words))
    return _Figure(at, int(found[found.lastindex or 0]), bool(alone)) if found else None


def _value_of(roman: str) -> int:
    worths = [_WORTHS[letter] for letter in roman.lower()]
    return sum(-own if own < following else own for own, following in pairwise([*worths, 0]))


def _is_declared(line: Line) -> bool:
    return bool(_DECLARED.fullmatch(line.text.strip()))


def _edges(lines: list[Line]) -> dict[int, tuple[int, bool]]:
    """The first two and the last line of each page: which page, and whether it is at the top."""
    starts = [n for n, line in enumerate(lines) if line.page]
    edges = {}
    for page, (start, end) in enumerate(zip(starts, [*starts[1:], len(lines)], strict=False)):
        edges[end - 1] = page, False
        edges |= dict.fromkeys(range(start, min(start + 2, end)), (page, True))
    return edges


def _at_edges(
    figures: list[_Figure], edges: dict[int, tuple[int, bool]], lines: list[Line]
) -> list[_Figure]:
    """Figures that keep step with the pages; or one that stands alone above all the text."""
    runs: defaultdict[int, dict[int, _Figure]] = defaultdict(dict)
    for figure in figures:
        if figure.at in edges:
            page = edges[figure.at][0]
            runs[figure.value - page].setdefault(page, figure)
    found = [
        figure
        for run in runs.values()
        for page, figure in run.items()
        if any(page + step in run for step in (-2, -1, 1, 2))
    ]
    is_one_page = not any(line.page for line in lines[1:])
    return found or [each for each in figures[:1] if is_one_page and not each.at and each.is_alone]


def _in_series(figures: list[_Figure], lines: list[Line]) -> Iterator[_Figure]:
    """Figures that count up a page apart, and break into sentences as no price or article does."""
    offsets = [0, *accumulate(len(line.text.strip()) for line in lines)]
    runs: list[list[_Figure]] = []
    ending_in: dict[int, list[_Figure]] = {}
    for figure in figures:
        for step in 1, 2:  # OCR loses some.
            run = ending_in.get(figure.value - step, [])
            apart = (offsets[figure.at] - offsets[run[-1].at]) / step if run else 0
            if SHORTEST_PAGE <= apart <= LONGEST_PAGE:
                del ending_in[figure.value - step]
                break
        else:
            runs.append(run := [])
        run.append(figure)
        ending_in[figure.value] = run
    for run in runs:
        interruptions = sum(_interrupts(figure.at, lines) for figure in run)
        if interruptions and len(run) + interruptions > 3:
            yield from run


def _interrupts(at: int, lines: list[Line]) -> bool:
    """A line in capitals beside the figure may be a running head, and is passed over."""
    above, below = (
        [line.text.strip() for line in near if not line.text.isupper()]
        for near in (lines[max(at - 2, 0) : at], lines[at + 1 : at + 3])
    )
    return bool(above and below) and not has_ended(above[-1]) and below[0][0].islower()


def _find_running_heads(lines: list[Line], edges: dict[int, tuple[int, bool]]) -> None:
    """The same title at the top of several pages, or beside several page numbers."""
    # A transcriber who puts the numbers in brackets has left out the running heads.
    numbers = [n for n, line in enumerate(lines) if line.role == "pageNum" and not _is_typed(line)]
    tops = {n for n, (_, is_top) in edges.items() if is_top and _is_first(n, lines)}
    places = tops if edges else {n + step for n in numbers for step in (-1, 1)}
    titles = {n: key for n in places if 0 <= n < len(lines) and (key := _title(lines[n]))}
    known = (_letters(line.text) for line in lines if line.role == "header")
    counts = Counter([*titles.values(), *known])
    for n, key in titles.items():
        if counts[key] > (1 if lines[n].text.isupper() else 2):
            lines[n].role = "header"


def _is_first(at: int, lines: list[Line]) -> bool:
    return bool(lines[at].page) or lines[at - 1].role == "pageNum"


def _title(line: Line) -> str:
    """What a line would have in common with its fellows. A figure or a sentence has nothing."""
    words = line.text.strip()
    is_sentence = has_ended(words) and not words.isupper() and len(words.split()) > 3
    if line.role != "text" or len(words) > 60 or is_sentence or re.search(r"\d", words):
        return ""
    return "" if words[0].islower() else _letters(words)


def _letters(words: str) -> str:
    return re.sub(r"[\W\d]", "", plain(words))


def _is_typed(number: Line) -> bool:
    return number.text.lstrip().startswith(("[", "{"))


def _open_pages(lines: list[Line]) -> None:
    """Where only their numbers show the pages, each is taken to stand at the top of its own."""
    start = None
    for line in lines:
        start = (start or line) if line.role in ("header", "pageNum") else None
        if start and _number_in(line):
            start.page = Page()


def _number_in(line: Line) -> str:
    words = " ".join(line.text.split())
    if line.role == "pageNum":
        found = re.search(r"\d+|(?i:\b[ivxlcj]+\b)", words)
        return found[0] if found else ""
    found = _IN_A_HEAD.fullmatch(words) if line.role == "header" else None
    return found[found.lastindex or 0] if found and not DIVISION.search(words) else ""
