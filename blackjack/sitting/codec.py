"""Dataclasses to JSON data and back, checking every value against its field's annotation."""

from __future__ import annotations

import sys
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

_LIMIT = 1 << 63

T = TypeVar("T")


def encode(value: Any) -> Any:
    if isinstance(value, int | float | str | dict) or value is None:
        return value
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    return [item if type(item) is int else encode(item) for item in value]


def decode(kind: type[T], data: object) -> T:
    """Raises ValueError, naming the field, if the data does not fit. Unknown keys are ignored."""
    if not isinstance(data, dict):
        raise ValueError(f"the {kind.__name__.lower()} is missing")
    scope = vars(sys.modules[kind.__module__])
    values = {}
    for field in fields(kind):  # type: ignore[arg-type]
        if field.name not in data:
            raise ValueError(f"{field.name} is missing")
        values[field.name] = _value(str(field.type), data[field.name], field.name, scope)
    return kind(**values)


def _value(annotation: str, data: Any, name: str, scope: dict[str, Any]) -> Any:
    # Annotations are read as the strings that they are; typing.get_type_hints would add milliseconds to every launch.
    if annotation.endswith(" | None"):
        return None if data is None else _value(annotation.removesuffix(" | None"), data, name, scope)
    outer, _, inner = annotation.removesuffix("]").partition("[")
    if outer in ("list", "tuple") and isinstance(data, list):
        items = [_value(inner.removesuffix(", ..."), item, name, scope) for item in data]
        return items if outer == "list" else tuple(items)
    if outer == "dict" and isinstance(data, dict):
        return {key: _value(inner.removeprefix("str, "), item, name, scope) for key, item in data.items()}
    if is_dataclass(kind := scope.get(outer)) and isinstance(kind, type):
        return decode(kind, data)
    if outer == "float" and type(data) is int and abs(data) < _LIMIT:
        return float(data)
    if type(data).__name__ == outer:
        least = -_LIMIT if name.endswith("net_cents") else 0
        if outer not in ("int", "float") or least <= data < _LIMIT:
            return data
    raise ValueError(f"{name} has a wrong value")
