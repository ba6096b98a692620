"""The workbench's server. It listens on loopback alone, and only routes to the functions."""

import inspect
import json
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from referee.annotate import aligning, correcting, desk, editing, suggesting
from referee.annotate.draft import Draft
from referee.annotate.store import Conflict, Store, Texts, digest
from referee.errors import RefereeError

EDITS: dict[str, Callable[..., object]] = {
    name: getattr(module, name)
    for module, names in (
        (editing, "split merge set_aside restore rename set_kind translate note link unlink"),
        (correcting, "correct"),
        (suggesting, "accept reject"),
        (aligning, "align outline unalign"),
    )
    for name in names.split()
}
QUERIES: dict[str, Callable[..., object]] = {
    "find": desk.find,
    "others": desk.others,
    "rulesets": desk.rulesets,
    "suggest": lambda draft, clause: [
        each._asdict() | {"key": each.key} for each in suggesting.suggest(draft, clause)[clause]
    ],
}
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
FILES = {
    "/" + path.name.replace("index.html", ""): path
    for path in Path(__file__).with_name("workbench").iterdir()
    if path.suffix in _TYPES
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
LARGEST, REMEMBERED = 1_000_000, 20


class Workbench(ThreadingHTTPServer):
    """Port 0 takes any free one. Call `serve_forever`."""

    def __init__(self, corpus: str | Path, port: int = 0, who: str | None = None) -> None:
        self.store, self.who = Store(corpus), who
        if not self.store.sources():
            raise RefereeError(f"{corpus} has no source yet: begin with 'referee annotate import'")
        self.store.recover()
        self._lock = threading.Lock()
        # The files as each page last saw them, to which that page's next edit is applied.
        self._shown: dict[str, Texts] = {}
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except (OSError, OverflowError) as error:
            raise RefereeError(f"cannot listen on port {port}: {error}") from None
        self.hosts = {f"{name}:{self.server_port}" for name in ("127.0.0.1", "localhost")}
        self.url = f"http://127.0.0.1:{self.server_port}/"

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
        return desk.page(draft) | {"revision": self._remember(draft)}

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


class _Handler(BaseHTTPRequestHandler):
    server: Workbench
    timeout = 30

    def do_GET(self) -> None:
        if self._is_foreign():
            return
        if found := FILES.get(self.path.partition("?")[0]):
            self._send(HTTPStatus.OK, found.read_bytes(), _TYPES[found.suffix])
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "there is no such page")

    def do_POST(self) -> None:
        if self._is_foreign():
            return
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or len(length) > 9 or int(length) > LARGEST:
            self._refuse(HTTPStatus.BAD_REQUEST, f"a request has a length, of {LARGEST} at most")
            return
        try:
            request = json.loads(self.rfile.read(int(length)))
        except (ValueError, RecursionError):
            request = None
        try:
            if not isinstance(request, dict):
                raise RefereeError("a request is a JSON object")
            answer = self.server.answer(self.path.removeprefix("/api/"), request)
        except RefereeError as error:
            is_conflict = isinstance(error, Conflict)
            self._refuse(HTTPStatus.CONFLICT if is_conflict else HTTPStatus.BAD_REQUEST, str(error))
        else:
            self._send(HTTPStatus.OK, json.dumps(answer).encode(), "application/json")

    def _is_foreign(self) -> bool:
        """Another site's page can reach loopback, but cannot forge these headers."""
        host, origin = self.headers.get("Host"), self.headers.get("Origin")
        is_own = origin == f"http://{host}" or (origin is None and self.command == "GET")
        if host in self.server.hosts and is_own:
            return False
        self._refuse(HTTPStatus.FORBIDDEN, f"the workbench answers only {self.server.url}")
        return True

    def _refuse(self, status: HTTPStatus, message: str) -> None:
        self._send(status, json.dumps({"error": message}).encode(), "application/json")

    def _send(self, status: HTTPStatus, body: bytes, type: str) -> None:
        self.send_response(status)
        own = {"Content-Type": f"{type}; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (HEADERS | own).items():
            self.send_header(name, value)
        with suppress(ConnectionError):  # the page has been closed or reloaded
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """The history is the record."""
