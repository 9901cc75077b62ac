"""Dataclasses to JSON data and back, checking every value against its field's type.

A module with a saved dataclass must not postpone its annotations: the types are read from the fields as they stand.
"""

from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

_LIMIT = 1 << 63

T = TypeVar("T")


def encode(value: Any) -> Any:
    if isinstance(value, int | float | str) or value is None:
        return value
    if isinstance(value, dict):
        return {key: item if type(item) is int else encode(item) for key, item in value.items()}
    if is_dataclass(value):
        return {field.name: encode(getattr(value, field.name)) for field in fields(value)}
    return [item if type(item) is int else encode(item) for item in value]


def decode(kind: type[T], data: object, lost: list[str] | None = None) -> T:
    """A field that is missing takes its default, and an unknown one is ignored. A wrong value raises ValueError.

    Given a list ``lost``, a wrong value that can be done without is left out instead, and its name goes in the list.
    """
    if not isinstance(data, dict):
        raise ValueError(f"the {kind.__name__.lower()} is missing")
    needed: dict[str, Any] = {}
    optional: dict[str, Any] = {}
    for field in fields(kind):  # type: ignore[arg-type]
        if field.default is MISSING and field.default_factory is MISSING:
            needed[field.name] = _value(field.type, data.get(field.name), field.name, lost)
        elif field.name in data:
            optional |= _sound({field.name: data[field.name]}, field.type, field.name, lost)
    with suppress(ValueError):
        return kind(**needed, **optional)
    built = kind(**needed)
    for name, value in optional.items():  # to find those that the class refuses
        try:
            built = kind(**needed, **{name: value})
            needed[name] = value
        except ValueError:
            if lost is None:
                raise
            lost.append(name)
    return built


def _sound(items: dict[Any, Any], kind: Any, name: str, lost: list[str] | None) -> dict[Any, Any]:
    """Those of the items that are of this kind."""
    found = {}
    for key, item in items.items():
        try:
            found[key] = _value(kind, item, name, lost)
        except ValueError:
            if lost is None:
                raise
            lost.append(name)
    return found


def _value(kind: Any, data: Any, name: str, lost: list[str] | None) -> Any:
    outer, inner = get_origin(kind), get_args(kind)
    if kind is Any:
        return data
    if outer is UnionType:  # always something or None
        return None if data is None else _value(inner[0], data, name, lost)
    if outer in (list, tuple) and isinstance(data, list):
        return outer(_sound(dict(enumerate(data)), inner[0], name, lost).values())
    if outer is dict and isinstance(data, dict):
        return _sound(data, inner[1], name, lost)
    if isinstance(kind, type) and is_dataclass(kind):
        return decode(kind, data, lost)
    if kind in (int, float) and type(data) in (int, kind):
        if (-_LIMIT if name.endswith("net_cents") else 0) <= data < _LIMIT:
            return kind(data)
    elif type(data) is kind:
        return data
    raise ValueError(f"{name} has a wrong value")
