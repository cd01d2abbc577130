"""The inputs and results of the operations in which a trap may go off."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.model import Choice, Range, model
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.world.fields import GmModifier, Others
from wasteland_engine.fallout.world.trap import Trap

_TheTrap = Annotated[Trap, "The trap."]
_Bystanders = Annotated[Others, "Whoever else is near. One with no position is out of harm's way."]
_InCombat = Annotated[bool, "In a fight it takes 6 AP, and sleeping gas lasts rounds, not minutes."]
_GasInCombat = Annotated[bool, "In a fight, sleeping gas lasts rounds, not minutes."]
_ChangedBystanders = Annotated[tuple[Character, ...], "The bystanders, in the order sent."]


class TrapOutcome(Choice):
    """What came of dealing with a trap. After `FAILED` it is as it was."""

    DISARMED = auto()
    AVOIDED = auto()
    SET = auto()
    DUD = auto()
    FAILED = auto()
    TRIGGERED = auto()


@model
class _HandlingInput(RollingRequest):
    """A character at a trap."""

    character: Annotated[Character, "Who deals with the trap."] = Character()
    trap: _TheTrap
    modifier: GmModifier = 0
    bystanders: _Bystanders = ()


@model
class _HandlingResult(RolledResult):
    """What came of it."""

    outcome: Annotated[TrapOutcome, "What came of it."]
    total: Annotated[int | None, "The d100 and its modifiers; null if no check was needed."]
    damage: Annotated[int, "The hit points that the character lost, if the trap went off."]
    character: Annotated[Character, "The character."]
    bystanders: _ChangedBystanders


@model
class DisarmTrapInput(_HandlingInput):
    """A trap that has been found, and who works on it."""

    in_combat: _InCombat = False


@model
class DisarmTrapResult(_HandlingResult):
    """How disarming went: `DISARMED`, `FAILED` or `TRIGGERED`."""

    recovered: Annotated[
        bool, "Whether it is a mine or charge to keep. It goes into any inventory with room."
    ]


@model
class AvoidTrapInput(_HandlingInput):
    """A trap that is known of, and who edges past it."""

    in_combat: _GasInCombat = False


@model
class AvoidTrapResult(_HandlingResult):
    """How getting past went: `AVOIDED` or `TRIGGERED`."""


@model
class SetTrapInput(_HandlingInput):
    """A trap to set. One is taken from any inventory."""

    timer: Annotated[int, Range(1, 15), "The ten-second rounds that a charge is set for."] = 6
    in_combat: _InCombat = False


@model
class SetTrapResult(_HandlingResult):
    """How setting went: `SET`, `DUD` or `TRIGGERED`. The players need not be told which of the first two."""

    trap: Annotated[Trap | None, "The live trap, to send to the other operations; null unless it is `SET`."]
    timer: Annotated[int | None, "The rounds until a charge really goes off; null for anything else."]


@model
class TriggerTrapInput(RollingRequest):
    """A trap that goes off."""

    trap: _TheTrap
    character: Annotated[Character | None, "Who set it off, and is on it. Left out for a timer."] = None
    in_combat: _GasInCombat = False
    bystanders: _Bystanders = ()


@model
class TriggerTrapResult(RolledResult):
    """What a trap did."""

    damage: Annotated[int, "The hit points that the character lost; 0 if there was none."]
    character: Annotated[Character | None, "The character, if one was sent."]
    bystanders: _ChangedBystanders
