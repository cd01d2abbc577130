"""A home-made row of each table in play. Everyone is an average human: 35 hit points, 7 AP and AC 5."""

import json

import pytest

from tests.support.homebrew import pack, play, row_of
from wasteland_engine import Budget, fallout
from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_schema.packs.reading import read_pack

HOUR = {"amount": "1", "unitRounds": 360}
STING = {"attack": "sting", "name": "Sting", "hitChance": 70, "actionPoints": 3, "damage": "1d8"}
TABLE = pack(
    weapons=[
        {"catalogId": "nailer", "name": "Nailer", "kind": "PISTOL", "caliber": ".38 Nail", "magazine": 8}
        | {"hitModifier": 5, "damageBonus": 2, "value": 120, "availability": "STANDARD"},
        {"catalogId": "big-fist", "basedOn": "power-fist", "name": "Big Fist"},
    ],
    ammunition=[
        {"catalogId": "nails", "name": "Nails", "caliber": "38-nail", "damage": "1d6", "damageBonus": 1},
        {"catalogId": "hot-10mm", "name": "Hot 10mm", "caliber": "10 MM", "damage": "3d6"},
    ],
    armor=[
        {"catalogId": "tyres", "name": "Tyres", "category": "LEATHER", "armorClass": 12}
        | {"thresholds": {"normal": 3}, "effects": [{"target": "defense", "amount": 4, "when": ["alone"]}]},
    ],
    chems=[
        {"catalogId": "brew", "name": "Jet", "healing": "1d4+1", "effects": {"actionPoints": 2}}
        | {"duration": HOUR, "afterEffects": {"actionPoints": -1}, "addictionRate": 10},
    ],
    items=[
        {"catalogId": "pins", "name": "Pins", "skill": "LOCKPICK", "skillBonus": 35, "opens": ["ORDINARY"]},
        {"catalogId": "satchel", "basedOn": "doctors-bag", "name": "Satchel"},
    ],
    traps=[{"catalogId": "jaws", "name": "Jaws", "damage": "2d6", "damageBonus": 3}],
    creatures=[
        {
            "creature": "wasp",
            "name": "Wasp",
            "level": 2,
            "maxHitPoints": 9,
            "meleeDamage": 0,
            "attacks": [STING],
        },
        {
            "creature": "roofer",
            "name": "Roofer",
            "race": "HUMAN",
            "armorOptions": ["tyres"],
            "spareRounds": "4",
        }
        | {"weaponOptions": [{"catalogId": "nailer"}], "perks": ["owl"]},
    ],
    perks=[
        {
            "perk": "owl",
            "name": "Owl",
            "ranks": 2,
            "effects": [{"target": "attack-roll", "amount": 10, "when": ["dark"]}],
        },
        {"perk": "grown", "name": "Grown", "ranks": 1}
        | {"effects": [{"target": "attributes", "amount": 2, "attributes": ["STRENGTH", "LUCK"]}]},
    ],
    traits=[
        {
            "trait": "jumpy",
            "name": "Jumpy",
            "levels": [{"cost": -1, "breakingPoint": {"condition": "shaken", "belowPercent": 50}}],
        },
        {"trait": "hooked", "name": "Hooked", "levels": [{"cost": -1, "choice": {"kind": "CHEM"}}]},
    ],
    backgrounds=[
        {"background": "builder", "name": "Builder"}
        | {
            "start": {
                "money": 500,
                "gear": [{"catalogId": "nails", "quantity": 30}],
                "perks": [{"perk": "grown"}],
            }
        },
    ],
    conditions=[
        {"kind": "shaken", "state": "shaken", "effects": [{"target": "max-action-points", "amount": -2}]},
        {"kind": "frozen", "state": "frozen solid", "stopsActions": True},
    ],
)
GUNNER = {"skills": [{"skill": "SMALL_GUNS", "value": 60}], "weapon": {"catalogId": "my:nailer"}}
SHOT = {"hit": [50], "damage": [4]}


