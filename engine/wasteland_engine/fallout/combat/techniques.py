"""An attack with techniques: whether they can be used, and what they make of it."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import Final

from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.glossary import CANNOT_ACT
from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import Dice, DiceGroup
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import Text, listing, say
from wasteland_engine.fallout.character.advances import name_of_technique, training_of
from wasteland_engine.fallout.character.afflictions import CRIPPLED_LEGS
from wasteland_engine.fallout.character.checks import Check, attribute_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure
from wasteland_engine.fallout.character.equipment import held_in
from wasteland_engine.fallout.character.glossary import TECHNIQUE_UNAVAILABLE
from wasteland_engine.fallout.character.techniques import count_use, require_technique
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.attempt import UNAIMED, Attempt
from wasteland_engine.fallout.combat.weapon_use import WeaponUse, slot_in_use, take_up
from wasteland_engine.fallout.gear.types import WeaponFigures
from wasteland_engine.fallout.gear.weapons import name_of_weapon
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.skills import TechniqueCheck, TechniqueRow, TechniqueUse
from wasteland_engine.fallout.tables.weapons import SpecialAttackKind
from wasteland_engine.fallout.types import RuleSwitches

PREPARED: Final = "prepared"
# It lasts out the turn in which it is made, and the next.
PREPARED_ROUNDS: Final = 2
_MOST_COMBINATIONS: Final = 30


def take_up_with_techniques(attacker: Combatant, attempt: Attempt, rules: RuleSwitches) -> WeaponUse:
    """As `take_up`. With no natural attack named, it is the first that all the techniques are made with."""
    rows = [attacker.content.techniques[each] for each in attempt.techniques]
    for place, row in enumerate(rows):
        if row.use is not TechniqueUse.ATTACK:
            operation = "heal" if row.use is TechniqueUse.HEAL else "readyTechnique"
            raise InvalidInput.at(
                f"/techniques/{place}",
                say(
                    "{name} is no attack: use `{operation}`", name=name_of_technique(row), operation=operation
                ),
            )
        require_technique(attacker, row)
    if not (attempt.natural_attack or attempt.from_mount):
        attempt = attempt._replace(natural_attack=_base_attack(attacker, rows))
    use = take_up(attacker, attempt, rules)
    for row in rows:
        if refused := _why_unfit(use, row, rows) or _why_unready(attacker, row, attempt):
            raise refused
    use.techniques, use.sweeps = tuple(rows), rows[0].sweeps
    use.leaps = any(row.range for row in rows)
    use.printed = use.figures = _with_techniques(use.figures, rows)
    return use


def combinations_for(
    attacker: Combatant, figures: WeaponFigures, had: list[TechniqueRow]
) -> list[list[TechniqueRow]]:
    """Each technique that suits an attack, and then those that do more harm together."""
    pierces = figures.armor_piercing or any(
        special.kind is SpecialAttackKind.PIERCE for special in figures.special_attacks
    )
    rows = [
        row
        for row in had
        if row.use is TechniqueUse.ATTACK
        and _is_made_with(row, figures)
        and not (row.unpowered and _is_powered(attacker, figures))
        and not (row.armor_piercing and pierces)
    ]
    harmful = [row for row in rows if _adds_harm(row) and not (row.prepared and not is_prepared(attacker))]
    return [[row] for row in rows] + list(islice(_combinations(harmful), _MOST_COMBINATIONS))


def names_of(rows: list[TechniqueRow] | tuple[TechniqueRow, ...]) -> Text:
    return listing([name_of_technique(row) for row in rows])


def technique_parts(use: WeaponUse, column: str) -> list[Part]:
    """What each technique adds to one figure."""
    rules = use.wielder.content.technique_rules
    return [
        Part(rules[row.technique], name_of_technique(row), value)
        for row in use.techniques
        if (value := getattr(row, column))
    ]


def require_within_pool(use: WeaponUse, points: int | None) -> None:
    """One technique that costs more than a turn's AP takes them all, as any action does. Several cannot."""
    if len(use.techniques) > 1 and points and points > (most := use.wielder.max_action_points):
        raise use.wielder.refusal(
            TECHNIQUE_UNAVAILABLE,
            "too-costly",
            glossary.TECHNIQUES,
            "together they take {required} AP, and {subject} has {available} a turn",
            required=points,
            available=most,
        )


def spend_techniques(use: WeaponUse) -> None:
    """What the attack uses up, hit or miss."""
    attacker = use.wielder
    for row in use.techniques:
        rule = attacker.content.technique_rules[row.technique]
        attacker.event(glossary.TECHNIQUE_USED, rule, "{subject} uses {item}.", item=name_of_technique(row))
        count_use(attacker, row)
        if row.prepared:
            cure(attacker, PREPARED, rule)


def check_against(use: WeaponUse, row: TechniqueRow, forced: TechniqueCheck, victim: Combatant) -> Check:
    so = (effects.KNOCKDOWN,) if forced.condition == "knocked-down" else ()
    return attribute_check(victim, forced.attribute, training_of(use.wielder).dc_of(row), so=so)


