"""The events of Whist and of the Mort, beyond those of any game of tricks."""

from referee.engine import Act, Header, Incident, written
from referee.engine.events import Player, Standing


@written("games")
class Games(Standing):
    """The games that each side has won in the rubber, as the deal begins."""


@written("honours")
class Honours(Act):
    """How many honours the player's side was dealt. With card play it is checked."""

    honours: int


@written("took")
class SideTook(Act):
    """The tricks of two partners together. Any that the log does not show are shared evenly."""

    partner: Player
    tricks: int


@written("honours")
class SideHonours(Act):
    """The same as for one of them."""

    partner: Player
    honours: int


@written("exposes a card of")
class Exposes(Incident):
    """Turns up, in dealing, a card of this player's hand."""

    owner: Player


@written("looks at his hand")
class Looks(Incident):
    """Takes up the cards dealt."""


@written("demands a redeal")
class Redeal(Incident):
    """Has the cards dealt again."""


@written("shows his hand")
class ShowsHand(Incident):
    """Lets the partner see the hand."""


@written("objects")
class Objects(Incident):
    """Will not consent to a change of packs. Write it before the change."""


@written("changes packs")
class ChangesPacks(Incident):
    """Takes the pack that the other side has been using."""


@written("dummy")
class Dummy(Header):
    """The seat that is the dummy. By default the third."""

    seat: Player


@written("hides the dummy")
class HidesDummy(Incident):
    """Does not lay out the dummy's cards by suit."""


@written("turns the trick")
class TurnsTrick(Incident):
    """Turns the last trick face down."""


@written("corrects")
class Corrects(Incident):
    """Has this seat's revoke taken back, with the cards played after it. Play resumes there."""

    seat: Player
