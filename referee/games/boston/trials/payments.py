"""Who wins, and what is paid besides the price of the contract."""

from referee.engine import Amount
from referee.games.boston.state import TRICKS, WAITING
from referee.games.boston.trials.logs import (
    AGREED,
    CORBEILLE,
    NINE,
    PRICE,
    deal,
    duty,
    shares,
    sheet,
    wins,
)
from referee.games.boston.trials.play import boston_card
from referee.games.common.points import Lines, Trials, point

MISERE = ("agreed: grande-misere = 10",)


def _extra(trials: Trials, lines: Lines, held: Lines, payer: str, payee: str) -> Amount:
    """What is paid on top when the log shows who held some cards."""
    place = next(n for n, line in enumerate(lines) if " bids " in line)
    plain, trial = trials.play(*lines), trials.play(*lines[:place], *held, *lines[place:])
    if not plain or not trial:
        return 0
    return trials.note(trial.paid(payer, payee) - plain.paid(payer, payee), trial)


@point(
    "Partners who have their tricks between them",
    "payments",
    "partner_short_of_his_count_loses_alone partner_short_of_his_count_bears_a_failure",
    "supporter_owes",
)
def partners(trials: Trials) -> str | None:
    if not (counts := shares(trials)):
        return None
    own, other = counts
    lines = sheet("simple", own - 1, other + 1, before=("agreed: simple = 2",))
    if (trial := trials.play(*lines)) and trials.note(wins(trials, lines), trial, case="short"):
        return "win, however they share them"
    slam = wins(trials, sheet("simple", 0, TRICKS, before=("agreed: simple = 2",)))
    return f"need {own} and {other}, or the one short loses" + ", save in a slam" * slam


@point(
    "When a contract fails",
    "payments",
    "losers_make_the_bete defenders_take_the_corbeille defenders_take_the_bete",
    "defenders_share_equally odd_fiches_stay",
)
def failure(trials: Trials) -> str | None:
    if not (trial := trials.play(*sheet(NINE, 0, before=AGREED))):
        return None
    bete, taken = trials.note((trial.paid("Anne", "pool"), 3 * trial.paid("pool", "Bruno")), trial)
    if taken:
        return "the opponents take the corbeille" + " and the bête" * (taken > CORBEILLE)
    return "the corbeille stays" + ", and the bête is added" * bool(bete)


@point(
    "A bête may wait for an empty corbeille",
    "payments",
    "bete_waits_by_agreement no_bete_waits",
    "waiting_betes_fill_an_empty_corbeille no_stake_while_betes_wait "
    "cumulating_comes_after_the_game waiting_betes_go_in_at_once cumulating_shares_everything",
)
def waiting_bete(trials: Trials) -> str | None:
    if not (trial := trials.play(*sheet(NINE, 0, before=(*AGREED, "agreed: betes = deferred")))):
        return None
    return "if so agreed" if trials.note(trial.paid("Anne", WAITING) > 0, trial) else "never"


@point(
    "Consolation, to each opponent",
    "payments",
    "consolation_from_a_partner_who_loses_alone consolation_from_every_loser",
)
def consolation(trials: Trials) -> str | None:
    own, other = shares(trials) or (0, 0)
    alone = trials.play(*sheet(NINE, 0, before=(*AGREED, "pool: 0")))
    one = trials.play(*sheet("simple", own - 2, other, before=("pool: 0",)))
    both = trials.play(*sheet("simple", own - 1, other - 1, before=("pool: 0",)))
    if not alone or not one or not both:
        return None
    always = trials.note(alone.paid("Anne", "Bruno") - PRICE, alone)
    more = trials.note(one.paid("Anne", "Bruno") - both.paid("Anne", "Bruno"), one, case="partner")
    if always:
        return f"{always} fiches from every loser"
    return f"{more} fiches from a partner who loses alone" if more else "none"


