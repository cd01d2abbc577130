"""What a GraphQL request comes to, and how its errors are written."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
from graphql import GraphQLError, Node

from wasteland_engine.core.errors import WastelandError
from wasteland_schema.problems import problem

_LONGEST_MESSAGE = 1_000


class GraphQLReply(NamedTuple):
    """A finished reply, with what HTTP needs to know of it."""

    body: bytes
    executed: bool = True
    """False for a request error, whose body has no `data`."""
    codes: tuple[str, ...] = ()
    """The `code` of each error."""
    fields: tuple[str, ...] = ()
    """The root fields that were selected."""
    static: bool = False
    """Whether it holds only reference data and introspection, and so may be cached."""


class MutationNotAllowed(Exception):
    """A read-only request chose a mutation."""


class BadRequest(Exception):
    """The request cannot be executed."""

    def __init__(self, *errors: dict[str, Any]) -> None:
        self.errors = errors


def error_json(
    error: WastelandError, nodes: Sequence[Node] | None = None, path: Sequence[str | int] | None = None
) -> dict[str, Any]:
    """One of the engine's errors, with REST's problem as its extensions."""
    extensions = problem(error)
    return dict(GraphQLError(extensions["detail"], nodes, path=path, extensions=extensions).formatted)


def coded(error: GraphQLError, code: str) -> dict[str, Any]:
    """One of graphql-core's errors, with a code."""
    return {**error.formatted, "message": brief(error), "extensions": {"code": code}}


def brief(error: GraphQLError) -> str:
    """The message, which may quote any amount of the request, cut to a length that can be read."""
    return (
        error.message if len(error.message) <= _LONGEST_MESSAGE else error.message[:_LONGEST_MESSAGE] + "..."
    )


def failure(
    errors: Sequence[dict[str, Any]], *, executed: bool, fields: tuple[str, ...] = ()
) -> GraphQLReply:
    """Every root field is non-null, so an error in one leaves no data."""
    reply = {"data": None, "errors": errors} if executed else {"errors": errors}
    try:
        body = orjson.dumps(reply)
    except TypeError:  # a message quotes half of a surrogate pair
        body = json.dumps(reply).encode()
    return GraphQLReply(body, executed, tuple(error["extensions"]["code"] for error in errors), fields)
