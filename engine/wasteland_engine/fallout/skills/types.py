"""The public types of skills in play."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Choice, Length, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import (
    MAX_ITEMS,
    Cash,
    Character,
    Dc,
    GmModifier,
    Party,
    TechniqueId,
)
from wasteland_engine.fallout.gear.types import Item, ItemChoice
from wasteland_engine.fallout.types import Lighting

_InCombat = Annotated[bool, "In a fight it is an all-AP action."]
_Cost = Annotated[int, "The AP that it took: none outside a fight."]
_Total = Annotated[int, "The d100 and its modifiers."]
_Dc = Annotated[int, "What the total had to exceed."]
_Afterwards = Annotated[Character, "The character afterwards."]


@model
class ReadyTechniqueInput(Request):
    """A character, and a technique that is not used at once."""

    character: Annotated[Character, "The character."]
    technique: Annotated[
        TechniqueId, "A guard, such as `bullet-reflect`, or one that takes a turn to prepare."
    ]


@model
class ReadyTechniqueResult(Result):
    """The character, on its guard or poised."""

    character: _Afterwards
    action_point_cost: Annotated[int, "The AP that it took."]


@model
class SneakInput(RollingRequest):
    """A character who would go unseen, and who might see it."""

    character: Annotated[Character, "Who sneaks."]
    watchers: Annotated[
        Party, "Those to hide from. Each team is a group, and so is anyone with only a `ref`."
    ]
    distance: Annotated[
        int,
        Range(0, 100_000),
        "The metres to each watcher, unless both it and the character have a position.",
    ] = 10
    lighting: Annotated[Lighting, "The light. `FULL` is broad daylight."] = Lighting.FULL
    in_shadow: Annotated[bool, "Whether the character keeps to the shadows, whatever the light."] = False
    modifier: GmModifier = 0
    in_combat: _InCombat = False

    def __post_init__(self) -> None:
        for place, watcher in enumerate(self.watchers):
            if not (watcher.team or watcher.ref):  # no later request could tell who `hiddenFrom` means
                raise InvalidInput.at(f"/watchers/{place}/ref", say("a watcher needs a `team` or a `ref`"))


@model
class SneakCheck:
    """The check against one group."""

    group: Annotated[str, "Its team, or the ref of a watcher who has none."]
    success: Annotated[bool, "Whether the character is now hidden from it."]
    total: _Total
    dc: _Dc


@model
class SneakResult(RolledResult):
    """Whom the character is hidden from."""

    success: Annotated[bool, "Whether it is hidden from them all."]
    checks: Annotated[tuple[SneakCheck, ...], "One for each group, in the order of the watchers."]
    character: Annotated[Character, "The character, with its new `hiddenFrom`."]
    action_point_cost: _Cost


@model
class SpotInput(RollingRequest):
    """A character who looks for someone that is hidden from it."""

    character: Annotated[Character, "Who looks."]
    target: Annotated[Character, "Who is hidden from the character's group."]
    lighting: Annotated[Lighting, "The light, for Death Sense."] = Lighting.FULL
    modifier: GmModifier = 0
    in_combat: _InCombat = False


@model
class SpotResult(RolledResult):
    """Whether the sneak was found."""

    success: Annotated[bool, "Whether it was spotted, and so is no longer hidden from the group."]
    chance: Annotated[int, "The percent chance: the highest face of the d100 that spots it."]
    character: _Afterwards
    target: Annotated[Character, "The target afterwards."]
    action_point_cost: _Cost


@model
class StealInput(RollingRequest):
    """A theft, or something slipped into a pocket."""

    character: Annotated[Character, "The thief."]
    target: Annotated[Character, "The victim, who may be a companion."]
    items: Annotated[
        tuple[ItemChoice, ...],
        Length(0, MAX_ITEMS),
        "The things to take: any that the victim does not hold or wear.",
    ] = ()
    money: Annotated[Cash, "The money to take. Each coin is a piece."] = 0
    plant: Annotated[bool, "Whether the things and money are the thief's, to leave on the victim."] = False
    modifier: Annotated[
        int, Range(-1_000, 1_000), "What the GM adds: above 0 for a distraction, below 0 for valuables."
    ] = 0
    in_combat: Annotated[bool, "In a fight it is an all-AP action, and reaches 1 m."] = False

    def __post_init__(self) -> None:
        if not (self.items or self.money):
            raise InvalidInput.at("/items", say("name some `items`, some `money`, or both"))


@model
class StealResult(RolledResult):
    """How a theft went."""

    success: Annotated[bool, "Whether it came off. If not, it was noticed and nothing moved."]
    total: _Total
    dc: _Dc
    items: Annotated[tuple[Item, ...], "The things that changed hands."]
    character: Annotated[Character, "The thief afterwards."]
    target: Annotated[Character, "The victim afterwards."]
    action_point_cost: _Cost


class TrainingGoal(Choice):
    """To `CALM` a hostile wild animal, or to `TAME` one as a pet."""

    CALM = auto()
    TAME = auto()


@model
class TrainAnimalInput(RollingRequest):
    """A character who knows Animal Training, and a wild animal."""

    character: Annotated[Character, "The trainer."]
    animal: Annotated[Character, "The animal. To be tamed it needs a `ref`, by which its trainer knows it."]
    goal: Annotated[TrainingGoal, "What is tried."] = TrainingGoal.CALM
    rescued: Annotated[
        bool, "For taming: whether the trainer healed it as it lay dying of wounds that others dealt."
    ] = False
    dc: Annotated[Dc | None, "Left out, 100 to calm, and its creature's `tamingDc` to tame."] = None
    modifier: GmModifier = 0
    in_combat: Annotated[bool, "In a fight calming is an all-AP action, and there is no taming."] = False

    def __post_init__(self) -> None:
        if self.goal is TrainingGoal.TAME and self.animal.ref is None:
            raise InvalidInput.at("/animal/ref", say("an animal to tame needs a `ref`"))


@model
class TrainAnimalResult(RolledResult):
    """How the animal took it."""

    success: Annotated[bool, "Whether it is now calm, or a pet."]
    total: _Total
    dc: _Dc
    character: Annotated[Character, "The trainer afterwards, with any new `pet`."]
    animal: Annotated[Character, "The animal afterwards."]
    action_point_cost: _Cost
