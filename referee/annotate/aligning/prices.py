"""The prices that a text gives in sentences, gathered in a tariff of their own.

A price is named as a table's row is and, after a stroke, its column: `simple overtrick / belle`.
"""

from collections.abc import Mapping

import tomlkit

from referee.annotate.aligning.guessing import ANY, Meanings
from referee.annotate.aligning.ruleset_file import RulesetFile, tariff_file
from referee.annotate.aligning.standing import figures_given
from referee.annotate.aligning.survey import Json
from referee.annotate.aligning.tariffs import accept_as_prices, keys_of, tell_of_rivals
from referee.annotate.draft import Draft
from referee.edition.numerals import numerals
from referee.edition.tei import TEI
from referee.errors import RefereeError
from referee.version import FORMAT

# Each clause, price and column, with its figure.
Prices = dict[tuple[str, str, str], int]


def prices_id(rules: str) -> str:
    return f"{rules}-prices"


def _stated(ruleset: RulesetFile) -> tuple[str, Prices]:
    id = prices_id(ruleset.id)
    cells = ruleset.tariff(id).cells() if ruleset.draft.read(tariff_file(id)) else ()
    return id, {(c.row.clause, c.row.price, c.column.title or ANY): c.figure for c in cells}


def price_form(draft: Draft, clause: str, parent: str = "") -> Json:
    """A line for each price that a clause is bound to give, and for each of its other numbers."""
    ruleset, words = RulesetFile(draft, parent=parent), draft.words(clause)
    lines = [(n, price, at) for (id, price, at), n in _stated(ruleset)[1].items() if id == clause]
    numbers = dict.fromkeys(each.value for each in numerals(words, draft.language))
    lines = [line for line in lines if line[0] in numbers]
    lines += [(n, "", ANY) for n in numbers if n not in [figure for figure, _, _ in lines]]
    known = Meanings(ruleset)
    return {"lines": lines, "forColumns": known.for_columns(), "forRows": known.for_prices()}


def set_prices(
    draft: Draft, clause: str, prices: Mapping[str, str], parent: str = "", rules: str = ""
) -> None:
    """Say which prices a clause gives, each with one of its figures, in place of any before."""
    ruleset = RulesetFile(draft, rules, parent)
    if draft.in_place(clause).tag == TEI + "row":
        raise RefereeError(f"{clause} is a row of a table: bind that table as a tariff")
    id, old = _stated(ruleset)
    stated = {key: figure for key, figure in old.items() if key[0] != clause}
    for name, figure in prices.items():
        price, _, column = (" ".join(part.split()) for part in name.partition("/"))
        if not figure.isdecimal() or int(figure) not in figures_given(draft, clause):
            raise RefereeError(f"{clause} does not give the figure {figure}")
        stated[clause, price, column or ANY] = int(figure)
    if not stated and not old:
        return
    draft.write(tariff_file(id), _written(draft, stated) if stated else None)
    ruleset.run_tariff(id, bool(stated))
    accept_as_prices(ruleset, [clause] if prices else [])
    ruleset.check([clause])
    said = ", ".join(f"{name} = {figure}" for name, figure in prices.items())
    draft.done.append(f"{clause} gives {said or 'no price'}")
    if prices:
        tell_of_rivals(ruleset, id, [clause])


def _written(draft: Draft, stated: Prices) -> str:
    columns = [*dict.fromkeys(column for _, _, column in stated)]
    heads = [{"title": "" if each == ANY else each, "keys": keys_of(each)} for each in columns]
    rows = [
        {
            "title": price,
            "clause": clause,
            "price": price,
            "figures": [stated.get((clause, price, column), "") for column in columns],
        }
        for clause, price in dict.fromkeys(key[:2] for key in stated)
    ]
    title = f"The prices in {draft.title}"
    return tomlkit.dumps({"format": FORMAT, "title": title, "columns": heads, "rows": rows})
