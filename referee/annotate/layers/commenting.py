"""Translating a clause, writing a note on it, and linking it to another.

One's own source has one English translation, one note and its parallels, in files of their own.
All else is signed, and goes into the layer. An empty text takes back what one had written.
"""

import re

from referee.annotate.draft import Draft, clean
from referee.annotate.layers import signing
from referee.edition.apparatus import RELATIONS
from referee.edition.layers.entries import Entry
from referee.errors import RefereeError

PARALLELS = "annotations/parallels.toml"


def translate(draft: Draft, clause: str, text: str, language: str = "en") -> None:
    """Translate a clause into the language that has this code."""
    on, (main, hyphen, variety) = signing.whole(draft, clause), clean(language).partition("-")
    language = main.lower() + hyphen + variety
    if draft.built_in or language != "en":
        _write(draft, Entry("translation", on, clean(text), language))
    else:
        draft.put("translations", clause, clean(text))
        draft.done.append(f"{'translated' if clean(text) else 'took the translation off'} {clause}")


def note(draft: Draft, clause: str, text: str, on: str = "", before: str | None = None) -> None:
    """Write a note on a clause, or `on` some of its words. `before` is all that precedes them."""
    place = signing.quoted(draft, clause, on, before) if on else signing.whole(draft, clause)
    if draft.built_in or on:
        _write(draft, Entry("note", place, clean(text)))
    else:
        draft.put("notes", clause, clean(text))
        draft.done.append(f"{'wrote a note on' if clean(text) else 'took the note off'} {clause}")


def _write(draft: Draft, entry: Entry) -> None:
    if not (old := signing.own(draft, entry)):
        if entry.text:
            signing.add(draft, entry)
    elif entry.text:
        signing.replace(draft, old._replace(on=entry.on, text=entry.text))
    else:
        signing.withdraw(draft, old.clause, old.id)


def link(draft: Draft, clause: str, other: str, relation: str, topic: str, text: str = "") -> None:
    """Record that a clause says the `same` as any other in the edition, or `differs` from it."""
    on = signing.whole(draft, clause)
    if other not in draft.clauses():
        draft.edition.clause(other)
    if relation not in RELATIONS or other == clause or not clean(topic):
        raise RefereeError("a parallel needs another clause, a topic, and 'same' or 'differs'")
    if draft.built_in:
        signing.add(draft, Entry("link", on, text, other=other, relation=relation, topic=topic))
        return
    fields = {"topic": clean(topic), "relation": relation, "clauses": [clause, other]}
    parallels = draft.naming(PARALLELS, "parallels", clause)
    ids = (id for id, each in parallels.items() if each.get("clauses") == [clause, other])
    name = next(ids, None) or re.sub(r"\W", "-", f"{clause}-{other}")
    draft.set(PARALLELS, "parallels", name, fields | {"note": clean(text)})
    draft.done.append(f"linked {clause} to {other}")


def unlink(draft: Draft, clause: str, parallel: str) -> None:
    """Take a clause out of one of the folder's parallels."""
    fields = draft.table(PARALLELS, "parallels").get(parallel, {})
    if clause not in fields.get("clauses", ()):
        raise RefereeError(f"{clause} is not in a parallel called '{parallel}'")
    rest = [id for id in fields["clauses"] if id != clause]
    draft.set(PARALLELS, "parallels", parallel, fields | {"clauses": rest} if rest[1:] else None)
    draft.done.append(f"unlinked {clause}")
