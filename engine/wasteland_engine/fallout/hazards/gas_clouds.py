"""The operations of walking into a cloud of gas, and out of it."""

from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.harm import cure
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.gas import expose_to_gas, roll_gas_rounds
from wasteland_engine.fallout.hazards.gases import GASES, Gas
from wasteland_engine.fallout.hazards.lingering import start_countdown
from wasteland_engine.fallout.hazards.wording import retell
from wasteland_engine.fallout.terms import MAX_ROUNDS


@model
class EnterGasInput(RollingRequest):
    """A character, and the cloud that it is now in."""

    character: Annotated[Character, "Who is in the cloud."]
    gas: Annotated[Gas, "Which gas."]
    gas_mask: Annotated[bool, "Whether it wears a gas mask. One in its inventory counts without this."] = (
        False
    )
    in_combat: Annotated[bool, "In a fight, sleeping gas lasts for rounds and not minutes."] = False
    rounds: Annotated[
        int | None,
        Range(1, MAX_ROUNDS),
        "For smoke, how long it hangs. Left out, 1d4+2 rounds, rolled when time next passes.",
    ] = None

    def __post_init__(self) -> None:
        if self.rounds and self.gas is not Gas.SMOKE:
            raise InvalidInput.at("/rounds", "only SMOKE is timed; end another gas with `leaveGas`")


@model
class EnterGasResult(RolledResult):
    """What the gas did."""

    character: Annotated[Character, "The character afterwards."]
    damage: Annotated[int, "The hit points lost on contact."]


def enter_gas(request: EnterGasInput, budget: Budget | None = None) -> EnterGasResult:
    """Put a character in a cloud of gas, with a resistance check for breathing it and another for contact.

    Mustard gas, tear gas and acid mist go on working at each `endTurn` until `leaveGas`. Smoke also clears
    by itself.
    """
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    hit_points = actor.hit_points
    expose_to_gas(
        actor,
        request.gas,
        stays=True,
        in_combat=request.in_combat,
        masked=request.gas_mask,
        rounds=request.rounds,
    )
    return EnterGasResult(
        **trace.close_rolled(retell(trace) or f"{actor.name} is dead."),
        character=actor.sheet,
        damage=hit_points - actor.hit_points,
    )


@model
class LeaveGasInput(RollingRequest):
    """A character who reaches clean air."""

    character: Annotated[Character, "Who leaves the cloud."]
    gas: Annotated[Gas | None, "The one gas that is left behind. Left out, all of them."] = None


@model
class LeaveGasResult(RolledResult):
    """A character in clean air."""

    character: Annotated[Character, "The character afterwards."]


def leave_gas(request: LeaveGasInput, budget: Budget | None = None) -> LeaveGasResult:
    """Take a character out of a cloud, and roll how long what it has breathed goes on working."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    for row in GASES.values():
        held = actor.condition(row.condition)
        if held and row.lasts_in_cloud and request.gas in (None, row.gas):
            if row.rounds is None:
                cure(actor, row.condition, glossary.GAS)
            elif held.rounds is None:
                start_countdown(actor, held, roll_gas_rounds(actor, row.rounds), glossary.GAS)
    return LeaveGasResult(
        **trace.close_rolled(retell(trace) or f"{actor.name} reaches clean air."), character=actor.sheet
    )
