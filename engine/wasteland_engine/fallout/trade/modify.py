"""Fitting a modification to a weapon."""

from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import INVALID_TARGET, NOTHING_TO_DO, WEAPON_UNUSABLE
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say, title
from wasteland_engine.fallout.character.action_points import able_members
from wasteland_engine.fallout.character.belongings import change_money
from wasteland_engine.fallout.character.checks import gm_parts, roll_check, skill_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.fitness import require_tool_user
from wasteland_engine.fallout.character.supplies import give_up, require_item, stand_in_for
from wasteland_engine.fallout.combat.glossary import WEAPON_DEGRADED
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.gear.lookup import first
from wasteland_engine.fallout.gear.types import MAX_MODIFICATIONS, FittedModification, Weapon
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.tables.gear import CatalogModification, ModificationKind
from wasteland_engine.fallout.tables.weapons import GearCondition, worsen
from wasteland_engine.fallout.trade import glossary
from wasteland_engine.fallout.trade.glossary import MODIFYING
from wasteland_engine.fallout.trade.workbench import Work, Workpiece
from wasteland_engine.fallout.types import Skill

_HOURS: Final = 1


def try_fitting(
    actor: Combatant,
    piece: Workpiece,
    fitting: FittedModification,
    modifier: int,
    dc: int | None,
    cost: int,
    *,
    specialist: bool,
) -> Work:
    """Try to fit a modification. A `dc` is the GM's, in place of its own."""
    owner, row = piece.owner, actor.content.modifications[fitting.modification]
    on_a_gun = row.kind is ModificationKind.GUN
    if specialist and on_a_gun:
        raise InvalidInput.at("/specialist", say("a specialist works only on melee weapons"))
    dc = None if specialist else row.dc if dc is None else dc
    if dc is None and not specialist:
        raise InvalidInput.at("/dc", say("the GM must set the DC of the {name}", name=name_of_row(row)))
    able_members([actor])
    weapon = _require_fit(piece, row, fitting)
    if not specialist:
        require_tool_user(actor)
        if row.tool:
            require_item(actor, stand_in_for(actor, row.tool), MODIFYING)
    for needed in (row.catalog_id if on_a_gun else None, row.charge):
        if needed:
            require_item(owner, needed, MODIFYING)
            give_up(owner, needed, MODIFYING)
    change_money(owner, -cost, MODIFYING)
    success = True
    if dc is not None:
        check = skill_check(actor, Skill.SCIENCE, dc, gm_parts(modifier, MODIFYING))
        success = roll_check(actor, check, glossary.MODIFY, MODIFYING).success
    if success:
        piece.become(evolve(weapon, modifications=(*(weapon.modifications or ()), fitting)))
        facts = {"item": piece.name, "cause": name_of_row(row)}
        owner.event(
            glossary.WEAPON_MODIFIED, MODIFYING, "The {cause} is fitted to {subject}'s {item}.", **facts
        )
    else:
        piece.set_condition(worsen(piece.condition) if on_a_gun else GearCondition.DAMAGED)
        facts = {"item": piece.name, "state": title(piece.condition)}
        owner.event(
            WEAPON_DEGRADED, MODIFYING, "The condition of {subject}'s {item} is now {state}.", **facts
        )
    return Work(success, dc, _HOURS, cost)


def _require_fit(piece: Workpiece, row: CatalogModification, fitting: FittedModification) -> Weapon:
    owner, weapon = piece.owner, piece.gear
    facts = {"item": piece.name, "modification": name_of_row(row)}
    if not isinstance(weapon, Weapon) or not _fits(owner.content, row, weapon):
        raise owner.refusal(
            INVALID_TARGET, "does-not-fit", MODIFYING, "the {modification} does not fit the {item}", **facts
        )
    fitted = [each.modification for each in weapon.modifications or ()]
    if row.catalog_id in fitted:
        raise owner.refusal(
            NOTHING_TO_DO,
            "already-fitted",
            MODIFYING,
            "the {modification} is already fitted to the {item}",
            **facts,
        )
    if len(fitted) >= MAX_MODIFICATIONS:
        raise owner.refusal(
            INVALID_TARGET,
            "does-not-fit",
            MODIFYING,
            "there is no room on the {item} for the {modification}",
            **facts,
        )
    if piece.condition is GearCondition.DAMAGED:
        raise owner.refusal(
            WEAPON_UNUSABLE, "damaged", MODIFYING, "the {item} must be repaired first", item=piece.name
        )
    holds = resolve_weapon(owner.content, weapon).magazine or 0
    if fitting.magazine is not None and fitting.magazine <= holds:
        raise InvalidInput.at(
            "/magazine", say("must be more than the {holds} shots that it holds now", holds=holds)
        )
    return weapon


def _fits(content: Content, row: CatalogModification, weapon: Weapon) -> bool:
    figures, listed = resolve_weapon(content, weapon), content.weapons.get(weapon.catalog_id or "")
    is_blade = first(weapon.blade, listed.blade if listed else None, default=False)
    key = content.known_as(weapon.catalog_id)[-1]
    return key in row.weapons or (
        figures.kind in row.weapon_kinds
        and key not in row.barred_weapons
        and not figures.natural
        and (is_blade or not row.needs_blade)
        and (bool(figures.magazine) or not row.enlarges_magazine)
    )
