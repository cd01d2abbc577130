"""A query's text, parsed, held to the limits and validated."""

import re
from collections.abc import Iterable
from typing import Any

from graphql import (
    REMOVE,
    DirectiveNode,
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLSyntaxError,
    InlineFragmentNode,
    Node,
    ObjectFieldNode,
    OperationDefinitionNode,
    SelectionSetNode,
    ValuesOfCorrectTypeRule,
    VariableNode,
    Visitor,
    parse,
    specified_rules,
    validate,
    value_from_ast_untyped,
    visit,
)

from wasteland_engine.core.errors import InvalidInput, LimitExceeded, unknown
from wasteland_engine.core.limits import Budget
from wasteland_schema.graphql.limits import Ruler, too_deep
from wasteland_schema.graphql.replies import BadRequest, coded, error_json
from wasteland_schema.graphql.schema import core_schema

_WORK_PER_TOKEN_PARSED = 8
_WORK_PER_TOKEN_VALIDATED = 50
_CHARACTERS_PER_WORK = 3
_BYTES_PER_TOKEN = 700
_MOST_ERRORS = 20
_TYPENAME_AS_KEY = re.compile(r"__typename\s*:")
_CONDITION = re.compile(r"\bif\b")
_RULES_BUT_VALUES = [rule for rule in specified_rules if rule is not ValuesOfCorrectTypeRule]

Fields = dict[str, list[FieldNode]]
"""The nodes that select each key of a reply."""


class Document:
    """A document that is valid, except perhaps for the values written in it."""

    def __init__(self, query: str, budget: Budget) -> None:
        self.node = _parse(query, budget)
        tokens = self.node.token_count
        self.weight = 4 * len(query) + _BYTES_PER_TOKEN * tokens
        """About how many bytes it keeps alive."""
        if _TYPENAME_AS_KEY.search(query):
            self.node = visit(self.node, _WithoutTypename())
        definitions = self.node.definitions
        self.fragments = {n.name.value: n for n in definitions if isinstance(n, FragmentDefinitionNode)}
        self.operations = [node for node in definitions if isinstance(node, OperationDefinitionNode)]
        self.ruler = Ruler(self.fragments)
        try:
            for operation in self.operations:
                self.ruler.check(operation.selection_set, budget.limits)
        except RecursionError:
            raise too_deep(budget.limits) from None
        budget.spend_work(tokens * _WORK_PER_TOKEN_VALIDATED)
        self.bad_values = _validate(self.node)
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


def variables_in(node: Node) -> set[str]:
    return _Variables().find(node)


def _parse(query: str, budget: Budget) -> DocumentNode:
    most = budget.limits.query_tokens
    likely_tokens = min(len(query) // 2, most)
    budget.spend_work(len(query) // _CHARACTERS_PER_WORK + likely_tokens * _WORK_PER_TOKEN_PARSED)
    try:
        return parse(query, max_lexical_tokens=most, max_comments=most, allow_empty_selection_sets=False)
    except GraphQLSyntaxError as error:
        # graphql-core tells its own limits from bad syntax only by the message.
        if error.description.startswith("Document contains more than"):
            raise LimitExceeded("query_tokens", most, f"the query has more than {most:,} tokens") from None
        if "nested too deeply" in error.description:
            raise too_deep(budget.limits) from None
        raise BadRequest(coded(error, "GRAPHQL_PARSE_FAILED")) from None


def _validate(node: DocumentNode) -> list[GraphQLError]:
    errors = validate(core_schema(), node, max_errors=_MOST_ERRORS)
    if errors and (others := validate(core_schema(), node, _RULES_BUT_VALUES, max_errors=_MOST_ERRORS)):
        raise BadRequest(*(coded(error, "GRAPHQL_VALIDATION_FAILED") for error in others))
    return errors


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
