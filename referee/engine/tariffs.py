"""Binding a tariff's cells, so that each runs and is cited as any rule is."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from referee.edition.tariffs import Cell, Tariff
from referee.engine.binding import Binding, changed
from referee.errors import RefereeError
from referee.spelling import did_you_mean
from referee.table.cards import SIGNS, SUITS

FUNCTION = "common.tariffs:cell_gives_its_figure"
SUIT_WORDS = {ord(sign): suit.value for suit, sign in SIGNS.items()}


def with_tariff(
    bindings: tuple[Binding, ...],
    tariff: Tariff,
    qualifiers: Mapping[str, tuple[str, ...]],
    origin: str,
) -> tuple[Binding, ...]:
    """`qualifiers` are the words that may follow each key that the players may agree."""
    # An inherited row gives way whole, or its narrower columns would prevail over these.
    prices = {row.price for row in tariff.rows if row.price}
    amended = [
        b for b in bindings if b.origin == origin or not any(c.row.price in prices for c in b.cells)
    ]
    priced = set()
    for cell in tariff.cells():
        where = f"tariff {tariff.id}, row '{cell.row.title}'"
        if not cell.row.clause and not (cell.row.like and tariff.book):
            raise RefereeError(f"{where} needs its 'clause'")
        if cell.row.like:
            for name in cell.parameters:
                _refigure(amended, cell, name, origin, where)
            continue
        for binding in _priced(cell, qualifiers, origin, where):
            if (price := binding.parameters["price"]) in priced:
                raise RefereeError(f"{where} gives a second figure for '{price}'")
            priced.add(price)
            amended.append(binding)
    return tuple(amended)


def _priced(
    cell: Cell, qualifiers: Mapping[str, tuple[str, ...]], origin: str, where: str
) -> Iterator[Binding]:
    for term, *words in (price.translate(SUIT_WORDS).split() for price in cell.prices):
        if term not in qualifiers:
            raise RefereeError(
                f"{where}: no price is called '{term}'{did_you_mean(term, qualifiers)}"
            )
        known = [w for word in qualifiers[term] for w in (SUITS if word == "SUIT" else [word])]
        for word in set(words).difference(known):
            raise RefereeError(
                f"{where}: '{word}' cannot follow '{term}'{did_you_mean(word, known)}"
            )
        yield Binding(
            clause=cell.row.clause,
            function=FUNCTION,
            parameters={
                "price": " ".join([term, *sorted(words, key=known.index)]),
                "figure": cell.figure,
            },
            topic="tariff",
            origin=origin,
            cells=(cell,),
        )


def _refigure(bindings: list[Binding], cell: Cell, name: str, origin: str, where: str) -> None:
    """The function that has this parameter takes the cell's figure, and runs its clause too."""
    own = [b for b in bindings if cell.row.like in (*b.clauses, b.rule)]
    if not own:
        hint = did_you_mean(cell.row.like, [binding.clause for binding in bindings])
        raise RefereeError(f"{where}: no clause '{cell.row.like}' runs here{hint}")
    for old in own:
        if name in old.figures:
            also = dict.fromkeys(filter(None, (*old.clauses, cell.row.clause)))
            bindings[bindings.index(old)] = replace(
                old,
                also=tuple(also)[1:],
                parameters=changed(old.parameters, name, cell.figure),
                origin=origin,
                cells=(*old.cells, cell),
            )
            return
    names = ", ".join(name for binding in own for name in binding.figures) or "none"
    raise RefereeError(f"{where}: {cell.row.like} has no figure '{name}'; it has {names}")
