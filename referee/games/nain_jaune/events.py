"""The events of Nain jaune: a run may end with the name of the card that its player lacks."""

from typing import Annotated, Self

from referee.engine import Act, Message, Unreadable, Words, written
from referee.games.common.runs import Run
from referee.logs.cards import read_rank
from referee.table.cards import Card


class Rank(str):
    """A rank by itself, spelt as in any card: `7`, `sept` or `V`."""

    @classmethod
    def read(cls, word: str) -> Self:
        if rank := read_rank(word):
            return cls(rank)
        raise Unreadable(Message("'{word}' is not a rank", word=word))


@written(*Run.spellings)
class CalledRun(Run):
    """Plays one card or several, and may name the one that is missing, as in `sans 7`."""

    sans: Annotated[str, Words(["sans"])] = ""
    missing: Rank | Card | None = None

    def __post_init__(self) -> None:
        if bool(self.sans) != bool(self.missing):
            raise Unreadable("name the missing card, as in 'plays 5♠ 6♠ sans 7'")


@written("says sans")
class Lacks(Act):
    """The end of a called run, which is judged once its cards are down."""

    missing: Rank | Card
