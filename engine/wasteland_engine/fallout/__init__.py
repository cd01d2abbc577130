"""The Fallout d100 game: its operations, and the types that they take and return."""

from typing import TYPE_CHECKING

from wasteland_engine.fallout.abilities.operations import (
    bluff as bluff,
    defend as defend,
    end_influence as end_influence,
    gamble as gamble,
    influence as influence,
    read_book as read_book,
    reroll as reroll,
    revive as revive,
    write_book as write_book,
)
from wasteland_engine.fallout.abilities.types import (
    BluffInput as BluffInput,
    BluffResult as BluffResult,
    DefendInput as DefendInput,
    DefendResult as DefendResult,
    Deity as Deity,
    EndInfluenceInput as EndInfluenceInput,
    EndInfluenceResult as EndInfluenceResult,
    GambleInput as GambleInput,
    GambleResult as GambleResult,
    InfluenceInput as InfluenceInput,
    InfluenceOutcome as InfluenceOutcome,
    InfluenceResult as InfluenceResult,
    ReadBookInput as ReadBookInput,
    ReadBookResult as ReadBookResult,
    RerollInput as RerollInput,
    RerollResult as RerollResult,
    RerollSource as RerollSource,
    ReviveInput as ReviveInput,
    ReviveResult as ReviveResult,
    WriteBookInput as WriteBookInput,
    WriteBookResult as WriteBookResult,
)
from wasteland_engine.fallout.bestiary.operations import (
    spawn as spawn,
)
from wasteland_engine.fallout.bestiary.types import (
    Band as Band,
    EncounterGroup as EncounterGroup,
    SpawnInput as SpawnInput,
    SpawnResult as SpawnResult,
)
from wasteland_engine.fallout.character.afflictions import (
    Addiction as Addiction,
    ChemDose as ChemDose,
    ChemPhase as ChemPhase,
    Cloud as Cloud,
    Condition as Condition,
    ConditionCause as ConditionCause,
    Poison as Poison,
    Radiation as Radiation,
    RadiationExposure as RadiationExposure,
)
from wasteland_engine.fallout.character.types import (
    Advance as Advance,
    AdvanceKind as AdvanceKind,
    Attributes as Attributes,
    Character as Character,
    DailyUse as DailyUse,
    HeldBackground as HeldBackground,
    HeldPerk as HeldPerk,
    HeldTrait as HeldTrait,
    KnownSkill as KnownSkill,
    Stats as Stats,
    Task as Task,
    TurnRecord as TurnRecord,
    WeaponSlot as WeaponSlot,
)
from wasteland_engine.fallout.creation.operations import (
    check_character as check_character,
    create_character as create_character,
    creation_options as creation_options,
)
from wasteland_engine.fallout.creation.types import (
    CreateCharacterInput as CreateCharacterInput,
    CreateCharacterResult as CreateCharacterResult,
    Purchase as Purchase,
    AttributeOption as AttributeOption,
    BackgroundOption as BackgroundOption,
    CheckCharacterInput as CheckCharacterInput,
    CheckCharacterResult as CheckCharacterResult,
    ChoiceOption as ChoiceOption,
    CreationOptionsInput as CreationOptionsInput,
    CreationOptionsResult as CreationOptionsResult,
    GoodsOption as GoodsOption,
    NamedChoice as NamedChoice,
    RaceOption as RaceOption,
    StartingSkillOption as StartingSkillOption,
    TraitLevelOption as TraitLevelOption,
    TraitOption as TraitOption,
    VariantOption as VariantOption,
    SkillPick as SkillPick,
)
from wasteland_engine.fallout.progression.flaws import IllegalBuild as IllegalBuild
from wasteland_engine.fallout.checks.operations import (
    check as check,
    check_odds as check_odds,
    climb as climb,
    group_check as group_check,
    group_check_odds as group_check_odds,
    opposed_check as opposed_check,
    opposed_check_odds as opposed_check_odds,
    swim as swim,
)
from wasteland_engine.fallout.checks.types import (
    CheckInput as CheckInput,
    CheckOddsInput as CheckOddsInput,
    CheckOddsResult as CheckOddsResult,
    CheckResult as CheckResult,
    ClimbInput as ClimbInput,
    ClimbResult as ClimbResult,
    Contestant as Contestant,
    ContestRoll as ContestRoll,
    GroupCheckInput as GroupCheckInput,
    GroupCheckOddsInput as GroupCheckOddsInput,
    GroupCheckOddsResult as GroupCheckOddsResult,
    GroupCheckResult as GroupCheckResult,
    MemberCheck as MemberCheck,
    MustPass as MustPass,
    OpposedCheckInput as OpposedCheckInput,
    OpposedCheckOddsInput as OpposedCheckOddsInput,
    OpposedCheckOddsResult as OpposedCheckOddsResult,
    OpposedCheckResult as OpposedCheckResult,
    Resistance as Resistance,
    SwimInput as SwimInput,
    SwimOutcome as SwimOutcome,
    SwimResult as SwimResult,
)
from wasteland_engine.fallout.combat.operations import (
    attack as attack,
    burst as burst,
    line_of_fire as line_of_fire,
    throw as throw,
)
from wasteland_engine.fallout.combat.types import (
    AttackInput as AttackInput,
    AttackOutcome as AttackOutcome,
    AttackResult as AttackResult,
    BurstInput as BurstInput,
    BurstResult as BurstResult,
    Cover as Cover,
    LineOfFireInput as LineOfFireInput,
    LineOfFireResult as LineOfFireResult,
    Technique as Technique,
    ThrowInput as ThrowInput,
    ThrowResult as ThrowResult,
)
from wasteland_engine.fallout.fight.encounters.operations import (
    build_encounter as build_encounter,
)
from wasteland_engine.fallout.fight.encounters.types import (
    BuildEncounterInput as BuildEncounterInput,
    BuildEncounterResult as BuildEncounterResult,
)
from wasteland_engine.fallout.fight.operations import end_fight as end_fight, start_fight as start_fight
from wasteland_engine.fallout.fight.simulation.operations import simulate_fight as simulate_fight
from wasteland_engine.fallout.fight.simulation.types import (
    EstimatedChance as EstimatedChance,
    FightRating as FightRating,
    Frequency as Frequency,
    PerRun as PerRun,
    SampleKind as SampleKind,
    SampleRun as SampleRun,
    SimulatedCharacter as SimulatedCharacter,
    SimulatedTeam as SimulatedTeam,
    SimulateFightInput as SimulateFightInput,
    SimulateFightResult as SimulateFightResult,
)
from wasteland_engine.fallout.fight.types import (
    EndFightInput as EndFightInput,
    EndFightResult as EndFightResult,
    Fight as Fight,
    FightPack as FightPack,
    StartFightInput as StartFightInput,
    StartFightResult as StartFightResult,
    UnfinishedStep as UnfinishedStep,
)
from wasteland_engine.fallout.gear.types import (
    Armor as Armor,
    ArmorFigures as ArmorFigures,
    BurstFigures as BurstFigures,
    Dose as Dose,
    DoseKind as DoseKind,
    FittedModification as FittedModification,
    GearPlace as GearPlace,
    Item as Item,
    ItemChoice as ItemChoice,
    Weapon as Weapon,
    WeaponFigures as WeaponFigures,
)
from wasteland_engine.fallout.gm.operations import (
    apply_damage as apply_damage,
    set_condition as set_condition,
)
from wasteland_engine.fallout.gm.types import (
    ApplyDamageInput as ApplyDamageInput,
    ApplyDamageResult as ApplyDamageResult,
    SetConditionInput as SetConditionInput,
    SetConditionResult as SetConditionResult,
)
from wasteland_engine.fallout.hazards.operations import (
    catch_fire as catch_fire,
    eat_fruit as eat_fruit,
    enter_gas as enter_gas,
    leave_gas as leave_gas,
    pass_time as pass_time,
    poison_tick as poison_tick,
    put_out_fire as put_out_fire,
    rest as rest,
    splash_acid as splash_acid,
    take_chem as take_chem,
    take_radiation as take_radiation,
    treat_acid as treat_acid,
)
from wasteland_engine.fallout.hazards.types import (
    Antidote as Antidote,
    CatchFireInput as CatchFireInput,
    CatchFireResult as CatchFireResult,
    EatFruitInput as EatFruitInput,
    EatFruitResult as EatFruitResult,
    EndTurnResult as EndTurnResult,
    EnterGasInput as EnterGasInput,
    EnterGasResult as EnterGasResult,
    LeaveGasInput as LeaveGasInput,
    LeaveGasResult as LeaveGasResult,
    PassTimeInput as PassTimeInput,
    PassTimeResult as PassTimeResult,
    PoisonDose as PoisonDose,
    PoisonTickInput as PoisonTickInput,
    PoisonTickResult as PoisonTickResult,
    PutOutFireInput as PutOutFireInput,
    PutOutFireResult as PutOutFireResult,
    RestInput as RestInput,
    RestResult as RestResult,
    SplashAcidInput as SplashAcidInput,
    SplashAcidResult as SplashAcidResult,
    TakeChemInput as TakeChemInput,
    TakeChemResult as TakeChemResult,
    TakeRadiationInput as TakeRadiationInput,
    TakeRadiationResult as TakeRadiationResult,
    TreatAcidInput as TreatAcidInput,
    TreatAcidResult as TreatAcidResult,
)
from wasteland_engine.fallout.healing.operations import heal as heal
from wasteland_engine.fallout.healing.types import HealInput as HealInput, HealResult as HealResult
from wasteland_engine.fallout.loot.operations import item_value as item_value, loot as loot
from wasteland_engine.fallout.loot.types import (
    Find as Find,
    ItemValueInput as ItemValueInput,
    ItemValueResult as ItemValueResult,
    LootInput as LootInput,
    LootResult as LootResult,
    Treasure as Treasure,
)
from wasteland_engine.fallout.map.types import (
    BattleMap as BattleMap,
    Ground as Ground,
    Terrain as Terrain,
    Wall as Wall,
    WallKind as WallKind,
)
from wasteland_engine.fallout.odds.operations import (
    attack_odds as attack_odds,
    burst_odds as burst_odds,
    rank_attacks as rank_attacks,
    throw_odds as throw_odds,
)
from wasteland_engine.fallout.odds.types import (
    AttackOddsInput as AttackOddsInput,
    AttackOddsResult as AttackOddsResult,
    BurstOddsInput as BurstOddsInput,
    DamageChance as DamageChance,
    DoseChance as DoseChance,
    RankAttacksInput as RankAttacksInput,
    RankAttacksResult as RankAttacksResult,
    RankedAttack as RankedAttack,
    RefusedAttack as RefusedAttack,
    ThrowOddsInput as ThrowOddsInput,
)
from wasteland_engine.fallout.progression.operations import (
    award_experience as award_experience,
    change_reputation as change_reputation,
    level_up as level_up,
    level_up_options as level_up_options,
    revise_character as revise_character,
)
from wasteland_engine.fallout.progression.types import (
    AdvanceCount as AdvanceCount,
    AdvanceOption as AdvanceOption,
    AdventureReport as AdventureReport,
    AwardExperienceInput as AwardExperienceInput,
    AwardExperienceResult as AwardExperienceResult,
    ChangeReputationInput as ChangeReputationInput,
    ChangeReputationResult as ChangeReputationResult,
    ExperienceAward as ExperienceAward,
    LevelUpInput as LevelUpInput,
    LevelUpOptionsInput as LevelUpOptionsInput,
    LevelUpOptionsResult as LevelUpOptionsResult,
    LevelUpResult as LevelUpResult,
    PerkOption as PerkOption,
    PerkPick as PerkPick,
    RequirementKind as RequirementKind,
    ReviseCharacterInput as ReviseCharacterInput,
    ReviseCharacterResult as ReviseCharacterResult,
    SkillOption as SkillOption,
    SkillSpending as SkillSpending,
    UnmetRequirement as UnmetRequirement,
)
from wasteland_engine.fallout.sheet.operations import character_sheet as character_sheet
from wasteland_engine.fallout.sheet.types import (
    Burden as Burden,
    CharacterSheetInput as CharacterSheetInput,
    CharacterSheetResult as CharacterSheetResult,
    SheetAttack as SheetAttack,
    SheetAttribute as SheetAttribute,
    SheetCondition as SheetCondition,
    SheetFigure as SheetFigure,
    SheetPart as SheetPart,
    SheetPerk as SheetPerk,
    SheetRefusal as SheetRefusal,
    SheetSkill as SheetSkill,
    SheetStat as SheetStat,
    SheetState as SheetState,
    SheetTechnique as SheetTechnique,
    SheetThreshold as SheetThreshold,
    SheetBackground as SheetBackground,
    SheetTrait as SheetTrait,
    SheetWeapon as SheetWeapon,
)
from wasteland_engine.fallout.skills.operations import (
    ready_technique as ready_technique,
    sneak as sneak,
    spot as spot,
    steal as steal,
    train_animal as train_animal,
)
from wasteland_engine.fallout.skills.types import (
    ReadyTechniqueInput as ReadyTechniqueInput,
    ReadyTechniqueResult as ReadyTechniqueResult,
    SneakCheck as SneakCheck,
    SneakInput as SneakInput,
    SneakResult as SneakResult,
    SpotInput as SpotInput,
    SpotResult as SpotResult,
    StealInput as StealInput,
    StealResult as StealResult,
    TrainAnimalInput as TrainAnimalInput,
    TrainAnimalResult as TrainAnimalResult,
    TrainingGoal as TrainingGoal,
)
from wasteland_engine.fallout.tables.character import (
    PerkChoice as PerkChoice,
    StatAmount as StatAmount,
    Tactic as Tactic,
)
from wasteland_engine.fallout.tables.combat import Aim as Aim
from wasteland_engine.fallout.tables.gear import ArmorThresholds as ArmorThresholds, LockKind as LockKind
from wasteland_engine.fallout.tables.hazards import (
    AcidRemedy as AcidRemedy,
    Gas as Gas,
    PoisonKind as PoisonKind,
    RadiationZone as RadiationZone,
)
from wasteland_engine.fallout.tables.hazards import Treatment as Treatment
from wasteland_engine.fallout.tables.loot import (
    LootQuality as LootQuality,
    SpecialProperty as SpecialProperty,
    TreasureKind as TreasureKind,
)
from wasteland_engine.fallout.tables.progression import (
    FameRank as FameRank,
    KarmaRank as KarmaRank,
    ReportGrade as ReportGrade,
)
from wasteland_engine.fallout.tables.skills import (
    TechniqueUse as TechniqueUse,
)
from wasteland_engine.fallout.tables.traits import TraitChoiceKind as TraitChoiceKind
from wasteland_engine.fallout.tables.travel import (
    EncounterKind as EncounterKind,
    Pace as Pace,
    Surface as Surface,
)
from wasteland_engine.fallout.tables.weapons import (
    AcidType as AcidType,
    BlastRing as BlastRing,
    GasPayload as GasPayload,
    GearCondition as GearCondition,
    Grip as Grip,
    RingStatus as RingStatus,
    SkillCritical as SkillCritical,
    SpecialAttack as SpecialAttack,
    SpecialAttackKind as SpecialAttackKind,
    WeaponBurst as WeaponBurst,
    WeaponKind as WeaponKind,
)
from wasteland_engine.fallout.trade.operations import (
    equip as equip,
    give_item as give_item,
    modify_weapon as modify_weapon,
    repair as repair,
    trade as trade,
    trade_quote as trade_quote,
)
from wasteland_engine.fallout.trade.types import (
    BarterOdds as BarterOdds,
    Bill as Bill,
    EquipInput as EquipInput,
    EquipResult as EquipResult,
    GiveItemInput as GiveItemInput,
    GiveItemResult as GiveItemResult,
    ModifyWeaponInput as ModifyWeaponInput,
    ModifyWeaponResult as ModifyWeaponResult,
    Offer as Offer,
    RepairInput as RepairInput,
    RepairResult as RepairResult,
    TradeInput as TradeInput,
    TradeOutcome as TradeOutcome,
    TradeQuoteInput as TradeQuoteInput,
    TradeQuoteResult as TradeQuoteResult,
    TradeResult as TradeResult,
)
from wasteland_engine.fallout.traps.operations import (
    avoid_trap as avoid_trap,
    disarm_trap as disarm_trap,
    notice_trap as notice_trap,
    set_trap as set_trap,
    trigger_trap as trigger_trap,
)
from wasteland_engine.fallout.traps.types import (
    AvoidTrapInput as AvoidTrapInput,
    AvoidTrapResult as AvoidTrapResult,
    DisarmTrapInput as DisarmTrapInput,
    DisarmTrapResult as DisarmTrapResult,
    NoticeTrapInput as NoticeTrapInput,
    NoticeTrapResult as NoticeTrapResult,
    SetTrapInput as SetTrapInput,
    SetTrapResult as SetTrapResult,
    Trap as Trap,
    TrapOutcome as TrapOutcome,
    TriggerTrapInput as TriggerTrapInput,
    TriggerTrapResult as TriggerTrapResult,
)
from wasteland_engine.fallout.travel.operations import (
    encounter as encounter,
    forage as forage,
    rest_party as rest_party,
    travel as travel,
)
from wasteland_engine.fallout.travel.types import (
    Encounter as Encounter,
    EncounterInput as EncounterInput,
    EncounterResult as EncounterResult,
    ForageInput as ForageInput,
    ForageResult as ForageResult,
    RestPartyInput as RestPartyInput,
    RestPartyResult as RestPartyResult,
    TravelInput as TravelInput,
    TravelResult as TravelResult,
)
from wasteland_engine.fallout.turn.operations import (
    change_stance as change_stance,
    clear_jam as clear_jam,
    delay_turn as delay_turn,
    drop_weapon as drop_weapon,
    end_turn as end_turn,
    initiative as initiative,
    move as move,
    pick_up as pick_up,
    reload as reload,
    set_up_weapon as set_up_weapon,
    spend_action_points as spend_action_points,
    stand_up as stand_up,
    start_turn as start_turn,
    stow_weapon as stow_weapon,
    swap_weapon as swap_weapon,
    use_item as use_item,
)
from wasteland_engine.fallout.turn.types import (
    ChangeStanceInput as ChangeStanceInput,
    ChangeStanceResult as ChangeStanceResult,
    ClearJamInput as ClearJamInput,
    ClearJamResult as ClearJamResult,
    DelayTurnInput as DelayTurnInput,
    DelayTurnResult as DelayTurnResult,
    DropWeaponInput as DropWeaponInput,
    DropWeaponResult as DropWeaponResult,
    EndTurnInput as EndTurnInput,
    Gait as Gait,
    InitiativeEntry as InitiativeEntry,
    InitiativeInput as InitiativeInput,
    InitiativeResult as InitiativeResult,
    MoveInput as MoveInput,
    MoveResult as MoveResult,
    PickUpInput as PickUpInput,
    PickUpResult as PickUpResult,
    ReloadInput as ReloadInput,
    ReloadResult as ReloadResult,
    SetUpWeaponInput as SetUpWeaponInput,
    SetUpWeaponResult as SetUpWeaponResult,
    SpendActionPointsInput as SpendActionPointsInput,
    SpendActionPointsResult as SpendActionPointsResult,
    StandUpInput as StandUpInput,
    StandUpResult as StandUpResult,
    StartTurnInput as StartTurnInput,
    StartTurnResult as StartTurnResult,
    StowWeaponInput as StowWeaponInput,
    StowWeaponResult as StowWeaponResult,
    SwapWeaponInput as SwapWeaponInput,
    SwapWeaponResult as SwapWeaponResult,
    UseItemInput as UseItemInput,
    UseItemResult as UseItemResult,
)
from wasteland_engine.fallout.types import (
    AimedDamage as AimedDamage,
    Attribute as Attribute,
    AttributeAmounts as AttributeAmounts,
    DamageType as DamageType,
    ExcellentDamage as ExcellentDamage,
    Level25Experience as Level25Experience,
    LevelGapExperience as LevelGapExperience,
    Lighting as Lighting,
    Position as Position,
    Race as Race,
    RuleSwitches as RuleSwitches,
    Skill as Skill,
    SkillAmount as SkillAmount,
    Stance as Stance,
    Stat as Stat,
    Thresholds as Thresholds,
)

# Type checkers take `name as name` for an export, and cannot read an `__all__` that is worked out.
if not TYPE_CHECKING:
    __all__ = sorted(name for name, value in globals().items() if callable(value))
