"""What may be bid, and what overcalls what."""

from itertools import permutations

from referee.games.boston.trials.logs import (
    CONTRACTS,
    MISERES,
    PLAYERS,
    SIGNS,
    SOLOS,
    bid,
    biddable,
    called,
    deal,
    duty,
    shares,
    sheet,
)
from referee.games.common.points import Trials, either, grouped, point

# The contracts whose suits are asked about.
USUAL = ("simple", "independance-6", "independance-8", "independance-9")
FREE = "no suit is set"


@point(
    "Belle and petite",
    "deal",
    "belle turn_up_is_petite no_bid_in_belle_or_petite no_card_is_turned_up",
    "first_turn_up_is_belle belle_lasts_the_game belle_turned_again_stays_belle no_suit_is_belle "
    "turn_up_is_the_dealers turn_up_stays_until_the_lead early_turn_up_is_dealt_again",
)
def belle_and_petite(trials: Trials) -> str:
    if not trials.allows(*deal(), bid("simple", "belle")):
        return "neither; no card is turned up"
    if trials.allows(PLAYERS, "turn-up: 4♠", bid("simple", "petite")):
        return "both, but the first turn-up is not belle"
    return "the first turn-up is belle, a later one petite"


@point("The tricks of a simple bid", "auction", "simple")
def simple_bid(trials: Trials) -> str | None:
    alone, together = duty(trials), shares(trials)
    if alone is None or together is None:
        return None
    for counts in (alone,), together:
        if trial := trials.play(*sheet("simple", *counts)):
            trials.note(sum(counts), trial, case=len(counts))
    return f"{alone} tricks alone, {sum(together)} with a partner"


def _allowed(trials: Trials, contracts: list[str]) -> list[str]:
    return [CONTRACTS[name] for name in contracts if trials.allows(*deal(), bid(name))]


@point(
    "Solos, by their tricks", "auction", "solo", "ladder bids_a_contract_of_the_game hand_lies_open"
)
def solos(trials: Trials) -> str:
    return ", ".join(_allowed(trials, SOLOS)) or "none"


@point(
    "Misères",
    "auction",
    "misere picolo",
    "ladder each_discards_one hand_lies_open must_hold_the_four_aces four_aces_may_renounce "
    "no_trumps_in_a_picolo bids_a_contract_of_the_game",
)
def miseres(trials: Trials) -> str:
    words = ", ".join(_allowed(trials, MISERES)).replace(" misère", "") or "none"
    if trials.allows(*deal(), bid("grande-misere-sur-table"), "Anne discards 2♥"):
        return words.replace("open grande", "open with a discard")
    return words


@point(
    "Suits that may be bid", "auction", "only_in_belle_or_petite solo_in_any_suit no_suit_is_belle"
)
def suits_open(trials: Trials) -> str:
    return grouped(
        {
            called(name): "any" if trials.allows(*deal(), bid(name, "♥")) else "belle or petite"
            for name in biddable(trials)
            if name in USUAL
        }
    )


@point("The bids, from the lowest", "auction", "ladder", "must_be_higher")
def order_of_bids(trials: Trials) -> str:
    beaten = dict.fromkeys(biddable(trials), 0)
    for first, second in permutations(beaten, 2):
        beaten[second] += bool(trials.allows(*deal(), bid(first), bid(second, player="Bruno")))
    return ", ".join(CONTRACTS[name] for name in sorted(beaten, key=beaten.__getitem__))


@point(
    "Between equal bids",
    "auction",
    "suits_rank colours_rank solos_rank_by_suit plain_suits_rank_at_nine",
    "equal_bid_needs_a_better_suit petite_ranks_first_if_dearer",
)
def equal_bids(trials: Trials) -> str:
    contracts = (name for name in biddable(trials) if name in (*USUAL, "grande-misere"))
    words = grouped({called(name): _preference(trials, name) for name in contracts})
    # Only one player can hold the four aces.
    open_to_two = (name for name in MISERES if name != "misere-quatre-as")
    standing = (CONTRACTS[name] for name in open_to_two if _stands_after_a_solo(trials, name))
    barred = [name.removesuffix(" misère") for name in standing]
    return words + f"; but after a solo, the earlier {either(barred)} misère stands" * bool(barred)


def _stands_after_a_solo(trials: Trials, misere: str) -> bool:
    """Whether a higher suit, which would else overcall it, no longer does."""
    bids = bid(misere, "♣", "Bruno"), bid(misere, "♥", "Claire")
    if not (alone := trials.play(*deal(), "Anne passes", *bids)) or not alone.legal:
        return False
    solo = next((name for name in biddable(trials) if name in SOLOS), "simple")
    return trials.allows(*deal(), bid(solo), *bids) is False


def _preference(trials: Trials, contract: str) -> str:
    def overcalls(suit: str, other: str, belle: str, petite: str) -> bool:
        if not (alone := trials.play(*deal(belle, petite), bid(contract, suit))) or not alone.legal:
            return False
        bids = bid(contract, other), bid(contract, suit, "Bruno")
        return bool(trials.allows(*deal(belle, petite), *bids))

    pairs = list(permutations(SIGNS, 2))
    as_belle = {(one, other) for one, other in pairs if overcalls(one, other, one, other)}
    as_petite = {(one, other) for one, other in pairs if overcalls(one, other, other, one)}
    if as_belle and as_belle == as_petite:
        return " ".join(sorted(SIGNS, key=lambda suit: sum(low == suit for _, low in as_belle)))
    if not as_belle:
        return "petite first" if as_petite else "the earlier stands"
    plain_suits_rank = overcalls("♥", "♦", "♠", "♣") | overcalls("♦", "♥", "♠", "♣")
    if not overcalls("♣", "♥", "♠", "♣") and overcalls("♥", "♣", "♠", "♣"):
        return "belle, then by suit"
    return "belle, petite, then by suit" if plain_suits_rank else "belle, petite, else the earlier"


@point(
    "The suit of a misère, once a solo is bid",
    "auction",
    "in_the_suit_of_the_independance no_lower_suit_corresponds only_the_same_suit_corresponds",
    "overcalls_in_the_corresponding_suit",
)
def suit_of_a_misere(trials: Trials) -> str | None:
    def suits(misere: str, solo: str) -> str | None:
        """It is tried in the solo's suit, in a lower and in a higher."""
        overcall = (*deal(), bid(solo))
        if not (same := trials.play(*overcall, bid(misere, "♣", "Bruno"))) or not same.legal:
            return None
        lower, higher = (trials.allows(*overcall, bid(misere, s, "Bruno")) for s in "♠♥")
        return FREE if lower else "the solo's or a higher" if higher else "the solo's"

    contracts, rules = biddable(trials), {}
    for misere in (name for name in contracts if name in MISERES):
        over = [rule for solo in contracts if solo in SOLOS and (rule := suits(misere, solo))]
        if over:
            only = ", if it is the solo just below" * (over[-1] != FREE and FREE in over)
            rules[CONTRACTS[misere].replace(" misère", "")] = over[-1] + only
    # Below the petite misère there is only one solo, so its rule cannot be told from the others'.
    if rules.get("grande", "").startswith(rules.get("petite", "?")):
        rules["petite"] = rules["grande"]
    return grouped(rules) if rules else None
