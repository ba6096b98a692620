"""The clause, which is the edition's unit, and the source that holds it."""

from typing import NamedTuple

NORMATIVE = (
    "obligation",
    "prohibition",
    "permission",
    "definition",
    "payment",
    "penalty",
    "procedure",
)
KINDS = (*NORMATIVE, "advice", "history", "heading")


class Clause(NamedTuple):
    """One obligation, permission, definition or price. A row or item includes its lead-in."""

    id: str
    source: str
    kind: str
    status: str
    text: str
    translation: str
    language: str
    citation: str
    lead_in: str | None = None
    implied_by: tuple[str, ...] = ()
    basis: str = ""
    suggested: bool = False
    page: str = ""

    @property
    def normative(self) -> bool:
        """A suggestion binds nobody until it is accepted."""
        return self.kind in NORMATIVE and not self.suggested


class Source(NamedTuple):
    """One TEI file: a seed, a user's text, or a supplement by the editors."""

    id: str
    title: str
    short_title: str
    language: str
    date: str
    public_domain: bool
    clauses: dict[str, Clause]
