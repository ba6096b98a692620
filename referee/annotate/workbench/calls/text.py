"""The calls that cut, label and correct the text."""

from collections.abc import Callable

from referee.annotate import correcting, editing, suggesting
from referee.annotate.draft import Draft
from referee.annotate.workbench import finding, view_model


def proofread(
    draft: Draft,
    clause: str,
    text: str | None = None,
    label: str | None = None,
    cells: dict[str, str] | None = None,
    heads: dict[str, str] | None = None,
    evidence: str = "",
    was: str = "",
) -> None:
    """Read a clause's whole text, its number, its cells or their heads otherwise, in one step.

    `was` is the text that its reader had before him, which may have changed since.
    """
    if text is not None and was in ("", words := draft.words(clause)):
        correcting.correct(draft, clause, words, text, evidence)
    elif text is not None:
        correcting.reread(draft, clause, was, text, evidence)
    if label is not None:
        correcting.correct_label(draft, clause, label, evidence)
    for column, right in (cells or {}).items():
        correcting.correct_cell(draft, clause, column, right, evidence)
    for place, right in (heads or {}).items():
        correcting.correct_head(draft, clause, place, right, evidence)


EDITS: dict[str, Callable[..., object]] = {
    "proofread": proofread,
    "split": editing.split,
    "merge": editing.merge,
    "set_aside": editing.set_aside,
    "restore": editing.restore,
    "rename": editing.rename,
    "set_kind": editing.set_kind,
    "accept": suggesting.accept,
    "reject": suggesting.reject,
}
QUERIES: dict[str, Callable[..., object]] = {
    "find": finding.find,
    "cells": view_model.cells,
    "heads": view_model.heads,
    "suggest": lambda draft, clause: [
        each._asdict() | {"key": each.key} for each in suggesting.suggest(draft, clause)[clause]
    ],
}
