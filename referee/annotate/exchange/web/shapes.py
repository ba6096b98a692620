"""The several shapes in which JSON-LD may give one thing."""

import re
from typing import Any

from referee.annotate.importers.decoding import composed
from referee.errors import RefereeError

Json = dict[str, Any]


def listed(value: Any) -> list[Any]:
    """A property may have no value, one, or a list of them."""
    return value if isinstance(value, list) else [] if value is None else [value]


def term(name: object) -> str:
    """`commenting`, whether it is given so, as `oa:commenting` or by its whole address."""
    return re.sub("^.*[:#/]", "", str(name))


def type_of(resource: Json) -> str:
    return next(map(term, listed(resource.get("type", resource.get("@type")))), "")


def id_of(resource: Any) -> str:
    """A resource is its address, or an object that has one."""
    is_object = isinstance(resource, dict)
    return text_of(resource.get("id", resource.get("@id")) if is_object else resource)


def text_of(value: object) -> str:
    if not isinstance(value, str | None):
        raise RefereeError(f"text is expected where it has {str(value)[:40]}")
    return composed(value or "")
