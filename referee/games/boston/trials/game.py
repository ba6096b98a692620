"""The stakes, and the length of the game."""

from bisect import bisect

from referee.games.boston.trials.logs import AGREED, CORBEILLE, NINE, deal, sheet
from referee.games.common.points import Lines, Trials, point

DEALS = range(1, 200)
WON = sheet(NINE, 9, before=AGREED)


@point(
    "The usual stake",
    "stakes",
    "stake_into_an_empty_corbeille stake_at_every_deal stake_once_the_pool_is_taken",
    "the_others_stake dealer_adds_his_stake",
)
def stake(trials: Trials) -> str | None:
    first, second = trials.play(*deal()), trials.play(*deal(), "all pass", "deal: 2")
    if not first or not second:
        return None
    dealers = trials.note(first.paid("Denis", "pool"), first, case="dealer")
    others = trials.note(first.paid("Bruno", "pool"), first, case="others")
    again = trials.note(second.paid("Anne", "pool") > 0, second)
    who = "each" if others == dealers else f"from the dealer, {others or 'none'} from the others"
    return f"{dealers} fiches {who}, {'at every deal' if again else 'when the corbeille is empty'}"


@point("When all pass", "stakes", "all_pass_doubles_the_corbeille")
def all_pass(trials: Trials) -> str | None:
    if not (trial := trials.play(*deal(), f"pool: {CORBEILLE}", "all pass")):
        return None
    added = trials.note(4 * trial.paid("Bruno", "pool"), trial)
    words = {0: "the corbeille stays", CORBEILLE: "the corbeille is doubled"}
    return words.get(int(added), f"{added} fiches are added to a corbeille of {CORBEILLE}")


def _ending_with(number: int) -> Lines:
    players, *rest = WON
    return (players, f"deal: {number}", *rest, f"deal: {number + 1}")


def _last_deal(trials: Trials) -> int:
    def is_last(number: int) -> bool:
        return not (trial := trials.play(*_ending_with(number))) or not trial.legal

    return bisect(DEALS, False, key=is_last) + 1


@point(
    "The number of deals",
    "game",
    "game_is_so_many_rounds",
    "game_ends_after_its_rounds last_rounds_are_double",
)
def length(trials: Trials) -> str | None:
    last = _last_deal(trials)
    if not (trial := trials.play(*_ending_with(last))):
        return None
    return f"{trials.note(last, trial, case='deals')} deals" if last in DEALS else "no limit"


@point(
    "What is doubled at the end",
    "game",
    "last_rounds_are_double stakes_are_multiplied_like_the_payments",
)
def double_deals(trials: Trials) -> str | None:
    players, *opening = deal()
    played = [
        trials.play(players, f"deal: {number}", *opening, *WON[-3:])
        for number in range(1, _last_deal(trials) + 1)
    ]
    if not (first := played[0]) or not (last := played[-1]):
        return None
    doubled = [t for t in played if t and t.paid("Bruno", "Anne") > first.paid("Bruno", "Anne")]
    trials.note(len(doubled), doubled[0] if doubled else last, case="deals")
    if not doubled:
        return "nothing"
    # In some games the dealer alone stakes.
    raised = (last.paid(who, "pool") > first.paid(who, "pool") for who in ("Bruno", "Denis"))
    stakes = trials.note(any(raised), last, "stakes")
    return f"payments{' and stakes' * stakes} in the last {len(doubled)} deals"
