"""The checks that span the columns of a row of gear."""

from collections.abc import Iterator
from typing import Any

from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.text import say
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.tables.gear import (
    CatalogAmmunition,
    CatalogArmor,
    CatalogChem,
    CatalogItem,
    CatalogTrap,
    CatalogWeapon,
)
from wasteland_engine.fallout.tables.weapons import Grip
from wasteland_engine.fallout.types import Skill
from wasteland_schema.names import camel
from wasteland_schema.packs.effect_checks import Holder, effect_faults
from wasteland_schema.packs.faults import Fault, numbered, repeats, within

_HEALING_SKILLS = (Skill.FIRST_AID, Skill.DOCTOR, Skill.SCIENCE, Skill.REPAIR)


def weapon_faults(row: CatalogWeapon, content: Content) -> Iterator[Fault]:
    yield from needs(row, burst_only="burst", adds_ammunition_dice="damage", trained="natural_to")
    yield from needs(row, knockback="knockback_dc")
    yield from _rivals(row, "action_points", "all_action_points")
    yield from _rivals(row, "reload_action_points", "reload_all_action_points")
    yield from _rivals(row, "knockdown", "knockdown_dc", "blade")
    yield from _rivals(row, "knockdown_dc", "blade")
    yield from repeats(row.special_attacks, "/specialAttacks", "kind")
    if row.burst:
        if row.burst.rounds is None:
            yield Fault("/burst/rounds", say("a burst needs the number of `rounds` that it fires"))
        yield from within("/burst", _rivals(row.burst, "action_points", "all_action_points"))
    if row.natural_to and row.grip is not Grip.NATURAL:
        yield Fault("/naturalTo", say("a natural attack needs the `grip` NATURAL"))
    if row.caliber:
        yield from _caliber_faults(row, row.caliber, content)


def _caliber_faults(row: CatalogWeapon, caliber: str, content: Content) -> Iterator[Fault]:
    usual = content.calibers.get(caliber)
    if usual is None and (round_ := content.ammunition.get(caliber)):
        why = say(
            "{key} is one kind of round, of the calibre {caliber}",
            key=repr(caliber),
            caliber=repr(round_.caliber),
        )
        yield Fault("/caliber", why)
    elif row.damage is None and usual is None:
        why = say(
            "no ammunition has the calibre {caliber}: add a row of it, or give the weapon its own `damage`",
            caliber=repr(caliber),
        )
        yield Fault("/caliber", why)
    elif row.damage is None and usual and usual.damage is None and not (usual.blast or usual.gas):
        why = say("is required, as the calibre {caliber} has no damage of its own", caliber=repr(caliber))
        yield Fault("/damage", why)


def ammunition_faults(row: CatalogAmmunition, content: Content) -> Iterator[Fault]:
    yield from needs(row, damage_bonus="damage")


def armor_faults(row: CatalogArmor, content: Content) -> Iterator[Fault]:
    yield from effect_faults(row.effects, "/effects", Holder("armor"))


def chem_faults(row: CatalogChem, content: Content) -> Iterator[Fault]:
    yield from needs(row, after_delay="after_effects", after_duration="after_effects")
    yield from needs(row, after_effects_dc="after_effects", dose_defers_after_effects="duration")
    yield from never_negative(row.healing, "/healing")
    for at, phase in (("/effects", row.effects), ("/afterEffects", row.after_effects)):
        if phase:
            yield from effect_faults(phase.changes, f"{at}/changes", Holder("chems"))
            yield from never_negative(phase.damage, f"{at}/damage")
            if phase.percent_of_healing_lost and not row.healing:
                yield Fault(f"{at}/percentOfHealingLost", say("does nothing without `healing`"))
    if row.effects and row.effects.changes and not row.duration:
        yield Fault("/duration", say("is required, to say how long the changes of `effects` last"))
    yield from _after_effect_faults(row)


def _after_effect_faults(row: CatalogChem) -> Iterator[Fault]:
    after = row.after_effects
    if row.duration and row.after_delay:
        yield Fault("/afterDelay", say("after-effects follow the `duration` or a delay, and not both"))
    if after and after.changes and not (row.after_duration or row.duration):
        yield Fault(
            "/afterDuration", say("is required with no `duration`, to say how long `afterEffects` last")
        )
    if after and after.percent_of_healing_lost and row.duration:
        why = say("healing is lost again only after an `afterDelay`, and not after a `duration`")
        yield Fault("/afterEffects/percentOfHealingLost", why)


def item_faults(row: CatalogItem, content: Content) -> Iterator[Fault]:
    yield from needs(row, skill_bonus="skill")
    yield from never_negative(row.healing, "/healing")
    if row.healing and row.skill not in _HEALING_SKILLS:
        why = say("does nothing unless the `skill` is one of {skills}", skills=", ".join(_HEALING_SKILLS))
        yield Fault("/healing", why)
    if bool(row.opens) != (row.skill is Skill.LOCKPICK):
        yield Fault(
            "/opens", say("a tool names the locks that it opens if, and only if, its `skill` is LOCKPICK")
        )


def trap_faults(row: CatalogTrap, content: Content) -> Iterator[Fault]:
    yield from needs(row, damage_bonus="damage", damage_type="damage", blast="damage")
    for at, ring in numbered(row.blast, "/blast"):
        if ring.status:
            yield Fault(f"{at}/status", say("a trap's rings deal damage alone"))


def needs(row: Any, **needed: str) -> Iterator[Fault]:
    """Each of these columns does nothing without the other that is named."""
    for column, other in needed.items():
        if getattr(row, column) and getattr(row, other) in (None, ()):
            yield Fault(f"/{camel(column)}", say("does nothing without `{other}`", other=camel(other)))


def never_negative(dice: str | None, pointer: str) -> Iterator[Fault]:
    if dice and (least := span_of(dice)[0]) < 0:
        yield Fault(pointer, say("must never be below 0, and {dice} can be {least}", dice=dice, least=least))


def span_of(text: str) -> tuple[int, int]:
    """The least and the most that dice can roll."""
    dice = parse_dice(text)
    ends = [sorted((sign * number, sign * number * sides)) for number, sides, sign in dice.groups]
    return dice.constant + sum(low for low, _ in ends), dice.constant + sum(high for _, high in ends)


def _rivals(row: Any, column: str, *stronger: str) -> Iterator[Fault]:
    for other in stronger:
        held = getattr(row, other)
        if getattr(row, column) is not None and held is not None and held is not False:
            yield Fault(f"/{camel(column)}", say("does nothing beside `{other}`", other=camel(other)))
