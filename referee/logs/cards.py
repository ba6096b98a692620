"""Cards and suits as people write them, in English, French and Russian."""

import re
from collections.abc import Sequence

from referee.messages import Message
from referee.spelling import fold
from referee.table.cards import CARDS, RANKS, SUITS, Card, Cards, Suit, card

NOTATIONS = ("en", "fr", "ru")


def _table(meanings: Sequence[str], *rows: str) -> dict[str, str]:
    """Each row has a cell for each meaning; a cell's spellings are joined by slashes."""
    cells = (pair for row in rows for pair in zip(meanings, row.split(), strict=False))
    return {fold(spelling): meaning for meaning, cell in cells for spelling in cell.split("/")}


_PIPS = {rank: rank for rank in RANKS[4:]}
_RANK_LETTERS = {
    "en": _PIPS | _table(RANKS, "A K Q J T"),
    "fr": _PIPS | _table(RANKS, "A R D V"),
    "ru": _PIPS | _table(RANKS, "Т/А К Д В"),
}
# No rank letter means two things, so beside a suit sign any of them will do.
_ANY_RANK = _RANK_LETTERS["en"] | _RANK_LETTERS["fr"] | _RANK_LETTERS["ru"]
_RANK_NAMES = _PIPS | _table(
    RANKS,
    "ace king queen jack/knave ten nine eight seven six five four three two/deuce",
    "as roi dame/reine valet dix neuf huit sept six cinq quatre trois deux",
    "туз король дама валет десятка девятка восьмёрка семёрка шестёрка пятёрка четвёрка тройка"
    " двойка",
)
_SIGNS = _table(SUITS, "♥/♡/❤ ♦/♢ ♣/♧ ♠/♤")
_SUIT_LETTERS = {
    "en": _table(SUITS, "H D C S"),
    "fr": _table(SUITS, "C/Co K/Ca T P"),
    "ru": _table(SUITS, "ч б т п"),
}
_SUIT_NAMES = _SIGNS | _table(
    SUITS,
    "hearts/heart diamonds/diamond clubs/club spades/spade",
    "cœur/cœurs carreau/carreaux trèfle/trèfles pique/piques",
    "червы/черви/червей/черв/червах бубны/буби/бубен/бубей/бубнах трефы/треф/трефах пики/пик/пиках",
    "червовый/червовая/червонный/червонная бубновый/бубновая трефовый/трефовая пиковый/пиковая",
)
_SIGN = f"[{''.join(_SIGNS)}]"
_RANK = f"(?:10|[{''.join(rank for rank in _ANY_RANK if len(rank) == 1)}])"


def read_suit(word: str, notation: str = "en") -> Suit | None:
    word = fold(word)
    suit = _SUIT_NAMES.get(word) or _SUIT_LETTERS[notation].get(word)
    return Suit(suit) if suit else None


def read_card(word: str, notation: str = "en") -> Card | None:
    """One word: a rank and a suit, in either order."""
    if word in CARDS:
        return CARDS[word]
    word = fold(word)
    for cut in range(1, min(len(word), 3)):
        for rank, suit in (word[:cut], word[cut:]), (word[cut:], word[:cut]):
            if suit in _SIGNS and rank in _ANY_RANK:
                return card(_ANY_RANK[rank], Suit(_SIGNS[suit]))
            if suit in _SUIT_LETTERS[notation] and rank in _RANK_LETTERS[notation]:
                return card(_RANK_LETTERS[notation][rank], Suit(_SUIT_LETTERS[notation][suit]))
    return None


def read_cards(words: Sequence[str], at: int, notation: str) -> tuple[Cards, int] | None:
    """The cards that the next few words name together, and the place after them."""
    ahead = [fold(word) for word in words[at : at + 16]]
    if not ahead:
        return None
    found = _named(ahead) or _by_suit(ahead) or _with_signs(ahead)
    if found:
        return found[0], at + found[1]
    single = read_card(ahead[0], notation)
    return ((single,), at + 1) if single else None


def _named(words: list[str]) -> tuple[Cards, int] | None:
    """`valet de carreau`, `валет бубен`, `пиковая дама`."""
    first, second, third = [*words, "", ""][:3]
    if first in _RANK_NAMES and second in ("of", "de") and third in _SUIT_NAMES:
        return (card(_RANK_NAMES[first], Suit(_SUIT_NAMES[third])),), 3
    for rank, suit in (first, second), (second, first):
        if rank in _RANK_NAMES and suit in _SUIT_NAMES and suit not in _SIGNS:
            return (card(_RANK_NAMES[rank], Suit(_SUIT_NAMES[suit])),), 2
    return None


def _by_suit(words: list[str]) -> tuple[Cards, int] | None:
    """`♠AKT5`, `♠ A K 10 5`, or `♥-` for none."""
    if not re.fullmatch(f"{_SIGN}(?:{_RANK}*|[-–—])", words[0]):
        return None
    used = 1
    while used < len(words) and re.fullmatch(f"{_RANK}+|[-–—]", words[used]):
        used += 1
    ranks, suit = "".join(words[:used])[1:], Suit(_SIGNS[words[0][0]])
    if not ranks:
        return None
    return tuple(card(_ANY_RANK[rank], suit) for rank in re.findall(_RANK, ranks)), used


def _with_signs(words: list[str]) -> tuple[Cards, int] | None:
    """`A♠`, `A ♠`, `A♠K♠`."""
    for used in 1, 2:
        if re.fullmatch(f"(?:{_RANK}{_SIGN})+", text := "".join(words[:used])):
            pairs = re.findall(f"({_RANK})({_SIGN})", text)
            return tuple(card(_ANY_RANK[rank], Suit(_SIGNS[sign])) for rank, sign in pairs), used
    return None


def why_no_card(word: str, notation: str) -> str:
    for other in NOTATIONS:
        if other != notation and (meant := read_card(word, other)):
            return Message(
                "'{word}' is not a card here; with 'notation: {notation}' it would be {card}",
                word=word,
                notation=other,
                card=meant,
            )
    if word.endswith("?"):
        return Message(
            "'{word}' has lost its suit sign; save the file as UTF-8, or write suits as S H D C",
            word=word,
        )
    suit = read_suit(word[-1:], notation)
    rank = _ANY_RANK.get(fold(word[:2])) or _ANY_RANK.get(fold(word[:1]))
    nearest = card(rank or ("10" if word.startswith("1") else "A"), suit or Suit.SPADES)
    return Message("'{word}' is not a card; write one such as {card}", word=word, card=nearest)
