"""How big a request may be, and the one budget that all of its work is paid from."""

from wasteland_engine.core import work
from wasteland_engine.core.bounds import Limits as Limits
from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.model import mypyc_attr
from wasteland_engine.core.text import say

DEFAULT_LIMITS = Limits()


@mypyc_attr(allow_interpreted_subclasses=True)
class Budget:
    """What one request may still spend. Aliases and batch steps share it, so they cannot multiply it."""

    __slots__ = ("dice_left", "limits", "work_left")

    def __init__(self, limits: Limits = DEFAULT_LIMITS) -> None:
        self.limits = limits
        self.dice_left = limits.request_dice
        self.work_left = limits.work

    def spend_work(self, units: int) -> None:
        """Pay for work before doing it."""
        self.work_left -= units
        if self.work_left < 0:
            maximum = self.limits.work
            raise LimitExceeded(
                "work", maximum, say("the request needs more than {most:,} units of work", most=maximum)
            )

    def spend_dice(self, count: int) -> None:
        """Pay for dice before rolling them."""
        self.dice_left -= count
        if self.dice_left < 0:
            maximum = self.limits.request_dice
            raise LimitExceeded(
                "request_dice", maximum, say("the request would roll more than {most:,} dice", most=maximum)
            )
        self.spend_work(count * work.DIE)


class Outgrown(BaseException):
    """Work has passed its `Allowance`. It is no `Exception`, which would be caught and told as an error."""


class Allowance(Budget):
    """A budget that stops after a part of its work, so that a server can run a heavy request elsewhere."""

    __slots__ = ("_floor",)

    def __init__(self, limits: Limits, units: int) -> None:
        Budget.__init__(self, limits)
        self._floor = max(0, self.work_left - units)

    def spend_work(self, units: int) -> None:
        self.work_left -= units
        if self.work_left < self._floor:
            super().spend_work(0)  # raises if the whole budget is gone
            raise Outgrown

    def withdraw(self) -> None:
        """Stop the work, from another thread, when it next pays for anything."""
        self._floor = self.limits.work + 1


class ShareSpent(Exception):
    """Some work that a result can do without would pass its `Share`."""


class Share(Budget):
    """A fixed part of a budget. Work that would pass it is not begun, and so is not paid for."""

    __slots__ = ("_whole",)

    def __init__(self, whole: Budget, units: int) -> None:
        super().__init__(whole.limits)
        self._whole = whole
        self.work_left = units

    def spend_work(self, units: int) -> None:
        if units > self.work_left:
            raise ShareSpent
        self.work_left -= units
        self._whole.spend_work(units)
