"""Reading an event's arguments, by the types of its fields."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from referee.engine.events import Account, Name, Player, Players, Pool, Tally, Unreadable, Words
from referee.logs.cards import read_card, read_cards, read_suit, why_no_card
from referee.messages import Message, translatable
from referee.spelling import did_you_mean, fold
from referee.table.cards import CARDS, Card, Cards, Suit
from referee.table.counters import POOL, Amount

T = TypeVar("T")
LONGEST_PHRASE = 6
MOST_PLAYERS = 52
POOLS = ("basket", *map(fold, Pool.spellings))
ARTICLES = ("the", "le", "la")
PREPOSITIONS = ("in", "en", "a", "в", "на")


class Scope(NamedTuple):
    """What a line's words may refer to. The keys are folded."""

    players: Mapping[str, str]
    words: Mapping[str, str]
    notation: str = "en"


# A reader takes the words from a place on, and gives a value and the place after it.
Reader = Callable[[Sequence[str], int, Scope], tuple[Any, int]]


class Phrases(dict[str, T]):
    """Folded phrases and what they mean, with the length of the longest that each word begins."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        super().__init__(meanings)
        by_length = sorted(map(str.split, meanings), key=len)
        self.longest = {words[0]: len(words) for words in by_length if words}


def phrase(words: Sequence[str], at: int, known: Mapping[str, T]) -> tuple[T, int] | None:
    """The longest run of words at this place that `known` holds."""
    if at >= len(words):
        return None
    first = fold(words[at])
    longest = known.longest.get(first, 0) if isinstance(known, Phrases) else LONGEST_PHRASE
    if longest > 1:
        for end in range(min(len(words), at + longest), at + 1, -1):
            if (key := " ".join(map(fold, words[at:end]))) in known:
                return known[key], end
    return (known[first], at + 1) if first in known else None


def _word(words: Sequence[str], at: int, wanted: str) -> str:
    if at >= len(words):
        raise Unreadable(Message("{wanted} is missing", wanted=Message(wanted)))
    return words[at]


def _card(words: Sequence[str], at: int, scope: Scope) -> tuple[Card, int]:
    cards, end = _some_cards(words, at, scope)
    if len(cards) != 1:
        raise Unreadable(Message("'{words}' is not one card", words=" ".join(words[at:end])))
    return cards[0], end


def _some_cards(words: Sequence[str], at: int, scope: Scope) -> tuple[Cards, int]:
    word = _word(words, at, translatable("a card"))
    if word in CARDS:
        return (CARDS[word],), at + 1
    found = read_cards(words, at + (fold(word) in ARTICLES), scope.notation)
    if not (found := found or read_cards(words, at, scope.notation)):
        raise Unreadable(why_no_card(word, scope.notation))
    return found


def _suit(words: Sequence[str], at: int, scope: Scope) -> tuple[Suit, int]:
    at = _past_preposition(words, at)
    word = _word(words, at, translatable("a suit"))
    if not (suit := read_suit(word, scope.notation)):
        hint = did_you_mean(word, Suit) or Message("; write ♥ ♦ ♣ or ♠")
        raise Unreadable(Message("'{word}' is not a suit{hint}", word=word, hint=hint))
    return suit, at + 1


def _past_preposition(words: Sequence[str], at: int) -> int:
    return at + (at + 1 < len(words) and fold(words[at]) in PREPOSITIONS)


def read_amount(word: str) -> Amount:
    """Three figures after a point may be thousands, so they are refused."""
    word = word.replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,15}(/[1-9][0-9]{0,14}|\.[0-9]{1,2})?", word):
        message = Message(
            "'{word}' is not a number; write one such as 1200, or a fraction: 7/5", word=word
        )
        raise Unreadable(message)
    amount = int(word) if word.isdigit() else Fraction(word)
    return amount.numerator if amount.denominator == 1 else amount


def _amount(words: Sequence[str], at: int, scope: Scope) -> tuple[Amount, int]:
    amount = read_amount(_word(words, at, translatable("a number")))
    if amount < 0:
        raise Unreadable(Message("{amount} is negative", amount=amount))
    return amount, at + 1


def _whole(words: Sequence[str], at: int, scope: Scope) -> tuple[Amount, int]:
    amount, end = _amount(words, at, scope)
    if amount.denominator != 1:
        raise Unreadable(Message("{amount} is not a whole number", amount=amount))
    return amount, end


def _player(words: Sequence[str], at: int, scope: Scope) -> tuple[str, int]:
    word = _word(words, at, translatable("a player"))
    if not (found := phrase(words, at, scope.players)):
        hint = did_you_mean(word, scope.players.values())
        raise Unreadable(Message("'{word}' is not a player{hint}", word=word, hint=hint))
    return found


def read_pool(word: str) -> str | None:
    """The account of a pool, such as `pool` or `pool:K♦`."""
    kind, colon, name = fold(word).partition(":")
    return f"{POOL}{colon}{read_card(name) or name}" if kind in POOLS else None


def _account(words: Sequence[str], at: int, scope: Scope) -> tuple[str, int]:
    pool = read_pool(_word(words, at, translatable("a player or 'pool'")))
    if not pool or phrase(words, at, scope.players):
        return _player(words, at, scope)
    # `pool bog 2`, as the header names it. A unit after the sum is already gone.
    if pool == POOL and len(words) == at + 3 and words[at + 2][0].isdigit():
        name, end = _name(words, at + 1, scope)
        return f"{POOL}:{name}", end
    return pool, at + 1


def _name(words: Sequence[str], at: int, scope: Scope) -> tuple[str, int]:
    word = _word(words, at, translatable("a name"))
    if not any(map(str.isalpha, word)) and not read_card(word):
        raise Unreadable(Message("'{word}' is not a name", word=word))
    return str(read_card(word) or fold(word)), at + 1


@lru_cache(maxsize=1)
def read_players(text: str) -> tuple[str, ...]:
    parts = re.split("[,;]", text.rstrip(",; ")) if re.search("[,;]", text) else text.split()
    names = [" ".join(name.split()) for name in parts]
    if len(names) > MOST_PLAYERS:
        raise Unreadable(Message("the players are over the limit of {limit}", limit=MOST_PLAYERS))
    folded = [fold(name) for name in names]
    if not names or "" in folded:
        raise Unreadable("a player's name is missing")
    for name, plain in zip(names, folded, strict=True):
        if folded.count(plain) > 1:
            raise Unreadable(Message("two players are called {name}", name=name))
        if plain == POOL or ":" in name or len(name.split()) > LONGEST_PHRASE:
            raise Unreadable(Message("a player cannot be called '{name}'", name=name))
    return tuple(names)


def _players(words: Sequence[str], at: int, scope: Scope) -> tuple[tuple[str, ...], int]:
    names = read_players(" ".join(words[at:]))
    return tuple(scope.players.get(fold(name), name) for name in names), len(words)


def _tally(words: Sequence[str], at: int, scope: Scope) -> tuple[object, int]:
    tally = []
    for item in " ".join(words[at:]).split(","):
        player, end = _player(parts := item.split(), 0, scope)
        tally.append((player, read_amount(" ".join(parts[end:]))))
    return tuple(tally), len(words)


def _several(read: Reader) -> Reader:
    def several(words: Sequence[str], at: int, scope: Scope) -> tuple[object, int]:
        value, at = read(words, at, scope)
        values = [value]
        while at < len(words):
            try:
                value, at = read(words, at, scope)
            except Unreadable:
                break
            values.append(value)
        return tuple(values), at

    return several


_runs_of_cards = _several(_some_cards)


def _cards(words: Sequence[str], at: int, scope: Scope) -> tuple[object, int]:
    cards = tuple(map(CARDS.get, words[at:]))
    if cards and all(cards):
        return cards, len(words)
    runs, end = _runs_of_cards(words, at, scope)
    return sum(runs, ()), end


def spellings_of(vocabulary: Words, scope: Scope) -> Mapping[str, str]:
    """Every folded spelling, with the word that it stands for. A ruleset's own come last."""
    return _spellings(vocabulary, tuple(scope.words.items()))


