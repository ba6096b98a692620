"""Cards and suits as people write them, in English, French and Russian."""

import re
from collections.abc import Sequence

from referee.logs.tokens import Tokens
from referee.logs.vocabulary import Vocabulary, core, figure_of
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
_SIGNS = _table(SUITS, "♥/♡/❤ ♦/♢ ♣/♧ ♠/♤")
_SUIT_LETTERS = {
    "en": _table(SUITS, "H D C S"),
    "fr": _table(SUITS, "C/Co K/Ca T P"),
    "ru": _table(SUITS, "ч б т п"),
}
_SIGN = f"[{''.join(_SIGNS)}]"
_RANK = f"(?:10|[{''.join(rank for rank in _ANY_RANK if len(rank) == 1)}])"


def read_suit(word: str, notation: str = "en") -> Suit | None:
    """A sign, a letter or a name."""
    plain = fold(word)
    suit = _SIGNS.get(plain) or _SUIT_LETTERS[notation].get(plain) or _named_in("suits", word)
    return Suit(suit) if suit else None


def read_rank(word: str) -> str | None:
    """A letter, a figure or a name."""
    return _ANY_RANK.get(fold(figure_of(word))) or _named_in("ranks", word)


def _named_in(section: str, word: str) -> str | None:
    return next(iter(core().book(section).whole([word])), None)


def read_card(word: str, notation: str = "en") -> Card | None:
    """One word: a rank and a suit, in either order."""
    if word in CARDS:
        return CARDS[word]
    word = fold(word)
    if word[-1:] in _SIGNS and (named := _named_in("ranks", word[:-1])):
        return card(named, Suit(_SIGNS[word[-1]]))
    for cut in range(1, min(len(word), 3)):
        for rank, suit in (word[:cut], word[cut:]), (word[cut:], word[:cut]):
            if suit in _SIGNS and rank in _ANY_RANK:
                return card(_ANY_RANK[rank], Suit(_SIGNS[suit]))
            # Russian letters can be taken for no others, so they need no `notation:`.
            for letters in notation, "ru":
                if suit in _SUIT_LETTERS[letters] and rank in _RANK_LETTERS[letters]:
                    return card(_RANK_LETTERS[letters][rank], Suit(_SUIT_LETTERS[letters][suit]))
    return None


def read_cards(
    words: Tokens, at: int, notation: str, names: Vocabulary
) -> tuple[Cards, int] | None:
    """The cards that the next few words name together, and the place after them."""
    ahead = [fold(word) for word in words[at : at + 16]]
    if not ahead:
        return None
    if found := _named(words[at : at + 32], names) or _by_suit(ahead) or _with_signs(ahead):
        return found[0], at + found[1]
    single = read_card(ahead[0], notation)
    return ((single,), at + 1) if single else None


def _named(words: Tokens, names: Vocabulary) -> tuple[Cards, int] | None:
    """`valet de carreau`, `валет бубен`, `пиковая дама`, `K of hearts`, `ace and king of ♥`."""

    def ranks(at: int) -> list[tuple[str, int]]:
        # A small letter may be a word: `a spade`, `в пиках`.
        word = "".join(words[at : at + 1])
        letter = None if word[1:] == "" and word.islower() else _ANY_RANK.get(fold(figure_of(word)))
        return names.book("ranks").at(words, at) + ([(letter, at + 1)] if letter else [])

    listed: list[str] = []
    at = 0
    while found := ranks(at):
        rank, end = found[0]
        listed.append(rank)
        for at in end, end + 1:
            if at < len(words) and (at == end or names.is_word("of", words[end])):
                signs = [(_SIGNS[words[at]], at + 1)] if words[at] in _SIGNS else []
                for suit, after in names.book("suits").at(words, at) + signs:
                    return tuple(card(each, Suit(suit)) for each in listed), after
        at = end + (words[end : end + 1] == [","])
        for role in "and", "article":
            at += at < len(words) and names.is_word(role, words[at])
        # `2 7 of clubs` may be a count and a card.
        if at == end and listed in (["2"], ["3"], ["4"]):
            break
    for suit, end in names.book("suits").at(words, 0):
        for rank, after in ranks(end):
            return (card(rank, Suit(suit)),), after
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


def in_letters_of(language: str, held: Card) -> str:
    """The card with its rank as that language writes it, such as `R♥`."""
    letters = (each for each, rank in _RANK_LETTERS[language].items() if rank == held.rank)
    return next(letters).upper() + held.suit.sign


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
