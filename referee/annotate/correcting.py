"""Correcting a clause's words. The source's own stay beside the correction."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import takewhile

from rapidfuzz import fuzz

from referee.annotate.draft import Draft, clean
from referee.annotate.editing import find
from referee.annotate.layers import checking
from referee.annotate.markup import clear_mentions, holder, new, remove, unwrap, widened, wrap
from referee.edition.lemmas import Span
from referee.edition.tei import TEI, Element, corrected, is_clause, original
from referee.edition.view import View
from referee.errors import RefereeError

# In per cent: how like a part of an earlier clause some words must be, to have been cut from it.
ALIKE = 85


def correct(draft: Draft, clause: str, wrong: str, right: str, evidence: str = "") -> None:
    """Read `right` for `wrong`, which may be the whole clause: only what differs is marked.

    `wrong` may also be the article's number that stands before the clause, or a column's head. A
    built-in clause stays as it is, and the reading is signed beside it.
    """
    if draft.built_in:
        checking.correct(draft, clause, wrong, right, evidence)
        return
    element, wrong = draft.clause(clause), clean(wrong)
    text, label = corrected(element), label_of(element)
    if label is not None and wrong and wrong in corrected(label) and not _has(text, wrong):
        correct_label(draft, clause, corrected(label).replace(wrong, right, 1), evidence)
        return
    heads = [corrected(each) for each in heads_of(element)]
    if wrong and heads.count(wrong) == 1 and not _has(text, wrong):
        correct_head(draft, clause, str(heads.index(wrong) + 1), right, evidence)
        return
    start = 0 if wrong == text else find(text, wrong, clause)
    correct_at(draft, clause, (start, start + len(wrong)), clean(right), evidence)


def correct_at(draft: Draft, clause: str, span: Span, right: str, evidence: str = "") -> None:
    element = draft.clause(clause)
    view, (start, end) = View.corrected(element), span
    first, last = 0, len(view.text)
    if element.tag == TEI + "row":
        cells = ((cell, *at) for cell in element.iterfind(TEI + "cell") if (at := view.span(cell)))
        if not (inside := [each for each in cells if each[1] <= start and end <= each[2]]):
            raise RefereeError(
                f"{clause} is a table's row: correct the words of one cell at a time"
            )
        element, first, last = inside[0]
    before, after = view.text[first:start], view.text[end:last]
    kept = before.count(" "), after.count(" ")
    _read_as(draft, clause, element, before + right + after, evidence, kept)


def correct_cell(draft: Draft, clause: str, column: str, right: str, evidence: str = "") -> None:
    """Give the whole reading of a row's own cell, counted from 1. It may be empty, or become so."""
    cells = draft.clause(clause).findall(TEI + "cell")
    if not column.isdecimal() or not 1 <= int(column) <= len(cells):
        raise RefereeError(f"{clause} has no cell {column}")
    _read_as(draft, clause, cells[int(column) - 1], right, evidence)


def correct_head(draft: Draft, clause: str, place: str, right: str, evidence: str = "") -> None:
    """Give the whole reading of one of the `heads_of` a row's table, counted from 1."""
    heads = heads_of(draft.clause(clause))
    if not place.isdecimal() or not 1 <= int(place) <= len(heads):
        raise RefereeError(f"{clause} stands under no head {place}")
    draft.tree.open()  # The heads may be far above the row.
    _read_as(draft, clause, heads[int(place) - 1], right, evidence)


def heads_of(clause: Element) -> list[Element]:
    rows = holder(clause).iterfind(TEI + "row[@role='label']")
    return [cell for row in rows for cell in row.iterfind(TEI + "cell")]


def correct_label(draft: Draft, clause: str, right: str, evidence: str = "") -> None:
    """Give the reading of the article's number that stands before a clause."""
    if (label := label_of(draft.clause(clause))) is None:
        raise RefereeError(f"no number stands before {clause}")
    _read_as(draft, clause, label, right, evidence)


def label_of(clause: Element) -> Element | None:
    before = takewhile(lambda each: not is_clause(each), clause.itersiblings(preceding=True))
    return next((each for each in before if each.tag == TEI + "label"), None)


def _has(text: str, words: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text))


def _read_as(
    draft: Draft, clause: str, element: Element, text: str, evidence: str, kept: Span = (0, 0)
) -> None:
    """`kept` counts the words at each end that are known to stay, where others are like them."""
    view, text, evidence = View.corrected(element), clean(text), clean(evidence)
    if not text and is_clause(element):
        raise RefereeError("nothing would be left of the clause: set it aside instead")
    changes = list(_changes(view, text, kept)) if view.text else [((0, 0), text)] * bool(text)
    for place, words in reversed(changes):
        clear_mentions(element, place)
        _mark(draft, _wrapped(element, place), words, evidence)
    if corrected(element) != text:
        raise RefereeError(f"'{text}' cannot be marked at once: correct fewer words at a time")
    said = ", ".join(f"'{view.text[slice(*place)]}' to '{words}'" for place, words in changes)
    draft.done += [f"corrected {said} in {clause}"] if changes else []


