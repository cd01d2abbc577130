"""Nothing is made or lost as things change hands, and what no rule reads is carried as it was sent."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from wasteland_engine import InvalidInput, Refusal
from wasteland_engine.fallout import Character
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import Shape, fields_by_json_name

SLOTS = {"MAIN": "weapon", "OFFHAND": "offhandWeapon", "BACKPACK": "backpackWeapon"}
PLACES = [*SLOTS, "ARMOR", "INVENTORY"]
ROUNDS = {"colt-10mm-pistol": "10mm", "10mm-smg": "10mm", "m60": "7-62mm"}
KIT = [
    {"catalogId": "10mm", "quantity": 25},
    {"catalogId": "10mm-ap", "quantity": 7},
    {"catalogId": "colt-10mm-pistol", "quantity": 2},
    {"catalogId": "frag-grenade", "quantity": 3},
    {"catalogId": "leather-jacket", "quantity": 2},
    {"catalogId": "medical-kit", "quantity": 2, "uses": 1},
    {"catalogId": "toolset"},
    {"catalogId": "stock", "quantity": 2},
    {"name": "Gecko hide", "value": 35, "exactWeight": 0.25, "quantity": 5},
    {"weapon": {"catalogId": "throwing-knife", "quantity": 4}, "quantity": 2, "weight": 3},
    {"weapon": {"catalogId": "10mm-smg", "loaded": 9, "condition": "BAD"}, "quantity": 2},
    {"weapon": {"catalogId": "m60", "loaded": 20}},
]
NAMES = ["Gecko hide", "10mm", "10mm SMG", "Throwing Knife", "Frag Grenade", "Leather Jacket", "Stock"]
JUNK = [{"name": f"Junk {number}"} for number in range(200)]
KEPT = {"notes": " Owes Gizmo 50.\n\u5e9f\u571f {x} \x00", "appData": '{"color": "#c33",  "hitPoints": null}'}


def things_in(stack):
    """What a stack is made of, by a count of its own: pieces, the rounds in them, and their parts."""
    gear = stack.get("weapon") or stack.get("armor") or {}
    key, number = gear.get("catalogId") or stack.get("catalogId") or stack["name"], stack.get("quantity", 1)
    found = Counter({key: number * gear.get("quantity", 1)})
    if gear.get("loaded"):
        found[gear.get("ammunition") or ROUNDS[key]] += number * gear["loaded"]
    for fitted in gear.get("modifications", ()):
        found[fitted["modification"]] += number
    return found


class World:
    """Three people, and all that has gone to the shop, the ground or the workbench, less what came back."""

    def __init__(self, random):
        self.random = random
        self.elsewhere = Counter()
        handy = [{"skill": skill, "value": 70} for skill in ("BARTER", "REPAIR", "SCIENCE")]
        common = {"attributes": {"strength": 8}, "skills": handy, "weapon": KIT[10]["weapon"]}
        self.people = [
            common
            | {"ref": "kitted", "money": 9000, "inventory": KIT, "armor": {"catalogId": "metal-armor"}},
            common | {"ref": "bare", "weapon": {"catalogId": "frag-grenade", "quantity": 2}},
            common
            | {"ref": "laden", "money": 5000, "inventory": KIT[:8] + JUNK[: random.choice([0, 0, 191])]},
        ]

    def count(self):
        total = self.elsewhere.copy()
        for person in self.people:
            total["money"] += person.get("money", 0)
            worn = [{"weapon": person[field]} for field in (*SLOTS.values(), "armor") if field in person]
            for stack in [*person.get("inventory", ()), *worn]:
                total.update(things_in(stack))
        return {key: number for key, number in total.items() if number}

    def choice(self, person):
        """Mostly something that the person has."""
        random, stacks = self.random, enumerate(person.get("inventory") or ())
        named = [{"index": index} for index, stack in stacks if not stack.get("name", "").startswith("Junk")]
        named += [{"place": place} for place, field in SLOTS.items() if field in person] * 2
        named += [{"place": "ARMOR"}, {"name": random.choice(NAMES)}]
        return random.choice(named) | random.choice([{}, {}, {}, {}, {"quantity": 2}, {"quantity": 5}])

    def choices(self, person):
        return [self.choice(person) for _ in range(self.random.randrange(3))]

    def do(self, operation, **fields):
        seed = {"seed": self.random.randrange(10**6)} if hasattr(OPERATIONS[operation].input, "seed") else {}
        result = json.loads(json.dumps(call(operation, fields | seed)))
        for after in [*result.values(), *result.get("bodies", ())]:
            if isinstance(after, dict) and "ref" in after:
                rested = after | {"actionPoints": None, "hitPoints": None, "conditions": []}
                self.people = [rested if each["ref"] == after["ref"] else each for each in self.people]
        return result

    def trade(self, one, other):
        deal = {"buy": self.choices(other), "sell": self.choices(one), "barter": self.random.random() < 0.5}
        self.do("trade", character=one, merchant=other, **deal)

    def shop(self, one, _):
        buy = [{"catalogId": self.random.choice(["10mm", "knife", "10mm-smg", "stock"]), "quantity": 2}]
        deal = self.do("trade", character=one, buy=buy, sell=self.choices(one), barter=True)
        self.elsewhere["money"] += deal["bill"]["balance"] if deal["outcome"] == "DONE" else 0
        for stack in deal["sold"]:
            self.elsewhere.update(things_in(stack))
        if deal["outcome"] == "DONE":
            self.elsewhere[buy[0]["catalogId"]] -= 2

    def give(self, one, other):
        self.do(
            "giveItem", giver=one, receiver=other, items=self.choices(one), money=self.random.choice([0, 70])
        )

    def equip(self, one, _):
        self.left(self.do("equip", character=one, item=self.choice(one), to=self.random.choice(PLACES)))

    def repair(self, one, other):
        self.elsewhere["money"] += self.do("repair", character=other, owner=one, item=self.choice(one))[
            "cost"
        ]

    def modify(self, one, _):
        if "inventory" in one:  # with none, the part is not counted
            fitted = self.do("modifyWeapon", character=one, item=self.choice(one), modification="stock")
            self.elsewhere["stock"] += not fitted["success"]

    def loot(self, one, other):
        self.do("loot", bodies=[one | {"hitPoints": -1}], taker=other)

    def handle(self, one, _):
        operation = self.random.choice(["stowWeapon", "dropWeapon", "pickUp"])
        self.left(self.do(operation, character=one, slot=self.random.choice(list(SLOTS))))

    def pick_up(self, one, _):
        if "inventory" in one:
            stack = self.random.choice(KIT)
            self.do("pickUp", character=one, item=stack)
            self.elsewhere.subtract(things_in(stack))

    def reload(self, one, _):
        if "inventory" in one:
            self.do("reload", character=one, ammunition=self.random.choice([None, "10mm", "10mm-ap"]))

    def left(self, result):
        if result.get("leftBehind"):
            self.elsewhere.update(things_in({"weapon": result["leftBehind"]}))


MOVES = [
    *(World.trade, World.trade, World.trade, World.shop, World.give, World.loot, World.pick_up),
    *(World.equip, World.handle, World.reload, World.repair, World.modify) * 2,
]


def test_no_sequence_makes_or_loses_a_thing_or_a_coin():
    made = Counter()
    for seed in range(24):
        world = World(Random(seed))
        before = world.count()
        for _ in range(60):
            move, pair = world.random.choice(MOVES), world.random.sample(world.people, 2)
            with suppress(Refusal, InvalidInput):
                people = world.people
                move(world, *pair)
                made[move] += world.people is not people
            assert world.count() == before, f"seed {seed}, {move.__name__}"
        for person in world.people:
            call("characterSheet", {"character": person})  # whatever comes out can go in again
    assert [move.__name__ for move in MOVES if made[move] < 10] == []


@pytest.mark.parametrize(
    ("operation", "request_"),
    [
        (
            "trade",
            {"character": {"inventory": JUNK, "money": 999}, "buy": [{"catalogId": "knife"}], "seed": 1},
        ),
        ("giveItem", {"giver": {"inventory": KIT}, "receiver": {"inventory": JUNK}, "items": [{"index": 0}]}),
        (
            "equip",
            {"character": {"inventory": JUNK, "armor": {}}, "item": {"place": "ARMOR"}, "to": "INVENTORY"},
        ),
        ("loot", {"taker": {"inventory": JUNK}, "weapons": [{"catalogId": "knife"}], "seed": 1}),
        ("repair", {"character": {"inventory": [KIT[2], *JUNK[1:]]}, "item": {"index": 0}, "seed": 1}),
        ("giveItem", {"giver": {"inventory": [KIT[9], *JUNK[1:]]}, "receiver": {}, "items": [{"index": 0}]}),
    ],
)
def test_a_full_inventory_is_a_refusal(operation, request_):
    with pytest.raises(Refusal) as refused:
        call(operation, request_)
    assert (refused.value.code, refused.value.cause) == ("NO_ROOM", "inventory-full")


KNIFE = {"character": {"weapon": {"catalogId": "knife"}}, "item": {"place": "MAIN"}}
PISTOL = KNIFE | {"character": {"weapon": {"catalogId": "colt-10mm-pistol"}}, "seed": 1}


@pytest.mark.parametrize(
    ("operation", "request_", "pointer"),
    [
        ("tradeQuote", {"character": {}, "buy": [{"name": "Knife"}]}, "/buy/0"),
        ("tradeQuote", {"character": {}, "sell": [{"place": "INVENTORY"}]}, "/sell/0/catalogId"),
        ("tradeQuote", {"character": {}, "sell": [{"place": "MAIN", "index": 0}]}, "/sell/0/index"),
        ("giveItem", {"giver": {}, "receiver": {}}, "/items"),
        (
            "equip",
            {"character": {"inventory": [KIT[2]]}, "item": {"index": 0, "quantity": 2}},
            "/item/quantity",
        ),
        ("repair", {"character": {"armor": {}}, "item": {"place": "ARMOR"}, "seed": 1}, "/dc"),
        ("modifyWeapon", KNIFE | {"modification": "poison-coating"}, "/dose"),
        ("modifyWeapon", PISTOL | {"modification": "stock", "magazine": 9}, "/magazine"),
        ("modifyWeapon", PISTOL | {"modification": "stock", "specialist": True}, "/specialist"),
        ("modifyWeapon", PISTOL | {"modification": "expanded-magazine", "magazine": 9}, "/dc"),
        ("modifyWeapon", PISTOL | {"modification": "expanded-magazine", "magazine": 8, "dc": 1}, "/magazine"),
    ],
)
def test_bad_input_names_its_field(operation, request_, pointer):
    with pytest.raises(InvalidInput) as error:
        call(operation, request_)
    assert [problem.pointer for problem in error.value.problems] == [pointer]


def test_every_weapon_and_suit_but_grenades_and_natural_attacks_can_be_repaired():
    beyond = set()
    for key in [*BASE_GAME.weapons, *BASE_GAME.armor]:
        sheet = {"inventory": [{"catalogId": key}, {"catalogId": "toolset"}]}
        try:
            call("repair", {"character": sheet, "item": {"index": 0}, "cost": 0, "seed": 1})
        except Refusal:
            beyond.add(key)
    assert beyond == {key for key, row in BASE_GAME.weapons.items() if row.grenade or row.grip == "NATURAL"}


def test_each_line_of_a_price_list_can_be_bought_at_its_price():
    deal = {"character": {"money": 10**6}, "merchant": {"inventory": KIT, "weapon": {"catalogId": "knife"}}}
    offers = call("tradeQuote", deal | {"priceLists": True})["forSale"]
    assert len(offers) == len(KIT) + 1
    for offer in offers:
        bought = call(
            "trade", deal | {"buy": [offer["choice"] | {"quantity": offer["available"]}], "seed": 1}
        )
        assert bought["bill"]["balance"] == offer["price"] * offer["available"]


def with_kept(value, shape):
    """An input with notes and app data on each of its Fallout characters."""
    if value is None or not shape.innermost.is_model:
        return value
    if shape.item:
        return [with_kept(each, shape.item) for each in value]
    fields = fields_by_json_name(shape.base)
    marked = {name: with_kept(held, fields[name].shape) for name, held in value.items()}
    return marked | KEPT | {"name": "Keeper"} if shape.base is Character else marked


def keepers_in(value):
    if isinstance(value, dict) and value.get("name") == "Keeper" and "race" in value:
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from keepers_in(each)


def test_notes_and_app_data_come_back_untouched_from_every_operation():
    carriers = set()
    for name, operation in OPERATIONS.items():
        example = with_kept(operation.example, Shape(operation.input))
        if example != operation.example and not operation.query:
            seed = {"seed": 1} if hasattr(operation.input, "seed") else {}
            for character in keepers_in(call(name, seed | example)):
                assert KEPT.items() <= character.items(), name
                carriers.add(name)
    assert carriers >= {"attack", "batch", "startFight", "act", "autoPlay", "endFight", "levelUp", "loot"}


@pytest.mark.parametrize(("field", "most"), [("notes", 100_000), ("appData", 500_000)])
def test_a_snapshot_carries_them_up_to_their_limits(field, most):
    snapshot = json.dumps({field: "x" * most})
    assert call("startTurn", {"character": {"snapshot": snapshot}})["character"][field] == "x" * most
    with pytest.raises(InvalidInput, match=f"/character/{field}"):
        call("startTurn", {"character": {field: "x" * (most + 1)}})


@pytest.mark.parametrize("named", [{"catalogId": "frag-grenade"}, {"index": 0}])
def test_a_shortfall_names_the_thing_however_it_was_chosen(named):
    holder, nine = {"inventory": [{"catalogId": "frag-grenade", "quantity": 3}]}, named | {"quantity": 9}
    with pytest.raises(Refusal, match="needs 9 Frag Grenade, has 3"):
        call("equip", {"character": holder, "item": nine})
    with pytest.raises(Refusal, match="needs 9 Frag Grenade, has 3"):
        call("giveItem", {"giver": holder, "receiver": {}, "items": [nine]})
