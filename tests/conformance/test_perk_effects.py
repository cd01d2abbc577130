"""Every perk does something that a worked case depends on, and every `amount` in its table is really read."""

import json
from functools import cache

import pytest

from tests.conformance.planting import first_to_fail
from wasteland_conformance.cases import load
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import judge, request_of
from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.content import BASE_GAME

PERKS = BASE_GAME.perks
# An `amount` that only shows an effect is not read. test_changed_effects.py changes the effect itself.
SHOWN_OTHERWISE = {
    "comprehension": PERKS["comprehension"].effects[0].amount // 100,
    "fortune-searcher": 101 - PERKS["fortune-searcher"].effects[0].amount,
    "reviler": -BASE_GAME.conditions["reviled"].effects[0].amount,
}
WITH_AN_AMOUNT = [
    key
    for key, row in PERKS.items()
    if BASE_GAME.completed(evolve(row, amount=None)) != row and key not in SHOWN_OTHERWISE
]
LEFT_TO_THE_GM = ("road-warrior",)
# These act only as they are taken. The cases of `levelUp` show what they do.
SPENT_WHEN_TAKEN = ("here-and-now", "tag", "mutate", "break-the-rules-real")


@cache
def cases():
    """All but the cases of requirements, which show only that a perk can be taken."""
    return [(json.dumps(case.input), case) for case in load("worked") if not case.case.startswith("take-")]


def cases_with(perk):
    return (case for text, case in cases() if f'"perk": "{perk}"' in text or f"perk-{perk}" in case.rules)


def without(perk, value, field=None):
    """Some JSON in which no character holds the perk. What `levelUp` is asked to take is left alone."""
    if isinstance(value, dict):
        return {key: without(perk, member, key if field else "input") for key, member in value.items()}
    if isinstance(value, list):
        kept = (member for member in value if field != "perks" or member["perk"] != perk)
        return [without(perk, member, "member") for member in kept]
    return value


def fails(case, request):
    return bool(judge(case, ask(case.operation, request)))


@pytest.mark.parametrize("perk", sorted(PERKS.keys() - {*LEFT_TO_THE_GM, *SPENT_WHEN_TAKEN}))
def test_a_case_fails_without_the_perk(perk):
    assert any(fails(case, without(perk, request_of(case))) for case in cases_with(perk))


@pytest.mark.parametrize("error", [-1, 1])
@pytest.mark.parametrize("perk", WITH_AN_AMOUNT)
def test_a_case_fails_when_the_amount_is_off_by_one(perk, error):
    changed = evolve(PERKS[perk], amount=PERKS[perk].amount + error)
    assert first_to_fail(cases_with(perk), "perks", {perk: changed})


def test_an_amount_that_is_not_read_agrees_with_its_effect():
    assert {perk: PERKS[perk].amount for perk in SHOWN_OTHERWISE} == SHOWN_OTHERWISE


@pytest.mark.parametrize("perk", LEFT_TO_THE_GM)
def test_a_perk_with_no_effect_says_so(perk):
    assert PERKS[perk].gm_notes