@point(
    "For holding the boston",
    "payments",
    "each_pays_the_holder_of_the_boston boston_is_paid_double_in_belle boston_is_worth "
    "is_an_ordinary_card",
    "bidder_collects_for_the_boston nothing_after_a_misere_made failed_misere_pays_for_lacking_it "
    "failed_bidder_pays_for_lacking_it",
)
def for_the_boston(trials: Trials) -> str:
    def paid_to(holder: str, payer: str, belle: str = "♠", tricks: int = 9) -> Amount:
        held = (f"{holder} holds {boston_card(trials) or 'J♦'} ...",)
        return _extra(trials, sheet(NINE, tricks, before=AGREED, belle=belle), held, payer, holder)

    fiches, in_belle = paid_to("Anne", "Bruno"), paid_to("Anne", "Bruno", belle="♣")
    to_anybody, after_a_failure = paid_to("Denis", "Bruno"), paid_to("Denis", "Anne", tricks=0)
    if not fiches:
        return "nothing"
    price = f"{fiches} fiches" + f" ({in_belle} in belle)" * (in_belle != fiches)
    if to_anybody:
        return f"{price} from each player, to any holder"
    lacking = "; a loser who lacks it pays" * bool(after_a_failure)
    return f"{price} from each opponent, only if the bidder holds it{lacking}"


@point(
    "For the boston in a misère",
    "payments",
    "no_boston_in_a_misere nothing_after_a_misere_made failed_misere_pays_for_lacking_it "
    "failed_bidder_pays_for_lacking_it",
    "boston_is",
)
def boston_in_a_misere(trials: Trials) -> str | None:
    if not (card := boston_card(trials)):
        return None

    def to_the_bidder(tricks: int, holder: str) -> Amount:
        lines = sheet("grande-misere", tricks, before=(*MISERE, "pool: 0"))
        return _extra(trials, lines, (f"{holder} holds {card} ...",), "Bruno", "Anne")

    winner, lacking, holding = (
        to_the_bidder(*each) for each in ((0, "Anne"), (1, "Denis"), (1, "Anne"))
    )
    if not winner and not lacking:
        return "a loser collects if he holds it" if holding else "nothing"
    words = "a winner collects if he holds it" if winner else "nothing to a winner"
    # That a loser who holds it collects is the rule of every other bid, and goes unsaid.
    return (
        words
        + "; a loser pays if he lacks it" * bool(lacking)
        + "; nothing to a loser" * (not holding)
    )


@point(
    "Honours of the bidding side",
    "payments",
    "honours_are_paid honours_count_as honours_at_an_agreed_rate paris_honours "
    "no_honours_after_a_failure honours_of_every_suit has_no_price_for "
    "honours_go_with_the_contract",
    "honours_of_the_suit_bid paris_card_pays_honours cell_gives_its_figure",
)
def honours(trials: Trials) -> str | None:
    def worth(count: int, tricks: int, contract: str = "simple") -> Amount:
        cards = ["A♣", "K♣", "Q♣", "J♣"]
        hands = {"Anne": cards[:count], "Bruno": cards[count:]}
        held = tuple(f"{who} holds {' '.join(hand)} ..." for who, hand in hands.items() if hand)
        before = ("pool: 0", f"agreed: {contract} = 2", f"agreed: {contract} honours = 1")
        return _extra(trials, sheet(contract, tricks, before=before), held, "Bruno", "Anne")

    if (tricks := duty(trials)) is None:
        return None
    four, three, lost = worth(4, tricks), worth(3, tricks), worth(4, tricks - 1)
    if not four:
        return "not paid"
    when = ", if the contract is made" * (not lost) + ", save at nine" * (not worth(4, 9, NINE))
    if (four, three) == (1, 1):
        return f"three and four have each a price{when}"
    return f"four are paid as {four}, three as {three}{when}"


@point(
    "Odd fiches in the corbeille",
    "payments",
    "odd_fiches_fall_in_turn",
    "odd_fiches_stay stake_once_the_pool_is_taken stake_into_an_empty_corbeille "
    "play_goes_on_until_the_pool_is_taken play_goes_on_for_the_corbeille",
)
def odd_fiches(trials: Trials) -> str | None:
    odd = "pool: 41", "agreed: simple = 2"
    shared = trials.play(*sheet("simple", *(shares(trials) or ()), before=odd))
    left_over = trials.play(*deal(), "pool: 1", "all pass", "deal: 2")
    if not shared or not left_over:
        return None
    is_whole = trials.note(shared.paid("pool", "Anne").denominator == 1, shared, case="whole")
    is_staked = trials.note(left_over.paid("Anne", "pool") > 0, left_over)
    words = "are never split" if is_whole else "are shared in fractions"
    return words + "; stakes are added to any left over" * is_staked
