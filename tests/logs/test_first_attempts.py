"""Model-written logs, as typed after one reading of the manual, and their twins in exact forms."""

from pathlib import Path

import pytest

from referee import Library, check, check_text, convert
from tests.logs.clean import essence

LIBRARY = Library()
ATTEMPTS = Path(__file__).with_name("first-attempts")
WHY = {
    "03-en-boston": "does not say how much is each player's",
    "27-en-bouillotte": "write one of 'Bruno raises to 5', 'Bruno raises by 5'",
    "33-fr-boston": "ne dit pas la part de chacun",
    "59-fr-bog-dictionary": "peut désigner bog-dictionary, bog-modern",
    "67-ru-boston-nantes": "не видно, сколько у каждого",
    "89-ru-bog-dictionary": "может означать bog-dictionary, bog-modern",
}


def attempts(kind):
    return sorted(path.name.partition(".")[0] for path in ATTEMPTS.glob(f"*.{kind}.log"))


def result(name, kind):
    [report] = check(ATTEMPTS / f"{name}.{kind}.log", corpus=LIBRARY, lang="en")
    return essence(report), report.get("points"), report["needs"]


@pytest.mark.parametrize("name", attempts("typed"))
def test_a_first_attempt_gives_the_result_of_its_twin(name):
    assert result(name, "typed") == result(name, "clean")


@pytest.mark.parametrize("name", attempts("typed"))
def test_and_the_same_as_a_spreadsheet(name):
    rows = "\n".join(convert(ATTEMPTS / f"{name}.typed.log", "csv", corpus=LIBRARY))
    [report] = check_text(rows, name="a.csv", corpus=LIBRARY, lang="en")
    assert essence(report) == result(name, "typed")[0]


@pytest.mark.parametrize("name", attempts("ambiguous"))
def test_an_ambiguous_attempt_is_told_why_in_its_own_language(name):
    [report] = check(ATTEMPTS / f"{name}.ambiguous.log", corpus=LIBRARY)
    [finding] = report["findings"]
    assert finding["kind"] == "unreadable"
    assert WHY[name] in finding["message"]
