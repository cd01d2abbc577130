"""The tactics' estimates beside the exact odds, and that what is kept of them changes no choice."""

import pytest

from benchmarks.tactics import MAPS, mirror_match, tally
from wasteland_engine import Budget
from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.combat.plan import plan_attack
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.fight import upkeep
from wasteland_engine.fallout.fight.autoplay import AutoPlay
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.estimates import shot_of
from wasteland_engine.fallout.fight.outlook import Foe, Outlook, cover_in
from wasteland_engine.fallout.fight.tactics import decide
from wasteland_engine.fallout.odds.chances import Odds
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.running import request_from


def opened(setup, seed="estimates"):
    return upkeep.open_battle(Trace(RollingRequest(seed=seed), Budget()), BASE_GAME, setup)


@pytest.mark.parametrize(
    "weapon", ["desert-eagle", "10mm-smg", "ak-47", "combat-shotgun", "p94-plasma-rifle"]
)
@pytest.mark.parametrize("metres", [4, 12])
def test_the_damage_is_near_the_exact_mean(weapon, metres):
    skills = [{"skill": skill, "value": 110} for skill in ("SMALL_GUNS", "ENERGY_WEAPONS")]
    gunman = {
        "attributes": {"strength": 8},
        "skills": skills,
        "weapon": {"catalogId": weapon},
        "position": {},
    }
    victim = {
        "stats": {"maxHitPoints": 900},
        "armor": {"catalogId": "leather-armor"},
        "position": {"x": metres},
    }
    low = {"from": {"x": 2, "y": -1}, "to": {"x": 2, "y": 1}, "kind": "HALF_COVER"}
    sent = {"characters": [gunman, victim], "map": {"walls": [low]}}
    battle = opened(request_from(OPERATIONS["startFight"].input, sent, Budget()))
    attacker, target = battle.actors
    scene, guard = battle.scene(attacker, target), Foe(battle, target).guard
    for profile in Outlook(battle, attacker).arms[0].profiles:
        shot = shot_of(battle.board, profile, guard, metres, cover_in(scene))
        exact = float(Odds(plan_attack(scene, profile.attempt)).mean_damage)
        assert shot.chance * shot.damage == pytest.approx(exact, rel=0.15, abs=0.5), profile.label.worded()


@pytest.mark.parametrize("map_name", MAPS)
def test_a_choice_follows_from_the_fight_alone_and_rolls_none_of_its_dice(map_name):
    battle = opened(mirror_match(map_name, 0))
    for number, decision in enumerate(AutoPlay(battle).decisions()):
        if number % 9 == 0:
            afresh = Battle(Trace(RollingRequest(seed="another"), Budget()), BASE_GAME, battle.to_fight())
            again = decide(afresh)
            assert (again.action.operation, again.action.fields) == (
                decision.action.operation,
                decision.action.fields,
            )
            assert again.reason.worded() == decision.reason.worded()
            assert afresh.trace.close_rolled(again.reason)["rolls"] == ()
        decision.action.play(battle)
        upkeep.keep_up(battle)
    assert battle.over


def test_the_benchmark_plays_its_fights_to_their_end():
    won, drawn, lost = tally("A wall with two doors", range(1))
    assert (won + lost, drawn) == (2, 0)
