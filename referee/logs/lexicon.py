"""A game's verbs and keys, and the one event that a verb and its arguments make."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

from referee.engine.events import Account, Act, Event, Player, Words
from referee.logs.arguments import Scope
from referee.logs.context import meant_here
from referee.logs.fields import Filling, fields_of, kinds_in
from referee.logs.tokens import Tokens
from referee.logs.vocabulary import Phrases, Vocabulary

# Stands for the verb of a phrase that begins with its arguments, such as `… tricks`.
NO_VERB = "∅"


class Verb(NamedTuple):
    """One meaning of a verb or key, under a `name` that its event is written with."""

    event: Any
    name: str
    # The usual word for an event needs no other to rule it out.
    is_usual: bool = False
    # Arguments that the phrase itself gives, as `takes a trick` does.
    given: tuple[str, ...] = ()
    # Words that must come later. They are part of the verb in `has … honours`, and not in
    # `plays > misère`. In `deals >`, any will do.
    sequel: Phrases[str] | None = None
    sequel_is_argument: bool = False
    # As `receives` is of `pays`, and `takes … for` of `swaps … for`.
    is_reversed: bool = False
    # The line has only its arguments: `Anne: K♥`.
    is_unspoken: bool = False

    def arguments(self, words: Tokens) -> Tokens | None:
        """From the words that follow it; None if they lack its sequel."""
        if not self.sequel:
            return [*self.given, *words] if words or not self.sequel_is_argument else None
        for at in range(0 if self.sequel_is_argument else 1, len(words)):
            for _, end in self.sequel.at(words, at):
                return words if self.sequel_is_argument else words[:at] + words[end:]
        return None


# The verbs that some words may begin with, each with its end, the longest first.
Found = list[tuple[Verb, int]]


@dataclass
class Misfit(Exception):
    """Why some words are no event. `refusals` makes a message of it."""

    fault: Literal["player", "verb", "words", "two ways", "shared"]
    words: Tokens
    players: list[str] = field(default_factory=list)
    event: Any = None
    filling: Filling | None = None
    meanings: dict[str, Event] = field(default_factory=dict)


def words_of_fields(events: Iterable[Any]) -> Iterator[tuple[str, str]]:
    """Each spelling that a `Words` field gives, and its meaning."""
    for kind in (kind for event in events for kind in kinds_in(event)):
        for word, aliases in kind.spellings.items() if isinstance(kind, Words) else ():
            yield from ((spelling, word) for spelling in (word, *aliases))


class Lexicon:
    def __init__(self, events: tuple[Any, ...], counters: str, vocabulary: Vocabulary) -> None:
        self.events = events
        self.counters = counters
        self.vocabulary = vocabulary
        self._units = cache(self._units_of)

    @cached_property
    def verbs(self) -> Phrases[Verb]:
        return self._book([e for e in self.events if issubclass(e, Act)], "verbs", "reversed")

    @cached_property
    def keys(self) -> Phrases[Verb]:
        """An act has a key too if one line may give it for all: `tricks: Anne 6, Bruno 7`."""
        return self._book(self.events, "headers")

    def _book(self, events: Iterable[Any], *sections: str) -> Phrases[Verb]:
        book: Phrases[Verb] = Phrases()
        named: dict[str, list[Any]] = {}
        # Where two events have one name, the later is tried first.
        for event in reversed([*events]):
            for name in event.spellings:
                named.setdefault(name, []).append(event)
                if issubclass(event, Act) == ("verbs" in sections):
                    book.add_as_written(name, Verb(event, name, is_usual=True))
        for section in sections:
            met = set()
            for meaning, language, phrase in self.vocabulary.phrases(section):
                name, _, given = meaning.partition(":")
                if name not in named:
                    continue
                start, *sequel = re.split("[…>]", phrase)
                is_usual = section == "verbs" and not given and (name, language) not in met
                met.add((meaning, language))
                for event in named[name]:
                    later = Phrases.of(sequel[0]) if any(sequel) else None
                    marks = ">" in phrase, section == "reversed", not start
                    verb = Verb(event, name, is_usual, (*given.split(),), later, *marks)
                    book.add(start or NO_VERB, verb)
        return book

    @cached_property
    def sums(self) -> Phrases[str]:
        """The words for the game's counters."""
        known = any(self.vocabulary.phrases("units", self.counters))
        return self.vocabulary.book("units", self.counters) if known else Phrases.of(self.counters)

    def _units_of(self, event: Any) -> Phrases[str]:
        """What may follow a figure: the verb's own units or, after a sum, the game's counters,
        unless the event has a field for them."""
        is_a_sum = any(each.name == "amount" for each in fields_of(event))
        has_its_own = any(self.vocabulary.phrases("units", *event.spellings))
        if is_a_sum and not has_its_own and self.counters not in dict(words_of_fields([event])):
            return self.sums
        return self.vocabulary.book("units", *event.spellings)

    def event(self, found: Found, players: list[str], words: Tokens, scope: Scope) -> Event:
        """The event of the longest verb that the rest of the words suit."""
        meanings: dict[str, Event] = {}
        misfits: list[tuple[int, Misfit]] = []
        longest = 0
        for verb, end in sorted(found, key=lambda each: (-each[1], not each[0].is_usual)):
            arguments = verb.arguments(words[end:])
            if end < longest or verb.name in meanings or arguments is None:
                continue
            idle = self.vocabulary.book("idle", "any", *verb.event.spellings)
            filling = Filling(arguments, scope._replace(units=self._units(verb.event)), idle)
            if (values := filling.values(verb.event)) is None:
                misfit = Misfit("words", words, players, verb.event, filling)
                if filling.stop or not verb.is_unspoken:
                    misfits.append((len(arguments) - filling.stop, misfit))
            elif verb.is_usual:
                return _made(verb, players, values)
            else:
                longest, meanings[verb.name] = end, _made(verb, players, values)
        if not meanings:
            # The verb that leaves the fewest words unread is the likeliest to be meant.
            unknown = 0, Misfit("verb", words, players)
            raise min(misfits, key=lambda each: each[0], default=unknown)[1]
        event, *others = meanings.values()
        if all(other == event for other in others):
            return event
        if scope.deals and (meant := meant_here(meanings.values(), scope.deals[-1])):
            return meant
        raise Misfit("two ways", words, players, meanings=meanings)


def _made(verb: Verb, players: list[str], values: dict[str, Any]) -> Event:
    if verb.is_reversed:
        first, *_, last = fields_of(verb.event)
        if first.kind in (Player, Account):
            players, values = [values[first.name]], values | {first.name: players[0]}
        else:
            values |= {first.name: values[last.name], last.name: values[first.name]}
    event: Event = verb.event(*players, **values)
    return event
