"""The codec, which turns dataclasses into JSON data and back, checking every value against its field's type.

A module with a saved dataclass must not postpone its annotations: the types are read from the fields as they stand.
Those that the first frame needs are made with ``repr=False, eq=False``, since each method takes time to generate.
"""

from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from types import UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin

_LIMIT = 1 << 63

T = TypeVar("T")
K = TypeVar("K")

JsonObject = dict[str, Any]
SignedInt = Annotated[int, "may be negative"]  # any other number in a save is 0 or more


def encode(value: object) -> JsonObject:
    """A dataclass as JSON data."""
    return {name: _encode_value(item) for name, item in vars(value).items()}


def _encode_value(value: object) -> object:
    if isinstance(value, dict):
        return {key: item if type(item) is int else _encode_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [item if type(item) is int else _encode_value(item) for item in value]
    return encode(value) if is_dataclass(value) else value


def as_object(data: object) -> JsonObject:
    """The data if it is a JSON object, and otherwise an empty one."""
    return data if isinstance(data, dict) else {}


def decode(kind: type[T], data: object, lost: list[str] | None = None) -> T:
    """A dataclass from JSON data. A missing field takes its default, and an unknown one is ignored.

    A wrong value raises ValueError. Given a list ``lost``, one that can be done without is left out instead, and its
    name goes in the list.
    """
    if not isinstance(data, dict):
        raise ValueError(f"the {kind.__name__.lower()} is missing")
    needed: dict[str, object] = {}
    optional: dict[str, object] = {}
    for field in fields(kind):  # type: ignore[arg-type]
        if field.default is MISSING and field.default_factory is MISSING:
            needed[field.name] = _decode_value(field.type, data.get(field.name), field.name, lost)
        elif field.name in data:
            optional |= _decode_items({field.name: data[field.name]}, field.type, field.name, lost)
    with suppress(ValueError):
        return kind(**needed, **optional)
    # The class has refused a value. Add the optional ones one by one, to find which.
    built = kind(**needed)
    for name, value in optional.items():
        try:
            built = kind(**needed, **{name: value})
            needed[name] = value
        except ValueError:
            if lost is None:
                raise
            lost.append(name)
    return built


def _decode_items(items: dict[K, object], kind: object, name: str, lost: list[str] | None) -> dict[K, object]:
    found = {}
    for key, item in items.items():
        try:
            found[key] = _decode_value(kind, item, name, lost)
        except ValueError:
            if lost is None:
                raise
            lost.append(name)
    return found


def _decode_value(kind: object, data: object, name: str, lost: list[str] | None) -> object:
    if isinstance(kind, str):  # the program's own mistake, which must not pass for a damaged save
        raise TypeError(f"the type of {name} is text: a module with a saved dataclass must not postpone annotations")
    outer, inner = get_origin(kind), get_args(kind)
    if kind is object or (kind == JsonObject and isinstance(data, dict)):  # whoever uses it will check it
        return data
    if outer is UnionType:  # always of the form X | None
        return None if data is None else _decode_value(inner[0], data, name, lost)
    if outer in (list, tuple) and isinstance(data, list):
        items = _decode_items(dict(enumerate(data)), inner[0], name, lost).values()
        return list(items) if outer is list else tuple(items)
    if outer is dict and isinstance(data, dict):
        return _decode_items(data, inner[1], name, lost)
    if isinstance(kind, type) and is_dataclass(kind):
        return decode(kind, data, lost)
    if kind in (int, SignedInt):
        if type(data) is int and (-_LIMIT if kind == SignedInt else 0) <= data < _LIMIT:
            return data
    elif kind is float:
        if isinstance(data, int | float) and type(data) is not bool and 0 <= data < _LIMIT:
            return float(data)
    elif type(data) is kind:
        return data
    raise ValueError(f"{name} has a wrong value")
