"""From the d100 to where the attack ends up: the tables of criticals, fumbles and scatter, and catching.

Nothing here changes a character, and the dice come from a `Roller`, so the odds can walk every branch.
"""

from fractions import Fraction
from typing import Final, NamedTuple, Protocol

from wasteland_engine.core.glossary import Purpose
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, say, title
from wasteland_engine.fallout.character.checks import Check, skill_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import largest_each_way
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.line_of_fire import stray_table
from wasteland_engine.fallout.combat.plan import CRITICAL_HIT, CRITICAL_MISS, MISS, AttackRoll, Plan
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.combat.types import AttackOutcome
from wasteland_engine.fallout.gear.types import WeaponFigures
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.combat import CriticalRow, FumbleEffect, FumbleRow
from wasteland_engine.fallout.types import Position, Skill

_CATCHING_SKILL: Final = 100
_CATCHING_MARGIN: Final = 50
_DROPPED_LIVE_TEXT: Final = say("it goes off at the thrower's feet")
# A grenade that does not fly suffers this in place of its row.
_DROPPED_LIVE: Final = FumbleEffect(text=_DROPPED_LIVE_TEXT.template)


class Roller(Protocol):
    """Where the dice of the tables come from."""

    def roll(self, purpose: Purpose, sides: int) -> int:
        """A die of the attacker's."""

    def catches(self, catcher: Combatant, check: Check) -> bool:
        """The catcher's check."""


class Course(NamedTuple):
    """What became of an attack. It is a value, so that the odds can merge the branches that end alike."""

    # The rounds that struck someone or went off, and whom they struck.
    rounds: int = 0
    struck: Combatant | None = None
    on_target: bool = False
    critical: CriticalRow | None = None
    landing: Position | None = None
    fumble: FumbleEffect | None = None
    fumble_row: int | None = None
    fumble_column: str | None = None
    scatter_row: int | None = None
    caught: bool = False
    # Whether a critical hit fell off the foot of its table, and so is an ordinary one.
    fizzled: bool = False


_WIDE: Final = Course()


def follow(plan: Plan, roll: AttackRoll, roller: Roller) -> Course:
    if roll.outcome is CRITICAL_MISS:
        return _fumble(plan, roller)
    use, scene, catcher = plan.use, plan.scene, plan.attempt.catcher
    flies = use.thrown or use.explodes
    if roll.outcome is MISS:
        return _scatter(plan, roller) if flies else _WIDE
    if catcher and not why_no_catch(plan, catcher):
        dark = plan.attacker.content.lighting[scene.setting.lighting].circumstances
        check = skill_check(catcher, Skill.THROWING, _CATCHING_MARGIN + roll.total, so=dark)
        if roller.catches(catcher, check):
            return Course(
                roll.rounds_hit, landing=scene.line.start if use.explodes else where(catcher), caught=True
            )
    critical, landing = None, scene.landing(scene.line.end) if flies else None
    if roll.outcome is CRITICAL_HIT and _has_critical_table(plan):
        table = plan.attacker.content.criticals[plan.attempt.aim]
        row = roller.roll(glossary.CRITICAL, len(table)) + total_of(critical_row_parts(plan))
        if row < 0:
            return Course(roll.rounds_hit, scene.target, True, None, landing, fizzled=True)
        critical = table[max(1, min(row, len(table))) - 1]
    return Course(roll.rounds_hit, scene.target, True, critical, landing)


def critical_row_parts(plan: Plan) -> list[Part]:
    return largest_each_way(plan.attacker.effects(effects.CRITICAL_ROW, plan.situation))


def lasting_criticals(plan: Plan) -> Fraction:
    """The share of critical hits that their table leaves critical."""
    rows = len(plan.attacker.content.criticals[plan.attempt.aim])
    fizzling = -total_of(critical_row_parts(plan)) - 1 if _has_critical_table(plan) else 0
    return Fraction(rows - max(0, min(fizzling, rows)), rows)


