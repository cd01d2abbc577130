"""Strawberry's input and output types, derived from the engine's."""

from functools import cache
from typing import Any

import strawberry

from wasteland_engine.core.model import Seed
from wasteland_schema.descriptions import SNAPSHOT_INPUT, SNAPSHOT_OUTPUT, described
from wasteland_schema.encoding import to_json
from wasteland_schema.envelope import input_fields
from wasteland_schema.names import input_name
from wasteland_schema.shapes import Field, Shape, description_of, fields_of, has_snapshot


def bare_class(name: str, fields: dict[str, Any]) -> type:
    """A class for Strawberry to decorate. Each field carries its own GraphQL type."""
    annotations = {name: Any for name, field in fields.items() if field.base_resolver is None}
    # Strawberry would keep three methods generated for each class, and needs only to construct an input.
    methods = {"__init__": _take_fields, "__repr__": object.__repr__, "__eq__": object.__eq__}
    return type(name, (), {"__annotations__": annotations, "__doc__": name, **methods, **fields})


def _take_fields(self: object, /, **fields: Any) -> None:
    vars(self).update(fields)


def output_fields(model: type) -> dict[str, Any]:
    fields = {field.name: _output_field(field) for field in fields_of(model)}
    if has_snapshot(model):
        fields["snapshot"] = strawberry.field(resolver=snapshot_of, description=SNAPSHOT_OUTPUT)
    return fields


@cache
def output_type(model: type) -> Any:
    return strawberry.type(
        bare_class(model.__name__, output_fields(model)), description=description_of(model)
    )


@cache
def input_type(model: type) -> Any:
    """Defaults are the decoder's: one in the schema would override a snapshot, and differ from `null`."""
    stored = has_snapshot(model)
    fields = {field.name: _input_field(field, stored or not field.required) for field in input_fields(model)}
    if stored:
        fields["snapshot"] = strawberry.field(
            description=SNAPSHOT_INPUT, graphql_type=str | None, default=strawberry.UNSET
        )
    return strawberry.input(bare_class(input_name(model), fields), description=description_of(model))


@cache  # types share a field that they have in common, as they would by inheriting it
def _output_field(field: Field) -> Any:
    kind = annotation(field.shape, nullable=field.nullable, is_input=False)
    return strawberry.field(name=field.json_name, description=described(field), graphql_type=kind)


@cache
def _input_field(field: Field, nullable: bool) -> Any:
    return strawberry.field(
        name=field.json_name,
        description=described(field, with_default=True, with_bounds=True),
        graphql_type=annotation(field.shape, nullable=nullable, is_input=True),
        default=strawberry.UNSET,
    )


def annotation(shape: Shape, *, nullable: bool, is_input: bool) -> Any:
    """The annotation from which Strawberry reads a shape's GraphQL type."""
    kind: Any
    if shape.item:
        item = annotation(shape.item, nullable=shape.item.optional, is_input=is_input)
        kind = list[item]  # type: ignore[valid-type]
    elif shape.is_model:
        kind = input_type(shape.base) if is_input else output_type(shape.base)
    elif shape.is_choice:
        kind = _enum_type(shape.base)
    else:
        kind = strawberry.ID if shape.marker(Seed) else shape.base
    return kind | None if nullable else kind


def as_json(value: Any) -> Any:
    """What Strawberry made of an input, as the JSON that the decoder takes."""
    if isinstance(value, list):
        return [as_json(item) for item in value]
    if not hasattr(value, "__strawberry_definition__") or isinstance(value, str):
        return value
    return {
        field.graphql_name or field.python_name: as_json(held)
        for field in value.__strawberry_definition__.fields
        if (held := getattr(value, field.python_name)) is not strawberry.UNSET
    }


def snapshot_of(root: Any) -> str:
    return to_json(root).decode()


@cache
def _enum_type(choice: Any) -> Any:
    return strawberry.enum(choice, description=description_of(choice))
