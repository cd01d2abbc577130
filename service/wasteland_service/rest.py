"""REST: a route for each row of the table of operations, and one for each reference table."""

from collections.abc import Awaitable, Callable
from functools import partial
from hashlib import sha256

import orjson

from wasteland_engine.core.errors import unknown
from wasteland_schema import reference
from wasteland_schema.api import Api
from wasteland_schema.registry import OPERATIONS, TABLES
from wasteland_schema.reply_size import within_limit
from wasteland_service.cache import Cache
from wasteland_service.compression import revalidated
from wasteland_service.http_types import JSON, Endpoint, Rejection, Reply, Request, past_limit
from wasteland_service.request_body import parse_json, read_body
from wasteland_service.scheduler import Scheduler
from wasteland_service.settings import ServiceLimits

_OPERATION_PATHS = {f"/v1/{operation.path}": name for name, operation in OPERATIONS.items()}
_REFERENCE = "/v1/reference"
_MOST_FILTERS = 32


class Rest:
    def __init__(self, api: Api, limits: ServiceLimits, scheduler: Scheduler, reference_cache: Cache) -> None:
        self._api = api
        self._limits = limits
        self._scheduler = scheduler
        self._cache = reference_cache

    def endpoints(self) -> dict[str, Endpoint]:
        def readable(label: str, handler: Callable[[Request], Awaitable[Reply]]) -> Endpoint:
            return Endpoint(label, {"GET": handler, "HEAD": handler})

        operations = {
            path: Endpoint(path, {"POST": partial(self._operation, name)})
            for path, name in _OPERATION_PATHS.items()
        }
        tables = {
            f"{_REFERENCE}/{name}": readable(f"{_REFERENCE}/{{table}}", partial(self._table, name))
            for name in TABLES
        }
        return {**operations, **tables, _REFERENCE: readable(_REFERENCE, self._index)}

    async def _operation(self, name: str, request: Request) -> Reply:
        # The content type is not looked at: curl sends a form's by default, and the body can only be JSON.
        body = await read_body(request, self._limits.body_bytes)
        data = parse_json(body, self._limits.json_depth)
        result = await self._scheduler.run(partial(self._api.run_in_stages, name, data), len(body), request)
        return Reply(200, result, [JSON])

    async def _index(self, request: Request) -> Reply:
        return await self._cached(request, "index", reference.index_json)

    async def _table(self, name: str, request: Request) -> Reply:
        filters = request.parameters()
        if len(filters) > _MOST_FILTERS:
            raise past_limit(422, "filters", _MOST_FILTERS, f"a table takes at most {_MOST_FILTERS} filters")
        key = f"table:{name}:{sha256(orjson.dumps(filters)).hexdigest()[:32]}"
        return await self._cached(request, key, partial(reference.table_json, name, filters))

    async def _cached(self, request: Request, key: str, render: Callable[[], bytes]) -> Reply:
        body = await self._cache.get(key)
        if body is None:
            body = within_limit(
                await self._scheduler.read_reference(render, request), self._limits.reply_bytes
            )
            await self._cache.put(key, body)
        return revalidated(request, body, JSON)


def not_found(path: str, pages: list[str]) -> Rejection:
    """A 404 that suggests the nearest table, operation or page."""
    if path.startswith(f"{_REFERENCE}/"):
        detail = unknown("table", path.removeprefix(f"{_REFERENCE}/"), TABLES)
        return Rejection(404, "NOT_FOUND", f"{detail} ({_REFERENCE} lists them)")
    known = [*_OPERATION_PATHS, _REFERENCE, *(f"{_REFERENCE}/{name}" for name in TABLES), *pages]
    # A right name in the wrong place, such as /v1/perks, is nearer than any likeness of spelling.
    name = path.removesuffix("/").rpartition("/")[2]
    misplaced = [address for address in known if address.endswith(f"/{name}")]
    return Rejection(404, "NOT_FOUND", f"{unknown('address', path, misplaced or known)} (/docs lists them)")
