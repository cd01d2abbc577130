"""Whatever a pack holds, every operation gives a sound result or one of our errors."""

import json
from random import Random

import pytest

from tests.support.homebrew import PackDrawer, pack, reference
from tests.support.inputs import attempt, mutated
from wasteland_engine.core.errors import InvalidInput, WastelandError
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import MAX_INT
from wasteland_engine.fallout.tables.effects import EffectMode
from wasteland_engine.fallout.tables.scopes import HAD_OR_LACKED, ONLY_ADDED_TO, SCOPES
from wasteland_engine.fallout.types import Attribute
from wasteland_schema.packs.reading import read_pack
from wasteland_schema.packs.tables import GEAR, GROWING_TABLES
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import fields_of, has_snapshot

TARGETS = list(SCOPES)
FALLOUT = [name for name, row in OPERATIONS.items() if row.game == "fallout"]
TABLES_OF = {
    **dict.fromkeys(("catalogId", "ammunition", "chem", "tool"), GEAR),
    **{table.key: (name,) for name, table in GROWING_TABLES.items() if name not in GEAR},
}


def with_homebrew(value, keys, random, field=None):
    """An input with the pack's rows in place of many of the base game's, and more on each character."""
    if isinstance(value, list):
        return [with_homebrew(each, keys, random, field) for each in value]
    if isinstance(value, dict):
        drawn = {name: with_homebrew(held, keys, random, name) for name, held in value.items()}
        return drawn | _additions(keys, random) if field in CHARACTERS else drawn
    for table in TABLES_OF.get(field, ()):
        if (
            isinstance(value, str)
            and value in GROWING_TABLES[table].base_rows
            and keys[table]
            and random.random() < 0.7
        ):
            return random.choice(keys[table])
    return value


CHARACTERS = {
    field.json_name
    for name in FALLOUT
    for field in fields_of(OPERATIONS[name].input)
    if field.shape.innermost.base.__name__ == "Character"
}


def _additions(keys, random):
    def some(table, field):
        return [{field: key} for key in keys[table] if random.random() < 0.5]

    more = {
        "perks": [each | {"rank": random.choice([1, 1, 100])} for each in some("perks", "perk")],
        "backgrounds": some("backgrounds", "background"),
        "traits": some("traits", "trait"),
        "conditions": [each | {"amount": 10_000} for each in some("conditions", "kind")[:1]],
        "chems": some("chems", "chem"),
        "inventory": [each for table in GEAR for each in some(table, "catalogId")],
        "armor": next(iter(some("armor", "catalogId")), None),
        "weapon": next(iter(some("weapons", "catalogId")), None),
        "creature": next(iter(some("creatures", "creature")), {}).get("creature"),
    }
    return {name: held for name, held in more.items() if random.random() < (0.8 if name == "perks" else 0.3)}


def numbers_in(value, path=""):
    if isinstance(value, dict | list):
        for key, held in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers_in(held, f"{path}/{key}")
    elif isinstance(value, int):
        yield path, value


def keys_of(text):
    rows = json.loads(text)
    return {name: [f"my:{row[table.key]}" for row in rows[name]] for name, table in GROWING_TABLES.items()}


def check_operation(name, data, text):
    """Whether it gave a result."""
    packs = [{"content": text}]
    result = attempt(name, data | {"packs": packs})
    if isinstance(result, WastelandError):
        return False
    too_big = [(path, number) for path, number in numbers_in(result) if abs(number) > MAX_INT]
    assert not too_big, too_big
    for field in fields_of(OPERATIONS[name].result):
        held, model = result.get(field.json_name), field.shape.innermost.base
        if held and has_snapshot(model) and model.__name__ == "Character":
            for character in held if field.shape.item else [held]:
                again = attempt("checkCharacter", {"character": character, "packs": packs})
                assert not isinstance(again, InvalidInput), again
    return True