def test_a_gun_with_its_rounds_against_armour():
    shot = play("attack", TABLE, SHOT, attacker=GUNNER, target={"armor": {"catalogId": "my:tyres"}})
    assert shot["total"] == 50 + 60 + 5 - 5 - 12 - 4
    shot = play(
        "attack", TABLE, SHOT, attacker=GUNNER, target={"armor": {"catalogId": "my:tyres"}}, modifier=20
    )
    assert shot["damage"] == 4 + 1 + 2 - 3


def test_a_perk_holds_when_it_says():
    owl = GUNNER | {"perks": [{"perk": "my:owl", "rank": 2}]}
    totals = [
        play("attack", TABLE, SHOT, attacker=owl, target={}, lighting=each)["total"]
        for each in ("FULL", "DIM")
    ]
    assert totals == [110, 110 - 20 + 2 * 10]


def test_a_gun_reloads_from_its_rounds_however_the_calibre_was_spelt():
    empty = {
        "weapon": {"catalogId": "my:nailer", "loaded": 0},
        "inventory": [{"catalogId": "my:nails", "quantity": 20}],
    }
    character = play("reload", TABLE, character=empty)["character"]
    assert (character["weapon"]["loaded"], character["inventory"][0]["quantity"]) == (8, 12)


def test_a_round_fits_the_base_games_guns_and_is_not_their_usual_one():
    def dice_of(**more):
        sheet = play("characterSheet", TABLE, character={"weapon": {"catalogId": "colt-10mm-pistol", **more}})
        return sheet["weapons"][0]["figures"]["damage"]

    assert dice_of(ammunition="my:hot-10mm") == "3d6"
    assert dice_of() == dice_of(ammunition="10mm") != "3d6"


def test_each_of_two_packs_with_one_calibre_loads_its_own_rounds():
    other = pack(
        "another", ammunition=[{"catalogId": "tacks", "name": "Tacks", "caliber": "38-nail", "damage": "9d6"}]
    )
    assert play("attack", [other, TABLE], SHOT, attacker=GUNNER, target={})["damage"] == 4 + 1 + 2


def test_a_chem_heals_works_and_wears_off():
    dice = {"chem-healing": [3], "addiction-check": [1]}
    character = play("takeChem", TABLE, dice, character={"hitPoints": 10}, chem="my:brew")["character"]
    assert character["hitPoints"] == 10 + 3 + 1
    pools = []
    for _ in range(3):
        pools.append(play("characterSheet", TABLE, character=character)["state"]["maxActionPoints"])
        character = play("passTime", TABLE, character=character, hours=1)["character"]
    assert pools == [9, 6, 7]


def test_a_tool_is_found_in_the_inventory():
    thief = {
        "skills": [{"skill": "LOCKPICK", "value": 40}],
        "inventory": [{"catalogId": "lockpicks"}, {"catalogId": "my:pins"}],
    }
    assert play("check", TABLE, {"check": [30]}, character=thief, skill="LOCKPICK")["total"] == 30 + 40 + 35


def test_a_row_counts_as_the_one_that_it_starts_from():
    owner = {"weapon": {"catalogId": "my:big-fist", "condition": "BAD"}, "money": 10_000}
    mended = [
        play(
            "repair",
            TABLE,
            {},
            character=owner | {"weapon": owner["weapon"] | {"catalogId": key}},
            item={"place": "MAIN"},
        )
        for key in ("my:big-fist", "power-fist", "brass-knuckles")
    ]
    assert [each["hours"] for each in mended] == [4, 4, 1]
    healer, patient = {"inventory": [{"catalogId": "my:satchel"}]}, {"conditions": [{"kind": "blinded"}]}
    assert (
        play("heal", TABLE, {}, healer=healer, patient=patient, injury="blinded")["healer"]["inventory"][0][
            "uses"
        ]
        == 4
    )


