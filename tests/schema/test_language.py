"""A language changes every text for people, and nothing else."""

import json
import re
from functools import cache
from random import Random

import pytest

from scripts.generate_catalogs import messages
from tests.support.inputs import Drawer, input_for, mutated
from tests.support.languages import Cipher, ciphered, parted, reply_to
from wasteland_conformance.cases import files, read
from wasteland_conformance.judging import request_of
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call
from wasteland_schema.problems import problem
from wasteland_schema.registry import OPERATIONS

# Dice, and what a message quotes of an input or of the API, are alike in every language.
_CODE = re.compile(r"\d*d\d\w*|`[^`]*`|'[^']*'|/\S+|\b[A-Z_]{3,}\b|\w+(-\w+)+", re.ASCII)
# These messages name ids that are ordinary words, or quote the JSON parser.
_WITH_IDS = re.compile(
    "has no natural attack|roll .* for |only with|weapon takes|expected one of|is not a step:"
)


def seeded(name, data):
    return data | {"seed": data.get("seed") or "vault-13"} if OPERATIONS[name].seeded else data


@pytest.mark.parametrize("name", OPERATIONS)
def test_only_texts_differ(name):
    random = Random(name)
    sound = input_for(name, random)
    for data in (sound, seeded(name, mutated(sound, random)), Drawer(random).input(name)):
        texts, facts = parted(*reply_to(name, data | {"language": "en"}))
        other_texts, other_facts = parted(*reply_to(name, data | {"language": "zh"}))
        assert other_facts == facts
        assert other_texts.keys() == texts.keys()


def test_chinese_is_not_english():
    asked = OPERATIONS["changeReputation"].example
    english, chinese = (call("changeReputation", asked | {"language": each}) for each in ("en", "zh"))
    assert english["karmaRank"]["name"].isascii()
    assert not chinese["karmaRank"]["name"].isascii()


def english_in(name, data):
    """The texts of a reply that have words which are neither translated nor the client's own."""
    cipher = Cipher()
    model, reply = cipher.run(reply_to, name, seeded(name, data))
    assert [each for each in cipher.asked if each not in messages()] == [], "no catalogue would list these"
    if "detail" in reply and _WITH_IDS.search(reply_to(name, seeded(name, data))[1]["detail"]):
        return []
    own = set(re.findall("[A-Za-z]+", json.dumps(data))) | {"character"}  # the ref of one who has none
    texts, _ = parted(model, reply)
    return [text for text in texts.values() if set(re.findall("[A-Za-z]{2,}", _CODE.sub("", text))) - own]


def nameless(data):
    """An input with no `name` in it, so that everyone and everything goes by a default."""
    if isinstance(data, dict):
        return {key: nameless(held) for key, held in data.items() if key != "name"}
    return [nameless(each) for each in data] if isinstance(data, list) else data


@pytest.mark.parametrize("name", OPERATIONS)
def test_no_english_escapes_from_an_example(name):
    assert english_in(name, OPERATIONS[name].example) == []
    assert english_in(name, nameless(OPERATIONS[name].example)) == []


@cache
def sample_of_the_corpus():
    cases = [case for path in files("worked") for case in read(path) if not case.cells]
    return [case for place, case in enumerate(cases) if case.refusal or place % 5 == 0]


def test_no_english_escapes_from_the_corpus():
    found = {case.case: english_in(case.operation, request_of(case)) for case in sample_of_the_corpus()}
    assert len(found) > 1000
    assert {case: texts for case, texts in found.items() if texts} == {}


def test_no_english_escapes_from_a_creature():
    for creature in BASE_GAME.creatures:
        assert english_in("characterSheet", {"character": {"creature": creature}}) == []
        assert (
            english_in("rankAttacks", {"attacker": {"creature": creature}, "target": {}, "distance": 1}) == []
        )


def in_cipher(name, **data):
    return Cipher().run(call, name, seeded(name, data))