def _changes(view: View, text: str, kept: Span) -> Iterator[tuple[Span, str]]:
    """The runs of whole words that differ, each with its new reading."""
    old, inner = list(re.finditer(r"\S+", view.text)), slice(kept[0], -kept[1] or None)
    readings, changing = [[word[0]] for word in old], old[inner]
    readings[inner], runs = _readings([word[0] for word in changing], text.split()[inner])
    spans: list[Span] = []
    for i, j in runs:
        start, end = widened(view, (changing[i].start(), changing[j - 1].end()))
        start, end = view.text.rfind(" ", 0, start) + 1, f"{view.text} ".index(" ", end)
        while spans and start < spans[-1][1]:
            start, end = min(start, spans[-1][0]), max(end, spans.pop()[1])
        spans.append((start, end))
    for start, end in spans:
        inside = (r for word, r in zip(old, readings, strict=True) if start <= word.start() < end)
        yield _narrowed(view, (start, end), " ".join(word for each in inside for word in each))


def _readings(old: list[str], new: list[str]) -> tuple[list[list[str]], list[Span]]:
    """What is read for each old word, and the runs of those that change."""
    readings, runs = [[word] for word in old], []
    for tag, i, j, a, b in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag == "insert":
            # Added words lean on a neighbour, so that the correction has a reading to replace.
            i, j = max(i - 1, 0), max(i, 1)
            readings[i] = readings[i] + new[a:b] if a else new[a:b] + readings[i]
        elif tag != "equal":
            readings[i:j] = [new[a:b], *([] for _ in range(j - i - 1))]
        runs += [(i, j)] * (tag != "equal")
    return readings, runs


def reread(draft: Draft, clause: str, was: str, text: str, evidence: str = "") -> None:
    """Read `text` for what the clause `was`. It has since been corrected, split or merged."""
    parts = {id: draft.words(id) for id in _parts_of(draft, clause, was)}
    now = " ".join(parts.values())
    readings = iter(_readings(now.split(), _combined(was, text, now).split())[0])
    for id, words in parts.items():
        right = " ".join(word for _ in words.split() for word in next(readings))
        correct(draft, id, words, right, evidence)


def _parts_of(draft: Draft, clause: str, was: str) -> Iterator[str]:
    """The clause, and those after it that have been cut from it."""
    key: str | None = clause
    while key is not None and key in draft.clauses():
        found = fuzz.partial_ratio_alignment(draft.words(key), was, score_cutoff=ALIKE)
        if key != clause and not (found and len(was) >= len(draft.words(key)) * ALIKE / 100):
            return
        yield key
        key, was = draft.tree.after(key), was[found.dest_end :] if found else ""


def _combined(was: str, mine: str, theirs: str) -> str:
    """Two corrections of one text. Where both change a word, it is read as in `mine`."""
    words = was.split()
    ours, others = (_readings(words, each.split())[0] for each in (mine, theirs))
    chosen = (b if a == [word] else a for word, a, b in zip(words, ours, others, strict=True))
    return " ".join(word for reading in chosen for word in reading)


def _narrowed(view: View, span: Span, right: str) -> tuple[Span, str]:
    """Leave outside the correction a stop or an elided word that does not change."""
    wrong = view.text[slice(*span)]
    for pattern in r"^\w*\W+", r"[^\w\s]+$":
        if (same := re.search(pattern, wrong)) and same[0] not in (wrong, right):
            size, is_first = len(same[0]), pattern[0] == "^"
            less = (span[0] + size, span[1]) if is_first else (span[0], span[1] - size)
            rest = right.removeprefix(same[0]) if is_first else right.removesuffix(same[0])
            left = view.text[slice(*less)]
            is_clean = rest != right and rest == rest.strip() and left == left.strip()
            is_clean &= bool(rest)  # Else the space beside the words would stay.
            if is_clean and widened(view, less) == less:
                span, right, wrong = less, rest, left
    return span, right


def _wrapped(element: Element, span: Span) -> Element:
    """The words in a `sic`, which in an empty cell is empty too."""
    view, sic = View.corrected(element), new("sic")
    if any(view.position(index).slot == "mark" for index in range(*span)):
        raise RefereeError("a gap, or words that an editor supplied, cannot be corrected")
    if view.text:
        wrap(view, [(span, sic)])
    else:
        element.insert(0, sic)
    return sic


def _mark(draft: Draft, sic: Element, right: str, evidence: str) -> None:
    rivals = [corr for corr in _undo_earlier(sic) if corr.get("resp") != draft.signature()]
    wrong = corrected(sic)
    if wrong == right:
        unwrap(sic)
        return
    if not right:
        sic.tag = TEI + "surplus"
        sic.attrib.update({"reason": "debris", "resp": draft.signature()})
        return
    figures = re.findall(r"\d+", right) if holder(sic).tag != TEI + "label" else []
    if figures and figures != re.findall(r"\d+", wrong) and not evidence:
        raise RefereeError(f"'{right}' changes a figure: give the evidence for it")
    choice = new("choice")
    sic.addprevious(choice)
    choice.tail, sic.tail = sic.tail, None
    choice.extend([sic, new("corr", right, cert="high", resp=draft.signature()), *rivals])
    if evidence:
        reason = new("note", evidence, type="evidence", resp=draft.signature())
        reason.tail, choice.tail = choice.tail, None
        choice.addnext(reason)


def _undo_earlier(sic: Element) -> list[Element]:
    """Take out the corrections among these words, and give those that were of just the same."""
    same = []
    for choice in list(sic.iter(TEI + "choice")):
        earlier, readings = choice.find(TEI + "sic"), choice.findall(TEI + "corr")
        if earlier is None or not readings:
            continue
        if original(choice) == original(sic):
            same += readings
        note = choice.getnext()
        if note is not None and note.get("type") == "evidence":
            remove(note)
        for reading in readings:
            choice.remove(reading)
        unwrap(earlier)
        unwrap(choice)
    return same
