"""Whether a character can move, and what each metre costs."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.conditions import CRIPPLED_LEGS
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.load import carried_weight
from wasteland_engine.fallout.turn import glossary


class Terrain(Choice):
    """What is underfoot. `WATER` is waded or swum."""

    OPEN = auto()
    MUD = auto()
    THORNS = auto()
    SWAMP = auto()
    WATER = auto()


@model
class MovementCost:
    """What a metre costs on some ground, or in some state. Only the dearest that applies is paid."""

    going: Annotated[str, "The terrain, stance or state."]
    manner: Annotated[str, "The words for it in a sentence."]
    action_points: Annotated[int, "The AP for each metre."]


MOVEMENT_COSTS = {
    row.going: row
    for row in (
        MovementCost(going="open", manner="over open ground", action_points=1),
        MovementCost(going="mud", manner="through mud", action_points=2),
        MovementCost(going="thorns", manner="through thorns", action_points=3),
        MovementCost(going="swamp", manner="through swamp", action_points=3),
        MovementCost(going="water", manner="through water", action_points=4),
        MovementCost(going="crouching", manner="at a crouch", action_points=2),
        MovementCost(going="prone", manner="lying flat", action_points=4),
        MovementCost(going="lame", manner="on a crippled leg", action_points=2),
        MovementCost(going="coughing", manner="while coughing", action_points=2),
    )
}


def dearest_going(actor: Actor, terrain: Terrain) -> MovementCost:
    applying = [terrain.label, actor.sheet.stance.label]
    if any(map(actor.is_crippled, CRIPPLED_LEGS)):
        applying.append("lame")
    if actor.has("coughing"):
        applying.append("coughing")
    rows = (MOVEMENT_COSTS[going] for going in applying if going in MOVEMENT_COSTS)
    return max(rows, key=lambda row: row.action_points)


def require_legs(actor: Actor, *, despite_stun: bool = False) -> None:
    """Refuse a character who cannot move at all, whatever it carries."""
    if actor.has("stunned") and not despite_stun:
        raise Refusal(glossary.CANNOT_MOVE, f"{actor.name} is stunned", glossary.MOVEMENT)
    if all(map(actor.is_crippled, CRIPPLED_LEGS)):
        raise Refusal(glossary.CANNOT_MOVE, f"{actor.name} is crippled in both legs", glossary.MOVEMENT)


def require_mobile(actor: Actor, terrain: Terrain) -> None:
    """Refuse a character who cannot move at all over this ground."""
    require_legs(actor)
    swimming = terrain is Terrain.WATER
    carried, most = carried_weight(actor.sheet), actor.stat(Stat.LIGHT_LOAD if swimming else Stat.FULL_LOAD)
    if carried > most:
        detail = f"{actor.name} carries {carried} lb, and can {'swim' if swimming else 'move'} with {most}"
        raise Refusal(glossary.CANNOT_MOVE, detail, glossary.OVERLOAD, required=carried, available=most)
