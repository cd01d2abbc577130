"""Changing others' minds: the five tactics that turn enemies from a fight, and Bluff Master."""

from typing import Final

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import INVALID_TARGET, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import count, named, say, term, title
from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.character.action_points import (
    pay,
    price,
    require_able,
    require_attribute,
    require_perk,
)
from wasteland_engine.fallout.character.checks import attribute_check, gm_parts, roll_check, skill_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import causes_of, cure, inflict, keep_causes
from wasteland_engine.fallout.character.equipment import LOOSE_SLOTS, put, weapon_in
from wasteland_engine.fallout.character.glossary import CAUSES_RUN_APART, CHECK_PASSED, OUT_OF_RANGE
from wasteland_engine.fallout.combat.influence import INFLUENCES
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.tables.character import Tactic, TacticRow
from wasteland_engine.fallout.types import Attribute, Skill

_BLUFF_MASTER: Final = "bluff-master"


def use_tactic(
    actor: Combatant,
    row: TacticRow,
    targets: list[Combatant],
    bystanders: list[Combatant],
    metres: int | None,
    modifier: int,
) -> tuple[int, dict[Combatant, str]]:
    """Work on enemies. Return the AP taken, and the condition of each who was swayed."""
    rule = require_perk(actor, row.perk)
    require_able(actor)
    reached = _reached(actor, row, targets, metres)
    cost = pay(actor, price(actor, None), glossary.INFLUENCE)
    extra = gm_parts(modifier, glossary.INFLUENCE)
    swayed = {target: kind for target in reached if (kind := _sway(actor, row, target, extra))}
    if row.tactic is Tactic.REVILE:
        for bystander in bystanders:
            _release(bystander, row.condition, actor, glossary.INFLUENCE)
    if row.tactic is Tactic.PARLEY and swayed:
        inflict(actor, "negotiating", rule)
    return cost, swayed


def let_go(actor: Combatant, targets: list[Combatant]) -> list[Combatant]:
    """End a character's parley and its every hold on these. Return those on whom it had one."""
    rule = glossary.INFLUENCE
    cure(actor, "negotiating", rule)
    return [target for target in targets if sum([_release(target, kind, actor, rule) for kind in INFLUENCES])]


def explain_theft(actor: Combatant, modifier: int, *, first: bool) -> tuple[bool, int | None]:
    """Return whether the story holds, and the Speech check's total if it took one."""
    rule = require_perk(actor, _BLUFF_MASTER)
    require_able(actor, despite=("knocked-down",))
    require_attribute(actor, Attribute.CHARISMA)
    if first:
        actor.event(
            CHECK_PASSED, rule, "{subject} needs no check to explain a first theft away.", state="first-theft"
        )
        return True, None
    check = skill_check(actor, Skill.SPEECH, extra=gm_parts(modifier, rule))
    outcome = roll_check(actor, check, glossary.PERSUASION, rule)
    return outcome.success, outcome.total


def _reached(
    actor: Combatant, row: TacticRow, targets: list[Combatant], metres: int | None
) -> list[Combatant]:
    """A roar passes over those whom it cannot affect. The other tactics refuse them."""
    if row.tactic is Tactic.ROAR:
        return [target for target in targets if not _why_unmoved(actor, row, target, metres)]
    require_attribute(actor, Attribute.CHARISMA)
    if row.most_targets and len(targets) > row.most_targets:
        rule, most = actor.content.perk_rules[row.perk], count(row.most_targets, "{n} enemy", "{n} enemies")
        facts = {"perk": named(row.perk, rule.title), "required": len(targets), "available": most}
        raise actor.refusal(
            INVALID_TARGET, "too-many-targets", rule, "{perk} works on {available} at a time", **facts
        )
    for target in targets:
        if refused := _why_unmoved(actor, row, target, metres):
            raise refused
    return targets


def _why_unmoved(actor: Combatant, row: TacticRow, target: Combatant, metres: int | None) -> Refusal | None:
    rule, race = actor.content.perk_rules[row.perk], target.sheet.race
    perk = named(row.perk, rule.title)
    if not target.is_conscious:
        return target.refusal(INVALID_TARGET, "unconscious", rule, "{subject} is past hearing")
    if actor.team and target.team == actor.team:
        return target.refusal(INVALID_TARGET, "ally", rule, "{subject} is an ally")
    if race not in row.races:
        return target.refusal(
            INVALID_TARGET, "wrong-race", rule, "{perk} does not work on {race}s", perk=perk, race=term(race)
        )
    if metres is None:
        metres = distance(actor.place, target.place) if actor.place and target.place else 1
    if row.reach and metres > row.reach:
        return target.refusal(
            OUT_OF_RANGE,
            "too-far",
            rule,
            "{subject} is {required} m away, and {perk} carries {available} m",
            perk=perk,
            required=metres,
            available=row.reach,
        )
    return None


def _sway(actor: Combatant, row: TacticRow, target: Combatant, extra: list[Part]) -> str | None:
    """Work on one target, and return the condition that it comes under."""
    rule, kind = actor.content.perk_rules[row.perk], row.condition
    if row.skill:
        name = say("the {skill} check on {target}", skill=title(row.skill), target=target.name)
        check = skill_check(actor, row.skill, extra=extra)
        outcome = roll_check(actor, check, glossary.PERSUASION, rule, name)
        if not outcome.success:
            return None
        if row.turncoat_above and outcome.total > row.turncoat_above:
            _release(target, kind, actor, rule)
            if target.has(kind):  # someone else's bribe stands
                actor.trace.corrected(CAUSES_RUN_APART)
            kind = "turncoat"
    if row.endurance_dc:
        check = attribute_check(target, Attribute.ENDURANCE, row.endurance_dc)
        outcome = roll_check(target, check, glossary.COURAGE, rule)
        if outcome.success:
            return None
        if outcome.critical:
            _panic(target, rule)
    inflict(target, kind, rule, source=actor.ref)
    return kind


def _panic(target: Combatant, rule: Rule) -> None:
    dropped = 0
    for slot in LOOSE_SLOTS:
        weapon = weapon_in(target, slot)
        if weapon and not weapon.dropped and not resolve_weapon(target.content, weapon).natural:
            put(target, slot, evolve(weapon, dropped=True))
            dropped += 1
    target.event(glossary.PANICKED, rule, "{subject} drops everything in terror.", amount=dropped)


def _release(target: Combatant, kind: str, source: Combatant, rule: Rule) -> bool:
    """End one character's hold on a target, and return whether it had one. Anyone else's stays."""
    causes = causes_of(target.condition(kind))
    others = [cause for cause in causes if cause.source not in (None, source.ref)]
    keep_causes(target, kind, others, rule)
    return len(others) < len(causes)
