"""First Aid and Doctor, and Science and Repair for robots."""

from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import CANNOT_ACT, INVALID_TARGET, NOTHING_TO_DO, Rule
from wasteland_engine.core.notation import Dice, DiceGroup, parse_dice
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, say, title
from wasteland_engine.fallout.character import checks
from wasteland_engine.fallout.character.action_points import LONG_ACTION_POINTS, drop_task, work_on
from wasteland_engine.fallout.character.advances import name_of_technique
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure, inflict, state_of
from wasteland_engine.fallout.character.daily_uses import require_daily, use_daily
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.health import healing_received, regain
from wasteland_engine.fallout.character.supplies import stand_in_for
from wasteland_engine.fallout.character.techniques import count_use, require_technique
from wasteland_engine.fallout.checks.glossary import TOOLS
from wasteland_engine.fallout.checks.tools import choose_tool, tool_parts, wear_tool
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.hazards.treatment import require_able_to_treat, require_living, require_reach
from wasteland_engine.fallout.healing import glossary
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.gear import CatalogItem
from wasteland_engine.fallout.tables.hazards import HealingSkill, Treatment
from wasteland_engine.fallout.tables.skills import TechniqueRow, TechniqueUse
from wasteland_engine.fallout.types import Skill

_HEALING_DIE: Final = 10
_FIRST_AID_PER_DIE: Final = 50
_DOCTORS_BAG: Final = "doctors-bag"
_RULES: Final = {
    Skill.FIRST_AID: glossary.FIRST_AID,
    Skill.DOCTOR: glossary.DOCTORING,
    Skill.SCIENCE: glossary.ROBOT_FIRST_AID,
    Skill.REPAIR: glossary.ROBOT_REPAIR,
}


def treat(
    healer: Combatant,
    patient: Combatant,
    treatment: Treatment | None = None,
    *,
    injury: str | None = None,
    tool: str | None = None,
    in_combat: bool = False,
    modifier: int = 0,
    technique: str | None = None,
) -> checks.CheckOutcome | None:
    """Heal hit points, or mend an `injury`. Return how the check came out, or None while AP are owed."""
    full = healer.content.techniques[technique] if technique else None
    if full:
        treatment = _treatment_of(healer, patient, full, treatment)
    treatment = treatment or (Treatment.DOCTOR if injury else Treatment.FIRST_AID)
    methods = [row for row in healer.content.healing_skills if row.for_robots == patient.is_robot]
    method = next(row for row in methods if row.treatment is treatment)
    require_able_to_treat(healer, in_combat=in_combat)
    require_living(patient)
    if in_combat and treatment is Treatment.DOCTOR:
        rule, name = glossary.TREATING_INJURIES if injury else _RULES[method.skill], title(method.skill)
        raise healer.refusal(
            CANNOT_ACT, "in-combat", rule, "{skill} cannot be used on anyone in a fight", skill=name
        )
    if injury:
        return _mend(healer, patient, method.skill, injury, tool, modifier)
    return _heal_wounds(healer, patient, method, tool, in_combat, modifier, full)


def _treatment_of(
    healer: Combatant, patient: Combatant, full: TechniqueRow, asked: Treatment | None
) -> Treatment:
    """The treatment that a full heal is part of. Refuses one that cannot be given."""
    name = name_of_technique(full)
    methods = [row for row in healer.content.healing_skills if row.skill is full.skill]
    if full.use is not TechniqueUse.HEAL or not methods:
        raise InvalidInput.at("/technique", say("{name} heals nobody", name=name))
    if asked not in (None, methods[0].treatment):
        raise InvalidInput.at(
            "/treatment",
            say("{name} takes {treatment}, so leave this out", name=name, treatment=methods[0].treatment),
        )
    require_technique(healer, full)
    if methods[0].for_robots != patient.is_robot:
        rule = healer.content.technique_rules[full.technique]
        raise patient.refusal(INVALID_TARGET, "wrong-body", rule, "{item} cannot help {subject}", item=name)
    return methods[0].treatment


