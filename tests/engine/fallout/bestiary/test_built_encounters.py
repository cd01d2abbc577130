"""`buildEncounter` against fresh simulations, and where it cannot do as it is asked."""

from itertools import pairwise

import pytest

from wasteland_engine.core.errors import InvalidInput, LimitExceeded
from wasteland_schema import call


def fighter(level, weapon, skill, value, armor):
    return {
        "level": level,
        "attributes": {"strength": 6, "perception": 7, "agility": 7},
        "skills": [{"skill": skill, "value": value}],
        "weapon": {"catalogId": weapon},
        "armor": {"catalogId": armor},
        "inventory": [],
    }


PARTIES = {
    "novices": [
        fighter(1, "colt-10mm-pistol", "SMALL_GUNS", 65, "leather-jacket"),
        fighter(1, "spear", "MELEE_WEAPONS", 70, "leather-jacket"),
    ],
    "brawlers": [fighter(4, "sledgehammer", "MELEE_WEAPONS", 100, "metal-armor")] * 2,
    "a-lone-veteran": [fighter(9, "desert-eagle", "SMALL_GUNS", 140, "combat-armor")],
}
NOVICES = PARTIES["novices"]


@pytest.mark.parametrize("name", PARTIES)
def test_the_difficulties_come_out_in_order_on_dice_that_the_search_has_not_seen(name):
    party, records = PARTIES[name], []
    for difficulty in ("trivial", "moderate", "deadly"):
        request = {"party": party, "difficulty": difficulty, "families": ["rat", "mammal"], "seed": name}
        built = call("buildEncounter", request)
        fresh = call("simulateFight", {"characters": built["characters"], "runs": 24, "seed": "fresh"})
        fallen = sum(
            each["down"]["runs"] + each["dead"]["runs"] for each in fresh["characters"][: len(party)]
        )
        records.append((fresh["teams"][0]["wins"], -fallen))
    assert all(easier > harder for easier, harder in pairwise(records)), records


def test_the_odds_are_those_of_a_simulation_and_only_what_is_allowed_appears():
    walls = {"walls": [{"from": {"x": 3.5, "y": -1}, "to": {"x": 3.5, "y": 1}}]}
    setting = {"map": walls, "lighting": "DIM"}
    request = {"party": NOVICES, "difficulty": "trivial", "creatures": ["dog", "mantis"], "mostOpponents": 1}
    built = call("buildEncounter", request | setting | {"seed": "s"})
    assert [each["creature"] for each in built["opponents"]] in (["dog"], ["mantis"])
    again = {"characters": built["characters"], "seed": built["odds"]["seed"], "runs": built["odds"]["runs"]}
    assert call("simulateFight", again | setting) == built["odds"]


def test_it_says_when_even_the_least_is_too_much():
    built = call(
        "buildEncounter",
        {"party": NOVICES, "difficulty": "easy", "creatures": ["deathclaw-ruler"], "seed": "s"},
    )
    assert (built["reached"], built["odds"]["rating"]["difficulty"]) == (False, "hopeless")
    assert built["summary"].startswith(
        "Nothing was found that is Easy, and this is the nearest. Hopeless: 1 x"
    )


def test_a_party_that_cannot_fight_gets_an_answer():
    built = call("buildEncounter", {"party": [{"hitPoints": -20}], "creatures": ["dog"], "seed": "s"})
    assert (built["reached"], len(built["opponents"])) == (False, 1)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"families": ["rats"]}, "/families/0.*did you mean 'rat'"),
        ({"party": [{"team": "a"}, {"team": "b"}]}, "/party/1/team"),
        ({"party": [{"ref": "a"}, {"ref": "a"}]}, "/party/1/ref"),
    ],
)
def test_bad_input_is_named(change, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        call("buildEncounter", {"party": NOVICES, "seed": "s"} | change)


def test_a_fight_must_hold_them_all():
    with pytest.raises(LimitExceeded, match="would be 102, and a fight holds 100"):
        call("buildEncounter", {"party": NOVICES, "mostOpponents": 100, "seed": "s"})
