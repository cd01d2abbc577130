"""The servers that ours is measured against. Each is an application factory for uvicorn."""

from typing import Any

import orjson
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from benchmarks.attack import INPUT, QUERY
from wasteland_engine.core.limits import Budget
from wasteland_schema.api import Api
from wasteland_schema.graphql.schema import strawberry_schema
from wasteland_schema.names import camel
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import Shape, types_within


def floor() -> Starlette:
    """Bare routes that parse the body, and return our reply to it ready made."""

    def route(path: str, reply: bytes) -> Route:
        async def answer(request: Request) -> Response:
            orjson.loads(await request.body())
            return Response(reply, media_type="application/json")

        return Route(path, answer, methods=["POST"])

    api = Api()
    replies = {"/v1/attack": api.run("attack", INPUT), "/graphql": api.graphql(QUERY, {"input": INPUT}).body}
    return Starlette(routes=[route(path, reply) for path, reply in replies.items()])


def fastapi() -> Any:
    """An async route on the engine's own dataclasses. It checks types but no bounds, which favours it."""
    from fastapi import FastAPI

    endpoint = OPERATIONS["attack"]
    for model in types_within([endpoint.input, endpoint.result]):
        if Shape(model).is_model:
            model.__pydantic_config__ = {"alias_generator": camel}

    async def attack(request: Any) -> Any:
        return endpoint.function(request, Budget())

    attack.__annotations__ = {"request": endpoint.input, "return": endpoint.result}
    app = FastAPI()
    app.post("/v1/attack", response_model_exclude_none=True)(attack)
    return app


def strawberry() -> Any:
    """Strawberry's own ASGI application, on our schema and engine."""
    from strawberry.asgi import GraphQL

    class App(GraphQL[Any, None]):
        async def get_context(self, request: Any, response: Any) -> Any:
            return {"budget": Budget()}

    return App(strawberry_schema())
