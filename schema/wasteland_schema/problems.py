"""An error as JSON (RFC 9457). REST sends it as the body, and GraphQL as an error's `extensions`."""

from http import HTTPStatus
from typing import Annotated, Any

from wasteland_engine.core.errors import (
    DiceNeeded,
    InvalidInput,
    LimitExceeded,
    NeededDice,
    Problem,
    Refusal,
    RefusalFacts,
    WastelandError,
)
from wasteland_engine.core.model import model
from wasteland_schema.encoding import encoder_of
from wasteland_schema.names import kebab

_PROBLEMS_IN_DETAIL = 3
# Python renamed these two in 3.13, after RFC 9110.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


@model
class ProblemDetails(RefusalFacts):
    """Why a request failed (RFC 9457)."""

    type: Annotated[str, "Always `about:blank`; `code` tells errors apart."] = "about:blank"
    title: Annotated[str, "The name of the HTTP status."]
    status: Annotated[int, "The HTTP status."]
    code: Annotated[str, "`BAD_USER_INPUT`, `LIMIT_EXCEEDED`, or a key of the `refusal-codes` table."]
    detail: Annotated[str, "What went wrong, for people. It may be reworded."]
    errors: Annotated[
        tuple[Problem, ...] | None, "Each malformed field or, with `ILLEGAL_BUILD`, each reason."
    ] = None
    rule: Annotated[str | None, "The id of the rule that forbids the request."] = None
    required: Annotated[int | None, "How much the action needs."] = None
    available: Annotated[int | None, "How much the character has."] = None
    seed: Annotated[str | None, "With `DICE_NEEDED`: the seed to send with the dice."] = None
    needs: Annotated[NeededDice | None, "With `DICE_NEEDED`: the dice to roll."] = None
    correction: Annotated[
        str | None, "With `UNSUPPORTED_RULES_VERSION`: the row of `corrections` that bears on the request."
    ] = None
    packs: Annotated[tuple[str, ...] | None, "With `PACK_NOT_FOUND`: the hashes that are not known."] = None
    limit: Annotated[str | None, "The name of the limit that was passed."] = None
    maximum: Annotated[int | None, "The value of that limit."] = None
    step: Annotated[int | None, "In a batch, the index of the step that failed, from 0."] = None


def problem(error: WastelandError) -> dict[str, Any]:
    """The JSON of an error. Its `status` is the HTTP status that REST answers with."""
    status = HTTPStatus.CONFLICT if isinstance(error, Refusal) else HTTPStatus.UNPROCESSABLE_ENTITY
    assert isinstance(error, InvalidInput | Refusal | LimitExceeded)
    limit = getattr(error, "limit", None)
    details = ProblemDetails(
        title=title_of(status),
        status=status.value,
        code=error.code,
        detail=error.summary(_PROBLEMS_IN_DETAIL) if isinstance(error, InvalidInput) else error.detail,
        errors=getattr(error, "problems", None),
        rule=getattr(error, "rule", None),
        required=getattr(error, "required", None),
        available=getattr(error, "available", None),
        seed=error.seed if isinstance(error, DiceNeeded) else None,
        needs=error.needs if isinstance(error, DiceNeeded) else None,
        correction=getattr(error, "correction", None),
        packs=getattr(error, "packs", None),
        limit=limit and kebab(limit),
        maximum=getattr(error, "maximum", None),
        step=getattr(error, "step", None),
        **getattr(error, "facts", {}),
    )
    return encoder_of(ProblemDetails)(details)


def title_of(status: int) -> str:
    return _TITLES.get(status) or HTTPStatus(status).phrase
