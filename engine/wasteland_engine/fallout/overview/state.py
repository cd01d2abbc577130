"""How a character is faring, and what it has learnt."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.conditions import CONDITIONS, Condition
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.load import carried_weight
from wasteland_engine.fallout.character.perks import PERKS
from wasteland_engine.fallout.character.sheet import HeldPerk
from wasteland_engine.fallout.hazards.poison_levels import level_of


class Burden(Choice):
    """What is carried: up to the light load, up to the full load, or more."""

    LIGHT = auto()
    HEAVY = auto()
    OVERLOADED = auto()


@model
class SheetRefusal:
    """Why something would be refused."""

    code: Annotated[str, "The refusal's code."]
    rule: Annotated[str | None, "The id of the rule behind it."]
    detail: Annotated[str, "The reason for people. It may be reworded."]


@model
class SheetCondition:
    """A condition that the character is under."""

    kind: Annotated[str, "Its id."]
    name: Annotated[str, "The words for it."]
    text: Annotated[str, "What it means."]
    rounds: Annotated[int | None, "How many more of the character's turns it lasts, if it is timed."]


@model
class SheetState:
    """How the character is faring."""

    hit_points: Annotated[int, "Current hit points."]
    max_hit_points: Annotated[int, "Maximum hit points."]
    dies_below: Annotated[int, "The hit points below which it is dead."]
    action_points: Annotated[int, "Action points left."]
    max_action_points: Annotated[int, "Action points a turn, halved while it is stunned."]
    can_act: Annotated[bool, "Whether it can take actions. One who is knocked down can only stand up."]
    refusal: Annotated[SheetRefusal | None, "Why it cannot act."]
    conscious: Annotated[bool, "Whether it is awake."]
    down: Annotated[bool, "Whether it lies on the ground."]
    dying: Annotated[bool, "Whether it is below 0 hit points, but alive."]
    dead: Annotated[bool, "Whether it is dead."]
    conditions: Annotated[tuple[SheetCondition, ...], "What it is under."]
    poison_level: Annotated[str | None, "The level of its poison, from `a` to `j`."]
    carried_weight: Annotated[int, "The pounds of armour, weapons and inventory that it carries."]
    burden: Annotated[Burden, "That weight, against its light and full loads."]


@model
class SheetPerk:
    """A perk that the character has."""

    perk: Annotated[str, "Its id."]
    name: Annotated[str, "Its name."]
    rank: Annotated[int, "How many times it was taken."]
    choice: Annotated[str | None, "What it was taken for."]
    text: Annotated[str, "What it does."]
    gm_notes: Annotated[str | None, "The part that only a GM can judge."]


def refusal_of(refusal: Refusal) -> SheetRefusal:
    return SheetRefusal(code=refusal.code, rule=refusal.rule, detail=refusal.detail)


def state_of(actor: Actor) -> SheetState:
    refusal, poison, carried = _why_unable(actor), actor.sheet.poison, carried_weight(actor.sheet)
    return SheetState(
        hit_points=actor.hit_points,
        max_hit_points=actor.max_hit_points,
        dies_below=actor.dies_below,
        action_points=actor.action_points,
        max_action_points=actor.max_action_points,
        can_act=refusal is None,
        refusal=refusal,
        conscious=actor.is_conscious,
        down=actor.is_down,
        dying=actor.is_dying,
        dead=actor.is_dead,
        conditions=tuple(map(_condition_of, actor.sheet.conditions)),
        poison_level=level_of(poison).level if poison and poison.points else None,
        carried_weight=carried,
        burden=_burden(actor, carried),
    )


def perk_of(held: HeldPerk) -> SheetPerk:
    row = PERKS[held.perk]
    return SheetPerk(
        perk=row.perk, name=row.name, rank=held.rank, choice=held.choice, text=row.text, gm_notes=row.gm_notes
    )


def _why_unable(actor: Actor) -> SheetRefusal | None:
    try:
        require_able(actor)
    except Refusal as refusal:
        return refusal_of(refusal)
    return None


def _condition_of(condition: Condition) -> SheetCondition:
    row = CONDITIONS[condition.kind]
    return SheetCondition(kind=row.kind, name=row.state, text=row.text, rounds=condition.rounds)


def _burden(actor: Actor, carried: int) -> Burden:
    if carried > actor.stat(Stat.FULL_LOAD):
        return Burden.OVERLOADED
    return Burden.HEAVY if carried > actor.stat(Stat.LIGHT_LOAD) else Burden.LIGHT
