"""GraphQL over HTTP, as https://graphql.github.io/graphql-over-http/ has it."""

from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import sha256
from typing import Any

import orjson

from wasteland_schema.api import Api, MutationNotAllowed
from wasteland_service.cache import Cache
from wasteland_service.compression import revalidated
from wasteland_service.http_types import (
    LONGEST_ACCEPT,
    Endpoint,
    Header,
    Rejection,
    Reply,
    Request,
    qualities,
)
from wasteland_service.metrics import count_graphql
from wasteland_service.persisted_queries import PersistedQueries, hash_in
from wasteland_service.request_body import malformed, parse_json, read_body
from wasteland_service.scheduler import Scheduler
from wasteland_service.settings import ServiceLimits
from wasteland_service.shared_packs import SharedPacks

_GRAPHQL_RESPONSE = (b"content-type", b"application/graphql-response+json; charset=utf-8")
_PLAIN_JSON = (b"content-type", b"application/json; charset=utf-8")
_VARY = (b"vary", b"Accept, Accept-Language")
_PARAMETERS = {"query": str, "operationName": str, "variables": dict, "extensions": dict}


@dataclass(slots=True)
class _Call:
    query: str
    operation_name: str | None
    variables: dict[str, Any] | None
    size: int

    def cache_key(self, language: str) -> str | None:
        """None for a call that cannot be for reference data alone, so that no rule waits on Redis."""
        if self.query.startswith("mutation") or not ("reference" in self.query or "__schema" in self.query):
            return None
        asked = [self.query, self.operation_name, self.variables, language]
        return "graphql:" + sha256(orjson.dumps(asked)).hexdigest()


class GraphQLOverHttp:
    def __init__(
        self,
        api: Api,
        limits: ServiceLimits,
        scheduler: Scheduler,
        reference_cache: Cache,
        persisted: PersistedQueries,
        packs: SharedPacks,
    ) -> None:
        self._api = api
        self._limits = limits
        self._scheduler = scheduler
        self._cache = reference_cache
        self._persisted = persisted
        self._packs = packs

    def endpoint(self) -> Endpoint:
        methods = {"GET": self._get, "HEAD": self._get, "POST": self._post}
        return Endpoint("/graphql", methods, reject=_as_graphql_error, has_page=True)

    async def _get(self, request: Request) -> Reply:
        parameters: dict[str, Any] = {name: value for name, value in request.parameters() if value}
        for name in parameters.keys() & {"variables", "extensions"}:
            parameters[name] = parse_json(parameters[name].encode(), self._limits.json_depth, name)
        try:
            reply = await self._answer(request, parameters, len(request.scope["query_string"]))
        except MutationNotAllowed:
            detail = "a mutation must be sent by POST"
            raise Rejection(405, "METHOD_NOT_ALLOWED", detail, (b"allow", b"POST")) from None
        return revalidated(request, reply.body, *reply.headers, _VARY) if reply.status == 200 else reply

    async def _post(self, request: Request) -> Reply:
        if (
            request.headers.get(b"content-type", b"").partition(b";")[0].strip().lower()
            != b"application/json"
        ):
            detail = "send a GraphQL request with 'Content-Type: application/json'"
            raise Rejection(415, "UNSUPPORTED_MEDIA_TYPE", detail)
        body = await read_body(request, self._limits.body_bytes)
        parameters = parse_json(body, self._limits.json_depth)
        if not isinstance(parameters, dict):
            raise malformed("the body must be one JSON object; for several actions, use aliases or batch")
        return await self._answer(request, parameters, len(body))

    async def _answer(self, request: Request, parameters: dict[str, Any], size: int) -> Reply:
        for name, kind in _PARAMETERS.items():
            if (value := parameters.get(name)) is not None and type(value) is not kind:
                raise malformed(f"{name} must be {'a string' if kind is str else 'an object'}")
        sent = parameters.get("query")
        digest = hash_in(parameters.get("extensions"), sent)
        if sent is None and digest is None:
            raise malformed('there is no query; send one such as {"query": "{ __typename }"}')
        query = await self._persisted.recall(digest) if digest and sent is None else sent
        assert query is not None

        call = _Call(query, parameters.get("operationName") or None, parameters.get("variables"), size)
        body, executed = await self._execute(request, call)
        if digest and sent and executed:
            await self._persisted.remember(digest, sent)
        content_type = _content_type(request)
        # A client that asks for plain JSON may predate the specification, and reads errors only from a 200.
        return Reply(200 if executed or content_type is _PLAIN_JSON else 400, body, [content_type])

    async def _execute(self, request: Request, call: _Call) -> tuple[bytes, bool]:
        editions = self._packs.editions(request)
        key = call.cache_key(editions.language)
        if key and (cached := await self._cache.get(key)):
            return cached, True
        read_only = request.method != "POST"
        job = partial(
            self._api.graphql_in_stages,
            call.query,
            call.variables,
            call.operation_name,
            read_only=read_only,
            editions=editions,
        )
        reference = partial(self._api.is_static, call.query, call.operation_name) if key else None
        reply = await self._packs.answer(
            editions, partial(self._scheduler.run, job, call.size, request, reference)
        )
        count_graphql(reply.fields, reply.codes)
        # From the cache, a request that brings a pack would leave it unknown to the next.
        if key and reply.static and not editions.sent:
            # The schema can change while the data and its hash do not, so introspection is not shared.
            await self._cache.put(key, reply.body, share="__schema" not in call.query)
        return reply.body, reply.executed


def _as_graphql_error(request: Request, rejection: Rejection) -> Reply:
    extensions = rejection.problem() if rejection.status != 200 else rejection.members
    body = orjson.dumps({"errors": [{"message": rejection.detail, "extensions": extensions}]})
    return Reply(rejection.status, body, [_content_type(request), *rejection.headers])


def _content_type(request: Request) -> Header:
    return _negotiate(request.headers.get(b"accept", b"")[:LONGEST_ACCEPT])


@lru_cache(maxsize=64)
def _negotiate(accept: bytes) -> Header:
    """The specification's own type for a client that names it and ranks plain JSON no higher."""
    accepted = qualities(accept)
    wanted = accepted.get(b"application/graphql-response+json", 0)
    return _GRAPHQL_RESPONSE if wanted and wanted >= accepted.get(b"application/json", 0) else _PLAIN_JSON
