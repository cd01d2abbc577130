"""The exact chance that an attack strikes someone whom it was not meant for."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.fitted_hits import charge_strikes
from wasteland_engine.fallout.combat.grenades import caught_in
from wasteland_engine.fallout.combat.plan import (
    CRITICAL_MISS,
    HIT,
    HIT_DIE,
    MISS,
    AttackRoll,
    Plan,
    sweep_plans,
)
from wasteland_engine.fallout.combat.strikes import pierced
from wasteland_engine.fallout.combat.table_rolls import Course, fumble_row, stray_victims
from wasteland_engine.fallout.odds.branches import Forks, Rolls, rolls_of

_NEVER: Final = Fraction(0)
_MISSED: Final = AttackRoll(MISS, 0, 0)


class Risk(NamedTuple):
    """The chance that any of some characters is struck, and those who can be."""

    chance: Fraction
    victims: list[Combatant]


NO_RISK: Final = Risk(_NEVER, [])


class Danger:
    """Which of some `friends` an attack strikes when it hits, misses or is fumbled.

    It holds for every aim of one weapon in one scene. Nobody tries to catch, and what a row of the fumble
    table does is left out: any attack at all can hurt its maker so.
    """

    def __init__(self, plan: Plan, friends: Sequence[Combatant]) -> None:
        scene, use = plan.scene, plan.use
        self._plan = plan
        self._friends = [each for each in friends if not each.is_dead]
        self._budget = plan.attacker.trace.budget
        self._budget.spend_work(work.RISK + len(scene.bystanders) * work.RISK_BYSTANDER)
        hands = [use, use.twin] if use.twin else [use]
        self._radius = max([ring.radius for hand in hands for ring in hand.figures.blast], default=0)
        self._strays = stray_victims(plan, HIT)
        on_target = Course(1, scene.target, True, landing=scene.landing(scene.line.end))
        self._hit = self._mixed([(on_target, Fraction(1))])
        self._miss = self._fumble = NO_RISK
        if use.explodes or (use.thrown and scene.near_the_line()):
            self._miss = self._mixed(self._scatter())
        if use.thrown:
            self._fumble = self._fumbled()

    def risk(self, rolls: Rolls) -> Risk:
        """For the aim whose d100 comes to these."""
        if self._plan.use.sweeps:
            return self._swept()
        fired, sides = self._plan.rounds_fired, len(self._strays) or 1
        finding = [each for each in self._strays if each and each in self._friends]
        if not (finding or self._hit.chance or self._miss.chance or self._fumble.chance):
            return NO_RISK
        self._budget.spend_work(len(rolls) * work.RISK_ROLL)
        chance, victims = _NEVER, set[Combatant]()
        for roll, faces in rolls:
            fumbled = roll.outcome is CRITICAL_MISS
            direct = self._fumble if fumbled else self._miss if roll.outcome is MISS else self._hit
            strays = 0 if fumbled else fired - roll.rounds_hit
            spared = (1 - direct.chance) * Fraction(sides - len(finding), sides) ** strays
            chance += faces * (1 - spared)
            victims.update(direct.victims, finding if strays else ())
        return Risk(chance / HIT_DIE, [each for each in self._friends if each in victims])

    def _swept(self) -> Risk:
        """Each victim is rolled for in turn, until a fumble."""
        chance, going, victims = _NEVER, Fraction(1), []
        for each in sweep_plans(self._plan):
            self._budget.spend_work(work.ODDS_ROLL)
            rolls, victim, hits = rolls_of(each), each.scene.target, 0
            if victim and victim in self._friends:
                hits = sum([faces for roll, faces in rolls if roll.rounds_hit])
                victims += [victim] if hits and going else []
            fumbles = sum([faces for roll, faces in rolls if roll.outcome is CRITICAL_MISS])
            chance, going = chance + going * hits / HIT_DIE, going * (HIT_DIE - hits - fumbles) / HIT_DIE
        return Risk(chance, victims)

    def _scatter(self) -> list[tuple[Course, Fraction]]:
        walk = Forks().walk(self._plan, _MISSED)
        return [(course, Fraction(ways, out_of)) for course, ways, out_of in walk]

    def _fumbled(self) -> Risk:
        """A fumbled throw scatters as a miss does, or else falls at the thrower's feet."""
        plan, sides = self._plan, len(self._plan.attacker.content.fumbles)
        flies = Fraction(sum([fumble_row(plan, face + 1).still_flies for face in range(sides)]), sides)
        dropped = self._mixed([(Course(1, landing=plan.scene.line.start), 1 - flies)])
        victims = dropped.victims + self._miss.victims if flies else dropped.victims
        return Risk(dropped.chance + flies * self._miss.chance, victims)

    def _mixed(self, courses: list[tuple[Course, Fraction]]) -> Risk:
        self._budget.spend_work(len(courses) * (work.RISK_COURSE + len(self._friends) * work.RISK_BYSTANDER))
        chance, victims = _NEVER, []
        for course, share in courses:
            if share and (struck := self._struck(course)):
                chance += share
                victims += struck
        return Risk(chance, victims)

    def _struck(self, course: Course) -> list[Combatant]:
        if self._plan.use.explodes and course.landing:
            return caught_in(self._plan, course.landing, self._radius, self._friends)
        struck = [course.struck, *pierced(self._plan)] if course.on_target else [course.struck]
        if self._plan.use.fitted and course.on_target and course.struck:
            blast = charge_strikes(self._plan, course.struck, self._friends)
            struck += [impact.victim for strike in blast for impact in strike.impacts]
        return [each for each in struck if each and each in self._friends]
