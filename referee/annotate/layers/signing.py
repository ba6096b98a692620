"""Adding, changing and withdrawing the entries of a layer. Only its author may touch an entry."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from itertools import count

from referee.annotate.draft import Draft, clean
from referee.edition import Edition, apparatus
from referee.edition.layers.entries import Entry, Place
from referee.edition.tei import corrected
from referee.errors import RefereeError

KIND = "layers"


def entries(draft: Draft, clause: str | None = None) -> list[Entry]:
    """Everyone's entries in this folder, on a clause or on the whole source."""
    file = draft.file_of(KIND)
    tables = draft.naming(file, KIND, clause) if clause else draft.entries(KIND)
    found = (Entry.from_table(id, table, file) for id, table in tables.items())
    return [entry for entry in found if clause in (None, *(at.clause for at in entry.on))]


@cache
def by_the_editors(kind: str) -> dict[str, str]:
    """The built-in translations or notes."""
    return apparatus.own(Edition(), kind)


def is_own(draft: Draft, entry: Entry) -> bool:
    return _name(entry.author) == _name(draft.who)


def whole(draft: Draft, clause: str) -> tuple[Place, ...]:
    return (Place(clause, "", corrected(draft.in_place(clause)), ""),)


def phrase(draft: Draft, spans: Iterable[tuple[str, int, int]]) -> tuple[Place, ...]:
    """Some words, as a clause with a start and an end in it, for each clause that they touch."""
    places = []
    for clause, start, end in spans:
        words = corrected(draft.in_place(clause))
        if not 0 <= start <= end <= len(words):
            raise RefereeError(f"{clause} has no characters {start} to {end}")
        if exact := words[start:end].strip():
            start = words.index(exact, start)
            places.append(Place(clause, words[:start], exact, words[start + len(exact) :]))
    if not places:
        raise RefereeError("a phrase needs some words")
    return tuple(places)


def quoted(draft: Draft, clause: str, words: str, before: str | None = None) -> tuple[Place, ...]:
    """The place of some words. They must stand once in the clause, or just after all `before`."""
    text, words = draft.words(clause), clean(words)
    if before is not None and text.startswith(before + words):
        start = len(before)
    else:
        start = find(text, words, clause)
    return phrase(draft, [(clause, start, start + len(words))])


def find(text: str, words: str, clause: str) -> int:
    """Where some words stand in a clause. They must stand there once, and whole."""
    places = [m.start() for m in re.finditer(rf"(?<!\w)(?={re.escape(words)}(?!\w))", text)]
    if not words or not places:
        raise RefereeError(f"{clause} does not say '{words}'; it says: {text}")
    if len(places) > 1:
        raise RefereeError(f"{clause} says '{words}' more than once: give more words")
    return places[0]


def add(draft: Draft, entry: Entry) -> str:
    """Sign an entry, and give its id. One that is there already is not added twice.

    It takes the place of its author's earlier word on the same matter, unless it is a note.
    """
    entry = _signed(draft, entry)
    matter = _matter(draft, entry)
    for old in entries(draft, entry.clause):
        if _matter(draft, old) == matter and (entry.kind != "note" or _is_same(old, entry)):
            return _put(draft, entry._replace(id=old.id), old)
    # The id follows from the matter, so that two tabs that write on it meet as a conflict.
    ids = (sha256(repr((matter, n)).encode()).hexdigest()[:10] for n in count())
    taken = draft.entries(KIND)
    return _put(draft, entry._replace(id=next(id for id in ids if id not in taken)))


def own(draft: Draft, like: Entry) -> Entry | None:
    """One's own entry on the same matter: of that kind, on those words, in that language."""
    matter, found = _matter(draft, like._replace(author=draft.who)), entries(draft, like.clause)
    return next((old for old in found if _matter(draft, old) == matter), None)


def replace(draft: Draft, entry: Entry) -> str:
    """Change one's own entry that has this id."""
    return _put(draft, _signed(draft, entry._replace(author="", date="")), mine(draft, entry.id))


def reword(draft: Draft, clause: str, entry: str, text: str) -> None:
    """Change the text of one's own entry, or confirm it, on the clause's words of today."""
    old = mine(draft, entry, clause)
    if old.kind == "check":
        raise RefereeError("a mark cannot be changed: check the words again")
    spans = [(at, at.start_in(draft.words(at.clause))) for at in old.on]
    if not old.phrase:
        on = whole(draft, clause)
    elif all(start is not None for _, start in spans):
        on = phrase(draft, [(at.clause, n or 0, (n or 0) + len(at.exact)) for at, n in spans])
    else:
        on = old.on
    replace(draft, old._replace(on=on, text=text))


def withdraw(draft: Draft, clause: str, entry: str) -> None:
    """Take back one's own entry, by its id."""
    old = mine(draft, entry, clause)
    draft.put(KIND, entry, None)
    draft.done.append(f"withdrew a {old.kind} on {clause}")


def mine(draft: Draft, id: str, clause: str | None = None) -> Entry:
    table = draft.entries(KIND).get(id)
    entry = table and Entry.from_table(id, table, draft.file_of(KIND))
    if not entry or clause not in (None, *(place.clause for place in entry.on)):
        raise RefereeError(f"{draft.store.folder} has no entry '{id}' on {clause or draft.source}")
    if not is_own(draft, entry):
        raise RefereeError(f"this {entry.kind} is {entry.author}'s, and nobody else may change it")
    return entry


def _signed(draft: Draft, entry: Entry) -> Entry:
    entry = entry._replace(
        author=_name(clean(entry.author) or draft.who),
        date=entry.date or datetime.now(UTC).date().isoformat(),
        tags=tuple(filter(None, map(clean, entry.tags))),
        text=clean(entry.text),
        evidence=clean(entry.evidence),
        topic=clean(entry.topic),
    )
    # What could not be read back is never stored.
    Entry.from_table("", entry.to_table(), f"the {entry.kind}")
    figures = re.findall(r"\d+", entry.text) if entry.kind == "correction" else []
    if figures and figures != re.findall(r"\d+", entry.phrase) and not entry.evidence:
        raise RefereeError(f"'{entry.text}' changes a figure: give the evidence for it")
    return entry


def _put(draft: Draft, entry: Entry, old: Entry | None = None) -> str:
    if not (old and _is_same(old, entry)):
        draft.put(KIND, entry.id, entry.to_table())
        draft.done.append(f"{'changed' if old else 'signed'} a {entry.kind} on {entry.clause}")
    return entry.id


def _is_same(old: Entry, new: Entry) -> bool:
    return new._replace(id=old.id, date=old.date) == old


def _matter(draft: Draft, entry: Entry) -> tuple[object, ...]:
    """What an entry is about, apart from what it says."""
    start = entry.on[0].start_in(draft.words(entry.clause)) if entry.phrase else None
    words, language = (entry.phrase, start), entry.language * (entry.kind == "translation")
    about = language, entry.other, entry.ruleset, entry.crux, entry.name, entry.of
    return _name(entry.author), entry.kind, entry.clause, *words, *about


def _name(author: str) -> str:
    """An accent may be typed in two ways, which are one name. Nothing else is folded."""
    return unicodedata.normalize("NFC", author)
