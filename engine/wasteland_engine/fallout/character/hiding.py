"""Whom a character is hidden from. A group is a team, or anyone who has none."""

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.text import Text, verbatim
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import MAX_GROUPS


def group_of(actor: Combatant) -> str:
    return actor.team or actor.ref


def name_of_group(member: Combatant) -> Text:
    return verbatim(member.team) if member.team else member.name


def is_hidden_from(actor: Combatant, watcher: Combatant) -> bool:
    return actor.hidden_from is not None and group_of(watcher) in actor.hidden_from


def hide_from(actor: Combatant, watcher: Combatant, rule: Rule) -> None:
    """If the sheet is full, the group that it hid from first is forgotten."""
    if not is_hidden_from(actor, watcher):
        actor.hidden_from = (*(actor.hidden_from or ()), group_of(watcher))[-MAX_GROUPS:]
    actor.event(glossary.HID, rule, "{subject} is hidden from {state}.", state=name_of_group(watcher))


def reveal_to(actor: Combatant, watcher: Combatant, rule: Rule) -> None:
    if is_hidden_from(actor, watcher):
        group = group_of(watcher)
        actor.hidden_from = tuple([each for each in actor.hidden_from or () if each != group]) or None
        name = name_of_group(watcher)
        actor.event(glossary.REVEALED, rule, "{subject} is no longer hidden from {state}.", state=name)


def reveal_to_all(actor: Combatant, rule: Rule) -> None:
    if actor.hidden_from:
        actor.hidden_from = None
        actor.event(glossary.REVEALED, rule, "{subject} is no longer hidden.")
