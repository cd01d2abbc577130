import pytest

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.gear import inventory
from wasteland_engine.fallout.gear.inventory import weight_of
from wasteland_engine.fallout.gear.types import Armor, Item, Weapon


@pytest.mark.parametrize(
    ("item", "pounds"),
    [
        (Item(catalog_id="10mm", quantity=39), 3),
        (Item(catalog_id="explosive-rocket", quantity=2), 6),
        (Item(catalog_id="acid-a", quantity=5), 0),
        (Item(catalog_id="stimpak", quantity=5), 0),
        (Item(catalog_id="shovel", weight=4, quantity=2), 8),
        (Item(name="Teddy bear"), 0),
        (Item(weapon=Weapon(catalog_id="frag-grenade", quantity=3)), 3),
        (Item(armor=Armor(catalog_id="metal-armor")), 35),
    ],
)
def test_a_stack_weighs_what_is_in_it(item, pounds):
    assert weight_of(BASE_GAME, [item]) == pounds


def test_an_item_must_be_something():
    with pytest.raises(InvalidInput, match="/name"):
        Item(quantity=2)


def test_taking_runs_on_into_the_next_stack():
    packed = (
        Item(catalog_id="10mm", quantity=4),
        Item(catalog_id="9mm"),
        Item(catalog_id="10mm", quantity=9),
    )
    left = inventory.take(packed, "10mm", 6)
    assert [item.quantity for item in left] == [0, 1, 7]
    assert inventory.count_of(inventory.add(left, "10mm", 2), "10mm") == 9


def test_two_medical_kits_have_ten_uses():
    packed, uses = (Item(catalog_id="medical-kit", quantity=2),), 0
    while (index := inventory.find(packed, "medical-kit")) is not None:
        packed, uses = inventory.use_once(BASE_GAME, packed, index), uses + 1
    assert uses == 10
