"""What becomes of a charge's timer when it is set badly."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.terms import ROUNDS_PER_MINUTE


class TimerFault(Choice):
    """How a timer goes wrong: it never fires, fires after `rounds`, or is off by `rounds`."""

    DUD = auto()
    STRETCHED_TO = auto()
    CUT_TO = auto()
    OFF_BY = auto()


@model
class TimerRow:
    """A run of the timer d12."""

    lowest: Annotated[int, "The lowest face."]
    highest: Annotated[int, "The highest face."]
    fault: Annotated[TimerFault, "What goes wrong."]
    rounds: Annotated[int, "The ten-second rounds that the fault speaks of."] = 0

    def delay(self, intended: int) -> int | None:
        """The rounds until the charge goes off, or None for never."""
        match self.fault:
            case TimerFault.DUD:
                return None
            case TimerFault.STRETCHED_TO:
                return self.rounds
            case TimerFault.CUT_TO:
                return min(intended, self.rounds)
            case TimerFault.OFF_BY:
                return max(0, intended + self.rounds)


TIMER_ROWS = (
    TimerRow(lowest=1, highest=2, fault=TimerFault.DUD),
    TimerRow(lowest=3, highest=3, fault=TimerFault.STRETCHED_TO, rounds=10 * ROUNDS_PER_MINUTE),
    TimerRow(lowest=4, highest=4, fault=TimerFault.STRETCHED_TO, rounds=5 * ROUNDS_PER_MINUTE),
    TimerRow(lowest=5, highest=5, fault=TimerFault.STRETCHED_TO, rounds=15),
    TimerRow(lowest=6, highest=6, fault=TimerFault.OFF_BY, rounds=ROUNDS_PER_MINUTE),
    TimerRow(lowest=7, highest=7, fault=TimerFault.OFF_BY, rounds=-ROUNDS_PER_MINUTE),
    TimerRow(lowest=8, highest=8, fault=TimerFault.CUT_TO, rounds=ROUNDS_PER_MINUTE),
    TimerRow(lowest=9, highest=9, fault=TimerFault.CUT_TO, rounds=3),
    TimerRow(lowest=10, highest=10, fault=TimerFault.CUT_TO, rounds=1),
    TimerRow(lowest=11, highest=12, fault=TimerFault.CUT_TO, rounds=0),
)
