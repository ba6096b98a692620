"""A deal of Mouche, and the questions that its clauses answer."""

from collections.abc import Iterator

from referee.engine import FAULT, POOL, Amount, Message, Move, Payment, Question, Unreadable
from referee.engine.events import Pool
from referee.games.common.events import Discard
from referee.games.common.exchange import ExchangeDeal
from referee.games.common.staying import StayingDeal
from referee.games.mouche.events import NamesMouche, ShowsMouche
from referee.messages import joined

MOUCHE = Question[int]("how many jetons are a mouche", 0)
PENALTY = Question[Amount]("what a player pays when he is condemned to a mouche", 0)
IN_TURN = Question[bool]("whether mouches are played for one after another", False)
BEST_MOUCHE = Question[str | None]("whose five cards of a suit prevail", None)
PAYING_TRICKS = Question[int]("how many tricks earn a player something from the corbeille", 0)

# Where mouches wait, if they are played for one after another.
WAITING = "pool:waiting"


class MoucheDeal(StayingDeal, ExchangeDeal):
    counters = "jetons"
    events = (
        *dict.fromkeys(StayingDeal.events + ExchangeDeal.events),
        Pool,
        ShowsMouche,
        NamesMouche,
    )
    previous: "MoucheDeal | None"

    def prepare(self) -> None:
        super().prepare()
        self.showing: list[str] = []
        # The mouches that were waiting when the last deal ended, from the oldest.
        self.waiting: list[Amount] = self.previous.left_waiting() if self.previous else []

    def left_waiting(self) -> list[Amount]:
        paid = [entry.due for entry in self.book if isinstance(entry.due, Payment)]
        staked = sum(due.payer == WAITING for due in paid)
        return self.waiting[staked:] + [due.amount for due in paid if due.payee == WAITING]

    @property
    def corbeille(self) -> Amount:
        """What this deal is played for. The mouches made in it are for the next."""
        made = (entry.due for entry in self.book if entry.moment is FAULT)
        return self.pool - sum(d.amount for d in made if isinstance(d, Payment) and d.payee == POOL)

    @property
    def best_mouche(self) -> str | None:
        return self.ask(BEST_MOUCHE) if len(self.showing) > 1 else next(iter(self.showing), None)

    def on_pool(self, pool: Pool) -> None:
        if pool.name:
            raise Unreadable("Mouche has one corbeille: give it as 'pool: 15'")
        super().on_pool(pool)

    def on_discard(self, discard: Discard) -> None:
        super().on_discard(discard)
        self.stay(discard.player)

    def unfold_names_mouche(self, names: NamesMouche) -> Iterator[ShowsMouche]:
        if any(card.suit is not names.suit for card in self.hands[names.player]):
            message = Message(
                "{player}'s cards are not all {suit}", player=names.player, suit=names.suit
            )
            raise Unreadable(message)
        yield ShowsMouche(names.player)

    def on_shows_mouche(self, shows: ShowsMouche) -> None:
        for card in shows.cards:
            self.hands.reveal(shows.player, card)
        self.showing.append(shows.player)
        self.over = self.unplayed = True
        self.stay(shows.player)
        self.to_play = None

    def words(self, player: str) -> Iterator[Move]:
        yield from super().words(player)
        yield from self.discards(player)

    def candidates(self) -> Iterator[Move]:
        yield from self.draws()
        yield from super().candidates()
        if not self.played:
            yield from map(ShowsMouche, self.players)

    def unchecked(self) -> Iterator[str]:
        if not all(map(self.hands.is_open, self.showing)):
            yield Message("the cards of the mouche")
        yield from super().unchecked()

    def caption(self) -> str:
        if self.showing:
            have = (Message("{player} has the mouche", player=player) for player in self.showing)
            return joined(", ", have)
        return super().caption()
