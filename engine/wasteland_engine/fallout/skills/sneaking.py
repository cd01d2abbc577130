"""Hiding from a group, and being spotted by one of it."""

from typing import Final

from wasteland_engine.core.glossary import NOTHING_TO_DO
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import say, term, title
from wasteland_engine.fallout.character import checks
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.hiding import group_of, hide_from, is_hidden_from, reveal_to
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.hazards.treatment import require_able_to_treat
from wasteland_engine.fallout.skills import glossary
from wasteland_engine.fallout.skills.effort import take_time
from wasteland_engine.fallout.skills.types import SneakCheck
from wasteland_engine.fallout.tables.combat import LightingRow
from wasteland_engine.fallout.types import Attribute, Skill

_GHOST: Final = "ghost"
_NEAR: Final = 10
_FAR: Final = 20
_PER_NEAR_WATCHER: Final = 20
_PER_FAR_WATCHER: Final = 10
_IN_SHADOW: Final = -20
_PERCENT_PER_PERCEPTION: Final = 2
_PERCENT_FOR_A_SNEAK: Final = 5


def groups_among(watchers: list[Combatant]) -> list[list[Combatant]]:
    groups: dict[str, list[Combatant]] = {}
    for each in watchers:
        groups.setdefault(group_of(each), []).append(each)
    return list(groups.values())


def sneak_past(
    actor: Combatant, group: list[Combatant], metres: int, light: LightingRow, in_shadow: bool, modifier: int
) -> SneakCheck:
    """`metres` is the distance to a watcher whose own is not known."""
    rule = glossary.SNEAKING
    parts = [Part(rule, title(Skill.SNEAK), checks.USUAL_DC), *_watching(actor, group, metres, light)]
    if in_shadow and light.sneak_dc > _IN_SHADOW:
        parts.append(Part(rule, say("In shadow"), _IN_SHADOW))
    elif light.sneak_dc:
        parts.append(Part(rule, say("Lighting: {lighting}", lighting=term(light.lighting)), light.sneak_dc))
    dc = actor.trace.explain(parts, "dc", group[0].ref)
    check = checks.skill_check(actor, Skill.SNEAK, dc, checks.gm_parts(modifier, rule), light.circumstances)
    outcome = checks.roll_check(actor, check, glossary.SNEAK, rule)
    if outcome.success:
        hide_from(actor, group[0], rule)
    else:
        reveal_to(actor, group[0], rule)
    return SneakCheck(group=group_of(group[0]), success=outcome.success, total=outcome.total, dc=dc)


def look_for(
    actor: Combatant, sneak: Combatant, light: LightingRow, modifier: int, *, in_combat: bool
) -> tuple[bool, int, int]:
    """Return whether the sneak is spotted, the percent chance of that, and the AP taken."""
    rule = glossary.SPOTTING
    require_able_to_treat(actor, in_combat=in_combat)
    if not is_hidden_from(sneak, actor):
        raise actor.refusal(
            NOTHING_TO_DO, "not-hidden", rule, "{target} is not hidden from {subject}", target=sneak.name
        )
    cost = take_time(actor, rule, in_combat=in_combat)
    perception = total_of(
        checks.attribute_check(actor, Attribute.PERCEPTION, 0, so=light.circumstances).parts
    )
    times = _PERCENT_FOR_A_SNEAK if Skill.SNEAK in actor.figures.known_skills else _PERCENT_PER_PERCEPTION
    label = say("{n} x {attribute}", n=times, attribute=title(Attribute.PERCEPTION))
    parts = [Part(rule, label, times * perception), *checks.gm_parts(modifier, rule)]
    chance = max(0, min(actor.trace.explain(parts, glossary.SPOT.purpose, actor.ref), 100))
    face = actor.trace.roll(glossary.SPOT, 100, actor.ref)
    facts = {"target": sneak.name, "amount": face, "out_of": chance}
    if face <= chance:
        actor.event(
            glossary.LOOKED,
            rule,
            "{subject} spots {target}, with {amount} against {out_of}.",
            state="spotted",
            **facts,
        )
        reveal_to(sneak, actor, rule)
    else:
        actor.event(
            glossary.LOOKED,
            rule,
            "{subject} overlooks {target}, with {amount} against {out_of}.",
            state="overlooked",
            **facts,
        )
    return face <= chance, chance, cost


def _watching(actor: Combatant, group: list[Combatant], metres: int, light: LightingRow) -> list[Part]:
    gaps = [
        distance(actor.place, each.place) if actor.place and each.place else metres
        for each in group
        if each.is_conscious
    ]
    near, parts = len([gap for gap in gaps if gap <= _NEAR]), []
    far = len([gap for gap in gaps if gap <= _FAR]) - near
    for number, within, each in ((near, _NEAR, _PER_NEAR_WATCHER), (far, _FAR, _PER_FAR_WATCHER)):
        if number:
            label = say("Watchers within {distance} m x{n}", distance=within, n=number)
            parts.append(Part(glossary.SNEAKING, label, number * each))
    if parts and light.dark and actor.rank(_GHOST):
        parts.append(actor.perk_part(_GHOST, -total_of(parts)))
    return parts
