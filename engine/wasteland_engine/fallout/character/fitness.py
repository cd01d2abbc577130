"""Who can use which weapons, armour and tools."""

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import CANNOT_ACT, WEAPON_UNUSABLE
from wasteland_engine.core.text import term
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import mount_of, too_weak, why_short_handed
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.gear.armor import name_of_armor
from wasteland_engine.fallout.gear.types import Armor, Weapon
from wasteland_engine.fallout.gear.weapons import figures_and_name
from wasteland_engine.fallout.types import Attribute


def why_unusable(
    actor: Combatant, gear: Weapon | Armor, slot: WeaponSlot = WeaponSlot.MAIN
) -> Refusal | None:
    """Why a character cannot wear a suit, or use a weapon from a hand or a mount, if it cannot."""
    if isinstance(gear, Armor):
        return _why_not_worn(actor, gear)
    if slot is not WeaponSlot.MOUNT:
        return _why_not_held(actor, gear) or why_short_handed(actor, gear, slot)
    if mount_of(actor) is None:
        return actor.refusal(
            WEAPON_UNUSABLE, "no-mount", glossary.USABLE_GEAR, "{subject} has no weapon mount"
        )
    return _why_not_held(actor, gear)


def require_tool_user(actor: Combatant) -> None:
    if not actor.figures.race.uses_tools:
        race = term(actor.sheet.race)
        raise actor.refusal(
            CANNOT_ACT, "no-hands", glossary.USABLE_GEAR, "no {race} can use tools", race=race
        )


def _why_not_held(actor: Combatant, weapon: Weapon) -> Refusal | None:
    (figures, name), rule = figures_and_name(actor.content, weapon), glossary.USABLE_GEAR
    if figures.natural:
        return None
    kinds = actor.figures.race.weapon_kinds
    if kinds is not None and figures.kind not in kinds:
        facts = {"race": term(actor.sheet.race), "item": name}
        return actor.refusal(WEAPON_UNUSABLE, "wrong-race", rule, "no {race} can hold the {item}", **facts)
    if figures.min_strength > actor.attribute(Attribute.STRENGTH):
        return too_weak(actor, name, figures.min_strength, rule)
    return None


def _why_not_worn(actor: Combatant, armor: Armor) -> Refusal | None:
    """A suit that is not the catalogue's fits whoever the GM gives it to."""
    if armor.catalog_id is None or actor.content.armor[armor.catalog_id].wearer is actor.figures.race.wears:
        return None
    facts = {"race": term(actor.sheet.race), "item": name_of_armor(actor.content, armor)}
    return actor.refusal(
        glossary.ARMOR_UNUSABLE, "wrong-race", glossary.USABLE_GEAR, "no {race} can wear the {item}", **facts
    )