def test_a_trap_goes_off():
    result = play(
        "triggerTrap",
        TABLE,
        {"damage": [2, 5], "dodge": [1]},
        character={},
        trap={"catalogId": "my:jaws"},
    )
    assert result["character"]["hitPoints"] == 35 - (2 + 5 + 3)


def test_a_creature_attacks_and_is_worth_its_level():
    wasp = {"creature": "my:wasp"}
    sting = play("attack", TABLE, SHOT, attacker=wasp, target={}, naturalAttack="sting")
    assert (sting["total"], sting["damage"], sting["attacker"]["hitPoints"]) == (50 + 70 - 5, 4, 9)
    assert play("awardExperience", TABLE, characters=[{}], slain=[wasp])["characters"][0]["experience"] == 400


def test_a_creature_is_spawned_with_the_packs_gear_and_fights():
    (roofer,) = play("spawn", TABLE, {}, creature="my:roofer", count=1)["characters"]
    assert (roofer["ref"], roofer["armor"]["catalogId"], roofer["weapon"]["loaded"]) == (
        "my:roofer-1",
        "my:tyres",
        8,
    )
    assert roofer["inventory"] == [{"catalogId": "my:nails", "quantity": 4}]
    cast = [roofer, {"ref": "wasp", "creature": "my:wasp"}]
    simulated = play("simulateFight", TABLE, characters=cast, runs=5, seed="roof")
    assert sum(team["wins"] for team in simulated["teams"]) == 5
    built = play("buildEncounter", TABLE, party=[roofer], creatures=["my:wasp"], mostOpponents=1, seed="roof")
    assert [each["creature"] for each in built["opponents"]] == ["my:wasp"]


def test_a_perk_is_taken_on_levelling():
    character = play("levelUp", TABLE, character={}, perks=[{"perk": "my:grown"}])["character"]
    assert [character["attributes"][each] for each in ("strength", "agility", "luck")] == [7, 5, 7]
    with pytest.raises(Refusal, match="past the race's cap of 10, to 11"):
        play("levelUp", TABLE, character={"attributes": {"strength": 9}}, perks=[{"perk": "my:grown"}])


def test_a_background_gives_money_gear_and_a_perk_and_a_gun_is_bought():
    made = play(
        "creationOptions",
        TABLE,
        backgrounds=[{"background": "my:builder"}],
        purchases=[{"catalogId": "my:nailer"}],
    )
    assert made["startingMoney"] == 300 * 5 + 100 * (5 + 2) + 500
    assert made["moneyLeft"] == made["startingMoney"] - 120
    assert next(each for each in made["goods"] if each["catalogId"] == "my:nailer")["available"]


def test_a_name_that_a_pack_shares_still_means_the_base_games_row():
    def chosen(name):
        traits = [{"trait": "my:hooked", "choices": [name]}]
        mutant = {"level": 30, "perks": [{"perk": "break-the-rules"}]}
        taken = play("levelUp", TABLE, character=mutant, perks=[{"perk": "mutate"}], traits=traits)
        return taken["character"]["traits"][0]["choices"]

    assert (chosen("Jet"), chosen("my:brew")) == (["jet"], ["my:brew"])


def test_a_trait_brings_on_a_condition():
    jumpy = {"traits": [{"trait": "my:jumpy"}], "hitPoints": 17}
    character = play("startTurn", TABLE, character=jumpy)["character"]
    assert (character["conditions"], character["actionPoints"]) == ([{"kind": "my:shaken"}], 7 - 2)


def test_a_condition_is_put_on_and_comes_off():
    frozen = play("setCondition", TABLE, character=GUNNER | {"name": "Ian"}, kind="my:frozen", rounds=1)[
        "character"
    ]
    with pytest.raises(Refusal, match="Ian is frozen solid"):
        play("attack", TABLE, SHOT, attacker=frozen, target={})
    assert play("endTurn", TABLE, character=frozen)["character"]["conditions"] == []
    lifted = play("setCondition", TABLE, character=frozen, kind="my:frozen", remove=True)
    assert lifted["character"]["conditions"] == []


