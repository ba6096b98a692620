"""The settlement as text: each payment with its clause, a running table, and who owes whom."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import groupby

from referee.report.layout import Layout, listing, marked
from referee.report.quoting import Quoter
from referee.report.shape import Figure, Payment, Report
from referee.table.counters import Amount, is_pool, settle_up

# Beyond this many deals the payments are left to the table, --explain and the JSON.
MOST_DEALS_ITEMISED = 4


def reckoning(report: Report, quote: Quoter, layout: Layout, counters: str) -> Iterator[str]:
    if len(report["deals"]) > MOST_DEALS_ITEMISED:
        return
    yield layout.style("Score" if "points" in report else f"Payments, in {counters}", "bold")
    for deal in report["deals"]:
        items = list(_items(report, deal["deal"]))
        caption = f"Deal {deal['deal']}" + (f" · {deal['caption']}" if deal["caption"] else "")
        yield "  " + layout.style(caption, "bold")
        for sentence, ids in items:
            yield from layout.wrap(sentence, 4, hang=2)
            for text, translation in quote.rows(ids[1:]):
                yield from layout.quote(text, translation, 8)
            yield from layout.wrap(marked({id: report["cited"][id] for id in ids}), 8, "dim")


def _items(report: Report, deal: int) -> Iterator[tuple[str, list[str]]]:
    payments = [payment for payment in report["payments"] if payment["deal"] == deal]
    for ids, under_them in groupby(payments, lambda payment: payment["clauses"]):
        yield "; ".join(_sentences(list(under_them))), ids
    scores = [score for score in report.get("scores", ()) if score["deal"] == deal]
    for ids, scored in groupby(scores, lambda score: score["clauses"]):
        total: dict[str, Amount] = {}
        for score in scored:
            total[score["player"]] = total.get(score["player"], 0) + Fraction(score["points"])
        yield "; ".join(f"{player} scores {points}" for player, points in total.items()), ids


def _kind(payment: Payment) -> str:
    """The counters paid, where they are of a second kind, as in the account Anne:jetons."""
    accounts = (account for account in (payment["from"], payment["to"]) if not is_pool(account))
    return next(accounts, "").partition(":")[2]


def _owner(account: str) -> str:
    return account if is_pool(account) else account.partition(":")[0]


def _sentences(payments: list[Payment]) -> Iterator[str]:
    for amount, group in groupby(payments, lambda p: f"{p['amount']} {_kind(p)}".strip()):
        pairs = [(_owner(payment["from"]), _owner(payment["to"])) for payment in group]
        payers, payees = (list(dict.fromkeys(side)) for side in zip(*pairs, strict=True))
        if len(payers) * len(payees) != len(pairs):
            yield from (f"{payer} pays {amount} to {payee}" for payer, payee in pairs)
        elif len(payers) == 1 and is_pool(payers[0]):
            takes = "each take" if len(payees) > 1 else "takes"
            yield f"{listing(payees)} {takes} {amount} from {payers[0]}"
        else:
            pays, to = "each pay" if len(payers) > 1 else "pays", "each of " * (len(payees) > 1)
            yield f"{listing(payers)} {pays} {amount} to {to}{listing(payees)}"


def running_table(report: Report, layout: Layout) -> Iterator[str]:
    """Each deal's gains and losses, and beneath them the total so far."""
    if any(deal.get("points") for deal in report["deals"]):
        yield from _table(
            report, [deal.get("points") for deal in report["deals"]], "points", layout
        )
    if report["payments"]:
        yield from _table(report, [deal["net"] for deal in report["deals"]], "net", layout)


def _table(
    report: Report, changes: list[dict[str, Figure] | None], title: str, layout: Layout
) -> Iterator[str]:
    accounts = list(dict.fromkeys(account for change in changes for account in change or ()))
    if not accounts:
        return
    rows, styles = [["deal", *accounts, ""]], ["dim"]
    total: dict[str, Amount] = dict.fromkeys(accounts, 0)
    for index, (deal, change) in enumerate(zip(report["deals"], changes, strict=True)):
        for account, amount in _amounts(change or {}).items():
            total[account] += amount
        cells = [_signed(Fraction(change.get(a, 0))) if change else "?" for a in accounts]
        rows.append([str(deal["deal"]), *cells, deal["caption"]])
        styles.append("")
        if change and 0 < index < len(changes) - 1:
            rows.append(["", *map(_signed, total.values()), "so far"])
            styles.append("dim")
    whole = None not in changes
    last = [title, *map(_signed, total.values()), "" if whole else "without the deals marked ?"]
    if len(changes) == 1:
        rows, styles = [["", *accounts, ""]], ["dim"]
    yield from layout.table([*rows, last], ">" * (len(accounts) + 1) + "<", [*styles, "bold"])


def who_owes_whom(report: Report, layout: Layout) -> Iterator[str]:
    amounts = _amounts(report["net"] or {})
    # Counters of two kinds are never set against each other. A pool holds what is paid into it.
    kinds = {p[side]: _kind(p) for p in report["payments"] for side in ("from", "to")}
    for kind in dict.fromkeys(kinds.values()):
        debts = settle_up({a: amount for a, amount in amounts.items() if kinds.get(a) == kind})
        if sentences := [_debt(p, q, f"{amount} {kind}".strip()) for p, q, amount in debts]:
            yield from layout.wrap(f"In all: {'; '.join(sentences)}.", 2, hang=2)


def _debt(payer: str, payee: str, amount: str) -> str:
    debtor, creditor = (f"the {a}" if is_pool(a) else _owner(a) for a in (payer, payee))
    if is_pool(payer) and not is_pool(payee):
        return f"{creditor} takes {amount} from {debtor}"
    return f"{debtor} owes {creditor} {amount}"


def _amounts(figures: Mapping[str, Figure]) -> dict[str, Amount]:
    return {account: Fraction(figure) for account, figure in figures.items()}


def _signed(amount: Amount) -> str:
    return f"+{amount}" if amount > 0 else str(amount)
