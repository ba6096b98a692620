"""No figure, card, name or denial in a line is passed over."""

import re
from random import Random

import pytest

from referee import Library
from referee.api.checker import Checker, NoGame
from referee.languages import LANGUAGES
from referee.logs.files import games_in_text
from referee.phrasebook.entries import phrasebook
from tests.logs.test_first_attempts import ATTEMPTS, attempts

LIBRARY = Library()
LINES_TRIED = 12
SIGNS = "♠♥♦♣"
# Each word is changed for the next of its row.
ROWS = [
    SIGNS,
    *map(str.split, ["hearts spades clubs", "cœur pique trèfle", "червах пиках трефах"]),
    *map(str.split, ["ace king queen jack", "as roi dame valet", "туз король дама валет"]),
]
DENIALS = {"en": "not", "fr": "pas", "ru": "не"}


def meaning(lines):
    """All that is read from a log, or None if it is refused."""
    try:
        log = Checker(LIBRARY).read(next(games_in_text("\n".join(lines)))).log
    except NoGame:
        return None
    deals = [(d.headers, d.hands, d.events, d.payments, d.agreed) for d in log.record.deals]
    return deals, log.title, log.notes, log.readings


def changes(line, players, language, rng):
    """The line with one figure, card or name changed, or with a figure or a denial put in."""

    def put(pattern, change):
        for found in re.finditer(pattern, line):
            yield line[: found.start()] + change(found[0]) + line[found.end() :]

    yield from put(r"\d+", lambda figure: str(int(figure) + rng.choice([1, 2, 10])))
    yield from put(rf"[AKQJRDVТКДВ](?=[{SIGNS}])", lambda _: "9")
    for row in *ROWS, players:
        for word, other in zip(row, [*row[1:], row[0]], strict=True):
            yield from put(word if row is SIGNS else rf"\b{word}\b", lambda _, new=other: new)
    yield from put(r" |$", lambda gap: f" {DENIALS[language]}{gap}")
    yield from put(r" |$", lambda gap: f" 17{gap}")


def assert_every_change_counts(text, language):
    # A line's own number is an ornament.
    lines = [re.sub(r"^\d+[.)] |#.*", "", line).strip() for line in text.splitlines()]
    rng, before = Random(text), meaning(lines)
    players = before[0][0][0][0][1].players
    # Of lines alike but for their cards and figures, one is enough.
    shapes = {re.sub(rf"\w+[{SIGNS}] ?|\d+", "", line): at for at, line in enumerate(lines) if line}
    for at in rng.sample([*shapes.values()], min(len(shapes), LINES_TRIED)):
        changed = [*changes(lines[at], players, language, rng)]
        for line in rng.sample(changed, min(len(changed), LINES_TRIED)):
            assert meaning([*lines[:at], line, *lines[at + 1 :]]) != before, (lines[at], line)


@pytest.mark.parametrize("name", attempts("typed"))
def test_in_a_first_attempt(name):
    text = (ATTEMPTS / f"{name}.typed.log").read_text("utf-8")
    assert_every_change_counts(text, name.split("-")[1])


@pytest.mark.parametrize("id", LIBRARY.ids())
@pytest.mark.parametrize("language", LANGUAGES)
def test_in_the_log_of_a_games_page(id, language):
    assert_every_change_counts(phrasebook(LIBRARY, id, language)["log"], language)
