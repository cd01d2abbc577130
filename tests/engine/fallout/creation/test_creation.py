"""The builder's options, the making of a character and its check agree, whatever is picked."""

from random import Random

import orjson
import pytest

from wasteland_engine import InvalidInput
from wasteland_engine.core.model import evolve
from wasteland_engine.fallout import (
    Attributes,
    CheckCharacterInput,
    CreateCharacterInput,
    CreationOptionsInput,
    HeldBackground,
    HeldTrait,
    IllegalBuild,
    LevelUpInput,
    LevelUpOptionsInput,
    PerkPick,
    Purchase,
    Race,
    RuleSwitches,
    Skill,
    SkillPick,
    SkillSpending,
    SpawnInput,
    check_character,
    create_character,
    creation_options,
    level_up,
    level_up_options,
    spawn,
)
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call
from wasteland_schema.reference import table_json

PLAYABLE = [race for race in Race if race is not Race.ANIMAL]
READY_MADE = orjson.loads(table_json("ready-made-characters"))["rows"]
# These are the perks that make a later sheet hardest to judge.
TRICKY = ("mutate", "tag", "break-the-rules", "gain-", "loner", "here-and-now")


def options_for(build):
    return creation_options(CreationOptionsInput(**vars(build)))


def problems_in(character, rules):
    return check_character(CheckCharacterInput(character=character, rules=rules)).problems


def some_choices(random, choice):
    among = [each.choice for each in choice.among] if choice else []
    return tuple(random.sample(among, min(choice.count, len(among)))) if among else ()


def some_traits(random, options):
    """Drawbacks, and the advantages that they pay for."""
    levels = [(row, random.choice(row.levels)) for row in options.traits if row.available]
    picked, total = [], 0
    for row, level in sorted(random.sample(levels, 6), key=lambda pair: pair[1].cost):
        if total + level.cost <= 0:
            total += level.cost
            picked.append(
                HeldTrait(trait=row.trait, cost=level.cost, choices=some_choices(random, level.choice))
            )
    return tuple(picked)


def some_attributes(random, options):
    scores = {each.attribute: each.minimum for each in options.attributes}
    for _ in range(options.attribute_points_left + sum(e.bought - e.minimum for e in options.attributes)):
        scores[
            random.choice([e.attribute for e in options.attributes if scores[e.attribute] < e.maximum])
        ] += 1
    return Attributes(**{attribute.lower(): score for attribute, score in scores.items()})


def some_perk(random, options):
    offered = [
        each for each in options.perks if each.available and (each.choices or not each.choice_required)
    ]
    tricky = [each for each in offered if each.perk.startswith(TRICKY)]
    pick = random.choice(tricky if tricky and random.random() < 0.7 else offered) if offered else None
    return (PerkPick(perk=pick.perk, choice=random.choice(pick.choices or [None])),) if pick else ()


def some_build(random, race):
    """What a player might pick in a builder that has only `creationOptions` to go by."""
    variants = [row.variant for row in BASE_GAME.race_variants.values() if row.race is race]
    build = CreateCharacterInput(race=race, variant=random.choice([None, *variants]))
    build = evolve(build, traits=some_traits(random, options_for(build)))
    options = options_for(build)
    skills = [each.skill for each in options.skills if each.available]
    picks = enumerate(random.sample(skills, options.skills_left))
    build = evolve(
        build,
        attributes=some_attributes(random, options),
        skills=tuple(SkillPick(skill=skill, tagged=place < options.tags_left) for place, skill in picks),
    )
    if fitting := [each for each in options_for(build).backgrounds if each.available and not each.needs]:
        row = random.choice(fitting)
        held = HeldBackground(background=row.background, choices=some_choices(random, row.choice))
        build = evolve(build, backgrounds=(held,))
    options = options_for(build)
    goods = random.choice([each for each in options.goods if each.available])
    purchase = Purchase(catalog_id=goods.catalog_id, place=random.choice(goods.places))
    return evolve(build, perks=some_perk(random, options), purchases=(purchase,))


def levelled(random, character, rules, first_options):
    request = LevelUpInput(
        character=character, experience_gained=random.randrange(10_000, 60_000), rules=rules
    )
    options = level_up_options(LevelUpOptionsInput(**vars(request)))
    skills = [each.skill for each in options.skills if each.affordable]
    spending = SkillSpending(
        skill=random.choice(skills or [Skill.SNEAK]), points=options.unspent_skill_points
    )
    character = level_up(evolve(request, skill_points=(spending,))).character
    for _ in range(min(options.perk_slots, 3)):
        options = level_up_options(LevelUpOptionsInput(character=character, rules=rules))
        advances = tuple(each.advance for each in options.advances if each.available)[:1]
        character = level_up(LevelUpInput(character=character, advances=advances)).character
        request = LevelUpInput(character=character, perks=some_perk(random, options), rules=rules)
        if request.perks and request.perks[0].perk == "mutate":
            request = evolve(request, traits=some_traits(random, first_options))
        try:
            character = level_up(request).character
        except IllegalBuild:
            assert request.traits is not None
    return character


