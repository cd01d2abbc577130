"""The schema's types alone, with no resolver or description: all that checking and planning a query needs.

Strawberry takes ten times as long to build, so nothing waits for it that can do without. A test holds the
two to the same types.
"""

from functools import cache
from typing import Any

import graphql
from graphql import GraphQLArgument, GraphQLField, GraphQLInputField, GraphQLNonNull, GraphQLObjectType

from wasteland_engine.core.model import Seed
from wasteland_schema.envelope import ReferenceInput, input_fields
from wasteland_schema.names import camel, input_name
from wasteland_schema.reference import ReferenceIndex, filter_of
from wasteland_schema.registry import OPERATIONS, TABLES
from wasteland_schema.shapes import Shape, fields_of, has_snapshot

TABLE_FIELDS = {camel(name): table for name, table in TABLES.items()}
_SCALARS = {int: "Int", float: "Float", str: "String", bool: "Boolean"}
# These hold nothing but a type, so one of each serves the thousands of fields that have that type.
_output_field, _input_field, _argument = cache(GraphQLField), cache(GraphQLInputField), cache(GraphQLArgument)
_non_null, _list_of = cache(GraphQLNonNull), cache(graphql.GraphQLList)


@cache
def outline() -> graphql.GraphQLSchema:
    queries: dict[str, GraphQLField] = {}
    mutations: dict[str, GraphQLField] = {}
    for name, row in OPERATIONS.items():
        argument = GraphQLArgument(GraphQLNonNull(_input(row.input)))
        field = GraphQLField(GraphQLNonNull(_output(row.result)), {"input": argument})
        (queries if row.query else mutations)[name] = field
    reference = _output_fields(ReferenceIndex)
    for name, table in TABLE_FIELDS.items():
        filters = _arguments(filter_of(table))
        reference[name] = GraphQLField(_type(Shape(tuple, Shape(table.row_type)), False, _output), filters)
    queries["reference"] = GraphQLField(
        GraphQLNonNull(GraphQLObjectType("Reference", reference)), _arguments(ReferenceInput)
    )
    roots = GraphQLObjectType("Query", queries), GraphQLObjectType("Mutation", mutations)
    return graphql.GraphQLSchema(*roots, assume_valid=True)


def _arguments(model: type) -> dict[str, GraphQLArgument]:
    return {each.json_name: _argument(_type(each.shape, True, _input)) for each in input_fields(model)}


def _output_fields(model: type) -> dict[str, GraphQLField]:
    fields = {each.json_name: _type(each.shape, each.nullable, _output) for each in fields_of(model)}
    if has_snapshot(model):
        fields["snapshot"] = GraphQLNonNull(graphql.GraphQLString)
    return {name: _output_field(kind) for name, kind in fields.items()}


@cache
def _output(model: type) -> GraphQLObjectType:
    return GraphQLObjectType(model.__name__, _output_fields(model))


@cache
def _input(model: type) -> graphql.GraphQLInputObjectType:
    stored = has_snapshot(model)
    fields = {
        each.json_name: _type(each.shape, stored or not each.required, _input) for each in input_fields(model)
    }
    if stored:
        fields["snapshot"] = graphql.GraphQLString
    return graphql.GraphQLInputObjectType(
        input_name(model), {name: _input_field(kind) for name, kind in fields.items()}
    )


@cache
def _enum(choice: Any) -> graphql.GraphQLEnumType:
    return graphql.GraphQLEnumType(choice.__name__, {member.name: member for member in choice})


def _type(shape: Shape, nullable: bool, of_model: Any) -> Any:
    kind: Any
    if shape.item:
        kind = _list_of(_type(shape.item, shape.item.optional, of_model))
    elif shape.is_model:
        kind = of_model(shape.base)
    elif shape.is_choice:
        kind = _enum(shape.base)
    else:
        kind = graphql.specified_scalar_types["ID" if shape.marker(Seed) else _SCALARS[shape.base]]
    return kind if nullable else _non_null(kind)
