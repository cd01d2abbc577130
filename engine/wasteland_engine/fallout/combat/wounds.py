"""Rolling a strike's dice, harming its victims, and what the harm leaves on them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from wasteland_engine.core.glossary import Purpose, Rule
from wasteland_engine.core.notation import clamp_dice, parse_dice
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import Text, say
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.afflictions import MAX_CONDITION_AMOUNT
from wasteland_engine.fallout.character.checks import attribute_check, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import inflict
from wasteland_engine.fallout.character.glossary import CAUSES_RUN_APART
from wasteland_engine.fallout.character.health import wound
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.damage import Impact, Strike, Warhead, stages
from wasteland_engine.fallout.combat.influence import break_truce
from wasteland_engine.fallout.combat.weapon_use import situation_against
from wasteland_engine.fallout.combat.wear import wear_armor
from wasteland_engine.fallout.hazards.acid import coat_in_acid
from wasteland_engine.fallout.hazards.gas import inhales_gas, succumb_to_gas
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.weapons import GasPayload
from wasteland_engine.fallout.types import MAX_ROUNDS, Attribute, DamageType

_KNOCKOUT_ROUNDS: Final = 1
_FIRE: Final = DamageType.FIRE


def deal(trace: Trace, strikes: Iterable[Strike], roller: str | None) -> defaultdict[Combatant, int]:
    """Roll each strike and harm its victims. Returns the hit points that each lost."""
    losses: defaultdict[Combatant, int] = defaultdict(int)
    for strike in strikes:
        warhead, impacts = strike.warhead, strike.impacts
        rule = glossary.ACID_ATTACK if warhead.weapon and warhead.weapon.acid else None
        if warhead.gas:
            impacts, rule = _breathers(trace, strike, warhead.gas), glossary.GAS_ATTACK
            if not impacts:
                continue
        rolled = trace.roll_total(strike.purpose, strike.dice, roller)
        for impact in impacts:
            damage = _explain(trace, impact, rolled, strike.dice.constant)
            lost = wound(impact.victim, damage, rule or impact.rule)
            losses[impact.victim] += lost
            break_truce(impact.victim)
            _mark(impact.victim, warhead, lost)
    return losses


def roll_rounds(attacker: Combatant, duration: str | None) -> int | None:
    """The rounds that an effect of an attack lasts, or None for one that is not timed."""
    if duration is None:
        return None
    rounds = attacker.trace.roll_total(glossary.DURATION, parse_dice(duration), attacker.ref)
    return max(1, min(rounds, MAX_ROUNDS))


def resists(actor: Combatant, attribute: Attribute, dc: int, purpose: Purpose, rule: Rule) -> bool:
    so = (effects.KNOCKDOWN,) if purpose is glossary.KNOCKDOWN else ()
    return roll_check(actor, attribute_check(actor, attribute, dc, so=so), purpose, rule).success


def set_alight(victim: Combatant, warhead: Warhead) -> None:
    wielder, burning, dice = warhead.wielder, victim.condition("burning"), 1
    if wielder:
        dice = wielder.adjusted(effects.BURNING_DICE, dice, situation_against(victim, warhead.situation))
    if dice < 1:
        return
    if burning and (burning.amount or 1) >= dice:
        if burning.rounds is None:
            return
        victim.trace.corrected(CAUSES_RUN_APART)  # the old fire was going out
    inflict(
        victim, "burning", glossary.FIRE_DAMAGE, amount=min(dice, MAX_CONDITION_AMOUNT) if dice > 1 else None
    )


def _explain(trace: Trace, impact: Impact, rolled: int, constant: int) -> int:
    """Record the steps from the dice to the damage, so that they add up to it, and return it."""
    bonus, share, potency, threshold, multiplier = impact.blow
    raw, shared, potent, through, damage = stages(impact.blow, rolled)
    parts = [Part(glossary.ATTACK_DAMAGE, say("Fixed damage"), constant)] if constant else []
    parts += impact.bonuses
    if raw != rolled + bonus:
        parts.append(Part(glossary.ATTACK_DAMAGE, say("Never below 0"), raw - rolled - bonus))
    if shared != raw:
        parts.append(Part(glossary.BLASTS, say("{n}% in this ring", n=share), shared - raw))
    if potent != shared and impact.frailties:
        parts.append(Part(impact.frailties[-1].rule, impact.frailties[-1].label, potent - shared))
    elif potent != shared:
        parts.append(Part(glossary.DAMAGE_TYPES, say("{n}% against the living", n=potency), potent - shared))
    for part in impact.thresholds:
        parts.append(Part(part.rule, _of_the_threshold(part.label), -part.value))
    if through != potent - threshold:
        parts.append(Part(glossary.ATTACK_DAMAGE, say("Never below 0"), threshold - potent))
    if damage != through:
        parts.append(
            Part(impact.twist.percent_rule, say("x{n:g} damage", n=multiplier / 100), damage - through)
        )
    trace.explain(parts, "damage", impact.victim.ref)
    return damage


@lru_cache(maxsize=256)
def _of_the_threshold(label: Text) -> Text:
    return say("DT: {term}", term=label)


def _breathers(trace: Trace, strike: Strike, gas: GasPayload) -> list[Impact]:
    """Let a gas work on those who breathe it, and return those whom it damages now."""
    impacts = [impact for impact in strike.impacts if inhales_gas(impact.victim)]
    lingering = clamp_dice(strike.warhead.dice, trace.budget.limits)
    for impact in impacts:
        succumb_to_gas(impact.victim, gas, lingering)
    return [] if gas.damage_rounds else impacts


def _mark(victim: Combatant, warhead: Warhead, lost: int) -> None:
    """What a hit leaves beside its damage: worn armour, fire, acid or a knockout."""
    weapon = warhead.weapon
    if weapon and weapon.armor_wear:
        wear_armor(victim, weapon.armor_wear, glossary.ACID_ATTACK)
    if victim.is_dead:
        return
    if lost and warhead.damage_type is _FIRE:
        set_alight(victim, warhead)
    if weapon and weapon.acid:
        coat_in_acid(victim, weapon.acid)
    dc = weapon.knockout_dc if weapon and lost else None
    if dc is None or not victim.is_conscious:
        return
    if not resists(victim, Attribute.ENDURANCE, dc, glossary.KNOCKOUT_CHECK, glossary.KNOCKOUT):
        inflict(victim, "unconscious", glossary.KNOCKOUT, rounds=_KNOCKOUT_ROUNDS)
