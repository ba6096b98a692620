"""The events of Whist and of the Mort, beyond those of any game of tricks."""

from referee.engine import Act, Header, Incident, written
from referee.engine.events import Player, Standing


@written("games", "manches", "партии")
class Games(Standing):
    """The games that each side has won in the rubber, as the deal begins."""


@written("honours", "honors", "honneurs", "онёры")
class Honours(Act):
    """How many honours the player's side was dealt. With card play it is checked."""

    honours: int


@written("exposes a card of", "retourne une carte de", "засвечивает карту")
class Exposes(Incident):
    """Turns up, in dealing, a card of this player's hand."""

    owner: Player


@written("looks at his hand", "looks at her hand", "regarde son jeu", "смотрит карты")
class Looks(Incident):
    """Takes up the cards dealt."""


@written("demands a redeal", "fait redonner", "требует пересдачи")
class Redeal(Incident):
    """Has the cards dealt again."""


@written("shows his hand", "shows her hand", "étale", "открывает карты")
class ShowsHand(Incident):
    """Lets the partner see the hand."""


@written("objects", "s'oppose", "возражает")
class Objects(Incident):
    """Will not consent to a change of packs. Write it before the change."""


@written("changes packs", "phase", "меняет колоду")
class ChangesPacks(Incident):
    """Takes the pack that the other side has been using."""


@written("dummy", "mort", "болван")
class Dummy(Header):
    """The seat that is the dummy. By default the third."""

    seat: Player


@written("hides the dummy", "mixes the dummy", "cache le mort", "прячет болвана")
class HidesDummy(Incident):
    """Does not lay out the dummy's cards by suit."""


@written("turns the trick", "tourne la levée", "закрывает взятку")
class TurnsTrick(Incident):
    """Turns the last trick face down."""


@written("corrects", "fait rectifier", "поправляет")
class Corrects(Incident):
    """Has this seat's revoke taken back, with the cards played after it. Play resumes there."""

    seat: Player
