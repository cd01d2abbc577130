"""Each weapon and its attacks, worked out by combat's own steps against nobody in particular."""

from contextlib import suppress

from wasteland_engine.core import work
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import Dice
from wasteland_engine.core.parts import total_of
from wasteland_engine.core.text import Text, named, say, title
from wasteland_engine.fallout.character.action_points import price
from wasteland_engine.fallout.character.advances import name_of_technique, training_of
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import figures_in, weapon_in
from wasteland_engine.fallout.character.techniques import listed_techniques, techniques_of, uses_left
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat import to_hit
from wasteland_engine.fallout.combat.attempt import ATTACK, BURST, THROW, UNAIMED, Attempt
from wasteland_engine.fallout.combat.cost import cost_parts, rounds_to_fire
from wasteland_engine.fallout.combat.glossary import VOLLEYS
from wasteland_engine.fallout.combat.plan import ready_weapon
from wasteland_engine.fallout.combat.ranges import accurate_range, reach_of
from wasteland_engine.fallout.combat.strikes import bonus_parts
from wasteland_engine.fallout.combat.techniques import combinations_for, names_of, take_up_with_techniques
from wasteland_engine.fallout.combat.types import Technique
from wasteland_engine.fallout.combat.weapon_use import WeaponUse, listed_natural_weapons, slot_in_use, take_up
from wasteland_engine.fallout.gear.types import Weapon, WeaponFigures
from wasteland_engine.fallout.gear.weapons import notes_on, resolve_weapon
from wasteland_engine.fallout.sheet.figures import figure_of, refusal_of
from wasteland_engine.fallout.sheet.types import SheetAttack, SheetRefusal, SheetTechnique, SheetWeapon
from wasteland_engine.fallout.tables.combat import Aim
from wasteland_engine.fallout.tables.effects import CANNOT_AIM
from wasteland_engine.fallout.types import RuleSwitches


def weapons_of(actor: Combatant, rules: RuleSwitches) -> tuple[SheetWeapon, ...]:
    """The weapons that a character carries, and then its natural attacks."""
    carried = [_weapon(actor, each, slot, rules) for slot in WeaponSlot if (each := weapon_in(actor, slot))]
    natural = listed_natural_weapons(actor)
    return tuple(carried + [_weapon(actor, each, None, rules) for each in natural])


def techniques_on_sheet(actor: Combatant) -> tuple[SheetTechnique, ...]:
    return tuple(
        [
            SheetTechnique(
                technique=row.technique,
                name=name_of_technique(row).worded(),
                text=named(row.technique, row.text).worded(),
                use=row.use,
                dc=training_of(actor).dc_of(row) if row.check else None,
                uses_left=uses_left(actor, row),
            )
            for row in techniques_of(actor)
        ]
    )


def _weapon(actor: Combatant, weapon: Weapon, slot: WeaponSlot | None, rules: RuleSwitches) -> SheetWeapon:
    natural = None if slot else weapon.catalog_id
    ready = slot in (None, WeaponSlot.MOUNT, slot_in_use(actor))
    uses = _plain_uses(actor, weapon, slot, natural) + (
        _special_uses(actor, slot, natural, rules) if ready else []
    )
    if ready and actor.advances is not None:
        uses += _technique_uses(actor, weapon, slot, rules)
    attacks = tuple([_attack(actor, use, attempt, rules, ready=ready) for use, attempt in uses])
    return SheetWeapon(slot=slot, ready=ready, figures=_worded(actor, weapon, slot), attacks=attacks)


def _worded(actor: Combatant, weapon: Weapon, slot: WeaponSlot | None) -> WeaponFigures:
    """Its figures, in the language of the request."""
    figures, is_own_name = figures_in(actor, weapon, slot), slot and weapon.name
    name = figures.name if is_own_name else WeaponUse(actor, weapon, slot).name.worded()
    return evolve(figures, name=name, gm_notes=notes_on(actor.content, weapon, figures))


def _plain_uses(
    actor: Combatant, weapon: Weapon, slot: WeaponSlot | None, natural: str | None
) -> list[tuple[WeaponUse, Attempt]]:
    """A weapon's single attack and its burst, if it has them, whether or not it can be used."""
    single, uses, mounted = WeaponUse(actor, weapon, slot), [], slot is WeaponSlot.MOUNT
    if not single.figures.burst_only:
        attempt = Attempt(THROW) if single.thrown else Attempt(ATTACK, natural_attack=natural)
        uses.append((single, attempt._replace(from_mount=mounted)))
    if single.figures.burst and not single.thrown:
        burst = WeaponUse(actor, weapon, slot)
        burst.set_to_burst(single.figures.burst)
        uses.append((burst, Attempt(BURST, from_mount=mounted)))
    return uses


