"""Clauses on paying."""

from referee.engine import (
    FAULT,
    STAKES,
    Breach,
    Deal,
    Dues,
    Fault,
    Gap,
    Message,
    Payment,
    Remark,
    judges,
    pays,
)
from referee.engine.events import Pays
from referee.table.counters import called


@judges(Pays)
def pays_what_is_due(deal: Deal, paid: Pays) -> Breach | None:
    """The sum may be gross or net of what is owed in return, and with or without the stake."""
    dues = [entry.due for entry in deal.book]
    leeway = [0, *(due.left_out for due in dues if isinstance(due, Remark))]
    if None in leeway or any(isinstance(due, Gap) and due.undetermined for due in dues):
        return None
    book = [(entry.due, entry) for entry in deal.book if isinstance(entry.due, Payment)]
    owed = [(due.amount, entry) for due, entry in book if due.accounts == paid.accounts]
    gross = sum(amount for amount, _ in owed)
    stake = sum(amount for amount, entry in owed if entry.moment is STAKES)
    back = sum(due.amount for due, _ in book if due.accounts[::-1] == paid.accounts)
    if not {*paid.accounts} <= {*deal.players, *deal.balance}:
        leeway = [0]
    if any(abs(paid.amount - due) in leeway for due in (gross, gross - back, gross - stake)):
        return None
    deal.cite(rule for _, entry in owed for rule in entry.rules)
    message = Message(
        "{player} pays {payee} {amount}, but owes {due}",
        player=paid.player,
        payee=called(paid.payee),
        amount=paid.amount,
        due=gross,
    )
    return Breach(message)


@pays(FAULT)
def revoke_has_no_price(deal: Deal, fault: Fault) -> Dues:
    if fault.name == "revoke":
        yield Gap("the source sets no penalty for this revoke", undetermined=False)
