import pytest

from referee.annotate.workbench.api import Api


class Tab:
    """A page of the workbench, which keeps its rows up to date from what it is sent."""

    def __init__(self, api, who, source="maison"):
        self.api, self.fields = api, {"who": who, "tab": f"{who}'s", "source": source}
        self.rows, self.revision = [], ""
        self("page")

    def __call__(self, name, clause=None, **request):
        request = {"revision": self.revision, "since": self.revision} | self.fields | request
        answer = self.api.answer(name, request | ({"clause": clause} if clause else {}))
        self.revision, self.rows = answer["revision"], answer.get("rows", self.rows)
        changed = answer.get("changed", [])
        stale = {*answer.get("gone", []), *(run["key"] for run in changed)}
        self.rows = [row for row in self.rows if row["key"] not in stale]
        for run in changed:
            keys = [None, *(row["key"] for row in self.rows)]
            at = len(keys) - 1 - keys[::-1].index(run["after"])
            self.rows[at:at] = run["rows"]
        return answer

    def __getitem__(self, id):
        return next(row for row in self.rows if row.get("id") == id)


@pytest.fixture
def tab(tmp_path):
    """Opens a page, on a server of its own unless one is given."""
    return lambda who, api=None, **source: Tab(api or Api(tmp_path / "mine"), who, **source)


@pytest.fixture(params=["one server", "two servers"])
def pair(request, folder, tab):
    ada = tab("Ada")
    return ada, tab("Ben", ada.api if request.param == "one server" else None)
