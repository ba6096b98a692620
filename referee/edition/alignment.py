"""The rulesets' bindings, cruxes and fingerprints as their files give them, nothing assembled."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from referee.edition.folders import Edition, read_toml
from referee.errors import RefereeError

# What a ruleset may say of a clause of its source that it does not run.
LABELS = ("example", "not-modelled")
# What it may say of a parent's rule that no clause of its source states.
LACKS = ("absent", "not-said")


class Entry(NamedTuple):
    """One key of a table in a ruleset's file: a clause id, or a crux's id."""

    path: Path
    ruleset: str
    id: str
    value: Any


def bindings(edition: Edition) -> Iterator[Entry]:
    """One entry for each function that is bound to a clause, and each rule that it restates."""
    return (entry for entry in _of_clauses(edition) if "label" not in entry.value)


def labels(edition: Edition) -> dict[str, str]:
    """The clauses that are marked as an example or as not modelled, each with its label."""
    return {e.id: e.value["label"] for e in _of_clauses(edition) if "label" in e.value}


def _of_clauses(edition: Edition) -> Iterator[Entry]:
    for entry in _entries(edition, "rulesets", "clauses"):
        for table in entry.value if isinstance(entry.value, list) else [entry.value]:
            yield _with_table(entry._replace(value=table))


def cruxes(edition: Edition) -> Iterator[Entry]:
    return map(_with_table, _entries(edition, "rulesets", "cruxes"))


def fingerprints(edition: Edition, table: str = "reviewed") -> Iterator[Entry]:
    """Those of the clauses' words or, in the table `code`, of their functions."""
    return _entries(edition, "reviewed", table)


def ids(value: object) -> list[str]:
    """The value of a key that takes one id or a list of them."""
    return [str(id) for id in (value if isinstance(value, list | tuple) else [value]) if id]


def _entries(edition: Edition, folder: str, name: str) -> Iterator[Entry]:
    for path in edition.files(f"annotations/{folder}/**/*.toml"):
        table = read_toml(path).get(name, {})
        if not isinstance(table, dict):
            raise RefereeError(f"{path}: {name} must be a table")
        ruleset = path.with_suffix("").as_posix().rpartition(f"annotations/{folder}/")[2]
        for id, value in table.items():
            yield Entry(path, ruleset, id, value)


def _with_table(entry: Entry) -> Entry:
    if not isinstance(entry.value, dict):
        raise RefereeError(f"{entry.path}: '{entry.id}' must be a table")
    return entry
