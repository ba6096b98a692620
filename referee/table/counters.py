"""Counters, in exact amounts, and who owes them to whom."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

Amount = int | Fraction
POOL = "pool"


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: Amount


class Score(NamedTuple):
    player: str
    points: Amount


def is_pool(account: str) -> bool:
    return account.partition(":")[0] == POOL


def share(amount: Amount, among: int) -> Amount:
    whole, rest = divmod(amount, among)
    return Fraction(amount, among) if rest else whole


def net(payments: Iterable[Payment], accounts: Iterable[str] = ()) -> dict[str, Amount]:
    change: dict[str, Amount] = dict.fromkeys(accounts, 0)
    for payer, payee, amount in payments:
        change[payer] = change.get(payer, 0) - amount
        change[payee] = change.get(payee, 0) + amount
    return change


def totals(payments: Iterable[Payment]) -> dict[tuple[str, str], Amount]:
    """What passes from each payer to each payee in all."""
    total: dict[tuple[str, str], Amount] = {}
    for payer, payee, amount in payments:
        total[payer, payee] = total.get((payer, payee), 0) + amount
    return total


def settle_up(change: Mapping[str, Amount]) -> Iterator[Payment]:
    """A short list of payments with the same net result: the largest loser pays first."""
    left = dict(change)
    while any(amount < 0 for amount in left.values()) and any(a > 0 for a in left.values()):
        loser, winner = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[loser], left[winner])
        left[loser] += amount
        left[winner] -= amount
        yield Payment(loser, winner, amount)
