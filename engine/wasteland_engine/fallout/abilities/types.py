"""The public types of perks that are used on purpose."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Choice, Limited, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import (
    MAX_ACTION_POINTS,
    MAX_FIGURE,
    Character,
    GmModifier,
    Others,
    Party,
)
from wasteland_engine.fallout.loot.types import Treasure
from wasteland_engine.fallout.tables.character import Tactic
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, MAP_EDGE, RuleSwitches, Skill

STEP_COST = 2
MAX_BOOK_POINTS = 1_000


@model
class BluffInput(RollingRequest):
    """A thief who has been caught."""

    character: Annotated[Character, "The thief."]
    first_theft: Annotated[
        bool, "Whether it is the first that the victim knows of, which needs no check."
    ] = False
    modifier: GmModifier = 0


@model
class BluffResult(RolledResult):
    """Whether the story held."""

    success: Annotated[bool, "Whether the thief got away with it."]
    total: Annotated[int | None, "The Speech check's total; null for a first theft."]


@model
class DefendInput(Request):
    """A character with Defensive Mode, and the AP that it puts into it."""

    character: Annotated[Character, "The character."]
    action_points: Annotated[
        int | None,
        Range(STEP_COST, MAX_ACTION_POINTS),
        "The AP to spend; an odd one is kept. Left out, all.",
    ] = None


@model
class DefendResult(Result):
    """The character, on its guard."""

    armor_class_bonus: Annotated[int, "The own AC that it has bought this turn, in all."]
    action_point_cost: Annotated[int, "The AP that it took."]
    character: Annotated[Character, "The character afterwards."]


class Deity(Choice):
    """Who takes the bet: Hades, for a life, or Jhvh, for a reward."""

    HADES = auto()
    JHVH = auto()


@model
class GambleInput(RollingRequest):
    """A gambler, and the god that it plays."""

    character: Annotated[Character, "The gambler: dead for Hades, and alive for Jhvh."]
    against: Annotated[Deity, "Who takes the bet."]
    rules: Annotated[RuleSwitches, "The optional rules."] = DEFAULT_SWITCHES


@model
class GambleResult(RolledResult):
    """How the bet went."""

    success: Annotated[bool, "Whether the gambler won."]
    total: Annotated[int, "The Gambling check's total."]
    stake: Annotated[int, "The experience paid, win or lose."]
    treasure: Annotated[Treasure | None, "What was won from Jhvh."]
    character: Annotated[Character, "The gambler afterwards."]


@model
class InfluenceInput(RollingRequest):
    """A character, and the enemies that it works on."""

    character: Annotated[Character, "Who uses the perk. It needs a `ref`, by which its enemies remember it."]
    tactic: Annotated[Tactic, "What it does."]
    targets: Annotated[
        Party, "The enemies. A roar passes over any that it cannot affect; the other tactics refuse them."
    ]
    distance: Annotated[
        int | None, Range(0, MAP_EDGE), "Metres to every target. Left out, from positions, or else 1."
    ] = None
    modifier: GmModifier = 0
    bystanders: Annotated[
        Others, "Anyone else there. Whoever the character reviled before is let go when it reviles another."
    ] = ()

    def __post_init__(self) -> None:
        _require_ref(self.character)


@model
class InfluenceOutcome:
    """What came of a tactic for one target."""

    ref: Annotated[str, "The target's ref."]
    condition: Annotated[str | None, "The condition that it came under; null if it was unmoved."]


@model
class InfluenceResult(RolledResult):
    """Who was swayed."""

    outcomes: Annotated[tuple[InfluenceOutcome, ...], "One for each target, in the order sent."]
    action_point_cost: Annotated[int, "The AP that it took."]
    character: Annotated[Character, "The character afterwards."]
    targets: Annotated[tuple[Character, ...], "The targets afterwards, in the order sent."]
    bystanders: Annotated[tuple[Character, ...], "The bystanders afterwards, in the order sent."]


@model
class EndInfluenceInput(Request):
    """A character, and the enemies that it lets go."""

    character: Annotated[Character, "Who influenced them, alive or not, with the `ref` that it had then."]
    targets: Annotated[Others, "Those who may be under its influence."] = ()

    def __post_init__(self) -> None:
        _require_ref(self.character)


@model
class EndInfluenceResult(Result):
    """Everyone, free to fight again."""

    character: Annotated[Character, "The character afterwards."]
    targets: Annotated[tuple[Character, ...], "The targets afterwards, in the order sent."]


def _require_ref(character: Character) -> None:
    if character.ref is None:
        raise InvalidInput.at(
            "/character/ref", say("the character needs a `ref`, for its targets to remember")
        )


@model
class ReadBookInput(Request):
    """A reader and a book."""

    character: Annotated[Character, "The reader."]
    skill: Annotated[Skill, "What the book teaches."]
    points: Annotated[int, Range(1, MAX_BOOK_POINTS), "The skill points that it gives an ordinary reader."]
    up_to: Annotated[
        int | None, Range(0, MAX_FIGURE), "The highest that it lifts the skill. Left out, any height."
    ] = None
    rules: Annotated[RuleSwitches, "The optional rules."] = DEFAULT_SWITCHES


@model
class ReadBookResult(Result):
    """What the reader learnt."""

    points: Annotated[int, "The skill points that the book gave this reader."]
    value: Annotated[int, "The skill afterwards, without temporary changes."]
    character: Annotated[Character, "The reader afterwards."]


@model
class WriteBookInput(Request):
    """A writer and a subject."""

    character: Annotated[Character, "The writer."]
    skill: Annotated[Skill, "What the book teaches."]
    points: Annotated[
        int | None, Range(1, MAX_BOOK_POINTS), "The skill points to put in. Left out, the most."
    ] = None


@model
class WriteBookResult(Result):
    """A book. `readBook` takes its `skill`, `points` and `upTo`."""

    skill: Annotated[Skill, "What it teaches."]
    points: Annotated[int, "The skill points that it gives an ordinary reader."]
    up_to: Annotated[int, "The highest that it lifts a reader's skill."]
    value: Annotated[int, "What it is worth."]
    hours: Annotated[int, "The time that writing it takes, for `passTime`."]


@model
class ReviveInput(Request):
    """A dead character with a life to spare."""

    character: Annotated[Character, "The character."]


@model
class ReviveResult(Result):
    """The character, alive again."""

    revivals_left: Annotated[int, "How many more times it can come back."]
    character: Annotated[Character, "The character afterwards."]


class RerollSource(Choice):
    """What allows a reroll: the perk, or a gamble with fate, which is open to anyone with the skill."""

    DIVINE_FAVOR = auto()
    FATE = auto()


@model
class RerollInput(RollingRequest):
    """A die from the `rolls` of an earlier result, and who wants it changed."""

    character: Annotated[Character, "The character as it was before that earlier request."]
    source: Annotated[RerollSource, "What allows the reroll."]
    sides: Annotated[int, Limited("die_sides", minimum=1), "The die's sides."] = 100
    face: Annotated[int, Limited("die_sides", minimum=1), "What it showed."]
    lower_is_better: Annotated[bool, "Whether the character wants it low, as for damage taken."] = False

    def __post_init__(self) -> None:
        if self.face > self.sides:
            raise InvalidInput.at(
                "/face", say("a d{sides} has no face {face}", sides=self.sides, face=self.face)
            )


@model
class RerollResult(RolledResult):
    """The face that stands."""

    face: Annotated[int, "The face to supply for that die when the earlier request is sent again."]
    uses_left: Annotated[int, "How many more times this source can be used today."]
    character: Annotated[Character, "The character with the use counted. Send this one in the replay."]
