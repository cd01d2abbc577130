"""The sheet's twelve tables about people."""

from typing import Annotated

from wasteland_engine.astate.terms import (
    AstateArea,
    AstateCare,
    AstateCover,
    AstateDifficulty,
    AstateLocation,
    AstateRange,
    AstateSeverity,
    AstateSide,
    AstateSituation,
)
from wasteland_engine.core.model import model

SkillModifier = Annotated[int, "What it adds to the skill; negative if it takes away."]


@model
class AstateDifficultyRow:
    """What a level of difficulty does to a skill."""

    difficulty: Annotated[AstateDifficulty, "The level."]
    modifier: SkillModifier


@model
class AstateAreaRow:
    """What it costs to name a part of the body."""

    area: Annotated[AstateArea, "The part named."]
    modifier: SkillModifier


@model
class AstateCoverRow:
    """How much damage a kind of cover stops."""

    cover: Annotated[AstateCover, "The cover."]
    armor_value: Annotated[int, "Its armour value (AV)."]


@model
class AstateLocationRow:
    """Where one face of the d10 puts a hit."""

    face: Annotated[int, "The face of the d10."]
    location: Annotated[AstateLocation, "Where the hit lands."]
    area: Annotated[AstateArea, "That location's column of the damage table."]
    side: Annotated[AstateSide | None, "Its side, if it is a limb."]


@model
class AstateRangeRow:
    """What a range band does to a shot."""

    range: Annotated[AstateRange, "The band."]
    modifier: SkillModifier


@model
class AstateSituationRow:
    """What a situation does to a shot."""

    situation: Annotated[AstateSituation, "The situation."]
    modifier: SkillModifier
    group: Annotated[str, "At most one situation of a group applies to a shot."]
    aim_seconds: Annotated[int | None, "The seconds of aiming that reach this row, if it is one of those."]


@model
class AstateDamageRow:
    """One cell of the damage table."""

    cell: Annotated[str, "The area and the severity, such as `upper-leg-light`."]
    area: Annotated[AstateArea, "The part that is hit."]
    severity: Annotated[AstateSeverity, "How bad the wound is."]
    shock_points: Annotated[int, "The shock points that it gives at once."]
    bleeding: Annotated[bool, "Whether it bleeds, in place of shock."]
    dead: Annotated[bool, "Whether it kills."]


@model
class AstateFirstAidRow:
    """What a wound or a circumstance does to first aid."""

    situation: Annotated[str, "The wound or the circumstance."]
    modifier: SkillModifier


@model
class AstateShockRow:
    """How fast shock builds up."""

    severity: Annotated[AstateSeverity, "The worst wound."]
    minutes_per_point: Annotated[int, "The minutes that each further shock point takes."]


@model
class AstateRecoveryRow:
    """What a level of care does."""

    care: Annotated[AstateCare, "The level."]
    modifier: SkillModifier
    days_per_point: Annotated[int, "The days that it takes to shed one shock point."]


@model
class AstateFallRow:
    """The damage of a fall."""

    from_height: Annotated[int, "The least height of this row, in whole metres. It runs to the next row's."]
    damage_value: Annotated[int, "The damage."]


DIFFICULTIES = {
    difficulty: AstateDifficultyRow(difficulty=difficulty, modifier=modifier)
    for difficulty, modifier in (
        (AstateDifficulty.ABSURDLY_EASY, 80),
        (AstateDifficulty.VERY_EASY, 60),
        (AstateDifficulty.EASY, 50),
        (AstateDifficulty.SIMPLE, 40),
        (AstateDifficulty.ROUTINE, 30),
        (AstateDifficulty.COMPLICATED, 10),
        (AstateDifficulty.CHALLENGING, 0),
        (AstateDifficulty.DIFFICULT, -10),
        (AstateDifficulty.VERY_DIFFICULT, -30),
        (AstateDifficulty.EXTREMELY_DIFFICULT, -50),
        (AstateDifficulty.FORMIDABLE, -70),
        (AstateDifficulty.IMPOSSIBLE, -90),
    )
}

FIRE_CALLED_SHOTS = {
    area: AstateAreaRow(area=area, modifier=modifier)
    for area, modifier in (
        (AstateArea.HEAD, -40),
        (AstateArea.CHEST, -20),
        (AstateArea.ABDOMEN, -20),
        (AstateArea.ARM, -30),
        (AstateArea.UPPER_LEG, -20),
        (AstateArea.LOWER_LEG, -30),
    )
}

MELEE_AREAS = {
    area: AstateAreaRow(area=area, modifier=modifier)
    for area, modifier in (
        (AstateArea.HEAD, -20),
        (AstateArea.CHEST, -10),
        (AstateArea.ABDOMEN, -10),
        (AstateArea.ARM, -15),
        (AstateArea.UPPER_LEG, -10),
        (AstateArea.LOWER_LEG, -15),
    )
}

COVER = {
    cover: AstateCoverRow(cover=cover, armor_value=armor_value)
    for cover, armor_value in (
        (AstateCover.BRICK_WALL, 10),
        (AstateCover.PLASTERBOARD_WALL, 3),
        (AstateCover.REINFORCED_CONCRETE, 40),
        (AstateCover.TABLE, 2),
        (AstateCover.WOODEN_DOOR, 3),
    )
}

