"""Holding the editors' work against the source: marking it as checked, or reading otherwise."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from referee.annotate.draft import Draft, clean
from referee.annotate.layers import signing
from referee.edition.layers.entries import CHECKABLE, Entry, Place
from referee.edition.layers.standing import Wording
from referee.errors import RefereeError


def wording(draft: Draft, clause: str) -> Wording:
    if draft.built_in:
        translation = signing.by_the_editors("translations").get(clause, "")
    else:
        translation = draft.entries("translations").get(clause, "")
    return Wording.of(draft.element(clause), translation)


def marks(draft: Draft, clause: str) -> list[Entry]:
    """The mark that each thing in a clause would bear: its translation, and its corrections."""
    now, found = wording(draft, clause), []
    if now.translation:
        on = Place(clause, "", now.words, "")
        found.append(Entry("check", (on,), now.translation, of="translation"))
    for start, read, seed in now.corrections:
        on = Place(clause, now.words[:start], read, now.words[start + len(read) :])
        found.append(Entry("check", (on,), seed, of="correction"))
    return found


def check(
    draft: Draft, clause: str, what: str, on: str = "", before: str | None = None, seen: str = ""
) -> None:
    """Mark a clause's translation as checked, or its correction that reads the words `on`.

    A page gives all that stands `before` them, and the translation or seed that it had `seen`.
    """
    draft.in_place(clause)
    if what not in CHECKABLE:
        raise RefereeError(f"what can be checked is a {' or a '.join(CHECKABLE)}")
    if not (every := [mark for mark in marks(draft, clause) if mark.of == what]):
        raise RefereeError(f"{clause} has no {what} to check")
    meant = [m for m in every if clean(on) in ("", m.phrase) and before in (None, m.on[0].prefix)]
    if what == "translation" and not meant:
        raise RefereeError("a translation is checked whole: leave out --on")
    if len({mark.phrase for mark in meant}) != 1:
        readings = ", ".join(f"'{mark.phrase}'" for mark in every)
        raise RefereeError(f"say with --on which correction of {clause} is meant: {readings}")
    for mark in meant:
        if seen not in ("", mark.text):
            raise RefereeError(f"the {what} has changed since you saw it: check it again")
        signing.add(draft, mark)


def correct(draft: Draft, clause: str, wrong: str, right: str, evidence: str = "") -> None:
    """Sign a reading of `right` for `wrong`. Given the whole clause, only what differs is kept."""
    text, wrong, right = draft.words(clause), clean(wrong), clean(right)
    if wrong == text:
        changes = [(signing.phrase(draft, [(clause, *at)]), new) for at, new in _runs(text, right)]
    else:
        changes = [(signing.quoted(draft, clause, wrong), right)]
    for on, words in changes:
        entry = Entry("correction", on, words, evidence=evidence)
        if words != entry.phrase:
            signing.add(draft, entry)
        elif old := signing.own(draft, entry):
            signing.withdraw(draft, clause, old.id)


def _runs(text: str, right: str) -> Iterator[tuple[tuple[int, int], str]]:
    """The runs of words that differ, each with its new reading. Added words lean on a neighbour."""
    old, new = list(re.finditer(r"\S+", text)), right.split()
    matcher = SequenceMatcher(None, [word[0] for word in old], new, autojunk=False)
    runs: list[tuple[int, int, int, int]] = []
    for tag, i, j, a, b in matcher.get_opcodes():
        if tag == "insert":
            i, j, a, b = (i - 1, j, a - 1, b) if i else (i, j + 1, a, b + 1)
        if tag != "equal":
            if runs and i < runs[-1][1]:
                i, _, a, _ = runs.pop()
            runs.append((i, j, a, b))
    for i, j, a, b in runs:
        yield (old[i].start(), old[j - 1].end()), " ".join(new[a:b])
