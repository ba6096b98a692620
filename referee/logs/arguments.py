"""Reading an event's arguments, by the types of its fields."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin

from referee.engine.events import Account, Name, Player, Players, Tally, Unreadable, Words
from referee.logs.cards import read_card, read_suit
from referee.spelling import did_you_mean, fold
from referee.table.cards import CARDS, Card, Cards, Suit
from referee.table.counters import POOL, Amount

T = TypeVar("T")
LONGEST_PHRASE = 6


class Scope(NamedTuple):
    """What a line's words may refer to. The keys are folded."""

    players: Mapping[str, str]
    words: Mapping[str, str]


# A reader takes the words from a place on, and gives a value and the place after it.
Reader = Callable[[Sequence[str], int, Scope], tuple[Any, int]]


def phrase(words: Sequence[str], at: int, known: Mapping[str, T]) -> tuple[T, int] | None:
    """The longest run of words at this place that `known` holds."""
    for end in range(min(len(words), at + LONGEST_PHRASE), at, -1):
        if (key := fold(" ".join(words[at:end]))) in known:
            return known[key], end
    return None


def _word(words: Sequence[str], at: int, wanted: str) -> str:
    if at >= len(words):
        raise Unreadable(f"{wanted} is missing")
    return words[at]


def _card(words: Sequence[str], at: int, scope: Scope) -> tuple[Card, int]:
    word = _word(words, at, "a card")
    if not (card := read_card(word)):
        raise Unreadable(
            f"'{word}' is not a card{did_you_mean(word, CARDS) or '; write one as A♠'}"
        )
    return card, at + 1


def _suit(words: Sequence[str], at: int, scope: Scope) -> tuple[Suit, int]:
    word = _word(words, at, "a suit")
    if not (suit := read_suit(word)):
        raise Unreadable(
            f"'{word}' is not a suit{did_you_mean(word, Suit) or '; write ♥ ♦ ♣ or ♠'}"
        )
    return suit, at + 1


def read_amount(word: str) -> Amount:
    if not re.fullmatch(r"[-+]?[0-9]{1,15}(/[1-9][0-9]{0,14})?", word):
        raise Unreadable(f"'{word}' is not a number; write a whole one, or a fraction such as 7/5")
    amount = Fraction(word) if "/" in word else int(word)
    return amount.numerator if amount.denominator == 1 else amount


def _amount(words: Sequence[str], at: int, scope: Scope) -> tuple[Amount, int]:
    amount = read_amount(_word(words, at, "a number"))
    if amount < 0:
        raise Unreadable(f"{amount} is negative")
    return amount, at + 1


def _whole(words: Sequence[str], at: int, scope: Scope) -> tuple[Amount, int]:
    amount, end = _amount(words, at, scope)
    if amount.denominator != 1:
        raise Unreadable(f"{amount} is not a whole number")
    return amount, end


def _player(words: Sequence[str], at: int, scope: Scope) -> tuple[str, int]:
    word = _word(words, at, "a player")
    if not (found := phrase(words, at, scope.players)):
        raise Unreadable(f"'{word}' is not a player{did_you_mean(word, scope.players.values())}")
    return found


def _account(words: Sequence[str], at: int, scope: Scope) -> tuple[str, int]:
    kind, colon, name = fold(_word(words, at, "a player or 'pool'")).partition(":")
    if kind in (POOL, "corbeille", "пулька"):
        return POOL + colon + name, at + 1
    return _player(words, at, scope)


def _name(words: Sequence[str], at: int, scope: Scope) -> tuple[str, int]:
    word = _word(words, at, "a name")
    if not any(map(str.isalpha, word)) and not read_card(word):
        raise Unreadable(f"'{word}' is not a name")
    return str(read_card(word) or fold(word)), at + 1


def read_players(text: str) -> tuple[str, ...]:
    names = [" ".join(name.split()) for name in (text.split(",") if "," in text else text.split())]
    folded = [fold(name) for name in names]
    if not names or "" in folded:
        raise Unreadable("a player's name is missing")
    for name, plain in zip(names, folded, strict=True):
        if folded.count(plain) > 1:
            raise Unreadable(f"two players are called {name}")
        if plain == POOL or ":" in name or len(name.split()) > LONGEST_PHRASE:
            raise Unreadable(f"a player cannot be called '{name}'")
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


_any_cards = _several(_card)


def _cards(words: Sequence[str], at: int, scope: Scope) -> tuple[object, int]:
    cards = tuple(map(CARDS.get, words[at:]))
    return (cards, len(words)) if cards and all(cards) else _any_cards(words, at, scope)


def spellings_of(vocabulary: Words, scope: Scope) -> dict[str, str]:
    """Every folded spelling, with the word that it stands for. A ruleset's own come last."""
    own = {alias: word for alias, word in scope.words.items() if word in vocabulary.spellings}
    return {
        fold(spelling): word
        for word, aliases in vocabulary.spellings.items()
        for spelling in (word, word.replace("-", " "), *aliases)
    } | own


def _one_of(vocabulary: Words, field: str) -> Reader:
    def one_of(words: Sequence[str], at: int, scope: Scope) -> tuple[str, int]:
        word, known = _word(words, at, f"the {field}"), spellings_of(vocabulary, scope)
        if not (found := phrase(words, at, known)):
            raise Unreadable(f"'{word}' is not a known {field}{did_you_mean(word, known)}")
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
