"""Dice that are within the limits as sent, and past them once spelled out or added to a round's."""

import pytest

from wasteland_schema import call

SIXTY_D6 = "+".join(["d6"] * 60)
# A 40mm frag round adds 1d12+22.
LOADED = {"ammunition": "40mm-frag", "addsAmmunitionDice": True, "blast": []}
GAS = {"gas": {"damageRounds": "2"}}


def shot(**weapon):
    attacker = {"skills": [{"skill": "SMALL_GUNS", "value": 80}], "weapon": {"kind": "PISTOL", **weapon}}
    return {"attacker": attacker, "target": {"stats": {"maxHitPoints": 1000}}}


def hit(request, **faces):
    dice = [{"purpose": purpose.replace("_", "-"), "faces": each} for purpose, each in faces.items()]
    return call("attack", request | {"dice": [{"purpose": "hit", "faces": [60]}, *dice], "seed": "large"})


@pytest.mark.parametrize(
    ("weapon", "faces", "damage"),
    [
        ({"damage": SIXTY_D6}, [2] * 60, 120),
        ({"damage": "+".join(["d%"] * 67)}, [3] * 67, 201),
        ({"damage": SIXTY_D6 + "+d6" * 7, **LOADED}, [1] * 67 + [5], 67 + 5 + 22),
        ({"damage": "10000", **LOADED}, [5], 10_000 + 5 + 22),
    ],
)
def test_a_weapon_deals_them_all(weapon, faces, damage):
    request = shot(**weapon)
    result = hit(request, damage=faces)
    assert (result["damage"], result["unusedDice"]) == (damage, [])
    assert call("characterSheet", {"character": request["attacker"]})["weapons"][0]["attacks"]


def test_their_odds_are_given():
    assert call("attackOdds", shot(damage="10000", **LOADED))["kill"]["value"] > 0.5


@pytest.mark.parametrize(
    ("weapon", "lingering"),
    [
        ({"damage": SIXTY_D6}, SIXTY_D6),
        ({"damage": "10000", **LOADED}, "1d12+10000"),
        ({"damage": "100d6", **LOADED}, "100d6+22"),
        ({"damage": "+".join(["d6"] * 67), **LOADED}, "d6+" * 66 + "22"),
    ],
)
def test_a_gas_leaves_dice_that_can_be_sent_back(weapon, lingering):
    target = hit(shot(**weapon, **GAS), gas_check=[1])["target"]
    assert [each["damage"] for each in target["conditions"] if each["kind"] == "gassed"] == [lingering]
    assert call("endTurn", {"character": target})["damage"] > 0


def test_a_rolled_expression_can_be_rolled_again():
    assert call("rollDice", {"expression": SIXTY_D6})["expression"] == SIXTY_D6
