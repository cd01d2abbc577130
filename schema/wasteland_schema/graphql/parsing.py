"""graphql-core's parser and validator, with bounds on what a hostile document can make them do."""

from typing import Any

from graphql import (
    DocumentNode,
    FieldNode,
    GraphQLError,
    GraphQLSyntaxError,
    OperationDefinitionNode,
    OverlappingFieldsCanBeMergedRule,
    SelectionNode,
    SelectionSetNode,
    Source,
    SourceLocation,
    ValidationContext,
    ValuesOfCorrectTypeRule,
    parse,
    specified_rules,
    validate,
)

from wasteland_engine.core import work
from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Budget
from wasteland_schema.graphql.limits import too_deep
from wasteland_schema.graphql.outline import outline
from wasteland_schema.graphql.replies import BadRequest, coded

MOST_ERRORS = 20
_MOST_COMPARISONS = 100_000


class _Source(Source):
    def get_location(self, position: int) -> SourceLocation:
        """Counts the lines. graphql-core splits the whole text into them, again for each error."""
        before = self.body[:position]
        breaks = before.count("\n") + before.count("\r") - before.count("\r\n")
        return SourceLocation(1 + breaks, position - max(before.rfind("\n"), before.rfind("\r")))


class _FieldsMerge(OverlappingFieldsCanBeMergedRule):
    """The rule is quadratic in a repeated field. Left to itself, it gives up only after some seconds."""

    def __init__(self, context: ValidationContext) -> None:
        super().__init__(context)
        self.rule_context.remaining_complexity_budget = _MOST_COMPARISONS

    def enter_selection_set(self, selection_set: SelectionSetNode, *place: Any) -> None:
        """Bare fields of one name cannot conflict, so one stands for them all."""
        distinct = {_bare_name(node) or id(node): node for node in selection_set.selections}
        if len(distinct) < len(selection_set.selections):
            selection_set = SelectionSetNode(selections=tuple(distinct.values()))
        super().enter_selection_set(selection_set, *place)


def _bare_name(node: SelectionNode) -> str | None:
    if isinstance(node, FieldNode) and not (node.alias or node.arguments or node.selection_set):
        return node.name.value
    return None


_RULES = [_FieldsMerge if rule is OverlappingFieldsCanBeMergedRule else rule for rule in specified_rules]
_RULES_BUT_VALUES = [rule for rule in _RULES if rule is not ValuesOfCorrectTypeRule]


def parsed(query: str, budget: Budget) -> DocumentNode:
    most = budget.limits.query_tokens
    likely_tokens = min(len(query) // 2, most)
    budget.spend_work(
        len(query) // work.GRAPHQL_QUERY_CHARACTERS_PER_UNIT + likely_tokens * work.GRAPHQL_TOKEN
    )
    try:
        document = parse(
            _Source(query), max_lexical_tokens=most, max_comments=most, allow_empty_selection_sets=False
        )
    except GraphQLSyntaxError as error:
        # graphql-core tells its own limits from bad syntax only by the message.
        if error.description.startswith("Document contains more than"):
            raise LimitExceeded("query_tokens", most, f"the query has more than {most:,} tokens") from None
        if "nested too deeply" in error.description:
            raise too_deep(budget.limits) from None
        raise BadRequest(coded(error, "GRAPHQL_PARSE_FAILED")) from None
    # Chained both ways, the tokens of a document that has left the cache would wait for a full collection.
    token = document.loc.start_token if document.loc else None
    while token:
        token.prev, token.next, token = None, None, token.next
    return document


def validated(node: DocumentNode, tokens: int, budget: Budget) -> list[GraphQLError]:
    """Refuse an invalid document, unless its only faults are literals of the wrong type: return those."""
    schema = outline()
    # Some rules read every fragment again for each operation.
    operations = sum(isinstance(each, OperationDefinitionNode) for each in node.definitions)
    price = tokens * (work.GRAPHQL_VALIDATED_TOKEN + operations)
    budget.spend_work(price)
    if not validate(schema, node, _RULES, max_errors=0):
        return []
    budget.spend_work(MOST_ERRORS * work.GRAPHQL_SUGGESTION + price)
    if others := validate(schema, node, _RULES_BUT_VALUES, max_errors=MOST_ERRORS):
        if others[0].message == "Validation aborted.":  # all that graphql-core says when it gives up
            detail = "the query repeats a field, or chains its fragments, too many times to be checked"
            raise LimitExceeded("query_tokens", budget.limits.query_tokens, detail)
        raise BadRequest(*(coded(error, "GRAPHQL_VALIDATION_FAILED") for error in others))
    return validate(schema, node, [ValuesOfCorrectTypeRule], max_errors=MOST_ERRORS)
