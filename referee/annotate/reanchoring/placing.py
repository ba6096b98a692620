"""Deciding where each clause's annotations go, and keeping the list of those that have no place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from referee.annotate.draft import Draft, Quotation
from referee.annotate.reanchoring import carrying
from referee.annotate.reanchoring.corrections import corrections_in
from referee.annotate.reanchoring.differences import in_words
from referee.annotate.reanchoring.finding import Finder, Found, in_context
from referee.annotate.reanchoring.work import Work
from referee.annotate.redirecting import redirect
from referee.errors import RefereeError

UNPLACED = ".unplaced"
# A source's files `unplaced` and `settled` list older sources' clauses. The second says where each
# has gone, or else this.
GIVEN_UP = "given up"


class Placing(NamedTuple):
    """Where the annotations of `old` went. If `new` is None, `doubt` says why they could not.

    `work` names them, `differs` is how the words of `new` differ, and `left` is what it refused.
    """

    old: str
    words: str
    new: str | None
    candidates: list[str]
    work: list[str]
    doubt: str = ""
    differs: str = ""
    left: tuple[str, ...] = ()


class Origin:
    """The source that annotations come from: an `older` one, or else the draft's own."""

    def __init__(self, draft: Draft, older: str = "") -> None:
        if older == draft.source:
            raise RefereeError(f"give an earlier import than {older} itself to take from")
        self.draft = Draft.open(draft.store, older) if older else draft
        if draft.built_in or self.draft.built_in:
            raise RefereeError("annotations move only between the sources of your own folder")
        self.is_older, self.work = bool(older), Work(self.draft)

    @cached_property
    def words(self) -> dict[str, Quotation]:
        """The words that each clause had when it was annotated."""
        anchors, present = self.draft.anchors(), in_context(self.draft) if self.is_older else {}
        return present | {id: at for id, at in anchors.items() if id in self.draft.adrift}

    @cached_property
    def _counts(self) -> Counter[str]:
        return Counter(each.exact for each in self.words.values())

    def pieces(self, id: str) -> list[tuple[str, str]]:
        return [*self.work.of(id), *carrying.marks_on(self.draft, id)]

    def seek(self, id: str, finder: Finder) -> Found:
        words = self.words[id]
        found = finder.find(words, id.replace(UNPLACED, ""), self._counts)
        if not found.clause and id not in self.draft.adrift:
            # The later text may have the misprint that was corrected here.
            printed, corrections = corrections_in(self.draft.clause(id))
            again = corrections and finder.find(words._replace(exact=printed), "", self._counts)
            found = again if again and again.clause else found
        return found


def waiting(draft: Draft) -> dict[str, Any]:
    """The clauses of older sources whose annotations, or some of them, have no place here."""
    listed, sources = draft.entries("unplaced"), draft.store.sources()
    return {id: each for id, each in listed.items() if each.get("source") in sources}


def reanchor(
    draft: Draft, older: str = "", by_hand: Mapping[str, str] | None = None, *, join: bool = False
) -> list[Placing]:
    """Move annotations to where their words now are, and tell of each that was not in place.

    `older` names an earlier import of the same text, whose annotations are to move to this one.
    `by_hand` places those that could not be placed before. With `join`, a translation or a note
    that is placed so goes after one that is there.
    """
    by_hand, begun = dict(by_hand or {}), len(draft.done)
    own = Origin(draft)
    placings = _settle(draft, own, own.words, by_hand, join=join)
    listed = waiting(draft)
    for source in dict.fromkeys([older] if older else [each["source"] for each in listed.values()]):
        origin, settled = Origin(draft, source), draft.entries("settled")
        due = [
            id
            for id in origin.words
            if (older or id in listed)
            and origin.pieces(id)
            and (id in by_hand or id in listed or _is_open(settled.get(id), origin.work.of(id)))
        ]
        placings += _settle(draft, origin, due, by_hand, join=join)
    if unknown := sorted(by_hand.keys() - {each.old for each in placings}):
        raise RefereeError(f"{unknown[0]} has no annotations that need a place")
    moved = sum(bool(each.new) for each in placings)
    said = f"re-anchored the annotations of {moved} of {len(placings)} clauses"
    draft.done[begun:] = [said] * bool(placings)
    return placings


def place(draft: Draft, old: str, clause: str, join: bool = False) -> None:
    """Put on a clause the annotations that had no certain place."""
    begun, listed = len(draft.done), waiting(draft)
    if old not in listed and old not in draft.adrift:
        raise RefereeError(f"{old} has no annotations that need a place")
    if old in listed:
        draft.in_place(clause)
    origin = Origin(draft, listed[old]["source"] if old in listed else "")
    # A text that was changed by hand is put in order as a whole, since its ids may have swapped.
    _settle(draft, origin, [old] if old in listed else origin.words, {old: clause}, join=join)
    draft.done[begun:] = [f"placed the annotations of {old} on {clause}"]


