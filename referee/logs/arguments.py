"""Reading one argument of an event, by the type of its field."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from referee.engine.events import Account, Name, Player, Players, Tally, Unreadable, Words
from referee.engine.record import DealRecord
from referee.logs.cards import read_card, read_cards, read_suit
from referee.logs.context import dealer_of
from referee.logs.seats import Seats
from referee.logs.tokens import Tokens
from referee.logs.vocabulary import Phrases, Vocabulary, figure_of
from referee.messages import Message
from referee.spelling import fold
from referee.table.cards import CARDS, Card, Cards, Suit, card
from referee.table.counters import POOL, Amount

# The most words that a game's own kind of argument is offered at once.
LONGEST_OWN = 5
# What only parts one word from the next.
MARKS = (",", ";", ":", "=", "-", "–", "—")
_AMOUNT = re.compile(r"[-+]?[0-9]{1,15}(/[1-9][0-9]{0,14}|[.,][0-9]{1,2})?")


class Scope(NamedTuple):
    """What a line's words may refer to. `units` may follow a figure."""

    vocabulary: Vocabulary
    seats: Seats
    notation: str = "en"
    # The deals read so far.
    deals: Sequence[DealRecord] = ()
    units: Phrases[str] = Phrases()


# Each value that the words from a place on can be, the likeliest first, and the place after it.
Values = Iterator[tuple[Any, int]]
Reader = Callable[[Tokens, int, Scope], Values]


def past(words: Tokens, at: int, scope: Scope, *roles: str) -> list[int]:
    """A place, and those after an `article`, an `of` or the like, where these stand in order."""
    places = [at]
    for role in roles:
        book = scope.vocabulary.book("grammar", role)
        places += [end for start in places for _, end in book.at(words, start)]
    return places


def past_mark(words: Tokens, at: int) -> int:
    return at + (at < len(words) and words[at] in MARKS)


def read_amount(word: str) -> Amount:
    """Three figures after a point or a comma may be thousands, so they are refused."""
    figure = figure_of(word).replace("−", "-")
    if not _AMOUNT.fullmatch(figure):
        message = Message(
            "'{word}' is not a number; write one such as 1200, or a fraction: 7/5", word=word
        )
        raise Unreadable(message)
    amount = int(figure) if figure.isdigit() else Fraction(figure.replace(",", "."))
    return amount.numerator if amount.denominator == 1 else amount


def figure(words: Tokens, at: int, scope: Scope) -> Values:
    """Any number, without its unit and then with."""
    if at < len(words) and _AMOUNT.fullmatch(figure_of(words[at]).replace("−", "-")):
        ends = [at + 1, *(end for _, end in scope.units.at(words, at + 1))]
        yield from ((read_amount(words[at]), end) for end in ends)


def _amount(words: Tokens, at: int, scope: Scope) -> Values:
    return ((amount, end) for amount, end in figure(words, at, scope) if amount >= 0)


def _whole(words: Tokens, at: int, scope: Scope) -> Values:
    return ((amount, end) for amount, end in _amount(words, at, scope) if amount.denominator == 1)


def suit(words: Tokens, at: int, scope: Scope) -> Values:
    for start in past(words, at, scope, "in", "article"):
        if start < len(words) and (named := read_suit(words[start], scope.notation)):
            yield named, start + 1


def _plain_cards(words: Tokens, at: int, scope: Scope) -> Values:
    for start in past(words, at, scope, "article"):
        found = read_cards(words, start, scope.notation, scope.vocabulary)
        # `AS` is the ace of spades, but `l'as` is any ace.
        if found and not (found[1] == start + 1 > at + 1 and words[start] == "as"):
            yield found


def _some_cards(words: Tokens, at: int, scope: Scope) -> Values:
    for start in past(words, at, scope, "article"):
        for meaning, end in scope.vocabulary.book("cards").at(words, start):
            yield from _combination(meaning.split(), words, end, scope)
        # `a spade marriage`
        for its_suit, after in suit(words, start, scope):
            for meaning, end in scope.vocabulary.book("cards").at(words, after):
                found = _combination(meaning.split(), [its_suit.sign, *words[end:]], 0, scope)
                yield from ((cards, end + used - 1) for cards, used in found if used)
    yield from _plain_cards(words, at, scope)


def _combination(wanted: list[str], words: Tokens, at: int, scope: Scope) -> Values:
    """What follows a name such as `marriage`. It means some cards, ranks that lack a suit, or
    any cards, written `?`. Where the cards are given too, they must be those."""
    suits = [*suit(words, at, scope)] if len({*wanted}) == len(wanted) else []
    for its_suit, end in [(None, at), *suits] if wanted[0] in CARDS else [*suits, (None, at)]:
        named = [CARDS.get(each) or (card(each, its_suit) if its_suit else each) for each in wanted]
        is_whole = isinstance(named[0], Card)
        for cards, after in _listed(words, past_mark(words, end), scope):
            given = cards if is_whole else ["?" if "?" in named else held.rank for held in cards]
            if sorted(map(str, given)) == sorted(map(str, named)):
                yield cards, after
        if is_whole:
            yield tuple(named), end


def _card(words: Tokens, at: int, scope: Scope) -> Values:
    return ((cards[0], end) for cards, end in _some_cards(words, at, scope) if len(cards) == 1)


