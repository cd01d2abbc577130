"""Runs an operation from parsed JSON. Both transports come through here."""

from functools import lru_cache
from secrets import token_hex
from typing import Any

import orjson

from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.model import evolve
from wasteland_schema.decoding import Decoder
from wasteland_schema.encoding import to_json
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.registry import OPERATIONS


@lru_cache(maxsize=8)
def decoder_for(limits: Limits) -> Decoder:
    return Decoder(limits)


def perform(endpoint: Endpoint, request: Any, budget: Budget) -> Any:
    """Run a decoded request. The engine draws no seed of its own, so a missing one is drawn here."""
    if endpoint.rolls and request.seed is None:
        request = evolve(request, seed=token_hex(16))
    return endpoint.function(request, budget)


def call(name: str, data: dict[str, Any], budget: Budget | None = None) -> dict[str, Any]:
    """Run an operation in process, from the JSON that REST takes to the JSON that it returns.

    Raises the engine's errors: `InvalidInput`, `Refusal` and `LimitExceeded`.
    """
    if name not in OPERATIONS:
        raise InvalidInput.at("", unknown("operation", name, OPERATIONS))
    endpoint, budget = OPERATIONS[name], budget or Budget()
    request = decoder_for(budget.limits).decode(endpoint.input, data, budget)
    result: dict[str, Any] = orjson.loads(to_json(perform(endpoint, request, budget)))
    return result
