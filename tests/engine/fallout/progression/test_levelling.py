"""What one worked case cannot show: sequences of calls, the wording of refusals, and bad choices."""

import pytest

from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call

VETERAN = {
    "level": 12,
    "karma": 1,
    "attributes": {"strength": 8, "perception": 7, "endurance": 6, "agility": 6, "luck": 10},
    "skills": [{"skill": "SMALL_GUNS", "value": 90, "tagged": True}, {"skill": "STEAL", "value": 50}],
    "perks": [{"perk": "favorite-weapon", "choice": "Spear"}],
    "weapon": {"catalogId": "10mm-smg"},
}


def take(character, perk, choice=None):
    return call("levelUp", {"character": character, "perks": [{"perk": perk, "choice": choice}]})["character"]


@pytest.mark.parametrize(
    "character",
    [{}, VETERAN, VETERAN | {"race": "DEATHCLAW"}, VETERAN | {"perks": [{"perk": "break-the-rules"}]}],
    ids=["novice", "veteran", "deathclaw", "rule-breaker"],
)
def test_level_up_grants_just_what_the_options_offer(character):
    options = call("levelUpOptions", {"character": character})["perks"]
    assert len(options) == len(BASE_GAME.perks)
    for option in options:
        choice = next(iter(option["choices"]), "Knife") if option["choiceRequired"] else None
        if option["available"]:
            assert option["perk"] in [
                held["perk"] for held in take(character, option["perk"], choice)["perks"]
            ]
        else:
            with pytest.raises(Refusal) as refused:
                take(character, option["perk"], choice)
            assert all(unmet["text"] in refused.value.detail for unmet in option["unmet"])


def test_a_refusal_names_every_unmet_requirement():
    with pytest.raises(Refusal) as refused:
        take({"race": "DOG", "perks": [{"perk": "heave-ho"}]}, "sniper")
    assert refused.value.detail == (
        "Sniper! needs level 12, has 1; is not for dogs; needs Perception 8, has 5; needs Agility 8, has 5; "
        "needs Small Guns 80, has 20; needs a free perk slot"
    )


def test_levels_come_to_the_same_in_one_call_or_in_many():
    start = {"race": "SUPER_MUTANT", "hitPoints": 3, "perks": [{"perk": "swift-learner", "rank": 3}]}
    character = start
    for _ in range(20):
        character = call("levelUp", {"character": character, "experienceGained": 2500})["character"]
    assert character == call("levelUp", {"character": start, "experienceGained": 50_000})["character"]


def test_break_the_rules_serves_once_across_calls():
    character = take(take(take(VETERAN, "heave-ho"), "break-the-rules"), "sniper")
    with pytest.raises(Refusal, match="needs Agility 8"):
        take(character, "slayer")


def test_a_perk_does_the_same_to_a_written_sheet_as_to_a_derived_one():
    def figures(character):
        sheet = call("characterSheet", {"character": character})
        return {
            name: {entry[name[:-1]]: entry["value"] for entry in sheet[name]} for name in ("stats", "skills")
        }

    derived = {"level": 12, "attributes": {"agility": 9}, "perks": [{"perk": "break-the-rules-real"}]}
    written = derived | {
        "skills": [{"skill": skill, "value": value} for skill, value in figures(derived)["skills"].items()],
        "stats": {
            "maxHitPoints": 90, "hitPointsPerLevel": 5, "maxActionPoints": 9, "armorClass": 9,
            "meleeDamage": 1, "sequence": 10, "skillRate": 15, "healingRate": 5, "criticalChance": 5,
            "fumbleChance": 5, "poisonResistance": 25, "radiationResistance": 10,
        },
    }  # fmt: skip
    options = [each for each in call("levelUpOptions", {"character": derived})["perks"] if each["available"]]
    assert len(options) == len(BASE_GAME.perks) - 1  # all but the one that it holds
    for option in options:
        perk, choice = option["perk"], "EVASION" if option["choiceRequired"] else None
        assert figures(take(written, perk, choice)) == figures(take(derived, perk, choice)), perk


@pytest.mark.parametrize(
    ("perk", "choice", "message"),
    [
        ("tag", None, "Tag! needs a choice of skill"),
        ("tag", "sneek", "did you mean 'SNEAK'"),
        ("favorite-weapon", "  ", "needs a choice of weapon"),
        ("flower-child", "jett", "did you mean 'jet'"),
        ("heave-ho", "Spear", "takes no choice"),
    ],
)
def test_a_bad_choice_is_pointed_at(perk, choice, message):
    with pytest.raises(InvalidInput, match=message) as error:
        take(VETERAN, perk, choice)
    assert [problem.pointer for problem in error.value.problems] == ["/perks/0/choice"]


def test_the_modifiers_add_up_to_what_the_levels_brought():
    mutant = {"race": "ALPHA_MUTANT", "perks": [{"perk": "lifegiver"}, {"perk": "educated"}]}
    modifiers = call("levelUp", {"character": mutant, "experienceGained": 3000})["modifiers"]
    assert sum(m["value"] for m in modifiers if m["appliesTo"] == "max-hit-points") == 2 * (5 + 2 + 4)
    assert sum(m["value"] for m in modifiers if m["appliesTo"] == "skill-points") == 2 * (15 + 3)
