"""Finding the annotations in a file, and what each says of what. Nothing is ever fetched."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

from referee.annotate.exchange.ledger import Arrival, Merged
from referee.annotate.exchange.web.annotation import Annotation
from referee.annotate.exchange.web.shapes import Json, listed, type_of
from referee.annotate.exchange.web.taking import Taker
from referee.annotate.exchange.web.writing import OURS
from referee.errors import RefereeError

_READ = {"@context", "id", "@id", "type", "@type", "body", "bodyValue", "target", "motivation"}
_READ |= {"creator", "created", "modified", "generator", "generated", OURS}


def read(text: str, file: str, merged: Merged) -> Iterator[Arrival]:
    try:
        nodes = list(_nodes(data := json.loads(text, object_pairs_hook=_once_each)))
        json.dumps(data, ensure_ascii=False).encode()  # an escape may give half a character
    except (ValueError, RecursionError) as error:
        raise RefereeError(f"{file}: not valid JSON: {error}") from None
    found = [each for each in nodes if "target" in each or type_of(each) == "Annotation"]
    missing = list(_missing(nodes, len(found)))
    if not found and not any(each.get("total") == 0 for each in nodes):
        raise RefereeError(f"{file}: " + "; ".join(["there is no Web Annotation in it", *missing]))
    merged.refused += [f"{file}: {each}" for each in missing]
    if unread := sorted({key for each in found for key in each} - _READ):
        merged.remark(f"these properties are not kept: {', '.join(unread)}")
    known, taker = {str(each.get("id")): each for each in found if "id" in each}, Taker()
    for number, each in enumerate(found, 1):
        with merged.at(place := f"{file}: annotation {number}"):
            for part in Annotation.read(each, known).apart():
                home = part.targets[0]
                yield Arrival(place, home.address, home.clause, partial(taker.take, part))


def _once_each(pairs: list[tuple[str, Any]]) -> Json:
    if len(fields := dict(pairs)) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f"an object gives '{max(keys, key=keys.count)}' twice")
    return fields


def _nodes(value: Any) -> Iterator[Json]:
    """Each collection, page and annotation."""
    for each in listed(value):
        if isinstance(each, dict):
            yield each
            for key in "@graph", "first", "items", "next":
                yield from _nodes(each.get(key))


def _missing(nodes: list[Json], count: int) -> Iterator[str]:
    """The pages and annotations that the file names, and does not hold."""
    held = {str(each.get("id")) for each in nodes if each.keys() & {"items", "target"}}
    kinds = {"first": "first page", "prev": "page before", "next": "next page", "items": "item"}
    absent = [
        f"the {kind}, {address}, is not in the file, and nothing is fetched: import it too"
        for node in nodes
        for key, kind in kinds.items()
        for each in listed(node.get(key))
        if not (isinstance(each, dict) and each.keys() - {"id", "type"})
        and (address := str(each.get("id") if isinstance(each, dict) else each)) not in held
    ]
    yield from absent
    total = sum(each["total"] for each in nodes if type(each.get("total")) is int)
    if total > count and not absent:
        yield f"it says that it has {total} annotations, and holds {count}"
