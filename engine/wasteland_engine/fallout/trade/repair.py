"""Repairing weapons and armour."""

from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import INVALID_TARGET, NOTHING_TO_DO
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import say, title
from wasteland_engine.fallout.character.action_points import able_members
from wasteland_engine.fallout.character.belongings import change_money
from wasteland_engine.fallout.character.checks import gm_parts, roll_check, skill_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.fitness import require_tool_user
from wasteland_engine.fallout.checks.tools import choose_tool, tool_parts
from wasteland_engine.fallout.gear.inventory import number_in
from wasteland_engine.fallout.gear.types import Armor
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.gear.worth import valuation_of
from wasteland_engine.fallout.tables.trade import RepairJob, RepairStepRow
from wasteland_engine.fallout.trade import glossary
from wasteland_engine.fallout.trade.glossary import REPAIRING
from wasteland_engine.fallout.trade.workbench import Work, Workpiece
from wasteland_engine.fallout.types import Skill

_UNLISTED_HOURS: Final = 1


def try_repair(
    actor: Combatant, piece: Workpiece, modifier: int, dc: int | None, hours: int | None, cost: int | None
) -> Work:
    """Try one step. A `dc`, `hours` or `cost` is the GM's, in place of the tables'."""
    able_members([actor])
    require_tool_user(actor)
    job, step = _job_for(piece), actor.content.repair_steps.get(piece.condition)
    if step is None:
        facts = {"item": piece.name, "state": title(piece.condition)}
        raise piece.owner.refusal(
            NOTHING_TO_DO,
            "needs-no-repair",
            REPAIRING,
            "the condition of the {item} is {state}, and no repair betters that",
            **facts,
        )
    if dc is None:
        if job is None:
            raise InvalidInput.at(
                "/dc", say("no listed repair covers the {name}, so the GM must set the DC", name=piece.name)
            )
        dc = job.dc
    if hours is None:
        hours = job.hours if job else _UNLISTED_HOURS
    tool = choose_tool(actor, Skill.REPAIR, None)
    cost = _materials(piece, step) if cost is None else cost
    change_money(piece.owner, -cost, REPAIRING)
    label = say("From {state} to {better}", state=title(step.condition), better=title(step.becomes))
    dc = actor.trace.explain([Part(REPAIRING, piece.name, dc), Part(REPAIRING, label, step.dc)], "dc")
    check = skill_check(actor, Skill.REPAIR, dc, [*tool_parts(tool), *gm_parts(modifier, REPAIRING)])
    success = roll_check(actor, check, glossary.REPAIR, REPAIRING).success
    if success:
        piece.set_condition(step.becomes)
        facts = {"item": piece.name, "state": title(step.becomes)}
        piece.owner.event(
            glossary.REPAIRED, REPAIRING, "The condition of {subject}'s {item} is now {state}.", **facts
        )
    return Work(success, dc, hours, cost)


def _job_for(piece: Workpiece) -> RepairJob | None:
    """The row for its id, or else for its family. Refuses what cannot be repaired at all."""
    content, gear = piece.owner.content, piece.gear
    jobs = list(content.repair_jobs.values())
    key = content.known_as(gear.catalog_id)[-1]
    fitting = [job for job in jobs if key in job.catalog_ids]
    if isinstance(gear, Armor):
        category = content.armor[gear.catalog_id].category if gear.catalog_id else None
        fitting += [job for job in jobs if category in job.armor_categories]
    else:
        figures = resolve_weapon(content, gear)
        if figures.grenade or figures.natural:
            raise piece.owner.refusal(
                INVALID_TARGET, "beyond-repair", REPAIRING, "the {item} cannot be repaired", item=piece.name
            )
        for grip in (figures.grip, None):
            fitting += [job for job in jobs if figures.kind in job.weapon_kinds and job.grip is grip]
    return fitting[0] if fitting else None


def _materials(piece: Workpiece, step: RepairStepRow) -> int:
    terms = valuation_of(piece.owner.content, piece.item)
    return terms.listed * number_in(piece.item) * step.materials_percent // 100 if terms else 0
