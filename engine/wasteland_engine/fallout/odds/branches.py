"""Every way in which an attack can go, and the damage dice that each leaves for the target."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import comb, lcm
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.glossary import Purpose
from wasteland_engine.core.notation import Dice
from wasteland_engine.fallout.character.checks import Check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.damage import Blow, Strike, Warhead, stages
from wasteland_engine.fallout.combat.fitted_hits import charge_strikes, tearing_strikes
from wasteland_engine.fallout.combat.leaps import swept
from wasteland_engine.fallout.combat.plan import HIT_DIE, AttackRoll, Plan
from wasteland_engine.fallout.combat.slaying import chance_to_slay, chance_to_slay_silently
from wasteland_engine.fallout.combat.strikes import stray_strikes, strikes_of, warheads_of
from wasteland_engine.fallout.combat.table_rolls import Course, follow, stray_victims, with_strays
from wasteland_engine.fallout.combat.types import AttackOutcome
from wasteland_engine.fallout.hazards.gas import inhalation_check
from wasteland_engine.fallout.odds.histograms import Groups, extremes

# Each thing that the d100 can come to, and how many of its faces do.
Rolls = list[tuple[AttackRoll, int]]
UNHINDERED: Final[Blow] = (0, 100, 100, 0, 100)
# Whether a toll finishes the target, whatever its dice come to.
SPARED: Final = 0
FATAL: Final = 1
FATAL_IF_WOUNDED: Final = 2


class Harm(NamedTuple):
    """One roll of damage dice on the target. Of `tries` equally likely checks, `escapes` avoid it."""

    dice: Dice
    blow: Blow
    escapes: int = 0
    tries: int = 1
    # Dice that follow it, and go straight through, if it deals any damage.
    tearing: Dice | None = None

    @property
    def bounds(self) -> tuple[int, int]:
        """The least and the most that it can deal."""
        totals = extremes(self.dice.groups)
        least, most = [stages(self.blow, total + self.dice.constant)[-1] for total in totals]
        if self.tearing:
            lowest, highest = Harm(self.tearing, UNHINDERED).bounds
            least, most = least and least + lowest, most and most + highest
        return 0 if self.escapes else least, most

    @property
    def groups(self) -> list[Groups]:
        """Each set of dice that it rolls."""
        return [self.dice.groups, self.tearing.groups] if self.tearing else [self.dice.groups]


class Toll(NamedTuple):
    """The rolls that the target suffers, and whether a critical row or a failed check finishes it."""

    harms: tuple[Harm, ...]
    fatal: int
    # How many of the last harms are those of a lashed charge, and not of the weapon.
    blasts: int = 0

    @property
    def is_one_roll(self) -> bool:
        """Whether it is a single roll, with no check to escape it."""
        return len(self.harms) == 1 and self.harms[0].tries == 1 and not self.harms[0].tearing


class Forks:
    """A `Roller` that is run again and again, until it has taken every path through the dice."""

    def __init__(self) -> None:
        # Each fork on the current path: the option taken, and the weight of every option.
        self._path: list[tuple[int, list[int]]] = []
        self._depth = 0

    def roll(self, purpose: Purpose, sides: int) -> int:
        return self._take([1] * sides) + 1

    def catches(self, catcher: Combatant, check: Check) -> bool:
        passes = check.passing_faces() if self._depth == len(self._path) else 0
        return bool(self._take([check.sides - passes, passes]))

    def walk(self, plan: Plan, roll: AttackRoll) -> Iterator[tuple[Course, int, int]]:
        """Each course, with its chance as a numerator and a denominator."""
        while True:
            self._depth = 0
            course = follow(plan, roll, self)
            ways = out_of = 1
            for taken, weights in self._path:
                ways, out_of = ways * weights[taken], out_of * sum(weights)
            if ways:
                yield course, ways, out_of
            while self._path and self._path[-1][0] + 1 == len(self._path[-1][1]):
                self._path.pop()
            if not self._path:
                return
            taken, weights = self._path.pop()
            self._path.append((taken + 1, weights))

    def _take(self, weights: list[int]) -> int:
        if self._depth == len(self._path):
            self._path.append((0, weights))
        self._depth += 1
        return self._path[self._depth - 1][0]


def rolls_of(plan: Plan) -> Rolls:
    """What the faces of the d100 come to. Beyond the rounds that hit, only a catch reads the total."""
    faces: Counter[tuple[AttackOutcome, int, int]] = Counter()
    for face in range(1, HIT_DIE + 1):
        roll = plan.judge(face)
        total = roll.total if plan.attempt.catcher and roll.rounds_hit else 0
        faces[roll.outcome, total, roll.rounds_hit] += 1
    return [(AttackRoll(*alike), number) for alike, number in faces.items()]


def tolls_of(plan: Plan, rolls: Rolls, target: Combatant) -> Counter[Toll]:
    """Each toll of the declared target, with a weight in proportion to its chance."""
    budget, crowd = target.trace.budget, len(plan.scene.bystanders)
    catching = work.ODDS_CATCH + crowd * work.ODDS_CATCH_BYSTANDER if plan.attempt.catcher else 0
    budget.spend_work(len(rolls) * (work.ODDS_ROLL + catching) + crowd * work.ODDS_BYSTANDER)
    branches = _branches(plan, rolls, target)
    budget.spend_work(len(branches) * work.ODDS_BRANCH)
    warheads = warheads_of(plan)
    tolls: Counter[Toll] = Counter()
    slaying = _slaying(plan, target) if plan.silent or plan.use.techniques else {SPARED: 1}
    scale = sum(slaying.values())
    for (course, strays), weight in branches.items():
        toll = _toll(plan, warheads, course, strays, target)
        if course.on_target and toll.fatal == SPARED:
            for fatal, share in slaying.items():
                tolls[toll._replace(fatal=fatal) if fatal else toll] += weight * share
        else:
            tolls[toll] += weight * scale
    return _unless_stopped(tolls, chance_to_reach(plan)) if plan.use.sweeps else tolls


def chance_to_reach(plan: Plan) -> Fraction:
    """The chance that the target is rolled for at all, as a fumble stops a sweep."""
    if not plan.use.sweeps:
        return Fraction(1)
    order = swept(plan.scene, plan.attempt.sweep_to)
    earlier = next(place for place, each in enumerate(order) if each is plan.scene.target)
    return Fraction(HIT_DIE - max(0, min(plan.fumble_faces, HIT_DIE)), HIT_DIE) ** earlier


def _slaying(plan: Plan, target: Combatant) -> dict[int, int]:
    """The weight of each way in which the checks after a hit can come out."""
    outright = chance_to_slay(target, plan.use)
    silently = (1 - outright) * chance_to_slay_silently(target, plan.silent)
    chances = {SPARED: 1 - outright - silently, FATAL: outright, FATAL_IF_WOUNDED: silently}
    scale = lcm(outright.denominator, silently.denominator)
    return {fatal: int(chance * scale) for fatal, chance in chances.items() if chance}


def _unless_stopped(tolls: Counter[Toll], reached: Fraction) -> Counter[Toll]:
    mixed = Counter({toll: weight * reached.numerator for toll, weight in tolls.items()})
    mixed[Toll((), SPARED)] += tolls.total() * (reached.denominator - reached.numerator)
    return +mixed


def _branches(plan: Plan, rolls: Rolls, target: Combatant) -> dict[tuple[Course, int], int]:
    """Each course, with the strays that find an intercepted target, and its weight."""
    leaves = [
        (roll, course, faces * ways, out_of)
        for roll, faces in rolls
        for course, ways, out_of in Forks().walk(plan, roll)
    ]
    scale = lcm(*[out_of for _, _, _, out_of in leaves])
    victims = {outcome: stray_victims(plan, outcome) for outcome in {roll.outcome for roll, _ in rolls}}
    sides = max(map(len, victims.values())) or 1
    target.trace.budget.spend_work(len(leaves) * (plan.rounds_fired if sides > 1 else 1) * work.ODDS_STRAY)
    branches: dict[tuple[Course, int], int] = {}
    for roll, course, ways, out_of in leaves:
        finding = victims[roll.outcome].count(target)
        missed = plan.rounds_fired - roll.rounds_hit if finding else 0
        weight = ways * (scale // out_of) * sides ** (plan.rounds_fired - missed)
        for strays in range(missed + 1):
            key = (course, strays) if plan.interceptor else (with_strays(plan, course, strays), 0)
            chance = comb(missed, strays) * finding**strays * (sides - finding) ** (missed - strays)
            branches[key] = branches.get(key, 0) + weight * chance
    return branches


def _toll(plan: Plan, warheads: list[Warhead], course: Course, strays: int, target: Combatant) -> Toll:
    strikes = strikes_of(plan, warheads, course, [target])
    if strays:
        strikes += stray_strikes(plan, warheads, target, strays)
    harms = [harm for strike in strikes for harm in _harms(strike, target)]
    blasts: list[Harm] = []
    if plan.use.fitted and course.on_target and course.struck:
        if harms and course.struck is target:
            for strike in tearing_strikes(plan, target):
                harms[0] = harms[0]._replace(tearing=strike.dice)
        blast = charge_strikes(plan, course.struck, [target])
        blasts = [harm for strike in blast for harm in _harms(strike, target)]
    row = course.critical if course.struck is target else None
    return Toll(tuple(harms + blasts), FATAL if row and (row.kills or row.mortal) else SPARED, len(blasts))


def _harms(strike: Strike, target: Combatant) -> list[Harm]:
    harms = [Harm(strike.dice, impact.blow) for impact in strike.impacts if impact.victim is target]
    gas = strike.warhead.gas
    if not gas or not harms:
        return harms
    check = inhalation_check(target)
    if check is None or gas.damage_rounds:
        return []
    return [harm._replace(escapes=check.passing_faces(), tries=check.sides) for harm in harms]
