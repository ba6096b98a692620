"""The fields of each result. All are plain JSON data; the manual says what each field means."""

from typing import Literal, TypedDict

from referee.engine.record import Verdict
from referee.report.shape import Figure, Finding, Quotation

Relation = Literal["differs", "silent", "lost"]


class Side(TypedDict):
    """A ruleset. `name` is its id, followed by any `readings` that are not the defaults."""

    name: str
    rules: str
    title: str
    date: str
    readings: dict[str, str]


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


class Share(TypedDict):
    """`count` out of `of`, with a 95% confidence interval from `low` to `high`."""

    count: int
    of: int
    share: float
    low: float
    high: float


class CruxWeight(TypedDict):
    """How often `reading` gives another result than `against`, and by how much on average."""

    crux: str
    question: str
    reading: str
    against: str
    changed: Share
    swing: float


class ContractCount(TypedDict):
    contract: str
    played: Share
    made: Share | None


class ClauseCount(TypedDict):
    clause: str
    status: str
    decides: Share


class Spread(TypedDict):
    """One seat's result in a deal. `values` lists each result with the number of its deals."""

    seat: str
    mean: float
    low: float
    high: float
    deviation: float
    values: list[list[float]]


class Simulation(TypedDict):
    """`stand_ins` are figures made up for this run, where the source has none."""

    ruleset: Side
    deals: int
    seed: int
    policy: str
    unit: str
    agreed: dict[str, Figure]
    stand_ins: dict[str, Figure]
    unpriced: int
    contracts: list[ContractCount]
    payments: list[Spread]
    clauses: list[ClauseCount]
    cruxes: list[CruxWeight]


class Trial(TypedDict):
    """A case that went wrong. `request` is what the program was sent."""

    case: str
    kind: Literal["wrong", "hung", "died", "nonsense"]
    message: str
    clauses: list[str]
    request: dict[str, object]


class ClauseScore(TypedDict):
    clause: Quotation
    right: int
    wrong: int
    untested: int


class Conformance(TypedDict):
    """`suspects` are the fewest clauses that explain the wrong answers, likeliest first."""

    cases: int
    right: int
    unsupported: int
    not_run: int
    failures: list[Trial]
    suspects: list[str]
    clauses: list[ClauseScore]
