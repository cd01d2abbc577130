"""A request's inputs as plain JSON, so that REST's decoder can read them and word their errors."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from graphql import (
    FieldNode,
    GraphQLError,
    GraphQLInputObjectType,
    GraphQLList,
    GraphQLNonNull,
    ListValueNode,
    Node,
    ObjectValueNode,
    OperationDefinitionNode,
    ValueNode,
    value_from_ast_untyped,
)

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_schema.edition import Edition
from wasteland_schema.envelope import ReferenceInput
from wasteland_schema.graphql.document import Document, Fields
from wasteland_schema.graphql.outline import TABLE_FIELDS, outline
from wasteland_schema.graphql.replies import brief, error_json
from wasteland_schema.names import input_name, pointer
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.reference import filter_of
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.running import DrawSeed, read, request_from

Decoded = dict[tuple[str, ...], tuple[Edition, Any]]
"""Each decoded input and its edition, by the path of its field."""


class Input(NamedTuple):
    """A selected field that takes an input: an operation, the reference, or one of its tables."""

    path: tuple[str, ...]
    nodes: list[FieldNode]
    model: type
    value: ValueNode

    def json(self, variables: dict[str, Any]) -> Any:
        return value_from_ast_untyped(self.value, variables)

    def coerced_json(self, variables: dict[str, Any]) -> Any:
        """The same, where one value stands for a list of one, as GraphQL allows."""
        data = self.json(variables)
        if self.model is ReferenceInput:
            return data | {"packs": tidied(data.get("packs"), GraphQLList(outline().type_map["PackInput"]))}
        if len(self.path) == 1:
            return tidied(data, outline().type_map[input_name(self.model)])
        keys = data.get("keys")
        return data if keys is None or isinstance(keys, list) else data | {"keys": [keys]}

    def read(
        self, data: Any, decoded: Decoded, budget: Budget, draw_seed: DrawSeed, editions: Editions
    ) -> None:
        """Add its data to what has been decoded. A table is in the edition of its `reference`."""
        if len(self.path) == 1:
            decoded[self.path] = read(self.model, data, budget, draw_seed, editions)
        elif self.path[:1] in decoded:
            edition, _ = decoded[self.path[:1]]
            decoded[self.path] = edition, edition.run(request_from, self.model, data, budget)


def inputs_of(document: Document, roots: Fields, variables: dict[str, Any]) -> Iterator[Input]:
    for key, nodes in roots.items():
        name = nodes[0].name.value
        if name in OPERATIONS:
            yield Input((key,), nodes, OPERATIONS[name].input, (nodes[0].arguments or ())[0].value)
        elif name == "reference":
            yield Input((key,), nodes, ReferenceInput, _arguments_of(nodes))
            for inner, selected in document.collect([n.selection_set for n in nodes], variables).items():
                if table := TABLE_FIELDS.get(selected[0].name.value):
                    yield Input((key, inner), selected, filter_of(table), _arguments_of(selected))


def _arguments_of(nodes: list[FieldNode]) -> ObjectValueNode:
    """An argument has a name and a value, as the field of an object has."""
    return ObjectValueNode(fields=nodes[0].arguments or ())  # type: ignore[arg-type]


def with_defaults(operation: OperationDefinitionNode, given: dict[str, Any]) -> dict[str, Any]:
    """A value for each of the operation's variables. Null, which means left out, fills the gaps."""
    variables = {}
    for definition in operation.variable_definitions or ():
        name, default = definition.variable.name.value, definition.default_value
        variables[name] = given[name] if name in given else default and value_from_ast_untyped(default)
    return variables


def tidied(value: Any, kind: Any) -> Any:
    """A value without `__typename`, which graphql-core would refuse, and with its lists as lists."""
    if isinstance(kind, GraphQLNonNull):
        kind = kind.of_type
    if isinstance(kind, GraphQLList) and value is not None:
        return [tidied(item, kind.of_type) for item in (value if isinstance(value, list) else [value])]
    if isinstance(kind, GraphQLInputObjectType) and isinstance(value, dict):
        return {
            key: tidied(held, kind.fields[key].type) if key in kind.fields else held
            for key, held in value.items()
            if key != "__typename"
        }
    return value


def as_bad_input(error: GraphQLError, inputs: list[Input]) -> dict[str, Any]:
    """A value that only GraphQL refuses, such as an enum in quotes, in the shape of any malformed input."""
    wanted = error.nodes[0] if error.nodes else None
    places = (place for each in inputs for node, place in _places(each.value, ()) if node is wanted)
    return error_json(InvalidInput.at(pointer(next(places, ())), brief(error)), error.nodes)


def _places(node: ValueNode, path: tuple[str | int, ...]) -> Iterator[tuple[Node, tuple[str | int, ...]]]:
    yield node, path
    if isinstance(node, ObjectValueNode):
        for field in node.fields:
            yield from _places(field.value, (*path, field.name.value))
    elif isinstance(node, ListValueNode):
        for index, item in enumerate(node.values):
            yield from _places(item, (*path, index))
