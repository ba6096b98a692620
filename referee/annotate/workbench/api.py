"""The calls that the workbench's page makes. Each only leads to an edit or a query."""

import inspect
import json
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from referee.annotate import undoing
from referee.annotate.draft import Draft, name_of
from referee.annotate.store import Conflict, Store
from referee.annotate.workbench import revisions, view_model
from referee.annotate.workbench.calls import EDITS, QUERIES
from referee.annotate.workbench.revisions import Json, Revisions
from referee.errors import RefereeError

STEPS_SHOWN = 20


class Caller(NamedTuple):
    """The fields that any request may have, beside the arguments of its call."""

    source: str
    who: str
    # Names the page, whose edits never conflict with each other.
    tab: str
    # Where the page last showed what it changes, and what it has been told of so far.
    revision: str
    since: str
    # Names the edit, so that it is done once even if it is sent twice.
    edit: str


class Api:
    """It holds a draft open for each source, and brings it up to date before each call."""

    def __init__(self, corpus: str | Path, who: str | None = None) -> None:
        self.store, self.who = Store(corpus), who
        self._lock = threading.Lock()
        self._open: dict[str, Revisions] = {}

    def answer(self, name: str, request: Json) -> object:
        caller = Caller(*(str(request.pop(field, None) or "") for field in Caller._fields))
        source = caller.source or [*self.store.sources(), *self.store.built_in()][0]
        with self._lock:
            if source not in self._open:
                self._open[source] = Revisions(Draft.open(self.store, source))
            known = self._open[source]
            draft = known.draft
            draft.who = name_of(caller.who or self.who)
            try:
                draft.catch_up()
                if name in QUERIES:
                    draft.tree.is_read_only = True
                    return _call(QUERIES[name], draft, request)
                if name == "poll" and caller.since == known.current:
                    return {"revision": known.current}
                done = {} if name in ("page", "poll") else self._edit(known, name, caller, request)
                draft.tree.is_read_only = True
                return _page(known, caller) | done
            except Conflict as conflict:
                conflict.details["revision"] = known.current
                raise
            finally:
                draft.discard()
                draft.tree.is_read_only = False

    def _edit(self, known: Revisions, name: str, caller: Caller, request: Json) -> Json:
        draft, marks = known.draft, {"tab": caller.tab, "edit": caller.edit}
        if name not in (*EDITS, "undo", "redo"):
            raise RefereeError(f"the workbench cannot '{name}'")
        with self.store.locked():
            draft.catch_up()
            if step := draft.history.answered(caller.edit):
                return {"done": [step.what], "result": step.result}
            if name not in EDITS:
                skip = request.get("skip") is True
                done = undoing.undo(draft, redo=name == "redo", skip=skip, marks=marks)
                return {"done": [done], "result": None}
            try:
                result = _unless_in_conflict(known, EDITS[name], caller, request)
            except Conflict as conflict:
                kept = json.dumps({name: request, "who": draft.who}, ensure_ascii=False, indent=1)
                conflict.details["kept"] = str(self.store.keep({"edit.json": kept}))
                raise
            return {"done": draft.save(result=result, **marks), "result": result}


def _unless_in_conflict(
    known: Revisions, edit: Callable[..., object], caller: Caller, request: Json
) -> object:
    """Make an edit on the source as it stands, and then see what others have done to the same."""
    if (since := known.since(caller.revision)) is None:
        raise Conflict("this page is not of the folder as it stands: reload it")
    draft, others = known.draft, since.of_others(caller.tab)
    clause = str(request.get("clause", ""))
    try:
        result = _call(edit, draft, request)
    except RefereeError as error:
        draft.discard()
        typed = str(request.get("text") or request.get("right") or request.get("at") or "")
        raise revisions.overtaken(draft, clause, others, typed) or error from None
    if not since.is_whole:
        others += revisions.unrecorded(draft)
    if conflict := revisions.conflict(draft, clause, others):
        raise conflict
    return result


def _page(known: Revisions, caller: Caller) -> Json:
    draft, since = known.draft, known.since(caller.since)
    page = view_model.head(draft) | {
        "revision": known.current,
        "history": [step.summary for step in draft.history.latest(STEPS_SHOWN)],
        "undo": undoing.next_to_undo(draft) is not None,
        "redo": undoing.next_to_undo(draft, redo=True) is not None,
    }
    if since is None:
        return page | revisions.all_rows(draft)
    page["news"] = [step.summary for step in since.of_others(caller.tab)[-STEPS_SHOWN:]]
    if not since.is_whole or any(step.files for step in since.steps):
        return page | revisions.all_rows(draft)
    return page | revisions.changed_rows(draft, since.steps)


def _call(function: Callable[..., object], draft: Draft, arguments: dict[str, Any]) -> object:
    try:
        inspect.signature(function).bind(draft, **arguments)
    except TypeError as error:
        raise RefereeError(f"a wrong call: {error}") from None
    types = get_type_hints(function)
    for name, value in arguments.items():
        if not _is_a(value, due := types.get(name, str)):
            said = "text" if due is str else inspect.formatannotation(due)
            raise RefereeError(f"a wrong call: '{name}' must be {said}")
    return function(draft, **arguments)


def _is_a(value: object, due: Any) -> bool:
    """Whether a value of JSON is what an annotation asks for."""
    origin, inner = get_origin(due), get_args(due)
    if origin is UnionType:
        return any(_is_a(value, each) for each in inner)
    if origin in (dict, Mapping):
        return isinstance(value, dict) and all(_is_a(each, inner[1]) for each in value.values())
    if origin:
        return isinstance(value, list) and all(_is_a(each, inner[0]) for each in value)
    return due in (Any, object, type(value))
