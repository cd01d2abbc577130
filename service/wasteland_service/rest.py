"""REST: a route for each row of the table of operations, and one for each reference table."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256

import orjson

from wasteland_engine.core.errors import unknown
from wasteland_schema import reference
from wasteland_schema.api import Api
from wasteland_schema.envelope import ReferenceInput
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.registry import OPERATIONS, TABLES
from wasteland_schema.reply_size import within_limit
from wasteland_service.cache import Cache
from wasteland_service.compression import revalidated
from wasteland_service.http_types import (
    JSON,
    VARIES_BY_LANGUAGE,
    Endpoint,
    Rejection,
    Reply,
    Request,
    past_limit,
)
from wasteland_service.request_body import parse_json, read_body
from wasteland_service.scheduler import Scheduler
from wasteland_service.settings import ServiceLimits
from wasteland_service.shared_packs import SharedPacks

_OPERATION_PATHS = {f"/v1/{operation.path}": name for name, operation in OPERATIONS.items()}
_REFERENCE = "/v1/reference"
_ALL_TABLES = f"{_REFERENCE}/all"
_MOST_FILTERS = 32


Render = Callable[[object, Editions], bytes]
"""From the reference's input, as JSON, to a reply."""


class Rest:
    def __init__(
        self,
        api: Api,
        limits: ServiceLimits,
        scheduler: Scheduler,
        reference_cache: Cache,
        packs: SharedPacks,
    ) -> None:
        self._api = api
        self._limits = limits
        self._scheduler = scheduler
        self._cache = reference_cache
        self._packs = packs

    def endpoints(self) -> dict[str, Endpoint]:
        def readable(label: str, name: str, kind: type, render: Render) -> Endpoint:
            get = partial(self._get_reference, name, kind, render)
            return Endpoint(label, {"GET": get, "HEAD": get, "POST": partial(self._post_reference, render)})

        operations = {
            path: Endpoint(path, {"POST": partial(self._operation, name)})
            for path, name in _OPERATION_PATHS.items()
        }
        tables = {
            f"{_REFERENCE}/{name}": readable(
                f"{_REFERENCE}/{{table}}",
                f"table:{name}",
                reference.filter_of(table),
                partial(reference.filtered_json, name),
            )
            for name, table in TABLES.items()
        }
        index = readable(_REFERENCE, "index", ReferenceInput, reference.index_json)
        everything = readable(_ALL_TABLES, "all", ReferenceInput, reference.all_json)
        return {**operations, **tables, _REFERENCE: index, _ALL_TABLES: everything}

    async def _operation(self, name: str, request: Request) -> Reply:
        # The content type is not looked at: curl sends a form's by default, and the body can only be JSON.
        body = await read_body(request, self._limits.body_bytes)
        data = parse_json(body, self._limits.json_depth)
        editions = self._packs.editions(request)
        job = partial(self._api.run_in_stages, name, data, editions=editions)
        result = await self._packs.answer(editions, partial(self._scheduler.run, job, len(body), request))
        return Reply(200, result, [JSON])

    async def _get_reference(self, name: str, kind: type, render: Render, request: Request) -> Reply:
        filters = request.parameters()
        if len(filters) > _MOST_FILTERS:
            raise past_limit(422, "filters", _MOST_FILTERS, f"a table takes at most {_MOST_FILTERS} filters")
        key = f"{name}:{sha256(orjson.dumps([filters, request.language()])).hexdigest()[:32]}"
        body = await self._cache.get(key)
        if body is None:
            body = await self._rendered(render, reference.from_query_string(kind, filters), request)
            await self._cache.put(key, body)
        return revalidated(request, body, JSON, VARIES_BY_LANGUAGE)

    async def _post_reference(self, render: Render, request: Request) -> Reply:
        """A pack's content is too long for a query string."""
        data = parse_json(await read_body(request, self._limits.body_bytes), self._limits.json_depth)
        return Reply(200, await self._rendered(render, data, request), [JSON])

    async def _rendered(self, render: Render, data: object, request: Request) -> bytes:
        editions = self._packs.editions(request)
        read = partial(self._scheduler.read_reference, partial(render, data, editions), request)
        return within_limit(await self._packs.answer(editions, read), self._limits.reply_bytes)


def not_found(path: str, pages: list[str]) -> Rejection:
    """A 404 that suggests the nearest table, operation or page."""
    if path.startswith(f"{_REFERENCE}/"):
        detail = unknown("table", path.removeprefix(f"{_REFERENCE}/"), [*TABLES, "all"])
        return Rejection(404, "NOT_FOUND", f"{detail} ({_REFERENCE} lists them)")
    known = [*_OPERATION_PATHS, _REFERENCE, *(f"{_REFERENCE}/{name}" for name in TABLES), *pages]
    # A right name in the wrong place, such as /v1/perks, is nearer than any likeness of spelling.
    name = path.removesuffix("/").rpartition("/")[2]
    misplaced = [address for address in known if address.endswith(f"/{name}")]
    return Rejection(404, "NOT_FOUND", f"{unknown('address', path, misplaced or known)} (/docs lists them)")