def test_a_players_name_stays_even_if_it_is_a_word_of_the_game():
    knife = {"catalogId": "knife", "name": "Knife", "gmNotes": "Knife"}
    jacket = {"catalogId": "leather-jacket", "name": "Leather Jacket"}
    mine = {
        "name": "Attacker",
        "weapon": knife,
        "offhandWeapon": {"kind": "PISTOL", "name": "pistol"},
        "armor": jacket,
    }
    sheet = in_cipher("characterSheet", character=mine)
    held, other, *_ = (weapon["figures"] for weapon in sheet["weapons"])
    assert (sheet["name"], sheet["armor"]["name"]) == ("Attacker", "Leather Jacket")
    assert (held["name"], held["gmNotes"], other["name"]) == ("Knife", "Knife", "pistol")
    summary = in_cipher("attack", attacker=mine, target={"name": "Bite"}, distance=1)["summary"]
    assert re.findall("[A-Za-z]+", summary)[:3] == ["Attacker", "Bite", "Knife"]


def test_the_games_names_are_translated():
    theirs = {"weapon": {"catalogId": "knife"}, "armor": {"catalogId": "leather-jacket"}}
    sheet = in_cipher("characterSheet", character=theirs)
    names = [sheet["name"], sheet["weapons"][0]["figures"]["name"], sheet["armor"]["name"]]
    assert names == [ciphered(name) for name in ("Character", "Knife", "Leather Jacket")]


def test_a_colon_in_a_ref_does_not_make_a_creature_a_packs():
    sheet = in_cipher("characterSheet", character={"ref": "token:1", "creature": "giant-rat"})
    assert sheet["name"] == ciphered("Giant Rat")


def test_a_packs_words_stay_even_if_they_are_the_games():
    pack = {
        "pack": "ours",
        "format": 1,
        "creatures": [{"creature": "rat", "basedOn": "giant-rat", "name": "Giant Rat"}],
    }
    packs, rat = [{"content": json.dumps(pack)}], {"creature": "ours:rat"}
    sheet = in_cipher("characterSheet", character=rat, packs=packs)
    assert [sheet["name"], *(each["figures"]["name"] for each in sheet["weapons"])] == [
        "Giant Rat",
        "Claw",
        "Bite",
    ]
    bite = in_cipher("attack", attacker=rat, target={}, naturalAttack="bite", distance=1, packs=packs)
    assert re.findall("[A-Za-z]+", bite["summary"])[:3] == ["Giant", "Rat", "bite"]


def test_a_spawned_creature_has_a_translated_name_and_the_same_ref():
    rats = in_cipher("spawn", creature="giant-rat", count=2)["characters"]
    assert [(rat["ref"], rat["name"]) for rat in rats] == [
        ("giant-rat-1", f"{ciphered('Giant Rat')} 1"),
        ("giant-rat-2", f"{ciphered('Giant Rat')} 2"),
    ]


def test_a_fight_that_began_in_another_language_plays_on_alike():
    """Animal Friend looks for its choice in a beast's name, and must not see the language of that."""
    hunter = {
        "ref": "ian",
        "team": "party",
        "perks": [{"perk": "animal-friend", "choice": ciphered("Giant Rat")}],
    }

    def ending(ask):
        rats = ask("spawn", {"creature": "giant-rat", "count": 2, "seed": "rats"})["characters"]
        begun = ask("startFight", {"characters": [hunter, *rats], "seed": "begun"})
        fight = ask("autoPlay", {"fight": begun["fight"], "turns": 1, "seed": "first"})["fight"]
        return parted(*reply_to("autoPlay", {"fight": fight, "seed": "rest"}))[1]

    assert ending(lambda name, data: Cipher().run(call, name, data)) == ending(call)


def test_an_error_that_is_read_after_its_request_keeps_its_language():
    with pytest.raises(InvalidInput) as raised:
        in_cipher("attack", attacker=1, target=2, distance="far", aim=4)
    assert problem(raised.value)["detail"].endswith(ciphered("; and 1 more"))
