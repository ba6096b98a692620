"""A number in a binding, or in the code that it runs, must be a figure in its clause."""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from referee.api.code import Piece, walk
from referee.edition import Clause
from referee.edition.grid import Row
from referee.edition.numerals import figure_in_a_cell, numerals

_UNITS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen"""
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
thirteenth"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = (
    {word: n for words in (_UNITS, _ORDINALS) for n, word in enumerate(words.split(), 1)}
    | {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
    | dict.fromkeys(("a", "an", "single", "once"), 1)
    | dict.fromkeys(("double", "doubled", "doubles", "twice", "both", "pair", "half"), 2)
)
_SCALES = {"hundred": 100, "thousand": 1000}


def figures_in(clauses: Iterable[Clause]) -> set[int]:
    """Those of the source's own words, and those that the translation spells out."""
    found = {0}
    for clause in clauses:
        found.update(map(int, re.findall(r"\d+", clause.text)))
        found.update(each.value for each in numerals(clause.text, clause.language))
        found.update(figures_spelt(clause.translation))
    return found


def figures_spelt(english: str) -> set[int]:
    return set(_spelt(re.findall(r"[a-z]+", english.lower())))


def _spelt(words: list[str]) -> Iterator[int]:
    number = 0
    for word in words:
        if word in _SCALES:
            number = (number or 1) * _SCALES[word]
        elif word in NUMBERS:
            # "Sixty-nine" is one number, "six, nine" two; either way each part is offered.
            joins = number >= 20 and number % (10 if NUMBERS[word] < 10 else 100) == 0
            number = NUMBERS[word] + (number if joins else 0)
            yield NUMBERS[word]
        elif word != "and":
            number = 0
        yield number


def miscopied(row: Row, figures: Iterable[tuple[int, object]], language: str) -> Iterator[str]:
    """Where a tariff has another figure than its table's row. Each has its column, from 1."""
    for column, figure in figures:
        for cell in (cell for cell in row.cells if column - 1 in cell.columns):
            with suppress(ValueError):
                if figure_in_a_cell(cell.words, language) == (None if figure == "" else figure):
                    continue
            copy = "nothing" if figure in ("", None) else figure
            under = f"under {cell.head}" if cell.head else f"in column {column}"
            yield f"has {copy} {under}, where the table has {cell.words or 'nothing'}"


def numbers_written_in(piece: Piece) -> set[int | float]:
    """Nought and one only count and step, and what stands in square brackets is a place."""
    nodes = list(walk(piece.tree))
    places = {part for n in nodes if isinstance(n, ast.Subscript) for part in walk(n.slice)}
    values = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in places)
    return {value for value in values if isinstance(value, int | float)} - {0, 1}


def numbers_in(value: object) -> Iterator[int]:
    if type(value) is int:
        yield abs(value)
    elif isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from numbers_in(item)
