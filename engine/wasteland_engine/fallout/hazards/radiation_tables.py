"""The zones of radiation, and the stages of its sickness."""

from typing import Annotated

from wasteland_engine.core.model import model
from wasteland_engine.fallout.character.afflictions import RadiationZone
from wasteland_engine.fallout.terms import (
    ROUNDS_PER_DAY,
    ROUNDS_PER_HOUR,
    ROUNDS_PER_MINUTE,
    Attribute,
    AttributeAmounts,
)

ROUNDS_PER_MONTH = 30 * ROUNDS_PER_DAY
POINTS_PER_RADIATION_LEVEL = 5


@model
class RadiationZoneEffects:
    """What one kind of zone does."""

    zone: Annotated[RadiationZone, "Which."]
    text: Annotated[str, "Where it is found."]
    check_rounds: Annotated[int | None, "The rounds between checks; null if there are none."] = None
    dose: Annotated[str, "The points that a failed check adds."] = "0"
    nourishes_ghouls: Annotated[bool, "Whether a ghoul makes no check there, and heals twice as fast."] = (
        False
    )
    feeds_rad_child: Annotated[bool, "Whether the Rad Child perk adds to healing there."] = False


RADIATION_ZONES = {
    row.zone: row
    for row in (
        RadiationZoneEffects(zone=RadiationZone.NONE, text="Sealed places."),
        RadiationZoneEffects(
            zone=RadiationZone.TRACE,
            text="Most villages, and the open wasteland.",
            check_rounds=ROUNDS_PER_MONTH,
            dose="1d2",
        ),
        RadiationZoneEffects(
            zone=RadiationZone.LOW,
            text="Ruined cities, and the ground near bunkers.",
            check_rounds=7 * ROUNDS_PER_DAY,
            dose="1d3+1",
        ),
        RadiationZoneEffects(
            zone=RadiationZone.MEDIUM,
            text="Near a crater or a reactor, where ghouls settle.",
            check_rounds=ROUNDS_PER_DAY,
            dose="1d3+2",
            nourishes_ghouls=True,
            feeds_rad_child=True,
        ),
        RadiationZoneEffects(
            zone=RadiationZone.HIGH,
            text="Inside a crater or a reactor.",
            check_rounds=4 * ROUNDS_PER_HOUR,
            dose="5",
            feeds_rad_child=True,
        ),
        RadiationZoneEffects(
            zone=RadiationZone.EXTREME,
            text="Past what a Geiger counter can read.",
            check_rounds=ROUNDS_PER_MINUTE,
            dose="5",
            feeds_rad_child=True,
        ),
    )
}


@model
class RadiationStage:
    """A stage of radiation sickness, and what it does for good to one who first enters it."""

    stage: Annotated[str, "Its id."]
    least_points: Annotated[int, "The fewest points that are this stage."]
    text: Annotated[str, "How it feels."]
    max_hit_points_lost: Annotated[str | None, "What it takes off maximum hit points."] = None
    attribute_changes: Annotated[AttributeAmounts, "Its fixed changes to attributes."] = AttributeAmounts()
    wasting: Annotated[str | None, "The points that Strength and Endurance each lose."] = None
    mutations: Annotated[int, "How many random attributes shift by 1d4-3."] = 0
    ghoul_chance: Annotated[int, "The percent chance that a human turns into a ghoul."] = 0
    rounds_to_live: Annotated[int | None, "How long one can live at this stage, if not for ever."] = None


RADIATION_STAGES = (
    RadiationStage(stage="none", least_points=0, text="Healthy."),
    RadiationStage(stage="slight", least_points=6, text="Nothing shows."),
    RadiationStage(stage="trace", least_points=11, text="Off colour now and then."),
    RadiationStage(
        stage="light", least_points=16, text="Itching skin, and the first mutations.", mutations=2
    ),
    RadiationStage(
        stage="medium",
        least_points=21,
        text="Weak and unwell, and perhaps with a sixth toe.",
        attribute_changes=AttributeAmounts(strength=-2, endurance=-2),
        mutations=2,
    ),
    RadiationStage(
        stage="heavy",
        least_points=26,
        text="In pain, and sterile.",
        max_hit_points_lost="1d10",
        wasting="1d4-1",
    ),
    RadiationStage(
        stage="severe",
        least_points=31,
        text="Sick, and glowing in the dark.",
        max_hit_points_lost="5",
        attribute_changes=AttributeAmounts(perception=1),
        ghoul_chance=20,
    ),
    RadiationStage(
        stage="critical",
        least_points=36,
        text="Blistered and cancerous, with three days to live.",
        attribute_changes=AttributeAmounts(**{attribute.lower(): -2 for attribute in Attribute}),
        rounds_to_live=72 * ROUNDS_PER_HOUR,
    ),
    RadiationStage(stage="fatal", least_points=41, text="Dead.", rounds_to_live=0),
)


def stage_of(points: int) -> RadiationStage:
    return next(stage for stage in reversed(RADIATION_STAGES) if points >= stage.least_points)
