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
from wasteland_engine.fallout.world.journeys import (
    ForageInput,
    ForageResult,
    Pace,
    TravelInput,
    TravelResult,
    forage,
    travel,
)
from wasteland_engine.fallout.world.loot_tables import LootQuality
from wasteland_engine.fallout.world.looting import LootInput, LootResult, loot
from wasteland_engine.fallout.world.noticing import NoticeTrapInput, NoticeTrapResult, notice_trap
from wasteland_engine.fallout.world.reputation import (
    ChangeReputationInput,
    ChangeReputationResult,
    change_reputation,
)
from wasteland_engine.fallout.world.swimming import SwimInput, SwimResult, swim
from wasteland_engine.fallout.world.trap import Trap
from wasteland_engine.fallout.world.trap_types import (
    AvoidTrapInput,
    AvoidTrapResult,
    DisarmTrapInput,
    DisarmTrapResult,
    SetTrapInput,
    SetTrapResult,
    TriggerTrapInput,
    TriggerTrapResult,
    _HandlingInput,
    _HandlingResult,
)
from wasteland_engine.fallout.world.traps import avoid_trap, disarm_trap, set_trap, trigger_trap
from wasteland_engine.fallout.world.value import ItemValueInput, ItemValueResult, SpecialProperty, item_value

__all__ = [
    "AdventureReport",
    "AvoidTrapInput",
    "AvoidTrapResult",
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
    "DisarmTrapInput",
    "DisarmTrapResult",
    "EncounterInput",
    "EncounterKind",
    "EncounterResult",
    "ForageInput",
    "ForageResult",
    "ItemValueInput",
    "ItemValueResult",
    "LootInput",
    "LootQuality",
    "LootResult",
    "NoticeTrapInput",
    "NoticeTrapResult",
    "Pace",
    "ReportGrade",
    "Resistance",
    "SetTrapInput",
    "SetTrapResult",
    "SpecialProperty",
    "Surface",
    "SwimInput",
    "SwimResult",
    "Trap",
    "TravelInput",
    "TravelResult",
    "TriggerTrapInput",
    "TriggerTrapResult",
    "_HandlingInput",
    "_HandlingResult",
    "avoid_trap",
    "award_experience",
    "change_reputation",
    "check",
    "check_odds",
    "climb",
    "disarm_trap",
    "encounter",
    "forage",
    "item_value",
    "loot",
    "notice_trap",
    "set_trap",
    "swim",
    "travel",
    "trigger_trap",
]
