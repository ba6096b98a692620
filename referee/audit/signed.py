"""The entries of layers that can be shown nowhere, or that say that they run and cannot."""

from collections.abc import Iterator

from referee.api.library import Library
from referee.api.signed_readings import with_reading
from referee.edition.layers.entries import stored
from referee.edition.layers.gathering import Layers
from referee.errors import RefereeError


def problems(library: Library, layers: Layers) -> Iterator[str]:
    for path, entry, clause in layers.stray:
        yield f"{path}: the entry {entry.id} names '{clause}', which is no clause"
    for path, entry in stored(library.edition):
        if entry.kind != "reading":
            continue
        try:
            plan = library.plan(entry.ruleset)
            if entry.crux not in plan.cruxes:
                raise RefereeError(f"{plan.id} has no crux '{entry.crux}'")
            if entry.name in plan.cruxes[entry.crux].readings:
                raise RefereeError(f"the editors have a reading {entry.crux}={entry.name} too")
            if entry.like:
                with_reading(plan, entry)
        except RefereeError as error:
            yield f"{path}: the entry {entry.id}: {error}"
