"""The annotations that have no place yet: showing them, and giving them up."""

from collections.abc import Iterable, Iterator
from typing import Any

from rapidfuzz import fuzz

from referee.annotate.aligning import unalign
from referee.annotate.draft import Draft
from referee.annotate.layers import signing
from referee.annotate.layers.commenting import PARALLELS, unlink
from referee.annotate.reanchoring.differences import changes, differences, spelling
from referee.annotate.reanchoring.finding import Finder, in_context
from referee.annotate.reanchoring.placing import GIVEN_UP, Origin, waiting
from referee.annotate.reanchoring.work import RULESETS, TARIFFS, Work, stem
from referee.edition.alignment import ids
from referee.errors import RefereeError

Json = dict[str, Any]


def count(draft: Draft) -> int:
    return len(draft.adrift) + len(draft.entries("unplaced"))


def unplaced(draft: Draft, start: int = 0, stop: int | None = None) -> list[Json]:
    """Each with its words, what hangs on them, and its likeliest clauses with what differs."""
    if not count(draft):
        return []
    listed, finder, own = waiting(draft), Finder(in_context(draft)), Origin(draft)
    found = [(old, own) for old in own.words]
    for source in dict.fromkeys(each["source"] for each in listed.values()):
        origin = Origin(draft, source)
        found += [(old, origin) for old in origin.words if old in listed]
    return [
        _shown(old, origin, finder, own.work, listed.get(old, {}))
        for old, origin in found[start:stop]
    ]


def _shown(old: str, origin: Origin, finder: Finder, there: Work, listed: Json) -> Json:
    words, (_, candidates, doubt) = origin.words[old].exact, origin.seek(old, finder)
    pieces = origin.pieces(old)
    if at := listed.get("at"):
        candidates, pieces = [at] * (at in finder.clauses), [(each, "") for each in listed["left"]]
        doubt = f"the rest has gone to {at}, which could not take this"
    return {
        "old": old,
        "words": words,
        "work": pieces,
        "doubt": doubt,
        "at": at,
        "older": origin.draft.source if origin.is_older else "",
        "candidates": [
            _compared(id, words, finder.clauses[id].exact)
            | {"has": [] if id in origin.draft.adrift else origin.work.clash(old, there, id)}
            for id in candidates
        ],
    }


def _compared(id: str, old: str, new: str) -> Json:
    found = differences(old, new)
    return {
        "id": id,
        "likeness": int(fuzz.ratio(spelling(old), spelling(new))),
        "changes": changes(old, new),
        "was": list(_runs(old, ((*each.old, each.changes) for each in found))),
        "now": list(_runs(new, ((*each.new, each.changes) for each in found))),
    }


def _runs(text: str, spans: Iterable[tuple[int, int, str]]) -> Iterator[tuple[str, str]]:
    """A text in runs, each the same in the other text (""), "other", or "grave"."""
    at = 0
    for start, end, change in spans:
        if start < end:
            yield from ((text[at:start], ""), (text[start:end], "grave" if change else "other"))
            at = end
    yield text[at:], ""


def give_up(draft: Draft, old: str) -> None:
    """Seek no place for these. An older source keeps them; in this one they are removed."""
    begun = len(draft.done)
    if old in draft.entries("unplaced"):
        draft.put("unplaced", old, None)
        draft.put("settled", old, draft.entries("settled").get(old, GIVEN_UP))
    elif old in draft.adrift:
        _remove(draft, old)
    else:
        raise RefereeError(f"{old} has no annotations that need a place")
    draft.done[begun:] = [f"gave up placing the annotations of {old}"]


def give_up_all(draft: Draft) -> None:
    """Leave with the older sources all that is still theirs."""
    begun, olds = len(draft.done), list(draft.entries("unplaced"))
    for old in olds:
        give_up(draft, old)
    draft.done[begun:] = [f"gave up placing the annotations of {len(olds)} clauses"] * bool(olds)


def _remove(draft: Draft, old: str) -> None:
    draft.adrift -= {old}
    for kind in "translations", "notes", "anchors":
        draft.put(kind, old, None)
    for entry in signing.entries(draft, old):
        draft.put(signing.KIND, entry.id, None)
    for name, parallel in list(draft.table(PARALLELS, "parallels").items()):
        if old in parallel.get("clauses", ()):
            unlink(draft, old, name)
    for name in draft.names(TARIFFS):
        _remove_rows(draft, name, old)
    for name in draft.names(RULESETS):
        if old in draft.table(name, "clauses"):
            unalign(draft, old, stem(name))


def _remove_rows(draft: Draft, tariff: str, old: str) -> None:
    """A tariff goes with its last row."""
    rows = draft.data(tariff).get("rows", [])
    doomed = [n for n, row in enumerate(rows) if row.get("clause") == old]
    if len(doomed) < len(rows):
        for number in reversed(doomed):
            del draft.toml(tariff)["rows"][number]
    elif doomed:
        draft.write(tariff, None)
        for name in draft.names(RULESETS):
            if stem(tariff) in (used := ids(draft.data(name).get("tariffs"))):
                draft.toml(name)["tariffs"] = [id for id in used if id != stem(tariff)]
