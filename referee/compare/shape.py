"""The fields of each result. All are plain JSON data; the manual says what each field means."""

from typing import Literal, TypedDict

from referee.engine.judgement import Verdict
from referee.report.shape import Finding, Quotation
from referee.simulate.shape import Side

Relation = Literal["differs", "silent", "lost"]


class Hinge(TypedDict):
    """Under this reading of one ruleset's crux, a difference changes or vanishes."""

    rules: str
    crux: str
    reading: str


class Difference(TypedDict):
    """`outcomes` says in words what the left and the right make of the witness."""

    topic: str
    subject: str
    relation: Relation
    summary: str
    left: list[str]
    right: list[str]
    cruxes: list[Hinge]
    witness: str | None
    outcomes: list[str]


class Agreement(TypedDict):
    topic: str
    subject: str
    summary: str
    left: list[str]
    right: list[str]


class Quotations(TypedDict):
    """Each clause named, by id, with the status that it has on that side."""

    left: dict[str, Quotation]
    right: dict[str, Quotation]


class Comparison(TypedDict):
    """`borrowed` has, by topic, the clauses that both run but that only one text gives, or none."""

    left: Side
    right: Side
    differences: list[Difference]
    agreements: list[Agreement]
    borrowed: dict[str, list[str]]
    clauses: Quotations


class Cell(TypedDict):
    """Cells of one row with one `letter` have one rule. It is lower case where it is borrowed."""

    status: Literal["attested", "borrowed", "silent", "lost"]
    letter: str
    clauses: list[Quotation]


class Row(TypedDict):
    topic: str
    subject: str
    cells: list[Cell]


class Pair(TypedDict):
    left: str
    right: str
    differs: int
    silent: int
    lost: int
    agreements: int


class Matrix(TypedDict):
    """`rulesets` are in order of date, and each row has a cell for each."""

    rulesets: list[Side]
    rows: list[Row]
    pairs: list[Pair]


class Excluded(TypedDict):
    crux: str
    reading: str
    breach: Finding


class Fit(TypedDict):
    """`readings` are those that the log needs, beyond the defaults."""

    rules: str
    verdict: Verdict
    breaches: list[Finding]
    readings: dict[str, str]
    excluded: list[Excluded]
    remarks: list[Finding]
