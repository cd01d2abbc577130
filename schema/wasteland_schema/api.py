"""What a server calls: REST operations and GraphQL requests, from parsed JSON to the bytes of a reply."""

from collections.abc import Sequence
from typing import Any

from graphql import OperationDefinitionNode, OperationType

from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import DEFAULT_LIMITS, Budget, Limits
from wasteland_engine.core.packs import Homebrew
from wasteland_engine.core.stages import Stages, finish
from wasteland_schema.cache import BoundedCache
from wasteland_schema.encoding import to_reply
from wasteland_schema.graphql.document import Document, likely_weight
from wasteland_schema.graphql.inputs import with_defaults
from wasteland_schema.graphql.outline import outline
from wasteland_schema.graphql.plan import Plan
from wasteland_schema.graphql.projection import Unplanned
from wasteland_schema.graphql.replies import BadRequest, GraphQLReply, MutationNotAllowed, error_json, failure
from wasteland_schema.languages import LANGUAGES, catalog_of
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.packs.shelf import Shelf
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.reply_size import DEFAULT_REPLY_BYTES, ReplyWriter
from wasteland_schema.running import DrawSeed, random_seed, read

__all__ = ["Api", "GraphQLReply", "MutationNotAllowed"]

_CACHED_ENTRIES = 256
_CACHED_BYTES = 5 * 2**20


class Api:
    """Both transports under one set of limits. It is safe between threads.

    With `plan_cache` off, Strawberry answers every GraphQL request, and no plan is kept between them.
    The `packs` are part of every request.
    """

    def __init__(
        self,
        limits: Limits = DEFAULT_LIMITS,
        *,
        plan_cache: bool = True,
        reply_bytes: int = DEFAULT_REPLY_BYTES,
        packs: Sequence[Homebrew] = (),
    ) -> None:
        self.limits = limits
        self.shelf = Shelf(limits, packs)
        self._reply_bytes = reply_bytes
        self._planning = plan_cache
        entries = _CACHED_ENTRIES if plan_cache else 0
        self._documents = BoundedCache[Document](entries, _CACHED_BYTES)
        self._plans = BoundedCache[Plan](entries, _CACHED_BYTES)
        outline()  # built now, so that no request waits for it

    def warm_up(self) -> None:
        """Build what few requests need: Strawberry's schema, and the catalogues of other languages."""
        from wasteland_schema.graphql.schema import core_schema

        for language in LANGUAGES:
            catalog_of(language)
        core_schema()  # last, so that it fills the megabytes which reading a catalogue has left free

    def run(
        self, name: str, data: object, budget: Budget | None = None, *, draw_seed: DrawSeed = random_seed
    ) -> bytes:
        """Run an operation for REST. Raises a `WastelandError`, which `problem` writes."""
        return finish(self.run_in_stages(name, data, budget or Budget(self.limits), draw_seed=draw_seed))

    def run_in_stages(
        self,
        name: str,
        data: object,
        budget: Budget,
        *,
        draw_seed: DrawSeed,
        editions: Editions | None = None,
    ) -> Stages[bytes]:
        endpoint = OPERATIONS[name]
        edition, request = read(endpoint.input, data, budget, draw_seed, editions or Editions(self.shelf))
        yield
        result = yield from endpoint.answer_in_stages(edition, request, budget)
        yield
        return to_reply(result, budget, self._reply_bytes)

    def graphql(
        self,
        query: str,
        variables: dict[str, Any] | None = None,
        operation_name: str | None = None,
        budget: Budget | None = None,
        *,
        read_only: bool = False,
        draw_seed: DrawSeed = random_seed,
    ) -> GraphQLReply:
        """Answer a request, errors included. With `read_only`, a mutation raises `MutationNotAllowed`."""
        budget = budget or Budget(self.limits)
        return finish(
            self.graphql_in_stages(
                query, variables, operation_name, budget, read_only=read_only, draw_seed=draw_seed
            )
        )

    def graphql_in_stages(
        self,
        query: str,
        variables: dict[str, Any] | None,
        operation_name: str | None,
        budget: Budget,
        *,
        read_only: bool,
        draw_seed: DrawSeed,
        editions: Editions | None = None,
    ) -> Stages[GraphQLReply]:
        given, editions = variables or {}, editions or Editions(self.shelf)
        try:
            document = self._documents.get(query) or self._read(query, budget)
            operation = document.operation(operation_name)
            if read_only and operation.operation is OperationType.MUTATION:
                raise MutationNotAllowed
            if self._planning and not document.bad_values:
                try:
                    variables = with_defaults(operation, given)
                    plan = self._plan(query, document, operation, variables, budget)
                    reply = ReplyWriter(budget, self._reply_bytes)
                    return (yield from plan.run(given, variables, reply, draw_seed, editions))
                except Unplanned:
                    pass
            from wasteland_schema.graphql.interpreter import interpret  # see `warm_up`

            reply = ReplyWriter(budget, self._reply_bytes)
            return interpret(document, operation, given, reply, draw_seed, editions)
        except BadRequest as bad:
            return failure(bad.errors, executed=False)
        except LimitExceeded as error:
            return failure([error_json(error)], executed=False)

    def is_static(self, query: str, operation_name: str | None = None) -> bool:
        """Whether a request runs no rule: it reads only reference data and the schema, or is refused."""
        try:
            budget = Budget(self.limits)
            document = self._documents.get(query) or self._read(query, budget)
            roots = document.collect([document.operation(operation_name).selection_set], {})
        except (BadRequest, LimitExceeded):
            return True
        return not any(nodes[0].name.value in OPERATIONS for nodes in roots.values())

    def _read(self, query: str, budget: Budget) -> Document:
        weight = likely_weight(query)
        self._plans.make_room(weight)
        self._documents.make_room(weight)
        return self._documents.put(query, Document(query, budget))

    def _plan(
        self,
        query: str,
        document: Document,
        operation: OperationDefinitionNode,
        variables: dict[str, Any],
        budget: Budget,
    ) -> Plan:
        conditions = {}
        for name in document.conditions:
            if name in variables:
                if not isinstance(variables[name], bool):
                    raise Unplanned
                conditions[name] = variables[name]
        key = (query, operation.name and operation.name.value, *conditions.items())
        return self._plans.get(key) or self._plans.put(key, Plan(document, operation, conditions, budget))
