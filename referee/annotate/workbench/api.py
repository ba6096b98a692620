"""The calls that the workbench's page makes. Each only leads to an edit or a query."""

import inspect
import json
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from referee.annotate import editing
from referee.annotate.draft import Draft
from referee.annotate.store import Store, Texts, digest, undo_stacks
from referee.annotate.workbench import view_model
from referee.annotate.workbench.calls import EDITS, QUERIES
from referee.errors import RefereeError

REMEMBERED = 20


class Api:
    def __init__(self, corpus: str | Path, who: str | None = None) -> None:
        self.store, self.who = Store(corpus), who
        self.store.recover()
        self._lock = threading.Lock()
        # The files as each page last saw them, to which that page's next edit is applied.
        self._shown: dict[str, Texts] = {}

    def answer(self, name: str, request: dict[str, Any]) -> object:
        source = str(request.pop("source", "") or [*self.store.sources(), *Store.built_in()][0])
        revision = str(request.pop("revision", ""))
        who = str(request.pop("who", "") or self.who or "")
        for field in "tab", "since", "edit":
            request.pop(field, None)
        with self._lock:
            draft = Draft.open(self.store, source, who)
            if name in QUERIES:
                return _call(QUERIES[name], draft, request)
            if name in ("page", "poll"):
                return self._page(draft)
            if name not in (*EDITS, "undo", "redo"):
                raise RefereeError(f"the workbench cannot '{name}'")
            if revision != self._remember(draft):
                if revision not in self._shown or name not in EDITS:
                    kept = json.dumps({name: request}, indent=1)
                    raise self.store.refusal(source, {"edit.json": kept})
                draft = Draft.open(self.store, source, who, self._shown[revision])
            if name in EDITS:
                result, done = _call(EDITS[name], draft, request), draft.save()
            else:
                result, done = None, [self.store.undo(source, draft.who, redo=name == "redo")]
            page = self._page(Draft.open(self.store, source, who))
            return page | {"done": done, "result": result}

    def _page(self, draft: Draft) -> dict[str, Any]:
        history = self.store.history(draft.source)
        done, undone = undo_stacks(history)
        return (
            view_model.head(draft)
            | {
                "rows": [row for key in draft.keys() for row in view_model.rows(draft, key)],  # noqa: SIM118
                "history": [{k: r[k] for k in ("when", "who", "what")} for r in history[:-21:-1]],
                "undo": bool(done),
                "redo": bool(undone),
                "revision": self._remember(draft),
            }
        )

    def _remember(self, draft: Draft) -> str:
        kinds = ("translations", "notes", "anchors", "rulesets")
        names = (draft.tei, editing.PARALLELS, *map(draft.file_of, kinds))
        texts = {name: draft.read(name) for name in names}
        revision = digest(json.dumps(texts)) or ""
        self._shown.pop(revision, None)
        self._shown = dict([*self._shown.items(), (revision, texts)][-REMEMBERED:])
        return revision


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
