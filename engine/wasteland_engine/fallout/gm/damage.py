"""Damage with no attacker, which takes the same steps as any hit."""

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import INVALID_TARGET
from wasteland_engine.core.notation import Dice
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.damage import Twist, Warhead, direct_strikes
from wasteland_engine.fallout.combat.glossary import DAMAGE
from wasteland_engine.fallout.combat.wounds import deal
from wasteland_engine.fallout.gm.glossary import GM_DAMAGE
from wasteland_engine.fallout.types import DamageType


def harm(actor: Combatant, dice: Dice, damage_type: DamageType, *, ignore_threshold: bool = False) -> int:
    """Roll damage against a character, and return the hit points that it lost."""
    if dice.constant < 0 and not dice.groups:
        raise InvalidInput.at(
            "/damage", say("damage cannot be negative; to heal, raise `hitPoints` on the sheet")
        )
    if actor.is_dead:
        raise actor.refusal(INVALID_TARGET, "dead", GM_DAMAGE, "{subject} is already dead")
    twist = Twist(ignores_threshold=GM_DAMAGE if ignore_threshold else None)
    strikes = direct_strikes(Warhead(dice, damage_type), actor, DAMAGE, GM_DAMAGE, twist)
    return deal(actor.trace, strikes, None)[actor]
