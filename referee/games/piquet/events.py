"""The declarations of Piquet. None is needed where the log shows both hands."""

from typing import Annotated

from referee.engine import Move, Unreadable, Words, written
from referee.messages import translatable
from referee.table.cards import Card

SEQUENCES = {"tierce": 3, "quatrième": 4, "quinte": 5, "sixième": 6, "septième": 7, "huitième": 8}
SETS = {"trio": 3, "quatorze": 4}
SEQUENCE_NAMES = {
    "tierce": ["терц"],
    "quatrième": ["quart", "quarte", "кварт"],
    "quinte": ["quint", "квинт"],
    "sixième": ["seizième", "секст"],
    "septième": ["dix-septième", "септ"],
    "huitième": ["dix-huitième", "октава"],
}
# What may stand between a sequence and its top card, as in `tierce au roi de cœur`.
UP_TO = ("", " to", " to the", " au", " à la", " от")
NAMES = Words(
    {
        name: [alias + words for alias in (name, *aliases) for words in UP_TO]
        for name, aliases in SEQUENCE_NAMES.items()
    }
    | {
        "trio": ["three", "3", "brelan", "trois", "три"],
        "quatorze": ["four", "4", "quatre", "четырнадцать"],
    }
)
SET_RANKS = Words(
    {
        "A": ["aces", "as", "d'as", "туза", "тузов"],
        "K": ["kings", "rois", "de rois", "короля", "королей"],
        "Q": ["queens", "dames", "de dames", "дамы", "дам"],
        "J": ["jacks", "knaves", "valets", "de valets", "валета", "валетов"],
        "10": ["tens", "dix", "de dix", "десятки", "десяток"],
    }
)
# The fields that are named to a reader whose word is not known.
FIELDS = translatable("combination"), translatable("top")


class Declaration(Move):
    """Calls something that is held."""


@written("declares carte blanche", "annonce cartes blanches", "объявляет карт-бланш")
class CarteBlanche(Declaration):
    """Calls a hand dealt without a king, queen or jack."""


@written("declares point", "annonce point", "объявляет пункт")
class Point(Declaration):
    """Calls the point: so many cards, and perhaps their pips, as in `declares point 5 49`."""

    cards: int
    pips: int | None = None


@written("declares", "annonce", "объявляет")
class Declares(Declaration):
    """Calls a sequence by its top card, as `tierce K♥`, or a set by its rank, as `trio J`."""

    combination: Annotated[str, NAMES]
    top: Annotated[str, SET_RANKS] | Card

    def __post_init__(self) -> None:
        if isinstance(self.top, Card) != (self.combination in SEQUENCES):
            raise Unreadable("call a sequence as 'tierce K♥', and a set as 'trio J'")
