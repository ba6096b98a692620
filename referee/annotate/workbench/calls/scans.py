"""The calls that find a clause on its scan."""

from collections.abc import Callable

from referee.annotate.draft import Draft
from referee.edition.facsimile import lines_of


def scan(draft: Draft, clause: str) -> list[dict[str, object]]:
    """Each line of a clause: its picture, the areas of the page and the line, and its start."""
    return [
        {
            "image": line.scan.name,
            "page": line.scan.page,
            "sheet": line.scan.area and list(line.scan.area),
            "area": line.area and list(line.area),
            "start": line.start,
        }
        for line in lines_of(draft.clause(clause), draft.store.path(draft.tei))
    ]


EDITS: dict[str, Callable[..., object]] = {}
QUERIES: dict[str, Callable[..., object]] = {"scan": scan}
