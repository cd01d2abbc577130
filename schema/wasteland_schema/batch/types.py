"""The types of `batch`, derived from the operations that are its steps."""

import dataclasses
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, get_type_hints

from wasteland_engine.core.envelope import Ref, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Limited, model
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.switches import RuleSwitches
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.names import pascal
from wasteland_schema.shapes import Field, fields_of

_OF_THE_BATCH = ("seed", "rules_version")
_IMPLIED = "Left out: everyone else who has a position, if those named in the step have one."
_IMPLIED_OFF_THE_MAP = "Left out: everyone else."

Declaration = tuple[str, Any, Any]
"""A field's name, annotation and default."""


@model
class StepRefusal:
    """Why the rules refused a step that was then skipped."""

    code: Annotated[str, "The refusal's code, such as `CANNOT_ACT`."]
    detail: Annotated[str, "The reason, in words."]
    rule: Annotated[str | None, "The rule that forbids it."] = None
    required: Annotated[int | None, "What the step needed, where that is a figure."] = None
    available: Annotated[int | None, "What there was."] = None


@cache
def character_fields(holder: type) -> list[Field]:
    """The fields that hold a character, or a tuple of them."""
    return [field for field in fields_of(holder) if field.shape.innermost.base is Character]


@cache
def needs_map(request: type, result: type) -> bool:
    """Whether an operation's bystanders can be in the way or be hurt, and are not mere company."""
    is_attack = any(field.name == "attacker" for field in character_fields(request))
    return is_attack or any(field.name == "bystanders" for field in character_fields(result))


class BatchTypes:
    """The input and result of a batch of these operations."""

    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        self.endpoints = {endpoint.function.__name__: endpoint for endpoint in endpoints}
        """By the name of each one's field in a step."""
        step = _model(
            "BatchStep",
            "One step of a batch. Give exactly one field: the operation to run.",
            [
                (name, Annotated[_step(row) | None, f"Runs `{row.name}`."], None)
                for name, row in self.endpoints.items()
            ],
            __post_init__=_check_one_operation,
        )
        self.step_result = _model(
            "BatchStepResult",
            "The result of one step, in the field that is named after its operation.",
            [
                (
                    "operation",
                    Annotated[str, "The operation that was run, such as `attack`."],
                    dataclasses.MISSING,
                ),
                (
                    "refusal",
                    Annotated[StepRefusal | None, "With `skipRefused`, why there is no result."],
                    None,
                ),
                *(
                    (name, Annotated[row.result | None, f"The result, if the step was `{row.name}`."], None)
                    for name, row in self.endpoints.items()
                ),
            ],
        )
        self.input = _batch_input(step)
        self.result = _batch_result(self.step_result)


def _batch_input(step: Any) -> type:
    characters = Annotated[
        tuple[Character, ...],
        Limited("combatants"),
        "Everyone who takes part. Refs default to `character-0` and so on.",
    ]
    steps = Annotated[tuple[step, ...], Limited("batch_steps"), "What they do, in order."]
    rules = Annotated[RuleSwitches | None, "The optional rules, for each step that does not give its own."]
    skip = Annotated[
        bool,
        "Skip a step that the rules refuse, such as the attack of someone whom an earlier step killed, "
        "and play on. Any other error, and `DICE_NEEDED`, still fails the batch.",
    ]
    return _model(
        "BatchInput",
        "Characters, and the steps to play with them. `dice` are handed to the steps in order, after any of "
        "a step's own, and `askFor` holds for every step.",
        [
            ("characters", characters, ()),
            ("steps", steps, dataclasses.MISSING),
            ("rules", rules, None),
            ("skip_refused", skip, False),
        ],
        RollingRequest,
    )


def _batch_result(step: Any) -> type:
    steps = Annotated[
        tuple[step, ...],
        "Each step's result. A step that left out `bystanders` lists only those that it changed.",
    ]
    characters = Annotated[tuple[Character, ...], "Everyone after the last step, in the order sent."]
    return _model(
        "BatchResult",
        "What a batch came to. Its rolls, modifiers and events are those of all its steps, in order.",
        [("steps", steps, dataclasses.MISSING), ("characters", characters, dataclasses.MISSING)],
        RolledResult,
    )


def _step(endpoint: Endpoint) -> Any:
    """An operation's input, with a ref in place of each character."""
    hints = get_type_hints(endpoint.input, include_extras=True)
    implied = _IMPLIED if needs_map(endpoint.input, endpoint.result) else _IMPLIED_OFF_THE_MAP
    declarations = [
        _declaration(field, hints[field.name], implied)
        for field in fields_of(endpoint.input)
        if field.name not in _OF_THE_BATCH
    ]
    description = f"`{endpoint.name}` as a step of a batch, with characters named by their refs."
    return _model(f"{pascal(endpoint.name)}Step", description, declarations)


def _declaration(field: Field, hint: Any, implied: str) -> Declaration:
    shape = field.shape
    if shape.base is RuleSwitches:
        return field.name, Annotated[RuleSwitches | None, "The optional rules. Left out, the batch's."], None
    if shape.innermost.base is not Character:
        return field.name, hint, field.default
    refs: Any = tuple[Ref, ...] if shape.item else Ref
    description = f"By ref. {field.description} {implied if field.name == 'bystanders' else ''}".strip()
    if field.required:
        return field.name, Annotated[refs, *shape.markers, description], dataclasses.MISSING
    return field.name, Annotated[refs | None, *shape.markers, description], None


def _model(
    name: str, description: str, declarations: list[Declaration], *bases: type, **methods: Any
) -> type:
    fields = [(field, hint, dataclasses.field(default=default)) for field, hint, default in declarations]
    namespace = {"__doc__": description, **methods}
    return dataclasses.make_dataclass(
        name, fields, bases=bases, namespace=namespace, frozen=True, kw_only=True
    )


def _check_one_operation(step: object) -> None:
    given = sum(held is not None for held in vars(step).values())
    if given != 1:
        raise InvalidInput.at("", f"a step has exactly one field, its operation, but this has {given}")
