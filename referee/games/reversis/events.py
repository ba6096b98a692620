"""The events of Reversis, beyond those of any game of tricks."""

from typing import Annotated

from referee.engine import POOL, Header, Incident, Move, Unreadable, Words, written
from referee.engine.events import Pays, Players
from referee.games.common import events as common
from referee.table.cards import Card, Cards

COUNTERS = Words(["fiches", "jetons"])
SIGHTS = Words(["talon", "discard"])


def jetons_of(account: str) -> str:
    """The basket holds nothing but jetons, and so has one account."""
    return account if account == POOL else f"{account}:jetons"


@written("talon")
class Talon(Header):
    """The three cards left from the deal, from the top."""

    cards: Cards

    def __post_init__(self) -> None:
        if len(self.cards) != 3 or len(set(self.cards)) != 3:
            raise Unreadable("the talon is three different cards")


@written("keeps", "passes")
class Keeps(Move):
    """Keeps the hand as dealt."""


@written(*common.Play.spellings)
class Plays(Move):
    """Plays one card."""

    card: Card


@written(*Pays.spellings)
class PaysCounters(Pays):
    """What was really paid, in fiches unless it says `jetons` or goes to the pool."""

    counters: Annotated[str, COUNTERS] = ""

    def __post_init__(self) -> None:
        if self.counters == "fiches" and POOL in (self.player, self.payee):
            raise Unreadable("the basket is paid in jetons")

    @property
    def accounts(self) -> tuple[str, str]:
        if self.counters == "jetons" or POOL in (self.player, self.payee):
            return jetons_of(self.player), jetons_of(self.payee)
        return self.player, self.payee


@written(*common.Deals.spellings)
class Deals(Incident):
    """Deals in rounds of these sizes: `3 4 4`, or with the dealer's own `3 4 4 taking 4 4 4`."""

    rounds: tuple[int, ...]
    taking: Annotated[str, Words(["taking"])] = ""
    own: tuple[int, ...] = ()


@written("turns a card")
class TurnsACard(Incident):
    """Turns a card face up during the dealing."""


@written("accepted")
class Accepted(Header):
    """The players who judge the deal good, though a card was turned."""

    heard_with = "events"

    players: Players

    def arguments(self) -> str:
        return ", ".join(self.players)


@written("redeals")
class Redeals(Incident):
    """Buys back the deal after a misdeal."""


@written("sees")
class Sees(Incident):
    """Sees his or her card of the `talon`, or a `discard`."""

    sight: Annotated[str, SIGHTS] = "talon"


@written("plays out of turn")
class PlaysEarly(Incident):
    """Plays before his or her turn, where the log gives the cards in their right order."""


@written("gathers")
class Gathers(Incident):
    """Gathers the trick just played."""


@written("corrects")
class Corrects(Incident):
    """Has a trick that was wrongly gathered put right."""
