"""How big a request may be, and the one budget that all of its work is paid from."""

from dataclasses import dataclass

from wasteland_engine.core import work
from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.model import mypyc_attr
from wasteland_engine.core.text import say


@mypyc_attr(native_class=False)
@dataclass(frozen=True, kw_only=True)
class Limits:
    """The bounds that an operator may set. `Limited` markers name these fields."""

    combatants: int = 100
    batch_steps: int = 1_000
    expression_dice: int = 100
    die_sides: int = 1_000
    burst_rounds: int = 200
    request_dice: int = 100_000
    tick_rounds: int = 3_162_240  # 366 days of ten-second rounds
    walls: int = 2_000  # and as many patches of ground
    map_size: int = 1_000  # metres across
    level: int = 99
    name_length: int = 200
    turns: int = 10_000  # that one `autoPlay` may ask for
    runs: int = 10_000  # of one simulation
    packs: int = 16  # in one request
    pack_rows: int = 2_000
    pack_bytes: int = 768 * 1024
    query_depth: int = 15
    query_tokens: int = 15_000
    query_aliases: int = 100
    work: int = 3_000_000  # a unit is about a microsecond of one core, writing the reply included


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
