"""Translating a clause, writing a note on it, and linking it to another."""

import re

import tomlkit

from referee.annotate.draft import Draft, clean
from referee.edition.apparatus import RELATIONS
from referee.errors import RefereeError

PARALLELS = "annotations/parallels.toml"


def translate(draft: Draft, clause: str, text: str) -> None:
    """Set a clause's English translation. An empty one is removed."""
    draft.in_place(clause)
    draft.put("translations", clause, clean(text))
    draft.done.append(f"translated {clause}")


def note(draft: Draft, clause: str, text: str) -> None:
    """Set the note on a clause. An empty one is removed."""
    draft.in_place(clause)
    draft.put("notes", clause, clean(text))
    draft.done.append(f"wrote a note on {clause}")


def link(draft: Draft, clause: str, other: str, relation: str, topic: str, text: str = "") -> None:
    """Record that a clause says the `same` as any other in the edition, or `differs` from it."""
    draft.in_place(clause)
    if other not in draft.clauses():
        draft.edition.clause(other)
    if relation not in RELATIONS or other == clause or not clean(topic):
        raise RefereeError("a parallel needs another clause, a topic, and 'same' or 'differs'")
    fields = {"topic": clean(topic), "relation": relation, "clauses": [clause, other]}
    parallels = draft.toml(PARALLELS).setdefault("parallels", tomlkit.table(True))
    ids = (id for id, each in parallels.items() if each.get("clauses") == [clause, other])
    name = next(ids, None) or re.sub(r"\W", "-", f"{clause}-{other}")
    parallels[name] = fields | {"note": clean(text)}
    draft.done.append(f"linked {clause} to {other}")


def unlink(draft: Draft, clause: str, parallel: str) -> None:
    """Take a clause out of one of the folder's parallels."""
    parallels = draft.toml(PARALLELS).get("parallels", {})
    if clause not in parallels.get(parallel, {}).get("clauses", ()):
        raise RefereeError(f"{clause} is not in a parallel called '{parallel}'")
    parallels[parallel]["clauses"].remove(clause)
    if len(parallels[parallel]["clauses"]) < 2:
        del parallels[parallel]
    draft.done.append(f"unlinked {clause}")
