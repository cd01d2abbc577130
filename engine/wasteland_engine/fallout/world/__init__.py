"""Life in the wasteland: checks, traps, getting about, and the spoils of a fight."""

from wasteland_engine.fallout.world.check_question import Resistance
from wasteland_engine.fallout.world.checks import (
    CheckInput,
    CheckOddsInput,
    CheckOddsResult,
    CheckResult,
    check,
    check_odds,
)
from wasteland_engine.fallout.world.climbing import ClimbInput, ClimbResult, Surface, climb
from wasteland_engine.fallout.world.encounters import (
    EncounterInput,
    EncounterKind,
    EncounterResult,
    encounter,
)
from wasteland_engine.fallout.world.experience import (
    AdventureReport,
    AwardExperienceInput,
    AwardExperienceResult,
    ReportGrade,
    award_experience,
)
from wasteland_engine.fallout.world.loot_tables import LootQuality
from wasteland_engine.fallout.world.looting import LootInput, LootResult, loot
from wasteland_engine.fallout.world.reputation import (
    ChangeReputationInput,
    ChangeReputationResult,
    change_reputation,
)
from wasteland_engine.fallout.world.swimming import SwimInput, SwimResult, swim
from wasteland_engine.fallout.world.value import ItemValueInput, ItemValueResult, SpecialProperty, item_value

__all__ = [
    "AdventureReport",
    "AwardExperienceInput",
    "AwardExperienceResult",
    "ChangeReputationInput",
    "ChangeReputationResult",
    "CheckInput",
    "CheckOddsInput",
    "CheckOddsResult",
    "CheckResult",
    "ClimbInput",
    "ClimbResult",
    "EncounterInput",
    "EncounterKind",
    "EncounterResult",
    "ItemValueInput",
    "ItemValueResult",
    "LootInput",
    "LootQuality",
    "LootResult",
    "ReportGrade",
    "Resistance",
    "SpecialProperty",
    "Surface",
    "SwimInput",
    "SwimResult",
    "award_experience",
    "change_reputation",
    "check",
    "check_odds",
    "climb",
    "encounter",
    "item_value",
    "loot",
    "swim",
]