def _mend(
    healer: Combatant, patient: Combatant, skill: Skill, injury: str, tool_id: str | None, modifier: int
) -> checks.CheckOutcome:
    rule = glossary.TREATING_INJURIES
    if not patient.has(injury):
        state = state_of(patient, injury)
        raise patient.refusal(
            NOTHING_TO_DO, "not-injured", rule, "{subject} is not {condition}", condition=state
        )
    if not patient.is_robot and tool_id and _DOCTORS_BAG not in healer.content.known_as(tool_id):
        raise InvalidInput.at("/tool", say("mending an injury takes {tool!r}", tool=_DOCTORS_BAG))
    tool = choose_tool(
        healer, skill, tool_id if patient.is_robot else tool_id or stand_in_for(healer, _DOCTORS_BAG)
    )
    drop_task(healer)
    outcome = _attempt(healer, patient, skill, tool, healer.content.injuries[injury].dc, modifier, rule)
    if outcome.success:
        cure(patient, injury, rule)
    return outcome


def _heal_wounds(
    healer: Combatant,
    patient: Combatant,
    method: HealingSkill,
    tool_id: str | None,
    in_combat: bool,
    modifier: int,
    full: TechniqueRow | None,
) -> checks.CheckOutcome | None:
    skill, rule = method.skill, _RULES[method.skill]
    if patient.hit_points >= patient.max_hit_points:
        raise patient.refusal(NOTHING_TO_DO, "unhurt", rule, "{subject} has lost no hit points")
    tool = choose_tool(healer, skill, tool_id)
    tries = max(1, healer.skill(skill) // method.skill_per_use)
    require_daily(healer, rule, tries)
    if in_combat:
        require_reach(healer, patient, rule)
        points = full.action_points if full else None
        if not work_on(healer, skill, patient.ref, points or LONG_ACTION_POINTS):
            return None
    drop_task(healer)
    use_daily(healer, rule, tries)
    if full:
        count_use(healer, full)
    outcome = _attempt(healer, patient, skill, tool, checks.USUAL_DC, modifier, rule)
    if outcome.success and full:
        lost = patient.max_hit_points - patient.hit_points
        regain(patient, lost, healer.content.technique_rules[full.technique])
    elif outcome.success:
        situation = Situation(() if healer is patient else (effects.TREATED_BY_ANOTHER,), skill=skill)
        rolled = _roll_healing(healer, patient, method, tool)
        regain(patient, healing_received(patient, rolled, situation, healer), rule)
    if patient.is_dying and not patient.has("stabilized"):
        inflict(patient, "stabilized", rule)
    return outcome


def _attempt(
    healer: Combatant,
    patient: Combatant,
    skill: Skill,
    tool: CatalogItem | None,
    dc: int,
    modifier: int,
    rule: Rule,
) -> checks.CheckOutcome:
    difficulty = patient.effects(effects.TREATMENT_CHECK, Situation(skill=skill))
    extra = [*tool_parts(tool), *difficulty, *checks.gm_parts(modifier, rule)]
    check = checks.skill_check(healer, skill, dc, extra, opponent=patient)
    wear_tool(healer, tool)
    return checks.roll_check(healer, check, glossary.HEAL_CHECK, rule)


def _roll_healing(
    healer: Combatant, patient: Combatant, method: HealingSkill, tool: CatalogItem | None
) -> int:
    """Each source of dice is a modifier, so that the modifiers add up to the healing."""
    skill = method.skill
    parts = [_rolled(healer, _RULES[skill], title(skill), _skill_dice(healer, method))]
    if tool and tool.healing:
        parts.append(_rolled(healer, TOOLS, name_of_row(tool), parse_dice(tool.healing)))
    added = healer.effects(effects.HEALING_DICE, Situation(skill=skill, opponent=patient))
    left = total_of(added)  # an effect that takes dice away takes them from those that the others add
    for part in added:
        if (number := min(part.value, left)) > 0:
            left -= number
            parts.append(_rolled(healer, part.rule, part.label, _d10s(number)))
    return healer.trace.explain(parts, "hit-points", healer.ref)


def _skill_dice(healer: Combatant, method: HealingSkill) -> Dice:
    skill = max(healer.skill(method.skill), 0)
    if method.treatment is Treatment.FIRST_AID:
        return _d10s(max(1, skill // _FIRST_AID_PER_DIE))
    return parse_dice([row for row in healer.content.doctor_healing if row.min_skill <= skill][-1].healing)


def _rolled(healer: Combatant, rule: Rule, source: Text, dice: Dice) -> Part:
    label = say("{source}, {dice}", source=source, dice=dice)
    return Part(rule, label, healer.trace.roll_total(glossary.HEALING, dice, healer.ref))


def _d10s(number: int) -> Dice:
    return Dice((DiceGroup(number, _HEALING_DIE),))
