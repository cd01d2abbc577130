"""Summaries of what happened and how it left a character."""

from typing import Final

from wasteland_engine.core.glossary import EventKind
from wasteland_engine.core.text import Text, count, joined, listing, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.afflictions import ChemPhase
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import state_of
from wasteland_engine.fallout.character.glossary import ACTION_POINTS_SPENT, INVENTORY_CHANGED
from wasteland_engine.fallout.character.sources import withdrawal_loss
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.hazards.clocks import span
from wasteland_engine.fallout.hazards.poison import TOXINS, in_points, level_of, poison_of
from wasteland_engine.fallout.hazards.radiation import name_of_stage, radiation_of, stage_of
from wasteland_engine.fallout.types import Race

_LONGEST_RETELLING: Final = 6
_BOOKKEEPING: Final = (ACTION_POINTS_SPENT, INVENTORY_CHANGED)


def retell(trace: Trace) -> Text:
    """The events of a short operation as one line. Of many, the first and the last."""
    told = [event.text for event in trace.events if event.kind not in _BOOKKEEPING]
    return joined(told if len(told) <= _LONGEST_RETELLING else told[:3] + told[-1:])


def state_after(actor: Combatant, hit_points_before: int, states: list[Text]) -> Text:
    """`Ian loses 4 hit points (now 26), and is burning`. Its conditions follow the `states`."""
    if actor.is_dead:
        states = [state_of(actor, "dead")]
    else:
        dying = [say("dying")] if actor.is_dying and not actor.has("stabilized") else []
        states = dying + states + [state_of(actor, held.kind) for held in actor.conditions]
    name, now = actor.name, actor.hit_points
    change = count(abs(now - hit_points_before), "{n} hit point", "{n} hit points")
    if now < hit_points_before:
        health = say("{subject} loses {amount} (now {value:,})", subject=name, amount=change, value=now)
    elif now > hit_points_before:
        health = say("{subject} regains {amount} (now {value:,})", subject=name, amount=change, value=now)
    elif states:
        return say("{subject} is {states}", subject=name, states=listing(states))
    else:
        return say("{subject} has {value}", subject=name, value=count(now, "{n} hit point", "{n} hit points"))
    return say("{health}, and is {states}", health=health, states=listing(states)) if states else health


def _poison_states(actor: Combatant) -> list[Text]:
    poison = poison_of(actor)
    if poison is None:
        return []
    level = level_of(actor.content, poison).level
    return [say("at {cause} level {state}", cause=TOXINS[poison.kind], state=level)]


def lingering_states(actor: Combatant) -> list[Text]:
    """The poison, chems, withdrawal and radiation that a character is under."""
    states, chems = _poison_states(actor), actor.content.chems
    for chem, phase in dict.fromkeys([(dose.chem, dose.phase) for dose in actor.sheet.chems]):
        if phase is ChemPhase.WORKING:
            states.append(say("on {item}", item=name_of_row(chems[chem])))
        elif phase is ChemPhase.AFTER_EFFECTS:
            states.append(say("coming down from {item}", item=name_of_row(chems[chem])))
    for held in actor.sheet.addictions:
        if withdrawal_loss(held):
            states.append(say("in {item} withdrawal", item=name_of_row(chems[held.chem])))
    if points := radiation_of(actor).points:
        states.append(say("at {amount} of radiation", amount=in_points(points)))
    return states


def retell_poison(actor: Combatant, hit_points_before: int, rounds: int) -> Text:
    """What some rounds of poison did."""
    state = state_after(actor, hit_points_before, _poison_states(actor) or [say("free of poison")])
    if rounds:
        return say("In {rounds}, {state}.", rounds=span(rounds), state=state)
    return say("{state}.", state=state)


def retell_radiation(actor: Combatant, points_before: int, race_before: Race) -> Text:
    """What one dose of radiation did."""
    points = radiation_of(actor).points
    stage = name_of_stage(stage_of(actor.content, points))
    facts = {"subject": actor.name, "amount": in_points(points)}
    if actor.is_dead:
        return say("{subject} is dead, with {amount} of radiation.", **facts)
    if points == points_before:
        return retell(actor.trace)
    sick = say("{subject} has {amount} of radiation (stage: {state})", state=stage, **facts)
    if actor.sheet.race is race_before:
        return say("{state}.", state=sick)
    return say("{state}, and turns into a ghoul.", state=sick)


def total(trace: Trace, kind: EventKind) -> int:
    """The amounts of every event of one kind, added up."""
    return sum([event.amount for event in trace.events if event.kind is kind])
