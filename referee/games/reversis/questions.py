"""What the clauses of Reversis define."""

from typing import Literal, NamedTuple

from referee.engine import Amount, Moment, Question
from referee.messages import translatable
from referee.table.cards import Card, Cards


class Fall(NamedTuple):
    """How an ace or the quinola fell: `placed` on another suit, `forced` to its own, or `led`."""

    card: Card
    player: str
    how: Literal["placed", "forced", "led"]
    trick: int
    lead: Card
    leader: str
    winner: str


# What a player may be paid for. The basket is among the gains of placing the quinola.
Gain = Literal[
    "the partie",
    "the reversis",
    "breaking the reversis",
    "placing the quinola",
    "forcing the quinola",
    "a consolation",
]
GAINS: tuple[Gain, ...] = (
    translatable("the partie"),
    translatable("the reversis"),
    translatable("breaking the reversis"),
    translatable("placing the quinola"),
    translatable("forcing the quinola"),
    translatable("a consolation"),
)
# What the holder of the quinola does with the remise.
DRAWS, LEAVES, MAKES = 1, 0, -1

REDEALING = Moment("the dealer buys back the deal")

QUINOLA = Question[Card | None]("which card is the quinola", None)
JETON = Question[Amount | None]("how many fiches a jeton is paid as", None)
VOID = Question[bool]("whether the deal is stopped as void", False)
ANNULLED = Question[bool]("whether a deal that was played out goes unpaid", False)
TALON_CARD = Question[Card | None]("which card of the talon is a player's", None)
SITS_OUT = Question[bool]("whether a player misses the next trick", False)
OWNER = Question[str | None]("whose the trick just played is", None)
FINED = Question[bool]("whether a lawful card is fined as a renounce", False)

PRIVILEGED = Question[bool]("whether a player may hold the espagnolette", False)
ESPAGNOLETTE = Question[str]("who is the espagnolette", "")
ENTERED = Question[bool]("whether a player has entered", False)
KEEPS_RIGHTS = Question[bool]("whether the espagnolette keeps his rights", False)

BARRED = Question[bool]("whether a player may not be paid for a gain", False)
MULTIPLIER = Question[int]("by how much a payment between two players is multiplied", 1)
UNDER_BASKET = Question[Cards]("the cards that count for the partie", ())
PARTIE = Question[int]("what the partie is worth", 0)
POINTS = Question[int]("the points in a player's tricks", 0)
PARTIE_WINNER = Question[str]("who wins the partie", "")
PARTIE_LOSER = Question[str]("who loses the partie", "")
CONSOLED = Question[bool]("whether a player pays a consolation for a fall", True)
BASKET = Question[Amount]("what the remise is", 0)
REMISE = Question[int]("what the holder of a fallen quinola does with the remise", LEAVES)
UNDERTAKER = Question[str]("who has undertaken the reversis", "")
PAYER = Question[str | None]("who pays a player's share of the reversis", None)
A_LA_BONNE = Question[bool]("whether a reversis broken at a trick is broken à la bonne", False)
RELIEVED = Question[bool]("whether the undertaker is spared paying the breaker", False)
