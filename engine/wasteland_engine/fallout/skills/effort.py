"""What a use of a skill takes, where the book gives it no cost."""

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.text import named
from wasteland_engine.fallout.character.action_points import spend
from wasteland_engine.fallout.character.combatant import Combatant


def take_time(actor: Combatant, rule: Rule, *, in_combat: bool) -> int:
    """In a fight it is an all-AP action. Return the AP taken."""
    return spend(actor, named(rule.rule, rule.title), None, rule) if in_combat else 0
