"""What overtricks, tricks short and a slam add to the price of a contract."""

from fractions import Fraction
from functools import partial

from referee.games.boston.state import TRICKS
from referee.games.boston.trials.logs import (
    biddable,
    called,
    duty,
    shares,
    sheet,
)
from referee.games.boston.trials.tariff import (
    CELL,
    NO_POOL,
    OVERTRICKS,
    TABLES,
    by_suit,
    lacking,
    lacks_a_third_suit,
)
from referee.games.common.points import Trials, grouped, point

UNDERTRICKS = (
    "for_each_lost_trick undertrick_adds_the_game undertrick_costs_an_overtrick "
    "loser_pays_for_undertricks_if_agreed"
)
SLAMS = (
    f"{CELL} for_the_slam paris_slam_alone paris_slam_of_partners slam_is_every_trick "
    "slam_of_partners_is_every_trick slam_of_partners_and_their_overtricks "
    "lone_player_takes_every_trick_unbid"
)
FOR_SLAMS = (
    f"{TABLES} slam_doubles_duty_and_overtricks slam_doubles_an_agreed_price "
    "slam_doubles_only_the_game paris_slam_on_the_table"
)
COUNTED = ("simple", "independance-6", "independance-8")


def _step(trials: Trials, contract: str, start: int, tricks: int) -> str:
    """What it is worth to go from one count of tricks to the next."""
    counts = duty(trials, contract) or 0, start, tricks
    made, before, after = (trials.play(*sheet(contract, n, before=NO_POOL)) for n in counts)
    if not made or not before or not after:
        return "?"
    case = contract, "over" if tricks > start else "under" if tricks else "none"
    if keys := [key for key in after.stand_ins if key not in made.stand_ins]:
        trials.note(None, after, case)
        return lacking(trials, after, keys[0])
    more = abs(Fraction(after.paid("Bruno", "Anne") - before.paid("Bruno", "Anne")))
    part = trials.note(more / (made.paid("Bruno", "Anne") or 1), after, case)
    return "nothing" if not part else "the price" if part == 1 else f"{part} of the price"


def _duties(trials: Trials) -> dict[str, tuple[str, int]]:
    """Each contract and its tricks, by a name that says where the trials' price for it holds."""
    duties = {}
    for contract in (name for name in biddable(trials) if name in COUNTED):
        if tricks := duty(trials, contract):
            only = " in belle or petite" * lacks_a_third_suit(trials, contract, tricks)
            duties[called(contract) + only] = contract, tricks
    return duties


@point("Each overtrick adds", "tariff", f"{CELL} {OVERTRICKS}", TABLES)
def overtrick(trials: Trials) -> str:
    return grouped({name: _step(trials, c, n, n + 1) for name, (c, n) in _duties(trials).items()})


@point(
    "Each trick that the side is short adds",
    "tariff",
    f"{UNDERTRICKS} loser_pays_the_agreed_price",
    f"{CELL} {TABLES} for_the_missed_duty for_no_trick for_all_thirteen_tricks "
    "for_each_further_trick lost_tricks_are_those_short lost_tricks_are_the_defenders",
)
def undertrick(trials: Trials) -> str:
    def worth(contract: str, tricks: int) -> str:
        each, last = _step(trials, contract, tricks - 1, tricks - 2), _step(trials, contract, 1, 0)
        agreed = (*NO_POOL, f"agreed: {contract} undertrick = 1")
        plain, priced = (trials.play(*sheet(contract, 0, before=b)) for b in (NO_POOL, agreed))
        if plain and priced and plain.paid("Anne", "Bruno") != priced.paid("Anne", "Bruno"):
            return f"{each} unless agreed"
        return each + ", far more for taking none" * (each != last)

    return grouped({name: worth(*each) for name, each in _duties(trials).items()})


def _slam(trials: Trials, contract: str, least: int, *partner: int) -> str | None:
    """A slam is any sum that the overtricks do not account for. `least` are Anne's own tricks."""
    counts = range(least, TRICKS + 1 - sum(partner))
    played = [trials.play(*sheet(contract, n, *partner, before=NO_POOL)) for n in counts]
    sheets = [trial for trial in played if trial]
    if len(sheets) < max(3, len(played)):
        return None
    price, one_over = (trial.paid("Bruno", "Anne") for trial in sheets[:2])
    for over, trial in enumerate(sheets):
        paid, plain = trial.paid("Bruno", "Anne"), price + over * (one_over - price)
        own = [trial.stand_ins[key] for key in trial.stand_ins.keys() - sheets[1].stand_ins]
        if paid == plain and not own:
            continue
        tricks = least + over + sum(partner)
        when = f"from {tricks} tricks" if tricks < TRICKS else f"for {TRICKS} tricks"
        if paid in (2 * plain, plain + price) and not own:
            what = "price and overtricks" if paid == 2 * plain else "the price alone"
            return trials.note(f"{what} doubled, {when}", trial, "slam")
        besides = ", and the overtricks" * (own == [paid - plain + price])
        trials.note(f"a price of its own{besides}, {when}", trial, "slam")
        figure = by_suit(trials, partial(sheet, contract, least + over, *partner))
        return f"{figure}, {when}{besides}"
    return trials.note("nothing beyond the overtricks", sheets[-1], "slam")


def _lone_slam(trials: Trials, contract: str) -> str | None:
    tricks = duty(trials, contract)
    words = tricks and _slam(trials, contract, tricks)
    *opening, took = lines = sheet(contract, TRICKS, before=NO_POOL)
    hidden, shown = trials.play(*lines), trials.play(*opening, "Anne shows his hand", took)
    if not words or not hidden or not shown:
        return words or None
    times = Fraction(shown.paid("Bruno", "Anne")) / (hidden.paid("Bruno", "Anne") or 1)
    return words + f"; times {times} with the hand open" * (trials.note(times, shown) > 1)


@point("A slam in a simple bid, alone", "tariff", f"unsupported_slam_at {SLAMS}", FOR_SLAMS)
def lone_slam(trials: Trials) -> str | None:
    return _lone_slam(trials, "simple")


@point("A slam in a bid of eight", "tariff", SLAMS, FOR_SLAMS)
def solo_slam(trials: Trials) -> str | None:
    return _lone_slam(trials, "independance-8")


@point("A slam of partners", "tariff", SLAMS, FOR_SLAMS)
def partners_slam(trials: Trials) -> str | None:
    counts = shares(trials)
    return None if counts is None else _slam(trials, "simple", *counts)
