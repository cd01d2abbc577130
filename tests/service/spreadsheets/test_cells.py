"""What can be written in a cell."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.spreadsheets import csv_file, imported, problems
from wasteland_engine import Budget
from wasteland_engine.fallout.tables.effects import Effect
from wasteland_engine.fallout.types import AttributeAmounts
from wasteland_schema.encoding import to_json
from wasteland_schema.packs.reading import read_pack
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_schema.shapes import Shape, fields_by_json_name, fields_of
from wasteland_service.spreadsheets.cells import CellReader
from wasteland_service.spreadsheets.columns import Column, column_for, columns_of
from wasteland_service.spreadsheets.effects import read_effects, written
from wasteland_service.spreadsheets.importing import import_pack
from wasteland_service.spreadsheets.words import Unreadable, Vocabulary
from wasteland_service.spreadsheets.writing import cell_of, is_given

WORDS = Vocabulary({"chems": {"fire-for-effect": "Fire for Effect"}})


def read(table, header, text):
    return CellReader(WORDS).read(text, column_for(header, table).field)


def whole_cells(table):
    """A column for each field of a row, but for the objects whose parts are written one by one."""
    for field in fields_of(GROWING_TABLES[table].row_type):
        if field.shape.is_model and table == "chems":
            yield from (each for each in columns_of(table) if each.fields[0] is field)
        else:
            yield Column((field.json_name,), (field,))


def dotted_cells(table):
    """The template's columns, with more for a trait's later levels."""
    for column in columns_of(table):
        if column.path[:2] == ("levels", 1):
            yield from (Column(("levels", number, *column.path[2:]), column.fields) for number in range(1, 9))
        else:
            yield column


@pytest.mark.parametrize("layout", [whole_cells, dotted_cells])
@pytest.mark.parametrize("table", GROWING_TABLES)
def test_every_row_of_the_game_comes_back_from_its_cells(table, layout):
    rows, columns = GROWING_TABLES[table].base_rows.values(), list(layout(table))

    def cell(row, column):
        value = column.value_in(row)
        has_parts = len(column.path) > 1 and Column(column.path[:-1], column.fields[:-1]).value_in(row)
        if value is None and (len(column.path) == 1 or has_parts) and column.field.default is not None:
            return cell_of(None, column.field)
        # An object with nothing but defaults is there only if some cell of it is filled.
        is_needed = has_parts and value is not None and isinstance(value, bool)
        return cell_of(value, column.field) if is_given(value, column.field) or is_needed else ""

    file = csv_file(
        [each.header for each in columns], *([cell(row, each) for each in columns] for row in rows)
    )
    pack = read_pack(import_pack(file, f"{table}.csv", "copy", Budget()).content, Budget())
    again = [json.loads(to_json(row).replace(b'"copy:', b'"')) for row in pack.rows[table]]
    homebrew = {"source": "HOMEBREW"} if table == "creatures" else {}
    assert again == [json.loads(to_json(row)) | homebrew for row in rows]


def values_of(shape: Shape, field):
    if shape.item:
        return st.lists(values_of(shape.item, field), max_size=3, unique=True)
    if shape.is_model:
        return st.dictionaries(
            st.sampled_from(list(fields_by_json_name(AttributeAmounts))), st.integers(1, 10), min_size=1
        )
    if words := WORDS.of(field):
        return st.sampled_from([key for key in words.keys if key != "fire-for-effect"])
    return st.booleans() if shape.base is bool else st.integers(-100, 100)


EFFECTS = {field.json_name: values_of(field.shape, field) for field in fields_of(Effect)}


@given(st.fixed_dictionaries(EFFECTS))
def test_the_notation_has_every_field_of_an_effect(fields):
    def made(data):
        by_name = fields_by_json_name(Effect)
        held = {name: tuple(each) if isinstance(each, list) else each for name, each in data.items()}
        held["attributesBelow"] = AttributeAmounts(**held["attributesBelow"])
        return Effect(**{by_name[name].name: each for name, each in held.items()})

    assert [made(each) for each in read_effects(written(made(fields)), WORDS)] == [made(fields)]


def effect(target, amount=None, **rest):
    return {"target": target, **({} if amount is None else {"amount": amount}), **rest}


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        (
            "small guns +10; attack roll +5 when aimed",
            [effect("small-guns", 10), effect("attack-roll", 5, when=["aimed"])],
        ),
        (
            "+10% to Small_Guns, -1 luck and AC 5",
            [effect("small-guns", 10), effect("luck", -1), effect("armor-class", 5)],
        ),
        ("Sneak-5\nHP + 1,000", [effect("sneak", -5), effect("max-hit-points", 1000)]),
        ("luck\uff0b\uff11\uff1bsneak \u22125", [effect("luck", 1), effect("sneak", -5)]),
        ("luck +1, cannot aim", [effect("luck", 1), effect("cannot-aim")]),
        ("sequence = 10", [effect("sequence", 10, mode="SET")]),
        ("agility at least 4", [effect("agility", 4, mode="AT_LEAST")]),
        ("luck <= 8", [effect("luck", 8, mode="AT_MOST")]),
        ("luck fixed at 1", [effect("luck", 1, mode="FIXED")]),
        ("addiction rate x50%", [effect("addiction-rate", 50, mode="PERCENT")]),
        ("addiction rate x.5", [effect("addiction-rate", 50, mode="PERCENT")]),
        ("addiction rate x .5", [effect("addiction-rate", 50, mode="PERCENT")]),
        ("sneak -5.", [effect("sneak", -5)]),
        ("sneak -.5", [effect("sneak", -0.5)]),  # for the pack's reader to refuse
        ("chem duration \u00d71.5", [effect("chem-duration", 150, mode="PERCENT")]),
        ("max hit points +200% of endurance", [effect("max-hit-points", 200, percentOf="endurance")]),
        ("attack roll +5 in the dark, if prone", [effect("attack-roll", 5, when=["dark", "prone"])]),
        (
            "damage bonus +2 with pistols or rifles",
            [effect("damage-bonus", 2, weaponKinds=["PISTOL", "RIFLE"])],
        ),
        ("damage bonus +2 with unarmed", [effect("damage-bonus", 2, weaponKinds=["UNARMED"])]),
        ("damage bonus +2 using unarmed", [effect("damage-bonus", 2, skills=["UNARMED"])]),
        ("damage bonus +2 with big guns", [effect("damage-bonus", 2, skills=["BIG_GUNS"])]),
        ("DT +3 vs fire, laser", [effect("threshold", 3, damageTypes=["FIRE", "LASER"])]),
        ("attributes +1 for strength, luck", [effect("attributes", 1, attributes=["STRENGTH", "LUCK"])]),
        ("chem immunity on Fire for Effect", [effect("chem-immunity", chem="fire-for-effect")]),
        ("sneak +5 when in smoke", [effect("sneak", 5, condition="in-smoke")]),
        ("strength +1 when strength is below 5", [effect("strength", 1, attributesBelow={"strength": 5})]),
        ("AC +5 for allies order -1", [effect("armor-class", 5, forAllies=True, order=-1)]),
    ],
)
def test_effects_as_a_gm_would_guess_them(text, effects):
    assert read("perks", "effects", text) == effects


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("smal guns +10", "unknown figure 'smal guns'; did you mean 'small guns'?"),
        ("attack roll +5 when aimd", "unknown circumstance 'aimd'; did you mean 'aimed'?"),
        ("attack roll +5 when not aimed", "unknown circumstance 'not aimed'"),
        ("attack roll +5 when aimed or dark", "cannot have this `or`"),
        ("attack roll +5 with pistol or when dark", "cannot have this `or`"),
        ("damage bonus +10%", "can be read two ways"),
        ("damage bonus +1d6", "unknown"),
        ("luck +1 +2", "unknown"),
        ("luck +1 while stunned and burning", "can name only one condition"),
        ("luck +1 (when dark", "bracket without its pair"),
    ],
)
def test_an_effect_is_never_guessed_at(text, why):
    with pytest.raises(Unreadable) as error:
        read("perks", "effects", text)
    assert why in str(error.value)


BITE = {"name": "Bite", "skill": "UNARMED", "hitChance": 70, "actionPoints": 3, "damage": "1d8+1"}
SKILLS = [{"skill": "SNEAK", "value": 60, "tagged": True}, {"skill": "FIRST_AID", "value": 40}]


@pytest.mark.parametrize(
    ("table", "header", "text", "value"),
    [
        ("creatures", "attacks", "Bite, unarmed, hit chance 70, AP 3, damage 1d8+1", [BITE]),
        ("creatures", "attacks", "Bite, Unarmed, 70%, 3, 1D8 + 1", [BITE]),
        ("creatures", "attacks", "Bite, 1d8+1, 3 AP, HC: 70, skill = unarmed", [BITE]),
        (
            "creatures",
            "attacks",
            'Line Drive, ranged; "Up, Up", fire, not can aim',
            [
                {"name": "Line Drive", "ranged": True},
                {"name": "Up, Up", "damageType": "FIRE", "canAim": False},
            ],
        ),
        ("creatures", "skills", "sneak 60, tagged; first aid 40", SKILLS),
        ("creatures", "skills", "Sneak: 60%, tagged, First Aid 40", SKILLS),
        (
            "creatures",
            "itemOptions",
            "Stimpak x2, 1d4 jet, Leather Armor Mk2",
            [
                {"catalogId": "stimpak", "quantity": "2"},
                {"catalogId": "jet", "quantity": "1d4"},
                {"catalogId": "leather-armor-mk2"},
            ],
        ),
        ("creatures", "attributes", "strength 6, agility 8", {"strength": 6, "agility": 8}),
        ("creatures", "armorOptions", "None / Leather Armour", ["none", "leather-armor"]),
        ("creatures", "perks", "none", []),
        ("creatures", "level", "0,5", 0.5),
        (
            "weapons",
            "blast",
            "radius 1, percent 100; 3, 2d6",
            [{"radius": 1, "percent": 100}, {"radius": 3, "damage": "2d6"}],
        ),
        ("weapons", "burst", "None", None),
        ("weapons", "burst", "yes", {}),
        ("weapons", "caliber", ".44 Magnum", "44-magnum"),
        ("weapons", "value", "1,200", 1200),
        ("weapons", "value", "1\u202f200.00", 1200),
        ("weapons", "gmNotes", "None", "None"),
        ("weapons", "gmNotes", "a\uff0cb; =1+1", "a\uff0cb; =1+1"),
        ("chems", "effects", "strength +2", {"changes": [effect("strength", 2)]}),
        (
            "traits",
            "levels",
            "cost 1, effects (luck +1; sneak +5); cost 2, start (money 1,000)",
            [
                {"cost": 1, "effects": [effect("luck", 1), effect("sneak", 5)]},
                {"cost": 2, "start": {"money": 1000}},
            ],
        ),
    ],
)
def test_values_lists_and_objects(table, header, text, value):
    assert read(table, header, text) == value


def test_entries_can_have_columns_of_their_own():
    header = ["name", "Attack 1 Name", "attacks.1.hitChance", "attacks.1.AP", "attacks.1.damage"]
    header += ["attacks.3.name", "attacks.3.hitChance", "attacks.3.AP", "attacks.3.damage"]
    (row,) = imported(
        csv_file(header, ["Crab", "Big Claw", 70, 4, "1d8", "Nip", 90, 2, "1"]), "creatures.csv"
    )["creatures"]
    assert row["attacks"] == [
        {"attack": "big-claw", "name": "Big Claw", "hitChance": 70, "actionPoints": 4, "damage": "1d8"},
        {"attack": "nip", "name": "Nip", "hitChance": 90, "actionPoints": 2, "damage": "1"},
    ]
    (problem,) = problems(csv_file(header, ["Crab", "", "", "", "", "Nip", 90, 2, "1d"]), "creatures.csv")
    assert problem.startswith("creatures!I2: attacks.3.damage: ")


@pytest.mark.parametrize("table", GROWING_TABLES)
def test_each_header_names_its_own_column(table):
    for column in columns_of(table):
        assert column_for(column.header, table) == column
        assert column_for(column.header.upper().replace(".", " "), table) == column
