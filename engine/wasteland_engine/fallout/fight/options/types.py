"""The public types of a turn's options. The steps that carry one out are added beside `batch`."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Request
from wasteland_engine.core.model import Choice, model
from wasteland_engine.core.probability import Probability
from wasteland_engine.fallout.fight.types import TheFight
from wasteland_engine.fallout.odds.types import DoseChance
from wasteland_engine.fallout.tables.combat import Aim
from wasteland_engine.fallout.turn.types import Gait
from wasteland_engine.fallout.types import Position


@model
class FightOptionsInput(Request):
    """A fight in which someone is to choose what to do."""

    fight: TheFight


class OptionKind(Choice):
    """What an option is for, to group buttons by. One of several steps has the kind of its last."""

    ATTACK = auto()
    MOVE = auto()
    WEAPON = auto()
    STANCE = auto()
    DEFEND = auto()
    AID = auto()
    TASK = auto()
    FLEE = auto()
    DELAY = auto()
    END_TURN = auto()


@model
class OptionOdds:
    """The exact odds of an option's attack, as `attackOdds`, `burstOdds` or `throwOdds` gives them."""

    hit: Annotated[Probability, "The chance of a hit, criticals included; 0 if someone would intercept it."]
    kill: Annotated[
        Probability | None,
        "The chance that the target ends dead, dying or mortally wounded. Null past the first 24 attacks, "
        "and where it would take too long.",
    ]
    mean_damage: Annotated[float | None, "The target's mean loss of hit points. Null if `kill` is."]
    doses: Annotated[
        tuple[DoseChance, ...] | None, "Each dose that the attack carries, if it has any and `kill` is given."
    ] = None


@model
class OptionRisk:
    """What an option's attack may do to the attacker's own side."""

    chance: Annotated[
        Probability,
        "The exact chance that an ally or the attacker is struck by interception, strays, scatter, a line or "
        "a blast. What the fumble table does is left out.",
    ]
    characters: Annotated[tuple[str, ...], "The refs of those who can be."]


@model
class OptionFacts:
    """All that an option says but its steps."""

    label: Annotated[str, "A short name for people, to put on a button. It may be reworded."]
    kind: Annotated[OptionKind, "What it is for."]
    action_point_cost: Annotated[int, "The AP of all its steps. Glue can stop a move short, for fewer."]
    target: Annotated[str | None, "The ref of whom it attacks, aids, closes in on or waits for."] = None
    to: Annotated[Position | None, "Where it moves to, if it moves."] = None
    aim: Annotated[Aim | None, "The part that it aims at, if it is an aimed attack."] = None
    odds: Annotated[OptionOdds | None, "Its odds, if it is an attack."] = None
    risk: Annotated[OptionRisk | None, "Its risk to allies, if it is an attack."] = None
    reason: Annotated[str | None, "For the first option, why the tactics would take it."] = None


@model
class ReachableSquare:
    """A square that `move` would take the character to now."""

    x: Annotated[int, "Its centre: metres to the right."]
    y: Annotated[int, "Its centre: metres down."]
    action_point_cost: Annotated[int, "The AP that the move takes."]
    gait: Annotated[Gait, "`WALK` if it can walk there, or else `CHARGE` if it can charge, or else `RUN`."]


WhoseTurn = Annotated[str | None, "The ref of the one whose options they are. Null once the fight is over."]
Squares = Annotated[tuple[ReachableSquare, ...], "Each square that it can move to now, the nearest first."]
