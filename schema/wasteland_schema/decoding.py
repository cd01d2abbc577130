"""Parsed JSON to the engine's types, strictly and alike for both transports. pydantic-core validates."""

from collections.abc import Callable, Set
from dataclasses import MISSING
from enum import IntEnum, auto
from functools import cache, lru_cache, partial
from typing import Any

import orjson
from pydantic_core import CoreSchema, PydanticKnownError, SchemaValidator, ValidationError
from pydantic_core import core_schema as schemas

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, LimitExceeded, Problem
from wasteland_engine.core.free_roll.parser import check_notation
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.model import Among, Limited, Notation, Seed
from wasteland_engine.core.text import say
from wasteland_schema.edition import in_use
from wasteland_schema.registry import base_keys_among
from wasteland_schema.shapes import Field, Shape, fields_by_json_name, fields_of, has_snapshot
from wasteland_schema.validation_errors import MAX_SAFE_INTEGER, FieldPastLimit, invalid_input

# A bigger input could hold errors by the hundred thousand, so its long lists stop at their first.
THOROUGH_BYTES = 32_768
_MOST_UNKNOWN_FIELDS = 20
_CHECKED_DICE = 64  # the expressions that a field remembers to be sound

_new, _assign = object.__new__, object.__setattr__

Reader = Callable[[Any], Any]


class _Care(IntEnum):
    """How an input is read. All three hold it to the same fields, and give the same model."""

    HASTY = auto()
    """Gives up at anything that has to be tidied, converted or reported, which few inputs have."""
    THOROUGH = auto()
    BIG = auto()


class _NeedsCare(Exception):
    """Not a `ValueError`, after which pydantic-core would read on."""


