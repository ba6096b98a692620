"""The report's JSON Schema, derived from its typed shape: `python -m referee.report.schema`."""

import json
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from referee.report.shape import Figure, Report

_PLAIN = {str: "string", int: "integer", bool: "boolean", NoneType: "null"}


def schema() -> dict[str, Any]:
    """Later versions may add fields, so none is forbidden."""
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The report of one game, as `referee check --format json` prints it",
        **_describe(Report),
    }


def _describe(kind: Any) -> dict[str, Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if kind == Figure:
        return {"type": ["integer", "string"], "pattern": "^-?[0-9]+/[0-9]+$"}
    if is_typeddict(kind):
        fields = {name: _describe(field) for name, field in get_type_hints(kind).items()}
        required = [name for name in fields if name in kind.__required_keys__]
        return {"type": "object", "properties": fields, "required": required}
    if origin is Literal:
        return {"enum": list(parts)}
    if origin is UnionType:
        return {"anyOf": [_describe(part) for part in parts]}
    if origin is list:
        return {"type": "array", "items": _describe(parts[0])}
    if origin is dict:
        return {"type": "object", "additionalProperties": _describe(parts[1])}
    return {} if kind is Any else {"type": _PLAIN[kind]}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
