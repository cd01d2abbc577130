"""The exact chances of a planned attack, and the distribution of its declared target's loss."""

from collections import Counter
from fractions import Fraction
from math import ceil, lcm, prod
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import MAX_FIGURE
from wasteland_engine.fallout.combat.damage import Blow, stages
from wasteland_engine.fallout.combat.doses import DOSE_NAMES, chance_to_take
from wasteland_engine.fallout.combat.glossary import OBSTACLES_STOP_BURSTS
from wasteland_engine.fallout.combat.plan import CRITICAL_HIT, CRITICAL_MISS, HIT, HIT_DIE, Plan
from wasteland_engine.fallout.combat.table_rolls import lasting_criticals
from wasteland_engine.fallout.combat.types import AttackOutcome
from wasteland_engine.fallout.gear.types import Dose
from wasteland_engine.fallout.odds.branches import (
    FATAL,
    FATAL_IF_WOUNDED,
    SPARED,
    UNHINDERED,
    Harm,
    Rolls,
    Toll,
    chance_to_reach,
    rolls_of,
    tolls_of,
)
from wasteland_engine.fallout.odds.histograms import (
    Groups,
    Histogram,
    bits,
    falls,
    growth,
    histograms_of,
    span,
    sum_of,
)
from wasteland_engine.fallout.odds.types import DoseChance

_SURE: Final = Fraction(99, 100)
# CPython's whole numbers have digits of 30 bits, and long ones are multiplied by Karatsuba's method.
_DIGIT: Final = 30
_KARATSUBA_EXPONENT: Final = 1.585


class Odds:
    """Working them out changes nobody."""

    def __init__(self, plan: Plan) -> None:
        if plan.blocked:
            plan.attacker.trace.corrected(OBSTACLES_STOP_BURSTS)
        rolls, target = rolls_of(plan), plan.declared.target
        self.plan = plan
        losses = _losses_of(tolls_of(plan, rolls, target), target) if target else Losses({0: 1}, 0, 1)
        self.losses = losses
        self.critical_hit = _share([] if plan.interceptor else rolls, CRITICAL_HIT) * lasting_criticals(plan)
        self.hit = chance_to_hit(plan, rolls)
        self.critical_miss = _share(rolls, CRITICAL_MISS)
        if plan.use.sweeps:
            reached = chance_to_reach(plan)
            self.critical_hit *= reached
            self.critical_miss = 1 - reached * (1 - self.critical_miss)
        self.mean_damage = Fraction(sum([lost * ways for lost, ways in losses.ways.items()]), losses.out_of)
        self.kill = Fraction(losses.kills, losses.out_of)
        self.doses: list[tuple[Dose, Fraction]] = []
        if target and (doses := plan.use.figures.doses):
            wounded = _chance_to_wound(plan, rolls, target, losses)
            self.doses = [(dose, wounded * chance_to_take(target, dose)) for dose in doses]


def dose_chances(odds: Odds) -> tuple[DoseChance, ...] | None:
    listed = [
        DoseChance(kind=dose.kind, points=dose.points, chance=Probability.of(chance))
        for dose, chance in odds.doses
    ]
    return tuple(listed) or None


def chance_to_hit(plan: Plan, rolls: Rolls) -> Fraction:
    chance = _share([] if plan.interceptor else rolls, HIT, CRITICAL_HIT)
    return chance * chance_to_reach(plan) if plan.use.sweeps else chance


