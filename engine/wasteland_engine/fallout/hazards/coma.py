"""Unconsciousness that lasts as long as its cause: poison, or a failed withdrawal check."""

from wasteland_engine.core.glossary import Rule
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.harm import cure, inflict


def fall_into_coma(actor: Actor, rule: Rule) -> None:
    if not _is_out_until_woken(actor):
        inflict(actor, "unconscious", rule)


def wake_from_coma(actor: Actor, rule: Rule) -> None:
    """Call this when one cause has ended. The character stays under while another holds."""
    poison = actor.sheet.poison
    held = (poison and poison.coma) or any(addiction.checks_failed for addiction in actor.sheet.addictions)
    if not held and _is_out_until_woken(actor):
        cure(actor, "unconscious", rule)


def _is_out_until_woken(actor: Actor) -> bool:
    unconscious = actor.condition("unconscious")
    return unconscious is not None and unconscious.rounds is None