@pytest.mark.parametrize("race", PLAYABLE)
def test_what_creation_and_levelling_make_has_no_problems(race):
    random, made = Random(race), 0
    while made < 2:
        build = some_build(random, race)
        options = options_for(build)
        if not options.legal:
            with pytest.raises(IllegalBuild) as refused:
                create_character(build)
            assert refused.value.problems == options.problems
            continue
        made += 1
        character, rules = create_character(build).character, RuleSwitches(known_skill_limit=made == 2)
        assert character.money == options.money_left
        assert problems_in(character, rules) == ()
        for _ in range(2):
            character = levelled(random, character, rules, options)
            assert problems_in(character, rules) == (), character


def test_the_worst_of_builds_is_answered():
    everything = {
        "race": "ANIMAL",
        "variant": "grey-tribe",
        "attributes": {"strength": 20, "luck": 0},
        "backgrounds": [{"background": key, "choices": ["?"]} for key in BASE_GAME.backgrounds],
        "traits": [{"trait": key, "choices": ["?", "?"]} for key in BASE_GAME.traits],
        "skills": [{"skill": skill, "tagged": True} for skill in [*Skill, *Skill]],
        "perks": [{"perk": key, "choice": "?"} for key in ("tag", "here-and-now", "mutate", "tag")],
        "purchases": [{"catalogId": "ultimate-power-armor", "quantity": 1_000, "place": "MAIN"}] * 100,
    }
    options = call("creationOptions", everything)
    assert {each["cause"] for each in options["problems"]} >= {"race", "cost", "choice", "repeated", "perk"}
    assert -(2**31) < options["moneyLeft"] <= 0
    sheet = {key: everything[key] for key in ("variant", "attributes", "backgrounds", "traits")}
    sheet["perks"] = [{"perk": key, "rank": 100} for key in BASE_GAME.perks]
    assert not call("checkCharacter", {"character": sheet})["legal"]


def test_the_bestiary_has_no_problems():
    for key in BASE_GAME.creatures:
        for character in spawn(SpawnInput(creature=key, count=2, seed=key)).characters:
            assert problems_in(character, RuleSwitches()) == ()


@pytest.mark.parametrize("row", READY_MADE, ids=lambda row: row["key"])
def test_a_ready_made_sheet_is_what_its_build_gives(row):
    made = call("createCharacter", row["build"])
    assert (made["character"], made["approvals"]) == (row["character"], [])


def test_traits_change_only_with_mutate():
    with pytest.raises(InvalidInput, match="/traits: traits change only with 'mutate'"):
        call("levelUp", {"character": {"level": 6}, "traits": []})


def test_choices_are_read_as_typed_and_kept_as_ids():
    build = {
        "attributes": {"agility": 10},
        "backgrounds": [{"background": "vault-dweller", "choices": ["First Aid", "science"]}],
        "traits": [
            {"trait": "low-stats", "cost": -2, "choices": ["ST", "luck"]},
            {"trait": "chem-addict", "choices": ["Buffout"]},
        ],
        "skills": [{"skill": each, "tagged": True} for each in ("FIRST_AID", "SCIENCE", "SNEAK")],
    }
    made = call("createCharacter", build)["character"]
    assert [each["choices"] for each in made["backgrounds"] + made["traits"]] == [
        ["FIRST_AID", "SCIENCE"],
        ["STRENGTH", "LUCK"],
        ["buffout"],
    ]
    assert (made["attributes"]["strength"], made["attributes"]["luck"]) == (4, 4)
    mutation = {
        "perks": [{"perk": "mutate"}],
        "traits": [{"trait": "low-stats", "cost": -1, "choices": ["EN"]}],
    }
    mutated = call("levelUp", {"character": {"level": 6}, **mutation})["character"]
    assert (mutated["traits"][0]["choices"], mutated["attributes"]["endurance"]) == (["ENDURANCE"], 4)


@pytest.mark.parametrize("luck", [4, 7])
def test_a_score_that_must_be_exact_is_said_to_be(luck):
    options = call("creationOptions", {"attributes": {"luck": luck}, "traits": [{"trait": "out-of-fate"}]})
    said = [each["message"] for each in options["problems"] if each["cause"].endswith("-requirement")]
    assert said == [f"Out of Fate needs Luck exactly 5, has {luck}"]
