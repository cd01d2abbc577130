"""The joins between the sheet's tables. They are ours, not the game's, and a result lists those it used."""

from typing import Annotated

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import Range, model

DEFAULT_RESILIENCE = 5


def _assumed(name: str, title: str, text: str, override: str, switch: str | None = None) -> Rule:
    ruling = f"This is our assumption, not a rule of the game. {override}"
    return Rule(rule=f"astate-assumed-{name}", title=title, text=text, ruling=ruling, switch=switch)


SUCCESS = _assumed(
    "success",
    "Success",
    "A check succeeds on a d100 at or under its target. The margin is the target less the roll. There are "
    "no criticals.",
    "Give `margin` to settle the check yourself.",
)
ARMOR = _assumed(
    "armor",
    "Armour",
    "What penetrates is the damage less the armour values of the cover and of the part hit, but not below 0.",
    "Give `penetratingDamage` to bypass it.",
)
SEVERITY = _assumed(
    "severity",
    "Wound severity",
    "Penetrating damage up to RES is a light wound, up to twice RES a moderate one, and more a serious one.",
    "Give `severity`, or the character's `thresholds`.",
)
RESILIENCE = _assumed(
    "resilience",
    "A person's RES",
    f"A person whose RES is not given has {DEFAULT_RESILIENCE}.",
    "Give the character's `resilience`.",
)
VEHICLE_SEVERITY = _assumed(
    "vehicle-severity",
    "Vehicle damage severity",
    "Penetrating damage up to the vehicle's RES is light, up to twice its RES medium, and more heavy.",
    "Give `severity`, or the vehicle's `thresholds`.",
)
BLEEDING = _assumed(
    "bleeding",
    "Bleeding",
    "A bleeding wound gives no shock at once, but builds it up as a light wound does.",
    "Set `rules.bleedingAccumulates` either way.",
    "bleedingAccumulates",
)
FIRST_AID = _assumed(
    "first-aid",
    "What first aid does",
    "A wound that has been treated no longer builds up shock.",
    "Set `rules.firstAidStopsShock` either way.",
    "firstAidStopsShock",
)
RECOVERY = _assumed(
    "recovery",
    "The recovery roll",
    "Each interval of care takes one check, with the care's modifier, and sheds its point only on a success.",
    "Leave out `skill`, and the printed rate applies.",
)
HEALING = _assumed(
    "healing",
    "When wounds heal",
    "Care treats every wound. They all heal at the end of an interval that leaves the patient with no shock.",
    "Set `rules.careHealsWounds` either way.",
    "careHealsWounds",
)
SHOCK_EFFECT = _assumed(
    "shock-effect",
    "What shock does",
    "Shock points are counted, and do nothing.",
    "Give `rules.shockPenalty` for a penalty per point, or `rules.collapseAt` for a total that stops one.",
    "shockPenalty",
)
FALL_LOCATION = _assumed(
    "fall-location",
    "Where a fall hurts",
    "All of a fall's damage lands on one location, which is rolled.",
    "Give `location`.",
)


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
