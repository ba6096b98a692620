"""Finding the clause that has some words, or nearly, without reading every clause."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from heapq import nsmallest
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import fuzz

from referee.annotate.anchoring import CONTEXT, Quotation
from referee.annotate.draft import Draft
from referee.annotate.reanchoring.differences import changes, spelling

# Likeness is out of 100. A match is CLEAR by itself, or CLOSE with its id or context to agree.
# It must be this far AHEAD of any rival. One that is REMOTE is only offered.
CLEAR, CLOSE, REMOTE, AHEAD = 90, 80, 55, 10
# Fewer letters than this, such as "Idem.", could stand anywhere.
SHORT = 12
# How much of the index one search reads, how many clauses it then scores, and how many it offers.
READ, SCORED, OFFERED = 120, 12, 3
_SEVERAL = "several clauses are as like it"


class Found(NamedTuple):
    """The `clause` that has the words for certain; or None, with the `doubt` that forbids it."""

    clause: str | None
    candidates: list[str]
    doubt: str = ""


class _Match(NamedTuple):
    """`sides` are how alike the words before it are, and those after."""

    id: str
    likeness: float
    sides: tuple[float, float]

    @property
    def context(self) -> float:
        return sum(self.sides) / 2


def in_context(draft: Draft) -> dict[str, Quotation]:
    """Each clause's words between those of its neighbours, as an anchor has them."""
    words = {id: draft.words(id) for id in draft.clauses()}
    text, start, found = " ".join(words.values()), 0, {}
    for id, exact in words.items():
        end = start + len(exact)
        found[id] = Quotation(
            text[max(start - CONTEXT, 0) : start], exact, text[end : end + CONTEXT]
        )
        start = end + 1
    return found


class Finder:
    def __init__(self, clauses: Mapping[str, Quotation]) -> None:
        self.clauses = clauses
        self._spelt = {id: _spelt(each) for id, each in clauses.items()}
        self._holders: dict[object, list[str]] = defaultdict(list)
        for id, each in self._spelt.items():
            self._holders[each].append(id)
            self._holders[each.exact].append(id)

    def find(self, sought: Quotation, id: str = "", before: Mapping[str, int] = {}) -> Found:
        """By the words, then their context, then the `id` that they had.

        `before` counts the wordings of the text that they were in, as far as those are known.
        """
        spelt = _spelt(sought)
        if len(same := self._holders.get(spelt, [])) == 1 or id in same:
            return Found(id if id in same else same[0], same[:OFFERED])
        ids = [id, *self._holders.get(spelt.exact, [])[:SCORED], *self._nearby(spelt)]
        scored = (self._scored(spelt, each) for each in dict.fromkeys(ids) if each in self._spelt)
        ranked = sorted(filter(None, scored), key=lambda each: -each.likeness)
        if not ranked:
            return Found(None, [], "no clause has these words")
        first, doubt = self._choose(sought, id, ranked, before)
        has_twin = before.get(sought.exact, 0) > 1
        is_clear = first.likeness >= CLEAR and len(spelt.exact) >= SHORT and not has_twin
        is_close = first.likeness >= CLOSE and (first.id == id or max(first.sides) >= CLEAR)
        doubt = doubt or ("" if is_clear or is_close else "no clause is like enough")
        offered = list(dict.fromkeys(each.id for each in (first, *ranked)))[:OFFERED]
        return Found(None if doubt else first.id, offered, doubt)

    def _scored(self, sought: Quotation, id: str) -> _Match | None:
        clause = self._spelt[id]
        likeness = fuzz.ratio(sought.exact, clause.exact)
        is_like = likeness >= REMOTE or _overlap(sought, clause)
        return _Match(id, likeness, _context(sought, clause)) if is_like else None

    def _choose(
        self, sought: Quotation, id: str, ranked: list[_Match], before: Mapping[str, int]
    ) -> tuple[_Match, str]:
        """The likeliest clause, and any reason to doubt it."""

        def changed(match: _Match) -> str:
            return changes(sought.exact, self.clauses[match.id].exact)

        best = ranked[0].likeness
        rivals = [m for m in ranked if m.likeness == best or best - AHEAD < m.likeness < best < 100]
        first, *others = (m for m in rivals if m.context > max(r.context for r in rivals) - AHEAD)
        # The words may have been changed where they stood, and have a twin somewhere else.
        for each in (m for m in ranked if self.clauses[m.id].exact not in before):
            is_in_place = min(each.sides) >= CLEAR or (each.id == id and max(each.sides) >= CLEAR)
            if is_in_place and each.context > first.context + AHEAD:
                return each, changed(each) or _SEVERAL
        if doubt := changed(first):
            return first, doubt
        others += [each for each in rivals if each.likeness > first.likeness]
        is_by_id = first.id == id and not first.context
        return first, _SEVERAL if not is_by_id and not all(map(changed, others)) else ""

    def _nearby(self, sought: Quotation) -> list[str]:
        """The clauses that share the most of its rarest words."""
        lists = (self._index.get(key, []) for key in _keys(sought.exact))
        votes: Counter[str] = Counter()
        allowed = READ
        for holders in sorted(filter(None, lists), key=len):
            votes.update(holders[:allowed])
            if (allowed := allowed - len(holders)) <= 0:
                break
        size = len(sought.exact)
        return nsmallest(
            SCORED, votes, key=lambda id: (-votes[id], abs(len(self._spelt[id].exact) - size))
        )

    @cached_property
    def _index(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for id, each in self._spelt.items():
            for key in _keys(each.exact):
                index[key].append(id)
        return index


def _spelt(quotation: Quotation) -> Quotation:
    prefix, exact, suffix = map(spelling, quotation)
    return Quotation(prefix, exact or quotation.exact, suffix)


def _keys(spelt: str) -> Iterator[str]:
    words = spelt.split()
    yield from dict.fromkeys([*words, *map(" ".join, pairwise(words))])


def _overlap(a: Quotation, b: Quotation) -> bool:
    """Whether one holds the other, as when a clause has been cut in two."""
    is_long = min(len(a.exact), len(b.exact)) >= 2 * SHORT
    return is_long and fuzz.partial_ratio(a.exact, b.exact, score_cutoff=CLOSE) > 0


def _context(sought: Quotation, clause: Quotation) -> tuple[float, float]:
    """How alike the words before are, and those after. Another tool may quote more or fewer."""

    def likeness(a: str, b: str) -> float:
        size = min(len(a), len(b))
        is_same_end = a == b and bool(sought.prefix or sought.suffix)
        return fuzz.ratio(a[:size], b[:size]) if size else 100 * is_same_end

    return likeness(sought.prefix[::-1], clause.prefix[::-1]), likeness(
        sought.suffix, clause.suffix
    )
