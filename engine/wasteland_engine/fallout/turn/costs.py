"""What the small actions of a turn cost."""

from collections.abc import Sequence
from typing import Annotated

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import model
from wasteland_engine.fallout.character.action_points import Price, pay, price
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.glossary import ALL_AP_ACTION
from wasteland_engine.fallout.character.parts import Part, explain, total_of


@model
class ActionCost:
    """The usual cost of an action."""

    action: Annotated[str, "Its id."]
    name: Annotated[str, "What it is."]
    action_points: Annotated[int | None, "Its AP, or null for an all-AP action."]


ACTION_COSTS = {
    row.action: row
    for row in (
        ActionCost(action="change-hands", name="Changing hands", action_points=0),
        ActionCost(action="change-stance", name="Changing stance", action_points=2),
        ActionCost(action="pick-up", name="Picking something up", action_points=2),
        ActionCost(action="draw-spare-weapon", name="Drawing the spare weapon", action_points=2),
        ActionCost(action="stand-up", name="Standing up", action_points=4),
        ActionCost(action="stow-weapon", name="Packing a weapon away", action_points=4),
        ActionCost(action="clear-jam", name="Clearing a jam", action_points=None),
        ActionCost(action="set-up-weapon", name="Setting up a weapon", action_points=None),
    )
}


def spend(actor: Actor, label: str, cost: int | None, rule: Rule, changes: Sequence[Part] = ()) -> int:
    """Pay a cost (None for all AP) and what changes it, or refuse. Return the AP taken."""
    due = price(actor, None if cost is None else cost + total_of(changes))
    parts = [Part(rule, label, due.points if cost is None else cost), *changes]
    return settle(actor, due, parts, rule)


def spend_on(actor: Actor, action: str, rule: Rule, changes: Sequence[Part] = ()) -> int:
    """Pay for a row of `ACTION_COSTS`."""
    row = ACTION_COSTS[action]
    return spend(actor, row.name, row.action_points, rule, changes)


def settle(actor: Actor, due: Price, parts: Sequence[Part], rule: Rule) -> int:
    """Pay a price, with modifiers that add up to it."""
    if gap := due.points - total_of(parts):
        parts = [*parts, Part(ALL_AP_ACTION, "Takes the whole pool", gap)]
    explain(actor.trace, parts, "action-points", actor.ref)
    return pay(actor, due, rule) if due.points else 0