def _cards(words: Tokens, at: int, scope: Scope) -> Values:
    """They may be counted first, as in `2 cards: 7♠ 8♠`."""
    if (cards := tuple(map(CARDS.get, words[at:]))) and all(cards):
        yield cards, len(words)
        return
    for runs, end in _several(_some_cards)(words, at, scope):
        yield sum(runs, ()), end
    for count, end in _whole(words, at, scope):
        listed = _listed(words, past_mark(words, end), scope)
        yield from (found for found in listed if end > at + 1 and len(found[0]) == count)


def _listed(words: Tokens, at: int, scope: Scope) -> Iterator[tuple[Cards, int]]:
    return ((sum(runs, ()), end) for runs, end in _several(_plain_cards)(words, at, scope))


def player(words: Tokens, at: int, scope: Scope, declined: bool = True) -> Values:
    for start in past(words, at, scope, "article"):
        yield from scope.seats.at(words, start, declined)
        for _, end in scope.vocabulary.book("grammar", "dealer").at(words, start):
            if scope.deals and (dealer := dealer_of(scope.deals[-1])):
                yield dealer, end


def pool(words: Tokens, at: int, scope: Scope) -> Values:
    """The account of a pool: `pool`, `pool:K♦` or `pool bog`."""
    pools = scope.vocabulary.book("headers", POOL)
    for start in past(words, at, scope, "article"):
        kind, colon, name = "".join(words[start : start + 1]).partition(":")
        if colon and pools.whole([kind]):
            yield f"{POOL}:{read_card(name) or fold(name)}", start + 1
        for _, end in pools.at(words, start):
            yield POOL, end
            names = (_name if fold(words[start]) == POOL else _pool_name)(words, end, scope)
            yield from ((f"{POOL}:{name}", after) for name, after in names)
        for name, end in scope.vocabulary.book("pools").at(words, start):
            yield f"{POOL}:{name}", end


def _account(words: Tokens, at: int, scope: Scope) -> Values:
    yield from player(words, at, scope)
    yield from pool(words, at, scope)


def _pool_name(words: Tokens, at: int, scope: Scope) -> Values:
    for start in past(words, at, scope, "of", "article"):
        yield from scope.vocabulary.book("pools").at(words, start)
        yield from ((str(held), end) for held, end in _card(words, start, scope))


def _name(words: Tokens, at: int, scope: Scope) -> Values:
    """A name that the game has for a pool, a card, or else any word that is no unit."""
    yield from _pool_name(words, at, scope)
    is_a_word = at < len(words) and any(map(str.isalpha, words[at]))
    if is_a_word and not scope.vocabulary.book("units").at(words, at):
        yield fold(words[at]), at + 1


def _count_of_a_player(words: Tokens, at: int, scope: Scope) -> Values:
    for name, end in player(words, at, scope):
        counts = [*figure(words, past_mark(words, end), scope)]
        yield from (((name, count), after) for count, after in reversed(counts))


def _tally(words: Tokens, at: int, scope: Scope) -> Values:
    """`Anne 3, Bruno 2`, or `3 each`."""
    yield from _several(_count_of_a_player)(words, at, scope)
    for start in past(words, at, scope, "each"):
        for count, end in figure(words, start, scope):
            for after in past(words, end, scope, "each")[start == at :]:
                yield tuple((name, count) for name in scope.seats.players), after


def _several(read: Reader) -> Reader:
    """As many as there are. Commas and `and` may part them."""

    def several(words: Tokens, at: int, scope: Scope) -> Values:
        values, end = [], at
        while found := next(read(words, at, scope), None):
            values.append(found[0])
            end = found[1]
            at = past(words, past_mark(words, end), scope, "and")[-1]
        if values:
            yield tuple(values), end

    return several


def _one_of(choices: Words) -> Reader:
    def one_of(words: Tokens, at: int, scope: Scope) -> Values:
        for start in past(words, at, scope, "in", "article"):
            yield from scope.vocabulary.book("words", *choices.spellings).at(words, start)

    return one_of


def _own(kind: Any) -> Reader:
    """A game's own kind reads with `kind.read(text)`: one word as it is written, or a few with
    the vocabulary's meanings in their place."""

    def texts(words: Tokens, at: int, scope: Scope) -> Iterator[tuple[str, int]]:
        yield from ((word, at + 1) for word in words[at : at + 1])
        said: list[str] = []
        while at < len(words) and len(said) < LONGEST_OWN:
            known = scope.vocabulary.book("words").at(words, at)
            word, at = known[0] if known else (figure_of(words[at]), at + 1)
            said.append(word)
            yield " ".join(said), at

    def own(words: Tokens, at: int, scope: Scope) -> Values:
        values = []
        for start in past(words, at, scope, "article"):
            for text, end in texts(words, start, scope):
                with suppress(Unreadable):
                    values.append((kind.read(text), end))
        return iter(sorted(values, key=lambda found: -found[1]))

    return own


_READERS: dict[Any, Reader] = {
    Card: _card,
    Cards: _cards,
    Suit: suit,
    int: _whole,
    Fraction: _amount,
    Player: player,
    Players: _several(player),
    Account: _account,
    Name: _name,
    Tally: _tally,
}


def reader_for(kind: Any) -> Reader:
    if kind in _READERS:
        return _READERS[kind]
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _one_of(parts[1])
    if origin in (Union, UnionType):
        readers = [reader_for(part) for part in parts if part is not NoneType]
        return lambda *line: (found for read in readers for found in read(*line))
    return _several(reader_for(parts[0])) if origin is tuple else _own(kind)