def summarize_odds(odds: Odds) -> Text:
    plan, attacker, target = odds.plan, odds.plan.attacker, odds.plan.declared.target
    mark = target.name if target else say("the spot")
    facts: dict[str, object] = {"subject": attacker.name, "target": mark, "chance": percent(odds.hit)}
    line = say("{subject}'s chance to hit {target} is {chance}", **facts)
    if plan.interceptor:
        line = say("{odds}, as {target} is in the way", odds=line, target=plan.interceptor.name)
    elif plan.blocked:
        line = say("{odds}, as an obstacle is in the way", odds=line)
    if target:
        facts = {"odds": line, "mean": float(odds.mean_damage), "chance": percent(odds.kill)}
        line = say("{odds}; the mean damage is {mean:.1f}, and the chance to kill {chance}", **facts)
    for dose, chance in odds.doses:
        facts = {"odds": line, "cause": DOSE_NAMES[dose.kind], "chance": percent(chance)}
        line = say("{odds}; that of a dose of {cause} is {chance}", **facts)
    if plan.affordable:
        return say("{odds}.", odds=line)
    points = {"required": plan.cost.points, "available": attacker.action_points}
    return say("{odds}. It takes {required} AP, with only {available} left.", odds=line, **points)


def percent(chance: Fraction) -> Text:
    """A chance in words, which never rounds to a certainty that it is not."""
    if 0 < chance < 1 - _SURE:
        return say("under 1%")
    return say("over 99%") if _SURE < chance < 1 else say("{n}%", n=round(chance * 100))


class Losses(NamedTuple):
    """Of `out_of` equally likely cases, `ways` counts those with each loss, and `kills` those that finish."""

    ways: dict[int, int]
    kills: int
    out_of: int


def _share(rolls: Rolls, *outcomes: AttackOutcome) -> Fraction:
    return Fraction(sum([faces for roll, faces in rolls if roll.outcome in outcomes]), HIT_DIE)


def _chance_to_wound(plan: Plan, rolls: Rolls, target: Combatant, losses: Losses) -> Fraction:
    """Without what a fumble or a lashed charge does to the target, which doses nobody."""
    share = Fraction(1)
    if plan.use.thrown or plan.use.figures.fumble_explosion or plan.use.fitted:
        sound = [each for each in rolls if each[0].outcome is not CRITICAL_MISS]
        if not sound:
            return Fraction(0)
        tolls: Counter[Toll] = Counter()
        for toll, weight in tolls_of(plan, sound, target).items():
            tolls[Toll(toll.harms[: len(toll.harms) - toll.blasts], toll.fatal)] += weight
        share, losses = 1 - _share(rolls, CRITICAL_MISS), _losses_of(tolls, target)
    return share * (1 - Fraction(losses.ways.get(0, 0), losses.out_of))


def _losses_of(tolls: Counter[Toll], target: Combatant) -> Losses:
    steps = list(growth(groups for toll in tolls for harm in toll.harms for groups in harm.groups))
    target.trace.budget.spend_work(_work_of(tolls, steps))
    histograms = histograms_of(steps)
    cases = {
        toll: prod([prod(map(falls, harm.groups)) * harm.tries for harm in toll.harms]) for toll in tolls
    }
    scale = lcm(*cases.values())

    # Tolls that differ only in their dice are mixed first, so that the blow is worked once for each roll.
    rolls: dict[tuple[Blow, int], dict[int, int]] = {}
    amounts: dict[int, dict[int, int]] = {SPARED: {}, FATAL: {}, FATAL_IF_WOUNDED: {}}
    for toll, weight in tolls.items():
        weight *= scale // cases[toll]
        if toll.is_one_roll:
            dice, blow = toll.harms[0].dice, toll.harms[0].blow
            _add(rolls.setdefault((blow, toll.fatal), {}), histograms[dice.groups], dice.constant, weight)
        else:
            harms = Counter(toll.harms)
            terms = [(_damage(harm, histograms), times) for harm, times in harms.items()]
            _add(amounts[toll.fatal], sum_of(terms), 0, weight)
    for (blow, fatal), rolled in rolls.items():
        dealt = amounts[fatal]
        for total, ways in rolled.items():
            amount = stages(blow, total)[-1]
            dealt[amount] = dealt.get(amount, 0) + ways
    return _suffered(amounts, target, scale * tolls.total())


def _add(mixture: dict[int, int], histogram: Histogram, shift: int, weight: int) -> None:
    for total, ways in enumerate(histogram.ways, histogram.lowest + shift):
        if ways:
            mixture[total] = mixture.get(total, 0) + ways * weight


