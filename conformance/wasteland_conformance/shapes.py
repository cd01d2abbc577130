"""What each operation takes and returns, so that a case needs to name only the operation."""

from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

from pydantic.alias_generators import to_camel

from wasteland_engine.core.envelope import RollingRequest
from wasteland_schema.areas import AREAS


@cache
def _signatures() -> dict[str, list[type]]:
    functions = (operation.function for area in AREAS for operation in area.operations)
    return {to_camel(function.__name__): list(get_type_hints(function).values()) for function in functions}


def rolls_dice(operation: str) -> bool:
    return issubclass(_signatures()[operation][0], RollingRequest)


def result_type(operation: str) -> type:
    return _signatures()[operation][-1]


@cache
def fields_of(model: type) -> dict[str, type | None]:
    """Each JSON key of a model, with the model that it holds (alone or in a list), if it holds one."""
    hints = get_type_hints(model)
    return {to_camel(field.name): _model_in(hints[field.name]) for field in fields(model)}


def _model_in(hint: Any) -> type | None:
    if isinstance(hint, type) and is_dataclass(hint):
        return hint
    return next(filter(None, map(_model_in, get_args(hint))), None)
