"""Losing and regaining hit points, and dying. Each change is an event."""

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.parts import floored
from wasteland_engine.core.text import Text, count, named
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.combatant import DEATH_BELOW, Combatant
from wasteland_engine.fallout.character.conditions import cure, inflict, waking
from wasteland_engine.fallout.character.effects import ANYWHERE, Situation
from wasteland_engine.fallout.character.types import MAX_FIGURE
from wasteland_engine.fallout.tables import effects


def wound(actor: Combatant, amount: int, rule: Rule, cause: Text | None = None) -> int:
    """Take hit points off, and return how many. Damage below 0 is none: it never heals."""
    before = actor.hit_points
    amount = max(0, min(amount, before + MAX_FIGURE))
    if cause:
        facts = {"amount": amount, "cause": cause}
        actor.event(glossary.DAMAGED, rule, "{subject} takes {amount} damage from {cause}.", **facts)
    else:
        actor.event(glossary.DAMAGED, rule, "{subject} takes {amount} damage.", amount=amount)
    if amount:
        actor.hit_points = before - amount
        _fall(actor, before)
    return amount


def wound_mortally(actor: Combatant, rule: Rule) -> None:
    """Leave a character at the brink, to die at the end of its next turn unless it is healed."""
    if (above := actor.hit_points - (0 if actor.is_robot else DEATH_BELOW)) > 0:
        wound(actor, above, rule, named("mortal-wound", "a mortal wound"))
    inflict(actor, "mortally-wounded", rule)


def regain(actor: Combatant, amount: int, rule: Rule) -> int:
    """Give hit points back, up to the maximum, and return how many. The dead regain none."""
    if actor.is_dead:
        return 0
    amount = max(0, min(amount, actor.max_hit_points - actor.hit_points))
    with waking(actor):
        actor.hit_points += amount
        points = count(amount, "{n} hit point", "{n} hit points")
        actor.event(glossary.HEALED, rule, "{subject} regains {amount}.", amount=points)
        if amount:
            cure(actor, "mortally-wounded", rule)
        if actor.hit_points >= 0:
            cure(actor, "stabilized", rule)
    return amount


def healing_received(patient: Combatant, amount: int, situation: Situation, healer: Combatant) -> int:
    """What the patient's own effects leave of some healing. They are listed with the healer's modifiers."""
    changes = patient.effects(effects.HEALING_RECEIVED, situation, amount)
    if not changes:
        return amount
    return amount + patient.trace.explain(
        floored(changes, changes[-1].rule, -amount), "hit-points", healer.ref
    )


def kill(actor: Combatant, rule: Rule) -> None:
    if actor.has("dead"):
        return
    kept = [each for each in actor.conditions if each.kind not in ("mortally-wounded", "stabilized")]
    actor.conditions = (*kept, Condition(kind="dead"))
    if actor.is_robot:
        actor.event(glossary.DIED, rule, "{subject} is destroyed.")
    else:
        actor.event(glossary.DIED, rule, "{subject} dies.")


def _fall(actor: Combatant, before: int) -> None:
    if actor.hit_points >= 0 or actor.has("dead"):
        return
    if actor.is_dead:
        kill(actor, glossary.DEATH)
        return
    if before >= 0:
        actor.event(glossary.DYING, glossary.DEATH, "{subject} falls, dying.")
    if actor.hit_points < DEATH_BELOW <= before:
        saving = actor.effects(effects.DEATH_MARGIN, ANYWHERE, -DEATH_BELOW)[-1]
        actor.event(glossary.DYING, saving.rule, "{subject} seems dead, but is not.", state="seems-dead")
