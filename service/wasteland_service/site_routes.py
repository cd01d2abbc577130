"""What Starlette serves: the probes, the API's descriptions, and pages for people. None needs an API key."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from threading import Lock
from typing import Literal

import orjson
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request as PageRequest
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from wasteland_engine.core.envelope import RULES_VERSION
from wasteland_engine.core.version import VERSION
from wasteland_schema import openapi
from wasteland_schema.languages import ENGLISH, language_for
from wasteland_service.compression import compressed, revalidated
from wasteland_service.console_files import console_file
from wasteland_service.console_words import words_of
from wasteland_service.foundry_files import MANIFEST_PATH, ZIP_PATH, FoundryFiles
from wasteland_service.http_types import JSON, Reply, Request, problem_reply, wrong_method
from wasteland_service.lifespan import Lifespan
from wasteland_service.metrics import exposition
from wasteland_service.rest import not_found

_UNCACHED = {"cache-control": "no-store"}
_describing = Lock()


def create_site(lifespan: Lifespan, foundry: FoundryFiles | None) -> Starlette:
    async def alive(_: PageRequest) -> Response:
        return JSONResponse(
            {"status": "ok", "version": VERSION, "rulesVersion": RULES_VERSION}, 200, _UNCACHED
        )

    async def ready(_: PageRequest) -> Response:
        # Redis is reported, but never decides it: play goes on without Redis.
        status, code = ("stopping", 503) if lifespan.stopping else ("ok", 200)
        return JSONResponse({"status": status, "redis": lifespan.store.state}, code, _UNCACHED)

    routes = [
        Route("/healthz", alive),
        Route("/readyz", ready),
        Route("/metrics", _metrics),
        Route("/openapi.json", _description("3.1")),
        Route("/openapi-3.0.json", _description("3.0")),
        Route("/docs", _page("docs.html")),
        Route("/graphql", _page("graphiql.html")),
    ]
    if foundry:
        routes += [Route(path, _foundry_file(foundry)) for path in (MANIFEST_PATH, ZIP_PATH)]
    paths = [route.path for route in routes]
    routes += [
        Route("/", _console),
        Route("/console/words/{tag}.json", _words),
        Route("/console/{name:path}", _console),
    ]

    async def as_problem(page_request: PageRequest, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        request = Request(page_request.scope, page_request.receive)
        # A path under /v1/ gets here only if it is unknown, whatever a mount at / may say of the method.
        if error.status_code == 405 and not request.scope["path"].startswith("/v1/"):
            rejection = wrong_method(request.method, "GET, HEAD")
        else:
            rejection = not_found(request.scope["path"], paths)
        return _response(request, problem_reply(request, rejection))

    return Starlette(
        routes=routes, exception_handlers={404: as_problem, 405: as_problem}, lifespan=lifespan.run
    )


def _response(request: Request, reply: Reply) -> Response:
    reply = compressed(request, reply)
    return Response(
        reply.body, reply.status, {name.decode(): value.decode() for name, value in reply.headers}
    )


# Starlette runs the plain functions below in threads, which keeps their work off the event loop.


def _console(page_request: PageRequest) -> Response:
    request = Request(page_request.scope, page_request.receive)
    name = page_request.path_params.get("name")
    # The page's own addresses are relative to /, so it is served nowhere else.
    if name == "index.html":
        raise HTTPException(404)
    reply = console_file(request, "index.html" if name is None else name)
    if reply is None:
        raise HTTPException(404)
    return _response(request, reply)


def _words(page_request: PageRequest) -> Response:
    request = Request(page_request.scope, page_request.receive)
    language = language_for(page_request.path_params["tag"]) or ENGLISH
    return _response(request, revalidated(request, words_of(language), JSON))


def _foundry_file(foundry: FoundryFiles) -> Callable[[PageRequest], Response]:
    def offer(page_request: PageRequest) -> Response:
        request = Request(page_request.scope, page_request.receive)
        return _response(request, foundry.reply(request))

    return offer


def _metrics(page_request: PageRequest) -> Response:
    reply = Reply(200, exposition(), [(b"content-type", CONTENT_TYPE_PLAIN_0_0_4.encode())])
    return _response(Request(page_request.scope, page_request.receive), reply)


def _description(version: Literal["3.1", "3.0"]) -> Callable[[PageRequest], Response]:
    document = cache(lambda: orjson.dumps(openapi.document(version)))

    def describe(page_request: PageRequest) -> Response:
        request = Request(page_request.scope, page_request.receive)
        with _describing:
            body = document()
        return _response(request, revalidated(request, body, JSON))

    return describe


def _page(name: str) -> Callable[[PageRequest], Response]:
    html = (files("wasteland_service") / "pages" / name).read_bytes()
    return lambda _: HTMLResponse(html, headers={"cache-control": "no-cache", "vary": "Accept"})
