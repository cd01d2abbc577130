"""The acting perks, carried on into the operations that they are meant to affect."""

import pytest

from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_schema import call


def test_a_reroll_changes_one_die_of_the_replay():
    ian = {"perks": [{"perk": "divine-favor"}], "skills": [{"skill": "UNARMED", "value": 60}]}
    first = call("attack", {"attacker": ian, "target": {}, "seed": "vault-13"})
    die = first["rolls"][0]
    assert (die["face"], first["outcome"]) == (27, "MISS")

    supplied = [{"purpose": "reroll", "faces": [80]}]
    asked = {"character": ian, "source": "DIVINE_FAVOR", "face": die["face"], "seed": "", "dice": supplied}
    again = call("reroll", asked)
    dice = [{"purpose": "hit", "faces": [again["face"]]}]
    replay = call(
        "attack", {"attacker": again["character"], "target": {}, "seed": first["seed"], "dice": dice}
    )
    assert (replay["outcome"], replay["total"]) == ("HIT", 80 + 60 - 5)
    assert replay["attacker"]["dailyUses"][0]["used"] == 1


def test_a_parley_holds_both_sides_until_it_is_ended():
    tandi = {"ref": "tandi", "perks": [{"perk": "diplomat"}]}
    dice = [{"purpose": "persuasion", "faces": [100]}]
    talks = call(
        "influence", {"character": tandi, "tactic": "PARLEY", "targets": [{}], "seed": "", "dice": dice}
    )
    tandi, raider = talks["character"] | {"actionPoints": 7}, talks["targets"][0]
    for attacker, target in ((raider, tandi), (tandi, raider)):
        with pytest.raises(Refusal, match=r"parleying|negotiating"):
            call("attack", {"attacker": attacker, "target": target, "seed": "vault-13"})

    ended = call("endInfluence", {"character": tandi, "targets": [raider]})
    tandi, raider = ended["character"], ended["targets"][0]
    for attacker, target in ((raider, tandi), (tandi, raider)):
        assert (
            call("attack", {"attacker": attacker, "target": target, "seed": "vault-13"})["outcome"] == "MISS"
        )


def test_an_influence_needs_a_ref_to_be_remembered_by():
    with pytest.raises(InvalidInput, match="/character/ref"):
        call("influence", {"character": {}, "tactic": "REVILE", "targets": [{}], "seed": ""})


def test_a_face_past_the_sides_of_the_die_is_an_error():
    with pytest.raises(InvalidInput, match="/face: a d6 has no face 7"):
        call("reroll", {"character": {}, "source": "FATE", "sides": 6, "face": 7, "seed": ""})
