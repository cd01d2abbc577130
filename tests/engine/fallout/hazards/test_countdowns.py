"""A clock that only counts keeps a combatant's figures. One that moves a figure drops them."""

import pytest

from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout import Attribute, Character
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.hazards.time import let_time_pass
from wasteland_schema.running import request_from

A_DAY = 8_640


def combatant(sheet):
    return load_one(Trace(RollingRequest(seed="tick")), BASE_GAME, request_from(Character, sheet, Budget()))


@pytest.mark.parametrize(
    "sheet",
    [
        {"chems": [{"chem": "buffout", "phase": "WORKING", "rounds": 9}]},
        {"poison": {"kind": "ORDINARY", "points": 1}},
        {"addictions": [{"chem": "jet"}]},
        {"fruitRounds": 9},
    ],
)
def test_a_countdown_keeps_the_figures(sheet):
    actor = combatant(sheet)
    figures, before = actor.figures, actor.sheet
    let_time_pass(actor, 1)
    assert actor.sheet != before
    assert actor.figures is figures


@pytest.mark.parametrize(
    ("sheet", "agility"),
    [({"fruitRounds": 1}, (6, 5)), ({"addictions": [{"chem": "jet", "roundsSinceDose": A_DAY - 1}]}, (5, 4))],
)
def test_the_round_that_moves_a_figure_is_seen(sheet, agility):
    actor = combatant(sheet)
    before = actor.attribute(Attribute.AGILITY)
    let_time_pass(actor, 1)
    assert (before, actor.attribute(Attribute.AGILITY)) == agility
