"""The types of `batch`, derived from the operations that are its steps."""

import dataclasses
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, get_type_hints

from wasteland_engine.core.envelope import Ref, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput, Problem, RefusalFacts
from wasteland_engine.core.model import Limited, Stored, model
from wasteland_engine.core.text import say
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.games import GAMES
from wasteland_schema.names import pascal
from wasteland_schema.rows import Implied
from wasteland_schema.shapes import Field, description_of, fields_of

_OF_THE_BATCH = ("seed", "rules_version")
# An input may need these, but a step must be able to leave them to a fight.
OF_A_FIGHT = ("order",)

CARRIED = {kind.model: kind for game in GAMES for kind in game.carried}
IMPLIED = {function: row for game in GAMES for row in game.implied for function in row.operations}
_RULES_FIELDS = {game.rules: game.rules_field for game in GAMES}

Declaration = tuple[str, Any, Any]
"""A field's name, annotation and default."""

_Skip = Annotated[
    bool,
    "Skip a step that the rules refuse, such as the attack of someone whom an earlier step killed, "
    "and play on. `DICE_NEEDED`, `UNSUPPORTED_RULES_VERSION` and any other error still fail the batch.",
]
SKIP_REFUSED: Declaration = ("skip_refused", _Skip, False)


@model
class StepRefusal(RefusalFacts):
    """Why the rules refused a step that was then skipped."""

    code: Annotated[str, "The refusal's code, such as `CANNOT_ACT`."]
    detail: Annotated[str, "The reason, in words."]
    rule: Annotated[str | None, "The rule that forbids it."] = None
    required: Annotated[int | None, "What the step needed, where that is a figure."] = None
    available: Annotated[int | None, "What there was."] = None
    errors: Annotated[tuple[Problem, ...] | None, "With `ILLEGAL_BUILD`, every reason."] = None


@cache
def character_fields(holder: type) -> list[Field]:
    """The fields that hold a character or anything else that is carried, or a tuple of them."""
    return [field for field in fields_of(holder) if field.shape.innermost.base in CARRIED]


@cache
def nesting_fields(holder: type) -> list[Field]:
    """The fields that hold an object with a character somewhere inside."""
    return [
        field
        for field in fields_of(holder)
        if field.shape.is_model
        and (part := field.shape.base) not in CARRIED
        and (character_fields(part) or nesting_fields(part))
    ]


@cache
def rules_fields(holder: type) -> dict[str, str]:
    """For an input's field of optional rules, the batch's field that stands in if a step leaves it out."""
    fields = fields_of(holder)
    return {each.name: _RULES_FIELDS[each.shape.base] for each in fields if each.shape.base in _RULES_FIELDS}


class BatchTypes:
    """The input and result of a batch of these operations."""

    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        self.endpoints = {endpoint.function.__name__: endpoint for endpoint in endpoints}
        """By the name of each one's field in a step."""
        self.step_types = {name: _step(row) for name, row in self.endpoints.items()}
        self.step_fields: list[Declaration] = [
            (name, Annotated[self.step_types[name] | None, f"Runs `{row.name}`."], None)
            for name, row in self.endpoints.items()
        ]
        self.step = step = derived_model(
            "BatchStep",
            "One step of a batch or a fight. Give exactly one field: the operation to run.",
            self.step_fields,
            Stored,
            __post_init__=_check_one_operation,
        )
        self.steps: Any = Annotated[tuple_of(step), Limited("batch_steps"), "What they do, in order."]
        self.step_result = derived_model(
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
        self.input = _batch_input(self.steps)
        self.result = _batch_result(self.step_result)


def _batch_input(steps: Any) -> type:
    lists: list[Declaration] = []
    for kind in CARRIED.values():
        description = f"{kind.description} Refs default to `{kind.stand_in}-0` and so on."
        lists.append((kind.field, Annotated[tuple_of(kind.model), Limited("combatants"), description], ()))
    rules: list[Declaration] = [
        (game.rules_field, Annotated[game.rules | None, game.rules_description], None) for game in GAMES
    ]
    return derived_model(
        "BatchInput",
        "Characters, and the steps to play with them. `dice` are handed to the steps in order, after any of "
        "a step's own, and `askFor` and `rulesVersion` hold for every step.",
        [*lists, ("steps", steps, dataclasses.MISSING), *rules, SKIP_REFUSED],
        RollingRequest,
    )


def _batch_result(step: Any) -> type:
    steps = Annotated[
        tuple[step, ...],
        "Each step's result. Of a list that it left out, such as `bystanders`, it has only those it changed.",
    ]
    lists: list[Declaration] = []
    for kind in CARRIED.values():
        sheets, description = tuple_of(kind.model), "Each after the last step, in the order sent"
        if kind.always_returned:
            lists.append((kind.field, Annotated[sheets, f"{description}."], dataclasses.MISSING))
        else:
            lists.append((kind.field, Annotated[sheets | None, f"{description}, if any were sent."], None))
    return derived_model(
        "BatchResult",
        "What a batch came to. Its rolls, modifiers and events are those of all its steps, in order.",
        [("steps", steps, dataclasses.MISSING), *lists],
        RolledResult,
    )


def tuple_of(item: Any) -> Any:
    return tuple[item, ...]


def _step(endpoint: Endpoint) -> Any:
    """An operation's input, with a ref in place of each character."""
    description = f"`{endpoint.name}` as a step of a batch, with characters named by their refs."
    declarations = _declarations(endpoint.input, IMPLIED.get(endpoint.function))
    return derived_model(f"{pascal(endpoint.name)}Step", description, declarations)


@cache
def _part_of_step(part: type) -> Any:
    description = f"{description_of(part)} In a step of a batch, characters are named by their refs."
    return derived_model(f"{part.__name__}Step", description, _declarations(part, None))


def _declarations(holder: type, implied: Implied | None) -> list[Declaration]:
    hints = get_type_hints(holder, include_extras=True)
    return [
        _declaration(holder, field, hints[field.name], implied)
        for field in fields_of(holder)
        if field.name not in _OF_THE_BATCH
    ]


def _declaration(holder: type, field: Field, hint: Any, implied: Implied | None) -> Declaration:
    shape = field.shape
    if field.name in rules_fields(holder):
        return field.name, Annotated[shape.base | None, "The optional rules. Left out, the batch's."], None
    if field.name in OF_A_FIGHT and field.required:
        return field.name, Annotated[hint | None, f"{field.description} In `act`, leave it out."], None
    if field in nesting_fields(holder):
        refs, description = _part_of_step(shape.base), field.description
    elif field in character_fields(holder):
        refs = tuple[Ref, ...] if shape.item else Ref
        description = f"By ref. {field.description}"
        if implied and field.name == implied.field:
            description += f" {implied.description}"
    else:
        return field.name, hint, field.default
    if field.required:
        return field.name, Annotated[refs, *shape.markers, description], dataclasses.MISSING
    return field.name, Annotated[refs | None, *shape.markers, description], None


def derived_model(
    name: str, description: str, declarations: list[Declaration], *bases: type, **methods: Any
) -> type:
    hints = {field: hint for field, hint, _ in declarations}
    defaults = {field: default for field, _, default in declarations if default is not dataclasses.MISSING}
    return model(type(name, bases, {"__doc__": description, "__annotations__": hints, **defaults, **methods}))


def _check_one_operation(step: object) -> None:
    given = sum(held is not None for held in vars(step).values())
    if given != 1:
        raise InvalidInput.at(
            "", say("a step has exactly one field, its operation, but this has {given}", given=given)
        )
