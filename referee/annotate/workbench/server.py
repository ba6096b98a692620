"""The workbench's server. It listens on loopback alone, and answers only its own page."""

import json
import socket
import traceback
from http import HTTPStatus
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request, send_file
from werkzeug.exceptions import HTTPException
from werkzeug.serving import ThreadedWSGIServer, WSGIRequestHandler

from referee.annotate.store import Conflict
from referee.annotate.workbench.api import Api
from referee.errors import RefereeError

LOOPBACK = "127.0.0.1"
# The system's own table of types may take a script for plain text, which a browser will not run.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_IMAGES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
_STATIC = Path(__file__).with_name("static")
FILES = {
    path.relative_to(_STATIC).as_posix().replace("index.html", ""): path
    for path in _STATIC.rglob("*")
    if path.suffix in _TYPES
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
LARGEST = 1_000_000


class Workbench(ThreadedWSGIServer):
    """Port 0 takes any free one. Call `serve_forever`."""

    def __init__(self, corpus: str | Path, port: int = 0, who: str | None = None) -> None:
        api = Api(corpus, who)
        # Werkzeug would end the program if it could not listen, so it is given the socket.
        try:
            listener = socket.create_server((LOOPBACK, port))
        except (OSError, OverflowError) as error:
            raise RefereeError(f"cannot listen on port {port}: {error}") from None
        with listener:
            port = listener.getsockname()[1]
            super().__init__(LOOPBACK, port, application(api, port), _Quiet, fd=listener.fileno())
        self.url = f"http://{LOOPBACK}:{port}/"


class _Quiet(WSGIRequestHandler):
    timeout = 30

    def log(self, type: str, message: str, *args: Any) -> None:
        """The history is the record."""


def application(api: Api, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def refuse_other_methods() -> None:
        if request.method not in ("GET", "POST"):
            abort(HTTPStatus.NOT_IMPLEMENTED, "the workbench answers only GET and POST")

    @app.before_request
    def refuse_other_sites() -> None:
        """Another site's page can reach loopback, but cannot forge these headers."""
        host, origin = request.headers.get("Host"), request.origin
        is_own = origin == f"http://{host}" or (origin is None and request.method == "GET")
        if host not in (f"{LOOPBACK}:{port}", f"localhost:{port}") or not is_own:
            abort(HTTPStatus.FORBIDDEN, f"the workbench answers only http://{LOOPBACK}:{port}/")

    @app.get("/")
    @app.get("/<path:name>")
    def file(name: str = "") -> Response:
        if name not in FILES:
            abort(HTTPStatus.NOT_FOUND, "there is no such page")
        return Response(FILES[name].read_bytes(), mimetype=_TYPES[FILES[name].suffix])

    @app.get("/scans/<source>/<name>")
    def scan(source: str, name: str) -> Response:
        path = api.store.path(f"scans/{source}/{name}")
        form = _IMAGES.get(path.suffix.lower())
        if not form or source.startswith(".") or not path.is_file():
            abort(HTTPStatus.NOT_FOUND, "there is no such scan")
        return send_file(path.resolve(), f"image/{form}")

    @app.post("/")
    @app.post("/<path:name>")
    def call(name: str = "") -> Response:
        return _json(api.answer(request.path.removeprefix("/api/"), _arguments()), HTTPStatus.OK)

    @app.errorhandler(RefereeError)
    def refused(error: RefereeError) -> Response:
        if isinstance(error, Conflict):
            return _json({"error": str(error), **error.details}, HTTPStatus.CONFLICT)
        return _json({"error": str(error)}, HTTPStatus.BAD_REQUEST)

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> Response:
        return _json({"error": error.description}, error.code)

    @app.errorhandler(Exception)
    def crashed(error: Exception) -> Response:
        traceback.print_exception(error)
        said = f"a fault in referee ({type(error).__name__}: {error})"
        return _json({"error": said}, HTTPStatus.INTERNAL_SERVER_ERROR)

    @app.after_request
    def secured(response: Response) -> Response:
        response.headers.update(HEADERS)
        if request.endpoint == "scan":
            # A scan is large, so the browser may keep it and ask whether it has changed.
            response.headers["Cache-Control"] = "no-cache"
        return response

    return app


def _arguments() -> dict[str, Any]:
    if request.content_length is None or request.content_length > LARGEST:
        raise RefereeError(f"a request has a length, of {LARGEST} at most")
    try:
        arguments = json.loads(request.get_data())
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise RefereeError("a request is a JSON object")
    return arguments


def _json(value: object, status: int | None) -> Response:
    return Response(json.dumps(value), status, content_type="application/json; charset=utf-8")
