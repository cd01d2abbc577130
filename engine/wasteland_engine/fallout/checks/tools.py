"""Which tool a skill check is made with, and what it adds."""

from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import INVALID_TARGET
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import say, term, title, verbatim
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.glossary import MISSING_ITEM
from wasteland_engine.fallout.character.supplies import carried_tools, require_item, spend_use
from wasteland_engine.fallout.checks.glossary import TOOLS
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.tables.gear import CatalogItem, LockKind
from wasteland_engine.fallout.types import Skill

_NEED_A_TOOL: Final = (Skill.LOCKPICK, Skill.REPAIR)


def choose_tool(
    actor: Combatant, skill: Skill, named: str | None, lock: LockKind = LockKind.ORDINARY
) -> CatalogItem | None:
    """The tool that was named, or else the best one carried. Refuses work that lacks the tool it needs."""
    if named is not None:
        return _named_tool(actor, skill, actor.content.items[named], lock)
    lasting = [tool for tool in carried_tools(actor) if tool.skill is skill and tool.uses is None]
    carried = [tool for tool in lasting if _fits(tool, lock)]
    carried += _weapons_as_tools(actor, skill)
    if not carried and skill in _NEED_A_TOOL and actor.inventory is not None:
        raise actor.refusal(
            MISSING_ITEM, "no-tool", TOOLS, "{subject} has no {skill} tool that will do", skill=title(skill)
        )
    return max(carried, key=lambda tool: tool.skill_bonus) if carried else None


def tool_parts(tool: CatalogItem | None) -> list[Part]:
    if not (tool and tool.skill_bonus):
        return []
    return [Part(TOOLS, name_of_row(tool) if tool.catalog_id else verbatim(tool.name), tool.skill_bonus)]


def wear_tool(actor: Combatant, tool: CatalogItem | None) -> None:
    """Take a use from a tool that runs out."""
    if tool and tool.uses:
        spend_use(actor, tool.catalog_id, TOOLS)


def _named_tool(actor: Combatant, skill: Skill, tool: CatalogItem, lock: LockKind) -> CatalogItem:
    if tool.skill is not skill:
        suited = ", ".join([row.catalog_id for row in actor.content.items.values() if row.skill is skill])
        message = say(
            "{tool!r} is no tool for {skill}, which takes {tools}",
            tool=tool.catalog_id,
            skill=title(skill),
            tools=suited or say("none"),
        )
        raise InvalidInput.at("/tool", message)
    if not _fits(tool, lock):
        facts = {"item": name_of_row(tool), "lock": term(lock)}
        raise actor.refusal(
            INVALID_TARGET, "wrong-lock", TOOLS, "the {item} cannot open this kind of lock ({lock})", **facts
        )
    require_item(actor, tool.catalog_id, TOOLS)
    return tool


def _weapons_as_tools(actor: Combatant, skill: Skill) -> list[CatalogItem]:
    """A scalpel helps a doctor whether it is listed as a weapon or as a tool."""
    stowed = [item.weapon for item in actor.inventory or () if item.quantity]
    tools = []
    for weapon in [actor.weapon, actor.offhand_weapon, actor.backpack_weapon, actor.mounted_weapon, *stowed]:
        if weapon and not weapon.dropped:
            figures = resolve_weapon(actor.content, weapon)
            if (bonus := figures.carried_bonus) and bonus.skill is skill:
                key = "" if weapon.name else figures.catalog_id or ""  # a client's own name has no id
                tools.append(CatalogItem(catalog_id=key, name=figures.name, skill_bonus=bonus.amount))
    return tools


def _fits(tool: CatalogItem, lock: LockKind) -> bool:
    return tool.skill is not Skill.LOCKPICK or lock in tool.opens
