"""Reads the engine's annotated types once, into the plain description that everything else derives from."""

import dataclasses
import inspect
from collections.abc import Iterable
from dataclasses import MISSING, dataclass
from functools import cache
from sys import intern
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from wasteland_engine.core.limits import Limits
from wasteland_engine.core.model import Choice, Filled, Length, Limited, Range, Stored
from wasteland_schema.names import camel

M = TypeVar("M")


@dataclass(frozen=True, slots=True)
class Shape:
    """What a field, or an item of a tuple, may hold."""

    base: Any
    """`int`, `float`, `bool`, `str`, `tuple`, a `Choice` or a model."""
    item: "Shape | None" = None
    optional: bool = False
    markers: tuple[object, ...] = ()

    @property
    def is_model(self) -> bool:
        return dataclasses.is_dataclass(self.base)

    @property
    def is_choice(self) -> bool:
        return issubclass(self.base, Choice)

    @property
    def innermost(self) -> "Shape":
        """The shape inside any tuples."""
        return self.item.innermost if self.item else self

    def marker(self, kind: type[M]) -> M | None:
        """The last marker of a kind, so that a field can narrow the alias that it uses."""
        return next((marker for marker in reversed(self.markers) if isinstance(marker, kind)), None)

    def bounds(self, limits: Limits) -> tuple[Any, Any] | None:
        """The least and most of a number, or of the length of a string or tuple."""
        for marker in reversed(self.markers):
            if isinstance(marker, Limited):
                return marker.minimum, getattr(limits, marker.limit)
            if isinstance(marker, Range | Length):
                return marker.minimum, marker.maximum
        return None


@dataclass(frozen=True, slots=True)
class Field:
    """One field of a model."""

    name: str
    json_name: str
    shape: Shape
    description: str
    default: Any

    @property
    def required(self) -> bool:
        """Whether an input must give it."""
        return self.default is MISSING and not self.shape.optional

    @property
    def nullable(self) -> bool:
        """Whether a result may lack a value for it."""
        return self.shape.optional and self.shape.marker(Filled) is None


@cache
def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = shape_of(arguments[0])
        return dataclasses.replace(inner, markers=inner.markers + arguments[1:])
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        present = next(argument for argument in arguments if argument is not NoneType)
        return dataclasses.replace(shape_of(present), optional=True)
    if origin is tuple and arguments[1:] == (...,):
        return Shape(tuple, item=shape_of(arguments[0]))
    if origin is None and isinstance(annotation, type):
        shape = Shape(annotation)
        if annotation in (int, float, bool, str) or shape.is_choice or shape.is_model:
            return shape
    raise TypeError(f"a public field cannot be of the type {annotation!r}")


@cache
def fields_of(model: type) -> tuple[Field, ...]:
    hints = get_type_hints(model, include_extras=True)
    fields = []
    for field in dataclasses.fields(model):
        try:
            fields.append(_field(field, hints[field.name]))
        except TypeError as error:
            raise TypeError(f"{model.__name__}.{field.name}: {error}") from None
    return tuple(fields)


@cache  # so that models share the fields that they inherit
def _field(field: dataclasses.Field[Any], hint: Any) -> Field:
    shape = shape_of(hint)
    return Field(field.name, intern(camel(field.name)), shape, shape.marker(str) or "", field.default)


@cache
def fields_by_json_name(model: type) -> dict[str, Field]:
    return {field.json_name: field for field in fields_of(model)}


def description_of(subject: Any) -> str:
    """A docstring with its lines unwrapped. What `dataclass` makes up for a missing one does not count."""
    text = inspect.cleandoc(subject.__doc__ or "")
    if text.startswith(f"{subject.__name__}("):
        return ""
    return "\n\n".join(
        paragraph if "\n-" in paragraph else " ".join(paragraph.split()) for paragraph in text.split("\n\n")
    )


def has_snapshot(model: type) -> bool:
    """Whether it is state that a client stores, and so can travel as one string."""
    return issubclass(model, Stored)


def types_within(roots: Iterable[type]) -> list[Any]:
    """These models, and every model and `Choice` that they hold, each after all that it holds."""
    found: dict[type, None] = {}

    def visit(shape: Shape) -> None:
        if shape.base not in found and (shape.is_model or shape.is_choice):
            for field in fields_of(shape.base) if shape.is_model else ():
                visit(field.shape.innermost)
            found[shape.base] = None

    for root in roots:
        visit(Shape(root))
    return list(found)
