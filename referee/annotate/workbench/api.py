"""The calls that the workbench's page makes. Each only leads to an edit or a query."""

import inspect
import json
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from referee.annotate import editing
from referee.annotate.draft import Draft
from referee.annotate.store import Store, Texts, digest
from referee.annotate.workbench import view_model
from referee.annotate.workbench.calls import EDITS, QUERIES
from referee.errors import RefereeError

REMEMBERED = 20


class Api:
    def __init__(self, corpus: str | Path, who: str | None = None) -> None:
        self.store, self.who = Store(corpus), who
        if not self.store.sources():
            raise RefereeError(f"{corpus} has no source yet: begin with 'referee annotate import'")
        self.store.recover()
        self._lock = threading.Lock()
        # The files as each page last saw them, to which that page's next edit is applied.
        self._shown: dict[str, Texts] = {}

    def answer(self, name: str, request: dict[str, Any]) -> object:
        source = str(request.pop("source", "") or next(iter(self.store.sources()), ""))
        revision = str(request.pop("revision", ""))
        with self._lock:
            draft = Draft.open(self.store, source, self.who)
            if name in QUERIES:
                return _call(QUERIES[name], draft, request)
            if name == "page":
                return self._page(draft)
            if name not in (*EDITS, "undo", "redo"):
                raise RefereeError(f"the workbench cannot '{name}'")
            if revision != self._remember(draft):
                if revision not in self._shown or name not in EDITS:
                    kept = json.dumps({name: request}, indent=1)
                    raise self.store.refusal(source, {"edit.json": kept})
                draft = Draft.open(self.store, source, self.who, self._shown[revision])
            if name in EDITS:
                result, done = _call(EDITS[name], draft, request), draft.save()
            else:
                result, done = None, [self.store.undo(source, draft.who, redo=name == "redo")]
            page = self._page(Draft.open(self.store, source, self.who))
            return page | {"done": done, "result": result}

    def _page(self, draft: Draft) -> dict[str, Any]:
        return view_model.page(draft) | {"revision": self._remember(draft)}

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
    for name, value in arguments.items():
        words = value if name == "replaces" and isinstance(value, list) else [value]
        if not all(isinstance(word, str) for word in words):
            raise RefereeError(f"a wrong call: '{name}' must be text")
    return function(draft, **arguments)
