"""Percent checks and attribute checks."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from wasteland_engine.core.glossary import Purpose, Rule
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, homonym, named, say, title
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import is_unsighted
from wasteland_engine.fallout.character.effects import ANYWHERE, Situation
from wasteland_engine.fallout.character.supplies import carried_tools
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.types import Attribute, Skill, Stat

USUAL_DC: Final = 100
_UNSIGHTED_PERCEPTION: Final = 1
_IMMUNE: Final = 100
_RESISTED: Final = {
    Stat.POISON_RESISTANCE: named("poison", "poison"),
    Stat.RADIATION_RESISTANCE: named("radiation", "radiation"),
    Stat.GAS_RESISTANCE_INHALED: named("inhaled-gas", "inhaled gas"),
    Stat.GAS_RESISTANCE_CONTACT: named("gas-contact", "contact with gas"),
}


class CheckOutcome(NamedTuple):
    """How a check came out. `critical` means that the face decided it, whatever the total."""

    success: bool
    critical: bool
    total: int


class Check(NamedTuple):
    """A check that is ready to roll, or to have its odds counted. Its `name` reads after "passes"."""

    name: Text
    sides: int
    parts: list[Part]
    dc: int
    failing_faces: int
    winning_faces: int

    def judge(self, face: int) -> CheckOutcome:
        total = face + total_of(self.parts)
        if face <= self.failing_faces:
            return CheckOutcome(False, True, total)
        if face > self.sides - self.winning_faces:
            return CheckOutcome(True, True, total)
        return CheckOutcome(total > self.dc, False, total)

    def passing_faces(self) -> int:
        highest_to_fail = min(self.dc - total_of(self.parts), self.sides - self.winning_faces)
        return max(0, self.sides - max(highest_to_fail, self.failing_faces, 0))


def sexes(*, opposite: bool, same: bool | None) -> tuple[str, ...]:
    """What is so of a check, as far as the other party's sex is known. In mixed company it is both."""
    return ((effects.OPPOSITE_SEX,) if opposite else ()) + ((effects.SAME_SEX,) if same else ())


def skill_check(
    actor: Combatant,
    skill: Skill,
    dc: int = USUAL_DC,
    extra: Sequence[Part] = (),
    so: tuple[str, ...] = (),
    opponent: Combatant | None = None,
) -> Check:
    """Effects can depend on the circumstances that are `so`, and on the `opponent`, such as a patient."""
    situation, parts = Situation(so, skill=skill, opponent=opponent), actor.figures.skill_parts(skill)
    parts = actor.with_effects(parts, effects.SKILL_CHECK, situation)
    return _percent_check(
        actor, say("the {skill} check", skill=title(skill)), [*parts, *extra], dc, situation
    )


def resistance_check(actor: Combatant, stat: Stat, dc: int = USUAL_DC, extra: Sequence[Part] = ()) -> Check:
    """A check of poison, radiation or gas resistance. For the immune, every face wins."""
    name, parts = say("a check against {cause}", cause=_RESISTED[stat]), stat_parts(actor, stat)
    check = _percent_check(actor, name, [*parts, *extra], dc, ANYWHERE)
    if actor.is_robot or (stat is not Stat.POISON_RESISTANCE and total_of(parts) >= _IMMUNE):
        return check._replace(failing_faces=0, winning_faces=check.sides)
    return check


def check_unless_immune(actor: Combatant, resistance: Stat) -> Check | None:
    check = resistance_check(actor, resistance)
    return None if check.winning_faces == check.sides and not check.failing_faces else check


def attribute_check(
    actor: Combatant, attribute: Attribute, dc: int, extra: Sequence[Part] = (), so: tuple[str, ...] = ()
) -> Check:
    parts = actor.figures.attribute_parts(attribute)
    added = actor.effects(effects.ATTRIBUTE_CHECK, Situation(so, attribute=attribute), total_of(parts))
    if attribute is Attribute.PERCEPTION and is_unsighted(actor):
        excess = total_of(parts) - _UNSIGHTED_PERCEPTION
        if excess > 0 or added:
            actor.trace.corrected(glossary.UNSIGHTED_PERCEPTION_IS_1)
        if excess > 0:
            label = homonym("Blind", context="condition") if actor.is_blind else say("Smoke")
            parts.append(Part(glossary.UNSIGHTED_PERCEPTION, label, -excess))
        added = []
    return Check(
        say("the {attribute} check", attribute=title(attribute)), 20, [*parts, *extra, *added], dc, 1, 1
    )


def roll_check(
    actor: Combatant, check: Check, purpose: Purpose, rule: Rule, name: Text | None = None
) -> CheckOutcome:
    """Roll a check and record it, under another name than its own if one is given.

    Its modifiers apply to the purpose, and are listed once however often the same check is repeated.
    """
    actor.trace.explain_once(check.parts, purpose.purpose, actor.ref)
    face = actor.trace.roll(purpose, check.sides, actor.ref)
    outcome = check.judge(face)
    how = (
        say("a natural {face}", face=face)
        if outcome.critical
        else say("{amount} against {out_of}", amount=outcome.total, out_of=check.dc)
    )
    facts = {"check": name or check.name, "how": how, "amount": outcome.total}
    if outcome.success:
        actor.event(glossary.CHECK_PASSED, rule, "{subject} passes {check} with {how}.", **facts)
    else:
        actor.event(glossary.CHECK_FAILED, rule, "{subject} fails {check} with {how}.", **facts)
    return outcome


def gm_parts(modifier: int, rule: Rule) -> list[Part]:
    return [Part(rule, say("GM's modifier"), modifier)] if modifier else []


def stat_parts(actor: Combatant, stat: Stat) -> list[Part]:
    """A stat as it stands, with a gas mask if one is carried."""
    parts = actor.figures.stat_parts(stat)
    if stat is Stat.GAS_RESISTANCE_INHALED and actor.inventory:
        for row in carried_tools(actor):
            if row.gas_inhaled:
                parts.append(Part(glossary.WORN_ARMOR, name_of_row(row), row.gas_inhaled))
    return parts


def _percent_check(actor: Combatant, name: Text, parts: list[Part], dc: int, situation: Situation) -> Check:
    parts = actor.with_effects(parts, effects.PERCENT_CHECK, situation)
    return Check(name, 100, parts, dc, actor.stat(Stat.FUMBLE_CHANCE), actor.stat(Stat.CRITICAL_CHANCE))
