"""Bringing annotations back to their words after a text has changed by other means."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz

from referee.annotate.draft import Draft, Quotation
from referee.annotate.editing import redirect, set_kind
from referee.annotate.markup import is_suggested
from referee.edition.alignment import ids
from referee.edition.lemmas import plain
from referee.errors import RefereeError

UNPLACED = ".unplaced"
# Likeness is out of 100. A match must be this close, and this far ahead of any rival.
CLOSE, AHEAD = 85, 10
_plain = lru_cache(maxsize=16384)(plain)


class Placing(NamedTuple):
    """Where the annotations of `old` went. If `new` is None they could not be placed."""

    old: str
    words: str
    new: str | None
    candidates: list[str]


def locate(id: str, sought: Quotation, clauses: Mapping[str, Quotation]) -> Placing:
    """The clause that has these words for certain: by its id, its words, then their context."""
    exact = _plain(sought.exact)
    likeness = {c: fuzz.ratio(exact, _plain(each.exact)) for c, each in clauses.items()}
    ranked = sorted(likeness, key=lambda c: -likeness[c])
    best = likeness[ranked[0]] if ranked else 0
    rivals = [c for c in ranked if likeness[c] > best - (AHEAD if best < 100 else 0.01)]
    context = {c: _context(sought, clauses[c]) for c in rivals}
    top = max(context.values(), default=0)
    rivals = [c for c in rivals if context[c] > top - AHEAD]
    place = id if id in rivals and clauses[id].exact == sought.exact else None
    if len(rivals) == 1 and likeness[only := rivals[0]] >= CLOSE:
        # Rules differ by a figure or a "not". So changed words need the id or context to agree.
        is_same = likeness[only] == 100 and len(exact) > 20
        has_figures = re.findall(r"\d+", exact) == re.findall(r"\d+", clauses[only].exact)
        signs = (only == id) + (context[only] >= CLOSE) + has_figures
        place = only if is_same or signs >= 2 else place
    return Placing(id, sought.exact, place, [c for c in ranked[:3] if likeness[c] >= 50])


def _context(a: Quotation, b: Quotation) -> float:
    sides = zip((a.prefix, a.suffix), (b.prefix, b.suffix), strict=True)
    return sum(fuzz.ratio(_plain(ours), _plain(theirs)) for ours, theirs in sides) / 2


def reanchor(
    draft: Draft, older: str = "", by_hand: Mapping[str, str] | None = None
) -> list[Placing]:
    """Move annotations to where their words now are, and tell of each that was not in place.

    `older` names an earlier import of the same text, whose annotations are to move to this one.
    `by_hand` places those that could not be placed before.
    """
    clauses, sought, by_hand = draft.quotations(), draft.anchors(), by_hand or {}
    settled = {id for id in draft.annotated() if id in clauses and id not in draft.adrift}
    sought = {id: words for id, words in sought.items() if id in draft.adrift}
    if older:
        earlier = Draft.open(draft.store, older)
        known = earlier.quotations() | earlier.anchors()
        sought |= {id: words for id, words in known.items() if id in earlier.annotated()}
    placings = {id: locate(id, words, clauses) for id, words in sought.items()}
    for old, new in by_hand.items():
        draft.clause(new)
        if old not in placings:
            raise RefereeError(f"{old} has no annotations that need a place")
        placings[old] = placings[old]._replace(new=new)
    claims = Counter([*settled, *(placing.new for placing in placings.values())])
    for old, placing in placings.items():
        if placing.new and claims[placing.new] > 1:
            if old in by_hand:
                raise RefereeError(f"{placing.new} has annotations of its own")
            placings[old] = placing._replace(new=None)
    moves = {old: each.new for old, each in placings.items() if each.new}
    if older:
        _take_over(draft, earlier, {old: new for old, new in moves.items() if old in known})
    # What has no place must not pass for the annotation of whatever now bears its id.
    lost = [old for old in placings if old in draft.adrift and old not in moves]
    parked = {old: _parking(old, sought) for old in lost if UNPLACED not in old}
    redirect(draft, {old: new for old, new in (moves | parked).items() if old != new})
    draft.adrift -= set(moves.values())
    if moves or parked:
        draft.done.append(f"re-anchored {len(moves)} clauses' annotations")
    return [each._replace(old=parked.get(old, old)) for old, each in placings.items()]


def _parking(id: str, taken: Mapping[str, Quotation]) -> str:
    id += UNPLACED
    return _parking(id, taken) if id in taken else id


def _take_over(draft: Draft, earlier: Draft, moves: Mapping[str, str]) -> None:
    for kind in "translations", "notes", "anchors":
        entries = draft.data(earlier.file_of(kind)).get(kind, {})
        for old in (id for id in moves if id in entries):
            del draft.toml(earlier.file_of(kind))[kind][old]
            if kind != "anchors":
                draft.put(kind, old, entries[old])
    labelled, clauses = earlier.clauses(), draft.clauses()
    for old, new in moves.items():
        if old in labelled and not is_suggested(labelled[old]) and is_suggested(clauses[new]):
            set_kind(draft, new, labelled[old].get("ana", "").removeprefix("#"))
    for name in draft.names("annotations/rulesets/*.toml"):
        ruleset = draft.data(name)
        sources, bound = ids(ruleset.get("sources")), ruleset.get("clauses", {}).keys()
        if bound & moves.keys() and draft.source not in sources:
            stays = bool(bound & labelled.keys() - moves.keys())
            kept = [source for source in sources if stays or source != earlier.source]
            draft.toml(name)["sources"] = [*kept, draft.source]
