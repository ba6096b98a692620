"""What each opponent pays for a contract."""

from collections.abc import Callable
from functools import partial

from referee.engine import Amount
from referee.games.boston.trials.logs import (
    MISERES,
    NINE,
    SIGNS,
    SOLOS,
    bid,
    biddable,
    duty,
    sheet,
)
from referee.games.common.points import Lines, Trial, Trials, point

CELL = "cell_gives_its_figure"
PRICED = (
    f"{CELL} for_the_duty belle_is_double price_is_lost price_never_given paris_price "
    "nine_in_proportion_to_eight"
)
# What every price of the printed tariff or the Paris card calls on.
TABLES = (
    "table_for_a_simple_bid table_for_an_independance winnings_by_the_tariff losses_by_the_tariff "
    "paris_card_excludes_the_tariff printed_price_is_not_agreed misere_goes_by_the_turn_up "
    "price_goes_by_the_trumps has_no_price_for"
)
OVERTRICKS = (
    "for_tricks each_overtrick_like_the_first overtrick_adds_the_game overtrick_price_is_lost "
    "overtrick_price_never_given paris_overtrick"
)
SERVING = f"{TABLES} {OVERTRICKS}"
NO_POOL = ("pool: 0",)


def by_suit(trials: Trials, sheet_in: Callable[..., Lines]) -> str | None:
    """In each suit, as petite and as belle."""
    paid: dict[str, dict[str, Amount]] = {"petite": {}, "belle": {}}
    for colour, prices in paid.items():
        for suit in reversed(SIGNS):
            belle = suit if colour == "belle" else SIGNS[SIGNS.index(suit) - 1]
            if not (trial := trials.play(*sheet_in(before=NO_POOL, suit=suit, belle=belle))):
                return None
            if trial.stand_ins:
                trials.note(None, trial, (colour, suit))
                return lacking(trials, trial, next(iter(trial.stand_ins)))
            prices[suit] = trials.note(trial.paid("Bruno", "Anne"), trial, (colour, suit))
    in_petite, in_belle = (
        ", ".join(f"{suit} {figure}" for suit, figure in prices.items())
        if len({*prices.values()}) > 1
        else str(prices["♠"])
        for prices in paid.values()
    )
    return in_petite if in_petite == in_belle else f"{in_petite} in petite, {in_belle} in belle"


def lacking(trials: Trials, trial: Trial, key: str) -> str:
    """The dictionary's own tariff has no row for some bids. Its Paris card had, and is lost."""
    cited = (id for rule in trial.cited for id in rule.binding.clauses)
    is_parisian = any(id.startswith("boston.paris.") for id in cited)
    return "only on the Paris card, and " * (is_parisian and trials.is_lost(key)) + trials.lacks(
        key
    )


def _price_of(contract: str, trials: Trials) -> str | None:
    tricks = duty(trials, contract) if contract in biddable(trials) else None
    if tricks is None:
        return None
    words = by_suit(trials, partial(sheet, contract, tricks))
    if contract == NINE and trials.wanting and _is_proportional(trials, tricks):
        return f"{words}; it may be in proportion to eight"
    if trials.wanting:
        return words
    usual, other = _in_a_third_suit(trials, contract, tricks)
    if other and trials.note(lacks_a_third_suit(trials, contract, tricks), other):
        return f"{words}; agreed in a third suit"
    is_same = usual and other and usual.paid("Bruno", "Anne") == other.paid("Bruno", "Anne")
    return f"{words}, by the turn-up" if is_same and contract in MISERES else words


def _in_a_third_suit(trials: Trials, contract: str, tricks: int) -> list[Trial | None]:
    """Clubs are turned up. The bid is in clubs, and then in hearts."""
    *opening, _, took = sheet(contract, tricks, before=NO_POOL)
    return [trials.play(*opening, bid(contract, suit), took) for suit in "♣♥"]


def lacks_a_third_suit(trials: Trials, contract: str, tricks: int) -> bool:
    usual, other = _in_a_third_suit(trials, contract, tricks)
    return bool(usual and other and other.stand_ins and not usual.stand_ins)


def _is_proportional(trials: Trials, tricks: int) -> bool:
    """A variant that knows no such agreement cannot read the first log."""
    agreed = "agreed: nine = proportional", "agreed: independance-8 = 8"
    trial = trials.play(*sheet(NINE, tricks, before=agreed)) or trials.play(*sheet(NINE, tricks))
    return trial is not None and trials.note(not trial.stand_ins, trial, "proportional")


PRICES = [
    point(
        f"Price of {subject}", "tariff", PRICED, SERVING + " solo_in_any_suit" * (contract in SOLOS)
    )(partial(_price_of, contract))
    for contract, subject in {
        "simple": "a simple bid",
        "independance-6": "six tricks",
        "independance-8": "eight tricks",
        "independance-9": "nine tricks",
        "petite-misere": "a petite misère",
        "grande-misere": "a grande misère",
        "misere-quatre-as": "the four aces",
        "grande-misere-sur-table": "an open grande misère",
    }.items()
]


@point(
    "A price that the players agree may go by",
    "tariff",
    "price_by_suit_or_colour price_by_suit price_goes_by_the_trumps",
    "has_no_price_for higher_suits_are_dearer",
)
def agreed_prices(trials: Trials) -> str:
    def is_used(word: str) -> bool:
        agreed = f"agreed: {NINE} = 10", f"agreed: {NINE} {word} = 20"
        trial = trials.play(*sheet(NINE, 9, before=(*NO_POOL, *agreed)))
        return trial is not None and trials.note(trial.paid("Bruno", "Anne") == 20, trial)

    words = {"♣": "the suit", "petite": "belle and petite"}
    return ", or ".join(said for word, said in words.items() if is_used(word)) or "nothing"


@point(
    "If the players agree on the Paris card",
    "tariff",
    "paris_card_excludes_the_tariff",
    f"{TABLES} paris_price paris_overtrick paris_honours paris_card_pays_honours "
    "honours_of_the_suit_bid honours_go_with_the_contract",
)
def paris_card(trials: Trials) -> str | None:
    before = (
        *NO_POOL,
        "agreed: simple = 7",
        "agreed: simple honours = 1",
        "Anne holds A♣ K♣ Q♣ J♣ ...",
    )
    plain, by_card = (
        trials.play(*sheet("simple", duty(trials) or 0, before=(*agreed, *before)))
        for agreed in ((), ("agreed: tariff = paris",))
    )
    if not plain or not by_card:
        return None
    if trials.note(by_card.paid("Bruno", "Anne") != plain.paid("Bruno", "Anne"), by_card):
        return "its lost prices replace the tariff, and honours are paid"
    return "nothing changes"