def _is_open(settled: str | None, work: list[tuple[str, str]]) -> bool:
    """A kind or a correction is copied, and so is still there once it is settled."""
    return settled is None or (settled != GIVEN_UP and bool(work))


def _settle(
    draft: Draft, origin: Origin, due: Iterable[str], by_hand: Mapping[str, str], *, join: bool
) -> list[Placing]:
    if not (due := list(due)):
        return []
    finder, listed = Finder(in_context(draft)), waiting(draft)
    # These were placed before, all but a kind or a correction.
    begun = {old: each["at"] for old, each in listed.items() if each.get("at") in finder.clauses}
    placings = {}
    for old in due:
        new, candidates, doubt = origin.seek(old, finder)
        if new := by_hand.get(old) or begun.get(old) or new:
            draft.clause(new)
        words, work = origin.words[old].exact, [name for name, _ in origin.pieces(old)]
        placings[old] = Placing(old, words, new, candidates, work, "" if new else doubt)
    fresh = {old: each for old, each in placings.items() if old not in begun}
    for old, doubt in _crowded(draft, origin, fresh, by_hand, join=join):
        placings[old] = placings[old]._replace(new=None, doubt=doubt)
    done = list((_take_over if origin.is_older else _rearrange)(draft, origin, placings))
    return [each._replace(differs=_differs(draft, each)) for each in done]


def _crowded(
    draft: Draft,
    origin: Origin,
    placings: Mapping[str, Placing],
    by_hand: Mapping[str, str],
    *,
    join: bool,
) -> Iterator[tuple[str, str]]:
    """The annotations that would meet others on one clause, each with the reason."""
    there, claims = Work(draft) if origin.is_older else origin.work, defaultdict(list)
    for old, each in placings.items():
        if each.new:
            claims[each.new].append(old)
    for new, olds in claims.items():
        chosen = [old for old in olds if old in by_hand]
        if chosen[1:]:
            raise RefereeError(f"place {chosen[0]} on {new} first, and then {chosen[1]}")
        for old in olds:
            clash = [] if new in draft.adrift else origin.work.clash(old, there, new)
            if join and old in by_hand:
                clash = [name for name in clash if name not in ("translation", "note")]
            doubt = f"{new} has annotations of its own: {', '.join(clash)}"
            if clash and old in by_hand:
                raise RefereeError(doubt)
            if clash:
                yield old, doubt
            elif olds[1:] and old not in by_hand:
                yield old, f"{olds[olds[0] == old]} would go to {new} too"


def _rearrange(draft: Draft, origin: Origin, placings: Mapping[str, Placing]) -> Iterator[Placing]:
    """Within one source. What has no place must not pass for the annotation of its old id."""
    moves = {old: each.new or _parking(old, placings) for old, each in placings.items()}
    for old, new in moves.items():
        if new not in draft.adrift and origin.work.of(new):
            carrying.join(draft, new, draft, old)
    redirect(draft, {old: new for old, new in moves.items() if old != new})
    draft.adrift -= {each.new for each in placings.values() if each.new}
    yield from (
        each if each.new else each._replace(old=moves[old]) for old, each in placings.items()
    )


def _parking(id: str, taken: Mapping[str, Placing]) -> str:
    if id.endswith(UNPLACED):
        return id
    while (id := id + UNPLACED) in taken:
        continue
    return id


def _take_over(draft: Draft, origin: Origin, placings: Mapping[str, Placing]) -> Iterator[Placing]:
    earlier = origin.draft
    moves = {old: each.new for old, each in placings.items() if each.new}
    for old in moves:
        # They are struck out first, or the record's own ids would be redirected with the rest.
        for kind in "unplaced", "settled":
            draft.put(kind, old, None)
    carrying.carry(draft, earlier, moves, dict(draft.entries("settled")))
    for old, each in placings.items():
        left = tuple(carrying.copy_marks(draft, each.new, earlier, old)) if each.new else ()
        draft.put("settled", old, each.new)
        if left or not each.new:
            more = {"at": each.new, "left": list(left)} if left else {}
            draft.put("unplaced", old, {"source": earlier.source, **more})
        yield each._replace(left=left)


def _differs(draft: Draft, placing: Placing) -> str:
    return in_words(placing.words, draft.words(placing.new)) if placing.new else ""