def is_prepared(attacker: Combatant) -> bool:
    """Preparing exposes a character until its next turn, which tells that turn from this."""
    held = attacker.condition(PREPARED)
    return held is not None and not (held.rounds == PREPARED_ROUNDS and attacker.has("exposed"))


def _combinations(rows: list[TechniqueRow]) -> Iterator[list[TechniqueRow]]:
    for size in range(2, len(rows) + 1):
        for chosen in combinations(rows, size):
            yield list(chosen)


def _adds_harm(row: TechniqueRow) -> bool:
    harder = row.armor_piercing or row.critical_bonus or row.extra_dice or row.damage_bonus
    return bool(harder or (row.check and row.check.slays)) and not row.sweeps


def _base_attack(attacker: Combatant, rows: list[TechniqueRow]) -> str | None:
    named = [row.base_attacks for row in rows if row.base_attacks]
    if not named:
        return None
    own = [each for each in named[0] if each in training_of(attacker).attacks]
    shared = [each for each in own if all(each in attacks for attacks in named)]
    free = [each for each in shared if each not in _ruled_out(attacker)]
    return (free or shared or own or list(named[0]))[0]


def _ruled_out(attacker: Combatant) -> tuple[str, ...]:
    """The natural attacks whose techniques the weapon in hand rules out."""
    weapon = held_in(attacker, slot_in_use(attacker))
    listed = attacker.content.weapons.get(weapon.catalog_id or "") if weapon else None
    return (listed.rules_out or ()) if listed else ()


def _is_made_with(row: TechniqueRow, figures: WeaponFigures) -> bool:
    return figures.catalog_id in row.base_attacks if row.base_attacks else figures.skill is row.skill


def _is_powered(attacker: Combatant, figures: WeaponFigures) -> bool:
    """A cell is the ammunition that has no damage of its own."""
    loaded = attacker.content.ammunition.get(figures.ammunition or "")
    return loaded is not None and loaded.damage is None


def _why_unfit(use: WeaponUse, row: TechniqueRow, rows: list[TechniqueRow]) -> Refusal | None:
    """Why a technique does not go with this weapon, or with the others."""
    attacker, code, name = use.wielder, TECHNIQUE_UNAVAILABLE, name_of_technique(row)
    rule, facts = attacker.content.technique_rules[row.technique], {"technique": name, "item": use.name}
    if row.sweeps and len(rows) > 1:
        return attacker.refusal(
            code, "combines-with-nothing", rule, "{item} combines with nothing", item=name
        )
    if not _is_made_with(row, use.figures):
        return attacker.refusal(
            code, "wrong-attack", rule, "{technique} is not made with the {item}", **facts
        )
    if row.unpowered and _is_powered(attacker, use.figures):
        return attacker.refusal(
            code,
            "powered",
            rule,
            "{technique} cannot be done with a powered weapon, such as the {item}",
            **facts,
        )
    if row.armor_piercing and use.special and use.special.kind is SpecialAttackKind.PIERCE:
        return attacker.refusal(
            code, "same-as-pierce", rule, "{item} is the same as a weapon's piercing attack", item=name
        )
    if use.figures.catalog_id in _ruled_out(attacker) and (held := held_in(attacker, slot_in_use(attacker))):
        facts = {"technique": name, "item": name_of_weapon(attacker.content, held)}
        return attacker.refusal(
            code, "fist-weapon", rule, "{technique} cannot be done in the {item}", **facts
        )
    return None


def _why_unready(attacker: Combatant, row: TechniqueRow, attempt: Attempt) -> Refusal | None:
    code, name = TECHNIQUE_UNAVAILABLE, name_of_technique(row)
    rule = attacker.content.technique_rules[row.technique]
    if attempt.aim is not UNAIMED and not row.can_aim:
        return attacker.refusal(code, "no-aim", rule, "{item} cannot be aimed", item=name)
    if row.prepared and not is_prepared(attacker):
        return attacker.refusal(code, "unprepared", rule, "{item} takes a turn to prepare first", item=name)
    if row.range and (
        attacker.has("stunned")
        or attacker.has("stuck")
        or any(attacker.is_crippled(leg) for leg in CRIPPLED_LEGS)
    ):
        return attacker.refusal(
            CANNOT_ACT, "cannot-leap", rule, "{item} needs two sound legs, and freedom to move", item=name
        )
    return None


def _with_techniques(figures: WeaponFigures, rows: list[TechniqueRow]) -> WeaponFigures:
    dice, reach = figures.dice, figures.range
    if (more := sum([row.extra_dice for row in rows])) and dice.groups:
        number, sides, sign = dice.groups[0]
        dice = Dice((DiceGroup(number + more, sides, sign), *dice.groups[1:]), dice.constant)
    for row in rows:
        if row.range:  # a sweep also reaches past the end of its line
            reach = row.range + (figures.range or 0) if row.sweeps else row.range
    return evolve(
        figures,
        damage=str(dice),
        range=reach,
        action_points=None if rows[0].sweeps else figures.action_points,
        armor_piercing=figures.armor_piercing or any(row.armor_piercing for row in rows),
        can_aim=figures.can_aim and all(row.can_aim for row in rows),
    )