def fumble_row_parts(plan: Plan) -> list[Part]:
    """The attacker's shifts of the fumble table, with its weapon's among them. Empty if it has none."""
    shifts, use = plan.attacker.effects(effects.FUMBLE_ROW, plan.situation), plan.use
    return shifts and largest_each_way([*shifts, Part(glossary.FUMBLES, use.name, use.figures.fumble_shift)])


def why_no_catch(plan: Plan, catcher: Combatant) -> Text | None:
    """Why someone may not try to catch this attack, if there is a reason."""
    name, kinds = catcher.name, catcher.content.conditions
    if not plan.use.thrown:
        return say("{subject} cannot catch a launched blast.", subject=name, cause="launched")
    if not catcher.is_conscious or any(kinds[each.kind].stops_actions for each in catcher.conditions):
        return say("{subject} is in no state to catch it.", subject=name, cause="unable")
    if catcher.skill(Skill.THROWING) <= _CATCHING_SKILL:
        return say(
            "{subject} needs {skill} above {out_of} to catch it.",
            subject=name,
            skill=title(Skill.THROWING),
            out_of=_CATCHING_SKILL,
            cause="skill-too-low",
        )
    if not plan.scene.within_reach(catcher):
        return say("{subject} is too far from its path to catch it.", subject=name, cause="too-far")
    return None


def stray_victims(plan: Plan, outcome: AttackOutcome) -> list[Combatant | None]:
    """Whom each face of the stray die hits, or nothing if the rounds that missed are not rolled."""
    strays = plan.use.sprays and plan.scene.setting.rules.stray_rounds and not plan.blocked
    return stray_table(plan.scene) if strays and outcome is not CRITICAL_MISS else []


def with_strays(plan: Plan, course: Course, strays: int) -> Course:
    """The course once some stray rounds have found the burst's own target."""
    return course._replace(rounds=course.rounds + strays, struck=plan.scene.target) if strays else course


def fumble_row(plan: Plan, face: int) -> FumbleRow:
    table, shifts = plan.attacker.content.fumbles, fumble_row_parts(plan)
    shift = total_of(shifts) if shifts else plan.use.figures.fumble_shift
    return table[max(1, min(face + shift, len(table))) - 1]


def _has_critical_table(plan: Plan) -> bool:
    figures = plan.use.figures
    return plan.scene.target is not None and not figures.harmless and not figures.gas


def _fumble(plan: Plan, roller: Roller) -> Course:
    use, row = plan.use, fumble_row(plan, roller.roll(glossary.FUMBLE, len(plan.attacker.content.fumbles)))
    column, effect = _column(use.figures, row)
    course = _WIDE
    if use.thrown and row.still_flies:
        course = _scatter(plan, roller)
    elif use.thrown:
        course = Course(plan.rounds_fired, landing=plan.scene.line.start)
        if use.explodes:
            column, effect = "dropped-live", _DROPPED_LIVE
    return course._replace(fumble=effect, fumble_row=row.roll, fumble_column=column)


def _column(figures: WeaponFigures, row: FumbleRow) -> tuple[str, FumbleEffect]:
    if figures.natural:
        return "bare-hands", row.bare_hands
    if figures.gun:
        return "gun", row.gun
    return ("powered-melee", row.powered_melee) if figures.fumble_explosion else ("melee", row.melee)


def _scatter(plan: Plan, roller: Roller) -> Course:
    line, near, table = plan.scene.line, plan.scene.near_the_line(), plan.attacker.content.scatter
    listed = len([row for row in table if row.bystander])
    face = roller.roll(glossary.SCATTER_DIE, len(table) if near else len(table) - listed)
    row, struck = table[face - 1], None
    if row.bystander:
        crowded = len(near) > listed
        place = roller.roll(glossary.SCATTER_VICTIM, len(near)) if crowded else min(row.bystander, len(near))
        struck = near[place - 1]
        landing = where(struck)
    elif row.at_feet:
        landing = line.start
    else:
        metres = roller.roll(glossary.SCATTER_DISTANCE, row.distance_die) if row.distance_die else 1
        landing = line.step(line.end, max(float(row.further * metres), -line.length), row.rightward * metres)
    return Course(plan.rounds_fired, struck, landing=plan.scene.landing(landing), scatter_row=face)
