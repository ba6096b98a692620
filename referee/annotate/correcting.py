"""Correcting a clause's words. The source's own stay beside the correction."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from referee.annotate.draft import Draft, clean
from referee.annotate.editing import find
from referee.annotate.markup import clear_mentions, holder, new, remove, unwrap, widened, wrap
from referee.edition.lemmas import Span
from referee.edition.tei import TEI, Element, corrected
from referee.edition.view import View
from referee.errors import RefereeError


def correct(draft: Draft, clause: str, wrong: str, right: str, evidence: str = "") -> None:
    """Read `right` for `wrong`, which may be the whole clause: only what differs is marked."""
    text, wrong = corrected(draft.clause(clause)), clean(wrong)
    start = 0 if wrong == text else find(text, wrong, clause)
    correct_at(draft, clause, (start, start + len(wrong)), clean(right), evidence)


def correct_at(draft: Draft, clause: str, span: Span, right: str, evidence: str = "") -> None:
    element = draft.clause(clause)
    view = View.corrected(element)
    text = clean(view.text[: span[0]] + right + view.text[span[1] :])
    if not text:
        raise RefereeError("nothing would be left of the clause: set it aside instead")
    changes = list(_changes(view, text))
    for place, words in reversed(changes):
        clear_mentions(element, place)
        _mark(draft, element, place, words, clean(evidence))
    said = ", ".join(f"'{view.text[slice(*place)]}' to '{words}'" for place, words in changes)
    draft.done += [f"corrected {said} in {clause}"] if changes else []


def _changes(view: View, text: str) -> Iterator[tuple[Span, str]]:
    """The runs of whole words that differ, each with its new reading."""
    old, words = list(re.finditer(r"\S+", view.text)), text.split()
    matcher = SequenceMatcher(None, [word[0] for word in old], words, autojunk=False)
    readings = [[word[0]] for word in old]
    spans: list[Span] = []
    for tag, i, j, a, b in matcher.get_opcodes():
        if tag == "insert":
            # Added words lean on a neighbour, so that the correction has a reading to replace.
            i, j = max(i - 1, 0), max(i, 1)
            readings[i] = readings[i] + words[a:b] if a else words[a:b] + readings[i]
        elif tag != "equal":
            readings[i:j] = [words[a:b], *([] for _ in range(j - i - 1))]
        if tag != "equal":
            start, end = widened(view, (old[i].start(), old[j - 1].end()))
            start, end = view.text.rfind(" ", 0, start) + 1, f"{view.text} ".index(" ", end)
            while spans and start < spans[-1][1]:
                start, end = min(start, spans[-1][0]), max(end, spans.pop()[1])
            spans.append((start, end))
    for start, end in spans:
        inside = (r for word, r in zip(old, readings, strict=True) if start <= word.start() < end)
        yield _narrowed(view, (start, end), " ".join(word for each in inside for word in each))


def _narrowed(view: View, span: Span, right: str) -> tuple[Span, str]:
    """Leave outside the correction a stop or an elided word that does not change."""
    wrong = view.text[slice(*span)]
    for pattern in r"^\w*\W+", r"[^\w\s]+$":
        if (same := re.search(pattern, wrong)) and same[0] not in (wrong, right):
            size, is_first = len(same[0]), pattern[0] == "^"
            less = (span[0] + size, span[1]) if is_first else (span[0], span[1] - size)
            rest = right.removeprefix(same[0]) if is_first else right.removesuffix(same[0])
            is_clean = rest != right and rest == rest.strip()
            if is_clean and widened(view, less) == less:
                span, right, wrong = less, rest, view.text[slice(*less)]
    return span, right


def _mark(draft: Draft, clause: Element, span: Span, right: str, evidence: str) -> None:
    view, sic = View.corrected(clause), new("sic")
    if any(view.position(index).slot == "mark" for index in range(*span)):
        raise RefereeError("a gap, or words that an editor supplied, cannot be corrected")
    wrap(view, [(span, sic)])
    for earlier in draft.document.select(".//t:choice[t:corr][t:sic]", sic):
        for undone in draft.document.select(_REPLACED, earlier):
            remove(undone)
        unwrap(earlier.findall(TEI + "sic")[0])
        unwrap(earlier)
    wrong = corrected(sic)
    if wrong == right:
        unwrap(sic)
        return
    if not right:
        sic.tag = TEI + "surplus"
        sic.attrib.update({"reason": "debris", "resp": draft.signature()})
        return
    figures = re.findall(r"\d+", right)
    if figures and figures != re.findall(r"\d+", wrong) and not evidence:
        raise RefereeError(f"'{right}' changes a figure: give the evidence for it")
    choice = new("choice")
    sic.addprevious(choice)
    choice.tail, sic.tail = sic.tail, None
    choice.extend([sic, new("corr", right, cert="high", resp=draft.signature())])
    if evidence:
        reason = new("note", evidence, type="evidence", resp=draft.signature())
        holder(choice).insert(holder(choice).index(choice) + 1, reason)
        reason.tail, choice.tail = choice.tail, None


_REPLACED = "t:corr | following-sibling::*[1]/self::t:note[@type='evidence']"
