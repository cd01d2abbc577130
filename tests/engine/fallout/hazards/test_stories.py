"""Hazards that take several requests, each fed the character that the one before returned."""

from wasteland_engine.core.envelope import RollingRequest, SuppliedDice
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.hazards.gas import expose_to_gas, succumb_to_gas
from wasteland_engine.fallout.tables.hazards import Gas
from wasteland_engine.fallout.tables.weapons import GasPayload
from wasteland_schema import call
from wasteland_schema.registry import OPERATIONS


class Story:
    def __init__(self, **character):
        self.character = character

    def then(self, operation, dice=None, **fields):
        if OPERATIONS[operation].rolls:
            supplied = [{"purpose": purpose, "faces": faces} for purpose, faces in (dice or {}).items()]
            fields |= {"dice": supplied, "askFor": ["all"]}
        result = call(operation, {"character": self.character, **fields})
        assert result["unusedDice"] == []
        self.character = result["character"]
        return result

    @property
    def conditions(self):
        return {condition["kind"] for condition in self.character["conditions"]}

    def score(self, attribute):
        scores = call("characterSheet", {"character": self.character})["attributes"]
        return next(score["value"] for score in scores if score["attribute"] == attribute)


def test_a_fire_burns_on_the_turn_it_is_put_out_and_no_longer():
    ian = Story()
    ian.then("catchFire")
    ian.then("endTurn", {"burning-damage": [4]})
    ian.then("putOutFire")
    ian.then("endTurn", {"burning-damage": [2]})
    ian.then("endTurn")
    assert ian.character["hitPoints"] == 35 - 4 - 2
    assert "burning" not in ian.conditions


def test_mustard_gas_works_in_the_cloud_and_for_its_rounds_after():
    ian = Story()
    ian.then("enterGas", {"gas-check": [50]}, gas="MUSTARD")
    assert ian.then("passTime", {"gas-damage": [1] * 12}, minutes=2)["damage"] == 12
    ian.then("leaveGas", {"gas-duration": [3]})
    assert ian.then("passTime", {"gas-damage": [1] * 3}, minutes=2)["damage"] == 3
    assert ian.conditions == set()


def test_jet_lifts_then_drops_then_leaves_a_craving():
    myron = Story()
    myron.then("takeChem", {"chem-duration": [2], "addiction-check": [21]}, chem="jet")
    perception = [myron.score("PERCEPTION")]
    for hours, dice in ((2, {"chem-duration": [3]}), (3, None), (19, None), (24, None)):
        myron.then("passTime", dice, hours=hours)
        perception.append(myron.score("PERCEPTION"))
    assert perception == [6, 2, 5, 4, 2]


def test_radaway_rescues_from_the_critical_stage_but_does_not_undo_it():
    lenny = Story(radiation={"points": 35})
    lenny.then("takeRadiation", points=1, resistible=False)
    lenny.then("passTime", hours=71)
    lenny.then("takeChem", {"addiction-check": [1]}, chem="radaway")
    lenny.then("passTime", days=7)
    assert lenny.conditions == set()
    assert (lenny.character["radiation"]["points"], lenny.score("LUCK")) == (26, 3)


def test_a_poison_tick_and_the_end_of_a_turn_share_one_clock():
    ian = Story(poison={"points": 2})
    ian.then("poisonTick", rounds=9)
    ian.then("endTurn", {"poison-check": [80]})
    assert "poison" not in ian.character
    assert ian.character["hitPoints"] == 25


def actor_with(**dice):
    supplied = tuple(
        SuppliedDice(purpose=name.replace("_", "-"), faces=faces) for name, faces in dice.items()
    )
    return load_one(Trace(RollingRequest(seed="x", dice=supplied, ask_for=("all",))), BASE_GAME, Character())


def test_a_passing_puff_of_gas_is_timed_at_once():
    actor = actor_with(gas_check=(50,), gas_duration=(7,))
    expose_to_gas(actor, Gas.MUSTARD)
    assert actor.conditions == (Condition(kind="breathed-mustard-gas", rounds=7),)


def test_the_gas_of_a_weapon_lingers_with_its_own_dice():
    actor = actor_with(gas_duration=(3, 2))
    succumb_to_gas(actor, GasPayload(unconscious_rounds="1d4", damage_rounds="1d6"), "2d8")
    assert actor.conditions == (
        Condition(kind="unconscious", rounds=3),
        Condition(kind="gassed", rounds=2, damage="2d8"),
    )


def test_gas_whose_rounds_come_to_nothing_leaves_nothing():
    actor = actor_with(gas_duration=(1,))
    succumb_to_gas(actor, GasPayload(unconscious_rounds="1d4-3", damage_rounds="0"), "2d8")
    assert actor.conditions == ()
