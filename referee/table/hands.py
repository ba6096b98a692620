"""What each player is proved to hold, when a log may show all of a hand, part of it or none."""

from collections.abc import Iterable, Sequence
from functools import cache

from referee.table.cards import Card, Cards

# For each player and each time that his hand changed unseen, the cards he went on to produce.
Hindsight = dict[tuple[str, int], list[Card]]


@cache
def _sorted_out(pack: Cards) -> tuple[frozenset[Card], Cards]:
    """The different cards of a pack, and their further copies."""
    return frozenset(pack), tuple(card for at, card in enumerate(pack) if card in pack[:at])


class Hands:
    """A first pass fills `learned`; given back as `hindsight`, it shows the hands early."""

    def __init__(self, players: Iterable[str], pack: Cards, hindsight: Hindsight) -> None:
        self.known: dict[str, list[Card]] = {player: [] for player in players}
        self.hidden = dict.fromkeys(self.known, 0)
        self.learned: Hindsight = {}
        self.in_pack, twins = _sorted_out(pack)
        self._pack = pack
        # The cards that nothing has placed yet, and any further copies of them.
        self._unseen, self._twins = set(self.in_pack), list(twins)
        self._hindsight = hindsight
        self._changes = dict.fromkeys(self.known, 0)
        self._unless_discarded: dict[str, list[Card]] = {}

    def __getitem__(self, player: str) -> Sequence[Card]:
        """The cards that the player is proved to hold now."""
        hidden = self.hidden[player]
        has_the_rest = hidden and hidden == len(self._unseen) + len(self._twins)
        if has_the_rest and player not in self._unless_discarded:
            return self.known[player] + self.unseen()
        return self.known[player]

    def count(self, player: str) -> int:
        return len(self.known[player]) + self.hidden[player]

    def is_open(self, player: str) -> bool:
        """Whether every card of the hand is known."""
        return len(self[player]) == self.count(player)

    def unseen(self) -> list[Card]:
        """The cards that nothing has placed yet: in a hidden hand, or in the talon."""
        cards = filter(self._unseen.__contains__, dict.fromkeys(self._pack))
        return [card for card in cards for _ in range(1 + self._twins.count(card))]

    def is_unseen(self, card: Card) -> bool:
        return card in self._unseen

    def may_hold(self, player: str, card: Card) -> bool:
        if card in self.known[player]:
            return True
        return self.hidden[player] > 0 and (
            self.is_unseen(card) or card in self._unless_discarded.get(player, ())
        )

    def deal(self, player: str, count: int) -> None:
        """The player gets cards that the log does not name."""
        self.hidden[player] += count
        self._changes[player] += 1
        if self._hindsight:
            self.show(player, self._hindsight.get((player, self._changes[player]), ()))

    def show(self, player: str, cards: Sequence[Card]) -> None:
        """Some of the player's hidden cards turn out to be these."""
        known, unseen, room = self.known[player], self._unseen, self.hidden[player]
        if not (self._twins or self._unless_discarded):
            # Usually each card is one of a kind, and a whole hand can be placed at once.
            if not (distinct := {*cards}) <= unseen:
                cards, distinct = [*filter(unseen.__contains__, cards)], distinct & unseen
            if len(cards) == len(distinct) <= room:
                unseen -= distinct
                known += cards
                self.hidden[player] = room - len(cards)
                return
        for card in cards:
            if not room:
                break
            if card in unseen:
                self.expose(card)
            elif card in self._unless_discarded.get(player, ()):
                self._unless_discarded[player].remove(card)
            else:
                continue
            known.append(card)
            room -= 1
        self.hidden[player] = room

    def draw(self, player: str, cards: Iterable[Card]) -> None:
        """The player takes these cards from the talon."""
        for card in cards:
            self.expose(card)
            self.known[player].append(card)

    def pick_up(self, player: str, cards: Iterable[Card]) -> None:
        """The player takes cards that lay face up."""
        self.known[player].extend(cards)

    def expose(self, card: Card) -> None:
        """The card is seen outside every hand."""
        if card in self._twins:
            self._twins.remove(card)
        else:
            self._unseen.discard(card)

    def reveal(self, player: str, card: Card) -> None:
        """The player proves to hold the card, and so has held it since his hand last changed."""
        if card not in self.known[player] and self.may_hold(player, card):
            self.show(player, [card])
            self.learned.setdefault((player, self._changes[player]), []).append(card)

    def remove(self, player: str, card: Card) -> None:
        try:
            self.known[player].remove(card)
        except ValueError:
            if self.may_hold(player, card):
                self.reveal(player, card)
                self.known[player].remove(card)

    def remove_unseen(self, player: str, count: int) -> None:
        """The player parts with cards that the log does not name, so any of his may be gone."""
        left = max(0, self.count(player) - count)
        self._unless_discarded.setdefault(player, []).extend(self.known[player])
        self.known[player].clear()
        self.hidden[player] = 0
        self.deal(player, left)
