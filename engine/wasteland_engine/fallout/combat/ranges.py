"""How far an attack can go, and how far it goes straight."""

from typing import Final

from wasteland_engine.core.glossary import Rule
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import is_unsighted
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.glossary import OUT_OF_RANGE
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.scene import Scene
from wasteland_engine.fallout.combat.weapon_use import WeaponUse
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.types import Attribute, RuleSwitches

_UNSIGHTED_RANGE: Final = 2
_LEAST_RANGE: Final = 1
_THROW_METRES_PER_STRENGTH: Final = 2
_PERCEPTION: Final = Attribute.PERCEPTION


def accurate_range(attacker: Combatant, use: WeaponUse, situation: Situation) -> int | None:
    """The AR of an attack in metres, or None if it has no such limit."""
    if use.figures.melee or use.figures.ignores_accurate_range:
        return None
    if is_unsighted(attacker):
        return _UNSIGHTED_RANGE
    perception = attacker.adjusted(effects.RANGE_PERCEPTION, attacker.attribute(_PERCEPTION), situation)
    if perception < 1:  # for want of the attribute itself, or only as it counts for range
        return (
            max(0, _LEAST_RANGE + use.figures.accurate_range_bonus) if attacker.attribute(_PERCEPTION) else 0
        )
    table = attacker.content.accurate_ranges
    metres = table[min(perception, len(table)) - 1].meters + use.figures.accurate_range_bonus
    if use.fitted:
        metres += sum([row.accurate_range_bonus for row in use.fitted])
    return max(0, metres)


def reach_of(
    attacker: Combatant, use: WeaponUse, situation: Situation, rules: RuleSwitches, accurate: int | None
) -> tuple[int | None, Rule]:
    """The distance that an attack cannot pass, if there is one, and the first rule that sets it."""
    reach, rule = use.printed.range, glossary.WEAPON_RANGE
    limits: list[tuple[int, Rule]] = []
    if attacker.is_blind:
        limits.append((_UNSIGHTED_RANGE, glossary.IMPAIRED_SIGHT))
    if use.thrown:
        by_strength = _THROW_METRES_PER_STRENGTH * attacker.attribute(Attribute.STRENGTH)
        thrown = attacker.adjusted(effects.THROWING_RANGE, by_strength, situation)
        limits.append((max(0, thrown), glossary.THROWING))
    if accurate is not None and (use.thrown or not rules.beyond_accurate_range):
        limits.append((accurate, glossary.THROWING if use.thrown else glossary.ACCURATE_RANGE))
    for limit in limits:
        if reach is None or limit[0] < reach:
            reach, rule = limit
    return reach, rule


def require_in_range(scene: Scene, use: WeaponUse, situation: Situation, accurate: int | None) -> None:
    reach, rule = reach_of(scene.attacker, use, situation, scene.setting.rules, accurate)
    if reach is not None and reach < scene.distance:
        raise scene.attacker.refusal(
            OUT_OF_RANGE,
            "too-far",
            rule,
            "the target is {required} m away, and the attack reaches {available} m",
            item=use.name,
            required=scene.distance,
            available=reach,
        )
