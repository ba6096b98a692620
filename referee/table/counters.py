"""Counters, in exact amounts, and who owes them to whom."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from referee.messages import Message, translatable
from referee.table.cards import CARDS

Amount = int | Fraction
POOL = translatable("pool")


@dataclass(slots=True)
class Payment:
    payer: str
    payee: str
    amount: Amount

    @property
    def accounts(self) -> tuple[str, str]:
        return self.payer, self.payee


Payments = tuple[Payment, ...]


class Score(NamedTuple):
    player: str
    points: Amount


def is_pool(account: str) -> bool:
    return account.partition(":")[0] == POOL


def called(account: str) -> str:
    """An account as a value of a message: a pool's name is translated, and a player's is not."""
    if not is_pool(account):
        return account
    name = account.partition(":")[2]
    return Message("pool:{card}", card=name) if name in CARDS else Message(account)


def share(amount: Amount, among: int) -> Amount:
    whole, rest = divmod(amount, among)
    return Fraction(amount, among) if rest else whole


def between(payers: tuple[str, ...], payees: tuple[str, ...], amount: Amount) -> Payments:
    """Each payer pays each payee."""
    return tuple([Payment(payer, payee, amount) for payer in payers for payee in payees])


def net(payments: Iterable[Payment], accounts: Iterable[str] = ()) -> dict[str, Amount]:
    change: dict[str, Amount] = dict.fromkeys(accounts, 0)
    for paid in payments:
        change[paid.payer] = change.get(paid.payer, 0) - paid.amount
        change[paid.payee] = change.get(paid.payee, 0) + paid.amount
    return change


def settle_up(change: Mapping[str, Amount]) -> Iterator[Payment]:
    """A short list of payments with the same net result: the largest loser pays first."""
    left = dict(change)
    while any(amount < 0 for amount in left.values()) and any(a > 0 for a in left.values()):
        loser, winner = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[loser], left[winner])
        left[loser] += amount
        left[winner] -= amount
        yield Payment(loser, winner, amount)
