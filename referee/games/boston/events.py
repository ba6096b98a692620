"""The events of the Bostons, beyond those of any game of tricks."""

from functools import cache
from typing import Annotated

from referee.engine import Header, Incident, Message, Move, Words, written
from referee.engine.events import Player
from referee.messages import joined, translatable
from referee.table.cards import Card, Cards, Suit

# One name for each contract across the variants. A ruleset adds its source's names in [words].
CONTRACTS = Words(
    {
        translatable("simple"): ["demande simple", "простая заявка", "простая"],
        translatable("independance-6"): [
            "petite indépendance",
            "птит-индепанданс",
            "indépendance à six levées",
        ],
        translatable("independance-7"): ["indépendance à sept levées"],
        translatable("independance-8"): [
            "grande indépendance",
            "гранд-индепанданс",
            "indépendance à huit levées",
        ],
        translatable("independance-9"): ["indépendance à neuf levées", "9 взяток"],
        translatable("independance-10"): ["indépendance à dix levées"],
        translatable("independance-11"): ["indépendance à onze levées"],
        translatable("independance-12"): ["indépendance à douze levées"],
        translatable("petite-misere"): ["simple misère", "misère d'écart", "птит-мизер"],
        translatable("grande-misere"): ["misère sans écart", "гранд-мизер"],
        translatable("picolo"): ["picolissimo", "пиколо"],
        translatable("misere-quatre-as"): ["misère des quatre as", "misère de quatre as"],
        translatable("petite-misere-sur-table"): [],
        translatable("grande-misere-sur-table"): [
            "гранд-мизер-уверт",
            "misère sur table",
            "мизер-сюртабль",
            "гранд-мизер-сюртабль",
        ],
        translatable("boston-seul"): [],
        translatable("boston-sur-table"): [],
    }
)
COLOURS = Words(
    {translatable("belle"): ["белла", "белле"], translatable("petite"): ["птит", "птите"]}
)
# The fields that are named to a reader whose word is not known.
FIELDS = translatable("contract"), translatable("suit")


@written("belle", "белла")
class Belle(Header):
    """The belle suit. By default that of the first turn-up."""

    suit: Suit


@written("basket")
class Basket(Header):
    """How many fiches each player starts with."""

    fiches: int


@written("places")
class Places(Header):
    """The cards laid at the players' places, in the order of play, for drawing seats."""

    cards: Cards


@written("bids", "demande", "asks", "заявляет", "объявляет")
class Bid(Move):
    """Bids a contract, in a suit or in `belle` or `petite`."""

    contract: Annotated[str, CONTRACTS] = "simple"
    suit: Suit | Annotated[str, COLOURS] | None = None

    def told(self) -> Message:
        """The arguments, as words to be translated."""
        return _told(self.contract, self.suit)


@cache
def _told(name: str, suit: Suit | str | None) -> Message:
    contract = Message(name)
    if isinstance(suit, Suit):
        return joined(" ", [contract, suit.sign])
    if suit:
        return Message("{contract} {colour}", contract=contract, colour=Message(suit))
    return contract


@written("supports", "soutient", "вист", "вистует")
class Support(Move):
    """Joins the player who has made a simple bid."""


@written("picks", "tire")
class Picks(Incident):
    """Draws a card for seats."""

    card: Card


@written("finds", "trouve")
class Finds(Incident):
    """Finds a card in his quarter of the pack, when the first deal is drawn for."""

    card: Card


@written("sees", "voit")
class Sees(Incident):
    """Sees a card during the dealing."""

    card: Card | None = None


@written("turns up early", "retourne trop tôt")
class TurnsUpEarly(Incident):
    """Shows the turn-up before its time."""


@written("takes the turn-up", "relève la retourne")
class TakesTurnUp(Incident):
    """Takes the turn-up off the table."""


@written("talks", "parle")
class Talks(Incident):
    """Talks while the hands are being looked at."""


@written("lays", "dépose")
class Lays(Incident):
    """Lays face down the first card that he means to play."""

    card: Card


@written("withdraws", "se dédit")
class Withdraws(Incident):
    """Takes back a bid, or will not play the deal."""


@written("shows his hand", "shows her hand", "étale")
class ShowsHand(Incident):
    """Lays the hand open on the table."""


@written("hides his hand", "hides her hand", "cache")
class HidesHand(Incident):
    """Keeps the hand hidden."""


@written("signals", "fait signe")
class Signals(Incident):
    """Shows by word or sign which suit he wants."""

    suit: Suit | None = None


@written("abandons", "abandonne")
class Abandons(Incident):
    """Leaves the game."""


@written("announces", "annonce")
class Announces(Incident):
    """Names the suit of the card that he is about to play."""

    suit: Suit


@written("mixes tricks", "confond les levées")
class MixesTricks(Incident):
    """Puts his tricks with his partner's."""


@written("leaves the corbeille", "leaves the pool", "laisse la corbeille")
class LeavesCorbeille(Incident):
    """Has not taken the corbeille that he won when the cards are next cut."""


@written("claims from", "réclame à")
class Claims(Incident):
    """Asks for a payment due from the deal before."""

    debtor: Player


@written("refuses", "refuse")
class Refuses(Incident):
    """Will not agree to share the corbeille."""


@written("shares", "partage")
class Shares(Incident):
    """Shares out the corbeille. Write it in a deal of its own, after the last."""


@written("cumulates", "cumule")
class Cumulates(Incident):
    """Asks to add up what is in the corbeille and what is owed to it."""
