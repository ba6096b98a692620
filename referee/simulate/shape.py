"""The fields of a simulation. They are plain JSON data, and the manual says what each means."""

from typing import TypedDict

from referee.report.shape import Figure


class Side(TypedDict):
    """A ruleset. `name` is its id, followed by any `readings` that are not the defaults."""

    name: str
    rules: str
    title: str
    date: str
    readings: dict[str, str]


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
