"""The lines that a ruleset's game can read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import MISSING, fields
from functools import cache, cached_property, lru_cache, partial
from typing import Any, get_args

from referee.engine.events import (
    Account,
    Act,
    Event,
    Pays,
    Player,
    Players,
    Pool,
    Seating,
    Standing,
    Tally,
    Unreadable,
    Words,
)
from referee.engine.plan import Plan
from referee.logs.arguments import (
    Phrases,
    Reader,
    Scope,
    phrase,
    read_amount,
    read_pool,
    reader_for,
    spellings_of,
)
from referee.logs.cards import NOTATIONS, read_suit
from referee.logs.lines import cleaned
from referee.messages import Message
from referee.spelling import did_you_mean, fold
from referee.table.counters import Amount

MOST_REMEMBERED = 4096
UNITS = {
    "fiches": "fiche fiches фишка фишку фишки фишек",
    "jetons": "jeton jetons жетон жетона жетонов",
}


@cache
def _readers(event: Any) -> list[tuple[Reader, Any]]:
    """A reader and a default for each argument."""
    return [(reader_for(f.type, f.name), f.default) for f in fields(event) if f.name != "player"]


def _names_players(event: Any) -> bool:
    kinds = [field.type for field in fields(event)]
    for kind in kinds:
        kinds += get_args(kind)
    return any(kind in (Player, Players, Account, Tally) for kind in kinds)


def _read(event: Any, words: Sequence[str], at: int, scope: Scope) -> list[Any]:
    values: list[Any] = []
    # The arguments that the next word could have been, to say what is wrong with it.
    tried: list[Reader] = []
    for read, default in _readers(event):
        if at == len(words) and default is not MISSING:
            values.append(default)
            continue
        try:
            value, at = read(words, at, scope)
            tried = [read] if isinstance(value, tuple) else []
        except Unreadable:
            if default is MISSING:
                raise
            value = default
            tried.append(read)
        values.append(value)
    if at < len(words):
        for read in tried:
            read(words, at, scope)
        message = Message(
            "'{words}' is more than '{verb}' takes",
            words=" ".join(words[at:]),
            verb=event.spellings[0],
        )
        raise Unreadable(message)
    return values


def _words(text: str) -> list[str]:
    """Commas only separate, and a full stop only ends. A decimal comma is kept, to be refused."""
    if "," in text or ";" in text:
        text = " ".join(
            w if re.fullmatch(r"\d+,\d+", w) else re.sub("[,;]", " ", w) for w in text.split()
        )
    if text.endswith(("...", "…")):
        return [*text.rstrip(".…").split(), "..."]
    return text.removesuffix(".").split()


class Grammar:
    """An amount may be followed by the name of the game's own `counters`, and of no others."""

    def __init__(self, plan: Plan, events: Iterable[type[Event]], counters: str) -> None:
        self.units = {fold(word) for word in UNITS.get(counters, counters).split()}
        self.plan = plan
        self.events = tuple(events)
        self.words = {fold(alias): word for alias, word in plan.words.items()}
        spelt = [(fold(spelling), event) for event in self.events for spelling in event.spellings]
        self.verbs = Phrases({verb: event for verb, event in spelt if issubclass(event, Act)})
        self.naming_players = {*filter(_names_players, self.events)}
        self.keys = {key: event for key, event in spelt if not issubclass(event, Act)}
        # Most lines of a long file have been met before, but for the player's name.
        self.deeds = {n: lru_cache(MOST_REMEMBERED)(partial(self._deed, n)) for n in NOTATIONS}
        self.agreement = lru_cache(maxsize=256)(self._agreement)

    def scope(self, players: tuple[str, ...], notation: str = "en") -> Scope:
        return Scope(Phrases({fold(player): player for player in players}), self.words, notation)

    def header(self, key: str, value: str, scope: Scope) -> Event | None:
        """The event of a `key: value` line, if the game has such a key."""
        if event := self.keys.get(key) or self.keys.get(key.replace(" ", "-")):
            listed = issubclass(event, Seating | Standing)
            return event(*_read(event, value.split() if listed else _words(value), 0, scope))
        words = key.split()
        if (found := phrase(words, 0, self.keys)) and issubclass(found[0], Pool):
            return found[0](*_read(found[0], _words(value) + words[found[1] :], 0, scope))
        return None

    def act(self, text: str, scope: Scope) -> Event:
        words = _words(text) or [text]
        found = phrase(words, 0, scope.players)
        if not found and (pool := read_pool(words[0])):
            found = pool, 1
        if not found:
            hint = did_you_mean(words[0], scope.players.values())
            if not hint and fold(words[0]) in self.keys:
                hint = Message("; did you mean '{word}'?", word=words[0] + ":")
            raise Unreadable(Message("'{word}' is not a player{hint}", word=words[0], hint=hint))
        player, at = found
        if at == len(words):
            raise Unreadable(Message("the line does not say what {player} does", player=player))
        if not (verb := phrase(words, at, self.verbs)):
            spellings = (s for event in self.verbs.values() for s in event.spellings)
            message = Message(
                "'{word}' is not a verb of {rules}{hint}",
                word=words[at],
                rules=self.plan.id,
                hint=did_you_mean(words[at], spellings),
            )
            raise Unreadable(message)
        event, at = verb
        if player not in scope.players.values() and not issubclass(event, Pays):
            raise Unreadable(Message("'{word}' is not a player", word=words[0]))
        return event(player, *self._arguments(event, words, at, scope))

    def _deed(self, notation: str, text: str) -> tuple[type[Act], list[Any]] | None:
        """The event and arguments of what follows a player's name, if it is sound and would mean
        the same at any table."""
        words = _words(cleaned(text))
        if (
            ":" in text
            or not (verb := phrase(words, 0, self.verbs))
            or verb[0] in self.naming_players
        ):
            return None
        try:
            return verb[0], self._arguments(
                verb[0], words, verb[1], Scope({}, self.words, notation)
            )
        except Unreadable:
            return None

    def _arguments(self, event: Any, words: list[str], at: int, scope: Scope) -> list[Any]:
        if fold(words[-1]) in self.units and fields(event)[-1].name == "amount":
            words = words[:-1] if words[1:] and words[-2][-1].isdigit() else words
        return _read(event, words, at, scope)

    def _agreement(self, text: str, notation: str = "en") -> tuple[str, Amount | str]:
        """A `key = value`, with the key as the ruleset spells it; LookupError if it has none."""
        written, equals, value = (part.strip() for part in text.partition("="))
        if not (written and equals and value):
            raise Unreadable("write what is agreed as 'KEY = VALUE'")
        terms, words = self.plan.agreed, written.split()
        known = self._vocabulary | {
            fold(s): key for key in terms for s in (key, key.replace("-", " "))
        }
        key, at = phrase(words, 0, known) or (written, 0)
        if key not in terms:
            message = Message(
                "{rules} has no use for '{key}'{hint}",
                rules=self.plan.id,
                key=written,
                hint=did_you_mean(written, terms),
            )
            raise LookupError(message)
        term, parts = terms[key], []
        for word in words[at:]:
            suit = read_suit(word, notation) if "SUIT" in term.qualifiers else None
            part = "SUIT" if suit else known.get(fold(word), fold(word))
            if part not in term.qualifiers:
                message = Message(
                    "'{word}' cannot follow '{key}'{hint}",
                    word=word,
                    key=key,
                    hint=did_you_mean(word, term.qualifiers),
                )
                raise Unreadable(message)
            parts.append((term.qualifiers.index(part), suit or part))
        key = " ".join([key, *(part for _, part in sorted(parts))])
        if not term.choices:
            if (amount := read_amount(value)) < 0:
                raise Unreadable(Message("{amount} is negative", amount=amount))
            return key, amount
        for choice in term.choices:
            if fold(choice) == fold(value):
                return key, choice
        message = Message(
            "'{key}' is one of {choices}, not '{value}'",
            key=key,
            choices=", ".join(term.choices),
            value=value,
        )
        raise Unreadable(message)

    @cached_property
    def _vocabulary(self) -> dict[str, str]:
        kinds = [kind for event in self.events for kind in event.__annotations__.values()]
        parts = [
            part for kind in kinds for outer in (kind, *get_args(kind)) for part in get_args(outer)
        ]
        found = (spellings_of(part, self.scope(())) for part in parts if isinstance(part, Words))
        return {spelling: word for spellings in found for spelling, word in spellings.items()}


def form_of(event: Any) -> str:
    """How an event is written, such as `P bids [CONTRACT] [SUIT]`."""
    if issubclass(event, Pool):
        return "pool [NAME]: AMOUNT"
    names = ((f.name.upper(), f.default) for f in fields(event) if f.name != "player")
    arguments = (name if default is MISSING else f"[{name}]" for name, default in names)
    start = f"P {event.spellings[0]}" if issubclass(event, Act) else f"{event.spellings[0]}:"
    return " ".join([start, *arguments])
