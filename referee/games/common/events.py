"""The events of card games."""

from typing import Annotated

from referee.engine import Act, Header, Incident, Move, Words, written
from referee.engine.events import Player
from referee.table.cards import Card, Cards, Suit


@written("turn-up")
class TurnUp(Header):
    """The card turned for trumps."""

    card: Card


@written("trump")
class Trump(Header):
    """The suit of the turn-up, where only that was noted."""

    suit: Suit


@written("leader")
class Leader(Header):
    """Who leads first, for a record that gives the play alone."""

    leader: Player


@written("holds")
class Holds(Act):
    """A hand as dealt. One that ends in `...` is only partly known."""

    heard_with = "hands"

    cards: Cards
    more: Annotated[str, Words(["..."])] = ""


@written("passes")
class Pass(Move):
    """Declines to bid or to stake."""


@written("all pass")
class AllPass(Header):
    """Each who is still to speak passes, in turn."""

    heard_with = "events"

    def __str__(self) -> str:
        return self.spellings[0]


@written("")
class Exchange(Move):
    cards: Cards = ()
    unseen: int | None = None

    @property
    def count(self) -> int:
        if not self.cards and self.unseen is None:
            return 1
        return len(self.cards) + (self.unseen or 0)


@written("discards")
class Discard(Exchange):
    """Lays cards aside. Give a number for cards that were not seen; by default one."""


@written("draws")
class Draw(Exchange):
    """Takes cards from the talon. Give a number for cards that were not seen; by default one."""


@written("plays")
class Play(Move):
    """Plays one card."""

    card: Card


@written("trick")
class Trick(Header):
    """One whole trick in the order played, starting with whoever is to lead."""

    heard_with = "events"

    cards: Cards


@written("took")
class Took(Act):
    """A player's count of tricks. With card play it is a claim, and is checked."""

    tricks: int


@written("revokes")
class Revokes(Incident):
    """A revoke, on a score sheet."""


@written("looks at trick")
class LooksAtTrick(Incident):
    """Looks back at the trick of this number."""

    number: int


@written("cuts")
class Cuts(Incident):
    """Cuts the pack."""


@written("deals")
class Deals(Incident):
    """Deals in rounds of these sizes, such as `4 4 4 1`."""

    rounds: tuple[int, ...]


@written("misdeals")
class Misdeals(Incident):
    """Deals wrongly."""
