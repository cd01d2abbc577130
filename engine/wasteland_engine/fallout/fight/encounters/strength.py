"""A rough guess at how hard some creatures press a party. It only says where the search is to look first."""

from collections.abc import Sequence
from contextlib import suppress
from math import sqrt
from typing import Final, NamedTuple

from wasteland_engine.core.errors import Refusal
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.attempt import BURST, UNAIMED, Setting
from wasteland_engine.fallout.combat.plan import plan_attack
from wasteland_engine.fallout.combat.scene import set_scene
from wasteland_engine.fallout.odds.chances import Odds
from wasteland_engine.fallout.odds.ranking import options_of

_MEMBERS_WEIGHED: Final = 4
_LEAST_SHARE: Final = 0.005  # of a victim, in a turn: even one who cannot be hurt has a strength
# By the odds alone, simulations find beasts overrated, and people, who aim and fire bursts, underrated.
_BEAST: Final = 0.36
_PERSON: Final = 1.15


class Strength(NamedTuple):
    """The share of a party that one creature takes in a turn, and the turns that it lasts against it."""

    harm: float
    turns: float


def strength_of(creature: Combatant, party: Sequence[Combatant], setting: Setting) -> Strength:
    weighed = party[:_MEMBERS_WEIGHED]
    taken = sum([_share_in_a_turn(creature, each, setting) for each in weighed]) / len(weighed)
    dealt = sum([_share_in_a_turn(each, creature, setting) for each in weighed]) / len(weighed)
    row = creature.figures.creature
    taken *= _BEAST if row and row.attacks else _PERSON
    return Strength(taken / len(party), 1 / (dealt * len(party)))


def pressure_of(band: Sequence[Strength]) -> float:
    """Near 1 where the sides are even, and in step with their number."""
    harm, turns = sum([each.harm for each in band]), sum([each.turns for each in band])
    return sqrt(harm * turns)


def _share_in_a_turn(attacker: Combatant, target: Combatant, setting: Setting) -> float:
    """How much of a victim the best plain attack takes, up close. A burst's exact odds cost too much."""
    scene, health, best = set_scene(attacker, target, [], setting), max(1, target.hit_points), _LEAST_SHARE
    for option in options_of(attacker):
        attempt = option.attempt
        if option.swap or attempt.technique or attempt.aim is not UNAIMED or attempt.operation == BURST:
            continue
        with suppress(Refusal):
            plan = plan_attack(scene, attempt, preview=True)
            odds = Odds(plan)
            share = min(float(odds.mean_damage) / health, float(odds.hit))
            best = max(best, share * (attacker.max_action_points // max(1, plan.cost.points)))
    return best
