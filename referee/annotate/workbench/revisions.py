"""What has happened since a page last looked: the rows to send it, and the conflicts to show it.

A revision is the number of the last step, then a name for the draft that the server holds open,
and how many changes by hand that draft has seen. The number alone outlasts the server.
"""

import re
from collections.abc import Iterator
from secrets import token_hex
from typing import Any, NamedTuple

from referee.annotate.draft import Draft
from referee.annotate.saving import DERIVED
from referee.annotate.store import Conflict
from referee.annotate.store.history import Step
from referee.annotate.store.pieces import EDGE, Change
from referee.annotate.store.subjects import Piece, blame, concerned, last_to_change
from referee.annotate.workbench import view_model
from referee.edition.tei import corrected

Json = dict[str, Any]


class Since(NamedTuple):
    """`is_whole` is false if changes by hand may have been missed."""

    steps: list[Step]
    is_whole: bool

    def of_others(self, tab: str) -> list[Step]:
        return [step for step in self.steps if not tab or step.tab != tab]


class Revisions:
    def __init__(self, draft: Draft) -> None:
        self.draft, self._name = draft, token_hex(4)

    @property
    def current(self) -> str:
        return f"{self.draft.history.last}-{self._name}-{len(self.draft.by_hand)}"

    def since(self, revision: str) -> Since | None:
        """None if it is no revision of this source."""
        parts = re.fullmatch(r"([0-9]{1,9})-(\w+)-([0-9]{1,9})", revision)
        if not parts or int(parts[1]) > self.draft.history.last:
            return None
        is_own = parts[2] == self._name
        by_hand = self.draft.by_hand[int(parts[3]) if is_own else 0 :]
        anchors = self.draft.file_of("anchors")
        steps = self.draft.history.since(int(parts[1]))
        steps += [step for step in by_hand if anchors not in step.changes]
        return Since(sorted(steps, key=lambda step: step.when), is_own)


def all_rows(draft: Draft) -> Json:
    keys = draft.keys()
    return {"rows": [row for key in keys for row in view_model.rows(draft, key)]}


def changed_rows(draft: Draft, steps: list[Step]) -> Json:
    """Runs of rows, each after the one that it follows. A row also shows what opens a paragraph."""
    tree = draft.tree
    of_text = [change for step in steps for change in step.changes.get(draft.tei, ())]
    in_text = concerned({draft.tei: of_text})
    keys = {key for step in steps for key in concerned(step.changes) if key in tree.passages}
    keys |= {after for key in in_text & keys if (after := tree.after(key))}
    if any(step.touches(draft.tei, "end/") for step in steps):
        keys |= {tree.last} & tree.passages.keys()
    changed = []
    for first in sorted(key for key in keys if tree.before(key) not in keys):
        key: str | None = first
        while key is not None and key in keys:
            rows = view_model.rows(draft, key)
            changed.append({"key": key, "after": tree.before(key), "rows": rows})
            key = tree.after(key)
    had = (key for change in of_text for key in change.old)
    gone = {key.removeprefix("kind/") for key in had if key.startswith("kind/")}
    return {"changed": changed, "gone": sorted(key for key in gone if key not in tree.passages)}


def conflict(draft: Draft, clause: str, others: list[Step]) -> Conflict | None:
    """If the draft has changed a piece that others have, give up its changes and show both."""
    done = "; ".join(draft.done)
    for piece in _changed(draft, clause):
        # To accept a clause is to accept its words and bounds, as they were shown.
        words = Piece(piece.file, f"words/{piece.name}") if piece.what == "kind" else piece
        for each in piece, words:
            if step := last_to_change(each, others):
                yours = _version(draft, piece) if each is piece else None
                draft.discard()
                return _both(draft, each, clause, step, done if yours is None else yours)
        # A translation is of the clause as it was cut when its translator began.
        if piece.what in ("translation", "signed entry") and (typed := _version(draft, piece)):
            cuts = [step for step in others if step.is_cut]
            if step := last_to_change(words := Piece(draft.tei, f"words/{clause}"), cuts):
                draft.discard()
                return _both(draft, words, clause, step, typed, is_cut=True)
    return None


def _changed(draft: Draft, clause: str) -> Iterator[Piece]:
    """All but what many clauses share and only add to, such as a ruleset's list of sources."""
    for name, changes in draft.changes().items():
        for key in (key for old, new, _ in changes for key in old | new):
            is_shared = key[0] == "#" or key[-1] == "/" or (key.rfind("/") == 0 and clause)
            if not is_shared and not name.startswith(DERIVED):
                yield Piece(name, key)


def unrecorded(draft: Draft) -> Iterator[Step]:
    """Entries that the draft overwrites, and that no step left so: they were written by hand."""
    steps = draft.history.since(0)
    for name, changes in draft.changes().items():
        overwritten = {key: text for old, *_ in reversed(changes) for key, text in old.items()}
        for key, text in overwritten.items() if name.endswith(".toml") else ():
            last = last_to_change(Piece(name, key), steps)
            if last is None or (name in last.changes and last.left(name, key) != text):
                change = Change({}, {key: text}, EDGE)
                yield Step(draft.source, "", f"changed {name}", changes={name: [change]})


def overtaken(draft: Draft, clause: str, others: list[Step], typed: str) -> Conflict | None:
    """Why an edit failed, if others have changed its clause's words or removed it."""
    pieces = (Piece(draft.tei, f"words/{key}") for key in (clause, f"aside:{clause}"))
    found = ((piece, last_to_change(piece, others)) for piece in pieces)
    return next((_both(draft, piece, clause, step, typed) for piece, step in found if step), None)


def _both(
    draft: Draft, piece: Piece, clause: str, step: Step, yours: str, *, is_cut: bool = False
) -> Conflict:
    theirs, clause = _version(draft, piece), clause or piece.name
    is_gone = piece.file == draft.tei and piece.key not in draft.tree.pieces
    shown = {
        "clause": clause,
        "what": piece.what,
        "gone": is_gone and piece.name == clause,
        "cut": is_cut,
        "theirs": {
            "who": step.who,
            "when": step.when,
            "text": step.brief if theirs is None else theirs,
        },
        "yours": {"who": draft.who, "text": yours},
    }
    return Conflict(f"while you were at work, {blame(piece, step)}", conflict=shown)


def _version(draft: Draft, piece: Piece) -> str | None:
    """What a piece says, as a person would read it. None if that is best told by what was done."""
    part, _, name = piece.key.partition("/")
    if piece.file == draft.tei:
        if part not in ("kind", "words") or (clause := draft.tree.clauses.get(name)) is None:
            return None
        return corrected(clause) if part == "words" else clause.get("ana", "").removeprefix("#")
    value = draft.table(piece.file, part).get(name, "") if piece.file.endswith(".toml") else None
    words = value.get("text") if isinstance(value, dict) else value
    if isinstance(words, str) and part:
        return words
    return draft.file(piece.file).pieces.get(piece.key)
