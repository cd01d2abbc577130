"""A query's text, parsed, held to the limits and validated."""

import re
from collections.abc import Iterable
from typing import Any

from graphql import (
    REMOVE,
    DirectiveNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    InlineFragmentNode,
    Node,
    ObjectFieldNode,
    OperationDefinitionNode,
    SelectionSetNode,
    VariableNode,
    Visitor,
    value_from_ast_untyped,
    visit,
)

from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.limits import Budget
from wasteland_schema.graphql.limits import Ruler, too_deep
from wasteland_schema.graphql.parsing import parsed, validated
from wasteland_schema.graphql.replies import BadRequest, error_json

_BYTES_PER_TOKEN = 700
_MOST_WORDS_COUNTED = 20_000
_TYPENAME_AS_KEY = re.compile(r"__typename\s*:")
_CONDITION = re.compile(r"\bif\b")

Fields = dict[str, list[FieldNode]]
"""The nodes that select each key of a reply."""


class Document:
    """A document that is valid, except perhaps for the values written in it."""

    def __init__(self, query: str, budget: Budget) -> None:
        self.node = parsed(query, budget)
        tokens = self.node.token_count
        self.weight = 4 * len(query) + _BYTES_PER_TOKEN * tokens
        """About how many bytes it keeps alive."""
        if _TYPENAME_AS_KEY.search(query):
            self.node = visit(self.node, _WithoutTypename())
        definitions = self.node.definitions
        self.fragments = {n.name.value: n for n in definitions if isinstance(n, FragmentDefinitionNode)}
        self.operations = [node for node in definitions if isinstance(node, OperationDefinitionNode)]
        self.ruler = Ruler(self.fragments, budget.limits)
        try:
            for operation in self.operations:
                self.ruler.check(operation.selection_set)
        except RecursionError:
            raise too_deep(budget.limits) from None
        self.bad_values = validated(self.node, tokens, budget)
        """The literals of the wrong type. They are reported with the input that they are part of."""
        self.conditions = tuple(_Conditions().find(self.node)) if _CONDITION.search(query) else ()
        """The variables that `@skip` and `@include` read."""

    def operation(self, name: str | None) -> OperationDefinitionNode:
        if not name and len(self.operations) == 1:
            return self.operations[0]
        named = {node.name.value: node for node in self.operations if node.name}
        if name in named:
            return named[name]
        why = (
            unknown("operationName", name, named) if name else "operationName must say which operation to run"
        )
        raise BadRequest(error_json(InvalidInput.at("", why)))

    def collect(self, selection_sets: Iterable[SelectionSetNode | None], variables: dict[str, Any]) -> Fields:
        """The fields that are selected. No type is abstract, so every valid fragment applies."""
        fields: Fields = {}
        spread: set[str] = set()

        def gather(selection_set: SelectionSetNode | None) -> None:
            for node in selection_set.selections if selection_set else ():
                if node.directives and any(_leaves_out(each, variables) for each in node.directives):
                    continue
                if isinstance(node, FieldNode):
                    fields.setdefault((node.alias or node.name).value, []).append(node)
                elif isinstance(node, InlineFragmentNode):
                    gather(node.selection_set)
                elif isinstance(node, FragmentSpreadNode) and node.name.value not in spread:
                    spread.add(node.name.value)
                    gather(self.fragments[node.name.value].selection_set)

        for selection_set in selection_sets:
            gather(selection_set)
        return fields


def likely_weight(query: str) -> int:
    """A document's `weight`, guessed from its words before it is parsed."""
    return 4 * len(query) + _BYTES_PER_TOKEN * len(query.split(maxsplit=_MOST_WORDS_COUNTED))


def variables_in(node: Node) -> set[str]:
    return _Variables().find(node)


def _leaves_out(directive: DirectiveNode, variables: dict[str, Any]) -> bool:
    condition = value_from_ast_untyped((directive.arguments or ())[0].value, variables)
    return condition is (directive.name.value == "skip")


class _Variables(Visitor):
    def __init__(self) -> None:
        super().__init__()
        self.names: set[str] = set()

    def find(self, node: Node) -> set[str]:
        visit(node, self)
        return self.names

    def enter_variable(self, node: VariableNode, *_: object) -> None:
        self.names.add(node.name.value)


class _Conditions(_Variables):
    def enter_variable(self, node: VariableNode, *_: object) -> None:
        """Only those within a directive count."""

    def enter_directive(self, node: DirectiveNode, *_: object) -> None:
        self.names |= variables_in(node)


class _WithoutTypename(Visitor):
    def enter_object_field(self, node: ObjectFieldNode, *_: object) -> object:
        return REMOVE if node.name.value == "__typename" else None
