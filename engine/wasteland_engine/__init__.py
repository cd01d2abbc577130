"""The rules of both games, as pure functions. Imports the standard library only.

The public names are those exported here, by `wasteland_engine.fallout` and by `wasteland_engine.astate`.
"""

from typing import TYPE_CHECKING

from wasteland_engine.core.envelope import (
    RULES_VERSION as RULES_VERSION,
    Event as Event,
    Modifier as Modifier,
    Roll as Roll,
    SuppliedDice as SuppliedDice,
)
from wasteland_engine.core.errors import (
    Corrected as Corrected,
    DiceNeeded as DiceNeeded,
    InvalidInput as InvalidInput,
    LimitExceeded as LimitExceeded,
    NeededDice as NeededDice,
    PackNotFound as PackNotFound,
    Problem as Problem,
    Refusal as Refusal,
    WastelandError as WastelandError,
)
from wasteland_engine.core.free_roll.operations import roll_dice as roll_dice
from wasteland_engine.core.free_roll.types import (
    RollDiceInput as RollDiceInput,
    RollDiceResult as RollDiceResult,
)
from wasteland_engine.core.limits import Budget as Budget, Limits as Limits
from wasteland_engine.core.probability import Probability as Probability

# Type checkers take `name as name` for an export, and cannot read an `__all__` that is worked out.
if not TYPE_CHECKING:
    __all__ = ["RULES_VERSION", *sorted(name for name, value in globals().items() if callable(value))]
