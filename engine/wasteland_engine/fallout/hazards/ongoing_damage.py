"""What hurts at the end of every turn: bleeding, fire, acid and gas, and mortal wounds."""

from typing import Final, NamedTuple

from wasteland_engine.core.glossary import NOTHING_TO_DO, Purpose, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import Dice, DiceGroup, parse_dice
from wasteland_engine.core.text import Text, named
from wasteland_engine.fallout.character.action_points import pay, price, require_able
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import causes_of, inflict, write_condition
from wasteland_engine.fallout.character.glossary import DEATH
from wasteland_engine.fallout.character.health import kill, wound
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.acid import name_of_acid
from wasteland_engine.fallout.hazards.clocks import Clock
from wasteland_engine.fallout.hazards.gas import name_of_gas

_BLEEDING: Final = named("bleeding", "bleeding")
_BLEEDING_DAMAGE: Final = 1
_FIRE_DIE: Final = 6


class DamageClock(Clock):
    """A round of bleeding, and of each cause of each condition that deals damage."""

    def due(self, actor: Combatant) -> int | None:
        for held in actor.conditions:
            if held.kind in _harms(actor.content):
                return 1
        return 1 if _is_bleeding(actor) else None

    def advance(self, actor: Combatant, rounds: int) -> None:
        if _is_bleeding(actor):
            wound(actor, _BLEEDING_DAMAGE, DEATH, _BLEEDING)
        for kind, harm in _harms(actor.content).items():
            if held := actor.condition(kind):
                _suffer(actor, held, harm)


class MortalWoundClock(Clock):
    """Death, for one whose mortal wound nobody has healed."""

    def due(self, actor: Combatant) -> int | None:
        return 1 if actor.has("mortally-wounded") else None

    def advance(self, actor: Combatant, rounds: int) -> None:
        kill(actor, DEATH)


def smother_fire(actor: Combatant) -> int:
    """Roll on the ground, so that the fire ends with this turn. Return the AP spent."""
    rule = glossary.BURNING
    require_able(actor, despite=("knocked-down",))
    burning = actor.condition("burning")
    if burning is None:
        raise actor.refusal(NOTHING_TO_DO, "not-burning", rule, "{subject} is not burning")
    cost = pay(actor, price(actor, None), rule)
    inflict(actor, "knocked-down", rule)
    write_condition(actor, evolve(burning, rounds=1, other_causes=None))
    actor.event(
        glossary.FIRE_SMOTHERED, rule, "{subject} rolls on the ground, and will stop burning after this turn."
    )
    return cost


def harmful_conditions(content: Content) -> list[str]:
    """The kinds that deal damage each round."""
    return list(_harms(content))


class _Harm(NamedTuple):
    cause: Text
    rule: Rule
    purpose: Purpose
    damage: str | None


def _harms(content: Content) -> dict[str, _Harm]:
    """The conditions that deal damage, in the order in which they do."""
    harms: dict[str, _Harm] | None = content.cache.get("ongoing-damage")
    if harms is not None:
        return harms
    harms = {"burning": _Harm(named("fire", "fire"), glossary.BURNING, glossary.BURNING_DAMAGE, None)}
    for acid in content.acids.values():
        harms[acid.condition] = _Harm(name_of_acid(acid), glossary.ACID, glossary.ACID_DAMAGE, acid.damage)
    for gas in content.gases.values():
        if gas.damage:
            harms[gas.condition] = _Harm(name_of_gas(gas), glossary.GAS, glossary.GAS_DAMAGE, gas.damage)
    harms["gassed"] = _Harm(named("gas", "gas"), glossary.GAS, glossary.GAS_DAMAGE, None)
    return content.remember("ongoing-damage", harms)


def _is_bleeding(actor: Combatant) -> bool:
    return actor.hit_points < 0 and not actor.has("stabilized")


def _suffer(actor: Combatant, held: Condition, harm: _Harm) -> None:
    unwritten = Dice((DiceGroup(held.amount or 1, _FIRE_DIE),)) if held.kind == "burning" else Dice()
    for cause in causes_of(held):
        if not actor.is_dead:
            dice = parse_dice(written) if (written := cause.damage or harm.damage) else unwritten
            wound(actor, actor.trace.roll_total(harm.purpose, dice, actor.ref), harm.rule, harm.cause)
