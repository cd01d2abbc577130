"""The types of a fight's operations that are derived from `batch`'s."""

from dataclasses import MISSING
from typing import Annotated, Any

from wasteland_engine.core.envelope import Result, RolledResult, RollingRequest
from wasteland_engine.core.model import Stored
from wasteland_engine.fallout.fight.actions import Action
from wasteland_engine.fallout.fight.options.types import OptionFacts, Squares, WhoseTurn
from wasteland_engine.fallout.fight.steps import OFFERED
from wasteland_engine.fallout.fight.types import AutoPlayStop, FightAfterwards, TheFight, Upkeep
from wasteland_schema.batch.types import SKIP_REFUSED, BatchTypes, derived_model, tuple_of

_Before = Annotated[Upkeep | None, "What the fight did before any step, such as taking in a newcomer."]
_After = Annotated[Upkeep | None, "What it did last: end the turn of one who fell in it, or call a draw."]


class FightTypes:
    def __init__(self, batch: BatchTypes) -> None:
        self.batch = batch
        offered = [operation.__name__ for operation in OFFERED]
        self.step = derived_model(
            "FightStep",
            "A step that `act` accepts as it is, or as its `snapshot`. It has exactly one field.",
            [each for each in batch.step_fields if each[0] in offered],
            Stored,
        )
        self.step_result = derived_model(
            "FightStepResult",
            "The result of one step of a fight, in the field that is named after its operation.",
            [
                ("step", Annotated[self.step | None, "The step, if `autoPlay` chose it."], None),
                ("reason", Annotated[str | None, "Why it did, in one line. It may be reworded."], None),
                ("rule", Annotated[str | None, "The id of the ruling that bears on that choice."], None),
                ("upkeep", Annotated[Upkeep | None, "What the fight then did by itself, if anything."], None),
            ],
            batch.step_result,
        )
        self.act_input = derived_model(
            "ActInput",
            "A fight, and the steps to take in it. `dice` are handed to the steps in order, as in a `batch`.",
            [("fight", TheFight, MISSING), ("steps", batch.steps, ()), SKIP_REFUSED],
            RollingRequest,
        )
        results: Any = Annotated[
            tuple_of(self.step_result),
            "Each step's result. Of the `bystanders`, it has only those it changed.",
        ]
        self.act_result = derived_model(
            "ActResult",
            "A fight after some steps. Its rolls, modifiers and events are all those of the call, in order.",
            [
                ("fight", FightAfterwards, MISSING),
                ("before", _Before, None),
                ("steps", results, MISSING),
                ("after", _After, None),
            ],
            RolledResult,
        )
        self.auto_play_result = derived_model(
            "AutoPlayResult",
            "A fight after it has played itself for a while.",
            [("stop", Annotated[AutoPlayStop, "Why it stopped."], MISSING)],
            self.act_result,
        )
        self.option = derived_model(
            "FightOption",
            "One thing that the character may do. Send its `steps` to `act`.",
            [
                ("step", Annotated[self.step, "Its first step, which for most is the only one."], MISSING),
                ("steps", Annotated[tuple_of(self.step), "All its steps, as to move and attack."], MISSING),
            ],
            OptionFacts,
        )
        options: Any = Annotated[
            tuple_of(self.option), "Best first: the first is what `autoPlay` would do. Empty once it is over."
        ]
        self.options_result = derived_model(
            "FightOptionsResult",
            "What the one whose turn it is may do.",
            [("turn", WhoseTurn, MISSING), ("options", options, MISSING), ("squares", Squares, MISSING)],
            Result,
        )

    def step_of(self, action: Action) -> Any:
        name = action.operation.__name__
        return self.step(**{name: self.batch.step_types[name](**action.fields)})
