"""Clauses on carte blanche, the point, sequences and sets."""

from itertools import combinations, groupby

from referee.engine import Breach, Caution, Dues, Message, Remark, Score, defines, judges, pays
from referee.games.piquet import questions as q
from referee.games.piquet.combinations import POINT, SEQUENCE, SET, Combination, called, height_of
from referee.games.piquet.events import CarteBlanche, Declaration, Declares, Point
from referee.games.piquet.state import PiquetDeal
from referee.table.cards import RANKS, SUITS, Cards, card, in_order, spell

COURTS = ("K", "Q", "J")


def courts_dealt(deal: PiquetDeal, player: str) -> Cards:
    return in_order(card for card in deal.hand_as_dealt(player) if card.rank in COURTS)


@judges(CarteBlanche)
def carte_blanche_has_no_court(deal: PiquetDeal, call: CarteBlanche) -> Breach | None:
    if courts := courts_dealt(deal, call.player):
        message = Message(
            "{player} was dealt {cards}, and has no carte blanche",
            player=call.player,
            cards=spell(courts),
        )
        return Breach(message)
    if (other := deal.after[call.player]) in deal.blanche:
        message = Message(
            "{player} has a carte blanche, and the pack does not allow two", player=other
        )
        return Breach(message)
    return None


@pays(q.EXCHANGED)
def carte_blanche_scores(deal: PiquetDeal, *, points: int) -> Dues:
    for player in deal.players:
        whole = len(deal.hand_as_dealt(player)) == deal.trick_count
        if (whole or player in deal.blanche) and not courts_dealt(deal, player):
            yield Score(player, points)


@defines(q.HELD)
def point_is_the_best_suit(
    deal: PiquetDeal, hand: Cards, kind: str, *, ace: int, court: int
) -> list[Combination] | None:
    if kind != POINT:
        return None
    pips = {"A": ace} | dict.fromkeys(COURTS, court)
    suits = ([pips.get(c.rank) or int(c.rank) for c in hand if c.suit is suit] for suit in SUITS)
    best = max(suits, key=sum)
    return [Combination(POINT, len(best), sum(best))]


@pays(q.COMPARED)
def point_scores(deal: PiquetDeal, kind: str, *, each_card: int) -> Dues:
    for player, point in deal.ask(q.GOOD, kind) if kind == POINT else ():
        yield Score(player, point.size * each_card)


@defines(q.HELD)
def sequences(deal: PiquetDeal, hand: Cards, kind: str, *, least: int) -> list[Combination] | None:
    if kind != SEQUENCE:
        return None
    return [
        Combination(SEQUENCE, len(run), height_of(run[0].rank), suit)
        for suit in SUITS
        for held, cards in groupby((card(rank, suit) for rank in RANKS), hand.__contains__)
        if held and len(run := [*cards]) >= least
    ]


@pays(q.COMPARED)
def sequences_score(deal: PiquetDeal, kind: str, *, values: dict[int, int]) -> Dues:
    for player, sequence in deal.ask(q.GOOD, kind) if kind == SEQUENCE else ():
        yield Score(player, values.get(sequence.size, 0))


@defines(q.HELD)
def sets(
    deal: PiquetDeal, hand: Cards, kind: str, *, ranks: tuple[str, ...], least: int
) -> list[Combination] | None:
    if kind != SET:
        return None
    counts = {rank: sum(card.rank == rank for card in hand) for rank in ranks}
    return [Combination(SET, n, height_of(rank)) for rank, n in counts.items() if n >= least]


@pays(q.COMPARED)
def sets_score(deal: PiquetDeal, kind: str, *, values: dict[int, int]) -> Dues:
    for player, held in deal.ask(q.GOOD, kind) if kind == SET else ():
        yield Score(player, values.get(held.size, 0))


def best_of(deal: PiquetDeal, player: str, kind: str) -> tuple[int, int]:
    return max((held.strength for held in deal.holdings(player, kind)), default=(0, 0))


def pips_are_wanting(deal: PiquetDeal) -> bool:
    (ours, our_pips), (theirs, their_pips) = (
        best_of(deal, player, POINT) for player in (deal.eldest, deal.dealer)
    )
    return ours == theirs > 0 and not (our_pips and their_pips)


@defines(q.GOOD)
def only_the_better_hand_scores(deal: PiquetDeal, kind: str) -> list[tuple[str, Combination]]:
    if kind == POINT and pips_are_wanting(deal):
        return []
    return [
        (player, held)
        for player in deal.players
        if best_of(deal, player, kind) > best_of(deal, deal.after[player], kind)
        for held in deal.holdings(player, kind)
        if deal.hands_are_known or any(map(held.includes, deal.declared[player]))
    ]


@judges(Declaration)
def declares_before_playing(deal: PiquetDeal, call: Declaration) -> Breach | None:
    if deal.claimed or any(play.player == call.player for play in deal.played):
        return Breach(Message("{player} has played, and can declare no more", player=call.player))
    return None


@judges(Declaration)
def declares_each_thing_once(deal: PiquetDeal, call: Declaration) -> Breach | None:
    if isinstance(call, Point | Declares):
        new = called(call)
        again = any(
            old.kind == new.kind and (new.kind == POINT or {*old.cards} & {*new.cards})
            for old in deal.declared[call.player]
        )
    else:
        again = call.player in deal.blanche
    if again:
        return Breach(Message("{player} has already declared that", player=call.player))
    return None


@judges(Point, Declares)
def declares_what_is_held(deal: PiquetDeal, call: Point | Declares) -> Breach | None:
    player, new = call.player, called(call)
    if not deal.hands.is_open(player):
        is_held = may_be_held(deal, player, new)
    elif held := [h for h in deal.holdings(player, new.kind) if h.includes(new)]:
        if held[0].size > new.size:
            message = Message(
                "{player} holds more than that, and is scored for all of it", player=player
            )
            return Caution(message)
        is_held = True
    else:
        is_held = False
    if is_held:
        return None
    return Breach(Message("{player} does not hold what is declared", player=player))


def may_be_held(deal: PiquetDeal, player: str, new: Combination) -> bool:
    """Whether a hidden hand can hold it, given the cards seen and the other's declarations."""
    theirs = deal.declared[deal.after[player]]
    gone = {card for old in theirs if len(old.cards) == old.size for card in old.cards}
    free = [card for card in deal.pack if deal.hands.may_hold(player, card) and card not in gone]
    if new.kind != POINT:
        calls = [*deal.declared[player], new]
        named = {card for call in calls if len(call.cards) == call.size for card in call.cards}
        fits = len(named.union(deal.hands[player])) <= deal.trick_count
        return fits and sum(card in free for card in new.cards) >= new.size
    if new.size < deal.trick_count // len(SUITS):
        return False
    suits = ([card for card in free if card.suit is suit] for suit in SUITS)
    points = (cards for suit in suits for cards in combinations(suit, new.size))
    return any(held.includes(new) for cards in points for held in deal.ask(q.HELD, cards, POINT))


@pays(q.EXCHANGED)
def hidden_hands_score_what_is_declared(deal: PiquetDeal) -> Dues:
    if not deal.hands_are_known:
        yield Remark(
            "the log does not show both hands, so only what it declares is scored; "
            "add 'PLAYER holds CARDS' for each above the discards, "
            "and 'PLAYER draws CARDS' below each discard"
        )
    if pips_are_wanting(deal):
        yield Remark(
            "the points are of equal length and their pips not given: neither is scored; "
            "add the pips to each call, as in 'PLAYER declares point 5 49'"
        )