@lru_cache(maxsize=256)
def _spellings(vocabulary: Words, own: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    spellings = {
        fold(spelling): word
        for word, aliases in vocabulary.spellings.items()
        for spelling in (word, word.replace("-", " "), *aliases)
    }
    return Phrases(spellings | {alias: word for alias, word in own if word in vocabulary.spellings})


def _one_of(vocabulary: Words, field: str) -> Reader:
    wanted = Message("the {field}", field=field)

    def one_of(words: Sequence[str], at: int, scope: Scope) -> tuple[str, int]:
        word, known = _word(words, at, wanted), spellings_of(vocabulary, scope)
        found = phrase(words, at, known) or phrase(words, _past_preposition(words, at), known)
        if not found:
            message = Message(
                "'{word}' is not a known {field}{hint}",
                word=word,
                field=Message(field),
                hint=did_you_mean(word, known),
            )
            raise Unreadable(message)
        return found

    return one_of


def _either(readers: list[Reader]) -> Reader:
    def either(words: Sequence[str], at: int, scope: Scope) -> tuple[Any, int]:
        errors = []
        for read in readers:
            try:
                return read(words, at, scope)
            except Unreadable as error:
                errors.append(error)
        raise errors[0]

    return either


def _own(kind: Any) -> Reader:
    """A game's own kind of argument reads one word, with `kind.read(word)`."""
    return lambda words, at, scope: (kind.read(_word(words, at, kind.__name__.lower())), at + 1)


_READERS: dict[Any, Reader] = {
    Card: _card,
    Cards: _cards,
    Suit: _suit,
    int: _whole,
    Fraction: _amount,
    Player: _player,
    Players: _players,
    Account: _account,
    Name: _name,
    Tally: _tally,
}


def reader_for(kind: Any, field: str) -> Reader:
    if kind in _READERS:
        return _READERS[kind]
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _one_of(parts[1], field)
    if origin in (Union, UnionType):
        return _either([reader_for(part, field) for part in parts if part is not NoneType])
    return _several(reader_for(parts[0], field)) if origin is tuple else _own(kind)
