"""The fast way to answer: decode the inputs straight into the engine's types, and project the results.

A plan answers only requests whose inputs are all sound. Whatever the decoder accepts, graphql-core would
accept too, so a variable that goes into an input needs no other check. The rest raises `Unplanned`.
"""

from collections.abc import Callable
from typing import Any

from graphql import FieldNode, NonNullTypeNode, OperationDefinitionNode, get_variable_values

from wasteland_engine.core import work
from wasteland_engine.core.errors import WastelandError
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.stages import Stages
from wasteland_schema.decoding import json_size
from wasteland_schema.graphql.document import Document, variables_in
from wasteland_schema.graphql.inputs import Decoded, inputs_of
from wasteland_schema.graphql.outline import TABLE_FIELDS, outline
from wasteland_schema.graphql.projection import Compiler, Unplanned
from wasteland_schema.graphql.replies import GraphQLReply, error_json, failure
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.reference import ReferenceIndex, index_of, select
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.reply_size import ReplyTooLarge, ReplyWriter
from wasteland_schema.running import DrawSeed
from wasteland_schema.shapes import Shape, fields_by_json_name

_BYTES_PER_FIELD = 400

Step = Callable[[Any, ReplyWriter], Any]
"""Writes a field: an operation's from its result, and any other from all that is `Decoded`."""


class Plan:
    """One operation of one document, under one set of values for `@skip` and `@include`."""

    def __init__(
        self,
        document: Document,
        operation: OperationDefinitionNode,
        conditions: dict[str, Any],
        budget: Budget,
    ) -> None:
        self._ruler = document.ruler
        self._roots = document.collect([operation.selection_set], conditions)
        self._fields = tuple(nodes[0].name.value for nodes in self._roots.values())
        if "__schema" in self._fields or "__type" in self._fields:
            raise Unplanned
        self._endpoints = {key: OPERATIONS.get(nodes[0].name.value) for key, nodes in self._roots.items()}
        self._static = not any(self._endpoints.values())
        self._inputs = [
            (each, self._aliases(each.nodes)) for each in inputs_of(document, self._roots, conditions)
        ]

        definitions = operation.variable_definitions or ()
        checked = set(conditions).union(*(variables_in(each.value) for each, _ in self._inputs))
        self._unchecked = [each for each in definitions if each.variable.name.value not in checked]
        self._required = [e.variable.name.value for e in definitions if isinstance(e.type, NonNullTypeNode)]

        repeats = any(map(self._aliases, self._roots.values()))
        compiler = Compiler(document, conditions, budget, repeats=repeats)
        compiler.release_with(self)
        typename = operation.operation.value.capitalize()
        self._steps = {key: self._root(compiler, key, nodes, typename) for key, nodes in self._roots.items()}
        self.weight = document.weight + _BYTES_PER_FIELD * compiler.fields_compiled
        """About how many bytes it keeps alive."""

    def run(
        self,
        given: dict[str, Any],
        variables: dict[str, Any],
        reply: ReplyWriter,
        draw_seed: DrawSeed,
        editions: Editions,
    ) -> Stages[GraphQLReply]:
        decoded = self._decode(given, variables, reply.budget, draw_seed, editions)
        yield
        data = {}
        for key, step in self._steps.items():
            try:
                source: Any = decoded
                if endpoint := self._endpoints[key]:
                    edition, request = decoded[key,]
                    source = yield from endpoint.answer_in_stages(edition, request, reply.budget)
                    yield
                data[key] = step(source, reply)
            except ReplyTooLarge:
                raise  # no one field is at fault
            except WastelandError as error:
                return failure(
                    [error_json(error, self._roots[key], [key])], executed=True, fields=self._fields
                )
        return GraphQLReply(reply.finish({"data": data}), True, (), self._fields, self._static)

    def _decode(
        self,
        given: dict[str, Any],
        variables: dict[str, Any],
        budget: Budget,
        draw_seed: DrawSeed,
        editions: Editions,
    ) -> Decoded:
        for name in self._required:
            if variables[name] is None:
                raise Unplanned
        if self._unchecked:
            budget.spend_work(json_size(given) * work.GRAPHQL_VARIABLE_BYTE)
            if isinstance(get_variable_values(outline(), self._unchecked, given, max_errors=1), list):
                raise Unplanned
        decoded: Decoded = {}
        for each, aliases in self._inputs:
            data = each.json(variables)
            if aliases:  # each can repeat in the reply anything that was sent
                budget.spend_work(aliases * json_size(data) // work.GRAPHQL_ECHOED_BYTES_PER_UNIT)
            try:
                each.read(data, decoded, budget, draw_seed, editions)
            except WastelandError:
                raise Unplanned from None
        return decoded

    def _aliases(self, nodes: list[FieldNode]) -> int:
        return sum(self._ruler.measure(node.selection_set).aliases for node in nodes)

    def _root(self, compiler: Compiler, key: str, nodes: list[FieldNode], typename: str) -> Step:
        name = nodes[0].name.value
        if name == "__typename":
            return lambda decoded, reply: typename
        if name != "reference":
            return compiler.projection(Shape(OPERATIONS[name].result), nodes)
        selected = compiler.selected(nodes)
        steps = {inner: self._reference(compiler, (key, inner), group) for inner, group in selected.items()}
        return lambda decoded, reply: {inner: step(decoded, reply) for inner, step in steps.items()}

    def _reference(self, compiler: Compiler, path: tuple[str, str], nodes: list[FieldNode]) -> Step:
        name = nodes[0].name.value
        if name == "__typename":
            return lambda decoded, reply: "Reference"
        if table := TABLE_FIELDS.get(name):
            project = compiler.projection(Shape(tuple, item=Shape(table.row_type)), nodes)
            copies = 1 + self._aliases(nodes)

            def rows(decoded: Decoded, reply: ReplyWriter) -> Any:
                edition, filters = decoded[path]
                return project(select(table, edition, filters, reply.budget, copies), reply)

            return rows
        field = fields_by_json_name(ReferenceIndex)[name]
        project = compiler.projection(field.shape, nodes)
        return lambda decoded, reply: project(getattr(index_of(decoded[path[:1]][0]), field.name), reply)