def _special_uses(
    actor: Combatant, slot: WeaponSlot | None, natural: str | None, rules: RuleSwitches
) -> list[tuple[WeaponUse, Attempt]]:
    """The techniques and two-weapon attacks that the weapon in hand, or a natural attack, allows just now."""
    mounted = slot is WeaponSlot.MOUNT
    attempts = [
        Attempt(ATTACK, technique=technique, natural_attack=natural, from_mount=mounted)
        for technique in Technique
    ]
    if not (natural or mounted):
        attempts += [Attempt(BURST, both_hands=True), Attempt(THROW, both_hands=True)]
    uses = []
    for attempt in attempts:
        with suppress(Refusal):
            uses.append((take_up(actor, attempt, rules), attempt))
    return uses


def _technique_uses(
    actor: Combatant, weapon: Weapon, slot: WeaponSlot | None, rules: RuleSwitches
) -> list[tuple[WeaponUse, Attempt]]:
    """The same for each of the character's own techniques, one at a time."""
    plain = Attempt(
        ATTACK, natural_attack=None if slot else weapon.catalog_id, from_mount=slot is WeaponSlot.MOUNT
    )
    uses = []
    for rows in combinations_for(actor, resolve_weapon(actor.content, weapon), listed_techniques(actor)):
        if len(rows) == 1:
            attempt = plain._replace(techniques=(rows[0].technique,))
            with suppress(Refusal):
                uses.append((take_up_with_techniques(actor, attempt, rules), attempt))
    return uses


def _attack(
    actor: Combatant, use: WeaponUse, attempt: Attempt, rules: RuleSwitches, *, ready: bool
) -> SheetAttack:
    actor.trace.budget.spend_work(work.SHEET_ATTACK)
    figures, situation = use.figures, use.situation(UNAIMED)
    bonus = figure_of(list(bonus_parts(actor, use, situation, rules)))
    cost, accurate = cost_parts(actor, use, situation), accurate_range(actor, use, situation)
    can_aim = (
        figures.can_aim
        and attempt.operation != BURST
        and not actor.effects(CANNOT_AIM, use.situation(Aim.HEAD))
    )
    aimed_cost = cost_parts(actor, use, use.situation(Aim.HEAD)) if can_aim else None
    return SheetAttack(
        name=_name(use, attempt.technique).worded(),
        operation=attempt.operation,
        natural_attack=attempt.natural_attack,
        technique=attempt.technique,
        techniques=attempt.techniques or None,
        both_hands=attempt.both_hands,
        from_mount=attempt.from_mount,
        rounds=2 if use.twin else use.burst.rounds if use.burst else 1,
        hit_chance=figure_of(to_hit.hit_chance_parts(actor, use, situation)),
        damage=str(figures.dice.plus(Dice(constant=bonus.value))),
        damage_bonus=bonus,
        damage_type=figures.damage_type,
        action_points=None if cost is None else figure_of(cost),
        can_aim=can_aim,
        aimed_action_points=None if aimed_cost is None else total_of(aimed_cost),
        reach=reach_of(actor, use, situation, rules, accurate)[0],
        accurate_range=accurate,
        critical_chance=total_of(to_hit.lucky_critical_parts(actor, use)),
        added_critical_chance=total_of(to_hit.added_critical_parts(actor, use, UNAIMED, situation)),
        fumble_chance=total_of(to_hit.fumble_parts(actor, use)),
        refusal=_why_refused(actor, attempt, rules) if ready else None,
    )


def _name(use: WeaponUse, technique: Technique | None) -> Text:
    if technique:
        return title(technique)
    if use.techniques:
        return names_of(use.techniques)
    if use.twin:
        return say("Both hands")
    if use.burst:
        return say("Volley") if use.mode is VOLLEYS else say("Burst")
    return say("Throw") if use.thrown else say("Strike") if use.figures.melee else say("Single shot")


def _why_refused(actor: Combatant, attempt: Attempt, rules: RuleSwitches) -> SheetRefusal | None:
    try:
        use = ready_weapon(actor, None, attempt, rules)
        cost = cost_parts(actor, use, use.situation(UNAIMED))
        price(actor, None if cost is None else total_of(cost))
        rounds_to_fire(actor, use)
    except Refusal as refused:
        return refusal_of(refused)
    return None
