"""The fields of the report. They are plain JSON data, and the manual says what each means."""

from typing import Literal, TypedDict

from referee.report.shape import Quotation


class FailedCase(TypedDict):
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
    failures: list[FailedCase]
    suspects: list[str]
    clauses: list[ClauseScore]
