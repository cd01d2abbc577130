"""The public types of first aid and doctoring."""

from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Among, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import Character, GmModifier, Others, TechniqueId, ToolId
from wasteland_engine.fallout.tables.hazards import Treatment


@model
class HealInput(RollingRequest):
    """A treatment."""

    healer: Annotated[Character, "Who gives it."] = Character()
    patient: Annotated[
        Character | None, "Who gets it. Left out, or with the healer's ref or very sheet, the healer."
    ] = None
    treatment: Annotated[Treatment | None, "Left out, `FIRST_AID`, or `DOCTOR` for an `injury`."] = None
    injury: Annotated[
        str | None, Among(("injuries",)), "The crippled limb or blindness to mend, in place of hit points."
    ] = None
    tool: Annotated[
        ToolId, "A kit or tool, such as `medical-kit`. An `injury` takes a `doctors-bag` unasked."
    ] = None
    in_combat: Annotated[
        bool, "In a fight only first aid is possible, for 15 AP, which may be paid over several turns."
    ] = False
    modifier: GmModifier = 0
    bystanders: Annotated[Others, "Whoever else is there, for Loner. They are not changed."] = ()
    technique: Annotated[
        TechniqueId | None, "A full heal that the healer has, such as `major-surgery`. It sets the treatment."
    ] = None

    def __post_init__(self) -> None:
        if self.injury and self.technique:
            raise InvalidInput.at("/technique", say("a full heal restores hit points, and mends no `injury`"))
        if self.injury and self.treatment is Treatment.FIRST_AID:
            raise InvalidInput.at("/treatment", say("an `injury` takes DOCTOR, not FIRST_AID"))


@model
class HealResult(RolledResult):
    """What a treatment did."""

    finished: Annotated[bool, "False while AP are still to be paid: ask for the same treatment next turn."]
    success: Annotated[bool, "Whether the check passed."]
    total: Annotated[int | None, "The d100 and its modifiers; null until it is finished."]
    healed: Annotated[int, "The hit points regained."]
    healer: Annotated[Character, "The healer, less AP, a try and any use of a kit."]
    patient: Annotated[Character | None, "The patient; null if the healer treated itself."]