def _damage(harm: Harm, histograms: dict[Groups, Histogram]) -> Histogram:
    if harm.tearing:
        return _torn(
            _damage(harm._replace(tearing=None), histograms),
            _damage(Harm(harm.tearing, UNHINDERED), histograms),
        )
    rolled, (least, most) = histograms[harm.dice.groups], harm.bounds
    dealt = [0] * (most - least + 1)
    for total, ways in enumerate(rolled.ways, rolled.lowest + harm.dice.constant):
        dealt[stages(harm.blow, total)[-1] - least] += ways * (harm.tries - harm.escapes)
    dealt[0] += harm.escapes * sum(rolled.ways)
    return Histogram(least, dealt)


def _torn(blow: Histogram, tearing: Histogram) -> Histogram:
    """A blow's damage, with the tearing added to all but 0."""
    if blow.lowest:
        return sum_of([(blow, 1), (tearing, 1)])
    unhurt = [blow.ways[0] * sum(tearing.ways)]
    if not any(blow.ways[1:]):
        return Histogram(0, unhurt)
    hurt = sum_of([(Histogram(1, blow.ways[1:]), 1), (tearing, 1)])
    return Histogram(0, unhurt + [0] * (hurt.lowest - 1) + hurt.ways)


def _suffered(amounts: dict[int, dict[int, int]], target: Combatant, out_of: int) -> Losses:
    left, doomed = target.hit_points, target.has("mortally-wounded")
    losses: dict[int, int] = {}
    kills = 0
    for fatal, dealt in amounts.items():
        for amount, ways in dealt.items():
            lost = min(amount, left + MAX_FIGURE)  # a sheet's hit points go no lower
            losses[lost] = losses.get(lost, 0) + ways
            if fatal == FATAL or (fatal == FATAL_IF_WOUNDED and lost) or doomed or lost > left:
                kills += ways
    return Losses(losses, kills, out_of)


def _work_of(tolls: Counter[Toll], steps: list[tuple[Groups, Groups, Groups]]) -> int:
    """The cost of counting the dice, mixing the tolls and listing the fractions, from their sizes alone."""
    spans = {groups: span(groups) for groups, _, _ in steps}
    digits = {groups: 1 + bits(groups) / _DIGIT for groups in spans}
    cost: float = sum(
        sum([group.number for group in extra])
        * spans[groups]
        * (work.ODDS_SUM + work.ODDS_SUMMED_DIGIT * digits[groups])
        for groups, _, extra in steps
    )
    sizes = {toll: sum([digits[groups] for harm in toll.harms for groups in harm.groups]) for toll in tolls}
    widest = max(sizes.values()) + tolls.total().bit_length() / _DIGIT
    # The totals that each blow will be worked on, and the amounts that can come of them.
    rolls: dict[tuple[Blow, int], int] = {}
    amounts = largest = 0
    for toll, size in sizes.items():
        bounds = [harm.bounds for harm in toll.harms]
        slots = 1 + sum([most - least for least, most in bounds])
        if toll.is_one_roll:
            dice, blow = toll.harms[0].dice, toll.harms[0].blow
            slots = spans[dice.groups]
            rolls[blow, toll.fatal] = max(slots, rolls.get((blow, toll.fatal), 0))
        else:
            cost += (slots + sum([spans[harm.dice.groups] for harm in set(toll.harms)])) * work.ODDS_AMOUNT
            cost += work.ODDS_KARATSUBA_STEP * (slots * size) ** _KARATSUBA_EXPONENT
        cost += slots * (2 * work.ODDS_SUM + work.ODDS_DIGIT_PRODUCT * size * widest)
        amounts, largest = amounts + slots, max(largest, sum([most for _, most in bounds]))
    per_fraction = work.ODDS_FRACTION + work.ODDS_REDUCED_DIGIT_PAIR * widest**2
    return ceil(cost + sum(rolls.values()) * work.ODDS_AMOUNT + min(amounts, largest + 1) * per_fraction)
