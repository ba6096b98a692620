"""The events of card games."""

from typing import Annotated

from referee.engine import Act, Header, Incident, Move, Words, written
from referee.engine.events import Player
from referee.table.cards import Card, Cards, Suit


@written("turn-up", "retourne", "вскрышка")
class TurnUp(Header):
    """The card turned for trumps."""

    card: Card


@written("trump", "trumps", "atout", "козырь")
class Trump(Header):
    """The suit of the turn-up, where only that was noted."""

    suit: Suit


@written("leader", "entame", "заход")
class Leader(Header):
    """Who leads first, for a record that gives the play alone."""

    leader: Player


@written("holds", "tient", "a", "держит", "имеет")
class Holds(Act):
    """A hand as dealt. One that ends in `...` is only partly known."""

    heard_with = "hands"

    cards: Cards
    more: Annotated[str, Words({"...": ["…"]})] = ""


@written("passes", "passe", "пас", "пасует")
class Pass(Move):
    """Declines to bid or to stake."""


@written("")
class Exchange(Move):
    cards: Cards = ()
    unseen: int | None = None

    @property
    def count(self) -> int:
        if not self.cards and self.unseen is None:
            return 1
        return len(self.cards) + (self.unseen or 0)


@written("discards", "écarte", "сносит")
class Discard(Exchange):
    """Lays cards aside. Give a number for cards that were not seen; by default one."""


@written("draws", "pioche", "tire", "прикупает")
class Draw(Exchange):
    """Takes cards from the talon. Give a number for cards that were not seen; by default one."""


@written("plays", "joue", "ходит", "играет", "кладёт")
class Play(Move):
    """Plays one card."""

    card: Card


@written("trick", "pli", "levée", "взятка")
class Trick(Header):
    """One whole trick in the order played, starting with whoever is to lead."""

    heard_with = "events"

    cards: Cards


@written("took", "a fait", "a pris", "взял", "взяла")
class Took(Act):
    """A player's count of tricks. With card play it is a claim, and is checked."""

    tricks: int


@written("revokes", "renonce", "фальшренонс")
class Revokes(Incident):
    """A revoke, on a score sheet."""


@written("looks at trick", "regarde la levée", "смотрит взятку")
class LooksAtTrick(Incident):
    """Looks back at the trick of this number."""

    number: int


@written("cuts", "coupe", "снимает")
class Cuts(Incident):
    """Cuts the pack."""


@written("deals", "distribue", "сдаёт")
class Deals(Incident):
    """Deals in rounds of these sizes, such as `4 4 4 1`."""

    rounds: tuple[int, ...]


@written("misdeals", "maldonne", "засдаётся")
class Misdeals(Incident):
    """Deals wrongly."""
