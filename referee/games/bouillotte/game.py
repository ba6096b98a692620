"""Clauses on the seats, the caves and the stakes."""

from referee.engine import (
    NEXT_DEALER,
    POOL,
    STAKES,
    Amount,
    Breach,
    Caution,
    Dues,
    Gap,
    Message,
    Unpriced,
    defines,
    judges,
    pays,
)
from referee.engine.events import Dealer
from referee.games.bouillotte.state import (
    CAVE,
    INCOMER,
    RE_ENTRY,
    SEATS,
    BouillotteDeal,
    Caves,
    ReEnters,
    Stacks,
    decaves,
)
from referee.games.common.cards import HAND_SIZE
from referee.games.common.events import Holds
from referee.games.common.vying import Bet, Speech
from referee.table.counters import between


@defines(SEATS)
def so_many_sit(deal: BouillotteDeal, *, seats: int) -> int:
    return seats


@judges(Dealer, Holds, Speech)
def only_those_seated_take_part(
    deal: BouillotteDeal, event: Dealer | Holds | Speech
) -> Breach | None:
    player = event.dealer if isinstance(event, Dealer) else event.player
    if player in deal.seats:
        return None
    if len(deal.caves) < deal.ask(SEATS) and player in deal.waiting:
        message = Message(
            "the log does not show whose seat {player} took: say who won above, "
            "with 'PLAYER wins' at the end of each deal",
            player=player,
        )
        raise Unpriced(Gap(message))
    return Breach(Message("{player} has no seat at the table", player=player), ends_deal=True)


@judges(Stacks)
def only_those_seated_have_a_cave(deal: BouillotteDeal, header: Stacks) -> Caution | None:
    for player, _ in header.points:
        if player not in deal.seats:
            message = Message("{player} has no seat, so that cave is not used", player=player)
            return Caution(message, stands_as="no seat")
    return None


@defines(NEXT_DEALER)
def deal_passes_to_the_next_seat(deal: BouillotteDeal) -> str | None:
    previous = deal.previous
    return deal.seats[previous.seats.index(previous.eldest)] if previous else None


@defines(CAVE)
def each_sits_down_with(deal: BouillotteDeal, *, jetons: int) -> int:
    return jetons


@defines(INCOMER)
def decave_yields_his_seat(deal: BouillotteDeal, player: str, caves: Caves) -> str | None:
    return dict(zip(decaves(caves), deal.waiting, strict=False)).get(player)


@defines(RE_ENTRY)
def decave_returns_with_as_much_as_the_others(
    deal: BouillotteDeal, player: str, caves: Caves
) -> Amount | None:
    return sum(caves.values()) - caves[player] if len(caves) == len(deal.seats) else None


@judges(ReEnters)
def only_a_decave_returns_and_for_that_sum(
    deal: BouillotteDeal, entry: ReEnters, *, or_less: bool = False
) -> Breach | None:
    player, caves = entry.player, deal.between_deals()
    if player not in deal.seats:
        return Breach(Message("{player} has no seat", player=player))
    if deal.spoken and not deal.over:
        return Breach("a player comes back in only between deals")
    if player in (deal.coming_back if deal.over else deal.came_back):
        return Breach(Message("{player} has already come back in", player=player))
    if player not in caves:
        return None
    if player not in decaves(caves):
        message = Message(
            "{player} still has {amount}, and is not décavé", player=player, amount=caves[player]
        )
        return Breach(message)
    if incomer := deal.ask(INCOMER, player, caves):
        message = Message(
            "{player} must give up the seat to {incomer}", player=player, incomer=incomer
        )
        return Breach(message)
    due = deal.ask(RE_ENTRY, player, caves)
    if due and entry.amount != due and not (or_less and 0 < entry.amount < due):
        message = Message(
            "{player} comes back in with {amount}, but the others have {total} in all",
            player=player,
            amount=entry.amount,
            total=due,
        )
        return Breach(message, stands_as="wrong cave")
    return None


@pays(STAKES)
def each_antes(deal: BouillotteDeal, *, jetons: int) -> Dues:
    yield from between(tuple(deal.seats), (POOL,), jetons)


@defines(HAND_SIZE)
def each_seat_is_dealt(deal: BouillotteDeal, player: str, *, cards: int) -> int | None:
    return cards if player in deal.seats else None


@judges(Bet)
def stake_is_within_the_smallest_cave(deal: BouillotteDeal, bet: Bet) -> Breach | None:
    for player in sorted(deal.caves, key=lambda player: deal.means(player) or 0):
        means = deal.means(player) or 0
        if player not in deal.withdrawn and 0 < means < bet.amount:
            message = Message(
                "{player} has only {amount}, so no more may be staked", player=player, amount=means
            )
            return Breach(message, stands_as="wrong stake")
    return None
