"""Runs an operation from parsed JSON. Both transports come through here."""

from collections.abc import Callable
from functools import lru_cache
from secrets import token_hex
from typing import Any

import orjson

from wasteland_engine.core.envelope import SeededRequest
from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_schema.decoding import decoder_for
from wasteland_schema.edition import Edition
from wasteland_schema.encoding import to_json
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.packs.shelf import Shelf
from wasteland_schema.registry import OPERATIONS

DrawSeed = Callable[[], str]


@lru_cache(maxsize=8)
def _shelf_for(limits: Limits) -> Shelf:
    """The packs of a program that calls in process."""
    return Shelf(limits)


def own_editions(budget: Budget) -> Editions:
    return Editions(_shelf_for(budget.limits))


def random_seed() -> str:
    return token_hex(16)


def request_from(model: type, data: object, budget: Budget, draw_seed: DrawSeed = random_seed) -> Any:
    """Decode an input. The engine draws no seed of its own, so a missing one is drawn here."""
    request = decoder_for(budget.limits).decode(model, data, budget)
    if isinstance(request, SeededRequest) and request.seed is None:
        return evolve(request, seed=draw_seed())
    return request


def read(
    model: type, data: object, budget: Budget, draw_seed: DrawSeed, editions: Editions
) -> tuple[Edition, Any]:
    """Decode a whole input, in the edition that its envelope asks for."""
    edition, rest = editions.choose(model, data, budget)
    return edition, edition.run(request_from, model, rest, budget, draw_seed)


def run(
    name: str,
    data: object,
    budget: Budget,
    draw_seed: DrawSeed = random_seed,
    editions: Editions | None = None,
) -> Any:
    endpoint = OPERATIONS[name]
    edition, request = read(endpoint.input, data, budget, draw_seed, editions or own_editions(budget))
    return edition.run(endpoint.answer, request, budget)


def call(name: str, data: dict[str, Any], budget: Budget | None = None) -> dict[str, Any]:
    """Run an operation in process, from the JSON that REST takes to the JSON that it returns.

    Raises the engine's errors: `InvalidInput`, `Refusal` and `LimitExceeded`.
    """
    if name not in OPERATIONS:
        raise InvalidInput.at("", unknown(say("operation"), name, OPERATIONS))
    result: dict[str, Any] = orjson.loads(to_json(run(name, data, budget or Budget())))
    return result
