"""A table of tricks: a line such as `deal Anne Bruno Claire`, then a row for each deal."""

import re

from referee.engine.events import Event, NewDeal, Unreadable
from referee.logs.arguments import Scope
from referee.logs.grammar import Grammar
from referee.logs.tokens import words_of


def columns_of(text: str, grammar: Grammar, scope: Scope) -> list[str]:
    """The players, if the line heads such a table."""
    words, columns = words_of(text.replace("|", " ")), []
    at = next((end for verb, end in grammar.lexicon.keys.at(words, 0) if verb.name == "deal"), 0)
    while at and (found := scope.seats.at(words, at)):
        name, at = found[0]
        columns.append(name)
    return columns if at == len(words) and grammar.lexicon.verbs.whole(["took"]) else []


def row(text: str, columns: list[str], grammar: Grammar, scope: Scope) -> list[Event] | None:
    """A row's events. A ruled line has none, and any other line ends the table."""
    if not text.strip("|-:=+ "):
        return []
    number, *counts = text.replace("|", " ").split()
    if not re.fullmatch("[0-9]{1,9}", number):
        return None
    if len(counts) != len(columns):
        raise Unreadable("a row has the deal's number, and then a count for each player")
    events: list[Event] = [NewDeal(int(number))]
    for player, count in zip(columns, counts, strict=True):
        events += grammar.predicate([player], ["took", count], scope)
    return events
