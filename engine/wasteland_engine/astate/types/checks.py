"""What every a|state request and result has, and the skill check."""

from typing import Annotated

from wasteland_engine.astate.types.character import NOBODY_SPECIAL, SKILL_RANGE, AstateCharacter, SkillName
from wasteland_engine.astate.types.choices import AstateDifficulty
from wasteland_engine.core.envelope import Request, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.text import say

SIGNED = Range(-1_000, 1_000)
AttributeName = Annotated[
    SkillName | None, "One of their `attributes`, in place of `attribute` and of the named skill's own."
]


@model
class AstateRules:
    """Your table's answers where the sheet has none. One that you give is not listed in `assumptions`."""

    shock_penalty: Annotated[
        int | None, Range(0, 100), "What each shock point takes from its bearer's checks. Left out, nothing."
    ] = None
    collapse_at: Annotated[
        int | None, Range(1, 1_000), "The shock points at which a person collapses. Left out, no one does."
    ] = None
    bleeding_accumulates: Annotated[
        bool | None, "Whether a bleeding wound builds up shock as a light one does. Left out, it does."
    ] = None
    first_aid_stops_shock: Annotated[
        bool | None, "Whether a treated wound stops building up shock. Left out, it does."
    ] = None
    care_heals_wounds: Annotated[
        bool | None, "Whether care treats wounds, and removes them once shock is gone. Left out, it does."
    ] = None


_NO_ANSWERS = AstateRules()


@model
class AstateRequest(Request):
    """What every a|state operation takes."""

    rules: Annotated[AstateRules, "Your table's answers where the sheet has none."] = _NO_ANSWERS


@model
class Assuming:
    """What every a|state result adds."""

    assumptions: Annotated[
        tuple[str, ...],
        "The rule ids of our own assumptions that this result leaned on. They are not the game's.",
    ]


@model
class AstateTask:
    """One person's side of a check."""

    skill: Annotated[int | None, SKILL_RANGE, "The skill, as a percentage. Give this or `skillName`."] = None
    skill_name: Annotated[
        SkillName | None, "One of the `skills` of whoever makes the check, which brings its attribute."
    ] = None
    attribute: Annotated[int, SKILL_RANGE, "The attribute behind it, a tenth of which is added."] = 0
    attribute_name: AttributeName = None
    difficulty: Annotated[AstateDifficulty | None, "The GM's level of difficulty. Left out, no modifier."] = (
        None
    )
    modifier: Annotated[int, SIGNED, "Anything else that the GM adds to the skill."] = 0
    margin: Annotated[
        int | None, SIGNED, "The margin, if the table settled the check itself: no die is rolled. 0 succeeds."
    ] = None

    def __post_init__(self) -> None:
        if self.skill is None and self.skill_name is None:
            raise InvalidInput.at("/skill", say("is required, unless `skillName` is given"))
        if self.skill is not None and self.skill_name is not None:
            raise InvalidInput.at("/skillName", say("give `skill` or `skillName`, not both"))
        if self.attribute and self.attribute_name is not None:
            raise InvalidInput.at("/attributeName", say("give `attribute` or `attributeName`, not both"))


@model
class Checked:
    """How a check went."""

    target: Annotated[int, "The number to roll at or under. The modifiers to `target` add up to it."]
    success: Annotated[bool, "Whether it succeeded."]
    margin: Annotated[int, "The target less the roll: 0 or more on a success, negative on a failure."]


@model
class AstateCheckInput(AstateTask, AstateRequest, RollingRequest):
    """A plain skill check."""

    character: Annotated[AstateCharacter, "Who makes it, if their name, skills or shock matter."] = (
        NOBODY_SPECIAL
    )


@model
class AstateCheckResult(Checked, Assuming, RolledResult):
    """How a skill check went."""
