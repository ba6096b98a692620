"""Naming a ruleset under some readings, as `boston:partners-count=together`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from referee.api.library import Library
from referee.engine.ruleset import Choice, Ruleset
from referee.logs.reader import read_choice
from referee.simulate.shape import Side


def named(library: Library, name: str, readings: Mapping[str, str] | None = None) -> Ruleset:
    id, colon, choices = name.partition(":")
    chosen = dict(map(read_choice, choices.split(","))) if colon else {}
    return library.ruleset(library.find(id.strip()), chosen | dict(readings or {}))


def departures(rules: Ruleset) -> dict[str, str]:
    """The readings in force that are not the defaults."""
    cruxes = rules.plan.cruxes
    return {id: choice for id, choice in rules.readings.items() if choice != cruxes[id].default}


def name_of(rules: Ruleset) -> str:
    choices = ",".join(map("=".join, departures(rules).items()))
    return f"{rules.id}:{choices}" if choices else rules.id


def reread(library: Library, rules: Ruleset, readings: Mapping[str, str]) -> Ruleset:
    """The ruleset under further readings. It is quick to make and to run, having no rivals."""
    return _reread(library, rules, frozenset(readings.items()))


@lru_cache(maxsize=512)
def _reread(library: Library, rules: Ruleset, readings: frozenset[Choice]) -> Ruleset:
    chosen = rules.readings | dict(readings)
    return Ruleset(rules.plan, rules.game, map(library.rule, rules.plan.read_as(chosen)), chosen)


def side(library: Library, rules: Ruleset) -> Side:
    dates = (library.edition.source(source).date for source in rules.plan.sources)
    return {
        "name": name_of(rules),
        "rules": rules.id,
        "title": rules.plan.title,
        "date": min(filter(None, dates), default=""),
        "readings": departures(rules),
    }


@contextmanager
def blaming(library: Library) -> Iterator[None]:
    """An error in a user's own function becomes a plain message."""
    try:
        yield
    except Exception as error:
        if blamed := library.blame(error):
            raise blamed from None
        raise
