import json
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest

from referee.annotate.workbench.server import LARGEST


@pytest.fixture
def request_to(workbench):
    def send(path, body=None, method=None, **headers):
        connection = HTTPConnection(*workbench.server_address)
        own = {"Origin": workbench.url.rstrip("/")} if body is not None else {}
        sent = {name: value for name, value in (own | headers).items() if value}
        method = method or ("GET" if body is None else "POST")
        connection.request(method, path, body and json.dumps(body), sent)
        response = connection.getresponse()
        return response.status, response.read().decode()

    return send


def test_only_its_own_page_is_answered(workbench, request_to, files):
    before = files()
    revision = json.loads(request_to("/api/page", {"source": "maison"})[1])["revision"]
    edit = {"clause": "maison.2", "revision": revision}
    assert workbench.server_address[0] == "127.0.0.1"
    assert request_to("/")[0] == 200
    assert request_to("/", Host="other.invalid")[0] == 403
    assert request_to("/api/merge", edit, Origin="http://other.invalid")[0] == 403
    assert request_to("/api/merge", edit, Origin="")[0] == 403
    assert request_to("/../server.py")[0] == 404
    assert request_to("/api/page", {"source": "../corpus/maison"})[0] == 400
    assert request_to("/api/merge", edit | {"clause": 3})[0] == 400
    assert request_to("/api/merge", edit | {"revision": "unknown"})[0] == 409
    assert files() == before


def test_a_wrong_request_is_refused_in_json(request_to):
    too_long = {"Content-Length": str(LARGEST + 1)}
    for (status, body), due, cause in (
        (request_to("/api/page"), 404, "no such page"),
        (request_to("/api/page", method="OPTIONS"), 501, "only GET and POST"),
        (request_to("/api/page", [1]), 400, "a JSON object"),
        (request_to("/api/page", "", **too_long), 400, f"{LARGEST} at most"),
        (request_to("/api/shuffle", {"source": "maison"}), 400, "cannot 'shuffle'"),
    ):
        assert status == due
        assert cause in json.loads(body)["error"]


def test_a_file_is_served_with_its_guards_and_no_log(workbench, capfd, caplog):
    with urlopen(f"{workbench.url}page.js") as response:
        assert response.headers["Content-Type"] == "text/javascript; charset=utf-8"
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert response.headers["Cache-Control"] == "no-store"
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")


def test_a_port_that_is_taken_is_named(workbench, run):
    result = run("annotate", "serve", "--port", workbench.port)
    assert result.exit_code == 2
    assert f"cannot listen on port {workbench.port}" in result.stderr