def extreme_pack(random):
    """Perks that push a third of all figures as far as they go, and gear with every number at a bound."""
    perks = []
    for target in random.sample(TARGETS, len(TARGETS) // 3):
        effect = {"target": target}
        if target not in HAD_OR_LACKED:
            only_adds = target in ONLY_ADDED_TO or target.upper() in (*Attribute, "ATTRIBUTES")
            effect["mode"] = "ADD" if only_adds else random.choice(["ADD", "ADD", *EffectMode])
            effect["amount"] = random.choice([-10_000, -1, 0, 10_000, 10_000, 10_000])
        perks.append({"perk": target, "name": target, "effects": [effect] * 8})
    return pack(perks=perks), [{"perk": f"my:{row['perk']}", "rank": 100} for row in perks]


def with_perks(value, perks, random, field=None):
    if isinstance(value, list):
        return [with_perks(each, perks, random, field) for each in value]
    if not isinstance(value, dict):
        return value
    drawn = {name: with_perks(held, perks, random, name) for name, held in value.items()}
    if field in CHARACTERS:
        drawn["perks"] = [*drawn.get("perks", ()), *random.sample(perks, random.choice([3, len(perks) // 2]))]
    return drawn


def example_of(name):
    endpoint = OPERATIONS[name]
    return (
        endpoint.example
        | ({"runs": 2} if name == "simulateFight" else {})
        | ({"seed": name} if endpoint.seeded else {})
    )


@pytest.mark.parametrize("seed", range(3))
def test_drawn_rows_in_every_operation(seed):
    random = Random(seed)
    text = PackDrawer(random).pack()
    inputs = {name: with_homebrew(example_of(name), keys_of(text), random) for name in FALLOUT}
    assert sum(check_operation(name, data, text) for name, data in inputs.items()) > len(FALLOUT) // 4


@pytest.mark.parametrize("seed", range(2))
def test_extreme_effects_in_every_operation(seed):
    random = Random(seed)
    text, perks = extreme_pack(random)
    inputs = {name: with_perks(example_of(name), perks, random) for name in FALLOUT}
    assert sum(check_operation(name, data, text) for name, data in inputs.items()) > len(FALLOUT) // 4


@pytest.mark.parametrize("table", GROWING_TABLES.values(), ids=GROWING_TABLES)
def test_a_spoilt_row_is_read_or_else_pointed_at(table):
    random, pointers = Random(table.name), []
    for _ in range(60):
        row = random.choice(list(reference(table.name).values()))
        for _ in range(random.randint(1, 4)):
            row = mutated(row, random)
        try:
            read_pack(pack(**{table.name: [row]}), Budget())
        except InvalidInput as error:
            pointers += [each.pointer for each in error.problems]
    assert pointers
    assert all(each.startswith(f"/{table.name}/0/") for each in pointers)


HUGE = "100d1000+10000"
EXTREMES = pack(
    perks=[{"perk": "frail", "name": "Frail", "effects": [{"target": "damage-taken", "amount": 10_000}]}],
    chems=[
        {"catalogId": "loan", "name": "Loan", "healing": HUGE, "afterEffects": {"percentOfHealingLost": 50}}
    ],
    creatures=[
        {
            "creature": "long",
            "name": "x" * 200,
            "itemOptions": [{"catalogId": "jet", "quantity": HUGE}] * 50,
            "itemsCarried": "50",
        }
    ],
    ammunition=[
        {"catalogId": "dear", "name": "Dear", "caliber": "9mm", "value": 100_000_000, "packSize": 10_000}
    ],
    backgrounds=[
        {"background": f"heir-{n}", "name": "Heir", "start": {"moneyPercent": 10_000}} for n in range(5)
    ],
)
VOLLEY = {"kind": "SMG", "damage": HUGE, "burst": {"rounds": 200, "volley": True}}
FRAIL = {"perks": [{"perk": "my:frail", "rank": 100}]}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("burst", {"attacker": {"weapon": VOLLEY}, "target": FRAIL, "modifier": 1_000, "seed": "a"}),
        ("takeChem", {"character": {"hitPoints": 1, "stats": {"maxHitPoints": 999_999}}, "chem": "my:loan"}),
        ("spawn", {"creature": "my:long"}),
        ("creationOptions", {"purchases": [{"catalogId": "my:dear", "quantity": 1_000}]}),
        ("creationOptions", {"backgrounds": [{"background": f"my:heir-{n}"} for n in range(5)]}),
    ],
)
def test_figures_at_their_bounds_stay_within_what_a_result_holds(name, data):
    assert check_operation(name, data, EXTREMES)
