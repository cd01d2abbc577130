"""A person, as much as the sheet's tables need to know. It lists no skills, so a table names its own."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from wasteland_engine.astate.types.choices import AstateCare, AstateLocation, AstateSeverity
from wasteland_engine.core.envelope import Name, Ref
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Length, Limited, Range, Stored, model
from wasteland_engine.core.spelling import name_key
from wasteland_engine.core.text import say

MAX_SKILLS = 200
MAX_ATTRIBUTES = 50
MAX_FIGURE = 100_000
MAX_WOUNDS = 100

FIGURE = Range(0, MAX_FIGURE)
SKILL_RANGE = Range(0, 1_000)

SkillName = Annotated[str, Limited("name_length", minimum=1)]


@model
class AstateAttribute:
    """An attribute that someone has."""

    name: Annotated[SkillName, "What it is called, such as `Dexterity`."]
    value: Annotated[int, SKILL_RANGE, "Its score, a tenth of which is added to a skill."]


@model
class AstateSkill:
    """A skill that someone has."""

    name: Annotated[SkillName, "What it is called, such as `Pistol`."]
    value: Annotated[int, SKILL_RANGE, "The skill as a percentage, without the attribute's tenth."]
    attribute_name: Annotated[SkillName | None, "Which of their `attributes` adds a tenth to it."] = None


Held = TypeVar("Held", AstateSkill, AstateAttribute)


@model
class AstateThresholds:
    """The penetrating damage at which each severity ends, in place of RES and twice RES."""

    light: Annotated[int, FIGURE, "The most that is light."]
    moderate: Annotated[int, FIGURE, "The most that is moderate (medium, for a vehicle)."]

    def __post_init__(self) -> None:
        if self.moderate < self.light:
            raise InvalidInput.at(
                "/moderate", say("must be at least `light`, which is {light}", light=self.light)
            )


@model
class AstateArmor:
    """One piece of armour. Pieces over the same location add up."""

    name: Annotated[Name | None, "What it is called."] = None
    armor_value: Annotated[int, FIGURE, "Its armour value (AV)."]
    locations: Annotated[
        tuple[AstateLocation, ...] | None, Length(0, len(AstateLocation)), "What it covers. Left out, all."
    ] = None


@model
class AstateInjury:
    """A wound that someone carries."""

    location: Annotated[AstateLocation, "Where it is."]
    severity: Annotated[AstateSeverity, "How bad it is."]
    bleeding: Annotated[bool, "Whether it is one that bleeds in place of giving shock, until treated."] = (
        False
    )
    treated: Annotated[bool, "Whether it has had first aid or care."] = False


@model
class AstateCharacter(Stored):
    """An a|state character. Every field is optional: `{}` is someone unarmoured and unhurt."""

    ref: Annotated[Ref | None, "Names them in `subject`. Left out, their role in the request does."] = None
    name: Annotated[Name | None, "What summaries call them."] = None
    attributes: Annotated[
        tuple[AstateAttribute, ...] | None, Length(0, MAX_ATTRIBUTES), "The attributes behind their skills."
    ] = None
    skills: Annotated[
        tuple[AstateSkill, ...] | None, Length(0, MAX_SKILLS), "Their skills, for a check to use by name."
    ] = None
    resilience: Annotated[int | None, FIGURE, "Their RES. Left out, 5 is assumed."] = None
    thresholds: Annotated[AstateThresholds | None, "Their own limits of light and moderate wounds."] = None
    armor: Annotated[tuple[AstateArmor, ...], Length(0, 20), "What they wear."] = ()
    wounds: Annotated[tuple[AstateInjury, ...], Length(0, MAX_WOUNDS), "Their wounds, oldest first."] = ()
    shock_points: Annotated[int, FIGURE, "The shock that they have built up."] = 0
    minutes_toward_shock: Annotated[int, Range(0, 59), "Time that counts toward the next shock point."] = 0
    care: Annotated[AstateCare | None, "The level of care in which `hoursTowardRecovery` was spent."] = None
    hours_toward_recovery: Annotated[
        int, Range(0, 95), "Time that counts toward shedding the next point."
    ] = 0
    collapsed: Annotated[bool, "Whether shock has stopped them. `rules.collapseAt` sets and clears it."] = (
        False
    )
    dead: Annotated[bool, "Whether they are dead."] = False

    def __post_init__(self) -> None:
        _distinct_keys(self.skills or (), "skills")
        known = _distinct_keys(self.attributes or (), "attributes")
        for index, skill in enumerate(self.skills or ()):
            if skill.attribute_name is not None and name_key(skill.attribute_name) not in known:
                why = say("{name!r} is not among the character's `attributes`", name=skill.attribute_name)
                raise InvalidInput.at(f"/skills/{index}/attributeName", why)


def _distinct_keys(held: Iterable[Held], field: str) -> set[str]:
    keys: set[str] = set()
    for index, each in enumerate(held):
        if (key := name_key(each.name)) in keys:
            raise InvalidInput.at(
                f"/{field}/{index}/name", say("{name!r} is in `{field}` twice", name=each.name, field=field)
            )
        keys.add(key)
    return keys


NOBODY_SPECIAL = AstateCharacter()
