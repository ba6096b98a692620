"""The one grammar of all logs: a header, or some players, a verb and what follows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache, partial
from itertools import chain
from typing import Any, Literal, NamedTuple

from referee.engine.events import Account, Act, Event, Pays, Player, Unreadable, Words
from referee.engine.plan import Plan
from referee.logs.arguments import Scope, past, past_mark, player, pool
from referee.logs.cards import NOTATIONS
from referee.logs.fields import Filling, fields_of, has_a_partner, kinds_in, names_players
from referee.logs.lines import cleaned
from referee.logs.seats import Seats
from referee.logs.tokens import Tokens, words_of
from referee.logs.vocabulary import Phrases, Table, Vocabulary

MOST_REMEMBERED = 4096
# A longer line is not tried as several events.
LONGEST_SERIES = 120


class Verb(NamedTuple):
    """One meaning of a verb or key, under the `name` that an event is written with.

    It may bring `given` words of its own, need a `marker` further on, as `has … honours` does, or
    be `reversed`, as `receives` is of `pays`.
    """

    event: Any
    name: str
    given: Tokens = []  # noqa: RUF012
    marker: Phrases[str] | None = None
    reversed: bool = False
    is_own: bool = False


@dataclass
class Misfit(Exception):
    """Why some words are no event. `refusals` makes a message of it."""

    fault: Literal["player", "verb", "words", "two ways", "shared"]
    words: Tokens
    players: list[str] = field(default_factory=list)
    verb: Verb | None = None
    filling: Filling | None = None
    meanings: dict[str, Event] = field(default_factory=dict)


class Grammar:
    """`tables` are the files of words that bear on the game, its own first."""

    def __init__(
        self, plan: Plan, events: Iterable[type[Event]], counters: str, tables: Iterable[Table]
    ) -> None:
        self.plan = plan
        self.events: tuple[Any, ...] = tuple(events)
        self.counters = counters
        self.vocabulary = Vocabulary(tables, [*plan.words.items(), *self._words_of_fields()])
        self.units = cache(self._units)
        # Most lines of a long file have been met before, but for the player's name.
        self.deeds = {n: lru_cache(MOST_REMEMBERED)(partial(self._deed, n)) for n in NOTATIONS}

    def _words_of_fields(self) -> Iterator[tuple[str, str]]:
        for kind in chain.from_iterable(kinds_in(event) for event in self.events):
            for word, aliases in kind.spellings.items() if isinstance(kind, Words) else ():
                yield from ((spelling, word) for spelling in (word, *aliases))

    def scope(self, players: tuple[str, ...] = (), notation: str = "en") -> Scope:
        return Scope(self.vocabulary, Seats(players), notation)

    @cached_property
    def verbs(self) -> Phrases[Verb]:
        return self._book([e for e in self.events if issubclass(e, Act)], "verbs", "reversed")

    @cached_property
    def keys(self) -> Phrases[Verb]:
        """An act has a key too if one line may give it for all: `tricks: Anne 6, Bruno 7`."""
        return self._book(self.events, "headers")

    def _book(self, events: Iterable[type[Event]], *sections: str) -> Phrases[Verb]:
        book: Phrases[Verb] = Phrases()
        named: dict[str, list[type[Event]]] = {}
        # Where two events have one name, the later is tried first.
        for event in reversed([*events]):
            for name in event.spellings:
                named.setdefault(name, []).append(event)
                if issubclass(event, Act) == ("verbs" in sections):
                    book.add_as_written(name, Verb(event, name, is_own=True))
        for section in sections:
            for meaning, _, phrase in self.vocabulary.phrases(section):
                (name, _, given), (start, _, later) = meaning.partition(":"), phrase.partition("…")
                for event in named.get(name, ()):
                    marker = Phrases.of(later) if later else None
                    book.add(start, Verb(event, name, given.split(), marker, section == "reversed"))
        return book

    def _units(self, event: Any) -> Phrases[str]:
        """What may follow a figure: the verb's own units or, after a sum, the game's counters."""
        is_a_sum = any(each.name == "amount" for each in fields_of(event))
        if is_a_sum and not any(self.vocabulary.phrases("units", *event.spellings)):
            return self.sums
        return self.vocabulary.book("units", *event.spellings)

    @cached_property
    def sums(self) -> Phrases[str]:
        known = any(self.vocabulary.phrases("units", self.counters))
        return self.vocabulary.book("units", self.counters) if known else Phrases.of(self.counters)

    def header(self, key: Tokens, value: Tokens, scope: Scope) -> list[Event] | None:
        """The events of a header, or None if the game has no such key. A key may run on into its
        value, as in `pool bog: 6` or `deal 2`."""
        starts = past(key, 0, scope, "article")
        found = [each for start in starts for each in self.keys.at(key, start)]
        for verb, end in found:
            if issubclass(verb.event, Act) and end == len(key):
                try:
                    return self.acts(value, scope, verb=words_of(verb.name))
                except Misfit:
                    if len(found) == 1 or self.subjects(value, scope):
                        raise
        found = [(verb, end) for verb, end in found if not issubclass(verb.event, Act)]
        return [self._event(found, [], [*key, *value], scope)] if found else None

    def acts(
        self,
        words: Tokens,
        scope: Scope,
        players: list[str] | None = None,
        verb: Tokens = [],  # noqa: B006
    ) -> list[Event]:
        """The events of a line. It may give several, and each may leave out the `players` or the
        `verb` of the one before: `Anne took 3, Bruno 2`, `Anne draws K♠ and busts`."""
        try:
            return self._act(words, scope, players, verb)
        except Misfit as misfit:
            for cut in range(1, len(words) - 1) if len(words) <= LONGEST_SERIES else ():
                if words[cut] in ",;" or self.vocabulary.is_word("and", words[cut]):
                    try:
                        first = self._act(words[:cut], scope, players, verb)
                    except Misfit:
                        continue
                    rest = words[past(words, cut + 1, scope, "and")[-1] :]
                    same: Any = first[-1]
                    try:
                        name = words_of(same.spellings[0])
                        return first + self.acts(rest, scope, [same.player], name)
                    except Misfit as later:
                        raise later if self.subjects(rest, scope) else misfit from None
            raise

    def _act(
        self, words: Tokens, scope: Scope, players: list[str] | None, verb: Tokens
    ) -> list[Event]:
        named = self.subjects(words, scope)
        tries = list(named)
        if verb:
            tries += [(subjects, [*verb, *rest]) for subjects, rest in named if rest]
        if players:
            tries += [(players, words), *([(players, [*verb, *words])] if named else [])]
        misfits = []
        for subjects, rest in tries:
            try:
                return self.predicate(subjects, rest, scope)
            except Misfit as misfit:
                misfits.append(misfit)
        misfits.sort(key=lambda misfit: misfit.fault == "verb")
        raise misfits[0] if misfits else Misfit("player", words)

    def subjects(self, words: Tokens, scope: Scope) -> list[tuple[list[str], Tokens]]:
        """Each way to read some players at the start of the words, and the words that are left."""
        for verb, start in self.vocabulary.book("inverted").at(words, 0):
            fitting = scope.seats.fitting("".join(words[start : start + 1]))
            for name, end in player(words, start, scope):
                if not {*fitting} - {name}:
                    return [([name], [*words_of(verb), *words[end:]])]
        found = [([name], end) for name, end in player(words, 0, scope, declined=False)]
        for names, at in found:
            joints = past(words, at + (words[at : at + 1] == [","]), scope, "and")
            more = player(words, joints[-1], scope, declined=False) if joints[-1] > at else ()
            found += [([*names, name], end) for name, end in more if name not in names][:1]
        found.sort(key=lambda each: -each[1])
        found = found or [([account], end) for account, end in pool(words, 0, scope)]
        return [(names, words[end:]) for names, end in found]

    def predicate(self, players: list[str], words: Tokens, scope: Scope) -> list[Event]:
        """What some players did. A figure that they share must be said to be each one's."""
        each = players[1:] and [w for w in words if self.vocabulary.is_word("each", w)]
        words = [word for word in words if word not in each] if each else words
        starts = past(words, past_mark(words, 0), scope, "adverb", "auxiliary", "adverb")
        found = sorted((v for at in starts for v in self.verbs.at(words, at)), key=lambda v: -v[1])
        if players[0] not in scope.seats.players:
            found = [(verb, end) for verb, end in found if issubclass(verb.event, Pays)]
            if not found:
                raise Misfit("player", [players[0]])
        if (
            len(players) == 2
            and not each
            and (both := [v for v in found if has_a_partner(v[0][0])])
        ):
            with_partner = partial(self._event, both, players, words, scope)
            try:
                return [with_partner()]
            except Misfit:
                pass
        if not (found := [(verb, end) for verb, end in found if not has_a_partner(verb.event)]):
            raise Misfit("verb", words[starts[-1] :] or words, players)
        try:
            events = [self._event(found, [name], words, scope) for name in players]
        except Misfit as misfit:
            # `a` is a verb of its own, but more often the start of another.
            if found[0][1] in starts and misfit.filling and not misfit.filling.stop:
                raise Misfit("verb", words[starts[-1] :] or words, players) from None
            raise
        if players[1:] and not each and events[0].arguments():
            raise Misfit("shared", words, players, Verb(type(events[0]), ""))
        return events

    def _event(
        self, found: list[tuple[Verb, int]], players: list[str], words: Tokens, scope: Scope
    ) -> Event:
        """The event of the longest verb that the rest of the words suit."""
        meanings: dict[str, Event] = {}
        longest, misfit = 0, None
        for verb, end in found:
            if (
                end < longest
                or verb.name in meanings
                or (rest := _marked(verb, words[end:])) is None
            ):
                continue
            idle = self.vocabulary.book("idle", *verb.event.spellings)
            units = self.units(verb.event)
            filling = Filling([*verb.given, *rest], Scope(*scope[:3], units), idle)
            values = filling.values(verb.event)
            if values is None:
                left = len(filling.words) - filling.stop
                if not misfit or left < misfit[0]:
                    misfit = left, Misfit("words", words, players, verb, filling)
                continue
            longest, meanings[verb.name] = end, _made(verb, players, values)
            if verb.is_own:
                return meanings[verb.name]
        if not meanings:
            raise misfit[1] if misfit else Misfit("verb", words, players)
        event, *others = meanings.values()
        if any(other != event for other in others):
            raise Misfit("two ways", words, players, meanings=meanings)
        return event

    def _deed(self, notation: str, text: str) -> tuple[type[Act], list[Any]] | None:
        """The event and arguments of what follows a player's name, if it is sound and would mean
        the same at any table."""
        try:
            [event] = self.predicate([""], words_of(cleaned(text)), self.scope(("",), notation))
        except (Misfit, Unreadable):
            return None
        kind: Any = type(event)
        return (
            None
            if names_players(kind)
            else (kind, [getattr(event, each.name) for each in fields_of(kind)])
        )


def _marked(verb: Verb, words: Tokens) -> Tokens | None:
    """The words without the verb's marker, or None if they lack it."""
    if not verb.marker:
        return words
    ends = ((at, found) for at in range(1, len(words)) if (found := verb.marker.at(words, at)))
    return next((words[:at] + words[found[0][1] :] for at, found in ends), None)


def _made(verb: Verb, players: list[str], values: dict[str, Any]) -> Event:
    if verb.reversed:
        other = next(each.name for each in fields_of(verb.event) if each.kind in (Player, Account))
        players, values = [values[other]], values | {other: players[0]}
    event: Event = verb.event(*players, **values)
    return event