class Decoder:
    """Decodes any input type under one set of limits."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._readers: dict[tuple[type, _Care], Reader] = {}
        self._fields: dict[tuple[Field, _Care], schemas.TypedDictField] = {}

    def decode(self, model: type, data: object, budget: Budget) -> Any:
        """Build a model, or raise `InvalidInput` with everything that is wrong."""
        size = json_size(data)
        budget.spend_work(size // work.INPUT_BYTES_PER_UNIT)
        if size <= THOROUGH_BYTES:
            try:
                return self._reader(model, _Care.HASTY)(data)
            except (_NeedsCare, ValueError):
                pass
        try:
            return self._reader(model, _Care.BIG if size > THOROUGH_BYTES else _Care.THOROUGH)(data)
        except ValidationError as error:
            budget.spend_work(error.error_count() * work.INPUT_ERROR)
            raise invalid_input(error, model, budget) from None

    def _reader(self, model: type, care: _Care) -> Reader:
        reader = self._readers.get((model, care))
        if reader is None:
            reader = self._readers[model, care] = self._new_reader(model, care)
        return reader

    def _new_reader(self, model: type, care: _Care) -> Reader:
        build = _builder(model, partial(self._validator, model, care), every_field=care is not _Care.HASTY)
        if care is _Care.HASTY:
            return build
        tidy = _tidier(model)
        # Through pydantic-core once more, which gives a place to whatever the two raise.
        return SchemaValidator(
            schemas.no_info_plain_validator_function(lambda data: build(tidy(data)))
        ).validate_python

    def _validator(self, model: type, care: _Care, keys: Set[str]) -> Reader:
        """A function that validates the fields of these JSON names."""
        fields = {each.name: self._field(each, care) for each in fields_of(model) if each.json_name in keys}
        # Counting the keys afterwards is far quicker than having pydantic-core look for unknown ones.
        schema = schemas.typed_dict_schema(
            fields, extra_behavior="ignore" if care is _Care.HASTY else "forbid"
        )
        return SchemaValidator(schema).validate_python

    def _field(self, field: Field, care: _Care) -> schemas.TypedDictField:
        """A validator keeps its schema alive, so models share the schema of a field that they share."""
        if (field, care) not in self._fields:
            value = self._value(field.shape, care)
            if care is _Care.HASTY and not field.required and _default(field) is None:
                value = schemas.nullable_schema(value)
            self._fields[field, care] = schemas.typed_dict_field(
                value, required=field.required, validation_alias=field.json_name
            )
        return self._fields[field, care]

    def _value(self, shape: Shape, care: _Care) -> CoreSchema:
        least, most = shape.bounds(self._limits) or (None, None)
        if shape.item:
            item = self._value(shape.item, care)
            limited = shape.marker(Limited)
            short = limited is not None and limited.limit in ("combatants", "batch_steps")
            return schemas.tuple_schema(
                [schemas.nullable_schema(item) if shape.item.optional else item],
                variadic_item_index=0,
                min_length=least,
                max_length=most,
                fail_fast=care is _Care.BIG and not short,
            )
        if shape.is_model:
            # A call to the model's one reader: written out everywhere, a character takes megabytes.
            return schemas.no_info_plain_validator_function(self._reader(shape.base, care))
        if shape.is_choice:
            return schemas.enum_schema(shape.base, list(shape.base), sub_type="str")
        if shape.base is bool:
            return schemas.bool_schema(strict=True)
        if shape.base is str:
            return self._text(shape, least, most)
        if shape.base is int and care is _Care.HASTY:
            return schemas.int_schema(strict=True, ge=least, le=most)
        number = schemas.float_schema(strict=True, allow_inf_nan=False, ge=least, le=most)
        if shape.base is float:
            return number
        # The strict float refuses true and "5". The lax int then takes 5.0 and refuses 5.5.
        return schemas.chain_schema([number, schemas.int_schema()])

    def _text(self, shape: Shape, least: int | None, most: int | None) -> CoreSchema:
        # Measuring a string is also what finds a lone surrogate in it.
        text = schemas.str_schema(strict=True, min_length=least or 0, max_length=most)
        if among := shape.marker(Among):
            return _one_of(among)
        if shape.marker(Seed):
            return schemas.no_info_before_validator_function(_seed_as_text, text)
        if notation := shape.marker(Notation):
            checked = lru_cache(_CHECKED_DICE)(partial(self._checked_dice, notation))
            return schemas.no_info_after_validator_function(checked, text)
        return text

    def _checked_dice(self, notation: Notation, text: str) -> str:
        try:
            check_notation(notation, text, self._limits)
        except LimitExceeded as error:
            problem = Problem.at("", error.detail)
            raise FieldPastLimit(problem, limit=error.limit, maximum=error.maximum) from None
        return text


@lru_cache(maxsize=8)
def decoder_for(limits: Limits) -> Decoder:
    return Decoder(limits)


def json_size(data: object) -> int:
    """About how many bytes the data took to send."""
    try:
        return len(orjson.dumps(data))
    except TypeError:  # a lone surrogate or a huge integer, which validation will point at
        return len(ascii(data))


@cache
def _one_of(among: Among) -> CoreSchema:
    """A key of the base game, or of a pack of the edition in use."""
    base = {str(key): str(key) for key in base_keys_among(among)}

    def checked(key: object) -> str:
        if isinstance(key, str):
            if key in base:
                return base[key]
            added = in_use().added_keys
            for table in among.tables:
                if key in added.get(table, ()):
                    return key
        raise PydanticKnownError("literal_error", {"expected": "a key"})

    return schemas.no_info_plain_validator_function(checked)


def _default(field: Field) -> object:
    return None if field.default is MISSING else field.default


def _builder(model: type, validator_of: Callable[[Set[str]], Reader], *, every_field: bool) -> Reader:
    """A function that validates the fields that were given, and lays them over the model's defaults.

    pydantic-core's own way to build a dataclass fills in the defaults one by one, and most fields have one.
    It also looks for each field that it knows, and most are never sent. So unless it must know
    `every_field`, a validator begins with those that are required, and learns each other when it first comes.
    """
    known = {field.json_name for field in fields_of(model) if every_field or field.required}
    validate = validator_of(known)
    defaults = {field.name: _default(field) for field in fields_of(model)}
    field_count = len(defaults)
    check_against = getattr(model, "check_against", None)
    check = None if check_against else getattr(model, "__post_init__", None)

    def learn(keys: Set[str]) -> None:
        nonlocal known, validate
        wider = known | keys
        if wider == known or not keys <= fields_by_json_name(model).keys():
            raise _NeedsCare
        known, validate = wider, validator_of(wider)

    def build(data: Any) -> Any:
        given = validate(data)
        if (count := len(given)) != len(data):
            learn(data.keys())
            return build(data)
        built: object = _new(model)
        _assign(built, "__dict__", given if count == field_count else defaults | given)
        if check:
            check(built)
        elif check_against:
            check_against(built, in_use().content)
        return built

    return build


def _seed_as_text(seed: object) -> object:
    if type(seed) is not str and isinstance(seed, int | float) and not isinstance(seed, bool):
        return str(int(seed)) if abs(seed) <= MAX_SAFE_INTEGER and seed == int(seed) else seed
    return seed


def _tidier(model: type) -> Reader:
    """A function that opens an object's snapshot, and drops its nulls and its `__typename`."""
    known = {field.json_name for field in fields_of(model)}
    most_keys = len(known) + _MOST_UNKNOWN_FIELDS
    takes_snapshot = has_snapshot(model)

    def tidy(data: Any) -> Any:
        if type(data) is dict:
            if takes_snapshot and "snapshot" in data:
                data = opened(data)
            if "__typename" in data or None in data.values():
                # A null under an unknown name stays, since the name is still a mistake.
                data = {key: held for key, held in data.items() if held is not None or key not in known}
                data.pop("__typename", None)
            if len(data) > most_keys:
                unknown = [key for key in data if key not in known][:_MOST_UNKNOWN_FIELDS]
                data = {key: data[key] for key in [*known.intersection(data), *unknown]}
        return data

    return tidy


def opened(data: dict[str, Any]) -> dict[str, Any]:
    """The fields of a snapshot, under those that were given beside it."""
    beside = dict(data)
    snapshot = beside.pop("snapshot")
    if snapshot is None:
        return beside
    try:
        stored = orjson.loads(snapshot) if isinstance(snapshot, str) else None
    except orjson.JSONDecodeError:
        stored = None
    if not isinstance(stored, dict):
        raise InvalidInput.at(
            "/snapshot", say("must be a string that holds a JSON object, as `snapshot` gave it")
        )
    return stored | {
        key: held for key, held in beside.items() if key not in stored or not _is_excerpt(held, stored[key])
    }


def _is_excerpt(given: object, stored: object) -> bool:
    """Whether a value says nothing new, as when a client sends back the few subfields that it selected."""
    if isinstance(given, dict) and given and isinstance(stored, dict):
        return all(key == "__typename" or _is_excerpt(held, stored.get(key)) for key, held in given.items())
    if isinstance(given, list) and isinstance(stored, list):
        return len(given) == len(stored) and all(map(_is_excerpt, given, stored))
    return given is None or (given == stored and isinstance(given, bool) == isinstance(stored, bool))
