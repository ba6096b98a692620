"""The events of Écarté, beyond those of any game with an exchange."""

from referee.engine import Act, Incident, Move, written


@written("proposes")
class Proposes(Move):
    """Asks for cards."""


@written("plays without asking")
class PlaysStraight(Act):
    """Plays with the cards dealt. It may be left out."""


class Answer(Move):
    """What the dealer says to a proposal."""


@written("accepts")
class Accepts(Answer):
    """Grants the cards."""


@written("refuses")
class Refuses(Answer):
    """Will not give cards."""


@written(
    *("declares the king", "declares king", "marks the king"),
    *("annonce le roi", "marque le roi", "объявляет короля"),
)
class DeclaresKing(Move):
    """Declares the king of trumps."""


@written("hides the discard")
class HidesDiscard(Incident):
    """Lays the discard face down. It matters only if discards must be shown."""
