"""Models as JSON. Each type gets a generated function, which is several times faster than a loop."""

from collections.abc import Callable
from functools import cache
from typing import Any

import orjson

from wasteland_schema.shapes import Shape, fields_of

Encoder = Callable[[Any], dict[str, Any]]


def to_json(value: Any) -> bytes:
    model: type = type(value)
    return orjson.dumps(encoder_of(model)(value))


@cache
def encoder_of(model: type) -> Encoder:
    """A function from a model to what orjson can write. A field that defaults to None is left out if None."""
    scope: dict[str, Any] = {}
    always: list[str] = []
    later: list[str] = []
    for field in fields_of(model):
        inner = field.shape.innermost
        nested = f"encode_{field.name}"
        if inner.is_model:
            scope[nested] = encoder_of(inner.base)
        if field.default is None:
            value = expression(field.shape, f"v.{field.name}", nested, may_be_none=False)
            later.append(f"if v.{field.name} is not None: out[{field.json_name!r}] = {value}")
            continue
        value = expression(field.shape, f"v.{field.name}", nested, may_be_none=field.shape.optional)
        if later:  # keeps the keys in the order of the fields
            later.append(f"out[{field.json_name!r}] = {value}")
        else:
            always.append(f"{field.json_name!r}: {value}")
    lines = ["def encode(v):", f"out = {{{', '.join(always)}}}", *later, "return out"]
    exec(compile("\n    ".join(lines), f"<encode {model.__name__}>", "exec"), scope)
    encode: Encoder = scope["encode"]
    return encode


def expression(shape: Shape, source: str, nested: str, *, may_be_none: bool) -> str:
    """Python that encodes `source`, calling the function `nested` on any model within it."""
    if shape.item:
        item = expression(shape.item, "item", nested, may_be_none=shape.item.optional)
        # Most tuples are empty, and a comprehension costs a call even then.
        code = source if item == "item" else f"([{item} for item in {source}] if {source} else ())"
    elif shape.is_model:
        code = f"{nested}({source})"
    elif shape.base is float:
        code = f"float({source})"  # so that 5 and 5.0 give the same bytes
    else:
        code = source
    return f"(None if {source} is None else {code})" if may_be_none and code != source else code
