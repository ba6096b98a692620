"""The fields of an audit's result, which is plain JSON data."""

from typing import Literal, TypedDict

from referee.edition.layers.gathering import Checked, Signer
from referee.edition.testimonies import TestimonyEntry

Force = Literal["enforces", "warns", "cites"]
# From the strongest.
FORCES: tuple[Force, ...] = ("enforces", "warns", "cites")
# What shows that a clause's functions work: an `example` of its own, the `parent`'s examples of a
# rule that it restates unchanged, or only the `table` that its figures were copied from.
Proof = Literal["example", "parent", "table"]
STATUSES = ("stated", "restored", "implied", "borrowed", "supplied")
# How many clauses have each force: the `sources`' own, and the `editors`'.
Forces = dict[str, dict[Force, int]]


class ClauseRow(TypedDict):
    id: str
    source: str
    kind: str
    status: str
    normative: bool
    text: str
    translation: str
    functions: list[str]
    examples: list[str]
    proof: Proof | None
    label: str | None
    force: Force | None
    support: str | None
    testimonies: list[TestimonyEntry]


class RulesetRow(TypedDict):
    """`unread` and `idle` count those clauses of a user's own sources that play no part.

    `answers` counts its own clauses by their proof or label, and its parent's rules that it lacks.
    """

    id: str
    statuses: dict[str, int]
    running: int
    proved: int
    examples: int
    forces: Forces
    support: dict[str, int]
    unread: int
    idle: int
    answers: dict[str, int]


class Survivor(TypedDict):
    """`reason` says why no game can show it, and is empty if nobody has said."""

    place: str
    change: str
    line: int | None
    reason: str


class Mutation(TypedDict):
    """`crashed` counts those of the `killed` that made the code fail, or go round for ever."""

    total: int
    tried: int
    killed: int
    crashed: int
    survivors: list[Survivor]


class Audit(TypedDict):
    """`only_cite` lists the bindings that can cite or warn, but change no result."""

    clauses: list[ClauseRow]
    rulesets: list[RulesetRow]
    forces: Forces
    checked: dict[str, dict[str, Checked]]
    signers: list[Signer]
    only_cite: list[str]
    reviewed_in_words_only: list[str]
    borrowed_figures: list[str]
    overruled: list[str]
    mutants: Mutation | None
    problems: list[str]
