"""Gaining and shedding conditions. One with several causes lasts until the last of them ends."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import inf

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, count, named
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.afflictions import MAX_OTHER_CAUSES, Cloud, Condition, ConditionCause
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.geometry import distance


def causes_of(condition: Condition | None) -> list[ConditionCause]:
    """The cause that the condition's own fields describe, and then its others."""
    if condition is None:
        return []
    first = ConditionCause(
        rounds=condition.rounds, source=condition.source, damage=condition.damage, cloud=condition.cloud
    )
    return [first, *(condition.other_causes or ())]


def with_causes(condition: Condition, causes: Iterable[ConditionCause]) -> Condition:
    """The condition with these causes. The longest comes first, so that `rounds` says when it all ends."""
    first, *others = sorted(causes, key=lambda cause: cause.rounds or inf, reverse=True)
    return evolve(condition, **vars(first), other_causes=tuple(others[:MAX_OTHER_CAUSES]) or None)


def with_new_cause(kind: str, new: ConditionCause, held: list[ConditionCause]) -> list[ConditionCause]:
    """The causes once a new one has come. It takes in any that it only repeats, and the longer time stays."""
    others = []
    for old in held:
        if _repeats(kind, new, old):
            rounds = new.rounds and old.rounds and max(new.rounds, old.rounds)
            new = evolve(new, rounds=rounds, damage=new.damage or old.damage)
        else:
            others.append(old)
    return [new, *others]


def _repeats(kind: str, new: ConditionCause, old: ConditionCause) -> bool:
    if kind == "unconscious":  # a coma can end at any time, so it stands in for nothing else
        return bool(new.rounds and old.rounds)
    if kind == "in-smoke":
        return new.cloud == old.cloud
    return _agree(new.source, old.source) and _agree(new.damage, old.damage)


def _agree(new: str | None, old: str | None) -> bool:
    return new is None or old is None or new == old


@contextmanager
def waking(actor: Combatant) -> Iterator[None]:
    """Wrap a change that may bring a character round, who is on the ground until it has time to rise."""
    was_out = not actor.is_conscious
    yield
    if was_out and actor.is_conscious and not (actor.has_time_to_rise or actor.has("knocked-down")):
        actor.trace.corrected(glossary.WAKING_KNOCKED_DOWN)
        write_condition(actor, Condition(kind="knocked-down"))
        actor.event(
            glossary.CONDITION_GAINED,
            glossary.CONDITION_EFFECTS,
            "{subject} comes round, still on the ground.",
            condition=state_of(actor, "knocked-down"),
        )


@contextmanager
def time_to_rise(actor: Combatant, more_follows: bool) -> Iterator[None]:
    """Wrap some time out of a fight. If more follows, whoever comes round in it simply gets up."""
    before = actor.has_time_to_rise
    actor.has_time_to_rise = before or more_follows
    try:
        yield
    finally:
        actor.has_time_to_rise = before


def inflict(
    actor: Combatant,
    kind: str,
    rule: Rule,
    *,
    rounds: int | None = None,
    amount: int | None = None,
    source: str | None = None,
    damage: str | None = None,
    cloud: Cloud | None = None,
) -> None:
    """Put a character under a condition, or give one that it is under another cause. The stronger stays."""
    condition = Condition(kind=kind, rounds=rounds, amount=amount, source=source, damage=damage, cloud=cloud)
    if held := actor.condition(kind):
        causes = with_new_cause(kind, causes_of(condition)[0], causes_of(held))
        if len(causes) > 1:
            actor.trace.corrected(glossary.CAUSES_RUN_APART)
        condition = with_causes(evolve(held, amount=max(amount or 0, held.amount or 0) or None), causes)
    write_condition(actor, condition)
    state = state_of(actor, kind)
    if condition.rounds:
        facts = {"condition": state, "amount": count(condition.rounds, "{n} round", "{n} rounds")}
        actor.event(glossary.CONDITION_GAINED, rule, "{subject} is {condition} for {amount}.", **facts)
    else:
        actor.event(glossary.CONDITION_GAINED, rule, "{subject} is {condition}.", condition=state)


def state_of(actor: Combatant, kind: str) -> Text:
    """The words for a condition after a name and "is"."""
    return named(kind, actor.content.conditions[kind].state)


def keep_causes(actor: Combatant, kind: str, causes: list[ConditionCause], rule: Rule) -> None:
    """Leave a condition with just these causes. With none, it ends."""
    if not causes:
        cure(actor, kind, rule)
    elif held := actor.condition(kind):
        write_condition(actor, with_causes(held, causes))


def write_condition(actor: Combatant, condition: Condition) -> None:
    """Add a condition, or replace the one of its kind where it stands, with no event."""
    held = {each.kind: each for each in actor.conditions}
    held[condition.kind] = condition
    actor.conditions = tuple(held.values())


def cure(actor: Combatant, kind: str, rule: Rule) -> bool:
    """End a condition whatever its causes, and return whether the character was under it."""
    if not actor.has(kind):
        return False
    actor.conditions = tuple([each for each in actor.conditions if each.kind != kind])
    actor.event(
        glossary.CONDITION_ENDED, rule, "{subject} is no longer {condition}.", condition=state_of(actor, kind)
    )
    return True


def is_unsighted(actor: Combatant) -> bool:
    return actor.is_blind or (actor.has("in-smoke") and is_in_smoke(actor))


def is_in_smoke(actor: Combatant) -> bool:
    return actor.has("in-smoke") and bool(smoke_around(actor))


def smoke_around(actor: Combatant) -> list[ConditionCause]:
    """Each smoke that a character is in, and whose cloud it has not been moved out of since."""
    place = actor.position
    return [
        smoke
        for smoke in causes_of(actor.condition("in-smoke"))
        if not (smoke.cloud and place) or distance(smoke.cloud.center, place) <= smoke.cloud.radius
    ]
