"""Every creature as a character: on a sheet, in a band, in an encounter and in a fight."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.fallout import Character, CharacterSheetInput, EncounterKind, character_sheet
from wasteland_engine.fallout.character.checks import Check
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call

CREATURES = BASE_GAME.creatures
IAN = {
    "ref": "ian",
    "name": "Ian",
    "team": "party",
    "skills": [{"skill": "SMALL_GUNS", "value": 150}],
    "weapon": {"catalogId": "desert-eagle"},
    "stats": {"fumbleChance": 0},
}


def as_returned(character):
    return call("batch", {"characters": [character], "steps": [], "seed": "s"})["characters"][0]


def test_the_book_has_38_blocks_and_73_attacks():
    rows = [row for row in CREATURES.values() if row.source == "BOOK"]
    assert (len(rows), sum(len(row.attacks) for row in rows)) == (38, 73)


@pytest.mark.parametrize("creature", CREATURES)
def test_a_creature_spawns_able_to_fight_and_is_unchanged_by_a_round_trip(creature):
    band = call("spawn", {"creature": creature, "count": 2, "seed": creature})["characters"]
    for each in band:
        assert as_returned(each) == each
        sheet = call("characterSheet", {"character": each})
        causes = {(attack["refusal"] or {}).get("cause") for attack in sheet["weapons"][0]["attacks"]}
        assert causes & {None, "not-set-up"}
    placed = [IAN | {"position": {"x": 0, "y": 0}}, band[0] | {"position": {"x": 1, "y": 0}}]
    tough = [each | {"hitPoints": 900, "stats": each["stats"] | {"maxHitPoints": 900}} for each in placed]
    fight = call("startFight", {"characters": tough, "seed": "s"})["fight"]
    played = call("autoPlay", {"fight": fight, "turns": 4, "seed": "s"})
    attackers = {
        each["subject"] for each in played["events"] if each["kind"] in ("attack-hit", "attack-missed")
    }
    assert band[0]["ref"] in attackers


@pytest.mark.parametrize(
    "creature", [key for key, row in CREATURES.items() if row.source == "SUPPLEMENT" and not row.attacks]
)
def test_our_own_people_are_legal_whatever_gear_they_roll(creature):
    for each in call("spawn", {"creature": creature, "count": 8, "seed": "s"})["characters"]:
        assert call("checkCharacter", {"character": each})["problems"] == []


def test_an_edit_of_a_returned_sheet_holds():
    hunter = as_returned({"creature": "deathclaw-hunter"})
    assert (hunter["level"], hunter["perks"]) == (5, [{"perk": "bonus-move", "rank": 1}])
    edited = hunter | {"level": 1, "perks": []}
    assert as_returned(edited) == edited


def test_a_looted_person_stays_bare():
    looted = call("loot", {"bodies": [{"creature": "traveller", "hitPoints": -20}], "seed": "s"})
    assert len(looted["finds"]) == 2
    assert call("loot", {"bodies": looted["bodies"], "seed": "s"})["finds"] == []


def test_the_library_names_an_unknown_creature():
    with pytest.raises(InvalidInput, match=r"/character/creature.*giant-rat"):
        character_sheet(CharacterSheetInput(character=Character(creature="giant-rats")))


def test_a_summary_names_the_creature_and_its_attack():
    dice = [{"purpose": "hit", "faces": [50]}, {"purpose": "damage", "faces": [1, 2]}]
    result = call("attack", {"attacker": {"creature": "brahmin"}, "target": IAN, "dice": dice})
    assert result["summary"] == "Brahmin hits Ian with its horns for 3 damage."


def test_a_turns_options_give_the_chance_of_a_dose():
    scorpion = {"creature": "lesser-radscorpion", "ref": "it", "position": {"x": 1, "y": 0}}
    order = [{"ref": "it", "initiative": 9, "sequence": 8}, {"ref": "ian", "initiative": 5, "sequence": 4}]
    fight = {
        "characters": [scorpion, {"ref": "ian", "position": {"x": 0, "y": 0}}],
        "order": order,
        "turn": "it",
    }
    options = call("fightOptions", {"fight": fight})["options"]
    sting = next(each for each in options if each["kind"] == "ATTACK" and "aim" not in each)
    assert sting["odds"]["doses"][0]["chance"]["fraction"] == "39/80"  # 65 faces hit, and 75 fail PR 25


def test_the_chance_of_a_dose_is_that_of_the_attack_itself():
    """Each hit that DT lets through and each check is played. No face is a critical hit."""
    scene = {
        "attacker": {"creature": "giant-rat", "stats": {"criticalChance": 0}},
        "target": {"armor": {"thresholds": {"normal": 3}}},
        "naturalAttack": "bite",
    }
    dosed = 0
    for damage, check in product(range(1, 5), range(1, 101)):
        faces = {"hit": 50, "damage": damage, "poison-check": check}
        dice = [{"purpose": purpose, "faces": [face]} for purpose, face in faces.items()]
        dosed += "poison" in call("attack", scene | {"dice": dice, "seed": "s"})["target"]
    odds = call("attackOdds", scene)
    assert Fraction(odds["doses"][0]["chance"]["fraction"]) == Fraction(odds["hit"]["fraction"]) * dosed / 400


def test_a_fumble_is_left_out_of_the_chance_of_a_dose():
    knife = {"catalogId": "throwing-knife", "poisonPoints": 1}
    odds = call("throwOdds", {"attacker": {"stats": {"fumbleChance": 100}, "weapon": knife}, "target": {}})
    assert odds["doses"][0]["chance"]["value"] == 0


def test_the_passing_faces_of_a_check_are_those_that_pass():
    for dc, failing, winning in product((-5, 0, 7, 20, 30), (0, 3, 20, 25), (0, 2, 20, 25)):
        check = Check(None, 20, [], dc, failing, winning)
        assert check.passing_faces() == sum(check.judge(face).success for face in range(1, 21))


@pytest.mark.parametrize("kind", [kind for kind in EncounterKind if kind != "SPECIAL"])
def test_a_group_changes_no_other_die_and_is_ready_to_fight(kind):
    request = {"characters": [{}, {"name": "Vic"}], "kind": kind.value, "seed": kind.value}
    plain, met = call("encounter", request), call("encounter", request | {"group": True})
    assert (met["encounter"], met["rolls"][: len(plain["rolls"])]) == (plain["encounter"], plain["rolls"])
    assert "group" not in plain

    fight = call("startFight", {"characters": met["group"]["characters"], "seed": "s"})["fight"]
    assert not fight["over"]
    assert fight["characters"][2]["position"]["x"] == plain["encounter"]["distance"]
    teams = Counter(each["team"] for each in fight["characters"][2:])
    assert teams == {band["team"]: band["count"] for band in met["group"]["bands"]}
    assert len({tuple(each["position"].values()) for each in fight["characters"]}) == len(fight["characters"])


@pytest.mark.parametrize("edge", [-1_000_000, 1_000_000])
def test_a_group_finds_room_at_the_edge_of_the_map(edge):
    party = [{"position": {"x": edge, "y": edge}}, *[{}] * 20]
    met = call("encounter", {"characters": party, "kind": "HOSTILE_CREATURES", "group": True, "seed": "s"})
    assert not call("startFight", {"characters": met["group"]["characters"], "seed": "s"})["fight"]["over"]


@pytest.mark.parametrize("more", [{}, {"bystanders": []}])
def test_a_step_spawns_past_those_of_earlier_steps(more):
    step = {"spawn": {"creature": "dog", "count": 2} | more}
    result = call("batch", {"characters": [{}], "steps": [step, step], "seed": "s"})
    refs = [each["ref"] for played in result["steps"] for each in played["spawn"]["characters"]]
    assert refs == ["dog-1", "dog-2", "dog-3", "dog-4"]


def test_a_step_spawns_past_those_in_the_batch():
    step = {"spawn": {"creature": "dog", "count": 1}}
    result = call("batch", {"characters": [{"ref": "dog-1"}], "steps": [step], "seed": "s"})
    assert result["steps"][0]["spawn"]["characters"][0]["ref"] == "dog-2"
