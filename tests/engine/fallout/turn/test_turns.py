"""What one worked case cannot hold: several actions in a row, malformed input, and properties."""

import pytest

from wasteland_conformance.cases import files, read
from wasteland_conformance.judging import request_of
from wasteland_engine.core.errors import InvalidInput, LimitExceeded, Refusal
from wasteland_schema import call

TURN_CASES = [case for path in files("worked") if path.stem == "fallout-turn" for case in read(path)]


def play(character, *steps):
    for operation, fields in steps:
        seed = {"seed": "turns"} if operation in ("move", "attack") else {}
        result = call(
            operation, {"attacker" if operation == "attack" else "character": character, **seed, **fields}
        )
        character = result.get("character") or result["attacker"]
    return character


START = ("startTurn", {})


def test_idle_turns_build_up_to_three_times_the_maximum_and_one_step_ends_it():
    character, pools = {"perks": [{"perk": "delayed-action"}]}, []
    for _ in range(4):
        character = play(character, START)
        pools.append(character["actionPoints"])
    assert pools == [7, 14, 21, 21]
    assert play(character, ("move", {"distance": 1}), START)["actionPoints"] == 7


def test_free_metres_come_once_a_turn():
    step = ("move", {"distance": 2})
    character = play({"perks": [{"perk": "bonus-move"}]}, step, step)
    assert character["actionPoints"] == 5
    assert play(character, START, step)["actionPoints"] == 7


def test_a_missile_system_fires_only_after_three_turns_of_setting_up():
    gunner = {"attributes": {"strength": 6}, "weapon": {"catalogId": "tom-ii-missile-system"}}
    turn = (("setUpWeapon", {}), START)
    fire = ("attack", {"target": {}, "distance": 5, "dice": [{"purpose": "hit", "faces": [50]}]})
    with pytest.raises(Refusal, match="set up"):
        play(gunner, *turn, *turn, fire)
    with pytest.raises(Refusal, match="set up"):
        play(gunner, *turn, *turn, ("move", {"distance": 1}), START, *turn, fire)
    assert play(gunner, *turn, *turn, *turn, fire)["weapon"]["loaded"] == 0


def test_changing_rounds_back_and_forth_loses_none():
    packed = [{"catalogId": "10mm", "quantity": 45}, {"catalogId": "10mm-ap", "quantity": 7}]
    character = {"weapon": {"catalogId": "10mm-smg", "loaded": 11}, "inventory": packed}
    after = play(character, ("reload", {"ammunition": "10mm-ap"}), START, ("reload", {"ammunition": "10mm"}))
    assert after["weapon"]["loaded"] == 30
    assert [stack["quantity"] for stack in after["inventory"]] == [45 + 11 - 30, 7]


def test_a_full_inventory_refuses_another_stack():
    packed = [{"name": f"trinket {number}"} for number in range(200)]
    with pytest.raises(Refusal, match="200 stacks"):
        call("stowWeapon", {"character": {"weapon": {"kind": "PISTOL"}, "inventory": packed}})


def test_an_order_never_grows_past_what_can_be_sent_back():
    order = [{"ref": f"raider {number}", "initiative": 10} for number in range(100)]
    with pytest.raises(LimitExceeded):
        call("initiative", {"combatants": [{}], "order": order, "seed": "late"})


ORDER = [{"ref": "ian", "initiative": 20}, {"ref": "raider", "initiative": 10}]
SMG = {"weapon": {"catalogId": "10mm-smg", "loaded": 0}}


@pytest.mark.parametrize(
    ("operation", "request_", "pointer"),
    [
        ("move", {"character": {}, "seed": "s", "to": {"x": 1}}, "/distance"),
        ("move", {"character": {"position": {}}, "seed": "s", "to": {"x": 5}, "distance": 4}, "/distance"),
        ("reload", {"character": SMG, "ammunition": "9mm"}, "/ammunition"),
        ("reload", {"character": {"weapon": {"kind": "SMG", "loaded": 0}}}, "/shots"),
        ("reload", {"character": SMG, "slot": "BACKPACK"}, "/slot"),
        ("swapWeapon", {"character": SMG, "slot": "MAIN"}, "/slot"),
        ("pickUp", {"character": {}, "item": {"name": "Rope"}, "weapon": {"kind": "BOW"}}, "/item"),
        ("useItem", {"character": {}, "seed": "s"}, "/catalogId"),
        ("spendActionPoints", {"character": {}}, "/actionPoints"),
        ("delayTurn", {"order": ORDER, "ref": "Ian"}, "/ref"),
        ("delayTurn", {"order": ORDER, "ref": "ian", "after": "dog"}, "/after"),
        ("delayTurn", {"order": ORDER * 2, "ref": "ian"}, "/order/2/ref"),
    ],
)
def test_malformed_input_is_pointed_at(operation, request_, pointer):
    with pytest.raises(InvalidInput) as caught:
        call(operation, request_)
    assert [problem.pointer for problem in caught.value.problems] == [pointer]


def test_the_modifiers_add_up_to_every_cost_and_the_character_can_be_sent_back():
    priced = [case for case in TURN_CASES if case.expect and "actionPointCost" in case.expect]
    assert len(priced) > 50
    for case in priced:
        result = call(case.operation, request_of(case))
        terms = [each["value"] for each in result["modifiers"] if each["appliesTo"] == "action-points"]
        assert sum(terms) == result["actionPointCost"], case.case
        assert call("startTurn", {"character": result["character"]})["character"], case.case


def test_a_delay_names_those_whose_sheets_it_has():
    order = [{"ref": "a", "initiative": 20}, {"ref": "b", "initiative": 10}]
    delay, people = {"order": order, "ref": "a"}, [{"ref": "a", "name": "Ian"}, {"ref": "b", "name": "Scab"}]
    assert call("delayTurn", delay)["summary"] == "a waits until after b."
    for result in (
        call("delayTurn", delay | {"combatants": people}),
        call("batch", {"characters": people, "steps": [{"delayTurn": delay}], "seed": "wait"}),
    ):
        assert result["summary"] == "Ian waits until after Scab."
        assert [(each["subject"], each["target"]) for each in result["events"]] == [("a", "b")]
