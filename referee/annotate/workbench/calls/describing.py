"""The calls that credit a source."""

from collections.abc import Callable

from referee.annotate import describing
from referee.annotate.draft import Draft


def description(draft: Draft) -> dict[str, str | list[str]]:
    return describing.description(draft.document)


def describe(
    draft: Draft,
    fields: dict[str, str],
    authors: list[str] | None = None,
    editors: list[str] | None = None,
) -> None:
    names = {"authors": authors, "editors": editors}
    describing.describe(draft, {**fields, **{k: v for k, v in names.items() if v is not None}})


EDITS: dict[str, Callable[..., object]] = {"describe": describe}
QUERIES: dict[str, Callable[..., object]] = {"description": description}
