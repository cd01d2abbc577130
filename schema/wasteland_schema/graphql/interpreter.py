"""The slow, sure way to answer: every check of graphql-core's, then Strawberry's resolvers."""

from collections.abc import Callable
from typing import Any

import orjson
from graphql import (
    GraphQLError,
    OperationDefinitionNode,
    execute_sync,
    get_variable_values,
    type_from_ast,
)

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, LimitExceeded, WastelandError
from wasteland_engine.core.limits import Budget
from wasteland_schema.decoding import json_size
from wasteland_schema.graphql.document import Document
from wasteland_schema.graphql.inputs import Decoded, Input, as_bad_input, inputs_of, tidied, with_defaults
from wasteland_schema.graphql.parsing import MOST_ERRORS
from wasteland_schema.graphql.replies import GraphQLReply, error_json, failure
from wasteland_schema.graphql.schema import core_schema
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.reply_size import ReplyWriter
from wasteland_schema.running import DrawSeed, random_seed

_LARGE_BYTES = 65_536


class _OutOfBudget(BaseException):
    """Stops execution at once. graphql-core would note an `Exception`, and go on to the next field."""


def interpret(
    document: Document,
    operation: OperationDefinitionNode,
    given: dict[str, Any],
    reply: ReplyWriter,
    draw_seed: DrawSeed,
    editions: Editions,
) -> GraphQLReply:
    schema, budget = core_schema(), reply.budget
    size = json_size(given)
    budget.spend_work(size * work.GRAPHQL_VARIABLE_BYTE)
    definitions = operation.variable_definitions or ()
    kinds = {each.variable.name.value: type_from_ast(schema, each.type) for each in definitions}
    given = {name: tidied(given[name], kind) for name, kind in kinds.items() if name in given}
    variables = with_defaults(operation, given)
    roots = document.collect([operation.selection_set], variables)
    fields = tuple(nodes[0].name.value for nodes in roots.values())
    inputs = list(inputs_of(document, roots, variables))

    malformed = _input_errors(inputs, variables, budget, editions)
    if malformed and size > _LARGE_BYTES:  # graphql-core would take seconds to agree
        return failure(
            [error_json(error, each.nodes) for each, error in malformed], executed=False, fields=fields
        )
    coerced = document.bad_values or get_variable_values(schema, definitions, given, max_errors=MOST_ERRORS)
    if isinstance(coerced, list):
        # Where a whole input is missing, graphql-core says it better: it names the variable.
        errors = [
            error_json(error, each.nodes) for each, error in malformed if each.json(variables) is not None
        ]
        return failure(
            errors or [as_bad_input(error, inputs) for error in coerced], executed=False, fields=fields
        )
    if malformed:
        errors = [error_json(error, each.nodes, each.path) for each, error in malformed]
        return failure(errors, executed=True, fields=fields)

    budget.spend_work(sum(json_size(each.json(variables)) for each in inputs) * work.GRAPHQL_VARIABLE_BYTE)
    try:
        result = execute_sync(
            schema,
            document.node,
            context_value={"budget": budget, "draw_seed": draw_seed, "editions": editions},
            variable_values=given,
            operation_name=operation.name.value if operation.name else None,
            middleware=[_meter(reply)],
        )
    except _OutOfBudget as stop:
        raise stop.args[0] from None
    if result.errors:
        return failure([_explained(error) for error in result.errors], executed=True, fields=fields)
    static = not any(name in OPERATIONS for name in fields)
    return GraphQLReply(reply.finish({"data": result.data}), fields=fields, static=static)


def _input_errors(
    inputs: list[Input], variables: dict[str, Any], budget: Budget, editions: Editions
) -> list[tuple[Input, WastelandError]]:
    """What REST would say of each input that it would refuse."""
    malformed = []
    decoded: Decoded = {}
    for each in inputs:
        budget.spend_work(json_size(each.json(variables)) // work.GRAPHQL_COERCED_BYTES_PER_UNIT)
        try:
            each.read(each.coerced_json(variables), decoded, budget, random_seed, editions)
        except WastelandError as error:
            if budget.work_left < 0:
                raise
            malformed.append((each, error))
    return malformed


def _meter(reply: ReplyWriter) -> Callable[..., Any]:
    """Middleware that pays for each field, and counts its text, before it is written."""

    def resolve(resolver: Callable[..., Any], source: Any, info: Any, /, **arguments: Any) -> Any:
        value = resolver(source, info, **arguments)
        characters = len(str(info.path.key)) + (len(value) if isinstance(value, str) else 0)
        items = len(value) if isinstance(value, tuple) else 0
        try:
            reply.budget.spend_work(
                work.GRAPHQL_INTERPRETED_FIELD
                + work.GRAPHQL_INTERPRETED_ITEM * items
                + characters // work.GRAPHQL_INTERPRETED_CHARACTERS_PER_UNIT
            )
            reply.count(len(str(info.path.key)) + _text_bytes(value))
        except LimitExceeded as error:
            raise _OutOfBudget(error) from None
        return value

    return resolve


def _text_bytes(value: object) -> int:
    """What a field's strings take to write. An object's are counted when its own fields are resolved."""
    if isinstance(value, tuple):
        return sum(map(_text_bytes, value))
    return len(orjson.dumps(value)) if isinstance(value, str) else 0


def _explained(error: GraphQLError) -> dict[str, Any]:
    cause = error.original_error
    if isinstance(cause, WastelandError):
        return error_json(cause, error.nodes, error.path)
    if cause is None or (isinstance(cause, GraphQLError) and cause.nodes):
        # A null variable where an argument needs a value, which only execution finds.
        return error_json(InvalidInput.at("", error.message), error.nodes, error.path)
    raise cause
