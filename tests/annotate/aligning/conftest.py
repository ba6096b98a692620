import pytest

from referee import check_text
from referee.annotate.draft import drafting
from referee.api.library import Library
from tests.annotate.aligning.witness import TEXT


@pytest.fixture
def cercle(tmp_path, bring):
    """A folder with the source `cercle`."""
    bring(TEXT, "cercle.md")
    return tmp_path / "mine"


@pytest.fixture
def act(cercle):
    """Applies an edit or a query to `cercle`. It gives the result, or else what was done."""

    def act(function, *arguments, **options):
        with drafting(cercle, "cercle", "Ada") as draft:
            result = function(draft, *arguments, **options)
            done = "; ".join(draft.done)
        return done if result is None else result

    return act


@pytest.fixture
def plan(cercle):
    return lambda id="cercle": Library([cercle]).plan(id)


@pytest.fixture
def judged(cercle):
    """The report on one deal of `cercle`, whose lines are parted by semicolons."""

    def judged(lines):
        log = f"rules: cercle; players: Anne, Bruno, Claire, Denis; pool: 40; {lines}"
        return check_text(log.replace("; ", "\n"), corpus=[cercle])[0]

    return judged
