"""Keeping an entry on its phrase when clauses are split or merged."""

from collections.abc import Iterator, Mapping, Sequence

from referee.annotate.draft import Draft
from referee.annotate.layers import signing
from referee.edition.layers.entries import Entry, Place


def follow(draft: Draft, before: Mapping[str, str], after: Sequence[str]) -> None:
    """The clauses `before`, given with their words, have been cut anew as the clauses `after`.

    What is on a whole clause stays with the first, and says that its words have changed.
    """
    now = {id: draft.words(id) for id in after}
    for entry in {e.id: e for id in before for e in signing.entries(draft, id)}.values():
        on = _joined([new for old in entry.on for new in _moved(entry, old, before, now)])
        if on != entry.on:
            draft.put(signing.KIND, entry.id, entry._replace(on=on).to_table())


def join_translations(draft: Draft, first: str, second: str) -> None:
    """Before two clauses are merged, since a person has one translation in each language."""
    ours = {_whose(e): e for e in signing.entries(draft, first) if e.kind == "translation"}
    for entry in signing.entries(draft, second):
        if entry.kind == "translation" and (earlier := ours.get(_whose(entry))):
            joined = earlier._replace(text=f"{earlier.text} {entry.text}")
            draft.put(signing.KIND, earlier.id, joined.to_table())
            draft.put(signing.KIND, entry.id, None)


def _whose(entry: Entry) -> tuple[str, str]:
    return entry.author, entry.language


def _moved(
    entry: Entry, place: Place, before: Mapping[str, str], now: Mapping[str, str]
) -> Iterator[Place]:
    if place.clause not in before:
        yield place
        return
    words = before[place.clause]
    start = place.start_in(words) if entry.phrase else None
    if start is None or _size(*before.values()) != _size(*now.values()):
        yield place._replace(clause=next(iter(now)))
        return
    # A cut may add or take away a space, so places are counted in the other characters.
    earlier = list(before.values())[: list(before).index(place.clause)]
    first = _size(*earlier, words[:start])
    for id, text in now.items():
        at = [index for index, character in enumerate(text) if character != " "]
        if part := at[max(first, 0) : max(first + _size(place.exact), 0)]:
            start, end = part[0], part[-1] + 1
            new = Place(id, text[:start], text[start:end], text[end:])
            # One that was made on other words goes on saying so.
            yield new if place.words == words else place._replace(clause=id, exact=new.exact)
        first -= len(at)


def _joined(places: list[Place]) -> tuple[Place, ...]:
    """The parts of a phrase that have come into one clause are one place."""
    joined = places[:1]
    for place in places[1:]:
        if (last := joined[-1]).clause == place.clause:
            exact = last.words[len(last.prefix) : len(last.words) - len(place.suffix)]
            is_whole = last.words == place.words
            joined[-1] = last._replace(exact=exact, suffix=place.suffix) if is_whole else last
        else:
            joined.append(place)
    return tuple(joined)


def _size(*texts: str) -> int:
    return sum(len(text) - text.count(" ") for text in texts)
