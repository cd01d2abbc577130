"""What the GM gives can be taken away again, and what could do nothing is refused."""

import pytest

from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call

CHOICES = {"WEAPON": "10mm-smg", "SKILL": "SNEAK"}
WRITTEN = {
    "level": 5,
    "stats": {"maxHitPoints": 60, "armorClass": 9, "sequence": 12},
    "skills": [{"skill": "SNEAK", "value": 50}, {"skill": "SPEECH", "value": 70}],
}


def revised(character, **changes):
    return call("reviseCharacter", {"character": character, **changes})["character"]


def figures(character):
    sheet = call("characterSheet", {"character": character})
    return {each["name"]: each["lasting"] for each in sheet["attributes"] + sheet["stats"] + sheet["skills"]}


def test_every_perk_but_here_and_now_leaves_no_trace():
    before = figures(WRITTEN)
    for row in BASE_GAME.perks.values():
        pick = {"perk": row.perk, "choice": CHOICES.get(row.choice)}
        after = revised(revised(WRITTEN, givePerk=pick), removePerk=pick)
        assert after["perks"] == []
        assert (figures(after) == before) == (row.perk != "here-and-now"), row.perk


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"givePerk": {"perk": "tag"}}, InvalidInput, "needs a choice"),
        ({"givePerk": {"perk": "animal-friend"}}, Refusal, "is held already"),
        ({"removePerk": {"perk": "dodger"}}, Refusal, "does not have Dodger"),
        ({"removePerk": {"perk": "animal-friend", "choice": "rat"}}, Refusal, "does not have"),
        ({"traits": [{"trait": "finesse"}] * 2}, Refusal, "listed twice"),
    ],
)
def test_what_could_do_nothing_is_refused(change, error, words):
    with pytest.raises(error, match=words):
        revised({"perks": [{"perk": "animal-friend", "choice": "gecko"}]}, **change)


def test_a_gun_with_more_than_it_holds_is_found_wherever_it_is():
    def smg(loaded):
        return {"catalogId": "10mm-smg", "loaded": loaded}

    character = {"weapon": smg(30), "backpackWeapon": smg(31), "inventory": [{"weapon": smg(500)}]}
    problems = call("checkCharacter", {"character": character})["problems"]
    assert [(each["pointer"], each["message"]) for each in problems if each["cause"] == "overfull"] == [
        ("/character/backpackWeapon/loaded", "the 10mm SMG holds 30, and is loaded with 31"),
        ("/character/inventory/0/weapon/loaded", "the 10mm SMG holds 30, and is loaded with 500"),
    ]
