"""The operations of the exact odds of an attack."""

from fractions import Fraction
from typing import Any

from wasteland_engine.core.limits import Budget
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.combat.orders import read_order, read_scene
from wasteland_engine.fallout.combat.plan import plan_attack
from wasteland_engine.fallout.combat.types import Order
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.odds import types
from wasteland_engine.fallout.odds.chances import Odds, dose_chances, summarize_odds
from wasteland_engine.fallout.odds.ranking import Ranking, WayToAttack, summarize_ranking


def attack_odds(
    request: types.AttackOddsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.AttackOddsResult:
    """The exact chances of an `attack`: to hit, to kill, and of each amount of damage. It rolls no dice."""
    return _odds(Trace(request, budget), content, request)


def burst_odds(
    request: types.BurstOddsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.AttackOddsResult:
    """The exact chances of a `burst` for its named target, stray rounds included. It rolls no dice."""
    return _odds(Trace(request, budget), content, request)


def throw_odds(
    request: types.ThrowOddsInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.AttackOddsResult:
    """The exact chances of a `throw` for its target, scatter and catching included. It rolls no dice."""
    return _odds(Trace(request, budget), content, request)


def rank_attacks(
    request: types.RankAttacksInput, budget: Budget | None = None, *, content: Content = BASE_GAME
) -> types.RankAttacksResult:
    """Rank a character's attacks on one target by mean damage per AP, and by the chance to kill.

    It covers each aimed part, burst and throw, with each weapon carried and each natural attack.
    """
    trace = Trace(request, budget)
    scene = read_scene(trace, content, request)
    scene.attacker.fill_in()
    ranking = Ranking(scene)
    return types.RankAttacksResult(
        **trace.close(summarize_ranking(scene.attacker, ranking)),
        options=tuple(
            types.RankedAttack(
                **_option_fields(each.option),
                **_odds_fields(each.odds),
                action_point_cost=each.cost,
                damage_per_action_point=float(each.per_point),
                damage_rank=place,
                kill_rank=ranking.by_kill.index(each) + 1,
            )
            for place, each in enumerate(ranking.by_damage, 1)
        ),
        refused=tuple(
            types.RefusedAttack(**_option_fields(option), **why.facts, code=why.code, detail=why.detail)
            for option, why in ranking.refused
        ),
    )


def _odds(trace: Trace, content: Content, order: Order) -> types.AttackOddsResult:
    plan = plan_attack(*read_order(trace, content, order), preview=True)
    plan.explain()
    odds = Odds(plan)
    return types.AttackOddsResult(
        **trace.close(summarize_odds(odds)),
        **_odds_fields(odds),
        critical_hit=Probability.of(odds.critical_hit),
        critical_miss=Probability.of(odds.critical_miss),
        damage=tuple(
            types.DamageChance(amount=amount, probability=Probability.of(Fraction(ways, odds.losses.out_of)))
            for amount, ways in sorted(odds.losses.ways.items())
        ),
        action_point_cost=plan.cost.points,
        affordable=plan.affordable,
    )


def _odds_fields(odds: Odds) -> dict[str, Any]:
    """The fields that the odds and a ranked option have alike."""
    return {
        "hit": Probability.of(odds.hit),
        "kill": Probability.of(odds.kill),
        "mean_damage": float(odds.mean_damage),
        "intercepted_by": odds.plan.interceptor.ref if odds.plan.interceptor else None,
        "blocked": odds.plan.blocked,
        "doses": dose_chances(odds),
    }


def _option_fields(option: WayToAttack) -> dict[str, Any]:
    """The fields of an `AttackOption`."""
    return {
        "label": option.label.worded(),
        "operation": option.attempt.operation,
        "swap": option.swap,
        "aim": option.attempt.aim,
        "technique": option.attempt.technique,
        "natural_attack": option.attempt.natural_attack,
        "both_hands": option.attempt.both_hands,
        "from_mount": option.attempt.from_mount or None,
        "techniques": option.attempt.techniques or None,
    }
