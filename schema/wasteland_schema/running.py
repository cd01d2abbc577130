"""Runs an operation from parsed JSON. Both transports come through here."""

from collections.abc import Callable, Generator
from functools import lru_cache
from secrets import token_hex
from typing import Any, TypeVar

import orjson

from wasteland_engine.core.envelope import SeededRequest
from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.model import evolve
from wasteland_schema.decoding import Decoder
from wasteland_schema.encoding import to_json
from wasteland_schema.registry import OPERATIONS

T = TypeVar("T")

DrawSeed = Callable[[], str]
Stages = Generator[None, None, T]
"""Work that pauses after decoding and after the rules, where a server may turn to other requests."""


def finish(stages: Stages[T]) -> T:
    """Run the stages with no pause."""
    while True:
        try:
            next(stages)
        except StopIteration as end:
            answer: T = end.value
            return answer


@lru_cache(maxsize=8)
def decoder_for(limits: Limits) -> Decoder:
    return Decoder(limits)


def random_seed() -> str:
    return token_hex(16)


def request_from(model: type, data: object, budget: Budget, draw_seed: DrawSeed = random_seed) -> Any:
    """Decode an input. The engine draws no seed of its own, so a missing one is drawn here."""
    request = decoder_for(budget.limits).decode(model, data, budget)
    if isinstance(request, SeededRequest) and request.seed is None:
        return evolve(request, seed=draw_seed())
    return request


def run(name: str, data: object, budget: Budget, draw_seed: DrawSeed = random_seed) -> Any:
    endpoint = OPERATIONS[name]
    return endpoint.function(request_from(endpoint.input, data, budget, draw_seed), budget)


def call(name: str, data: dict[str, Any], budget: Budget | None = None) -> dict[str, Any]:
    """Run an operation in process, from the JSON that REST takes to the JSON that it returns.

    Raises the engine's errors: `InvalidInput`, `Refusal` and `LimitExceeded`.
    """
    if name not in OPERATIONS:
        raise InvalidInput.at("", unknown("operation", name, OPERATIONS))
    result: dict[str, Any] = orjson.loads(to_json(run(name, data, budget or Budget())))
    return result