HIT_LOCATIONS = {
    face: AstateLocationRow(face=face, location=location, area=area, side=side)
    for face, location, area, side in (
        (1, AstateLocation.HEAD, AstateArea.HEAD, None),
        (2, AstateLocation.CHEST, AstateArea.CHEST, None),
        (3, AstateLocation.CHEST, AstateArea.CHEST, None),
        (4, AstateLocation.ABDOMEN, AstateArea.ABDOMEN, None),
        (5, AstateLocation.RIGHT_ARM, AstateArea.ARM, AstateSide.RIGHT),
        (6, AstateLocation.LEFT_ARM, AstateArea.ARM, AstateSide.LEFT),
        (7, AstateLocation.UPPER_RIGHT_LEG, AstateArea.UPPER_LEG, AstateSide.RIGHT),
        (8, AstateLocation.UPPER_LEFT_LEG, AstateArea.UPPER_LEG, AstateSide.LEFT),
        (9, AstateLocation.LOWER_RIGHT_LEG, AstateArea.LOWER_LEG, AstateSide.RIGHT),
        (10, AstateLocation.LOWER_LEFT_LEG, AstateArea.LOWER_LEG, AstateSide.LEFT),
    )
}

FIRE_RANGES = {
    band: AstateRangeRow(range=band, modifier=modifier)
    for band, modifier in (
        (AstateRange.CLOSE, 0),
        (AstateRange.MEDIUM, -20),
        (AstateRange.LONG, -50),
        (AstateRange.EXTREME, -80),
    )
}

FIRE_SITUATIONS = {
    situation: AstateSituationRow(situation=situation, modifier=modifier, group=group, aim_seconds=seconds)
    for situation, modifier, group, seconds in (
        (AstateSituation.WALKING, -10, "pace", None),
        (AstateSituation.JOGGING, -20, "pace", None),
        (AstateSituation.RUNNING, -30, "pace", None),
        (AstateSituation.SPRINTING, -40, "pace", None),
        (AstateSituation.POOR_LIGHT, -10, "light", None),
        (AstateSituation.BAD_LIGHT, -30, "light", None),
        (AstateSituation.NEAR_DARK, -70, "light", None),
        (AstateSituation.MIST, -20, "haze", None),
        (AstateSituation.FOG, -40, "haze", None),
        (AstateSituation.LIGHT_RAIN, -10, "rain", None),
        (AstateSituation.HEAVY_RAIN, -30, "rain", None),
        (AstateSituation.POOR_FOOTING, -10, "footing", None),
        (AstateSituation.RESTRICTED_MOVEMENT, -10, "restriction", None),
        (AstateSituation.AIMING_1_SECOND, 10, "aiming", 1),
        (AstateSituation.AIMING_2_SECONDS, 20, "aiming", 2),
        (AstateSituation.AIMING_4_SECONDS, 30, "aiming", 4),
        (AstateSituation.AIMING_8_SECONDS, 40, "aiming", 8),
        (AstateSituation.LASER_TARGETING, 20, "targeting", None),
    )
}

_BLEEDING, _DEAD = "bleeding", "dead"

DAMAGE = {
    (area, severity): AstateDamageRow(
        cell=f"{area.label} {severity.label}".replace(" ", "-"),
        area=area,
        severity=severity,
        shock_points=cell if isinstance(cell, int) else 0,
        bleeding=cell == _BLEEDING,
        dead=cell == _DEAD,
    )
    for area, cells in (
        (AstateArea.HEAD, (1, 4, _DEAD)),
        (AstateArea.CHEST, (2, 4, _DEAD)),
        (AstateArea.ABDOMEN, (1, 2, 4)),
        (AstateArea.UPPER_LEG, (1, 2, 3)),
        (AstateArea.LOWER_LEG, (_BLEEDING, 1, 2)),
        (AstateArea.ARM, (_BLEEDING, 1, 2)),
    )
    for severity, cell in zip(AstateSeverity, cells, strict=True)
}

FIRST_AID = {
    situation: AstateFirstAidRow(situation=situation, modifier=modifier)
    for situation, modifier in (
        ("light-wound", 0),
        ("moderate-wound", -20),
        ("serious-wound", -40),
        ("extemporized-materials", -20),
        ("poor-conditions", -20),
        ("terrible-conditions", -40),
    )
}

SHOCK_ACCUMULATION = {
    severity: AstateShockRow(severity=severity, minutes_per_point=minutes)
    for severity, minutes in (
        (AstateSeverity.LIGHT, 60),
        (AstateSeverity.MODERATE, 30),
        (AstateSeverity.SERIOUS, 10),
    )
}

RECOVERY = {
    care: AstateRecoveryRow(care=care, modifier=modifier, days_per_point=days)
    for care, modifier, days in (
        (AstateCare.INTENSIVE, 20, 1),
        (AstateCare.HOSPITAL, 0, 2),
        (AstateCare.HOME, -20, 4),
    )
}

FALLING = tuple(
    AstateFallRow(from_height=metres, damage_value=damage)
    for metres, damage in ((0, 6), (3, 10), (5, 14), (8, 18), (11, 20))
)
