"""The sheet's 17 tables, as one immutable value that is handed to the rules. The rows are in `data/`.

Twelve are about people, then five about vehicles.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated

from wasteland_engine.astate.types.choices import (
    AstateArea,
    AstateCare,
    AstateCover,
    AstateDifficulty,
    AstateLocation,
    AstateManeuver,
    AstateRange,
    AstateSeverity,
    AstateSide,
    AstateSituation,
    AstateVehicleEffect,
    AstateVehicleKind,
    AstateVehicleLocation,
    AstateVehicleSeverity,
)
from wasteland_engine.core.model import model
from wasteland_engine.core.packs import Table, Tables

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
    shock_points: Annotated[int, "The shock points that it gives at once."] = 0
    bleeding: Annotated[bool, "Whether it bleeds, in place of shock."] = False
    dead: Annotated[bool, "Whether it kills."] = False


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


@model
class AstateManeuverRow:
    """What a manoeuvre does to the driver's skill."""

    maneuver: Annotated[AstateManeuver, "The manoeuvre."]
    modifier: SkillModifier
    vehicle_kinds: Annotated[tuple[AstateVehicleKind, ...], "The kinds of vehicle that can make it."]


@model
class AstateManeuverabilityRow:
    """What a vehicle's MAN does to the driver's skill."""

    maneuverability: Annotated[int, "The vehicle's MAN."]
    modifier: SkillModifier


@model
class AstateVehicleLocationRow:
    """Where one face of the d10 puts a hit on a vehicle."""

    face: Annotated[int, "The face of the d10."]
    location: Annotated[AstateVehicleLocation, "Where the hit lands."]


@model
class AstateVehicleDamageRow:
    """One cell of the vehicle damage table."""

    cell: Annotated[str, "The location and the severity, such as `controls-light`."]
    location: Annotated[AstateVehicleLocation, "What is hit."]
    severity: Annotated[AstateVehicleSeverity, "How bad the hit is."]
    effect: Annotated[AstateVehicleEffect, "What it does."]
    stats: Annotated[tuple[str, ...], "The fields of the vehicle that it reduces."] = ()
    percent: Annotated[
        int | None, "The share that each of those loses, or of the penetrating damage that people take."
    ]
    levels: Annotated[int | None, "The levels of MAN that are lost."]


class AstateContent(Tables):
    """Every table that the rules read, and the indexes over them."""

    difficulties: Annotated[
        Mapping[AstateDifficulty, AstateDifficultyRow], "What each difficulty does to a skill."
    ]
    fire_called_shots: Annotated[Mapping[AstateArea, AstateAreaRow], "The penalty for a called shot."]
    melee_areas: Annotated[Mapping[AstateArea, AstateAreaRow], "The penalty for each area in melee."]
    cover: Annotated[Mapping[AstateCover, AstateCoverRow], "The armour values of cover."]
    hit_locations: Annotated[Mapping[int, AstateLocationRow], "Where a hit lands on a person."]
    fire_ranges: Annotated[Mapping[AstateRange, AstateRangeRow], "What range does to a shot."]
    fire_situations: Annotated[Mapping[AstateSituation, AstateSituationRow], "What helps or hinders a shot."]
    damage: Annotated[tuple[AstateDamageRow, ...], "Shock, bleeding and death, by area and severity."]
    first_aid: Annotated[Mapping[str, AstateFirstAidRow], "What makes first aid harder."]
    shock_accumulation: Annotated[Mapping[AstateSeverity, AstateShockRow], "How fast shock builds up."]
    recovery: Annotated[Mapping[AstateCare, AstateRecoveryRow], "What each level of care does."]
    falling: Annotated[tuple[AstateFallRow, ...], "The damage of a fall, by height."]
    maneuvers: Annotated[Mapping[AstateManeuver, AstateManeuverRow], "The penalty for each manoeuvre."]
    maneuverability: Annotated[Mapping[int, AstateManeuverabilityRow], "What MAN does to a manoeuvre."]
    vehicle_fire_ranges: Annotated[
        Mapping[AstateRange, AstateRangeRow], "What range does to a shot in vehicle combat."
    ]
    vehicle_hit_locations: Annotated[
        Mapping[int, AstateVehicleLocationRow], "Where a hit lands on a vehicle."
    ]
    vehicle_damage: Annotated[
        tuple[AstateVehicleDamageRow, ...], "What a hit does to a vehicle, by location and severity."
    ]

    def tables(self) -> Iterator[Table]:
        """In the reference, which serves both games, each name has the game's before it."""
        return (table._replace(name=f"astate-{table.name}") for table in super().tables())

    @cached_property
    def locations(self) -> Mapping[tuple[AstateArea, AstateSide | None], AstateLocation]:
        return {(row.area, row.side): row.location for row in self.hit_locations.values()}

    @cached_property
    def areas(self) -> Mapping[AstateLocation, AstateArea]:
        return {row.location: row.area for row in self.hit_locations.values()}

    @cached_property
    def limbs(self) -> frozenset[AstateArea]:
        """The areas that have a right and a left."""
        return frozenset(row.area for row in self.hit_locations.values() if row.side)

    @cached_property
    def damage_cells(self) -> Mapping[tuple[AstateArea, AstateSeverity], AstateDamageRow]:
        return {(row.area, row.severity): row for row in self.damage}

    @cached_property
    def vehicle_damage_cells(
        self,
    ) -> Mapping[tuple[AstateVehicleLocation, AstateVehicleSeverity], AstateVehicleDamageRow]:
        return {(row.location, row.severity): row for row in self.vehicle_damage}


BASE_ASTATE = AstateContent.from_folder("wasteland_engine.astate")
