"""What every acting perk asks of its user."""

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import Rule
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.perks import PERK_RULES


def require_perk(actor: Actor, perk: str) -> Rule:
    """Refuse a character who lacks the perk, and otherwise return its rule."""
    rule = PERK_RULES[perk]
    if not actor.rank(perk):
        raise Refusal(glossary.PERK_REQUIRED, f"{actor.name} does not have {rule.title}", rule)
    return rule


def require_alive(actor: Actor) -> None:
    """For what takes no action, and so is open even to the helpless."""
    if actor.is_dead:
        raise Refusal(glossary.CANNOT_ACT, f"{actor.name} is dead", glossary.DEATH)
