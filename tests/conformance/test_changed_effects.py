"""Whichever word of whichever effect is changed, the case of an operation fails, and not only the table's."""

import json
from functools import cache, partial

import pytest

from tests.conformance.planting import first_to_fail, row_of
from wasteland_conformance.cases import load
from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.tables.effects import EffectMode
from wasteland_engine.fallout.tables.traits import Trait
from wasteland_schema.registry import TABLES

SOURCES = ("perks", "races", "race-variants", "conditions", "armor", "chems", "backgrounds", "traits")
# These change no figure of any result.
MAKE_NO_DIFFERENCE = {
    "backgrounds/mercenary: effects, healing-rate, with {'amount': 51}": "the rate is below 50",
    "traits/fast-metabolism: cost 2, healing-rate, with {'amount': 201}": "the rate is below 100",
    "traits/heavy-equipment: cost 3, max-hit-points, with {'amount': 201}": "level 1 gives under 100",
    "traits/chem-resistant: cost 1, addiction-rate, with {'amount': 51}": "every rate is below 100",
    "traits/chem-reliant: cost -1, addiction-rate, with {'amount': 201}": "every rate is below 100",
    "traits/catlike-balance: cost 1, attribute-check, with {'attributes': []}": "only Endurance is checked",
    "traits/rabid: cost 3, kill-action-points, with {'mode': 'SET'}": "nothing gives more than 5",
    "traits/one-hander: cost 3, grip-penalty, with {'amount': 1}": "a penalty stops at 0",
    "traits/ambidextrous: cost 1, off-hand-cost, with {'amount': -1}": "it stops at 0",
    "traits/slow-perk: cost -5, levels-per-perk, with {'amount': -1}": "it stops at 0",
    "traits/slow-perk: cost -6, levels-per-perk, with {'amount': -1}": "it stops at 0",
    "traits/slow-perk: cost -6, starting-perks, with {'amount': -1}": "it stops at 0",
    "traits/lame: cost -3, running-speed, with {'amount': -1}": "it stops at 0",
    "perks/flower-child: effects, addiction-rate, with {'amount': 51}": "every rate is below 100",
    "perks/brutish-hulk: effects, hit-points-per-level, with {'amount': 51}": "Endurance is at most 20",
    "perks/death-sense: effects, light-penalty, with {'order': -1}": "it decides only which perk is cited",
}
_NARROWERS = ("when", "skills", "attributes", "weapon_kinds", "damage_types")


@cache
def cases():
    """The shortest first, as they are the quickest."""
    asked = [(json.dumps(case.input), case) for case in load("worked") if not case.cells]
    return sorted(
        (pair for pair in asked if not pair[1].case.startswith("take-")), key=lambda pair: len(pair[0])
    )


def with_level(trait, place, effects):
    levels = trait.levels
    return evolve(
        trait, levels=(*levels[:place], evolve(levels[place], effects=effects), *levels[place + 1 :])
    )


def lists_of(row):
    """Each of a row's lists of effects, with its name and a function that gives the row with another."""
    if isinstance(row, Trait):
        for place, level in enumerate(row.levels):
            yield f"cost {level.cost}", level.effects, partial(with_level, row, place)
        return
    if isinstance(row.effects, tuple):
        yield "effects", row.effects, lambda effects: evolve(row, effects=effects)
        return
    for name in ("effects", "after_effects"):
        if phase := getattr(row, name):
            yield name, phase.changes, lambda new, n=name, p=phase: evolve(row, **{n: evolve(p, changes=new)})


def changed_words(effect):
    """A change to each thing that an effect says. What it does not say is held by the table's own cases."""
    yield {"target": "treasure-chance" if effect.target != "treasure-chance" else "encounter-roll"}
    if effect.amount is not None:
        yield {"amount": effect.amount + 1}
        yield {"amount": effect.amount - 1}
        yield {"mode": EffectMode.PERCENT if effect.mode is EffectMode.ADD else EffectMode.ADD}
    if effect.mode in (EffectMode.AT_LEAST, EffectMode.AT_MOST):
        yield {"mode": EffectMode.SET}
    if effect.order and effect.mode is not EffectMode.ADD:
        yield {"order": -effect.order}
    for word, unsaid in (
        ("percent_of", None),
        ("chem", None),
        ("condition", None),
        ("attributes_below", None),
        ("for_allies", False),
    ):
        if getattr(effect, word):
            yield {word: unsaid}
    for word in _NARROWERS:
        members = getattr(effect, word)
        yield from ({word: tuple(each for each in members if each != gone)} for gone in members)
        if len(members) > 1:
            yield {word: ()}


def unnoticed(table, key, suspects):
    catchers = {}
    for name, effects, row_with in lists_of(row_of(table, key)):
        for place, effect in enumerate(effects):
            for words in changed_words(effect):
                changed = row_with((*effects[:place], evolve(effect, **words), *effects[place + 1 :]))
                if catcher := first_to_fail(suspects, table, {key: BASE_GAME.completed(changed)}):
                    catchers[catcher.case] = catcher
                    suspects.sort(key=lambda case: case is not catcher)  # it is likely to catch the next too
                else:
                    yield f"{table}/{key}: {name}, {effect.target}, with {json.loads(json.dumps(words))}"
    assert first_to_fail(catchers.values()) is None, "it fails with nothing changed"


def cases_with(table, key):
    return [case for text, case in cases() if f'"{key}"' in text or f"{table}/{key}" in case.rows]


@pytest.mark.parametrize("table", SOURCES)
def test_an_operation_notices_any_change_to_an_effect(table):
    missed = []
    for key in TABLES[table].keys:
        missed += unnoticed(table, key, cases_with(table, key))
    expected = {change for change in MAKE_NO_DIFFERENCE if change.startswith(f"{table}/")}
    assert set(missed) == expected, "add the case of an operation that depends on each"


def test_a_word_with_no_case_is_found():
    hurt = [case for case in cases_with("perks", "die-hard") if "perk-die-hard" in case.rules]
    assert "perks/die-hard: effects, threshold, with {'when': []}" in list(
        unnoticed("perks", "die-hard", hurt[:1])
    )


def test_every_table_with_effects_is_tried():
    having = {name for name, table in TABLES.items() if hasattr(table.rows[0], "effects")}
    assert having | {"traits"} == set(SOURCES)
