"""A row's fields as cells that `CellReader` reads."""

import re
from typing import Any

from wasteland_engine.fallout.tables.effects import Effect
from wasteland_schema.shapes import Field, fields_of
from wasteland_service.spreadsheets import effects
from wasteland_service.spreadsheets.cells import NONE, figure_field, key_from_name, leading_fields
from wasteland_service.spreadsheets.words import is_free_text, slug


def cell_of(value: Any, field: Field) -> str | float:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return value if is_number else _text(value, field)


def is_given(value: Any, field: Field) -> bool:
    """Whether it differs from what an empty cell gives."""
    return value is not None and value != field.default


def _text(value: Any, field: Field) -> str:
    shape = field.shape.innermost
    if value is None or value == ():
        return NONE
    if isinstance(value, tuple):
        return ("; " if shape.is_model else ", ").join(_text(item, field) for item in value)
    if isinstance(value, Effect):
        return effects.written(value)
    if shape.is_model:
        return _object(value) or "yes"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value.label if shape.is_choice else value)


def _object(value: Any) -> str:
    model: type = type(value)
    head = next((each for each in leading_fields(model)[:1] if issubclass(each.shape.base, str)), None)
    is_pair = head and head.shape.is_choice and fields_of(model)[1].name in ("amount", "value")
    parts: list[str] = []
    for field in sorted(fields_of(model), key=lambda each: each is not head):
        held = getattr(value, field.name)
        if not is_given(held, field) or (field is key_from_name(model) and held == slug(value.name)):
            continue
        text, label = _text(held, field), field.name.replace("_", " ")
        if is_free_text(field) and not re.fullmatch(r"[\w' -]+", text):
            text = f'"{text}"'
        elif field.shape.innermost.is_model or re.search("[,;]", text):
            text = f"({text})"
        if field is head:
            parts.append(text)
        elif is_pair and field is figure_field(model):
            parts[0] += f" {text}"
        else:
            parts.append(label if held is True else f"{label} {text}")
    return ", ".join(parts)
