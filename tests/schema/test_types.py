"""What every public type must be like, whoever adds it."""

import re

import pytest
from graphql import (
    GRAPHQL_MAX_INT,
    GRAPHQL_MIN_INT,
    build_client_schema,
    introspection_from_schema,
    lexicographic_sort_schema,
    print_type,
)

from wasteland_engine.core.limits import DEFAULT_LIMITS, Budget
from wasteland_engine.core.model import Among, Notation, Seed
from wasteland_engine.fallout.character.types import Character
from wasteland_schema import call
from wasteland_schema.batch.types import nesting_fields
from wasteland_schema.graphql.outline import outline
from wasteland_schema.graphql.schema import core_schema
from wasteland_schema.registry import INPUT_TYPES, OPERATIONS, OUTPUT_TYPES, TABLES, by_name
from wasteland_schema.running import request_from
from wasteland_schema.shapes import Shape, description_of, fields_of, types_within

TYPES = list(dict.fromkeys(INPUT_TYPES + OUTPUT_TYPES))


def fields(types):
    models = [model for model in types if Shape(model).is_model]
    return [(f"{model.__name__}.{field.json_name}", field) for model in models for field in fields_of(model)]


def input_shapes():
    for name, field in fields(INPUT_TYPES):
        shape = field.shape
        while shape:
            yield name, shape
            shape = shape.item


def test_everything_has_a_description():
    bare = [kind.__name__ for kind in TYPES if not description_of(kind)]
    bare += [name for name, field in fields(TYPES) if not field.description]
    bare += [row.name for row in (*OPERATIONS.values(), *TABLES.values()) if not row.description]
    for kind in core_schema().type_map.values():
        if not kind.name.startswith("__"):
            members = {"": kind, **getattr(kind, "fields", {})}
            bare += [f"{kind.name}.{name}" for name, member in members.items() if not member.description]
    assert bare == []


def test_every_input_is_bounded():
    assert [
        name
        for name, shape in input_shapes()
        if shape.base in (int, float, str, tuple)
        and not (shape.bounds(DEFAULT_LIMITS) or any(map(shape.marker, (Among, Notation, Seed))))
    ] == []


def test_every_input_integer_fits_graphql():
    """A plan leaves this check to the decoder."""
    integers = [(name, shape.bounds(DEFAULT_LIMITS)) for name, shape in input_shapes() if shape.base is int]
    assert [name for name, (low, high) in integers if low < GRAPHQL_MIN_INT or high > GRAPHQL_MAX_INT] == []


def test_every_growing_set_is_a_table():
    named = {
        table for _, shape in input_shapes() if shape.marker(Among) for table in shape.marker(Among).tables
    }
    assert named <= set(TABLES)


def test_no_field_is_called_id():
    assert [name for name, field in fields(TYPES) if field.json_name == "id"] == []


def test_an_enum_value_is_its_upper_case_name():
    members = [member for kind in TYPES if Shape(kind).is_choice for member in kind]
    assert [
        each for each in members if each.value != each.name or not re.fullmatch("[A-Z][A-Z0-9_]*", each)
    ] == []


def test_a_batch_can_find_every_character():
    """It looks at the top of a result or an input, and inside an input's objects, but not its lists."""
    rows = [row for row in OPERATIONS.values() if row.is_step]
    searched = [model for row in rows for model in (row.input, row.result)]
    entered = [field for row in rows for field in nesting_fields(row.input)]
    nested = [
        name
        for name, field in fields(searched + [field.shape.base for field in entered])
        if (inner := field.shape.innermost.base) is not Character and Character in types_within([inner])
        if field not in entered
    ]
    # A group is placed for a fight that may never be, so a batch must not take it in.
    assert nested == ["EncounterResult.group"]


def test_what_rolls_dice_is_a_mutation():
    assert [row.name for row in OPERATIONS.values() if row.rolls and row.query] == []


@pytest.mark.parametrize("name", OPERATIONS)
def test_the_rules_accept_each_example(name):
    endpoint = OPERATIONS[name]
    assert call(name, endpoint.example | ({"seed": 1} if endpoint.rolls else {}))["summary"]


def test_a_missing_seed_is_drawn_and_replays():
    first, second = (call("rollDice", OPERATIONS["rollDice"].example) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert call("rollDice", OPERATIONS["rollDice"].example | {"seed": first["seed"]}) == first


@pytest.mark.parametrize("seed", ["", 0])
def test_an_empty_seed_is_a_seed(seed):
    endpoint = OPERATIONS["rollDice"]
    assert request_from(endpoint.input, endpoint.example | {"seed": seed}, Budget()).seed == str(seed)


def test_a_name_used_twice_fails_loudly():
    with pytest.raises(ValueError, match="the rule 'a' is defined twice"):
        by_name("the rule", ["a", "b", "A"], str.lower)


def test_the_outline_has_the_types_of_strawberrys_schema():
    def bare(schema):
        undescribed = build_client_schema(introspection_from_schema(schema, descriptions=False))
        types = lexicographic_sort_schema(undescribed).type_map
        return [print_type(kind) for name, kind in types.items() if not name.startswith("__")]

    assert bare(outline()) == bare(core_schema())
