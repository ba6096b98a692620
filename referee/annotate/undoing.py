"""Taking back one's own last edit, or putting it back, while the edits of others stand."""

from collections.abc import Mapping

from referee.annotate import anchoring
from referee.annotate.draft import Draft
from referee.annotate.redirecting import redirect_logs
from referee.annotate.store import Conflict
from referee.annotate.store.history import Reversible, Step
from referee.annotate.store.open_files import Changes
from referee.annotate.store.patches import Patch
from referee.annotate.store.pieces import Change, backwards
from referee.annotate.store.subjects import Piece, blame, concerned
from referee.errors import RefereeError

# What an edit only begins, for a person to fill in.
_FILLED_IN = ("annotations/examples/", "functions/")


def next_to_undo(draft: Draft, *, redo: bool = False, unnamed: bool = False) -> Reversible | None:
    """One's own edit. Someone who has never made one here may take an edit of 0.1.0, as then.

    If they also gave no name, they may be the one person who has anything to take back.
    """
    tops = draft.history.reversible(redo=redo)
    if draft.history.has_edits(draft.who) or not tops:
        return tops.get(draft.who)
    if unnamed and len(tops) == 1:
        return next(iter(tops.values()))
    return next((top for top in reversed(tops.values()) if top.edit.files), None)


def undo(
    draft: Draft,
    *,
    redo: bool = False,
    skip: bool = False,
    unnamed: bool = False,
    marks: Mapping[str, str] = {},
) -> str:
    """Say what was done. With `skip` the edit is left as it is, and the one before comes next."""
    verb = "redo" if redo else "undo"
    with draft.store.locked():
        draft.catch_up()
        if (target := next_to_undo(draft, redo=redo, unnamed=unnamed)) is None:
            others = ", ".join(draft.history.reversible(redo=redo))
            whose = f" for {draft.who}, only for {others}" if others else ""
            raise RefereeError(f"there is nothing to {verb}{whose}")
        try:
            kept = [] if skip else _reverse(draft, target.number, verb)
            said = "skipped" if skip else "redid" if redo else "undid"
            draft.done = [
                f"{said}: {target.edit.what}",
                *(f"kept {n}, changed since" for n in kept),
            ]
            whose = "" if target.edit.who == draft.who else target.edit.who
            return "; ".join(draft.save(step=verb, whose=whose, skipped=skip, **marks))
        except RefereeError:
            draft.discard()
            raise


def _reverse(draft: Draft, number: int, verb: str) -> list[str]:
    """Reverse a step, and give the files that are kept as someone has filled them in."""
    step, later = draft.history[number], draft.history.since(number)
    changes: Changes = {name: backwards(each) for name, each in step.changes.items()}
    kept = [name for name in changes if _is_filled_in(draft, name, changes[name])]
    for name, patch in step.files.items():
        if (found := _unpatched(draft, name, patch.reversed(), later)) is not None:
            changes[name] = found
            kept += [name] if _is_filled_in(draft, name, found) else []
        elif name.startswith(_FILLED_IN):
            kept.append(name)
        elif not name.startswith("annotations/anchors/"):
            raise _refusal(draft, verb, step, Piece(name, ""), later)
    changes = {name: each for name, each in changes.items() if name not in kept}
    if piece := _translated_since(draft, step, later) or draft.enact(changes, step.adrift):
        raise _refusal(draft, verb, step, piece, later)
    if step.files and draft.tei not in step.files:
        ids = concerned(changes)
        draft.adrift = draft.adrift - ids | anchoring.adrift(draft, ids)
    draft.renamed = {new: old for old, new in step.renamed.items()}
    redirect_logs(draft, draft.renamed)
    return [name for name in kept if not draft.file(name).changes]


def _translated_since(draft: Draft, step: Step, later: list[Step]) -> Piece | None:
    """A translation of a clause as it was cut would be left on other words."""
    name = draft.file_of("translations")
    cut = (key for _, new, _ in step.changes[draft.tei] for key in new) if step.is_cut else ()
    ids = (key.removeprefix("words/") for key in cut if key.startswith("words/"))
    for key in (f"translations/{id}" for id in ids):
        changes = (change for each in later for change in each.changes.get(name, ()))
        first = next((change for change in changes if key in change.old | change.new), None)
        if first and first.old.get(key) != draft.file(name).pieces.get(key):
            return Piece(name, key)
    return None


def _is_filled_in(draft: Draft, name: str, changes: list[Change]) -> bool:
    return name.startswith(_FILLED_IN) and draft.file(name).misfit(changes) is not None


def _unpatched(draft: Draft, name: str, patch: Patch, later: list[Step]) -> list[Change] | None:
    """A patch as changes to pieces. It fits only the file of its time, so that is found first."""
    file, steps = draft.store.file(name, draft.read(name)), list(later)
    while not patch.fits(file.text):
        if not steps:
            return None
        step = steps.pop()
        if name in step.files and step.files[name].reversed().fits(file.text):
            file.become(step.files[name].reversed().applied_to(file.text))
        elif file.misfit(changes := backwards(step.changes.get(name, []))) is None:
            file.apply(changes)
    return file.become(patch.applied_to(file.text))


def _refusal(draft: Draft, verb: str, step: Step, piece: Piece, later: list[Step]) -> Conflict:
    draft.discard()
    # The cause is the first step that left the piece as it is. If none did, it was done by hand.
    text = draft.file(piece.file).pieces.get(piece.key)
    steps = (each for each in later if each.touches(*piece))
    cause = next((each for each in steps if _is_cause(each, piece, text)), None)
    edit = step.brief.removeprefix("undid: ").removeprefix("redid: ")
    return Conflict(f"cannot {verb} '{edit}': since then, {blame(piece, cause)}", skippable=True)


def _is_cause(step: Step, piece: Piece, text: str | None) -> bool:
    if piece.key and piece.file in step.changes:
        return step.left(*piece) == text
    return piece.name in step.what
