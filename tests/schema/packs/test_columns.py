"""What a row writes counts: over the row that it starts from, and in the columns that show effects."""

import json

import pytest

from tests.support.homebrew import pack, play, problems_of, reference, row_of
from wasteland_engine.fallout.tables.effects import Effect
from wasteland_engine.fallout.types import DamageType
from wasteland_schema.encoding import to_json


def changes(effects):
    return [(each.target, each.amount) for each in effects]


def test_a_perks_columns_become_its_effects():
    perk = {
        "perk": "burly",
        "name": "Burly",
        "raises": "STRENGTH",
        "statBonuses": [{"stat": "SEQUENCE", "amount": 2}],
        "skillBonuses": [{"skill": "SNEAK", "amount": -5}],
        "thresholds": {"fire": 3},
    }
    assert row_of("perks", perk).effects == (
        Effect(target="strength", amount=1),
        Effect(target="sequence", amount=2),
        Effect(target="sneak", amount=-5),
        Effect(target="threshold", amount=3, damage_types=(DamageType.FIRE,)),
    )


def test_a_column_wins_over_inherited_effects():
    perk = {
        "perk": "busy",
        "basedOn": "action-boy",
        "statBonuses": [{"stat": "MAX_ACTION_POINTS", "amount": 3}],
    }
    sheet = play("characterSheet", pack(perks=[perk]), character={"perks": [{"perk": "my:busy"}]})
    assert sheet["state"]["maxActionPoints"] == 7 + 3


def test_a_null_column_takes_its_inherited_effects_away():
    assert row_of("perks", {"perk": "idle", "basedOn": "action-boy", "statBonuses": None}).effects == ()


def test_new_effects_replace_the_inherited_columns():
    perk = row_of(
        "perks", {"perk": "it", "basedOn": "bonus-move", "effects": [{"target": "sequence", "amount": 4}]}
    )
    assert ([each.amount for each in perk.stat_bonuses], perk.amount) == ([4], None)


def test_amount_resizes_the_inherited_effect_and_keeps_its_sign():
    perk = row_of("perks", {"perk": "it", "basedOn": "bonus-rate-of-fire", "amount": 2})
    assert (changes(perk.effects), perk.amount) == ([("attack-cost", -2)], 2)


def test_one_column_of_a_suit_leaves_its_others():
    suit = row_of("armor", {"catalogId": "it", "basedOn": "power-armor", "radiationResistance": 7})
    original = reference("armor")["power-armor"]
    assert ("radiation-resistance", 7) in changes(suit.effects)
    assert json.loads(to_json(suit)) | {"effects": None} == original | {
        "catalogId": "my:it",
        "radiationResistance": 7,
        "effects": None,
    }


def test_a_chems_columns_become_its_changes():
    phase = {"attributes": {"luck": 2}, "actionPoints": 1, "normalThreshold": 4}
    chem = row_of("chems", {"catalogId": "it", "name": "It", "effects": phase, "duration": {"amount": "5"}})
    assert changes(chem.effects.changes) == [("luck", 2), ("max-action-points", 1), ("threshold", 4)]


def test_effects_may_be_added_to_a_copy_whose_columns_are_empty():
    copy = reference("perks")["scout"] | {"effects": [{"target": "sequence", "amount": 1}], "amount": None}
    assert copy["statBonuses"] == []
    assert len(row_of("perks", copy).stat_bonuses) == 1


def test_experience_sets_the_level():
    rat = row_of("creatures", {"creature": "it", "basedOn": "giant-rat", "experience": 700})
    assert (rat.level, rat.experience) == (3.5, 700)


@pytest.mark.parametrize(
    ("table", "key", "cells", "pointer"),
    [
        ("perks", "action-boy", {"statBonuses": [{"stat": "MAX_ACTION_POINTS", "amount": 3}]}, "statBonuses"),
        ("perks", "bonus-move", {"amount": 9}, "amount"),
        ("perks", "charge", {"amount": 9}, "amount"),
        ("armor", "power-armor", {"radiationResistance": 7}, "radiationResistance"),
        (
            "chems",
            "jet",
            {"effects": reference("chems")["jet"]["effects"] | {"actionPoints": 9}},
            "effects/actionPoints",
        ),
        ("creatures", "giant-rat", {"experience": 700}, "experience"),
    ],
)
def test_a_copy_that_contradicts_itself_is_told_so(table, key, cells, pointer):
    assert list(problems_of(**{table: [reference(table)[key] | cells]})) == [f"/{table}/0/{pointer}"]


def test_a_packs_row_can_be_copied_in_its_turn():
    effects = [{"target": "luck", "amount": 90}] * 2 + [{"target": "threshold", "amount": -2}]
    for table, row in (("perks", {"perk": "it"}), ("armor", {"catalogId": "it", "category": "METAL"})):
        first = row_of(table, row | {"name": "It", "effects": effects})
        assert row_of(table, json.loads(to_json(first))) == first


def test_a_weapons_figure_withdraws_the_inherited_one_that_would_override_it():
    knife = row_of("weapons", {"catalogId": "it", "basedOn": "combat-knife", "knockdown": 2})
    assert reference("weapons")["combat-knife"]["blade"]
    assert (knife.knockdown, knife.blade) == (2, None)


def test_the_figures_of_a_weapon_with_no_single_shot_are_its_bursts():
    gun = row_of("weapons", {"catalogId": "it", "basedOn": "cz-53-minigun", "actionPoints": 2, "range": 9})
    assert (gun.burst.action_points, gun.burst.range, gun.burst.all_action_points) == (2, 9, None)
