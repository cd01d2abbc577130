"""Losing and regaining hit points, dying, and gaining and shedding conditions. Each change is an event."""

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.prose import count
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.actor import DEATH_BELOW, Actor
from wasteland_engine.fallout.character.conditions import CONDITIONS, Condition
from wasteland_engine.fallout.character.perks import PERK_RULES
from wasteland_engine.fallout.character.sheet import MAX_FIGURE


def wound(actor: Actor, amount: int, rule: Rule, cause: str = "") -> int:
    """Take hit points off, and return how many. Damage below 0 is none: it never heals."""
    before = actor.hit_points
    amount = max(0, min(amount, before + MAX_FIGURE))
    actor.event(glossary.DAMAGED, rule, f"takes {amount} damage{cause and ' from ' + cause}", amount)
    if amount:
        actor.update(hit_points=before - amount)
        _fall(actor, before)
    return amount


def _fall(actor: Actor, before: int) -> None:
    if actor.hit_points >= 0 or actor.has("dead"):
        return
    if actor.is_dead:
        kill(actor, glossary.DEATH)
        return
    if before >= 0:
        actor.event(glossary.DYING, glossary.DEATH, "falls, dying")
    if actor.hit_points < DEATH_BELOW <= before:
        actor.event(glossary.DYING, PERK_RULES["cheat-death"], "seems dead, but is not")


def heal(actor: Actor, amount: int, rule: Rule) -> int:
    """Give hit points back, up to the maximum, and return how many. The dead regain none."""
    if actor.is_dead:
        return 0
    amount = max(0, min(amount, actor.max_hit_points - actor.hit_points))
    actor.update(hit_points=actor.hit_points + amount)
    actor.event(glossary.HEALED, rule, f"regains {count(amount, 'hit point')}", amount)
    if amount:
        cure(actor, "mortally-wounded", rule)
    if actor.hit_points >= 0:
        cure(actor, "stabilized", rule)
    return amount


def kill(actor: Actor, rule: Rule) -> None:
    if not actor.has("dead"):
        kept = [
            each for each in actor.sheet.conditions if each.kind not in ("mortally-wounded", "stabilized")
        ]
        actor.update(conditions=(*kept, Condition(kind="dead")))
        actor.event(glossary.DIED, rule, "is destroyed" if actor.is_robot else "dies")


def inflict(
    actor: Actor,
    kind: str,
    rule: Rule,
    *,
    rounds: int | None = None,
    amount: int | None = None,
    source: str | None = None,
) -> None:
    """Put a character under a condition. If it is under it already, the longer and the stronger stay."""
    if held := actor.condition(kind):
        rounds = None if rounds is None or held.rounds is None else max(rounds, held.rounds)
        amount = max(amount or 0, held.amount or 0) or None
    damage = held.damage if held else None
    set_condition(actor, Condition(kind=kind, rounds=rounds, amount=amount, source=source, damage=damage))
    lasting = f" for {count(rounds, 'round')}" if rounds else ""
    actor.event(glossary.CONDITION_GAINED, rule, f"is {CONDITIONS[kind].state}{lasting}", rounds)


def set_condition(actor: Actor, condition: Condition) -> None:
    """Add a condition, or replace the one of its kind where it stands, with no event."""
    held = {each.kind: each for each in actor.sheet.conditions}
    actor.update(conditions=tuple((held | {condition.kind: condition}).values()))


def cure(actor: Actor, kind: str, rule: Rule) -> bool:
    """End a condition, and return whether the character was under it."""
    if not actor.has(kind):
        return False
    actor.update(conditions=tuple(each for each in actor.sheet.conditions if each.kind != kind))
    actor.event(glossary.CONDITION_ENDED, rule, f"is no longer {CONDITIONS[kind].state}")
    return True