def test_a_step_of_a_batch_knows_the_company_that_armour_asks_about():
    worn = {"ref": "worn", "team": "a", "armor": {"catalogId": "my:tyres"}, "position": {"x": 1, "y": 0}}
    steps = [{"characterSheet": {"character": "worn"}}]
    cast = [worn, {"ref": "far", "team": "a", "position": {"x": 5, "y": 0}}]
    result = play("batch", TABLE, characters=cast, steps=steps, seed="a")
    assert result["steps"][0]["characterSheet"]["armorClass"]["value"] == 5 + 12


def test_a_perk_that_needs_its_own_key_means_the_base_games():
    perk = row_of("perks", {"perk": "scout", "name": "Better Scout", "requirements": {"perk": "scout"}})
    assert perk.requirements.perk == "scout"


GUN = fallout.Weapon(catalog_id="lost:it")


@pytest.mark.parametrize(
    ("field", "held", "pointer"),
    [
        ("creature", "lost:it", "creature"),
        ("weapon", GUN, "weapon/catalogId"),
        (
            "backpack_weapon",
            fallout.Weapon(catalog_id="ak-47", ammunition="lost:it"),
            "backpackWeapon/ammunition",
        ),
        ("armor", fallout.Armor(catalog_id="lost:it"), "armor/catalogId"),
        ("inventory", (fallout.Item(catalog_id="lost:it"),), "inventory/0/catalogId"),
        ("inventory", (fallout.Item(weapon=GUN),), "inventory/0/weapon/catalogId"),
        ("perks", (fallout.HeldPerk(perk="lost:it"),), "perks/0/perk"),
        ("traits", (fallout.HeldTrait(trait="lost:it"),), "traits/0/trait"),
        ("traits", (fallout.HeldTrait(trait="chem-addict", choices=("lost:it",)),), "traits/0/choices/0"),
        ("backgrounds", (fallout.HeldBackground(background="lost:it"),), "backgrounds/0/background"),
        ("conditions", (fallout.Condition(kind="lost:it"),), "conditions/0/kind"),
        ("chems", (fallout.ChemDose(chem="lost:it"),), "chems/0/chem"),
        ("addictions", (fallout.Addiction(chem="lost:it"),), "addictions/0/chem"),
        (
            "advances",
            (fallout.Advance(kind=fallout.AdvanceKind.MORE_DICE, attack="lost:it"),),
            "advances/0/attack",
        ),
    ],
)
def test_the_library_names_the_pack_that_a_character_needs(field, held, pointer):
    with pytest.raises(InvalidInput, match="needs the pack 'lost'") as caught:
        fallout.start_turn(fallout.StartTurnInput(character=fallout.Character(**{field: held})))
    assert [(each.pointer, each.cause) for each in caught.value.problems] == [
        (f"/character/{pointer}", "missing-pack")
    ]


@pytest.mark.parametrize(
    ("operation", "request_"),
    [
        (fallout.take_chem, fallout.TakeChemInput(character=fallout.Character(), chem="lost:it", seed="a")),
        (fallout.spawn, fallout.SpawnInput(creature="lost:it", seed="a")),
        (fallout.set_condition, fallout.SetConditionInput(kind="lost:it")),
        (
            fallout.level_up,
            fallout.LevelUpInput(character=fallout.Character(), perks=(fallout.PerkPick(perk="lost:it"),)),
        ),
    ],
)
def test_the_library_names_the_pack_that_a_request_needs(operation, request_):
    with pytest.raises(InvalidInput, match="needs the pack 'lost'"):
        operation(request_)


def test_a_perk_has_one_rank_unless_it_says_otherwise():
    perks = [{"perk": "once", "name": "Once"}, {"perk": "ever", "name": "Ever", "ranks": None}]
    pack = read_pack(json.dumps({"pack": "home", "perks": perks}), Budget())
    assert [row.ranks for row in pack.rows["perks"]] == [1, None]
