"""A browser's page on a folder's workbench."""

import re
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest

from referee.annotate.workbench.server import Workbench


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents and "browser" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("workbench"))


@pytest.fixture
def serve():
    """Starts a workbench on a folder, and gives its address. A folder has one server."""
    with ExitStack() as stack:
        urls = {}

        def serve(folder):
            if folder not in urls:
                server = stack.enter_context(Workbench(folder, who="Ada"))
                threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
                stack.callback(server.shutdown)
                urls[folder] = server.url
            return urls[folder]

        yield serve


@pytest.fixture
def visit(serve, browser):
    """Opens a folder's workbench in a browser context of its own, at a clause if one is given.

    The visitor has already given a name, unless `who` is None. A fault in a script, or a request
    to another server, fails the test.
    """
    expect, faults = pytest.importorskip("playwright.sync_api").expect, []
    with ExitStack() as stack:

        def visit(folder, clause="", *, source="", who="Ada", width=1280):
            url, state = serve(folder), {"origins": []}
            if who:
                name = {"name": "referee.who", "value": who}
                state["origins"].append({"origin": url.rstrip("/"), "localStorage": [name]})
            size = {"width": width, "height": 800}
            context = stack.enter_context(browser.new_context(viewport=size, storage_state=state))
            page = context.new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("request", lambda r: r.url.startswith((url, "blob:")) or faults.append(r.url))
            page.goto(f"{url}?source={source}#{clause}")
            expect(page.locator("#clause-id")).to_have_text(clause or re.compile("."))
            return page

        yield visit
    assert faults == []


@pytest.fixture
def page(visit, folder):
    """Ada's page, at maison.2."""
    return visit(folder, "maison.2")
