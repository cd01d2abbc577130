"""First aid, time without care, and time in it."""

from typing import Annotated

from wasteland_engine.astate.types.character import (
    MAX_WOUNDS,
    NOBODY_SPECIAL,
    SKILL_RANGE,
    AstateCharacter,
    SkillName,
)
from wasteland_engine.astate.types.checks import (
    SIGNED,
    Assuming,
    AstateRequest,
    AstateTask,
    AttributeName,
    Checked,
)
from wasteland_engine.astate.types.choices import AstateCare, AstateConditions, AstateDifficulty
from wasteland_engine.core.envelope import Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.text import count, say


@model
class AstateTreatment:
    """Whose wound is treated, where, and with what."""

    patient: Annotated[AstateCharacter, "Who is treated."]
    wound_index: Annotated[
        int | None,
        Range(0, MAX_WOUNDS - 1),
        "Which of their `wounds`, from 0. Left out, the worst untreated.",
    ] = None
    conditions: Annotated[AstateConditions, "Where the work is done."] = AstateConditions.NORMAL
    extemporized_materials: Annotated[bool, "Whether the materials are makeshift."] = False

    def __post_init__(self) -> None:
        wounds = len(self.patient.wounds)
        if self.wound_index is not None and self.wound_index >= wounds:
            has = count(wounds, "{n} wound", "{n} wounds")
            raise InvalidInput.at("/woundIndex", say("the patient has {number}, counted from 0", number=has))


@model
class AstateFirstAidInput(AstateTreatment, AstateTask, AstateRequest, RollingRequest):
    """One attempt at first aid."""

    medic: Annotated[
        AstateCharacter,
        "Who gives it, if their name, skills or shock matter. The patient's `ref` alone is the patient.",
    ] = NOBODY_SPECIAL

    def __post_init__(self) -> None:
        AstateTask.__post_init__(self)
        AstateTreatment.__post_init__(self)


@model
class AstateFirstAidResult(Checked, Assuming, RolledResult):
    """How first aid went."""

    wound_index: Annotated[int, "Which of the patient's `wounds` was worked on, from 0."]
    patient: Annotated[AstateCharacter, "The patient, afterwards."]


@model
class AstatePassTimeInput(AstateRequest):
    """Time that passes with no care. Hours and minutes add up."""

    character: Annotated[AstateCharacter, "For whom it passes."]
    hours: Annotated[int, Range(0, 8_760), "The hours that pass."] = 0
    minutes: Annotated[int, Range(0, 525_600), "The minutes that pass."] = 0


@model
class AstatePassTimeResult(Assuming, Result):
    """What time did to someone's wounds."""

    shock_points_gained: Annotated[int, "The shock that built up."]
    minutes_to_next_point: Annotated[int | None, "How long until the next point. Null if none is coming."]
    character: Annotated[AstateCharacter, "The character, afterwards."]


@model
class AstateRecoverInput(AstateRequest, RollingRequest):
    """Time spent in care. Days and hours add up."""

    character: Annotated[AstateCharacter, "The patient."]
    care: Annotated[AstateCare, "The level of care."]
    days: Annotated[int, Range(0, 365), "The days spent in it."] = 0
    hours: Annotated[int, Range(0, 8_760), "The hours spent in it."] = 0
    skill: Annotated[
        int | None, SKILL_RANGE, "The skill rolled once an interval. Left out, nothing is rolled."
    ] = None
    skill_name: Annotated[SkillName | None, "One of the patient's `skills`, in place of `skill`."] = None
    attribute: Annotated[int, SKILL_RANGE, "The attribute behind that skill, a tenth of which is added."] = 0
    attribute_name: AttributeName = None
    difficulty: Annotated[AstateDifficulty | None, "The level of difficulty for that skill, if any."] = None
    modifier: Annotated[int, SIGNED, "Anything else that the GM adds to that skill."] = 0


@model
class AstateRecoverResult(Assuming, RolledResult):
    """What care did."""

    target: Annotated[int | None, "What each interval's check had to roll at or under. Null with no skill."]
    shock_points_shed: Annotated[int, "The shock that was taken away."]
    character: Annotated[AstateCharacter, "The patient, afterwards."]
