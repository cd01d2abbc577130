// Written by scripts/generate_typescript.py (`make generate`). Do not edit.

/** Each operation's input and result. */
export interface Operations {
  act: { input: ActInput; result: ActResult };
  applyDamage: { input: ApplyDamageInput; result: ApplyDamageResult };
  astateCheck: { input: AstateCheckInput; result: AstateCheckResult };
  astateCheckOdds: { input: AstateCheckOddsInput; result: AstateCheckOddsResult };
  astateFall: { input: AstateFallInput; result: AstateFallResult };
  astateFallOdds: { input: AstateFallOddsInput; result: AstatePersonOddsResult };
  astateFire: { input: AstateFireInput; result: AstateFireResult };
  astateFireOdds: { input: AstateFireOddsInput; result: AstatePersonOddsResult };
  astateFirstAid: { input: AstateFirstAidInput; result: AstateFirstAidResult };
  astateManeuver: { input: AstateManeuverInput; result: AstateManeuverResult };
  astateMelee: { input: AstateMeleeInput; result: AstateMeleeResult };
  astateMeleeOdds: { input: AstateMeleeOddsInput; result: AstatePersonOddsResult };
  astatePassTime: { input: AstatePassTimeInput; result: AstatePassTimeResult };
  astateRecover: { input: AstateRecoverInput; result: AstateRecoverResult };
  astateVehicleDamage: { input: AstateVehicleDamageInput; result: AstateVehicleDamageResult };
  astateVehicleDamageOdds: { input: AstateVehicleDamageOddsInput; result: AstateVehicleOddsResult };
  astateVehicleFire: { input: AstateVehicleFireInput; result: AstateVehicleFireResult };
  astateVehicleFireOdds: { input: AstateVehicleFireOddsInput; result: AstateVehicleOddsResult };
  astateWound: { input: AstateWoundInput; result: AstateWoundResult };
  astateWoundOdds: { input: AstateWoundOddsInput; result: AstatePersonOddsResult };
  attack: { input: AttackInput; result: AttackResult };
  attackOdds: { input: AttackOddsInput; result: AttackOddsResult };
  autoPlay: { input: AutoPlayInput; result: AutoPlayResult };
  avoidTrap: { input: AvoidTrapInput; result: AvoidTrapResult };
  awardExperience: { input: AwardExperienceInput; result: AwardExperienceResult };
  batch: { input: BatchInput; result: BatchResult };
  bluff: { input: BluffInput; result: BluffResult };
  buildEncounter: { input: BuildEncounterInput; result: BuildEncounterResult };
  burst: { input: BurstInput; result: BurstResult };
  burstOdds: { input: BurstOddsInput; result: AttackOddsResult };
  catchFire: { input: CatchFireInput; result: CatchFireResult };
  changeReputation: { input: ChangeReputationInput; result: ChangeReputationResult };
  changeStance: { input: ChangeStanceInput; result: ChangeStanceResult };
  characterSheet: { input: CharacterSheetInput; result: CharacterSheetResult };
  check: { input: CheckInput; result: CheckResult };
  checkCharacter: { input: CheckCharacterInput; result: CheckCharacterResult };
  checkOdds: { input: CheckOddsInput; result: CheckOddsResult };
  clearJam: { input: ClearJamInput; result: ClearJamResult };
  climb: { input: ClimbInput; result: ClimbResult };
  createCharacter: { input: CreateCharacterInput; result: CreateCharacterResult };
  creationOptions: { input: CreationOptionsInput; result: CreationOptionsResult };
  defend: { input: DefendInput; result: DefendResult };
  delayTurn: { input: DelayTurnInput; result: DelayTurnResult };
  disarmTrap: { input: DisarmTrapInput; result: DisarmTrapResult };
  dropWeapon: { input: DropWeaponInput; result: DropWeaponResult };
  eatFruit: { input: EatFruitInput; result: EatFruitResult };
  encounter: { input: EncounterInput; result: EncounterResult };
  endFight: { input: EndFightInput; result: EndFightResult };
  endInfluence: { input: EndInfluenceInput; result: EndInfluenceResult };
  endTurn: { input: EndTurnInput; result: EndTurnResult };
  enterGas: { input: EnterGasInput; result: EnterGasResult };
  equip: { input: EquipInput; result: EquipResult };
  fightOptions: { input: FightOptionsInput; result: FightOptionsResult };
  forage: { input: ForageInput; result: ForageResult };
  gamble: { input: GambleInput; result: GambleResult };
  giveItem: { input: GiveItemInput; result: GiveItemResult };
  groupCheck: { input: GroupCheckInput; result: GroupCheckResult };
  groupCheckOdds: { input: GroupCheckOddsInput; result: GroupCheckOddsResult };
  heal: { input: HealInput; result: HealResult };
  influence: { input: InfluenceInput; result: InfluenceResult };
  initiative: { input: InitiativeInput; result: InitiativeResult };
  itemValue: { input: ItemValueInput; result: ItemValueResult };
  leaveGas: { input: LeaveGasInput; result: LeaveGasResult };
  levelUp: { input: LevelUpInput; result: LevelUpResult };
  levelUpOptions: { input: LevelUpOptionsInput; result: LevelUpOptionsResult };
  lineOfFire: { input: LineOfFireInput; result: LineOfFireResult };
  loot: { input: LootInput; result: LootResult };
  modifyWeapon: { input: ModifyWeaponInput; result: ModifyWeaponResult };
  move: { input: MoveInput; result: MoveResult };
  noticeTrap: { input: NoticeTrapInput; result: NoticeTrapResult };
  opposedCheck: { input: OpposedCheckInput; result: OpposedCheckResult };
  opposedCheckOdds: { input: OpposedCheckOddsInput; result: OpposedCheckOddsResult };
  passTime: { input: PassTimeInput; result: PassTimeResult };
  pickUp: { input: PickUpInput; result: PickUpResult };
  poisonTick: { input: PoisonTickInput; result: PoisonTickResult };
  putOutFire: { input: PutOutFireInput; result: PutOutFireResult };
  rankAttacks: { input: RankAttacksInput; result: RankAttacksResult };
  readBook: { input: ReadBookInput; result: ReadBookResult };
  readyTechnique: { input: ReadyTechniqueInput; result: ReadyTechniqueResult };
  reload: { input: ReloadInput; result: ReloadResult };
  repair: { input: RepairInput; result: RepairResult };
  reroll: { input: RerollInput; result: RerollResult };
  rest: { input: RestInput; result: RestResult };
  restParty: { input: RestPartyInput; result: RestPartyResult };
  reviseCharacter: { input: ReviseCharacterInput; result: ReviseCharacterResult };
  revive: { input: ReviveInput; result: ReviveResult };
  rollDice: { input: RollDiceInput; result: RollDiceResult };
  setCondition: { input: SetConditionInput; result: SetConditionResult };
  setTrap: { input: SetTrapInput; result: SetTrapResult };
  setUpWeapon: { input: SetUpWeaponInput; result: SetUpWeaponResult };
  simulateFight: { input: SimulateFightInput; result: SimulateFightResult };
  sneak: { input: SneakInput; result: SneakResult };
  spawn: { input: SpawnInput; result: SpawnResult };
  spendActionPoints: { input: SpendActionPointsInput; result: SpendActionPointsResult };
  splashAcid: { input: SplashAcidInput; result: SplashAcidResult };
  spot: { input: SpotInput; result: SpotResult };
  standUp: { input: StandUpInput; result: StandUpResult };
  startFight: { input: StartFightInput; result: StartFightResult };
  startTurn: { input: StartTurnInput; result: StartTurnResult };
  steal: { input: StealInput; result: StealResult };
  stowWeapon: { input: StowWeaponInput; result: StowWeaponResult };
  swapWeapon: { input: SwapWeaponInput; result: SwapWeaponResult };
  swim: { input: SwimInput; result: SwimResult };
  takeChem: { input: TakeChemInput; result: TakeChemResult };
  takeRadiation: { input: TakeRadiationInput; result: TakeRadiationResult };
  throw: { input: ThrowInput; result: ThrowResult };
  throwOdds: { input: ThrowOddsInput; result: AttackOddsResult };
  trade: { input: TradeInput; result: TradeResult };
  tradeQuote: { input: TradeQuoteInput; result: TradeQuoteResult };
  trainAnimal: { input: TrainAnimalInput; result: TrainAnimalResult };
  travel: { input: TravelInput; result: TravelResult };
  treatAcid: { input: TreatAcidInput; result: TreatAcidResult };
  triggerTrap: { input: TriggerTrapInput; result: TriggerTrapResult };
  useItem: { input: UseItemInput; result: UseItemResult };
  writeBook: { input: WriteBookInput; result: WriteBookResult };
}

/** Each reference table and its filters. */
export interface Tables {
  "accurate-ranges": { table: AccurateRangesTable; filters: { keys?: string[]; search?: string; language?: string; packs?: string[] } };
  "acids": { table: AcidsTable; filters: { keys?: string[]; search?: string; acid?: AcidType; condition?: string; damage?: string; rounds?: string; language?: string; packs?: string[] } };
  "action-costs": { table: ActionCostsTable; filters: { keys?: string[]; search?: string; action?: string; name?: string; language?: string; packs?: string[] } };
  "advance-tracks": { table: AdvanceTracksTable; filters: { keys?: string[]; search?: string; track?: string; skill?: Skill; language?: string; packs?: string[] } };
  "aims": { table: AimsTable; filters: { keys?: string[]; search?: string; aim?: Aim; language?: string; packs?: string[] } };
  "ammunition": { table: AmmunitionTable; filters: { keys?: string[]; search?: string; catalogId?: string; name?: string; caliber?: string; damage?: string; damageType?: DamageType; armorPiercing?: boolean; antiTank?: boolean; acid?: AcidType; availability?: Availability; gmNotes?: string; language?: string; packs?: string[] } };
  "armor": { table: ArmorTable; filters: { keys?: string[]; search?: string; catalogId?: string; name?: string; resistsPiercing?: boolean; category?: ArmorCategory; wearer?: ArmorWearer; countsAs?: string; language?: string; packs?: string[] } };
  "armor-conditions": { table: ArmorConditionsTable; filters: { keys?: string[]; search?: string; condition?: GearCondition; language?: string; packs?: string[] } };
  "arms-criticals": { table: ArmsCriticalsTable; filters: { keys?: string[]; search?: string; text?: string; ignoresThreshold?: boolean; destroysHelmet?: boolean; condition?: string; duration?: string; knockback?: string; cripplesLeg?: boolean; drops?: Hand; ruins?: Hand; mortal?: boolean; kills?: boolean; language?: string; packs?: string[] } };
  "astate-cover": { table: AstateCoverTable; filters: { keys?: string[]; search?: string; cover?: AstateCover; language?: string; packs?: string[] } };
  "astate-damage": { table: AstateDamageTable; filters: { keys?: string[]; search?: string; cell?: string; area?: AstateArea; severity?: AstateSeverity; bleeding?: boolean; dead?: boolean; language?: string; packs?: string[] } };
  "astate-difficulties": { table: AstateDifficultiesTable; filters: { keys?: string[]; search?: string; difficulty?: AstateDifficulty; language?: string; packs?: string[] } };
  "astate-falling": { table: AstateFallingTable; filters: { keys?: string[]; search?: string; language?: string; packs?: string[] } };
  "astate-fire-called-shots": { table: AstateFireCalledShotsTable; filters: { keys?: string[]; search?: string; area?: AstateArea; language?: string; packs?: string[] } };
  "astate-fire-ranges": { table: AstateFireRangesTable; filters: { keys?: string[]; search?: string; range?: AstateRange; language?: string; packs?: string[] } };
  "astate-fire-situations": { table: AstateFireSituationsTable; filters: { keys?: string[]; search?: string; situation?: AstateSituation; group?: string; language?: string; packs?: string[] } };
  "astate-first-aid": { table: AstateFirstAidTable; filters: { keys?: string[]; search?: string; situation?: string; language?: string; packs?: string[] } };
  "astate-hit-locations": { table: AstateHitLocationsTable; filters: { keys?: string[]; search?: string; location?: AstateLocation; area?: AstateArea; side?: AstateSide; language?: string; packs?: string[] } };
  "astate-maneuverability": { table: AstateManeuverabilityTable; filters: { keys?: string[]; search?: string; language?: string; packs?: string[] } };
  "astate-maneuvers": { table: AstateManeuversTable; filters: { keys?: string[]; search?: string; maneuver?: AstateManeuver; language?: string; packs?: string[] } };
  "astate-melee-areas": { table: AstateMeleeAreasTable; filters: { keys?: string[]; search?: string; area?: AstateArea; language?: string; packs?: string[] } };
  "astate-recovery": { table: AstateRecoveryTable; filters: { keys?: string[]; search?: string; care?: AstateCare; language?: string; packs?: string[] } };
  "astate-shock-accumulation": { table: AstateShockAccumulationTable; filters: { keys?: string[]; search?: string; severity?: AstateSeverity; language?: string; packs?: string[] } };
  "astate-vehicle-damage": { table: AstateVehicleDamageTable; filters: { keys?: string[]; search?: string; cell?: string; location?: AstateVehicleLocation; severity?: AstateVehicleSeverity; effect?: AstateVehicleEffect; language?: string; packs?: string[] } };
  "astate-vehicle-fire-ranges": { table: AstateVehicleFireRangesTable; filters: { keys?: string[]; search?: string; range?: AstateRange; language?: string; packs?: string[] } };
  "astate-vehicle-hit-locations": { table: AstateVehicleHitLocationsTable; filters: { keys?: string[]; search?: string; location?: AstateVehicleLocation; language?: string; packs?: string[] } };
  "backgrounds": { table: BackgroundsTable; filters: { keys?: string[]; search?: string; background?: string; name?: string; text?: string; ruling?: string; gmNotes?: string; language?: string; packs?: string[] } };
  "barter-prices": { table: BarterPricesTable; filters: { keys?: string[]; search?: string; language?: string; packs?: string[] } };
  "chems": { table: ChemsTable; filters: { keys?: string[]; search?: string; catalogId?: string; name?: string; healing?: string; doseDefersAfterEffects?: boolean; neutralizesAcid?: boolean; gmNotes?: string; countsAs?: string; language?: string; packs?: string[] } };
  "conditions": { table: ConditionsTable; filters: { keys?: string[]; search?: string; kind?: string; state?: string; text?: string; stopsActions?: boolean; losesOwnArmorClass?: boolean; down?: boolean; endsWithFight?: boolean; temperament?: string; perk?: string; language?: string; packs?: string[] } };
  "corrections": { table: CorrectionsTable; filters: { keys?: string[]; search?: string; correction?: string; rulesVersion?: string; text?: string; game?: string; area?: string; language?: string; packs?: string[] } };
  "creature-attacks": { table: CreatureAttacksTable; filters: { keys?: string[]; search?: string; attack?: string; name?: string; language?: string; packs?: string[] } };
  "creatures": { table: CreaturesTable; filters: { keys?: string[]; search?: string; creature?: string; name?: string; family?: string; source?: CreatureSource; race?: Race; canBeAimedAt?: boolean; canMove?: boolean; mindless?: boolean; temperament?: string; numberAppearing?: string; money?: string; itemsCarried?: string; spareRounds?: string; gmNotes?: string; language?: string; packs?: string[] } };
  "doctor-healing": { table: DoctorHealingTable; filters: { keys?: string[]; search?: string; healing?: string; language?: string; packs?: string[] } };
  "effect-circumstances": { table: EffectCircumstancesTable; filters: { keys?: string[]; search?: string; circumstance?: string; text?: string; language?: string; packs?: string[] } };
  "effect-targets": { table: EffectTargetsTable; filters: { keys?: string[]; search?: string; target?: string; text?: string; language?: string; packs?: string[] } };
  "encounters": { table: EncountersTable; filters: { keys?: string[]; search?: string; kind?: EncounterKind; text?: string; hostile?: boolean; lastBandIsFriendly?: boolean; armor?: string; language?: string; packs?: string[] } };
  "event-kinds": { table: EventKindsTable; filters: { keys?: string[]; search?: string; kind?: string; text?: string; game?: string; area?: string; language?: string; packs?: string[] } };
  "fame-ranks": { table: FameRanksTable; filters: { keys?: string[]; search?: string; rank?: string; name?: string; language?: string; packs?: string[] } };
  "fate": { table: FateTable; filters: { keys?: string[]; search?: string; language?: string; packs?: string[] } };
  "fight-difficulties": { table: FightDifficultiesTable; filters: { keys?: string[]; search?: string; difficulty?: string; name?: string; text?: string; language?: string; packs?: string[] } };
  "fumbles": { table: FumblesTable; filters: { keys?: string[]; search?: string; stillFlies?: boolean; language?: string; packs?: string[] } };
  "gases": { table: GasesTable; filters: { keys?: string[]; search?: string; gas?: Gas; name?: string; condition?: string; resistible?: boolean; damage?: string; lastsInCloud?: boolean; rounds?: string; cloudRounds?: string; minutesOutOfCombat?: boolean; contactDamage?: string; contactBlindness?: string; language?: string; packs?: string[] } };
  "groin-criticals": { table: GroinCriticalsTable; filters: { keys?: string[]; search?: string; text?: string; ignoresThreshold?: boolean; destroysHelmet?: boolean; condition?: string; duration?: string; knockback?: string; cripplesLeg?: boolean; drops?: Hand; ruins?: Hand; mortal?: boolean; kills?: boolean; language?: string; packs?: string[] } };
  "head-criticals": { table: HeadCriticalsTable; filters: { keys?: string[]; search?: string; text?: string; ignoresThreshold?: boolean; destroysHelmet?: boolean; condition?: string; duration?: string; knockback?: string; cripplesLeg?: boolean; drops?: Hand; ruins?: Hand; mortal?: boolean; kills?: boolean; language?: string; packs?: string[] } };
  "healing-skills": { table: HealingSkillsTable; filters: { keys?: string[]; search?: string; skill?: Skill; treatment?: Treatment; forRobots?: boolean; language?: string; packs?: string[] } };
  "injuries": { table: InjuriesTable; filters: { keys?: string[]; search?: string; injury?: string; language?: string; packs?: string[] } };
  "items": { table: ItemsTable; filters: { keys?: string[]; search?: string; catalogId?: string; name?: string; skill?: Skill; healing?: string; gmNotes?: string; countsAs?: string; language?: string; packs?: string[] } };
  "karma-ranks": { table: KarmaRanksTable; filters: { keys?: string[]; search?: string; rank?: string; name?: string; language?: string; packs?: string[] } };
  "legs-criticals": { table: LegsCriticalsTable; filters: { keys?: string[]; search?: string; text?: string; ignoresThreshold?: boolean; destroysHelmet?: boolean; condition?: string; duration?: string; knockback?: string; cripplesLeg?: boolean; drops?: Hand; ruins?: Hand; mortal?: boolean; kills?: boolean; language?: string; packs?: string[] } };
  "levels": { table: LevelsTable; filters: { keys?: string[]; search?: string; language?: string; packs?: string[] } };
  "lighting": { table: LightingTable; filters: { keys?: string[]; search?: string; lighting?: Lighting; dark?: boolean; night?: boolean; language?: string; packs?: string[] } };
  "loot": { table: LootTable; filters: { keys?: string[]; search?: string; row?: string; quality?: LootQuality; condition?: GearCondition; special?: boolean; language?: string; packs?: string[] } };
  "modifications": { table: ModificationsTable; filters: { keys?: string[]; search?: string; catalogId?: string; name?: string; kind?: ModificationKind; tool?: string; needsBlade?: boolean; worksIn?: ModifiedAttacks; ignoresLighting?: boolean; ignoresAimPenalty?: boolean; silent?: boolean; tearingDamage?: string; charge?: string; carriesDose?: boolean; enlargesMagazine?: boolean; availability?: Availability; gmNotes?: string; language?: string; packs?: string[] } };
  "movement-costs": { table: MovementCostsTable; filters: { keys?: string[]; search?: string; going?: string; manner?: string; language?: string; packs?: string[] } };
  "paces": { table: PacesTable; filters: { keys?: string[]; search?: string; pace?: Pace; language?: string; packs?: string[] } };
  "perks": { table: PerksTable; filters: { keys?: string[]; search?: string; perk?: string; name?: string; text?: string; choice?: PerkChoice; ranksPerChoice?: boolean; raises?: Attribute; ruling?: string; gmNotes?: string; language?: string; packs?: string[] } };
  "poison-levels": { table: PoisonLevelsTable; filters: { keys?: string[]; search?: string; poisonLevel?: string; kind?: PoisonKind; level?: string; damage?: string; attributeLoss?: string; drainsToZero?: boolean; language?: string; packs?: string[] } };
  "purposes": { table: PurposesTable; filters: { keys?: string[]; search?: string; purpose?: string; text?: string; game?: string; area?: string; language?: string; packs?: string[] } };
  "race-variants": { table: RaceVariantsTable; filters: { keys?: string[]; search?: string; variant?: string; race?: Race; name?: string; text?: string; usual?: boolean; language?: string; packs?: string[] } };
  "races": { table: RacesTable; filters: { keys?: string[]; search?: string; race?: Race; body?: Body; wears?: ArmorWearer; usesTools?: boolean; language?: string; packs?: string[] } };
  "radiation-stages": { table: RadiationStagesTable; filters: { keys?: string[]; search?: string; stage?: string; text?: string; maxHitPointsLost?: string; wasting?: string; language?: string; packs?: string[] } };
  "radiation-zones": { table: RadiationZonesTable; filters: { keys?: string[]; search?: string; zone?: RadiationZone; text?: string; dose?: string; nourishesGhouls?: boolean; feedsRadChild?: boolean; language?: string; packs?: string[] } };
  "ready-made-characters": { table: ReadyMadeCharactersTable; filters: { keys?: string[]; search?: string; key?: string; text?: string; language?: string; packs?: string[] } };
  "refusal-codes": { table: RefusalCodesTable; filters: { keys?: string[]; search?: string; code?: string; text?: string; game?: string; area?: string; language?: string; packs?: string[] } };
  "repair-jobs": { table: RepairJobsTable; filters: { keys?: string[]; search?: string; job?: string; grip?: Grip; language?: string; packs?: string[] } };
  "repair-steps": { table: RepairStepsTable; filters: { keys?: string[]; search?: string; condition?: GearCondition; becomes?: GearCondition; language?: string; packs?: string[] } };
  "report-grades": { table: ReportGradesTable; filters: { keys?: string[]; search?: string; grade?: ReportGrade; prize?: LootQuality; language?: string; packs?: string[] } };
  "rules": { table: RulesTable; filters: { keys?: string[]; search?: string; rule?: string; title?: string; text?: string; ruling?: string; switch?: string; game?: string; area?: string; language?: string; packs?: string[] } };
  "scatter": { table: ScatterTable; filters: { keys?: string[]; search?: string; atFeet?: boolean; language?: string; packs?: string[] } };
  "silent-attacks": { table: SilentAttacksTable; filters: { keys?: string[]; search?: string; alwaysSlays?: boolean; language?: string; packs?: string[] } };
  "skill-costs": { table: SkillCostsTable; filters: { keys?: string[]; search?: string; language?: string; packs?: string[] } };
  "skills": { table: SkillsTable; filters: { keys?: string[]; search?: string; skill?: Skill; language?: string; packs?: string[] } };
  "special-properties": { table: SpecialPropertiesTable; filters: { keys?: string[]; search?: string; specialProperty?: SpecialProperty; language?: string; packs?: string[] } };
  "stance-modifiers": { table: StanceModifiersTable; filters: { keys?: string[]; search?: string; stance?: Stance; language?: string; packs?: string[] } };
  "strays": { table: StraysTable; filters: { keys?: string[]; search?: string; zone?: StrayZone; language?: string; packs?: string[] } };
  "surfaces": { table: SurfacesTable; filters: { keys?: string[]; search?: string; surface?: Surface; text?: string; language?: string; packs?: string[] } };
  "tactics": { table: TacticsTable; filters: { keys?: string[]; search?: string; tactic?: Tactic; perk?: string; condition?: string; skill?: Skill; language?: string; packs?: string[] } };
  "techniques": { table: TechniquesTable; filters: { keys?: string[]; search?: string; technique?: string; name?: string; text?: string; takesAdvance?: boolean; skill?: Skill; use?: TechniqueUse; canAim?: boolean; unpowered?: boolean; prepared?: boolean; sweeps?: boolean; armorPiercing?: boolean; condition?: string; ruling?: string; language?: string; packs?: string[] } };
  "temperaments": { table: TemperamentsTable; filters: { keys?: string[]; search?: string; temperament?: string; text?: string; aims?: boolean; usesItems?: boolean; language?: string; packs?: string[] } };
  "timers": { table: TimersTable; filters: { keys?: string[]; search?: string; fault?: TimerFault; language?: string; packs?: string[] } };
  "torso-criticals": { table: TorsoCriticalsTable; filters: { keys?: string[]; search?: string; text?: string; ignoresThreshold?: boolean; destroysHelmet?: boolean; condition?: string; duration?: string; knockback?: string; cripplesLeg?: boolean; drops?: Hand; ruins?: Hand; mortal?: boolean; kills?: boolean; language?: string; packs?: string[] } };
  "traits": { table: TraitsTable; filters: { keys?: string[]; search?: string; trait?: string; name?: string; text?: string; ruling?: string; gmNotes?: string; language?: string; packs?: string[] } };
  "traps": { table: TrapsTable; filters: { keys?: string[]; search?: string; catalogId?: string; name?: string; kind?: TrapKind; damage?: string; damageType?: DamageType; deliversPoison?: boolean; timer?: boolean; gmNotes?: string; language?: string; packs?: string[] } };
  "treasures": { table: TreasuresTable; filters: { keys?: string[]; search?: string; kind?: TreasureKind; text?: string; language?: string; packs?: string[] } };
  "weapon-conditions": { table: WeaponConditionsTable; filters: { keys?: string[]; search?: string; condition?: GearCondition; language?: string; packs?: string[] } };
  "weapon-kinds": { table: WeaponKindsTable; filters: { keys?: string[]; search?: string; kind?: WeaponKind; skill?: Skill; grip?: Grip; damage?: string; melee?: boolean; gun?: boolean; burstRoundsUp?: boolean; fumbleExplosion?: string; language?: string; packs?: string[] } };
  "weapons": { table: WeaponsTable; filters: { keys?: string[]; search?: string; catalogId?: string; name?: string; kind?: WeaponKind; skill?: Skill; grip?: Grip; ranged?: boolean; usesLeg?: boolean; damage?: string; damageType?: DamageType; addsMeleeDamage?: boolean; addsAmmunitionDice?: boolean; armorPiercing?: boolean; antiTank?: boolean; thresholdPerRound?: boolean; ignoresAccurateRange?: boolean; ignoresArmorClass?: boolean; fumbleExplosion?: string; allActionPoints?: boolean; canAim?: boolean; burstOnly?: boolean; blade?: boolean; knockback?: string; grenade?: boolean; line?: boolean; acid?: AcidType; caliber?: string; reloadAllActionPoints?: boolean; reloadsFromSunlight?: boolean; singleUse?: boolean; gmNotes?: string; availability?: Availability; trained?: boolean; loud?: boolean; countsAs?: string; language?: string; packs?: string[] } };
}

/** The operations that take a seed. */
export const ROLLING: readonly ["act", "applyDamage", "astateCheck", "astateFall", "astateFire", "astateFirstAid", "astateManeuver", "astateMelee", "astateRecover", "astateVehicleDamage", "astateVehicleFire", "astateWound", "attack", "autoPlay", "avoidTrap", "batch", "bluff", "buildEncounter", "burst", "check", "climb", "disarmTrap", "encounter", "endTurn", "enterGas", "forage", "gamble", "groupCheck", "heal", "influence", "initiative", "leaveGas", "loot", "modifyWeapon", "move", "noticeTrap", "opposedCheck", "passTime", "poisonTick", "repair", "reroll", "rest", "restParty", "rollDice", "setTrap", "simulateFight", "sneak", "spawn", "splashAcid", "spot", "startFight", "steal", "swim", "takeChem", "takeRadiation", "throw", "trade", "trainAnimal", "travel", "triggerTrap", "useItem"];

/** Why the rules may forbid an action. */
export type KnownRefusalCode = "ADVANCE_UNAVAILABLE" | "ARMOR_UNUSABLE" | "CANNOT_ACT" | "CANNOT_MOVE" | "CONDITION_HOLDS" | "DICE_NEEDED" | "ILLEGAL_BUILD" | "INVALID_TARGET" | "LEVEL_UNAVAILABLE" | "MANEUVER_IMPOSSIBLE" | "MISSING_ITEM" | "NOTHING_TO_DO" | "NOT_ENOUGH_ACTION_POINTS" | "NOT_ENOUGH_EXPERIENCE" | "NOT_ENOUGH_MONEY" | "NOT_ENOUGH_SKILL_POINTS" | "NOT_YOUR_TURN" | "NO_LINE_OF_SIGHT" | "NO_PRICE" | "NO_ROOM" | "NO_USES_LEFT" | "OUT_OF_AMMUNITION" | "OUT_OF_RANGE" | "PACK_NOT_FOUND" | "PERK_REQUIRED" | "PERK_UNAVAILABLE" | "SKILL_UNAVAILABLE" | "TECHNIQUE_UNAVAILABLE" | "TOO_MANY_DOSES" | "UNSUPPORTED_RULES_VERSION" | "WEAPON_UNUSABLE" | "WRONG_REMEDY";

/** How far one score of Perception shoots without a penalty. */
export interface AccurateRangeRow {
  perception: number;
  meters: number;
}

/** The accurate range of each score of Perception. */
export interface AccurateRangesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AccurateRangeRow[];
}

/** One of the four acids. */
export interface Acid {
  acid: AcidType;
  condition: string;
  damage: string;
  rounds?: string;
  cures: AcidCure[];
}

/** One way to stop an acid. */
export interface AcidCure {
  remedy: AcidRemedy;
  catalogId?: string;
  quantity: number;
}

/** Something to put on acid. `WATER` means going under altogether. */
export type AcidRemedy = "STIMPAK" | "SUPER_STIMPAK" | "DOCTORS_BAG" | "VINEGAR" | "WATER";

/** One of the four acids, which burn on each round and have their own cures. */
export type AcidType = "A" | "B" | "C" | "D";

/** The four acids, and their cures. */
export interface AcidsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: Acid[];
}

/** A fight, and the steps to take in it. `dice` are handed to the steps in order, as in a `batch`. */
export interface ActInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  fight: FightInput;
  steps?: BatchStepInput[];
  skipRefused?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** A fight after some steps. Its rolls, modifiers and events are all those of the call, in order. */
export interface ActResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  fight: Fight;
  before?: Upkeep;
  steps: FightStepResult[];
  after?: Upkeep;
}

/** The usual cost of an action. */
export interface ActionCost {
  action: string;
  name: string;
  actionPoints: number | null;
}

/** What the small actions of a turn cost. */
export interface ActionCostsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: ActionCost[];
}

/** A need for a chem. */
export interface Addiction {
  chem: string;
  roundsSinceDose: number;
  checksPassed: number;
  checksFailed: number;
}

/** A need for a chem. */
export interface AddictionInput {
  chem: string;
  roundsSinceDose?: number;
  checksPassed?: number;
  checksFailed?: number;
}

/** What one advance was spent on. */
export interface Advance {
  kind: AdvanceKind;
  skill?: Skill;
  attack?: string;
  technique?: string;
}

/** The advances of one skill. */
export interface AdvanceCount {
  skill: Skill;
  earned: number;
  unspent: number;
}

/** What one advance was spent on. */
export interface AdvanceInput {
  kind: AdvanceKind;
  skill?: Skill;
  attack?: string;
  technique?: string;
}

/** What an advance buys. */
export type AdvanceKind = "MELEE_DAMAGE" | "CRITICAL_CHANCE" | "BIGGER_DICE" | "MORE_DICE" | "HARDER_CHECK" | "TECHNIQUE";

/** Something that an advance can buy, and whether the character may take it next. */
export interface AdvanceOption {
  advance: Advance;
  name: string;
  skill: Skill;
  available: boolean;
  reasons: string[];
}

/** How one skill earns advances for some races, and how far they go. */
export interface AdvanceTrack {
  track: string;
  races: Race[];
  skill: Skill;
  firstAt: number;
  every: number;
  mostMeleeDamage: number;
  damageWithDice: number;
  dcStep: number;
  mostDc: number;
  criticalStep: number;
  mostCritical: number;
}

/** Which skills earn advances, and what they buy. */
export interface AdvanceTracksTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AdvanceTrack[];
}

/** A player's report of an adventure. */
export interface AdventureReportInput {
  author: string;
  grade: ReportGrade;
  finishesPart?: boolean;
}

/** The part of the body that is attacked. `TORSO` is an attack that is not aimed. */
export type Aim = "TORSO" | "LEGS" | "GROIN" | "ARMS" | "HEAD";

/** What aiming at one part of the body does. */
export interface AimRow {
  aim: Aim;
  closeModifier: number;
  rangedModifier: number;
  criticalBonus: number;
  damagePercent: number;
}

/** Which aimed hits get the body part's damage multiplier. */
export type AimedDamage = "ALL_HITS" | "CRITICALS_ONLY";

/** What aiming at each part of the body does. */
export interface AimsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AimRow[];
}

/** All the data that the rules read. */
export interface AllReference {
  rulesVersion: string;
  languages: string[];
  tables: ReferenceTables;
}

/** Every round, cell, shell and fuel. */
export interface AmmunitionTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CatalogAmmunition[];
}

/** `WEAK` takes off 2 levels of poison, `STRONG` 5, and `FULL` all. */
export type Antidote = "WEAK" | "STRONG" | "FULL";

/** Damage that comes from no attack. */
export interface ApplyDamageInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: CharacterInput;
  damage: string;
  damageType?: DamageType;
  ignoreThreshold?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** What the damage did. */
export interface ApplyDamageResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  damage: number;
  character: Character;
}

/** `applyDamage` as a step of a batch, with characters named by their refs. */
export interface ApplyDamageStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: string;
  damage: string;
  damageType?: DamageType;
  ignoreThreshold?: boolean;
}

/** Armour: a `catalogId`, figures of its own, or both. It comes back as sent, plus what changed. */
export interface Armor {
  catalogId?: string;
  name?: string;
  armorClass?: number;
  thresholds?: ArmorThresholds;
  helmetThresholds?: ArmorThresholds;
  resistsPiercing?: boolean;
  attributeChanges?: AttributeAmounts;
  skillChanges?: SkillAmount[];
  poisonResistance?: number;
  radiationResistance?: number;
  gasInhaled?: number;
  gasContact?: number;
  weight?: number;
  value?: number;
  condition?: GearCondition;
  helmetDestroyed?: boolean;
  exactWeight?: number;
}

/** A family of armour, whose suits share a helmet. */
export type ArmorCategory = "JACKET" | "LEATHER" | "METAL" | "COMBAT" | "ENVIRONMENTAL" | "POWER" | "ADVANCED_POWER";

/** What a condition does to armour. */
export interface ArmorConditionRow {
  condition: GearCondition;
  armorClassPercent: number;
  thresholdPercent: number;
  valuePercent: number;
}

/** What each condition does to armour. */
export interface ArmorConditionsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: ArmorConditionRow[];
}

/** What armour gives in the condition that it is in. Damaged armour only weighs. */
export interface ArmorFigures {
  name: string;
  catalogId: string | null;
  condition: GearCondition;
  armorClass: number;
  thresholds: Thresholds;
  helmetThresholds: Thresholds;
  resistsPiercing: boolean;
  attributeChanges: AttributeAmounts;
  skillChanges: SkillAmount[];
  poisonResistance: number;
  radiationResistance: number;
  gasInhaled: number;
  gasContact: number;
  weight: number;
  value: number | null;
}

/** Armour: a `catalogId`, figures of its own, or both. It comes back as sent, plus what changed. */
export interface ArmorInput {
  catalogId?: string;
  name?: string;
  armorClass?: number;
  thresholds?: ArmorThresholdsInput;
  helmetThresholds?: ArmorThresholdsInput;
  resistsPiercing?: boolean;
  attributeChanges?: AttributeAmountsInput;
  skillChanges?: SkillAmountInput[];
  poisonResistance?: number;
  radiationResistance?: number;
  gasInhaled?: number;
  gasContact?: number;
  weight?: number;
  value?: number;
  condition?: GearCondition;
  helmetDestroyed?: boolean;
  exactWeight?: number;
}

/** Every suit of armour, with its helmet. */
export interface ArmorTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CatalogArmor[];
}

/** The damage thresholds (DT) of armour, a helmet or a hide. One left out is the table's, or else 0. */
export interface ArmorThresholds {
  normal?: number;
  laser?: number;
  fire?: number;
  plasma?: number;
  explosive?: number;
}

/** The damage thresholds (DT) of armour, a helmet or a hide. One left out is the table's, or else 0. */
export interface ArmorThresholdsInput {
  normal?: number;
  laser?: number;
  fire?: number;
  plasma?: number;
  explosive?: number;
}

/** The build that a suit is cut for. `equip` holds to it, but a sheet may list any suit. */
export type ArmorWearer = "HUMAN" | "MUTANT" | "DEATHCLAW" | "DOG";

/** The results of a critical hit to the arms. */
export interface ArmsCriticalsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CriticalRow[];
}

/** A part of the body that an attack can name, without its side. */
export type AstateArea = "HEAD" | "CHEST" | "ABDOMEN" | "ARM" | "UPPER_LEG" | "LOWER_LEG";

/** What it costs to name a part of the body. */
export interface AstateAreaRow {
  area: AstateArea;
  modifier: number;
}

/** One piece of armour. Pieces over the same location add up. */
export interface AstateArmor {
  name?: string;
  armorValue: number;
  locations?: AstateLocation[];
}

/** One piece of armour. Pieces over the same location add up. */
export interface AstateArmorInput {
  name?: string;
  armorValue: number;
  locations?: AstateLocation[];
}

/** An attribute that someone has. */
export interface AstateAttribute {
  name: string;
  value: number;
}

/** An attribute that someone has. */
export interface AstateAttributeInput {
  name: string;
  value: number;
}

/** The level of care in which someone recovers. */
export type AstateCare = "INTENSIVE" | "HOSPITAL" | "HOME";

/** An a|state character. Every field is optional: `{}` is someone unarmoured and unhurt. */
export interface AstateCharacter {
  ref?: string;
  name?: string;
  attributes?: AstateAttribute[];
  skills?: AstateSkill[];
  resilience?: number;
  thresholds?: AstateThresholds;
  armor: AstateArmor[];
  wounds: AstateInjury[];
  shockPoints: number;
  minutesTowardShock: number;
  care?: AstateCare;
  hoursTowardRecovery: number;
  collapsed: boolean;
  dead: boolean;
}

/** An a|state character. Every field is optional: `{}` is someone unarmoured and unhurt. */
export interface AstateCharacterInput {
  ref?: string;
  name?: string;
  attributes?: AstateAttributeInput[];
  skills?: AstateSkillInput[];
  resilience?: number;
  thresholds?: AstateThresholdsInput;
  armor?: AstateArmorInput[];
  wounds?: AstateInjuryInput[];
  shockPoints?: number;
  minutesTowardShock?: number;
  care?: AstateCare;
  hoursTowardRecovery?: number;
  collapsed?: boolean;
  dead?: boolean;
  snapshot?: string;
}

/** A plain skill check. */
export interface AstateCheckInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  character?: AstateCharacterInput;
  language?: string;
}

/** A check. It is a plain one unless one of the last six fields says what it is for. */
export interface AstateCheckOddsInput {
  rulesVersion?: string;
  rules?: AstateRulesInput;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  characters?: AstateCharacterInput[];
  character?: AstateCharacterInput;
  fire?: AstateShotInput;
  melee?: AstateSwingInput;
  firstAid?: AstateTreatmentInput;
  care?: AstateCare;
  driving?: AstateDrivingInput;
  vehicleFire?: AstateSightingInput;
  language?: string;
}

/** The chance of a check. */
export interface AstateCheckOddsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  assumptions: string[];
  target: number;
  defenseTarget: number | null;
  success: Probability;
}

/** `astateCheckOdds` as a step of a batch, with characters named by their refs. */
export interface AstateCheckOddsStepInput {
  rules?: AstateRulesInput;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  characters?: string[];
  character?: string;
  fire?: AstateShotInput;
  melee?: AstateSwingStepInput;
  firstAid?: AstateTreatmentStepInput;
  care?: AstateCare;
  driving?: AstateDrivingStepInput;
  vehicleFire?: AstateSightingInput;
}

/** How a skill check went. */
export interface AstateCheckResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  target: number;
  success: boolean;
  margin: number;
}

/** `astateCheck` as a step of a batch, with characters named by their refs. */
export interface AstateCheckStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  character?: string;
}

/** A vehicle's sensor or weapon. */
export interface AstateComponent {
  name?: string;
  state: AstateComponentState;
}

/** A vehicle's sensor or weapon. */
export interface AstateComponentInput {
  name?: string;
  state?: AstateComponentState;
}

/** The state of a sensor or weapon. One that is out of action can be repaired; a destroyed one cannot. */
export type AstateComponentState = "WORKING" | "OUT_OF_ACTION" | "DESTROYED";

/** Where first aid is given: somewhere decent, somewhere wet and dirty, or under fire. */
export type AstateConditions = "NORMAL" | "POOR" | "TERRIBLE";

/** Cover whose armour value the sheet gives. */
export type AstateCover = "BRICK_WALL" | "PLASTERBOARD_WALL" | "REINFORCED_CONCRETE" | "TABLE" | "WOODEN_DOOR";

/** How much damage a kind of cover stops. */
export interface AstateCoverRow {
  cover: AstateCover;
  armorValue: number;
}

/** The armour values of cover. */
export interface AstateCoverTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateCoverRow[];
}

/** One cell of the damage table. */
export interface AstateDamageRow {
  cell: string;
  area: AstateArea;
  severity: AstateSeverity;
  shockPoints: number;
  bleeding: boolean;
  dead: boolean;
}

/** Shock, bleeding and death, by area and severity. */
export interface AstateDamageTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateDamageRow[];
}

/** What each difficulty does to a skill. */
export interface AstateDifficultiesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateDifficultyRow[];
}

/** How hard a task is, from easiest to hardest. */
export type AstateDifficulty = "ABSURDLY_EASY" | "VERY_EASY" | "EASY" | "SIMPLE" | "ROUTINE" | "COMPLICATED" | "CHALLENGING" | "DIFFICULT" | "VERY_DIFFICULT" | "EXTREMELY_DIFFICULT" | "FORMIDABLE" | "IMPOSSIBLE";

/** What a level of difficulty does to a skill. */
export interface AstateDifficultyRow {
  difficulty: AstateDifficulty;
  modifier: number;
}

/** A manoeuvre, and the vehicle that makes it. */
export interface AstateDrivingInput {
  maneuver: AstateManeuver;
  vehicle?: AstateVehicleInput;
}

/** A manoeuvre, and the vehicle that makes it. In a step of a batch, characters are named by their refs. */
export interface AstateDrivingStepInput {
  maneuver: AstateManeuver;
  vehicle?: string;
}

/** A fall. */
export interface AstateFallInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  height: number;
  character?: AstateCharacterInput;
  location?: AstateLocation;
  penetratingDamage?: number;
  severity?: AstateSeverity;
  language?: string;
}

/** A fall, as `astateFall` takes it, without the dice. */
export interface AstateFallOddsInput {
  rulesVersion?: string;
  rules?: AstateRulesInput;
  height: number;
  character?: AstateCharacterInput;
  location?: AstateLocation;
  penetratingDamage?: number;
  severity?: AstateSeverity;
  language?: string;
}

/** `astateFallOdds` as a step of a batch, with characters named by their refs. */
export interface AstateFallOddsStepInput {
  rules?: AstateRulesInput;
  height: number;
  character?: string;
  location?: AstateLocation;
  penetratingDamage?: number;
  severity?: AstateSeverity;
}

/** What a fall did. */
export interface AstateFallResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  subject: string;
  location: AstateLocation;
  penetratingDamage: number | null;
  severity: AstateSeverity | null;
  shockPoints: number;
  bleeding: boolean;
  dead: boolean;
  damageValue: number;
  character: AstateCharacter;
}

/** The damage of a fall. */
export interface AstateFallRow {
  fromHeight: number;
  damageValue: number;
}

/** `astateFall` as a step of a batch, with characters named by their refs. */
export interface AstateFallStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  height: number;
  character?: string;
  location?: AstateLocation;
  penetratingDamage?: number;
  severity?: AstateSeverity;
}

/** The damage of a fall, by height. */
export interface AstateFallingTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateFallRow[];
}

/** The penalty for a called shot. */
export interface AstateFireCalledShotsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateAreaRow[];
}

/** One shot at a person. Give its `damage`, `penetratingDamage` or `severity`. */
export interface AstateFireInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  attacker?: AstateCharacterInput;
  defender?: AstateCharacterInput;
  side?: AstateSide;
  severity?: AstateSeverity;
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  area?: AstateArea;
  language?: string;
}

/** A shot at a person, as `astateFire` takes it, without the dice. */
export interface AstateFireOddsInput {
  rulesVersion?: string;
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  attacker?: AstateCharacterInput;
  defender?: AstateCharacterInput;
  side?: AstateSide;
  severity?: AstateSeverity;
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  area?: AstateArea;
  language?: string;
}

/** `astateFireOdds` as a step of a batch, with characters named by their refs. */
export interface AstateFireOddsStepInput {
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  attacker?: string;
  defender?: string;
  side?: AstateSide;
  severity?: AstateSeverity;
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  area?: AstateArea;
}

/** What range does to a shot. */
export interface AstateFireRangesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateRangeRow[];
}

/** How a shot went. */
export interface AstateFireResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  target: number;
  success: boolean;
  margin: number;
  hit: AstateHit | null;
  defender: AstateCharacter;
}

/** What helps or hinders a shot. */
export interface AstateFireSituationsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateSituationRow[];
}

/** `astateFire` as a step of a batch, with characters named by their refs. */
export interface AstateFireStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  attacker?: string;
  defender?: string;
  side?: AstateSide;
  severity?: AstateSeverity;
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  area?: AstateArea;
}

/** One attempt at first aid. */
export interface AstateFirstAidInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  patient: AstateCharacterInput;
  woundIndex?: number;
  conditions?: AstateConditions;
  extemporizedMaterials?: boolean;
  medic?: AstateCharacterInput;
  language?: string;
}

/** How first aid went. */
export interface AstateFirstAidResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  target: number;
  success: boolean;
  margin: number;
  woundIndex: number;
  patient: AstateCharacter;
}

/** What a wound or a circumstance does to first aid. */
export interface AstateFirstAidRow {
  situation: string;
  modifier: number;
}

/** `astateFirstAid` as a step of a batch, with characters named by their refs. */
export interface AstateFirstAidStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  patient: string;
  woundIndex?: number;
  conditions?: AstateConditions;
  extemporizedMaterials?: boolean;
  medic?: string;
}

/** What makes first aid harder. */
export interface AstateFirstAidTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateFirstAidRow[];
}

/** What one hit did to one person. */
export interface AstateHit {
  subject: string;
  location: AstateLocation;
  penetratingDamage: number | null;
  severity: AstateSeverity | null;
  shockPoints: number;
  bleeding: boolean;
  dead: boolean;
}

/** Where a hit lands on a person. */
export interface AstateHitLocationsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateLocationRow[];
}

/** A wound that someone carries. */
export interface AstateInjury {
  location: AstateLocation;
  severity: AstateSeverity;
  bleeding: boolean;
  treated: boolean;
}

/** A wound that someone carries. */
export interface AstateInjuryInput {
  location: AstateLocation;
  severity: AstateSeverity;
  bleeding?: boolean;
  treated?: boolean;
}

/** Where a hit lands on a person. */
export type AstateLocation = "HEAD" | "CHEST" | "ABDOMEN" | "RIGHT_ARM" | "LEFT_ARM" | "UPPER_RIGHT_LEG" | "UPPER_LEFT_LEG" | "LOWER_RIGHT_LEG" | "LOWER_LEFT_LEG";

/** Where one face of the d10 puts a hit. */
export interface AstateLocationRow {
  face: number;
  location: AstateLocation;
  area: AstateArea;
  side: AstateSide | null;
}

/** What a driver or pilot tries to do. */
export type AstateManeuver = "STRAIGHT_LINE" | "SHALLOW_TURN" | "MEDIUM_TURN" | "SHARP_TURN" | "GENTLE_WEAVING" | "VIOLENT_DODGING" | "SHARP_BRAKING" | "BOOTLEGGER_TURN" | "POWER_DIVE";

/** One attempt at a manoeuvre. */
export interface AstateManeuverInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  maneuver: AstateManeuver;
  vehicle?: AstateVehicleInput;
  characters?: AstateCharacterInput[];
  driver?: AstateCharacterInput;
  language?: string;
}

/** How a manoeuvre went. */
export interface AstateManeuverResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  target: number;
  success: boolean;
  margin: number;
}

/** What a manoeuvre does to the driver's skill. */
export interface AstateManeuverRow {
  maneuver: AstateManeuver;
  modifier: number;
  vehicleKinds: AstateVehicleKind[];
}

/** `astateManeuver` as a step of a batch, with characters named by their refs. */
export interface AstateManeuverStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  maneuver: AstateManeuver;
  vehicle?: string;
  characters?: string[];
  driver?: string;
}

/** What a vehicle's MAN does to the driver's skill. */
export interface AstateManeuverabilityRow {
  maneuverability: number;
  modifier: number;
}

/** What MAN does to a manoeuvre. */
export interface AstateManeuverabilityTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateManeuverabilityRow[];
}

/** The penalty for each manoeuvre. */
export interface AstateManeuversTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateManeuverRow[];
}

/** The penalty for each area in melee. */
export interface AstateMeleeAreasTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateAreaRow[];
}

/** One blow at a person. Give its `damage`, `penetratingDamage` or `severity`. */
export interface AstateMeleeInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  attacker?: AstateCharacterInput;
  defender?: AstateCharacterInput;
  side?: AstateSide;
  severity?: AstateSeverity;
  area: AstateArea;
  defense?: AstateTaskInput;
  language?: string;
}

/** A blow at a person, as `astateMelee` takes it, without the dice. */
export interface AstateMeleeOddsInput {
  rulesVersion?: string;
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  attacker?: AstateCharacterInput;
  defender?: AstateCharacterInput;
  side?: AstateSide;
  severity?: AstateSeverity;
  area: AstateArea;
  defense?: AstateTaskInput;
  language?: string;
}

/** `astateMeleeOdds` as a step of a batch, with characters named by their refs. */
export interface AstateMeleeOddsStepInput {
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  attacker?: string;
  defender?: string;
  side?: AstateSide;
  severity?: AstateSeverity;
  area: AstateArea;
  defense?: AstateTaskInput;
}

/** How a blow went. */
export interface AstateMeleeResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  target: number;
  margin: number;
  defenseTarget: number | null;
  defenseMargin: number | null;
  success: boolean;
  hit: AstateHit | null;
  defender: AstateCharacter;
}

/** `astateMelee` as a step of a batch, with characters named by their refs. */
export interface AstateMeleeStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  attacker?: string;
  defender?: string;
  side?: AstateSide;
  severity?: AstateSeverity;
  area: AstateArea;
  defense?: AstateTaskInput;
}

/** Time that passes with no care. Hours and minutes add up. */
export interface AstatePassTimeInput {
  rulesVersion?: string;
  rules?: AstateRulesInput;
  character: AstateCharacterInput;
  hours?: number;
  minutes?: number;
  language?: string;
}

/** What time did to someone's wounds. */
export interface AstatePassTimeResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  assumptions: string[];
  shockPointsGained: number;
  minutesToNextPoint: number | null;
  character: AstateCharacter;
}

/** `astatePassTime` as a step of a batch, with characters named by their refs. */
export interface AstatePassTimeStepInput {
  rules?: AstateRulesInput;
  character: string;
  hours?: number;
  minutes?: number;
}

/** The chance of each wound. `unharmed`, `wounded` and `death` add up to 1. */
export interface AstatePersonOddsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  assumptions: string[];
  target: number | null;
  success: Probability;
  subject: string;
  unharmed: Probability;
  wounded: Probability;
  death: Probability;
  wounds: AstatePossibleWound[];
  defenseTarget: number | null;
}

/** One cell of the vehicle damage table that could come up. */
export interface AstatePossibleVehicleDamage {
  location: AstateVehicleLocation;
  severity: AstateVehicleSeverity;
  effect: AstateVehicleEffect;
  chance: Probability;
}

/** One wound that could be taken. */
export interface AstatePossibleWound {
  location: AstateLocation;
  severity: AstateSeverity;
  shockPoints: number;
  bleeding: boolean;
  dead: boolean;
  chance: Probability;
}

/** The range band of a shot, by the weapon's own figures. */
export type AstateRange = "CLOSE" | "MEDIUM" | "LONG" | "EXTREME";

/** What a range band does to a shot. */
export interface AstateRangeRow {
  range: AstateRange;
  modifier: number;
}

/** Time spent in care. Days and hours add up. */
export interface AstateRecoverInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  character: AstateCharacterInput;
  care: AstateCare;
  days?: number;
  hours?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  language?: string;
}

/** What care did. */
export interface AstateRecoverResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  target: number | null;
  shockPointsShed: number;
  character: AstateCharacter;
}

/** `astateRecover` as a step of a batch, with characters named by their refs. */
export interface AstateRecoverStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  character: string;
  care: AstateCare;
  days?: number;
  hours?: number;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
}

/** What a level of care does. */
export interface AstateRecoveryRow {
  care: AstateCare;
  modifier: number;
  daysPerPoint: number;
}

/** What each level of care does. */
export interface AstateRecoveryTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateRecoveryRow[];
}

/** Your table's answers where the sheet has none. One that you give is not listed in `assumptions`. */
export interface AstateRulesInput {
  shockPenalty?: number;
  collapseAt?: number;
  bleedingAccumulates?: boolean;
  firstAidStopsShock?: boolean;
  careHealsWounds?: boolean;
}

/** How bad a person's wound is, from least to worst. */
export type AstateSeverity = "LIGHT" | "MODERATE" | "SERIOUS";

/** How fast shock builds up. */
export interface AstateShockAccumulationTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateShockRow[];
}

/** How fast shock builds up. */
export interface AstateShockRow {
  severity: AstateSeverity;
  minutesPerPoint: number;
}

/** The range, circumstances and aim of a shot at a person. */
export interface AstateShotInput {
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  area?: AstateArea;
}

/** Which arm or leg. */
export type AstateSide = "RIGHT" | "LEFT";

/** The range and circumstances of a shot. */
export interface AstateSightingInput {
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
}

/** Something that helps or hinders a shot. */
export type AstateSituation = "WALKING" | "JOGGING" | "RUNNING" | "SPRINTING" | "POOR_LIGHT" | "BAD_LIGHT" | "NEAR_DARK" | "MIST" | "FOG" | "LIGHT_RAIN" | "HEAVY_RAIN" | "POOR_FOOTING" | "RESTRICTED_MOVEMENT" | "AIMING_1_SECOND" | "AIMING_2_SECONDS" | "AIMING_4_SECONDS" | "AIMING_8_SECONDS" | "LASER_TARGETING";

/** What a situation does to a shot. */
export interface AstateSituationRow {
  situation: AstateSituation;
  modifier: number;
  group: string;
  aimSeconds: number | null;
}

/** A skill that someone has. */
export interface AstateSkill {
  name: string;
  value: number;
  attributeName?: string;
}

/** A skill that someone has. */
export interface AstateSkillInput {
  name: string;
  value: number;
  attributeName?: string;
}

/** Where a melee attack is aimed, and what opposes it. */
export interface AstateSwingInput {
  area: AstateArea;
  defender?: AstateCharacterInput;
  defense?: AstateTaskInput;
}

/** Where a melee attack is aimed, and what opposes it. In a step of a batch, characters are named by their refs. */
export interface AstateSwingStepInput {
  area: AstateArea;
  defender?: string;
  defense?: AstateTaskInput;
}

/** One person's side of a check. */
export interface AstateTaskInput {
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
}

/** The penetrating damage at which each severity ends, in place of RES and twice RES. */
export interface AstateThresholds {
  light: number;
  moderate: number;
}

/** The penetrating damage at which each severity ends, in place of RES and twice RES. */
export interface AstateThresholdsInput {
  light: number;
  moderate: number;
}

/** Whose wound is treated, where, and with what. */
export interface AstateTreatmentInput {
  patient: AstateCharacterInput;
  woundIndex?: number;
  conditions?: AstateConditions;
  extemporizedMaterials?: boolean;
}

/** Whose wound is treated, where, and with what. In a step of a batch, characters are named by their refs. */
export interface AstateTreatmentStepInput {
  patient: string;
  woundIndex?: number;
  conditions?: AstateConditions;
  extemporizedMaterials?: boolean;
}

/** An a|state vehicle. Every field is optional, and a figure that is left out stays out. */
export interface AstateVehicle {
  ref?: string;
  name?: string;
  kind: AstateVehicleKind;
  resilience?: number;
  thresholds?: AstateThresholds;
  armorValue: number;
  maneuverability: number;
  acceleration?: number;
  deceleration?: number;
  speed?: number;
  sensors: AstateComponent[];
  weapons: AstateComponent[];
  crew: AstateCharacter[];
  passengers: AstateCharacter[];
  crewRefs?: string[];
  passengerRefs?: string[];
  uncontrollable: boolean;
  drivetrainDestroyed: boolean;
  destroyed: boolean;
}

/** A hit that has landed on a vehicle. Give its `damage`, `penetratingDamage` or `severity`. */
export interface AstateVehicleDamageInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  characters?: AstateCharacterInput[];
  vehicle: AstateVehicleInput;
  severity?: AstateVehicleSeverity;
  location?: AstateVehicleLocation;
  language?: string;
}

/** A hit that has landed on a vehicle, as `astateVehicleDamage` takes it, without the dice. */
export interface AstateVehicleDamageOddsInput {
  rulesVersion?: string;
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  characters?: AstateCharacterInput[];
  vehicle: AstateVehicleInput;
  severity?: AstateVehicleSeverity;
  location?: AstateVehicleLocation;
  language?: string;
}

/** `astateVehicleDamageOdds` as a step of a batch, with characters named by their refs. */
export interface AstateVehicleDamageOddsStepInput {
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  characters?: string[];
  vehicle: string;
  severity?: AstateVehicleSeverity;
  location?: AstateVehicleLocation;
}

/** What a hit did to a vehicle. */
export interface AstateVehicleDamageResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  location: AstateVehicleLocation;
  penetratingDamage: number | null;
  severity: AstateVehicleSeverity | null;
  effect: AstateVehicleEffect | null;
  occupantHits: AstateHit[];
  vehicle: AstateVehicle;
  characters?: AstateCharacter[];
}

/** One cell of the vehicle damage table. */
export interface AstateVehicleDamageRow {
  cell: string;
  location: AstateVehicleLocation;
  severity: AstateVehicleSeverity;
  effect: AstateVehicleEffect;
  stats: string[];
  percent: number | null;
  levels: number | null;
}

/** `astateVehicleDamage` as a step of a batch, with characters named by their refs. */
export interface AstateVehicleDamageStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  characters?: string[];
  vehicle: string;
  severity?: AstateVehicleSeverity;
  location?: AstateVehicleLocation;
}

/** What a hit does to a vehicle, by location and severity. */
export interface AstateVehicleDamageTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateVehicleDamageRow[];
}

/** What a cell of the vehicle damage table does to the location that was hit. */
export type AstateVehicleEffect = "STATS_REDUCED" | "ONE_OUT_OF_ACTION" | "ONE_DESTROYED" | "ALL_DESTROYED" | "ONE_HIT" | "ALL_HIT" | "ALL_KILLED" | "UNCONTROLLABLE" | "DRIVETRAIN_DESTROYED" | "CATASTROPHIC";

/** One shot at a vehicle. Give its `damage`, `penetratingDamage` or `severity`. */
export interface AstateVehicleFireInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  characters?: AstateCharacterInput[];
  vehicle: AstateVehicleInput;
  severity?: AstateVehicleSeverity;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  attacker?: AstateCharacterInput;
  firingVehicle?: AstateVehicleInput;
  weaponIndex?: number;
  language?: string;
}

/** A shot at a vehicle, as `astateVehicleFire` takes it, without the dice. */
export interface AstateVehicleFireOddsInput {
  rulesVersion?: string;
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  characters?: AstateCharacterInput[];
  vehicle: AstateVehicleInput;
  severity?: AstateVehicleSeverity;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  attacker?: AstateCharacterInput;
  firingVehicle?: AstateVehicleInput;
  weaponIndex?: number;
  language?: string;
}

/** `astateVehicleFireOdds` as a step of a batch, with characters named by their refs. */
export interface AstateVehicleFireOddsStepInput {
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  characters?: string[];
  vehicle: string;
  severity?: AstateVehicleSeverity;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  attacker?: string;
  firingVehicle?: string;
  weaponIndex?: number;
}

/** What range does to a shot in vehicle combat. */
export interface AstateVehicleFireRangesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateRangeRow[];
}

/** How a shot at a vehicle went. */
export interface AstateVehicleFireResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  target: number;
  success: boolean;
  margin: number;
  hit: AstateVehicleHit | null;
  vehicle: AstateVehicle;
  characters?: AstateCharacter[];
}

/** `astateVehicleFire` as a step of a batch, with characters named by their refs. */
export interface AstateVehicleFireStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  characters?: string[];
  vehicle: string;
  severity?: AstateVehicleSeverity;
  skill?: number;
  skillName?: string;
  attribute?: number;
  attributeName?: string;
  difficulty?: AstateDifficulty;
  modifier?: number;
  margin?: number;
  range?: AstateRange;
  situations?: AstateSituation[];
  aimSeconds?: number;
  attacker?: string;
  firingVehicle?: string;
  weaponIndex?: number;
}

/** What one hit did to a vehicle. */
export interface AstateVehicleHit {
  location: AstateVehicleLocation;
  penetratingDamage: number | null;
  severity: AstateVehicleSeverity | null;
  effect: AstateVehicleEffect | null;
  occupantHits: AstateHit[];
}

/** Where a hit lands on a vehicle. */
export interface AstateVehicleHitLocationsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: AstateVehicleLocationRow[];
}

/** An a|state vehicle. Every field is optional, and a figure that is left out stays out. */
export interface AstateVehicleInput {
  ref?: string;
  name?: string;
  kind?: AstateVehicleKind;
  resilience?: number;
  thresholds?: AstateThresholdsInput;
  armorValue?: number;
  maneuverability?: number;
  acceleration?: number;
  deceleration?: number;
  speed?: number;
  sensors?: AstateComponentInput[];
  weapons?: AstateComponentInput[];
  crew?: AstateCharacterInput[];
  passengers?: AstateCharacterInput[];
  crewRefs?: string[];
  passengerRefs?: string[];
  uncontrollable?: boolean;
  drivetrainDestroyed?: boolean;
  destroyed?: boolean;
  snapshot?: string;
}

/** What a vehicle travels on. */
export type AstateVehicleKind = "GROUND" | "WATERCRAFT" | "AIRCRAFT";

/** Where a hit lands on a vehicle. */
export type AstateVehicleLocation = "SUPERSTRUCTURE" | "POWERPLANT" | "DRIVETRAIN" | "CONTROLS" | "SENSORS" | "WEAPONS" | "PASSENGERS" | "CREW";

/** Where one face of the d10 puts a hit on a vehicle. */
export interface AstateVehicleLocationRow {
  face: number;
  location: AstateVehicleLocation;
}

/** What could happen to a vehicle and those aboard. */
export interface AstateVehicleOddsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  assumptions: string[];
  target: number | null;
  success: Probability;
  outcomes: AstatePossibleVehicleDamage[];
  destroyed: Probability;
  occupants: AstateWoundRisk[];
}

/** How bad a hit on a vehicle is, from least to worst. */
export type AstateVehicleSeverity = "LIGHT" | "MEDIUM" | "HEAVY";

/** A hit that has landed. Give its `severity`, `damage` or `penetratingDamage`. */
export interface AstateWoundInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  character?: AstateCharacterInput;
  location?: AstateLocation;
  severity?: AstateSeverity;
  language?: string;
}

/** A hit that has landed, as `astateWound` takes it, without the dice. */
export interface AstateWoundOddsInput {
  rulesVersion?: string;
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  character?: AstateCharacterInput;
  location?: AstateLocation;
  severity?: AstateSeverity;
  language?: string;
}

/** `astateWoundOdds` as a step of a batch, with characters named by their refs. */
export interface AstateWoundOddsStepInput {
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  character?: string;
  location?: AstateLocation;
  severity?: AstateSeverity;
}

/** What a hit did. */
export interface AstateWoundResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  assumptions: string[];
  subject: string;
  location: AstateLocation;
  penetratingDamage: number | null;
  severity: AstateSeverity | null;
  shockPoints: number;
  bleeding: boolean;
  dead: boolean;
  character: AstateCharacter;
}

/** What could happen to one person. `unharmed`, `wounded` and `death` add up to 1. */
export interface AstateWoundRisk {
  subject: string;
  unharmed: Probability;
  wounded: Probability;
  death: Probability;
  wounds: AstatePossibleWound[];
}

/** `astateWound` as a step of a batch, with characters named by their refs. */
export interface AstateWoundStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rules?: AstateRulesInput;
  damage?: number;
  cover?: AstateCover[];
  coverValue?: number;
  penetratingDamage?: number;
  character?: string;
  location?: AstateLocation;
  severity?: AstateSeverity;
}

/** One shot or blow. */
export interface AttackInput {
  attacker: CharacterInput;
  target: CharacterInput;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  aim?: Aim;
  technique?: Technique;
  naturalAttack?: string;
  bothHands?: boolean;
  fromMount?: boolean;
  techniques?: string[];
  sweepTo?: PositionInput;
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  language?: string;
  packs?: PackInput[];
}

/** An attack to weigh up. */
export interface AttackOddsInput {
  attacker: CharacterInput;
  target: CharacterInput;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  aim?: Aim;
  technique?: Technique;
  naturalAttack?: string;
  bothHands?: boolean;
  fromMount?: boolean;
  techniques?: string[];
  sweepTo?: PositionInput;
  rulesVersion?: string;
  language?: string;
  packs?: PackInput[];
}

/** The exact odds of an attack, a burst or a throw, for the named target. */
export interface AttackOddsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  hit: Probability;
  criticalHit: Probability;
  criticalMiss: Probability;
  kill: Probability;
  meanDamage: number;
  damage: DamageChance[];
  actionPointCost: number;
  interceptedBy: string | null;
  blocked: boolean;
  affordable: boolean;
  doses?: DoseChance[];
}

/** `attackOdds` as a step of a batch, with characters named by their refs. */
export interface AttackOddsStepInput {
  attacker: string;
  target: string;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  aim?: Aim;
  technique?: Technique;
  naturalAttack?: string;
  bothHands?: boolean;
  fromMount?: boolean;
  techniques?: string[];
  sweepTo?: PositionInput;
}

/** How an attack roll came out. */
export type AttackOutcome = "HIT" | "MISS" | "CRITICAL_HIT" | "CRITICAL_MISS";

/** What came of one shot or blow. */
export interface AttackResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcome: AttackOutcome;
  total: number;
  damage: number;
  actionPointCost: number;
  attacker: Character;
  target: Character;
  bystanders: Character[];
  landing: Position | null;
}

/** `attack` as a step of a batch, with characters named by their refs. */
export interface AttackStep {
  attacker: string;
  target: string;
  distance?: number;
  lighting: Lighting;
  cover: Cover;
  modifier: number;
  bystanders?: string[];
  rules?: RuleSwitches;
  map?: BattleMap;
  aim: Aim;
  technique?: Technique;
  naturalAttack?: string;
  bothHands: boolean;
  fromMount: boolean;
  techniques?: string[];
  sweepTo?: Position;
  dice: SuppliedDice[];
  askFor: string[];
}

/** `attack` as a step of a batch, with characters named by their refs. */
export interface AttackStepInput {
  attacker: string;
  target: string;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  aim?: Aim;
  technique?: Technique;
  naturalAttack?: string;
  bothHands?: boolean;
  fromMount?: boolean;
  techniques?: string[];
  sweepTo?: PositionInput;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
}

/** One of the seven attributes, in the order of the d8 that picks one. */
export type Attribute = "STRENGTH" | "PERCEPTION" | "ENDURANCE" | "CHARISMA" | "INTELLIGENCE" | "AGILITY" | "LUCK";

/** A number of points for each attribute. */
export interface AttributeAmounts {
  strength: number;
  perception: number;
  endurance: number;
  charisma: number;
  intelligence: number;
  agility: number;
  luck: number;
}

/** A number of points for each attribute. */
export interface AttributeAmountsInput {
  strength?: number;
  perception?: number;
  endurance?: number;
  charisma?: number;
  intelligence?: number;
  agility?: number;
  luck?: number;
}

/** An attribute, and what can be bought of it. */
export interface AttributeOption {
  attribute: Attribute;
  name: string;
  minimum: number;
  maximum: number;
  bought: number;
  final: number;
}

/** The seven attributes, without temporary changes. One left out is 5, plus any Gain perk. */
export interface Attributes {
  strength: number;
  perception: number;
  endurance: number;
  charisma: number;
  intelligence: number;
  agility: number;
  luck: number;
}

/** The seven attributes, without temporary changes. One left out is 5, plus any Gain perk. */
export interface AttributesInput {
  strength?: number;
  perception?: number;
  endurance?: number;
  charisma?: number;
  intelligence?: number;
  agility?: number;
  luck?: number;
}

/** A fight, and who in it is to play itself. */
export interface AutoPlayInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  fight: FightInput;
  teams?: string[];
  turns?: number;
  language?: string;
  packs?: PackInput[];
}

/** A fight after it has played itself for a while. */
export interface AutoPlayResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  fight: Fight;
  before?: Upkeep;
  steps: FightStepResult[];
  after?: Upkeep;
  stop: AutoPlayStop;
}

/** Why `autoPlay` stopped. Unless it is `OVER` or a `STALEMATE`, the fight can go on. */
export type AutoPlayStop = "OVER" | "STALEMATE" | "OTHER_TEAM" | "TURNS" | "BUDGET";

/** How easy gear is to buy. New characters and most shops have only what is `STANDARD` or `COMMON`. */
export type Availability = "COMMON" | "STANDARD" | "RARE";

/** A trap that is known of, and who edges past it. */
export interface AvoidTrapInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: CharacterInput;
  trap: TrapInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  map?: BattleMapInput;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** How getting past went: `AVOIDED` or `TRIGGERED`. */
export interface AvoidTrapResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcome: TrapOutcome;
  total: number | null;
  damage: number;
  character: Character;
  bystanders: Character[];
}

/** `avoidTrap` as a step of a batch, with characters named by their refs. */
export interface AvoidTrapStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: string;
  trap: TrapInput;
  modifier?: number;
  bystanders?: string[];
  map?: BattleMapInput;
  inCombat?: boolean;
}

/** What a party has achieved. */
export interface AwardExperienceInput {
  rulesVersion?: string;
  characters: CharacterInput[];
  slain?: CharacterInput[];
  missionExperience?: number;
  reports?: AdventureReportInput[];
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** The experience earned. */
export interface AwardExperienceResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  awards: ExperienceAward[];
  characters: Character[];
}

/** `awardExperience` as a step of a batch, with characters named by their refs. */
export interface AwardExperienceStepInput {
  characters: string[];
  slain?: string[];
  missionExperience?: number;
  reports?: AdventureReportInput[];
  rules?: RuleSwitchesInput;
}

/** Where a character comes from. It costs nothing. */
export interface Background {
  background: string;
  name: string;
  text: string;
  races: Race[];
  conflicts: string[];
  requirements: TraitRequirements;
  barredPerks: string[];
  choice?: TraitChoice;
  start: StartingChanges;
  ruling?: string;
  gmNotes?: string;
  effects: Effect[];
}

/** A background, and whether the build can have it. */
export interface BackgroundOption {
  background: string;
  name: string;
  text: string;
  taken: boolean;
  available: boolean;
  reasons: string[];
  needs: string[];
  gmApproval: boolean;
  gmNotes: string | null;
  choice: ChoiceOption | null;
}

/** Every background, with its requirements and effects. */
export interface BackgroundsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: Background[];
}

/** Some creatures of one kind. */
export interface Band {
  creature: string;
  name: string;
  count: number;
  team: string;
}

/** One price that a Barter check can lead to. */
export interface BarterOdds {
  chance: Probability;
  bill: Bill;
}

/** What a Barter check brings a price down to. */
export interface BarterPricesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: BarterRow[];
}

/** What a Barter check brings a price down to. */
export interface BarterRow {
  above: number;
  pricePercent: number;
}

/** Characters, and the steps to play with them. `dice` are handed to the steps in order, after any of a step's own, and `askFor` and `rulesVersion` hold for every step. */
export interface BatchInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters?: CharacterInput[];
  astateCharacters?: AstateCharacterInput[];
  astateVehicles?: AstateVehicleInput[];
  steps: BatchStepInput[];
  rules?: RuleSwitchesInput;
  astateRules?: AstateRulesInput;
  skipRefused?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** What a batch came to. Its rolls, modifiers and events are those of all its steps, in order. */
export interface BatchResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  steps: BatchStepResult[];
  characters: Character[];
  astateCharacters?: AstateCharacter[];
  astateVehicles?: AstateVehicle[];
}

/** One step of a batch or a fight. Give exactly one field: the operation to run. */
export interface BatchStepInput {
  influence?: InfluenceStepInput;
  endInfluence?: EndInfluenceStepInput;
  defend?: DefendStepInput;
  gamble?: GambleStepInput;
  reroll?: RerollStepInput;
  bluff?: BluffStepInput;
  readBook?: ReadBookStepInput;
  writeBook?: WriteBookStepInput;
  revive?: ReviveStepInput;
  astateCheck?: AstateCheckStepInput;
  astateCheckOdds?: AstateCheckOddsStepInput;
  astateFire?: AstateFireStepInput;
  astateMelee?: AstateMeleeStepInput;
  astateWound?: AstateWoundStepInput;
  astateFall?: AstateFallStepInput;
  astateFirstAid?: AstateFirstAidStepInput;
  astatePassTime?: AstatePassTimeStepInput;
  astateRecover?: AstateRecoverStepInput;
  astateManeuver?: AstateManeuverStepInput;
  astateVehicleFire?: AstateVehicleFireStepInput;
  astateVehicleDamage?: AstateVehicleDamageStepInput;
  astateFireOdds?: AstateFireOddsStepInput;
  astateMeleeOdds?: AstateMeleeOddsStepInput;
  astateWoundOdds?: AstateWoundOddsStepInput;
  astateFallOdds?: AstateFallOddsStepInput;
  astateVehicleFireOdds?: AstateVehicleFireOddsStepInput;
  astateVehicleDamageOdds?: AstateVehicleDamageOddsStepInput;
  spawn?: SpawnStepInput;
  characterSheet?: CharacterSheetStepInput;
  attack?: AttackStepInput;
  burst?: BurstStepInput;
  throw?: ThrowStepInput;
  lineOfFire?: LineOfFireStepInput;
  createCharacter?: CreateCharacterStepInput;
  creationOptions?: CreationOptionsStepInput;
  checkCharacter?: CheckCharacterStepInput;
  rollDice?: RollDiceStepInput;
  applyDamage?: ApplyDamageStepInput;
  setCondition?: SetConditionStepInput;
  poisonTick?: PoisonTickStepInput;
  endTurn?: EndTurnStepInput;
  passTime?: PassTimeStepInput;
  rest?: RestStepInput;
  takeChem?: TakeChemStepInput;
  eatFruit?: EatFruitStepInput;
  takeRadiation?: TakeRadiationStepInput;
  catchFire?: CatchFireStepInput;
  putOutFire?: PutOutFireStepInput;
  splashAcid?: SplashAcidStepInput;
  treatAcid?: TreatAcidStepInput;
  enterGas?: EnterGasStepInput;
  leaveGas?: LeaveGasStepInput;
  heal?: HealStepInput;
  attackOdds?: AttackOddsStepInput;
  burstOdds?: BurstOddsStepInput;
  throwOdds?: ThrowOddsStepInput;
  rankAttacks?: RankAttacksStepInput;
  levelUp?: LevelUpStepInput;
  levelUpOptions?: LevelUpOptionsStepInput;
  reviseCharacter?: ReviseCharacterStepInput;
  readyTechnique?: ReadyTechniqueStepInput;
  sneak?: SneakStepInput;
  spot?: SpotStepInput;
  steal?: StealStepInput;
  trainAnimal?: TrainAnimalStepInput;
  trade?: TradeStepInput;
  tradeQuote?: TradeQuoteStepInput;
  giveItem?: GiveItemStepInput;
  equip?: EquipStepInput;
  repair?: RepairStepInput;
  modifyWeapon?: ModifyWeaponStepInput;
  noticeTrap?: NoticeTrapStepInput;
  disarmTrap?: DisarmTrapStepInput;
  avoidTrap?: AvoidTrapStepInput;
  setTrap?: SetTrapStepInput;
  triggerTrap?: TriggerTrapStepInput;
  initiative?: InitiativeStepInput;
  delayTurn?: DelayTurnStepInput;
  startTurn?: StartTurnStepInput;
  move?: MoveStepInput;
  standUp?: StandUpStepInput;
  changeStance?: ChangeStanceStepInput;
  reload?: ReloadStepInput;
  clearJam?: ClearJamStepInput;
  setUpWeapon?: SetUpWeaponStepInput;
  swapWeapon?: SwapWeaponStepInput;
  stowWeapon?: StowWeaponStepInput;
  dropWeapon?: DropWeaponStepInput;
  pickUp?: PickUpStepInput;
  useItem?: UseItemStepInput;
  spendActionPoints?: SpendActionPointsStepInput;
  check?: CheckStepInput;
  checkOdds?: CheckOddsStepInput;
  opposedCheck?: OpposedCheckStepInput;
  opposedCheckOdds?: OpposedCheckOddsStepInput;
  groupCheck?: GroupCheckStepInput;
  groupCheckOdds?: GroupCheckOddsStepInput;
  swim?: SwimStepInput;
  climb?: ClimbStepInput;
  encounter?: EncounterStepInput;
  travel?: TravelStepInput;
  restParty?: RestPartyStepInput;
  forage?: ForageStepInput;
  loot?: LootStepInput;
  itemValue?: ItemValueStepInput;
  awardExperience?: AwardExperienceStepInput;
  changeReputation?: ChangeReputationStepInput;
  snapshot?: string;
}

/** The result of one step, in the field that is named after its operation. */
export interface BatchStepResult {
  operation: string;
  refusal?: StepRefusal;
  influence?: InfluenceResult;
  endInfluence?: EndInfluenceResult;
  defend?: DefendResult;
  gamble?: GambleResult;
  reroll?: RerollResult;
  bluff?: BluffResult;
  readBook?: ReadBookResult;
  writeBook?: WriteBookResult;
  revive?: ReviveResult;
  astateCheck?: AstateCheckResult;
  astateCheckOdds?: AstateCheckOddsResult;
  astateFire?: AstateFireResult;
  astateMelee?: AstateMeleeResult;
  astateWound?: AstateWoundResult;
  astateFall?: AstateFallResult;
  astateFirstAid?: AstateFirstAidResult;
  astatePassTime?: AstatePassTimeResult;
  astateRecover?: AstateRecoverResult;
  astateManeuver?: AstateManeuverResult;
  astateVehicleFire?: AstateVehicleFireResult;
  astateVehicleDamage?: AstateVehicleDamageResult;
  astateFireOdds?: AstatePersonOddsResult;
  astateMeleeOdds?: AstatePersonOddsResult;
  astateWoundOdds?: AstatePersonOddsResult;
  astateFallOdds?: AstatePersonOddsResult;
  astateVehicleFireOdds?: AstateVehicleOddsResult;
  astateVehicleDamageOdds?: AstateVehicleOddsResult;
  spawn?: SpawnResult;
  characterSheet?: CharacterSheetResult;
  attack?: AttackResult;
  burst?: BurstResult;
  throw?: ThrowResult;
  lineOfFire?: LineOfFireResult;
  createCharacter?: CreateCharacterResult;
  creationOptions?: CreationOptionsResult;
  checkCharacter?: CheckCharacterResult;
  rollDice?: RollDiceResult;
  applyDamage?: ApplyDamageResult;
  setCondition?: SetConditionResult;
  poisonTick?: PoisonTickResult;
  endTurn?: EndTurnResult;
  passTime?: PassTimeResult;
  rest?: RestResult;
  takeChem?: TakeChemResult;
  eatFruit?: EatFruitResult;
  takeRadiation?: TakeRadiationResult;
  catchFire?: CatchFireResult;
  putOutFire?: PutOutFireResult;
  splashAcid?: SplashAcidResult;
  treatAcid?: TreatAcidResult;
  enterGas?: EnterGasResult;
  leaveGas?: LeaveGasResult;
  heal?: HealResult;
  attackOdds?: AttackOddsResult;
  burstOdds?: AttackOddsResult;
  throwOdds?: AttackOddsResult;
  rankAttacks?: RankAttacksResult;
  levelUp?: LevelUpResult;
  levelUpOptions?: LevelUpOptionsResult;
  reviseCharacter?: ReviseCharacterResult;
  readyTechnique?: ReadyTechniqueResult;
  sneak?: SneakResult;
  spot?: SpotResult;
  steal?: StealResult;
  trainAnimal?: TrainAnimalResult;
  trade?: TradeResult;
  tradeQuote?: TradeQuoteResult;
  giveItem?: GiveItemResult;
  equip?: EquipResult;
  repair?: RepairResult;
  modifyWeapon?: ModifyWeaponResult;
  noticeTrap?: NoticeTrapResult;
  disarmTrap?: DisarmTrapResult;
  avoidTrap?: AvoidTrapResult;
  setTrap?: SetTrapResult;
  triggerTrap?: TriggerTrapResult;
  initiative?: InitiativeResult;
  delayTurn?: DelayTurnResult;
  startTurn?: StartTurnResult;
  move?: MoveResult;
  standUp?: StandUpResult;
  changeStance?: ChangeStanceResult;
  reload?: ReloadResult;
  clearJam?: ClearJamResult;
  setUpWeapon?: SetUpWeaponResult;
  swapWeapon?: SwapWeaponResult;
  stowWeapon?: StowWeaponResult;
  dropWeapon?: DropWeaponResult;
  pickUp?: PickUpResult;
  useItem?: UseItemResult;
  spendActionPoints?: SpendActionPointsResult;
  check?: CheckResult;
  checkOdds?: CheckOddsResult;
  opposedCheck?: OpposedCheckResult;
  opposedCheckOdds?: OpposedCheckOddsResult;
  groupCheck?: GroupCheckResult;
  groupCheckOdds?: GroupCheckOddsResult;
  swim?: SwimResult;
  climb?: ClimbResult;
  encounter?: EncounterResult;
  travel?: TravelResult;
  restParty?: RestPartyResult;
  forage?: ForageResult;
  loot?: LootResult;
  itemValue?: ItemValueResult;
  awardExperience?: AwardExperienceResult;
  changeReputation?: ChangeReputationResult;
}

/** Walls and rough ground. All else is open ground, without end. */
export interface BattleMap {
  walls: Wall[];
  ground: Ground[];
}

/** Walls and rough ground. All else is open ground, without end. */
export interface BattleMapInput {
  walls?: WallInput[];
  ground?: GroundInput[];
}

/** What a deal comes to at one price. */
export interface Bill {
  pricePercent: number;
  price: number;
  credit: number;
  balance: number;
  affordable: boolean;
}

/** A band of a blast, out to its radius. With a radius alone, it deals full damage. */
export interface BlastRing {
  radius: number;
  percent?: number;
  damage?: string;
  status?: RingStatus;
  duration?: string;
}

/** A band of a blast, out to its radius. With a radius alone, it deals full damage. */
export interface BlastRingInput {
  radius: number;
  percent?: number;
  damage?: string;
  status?: RingStatus;
  duration?: string;
}

/** A thief who has been caught. */
export interface BluffInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  firstTheft?: boolean;
  modifier?: number;
  language?: string;
  packs?: PackInput[];
}

/** Whether the story held. */
export interface BluffResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  total: number | null;
}

/** `bluff` as a step of a batch, with characters named by their refs. */
export interface BluffStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  firstTheft?: boolean;
  modifier?: number;
}

/** How a race is built, which decides what heals it and what finds its weak points. */
export type Body = "HUMANOID" | "ROBOT" | "BEAST";

/** A condition that wounds bring on in a fight. */
export interface BreakingPoint {
  condition: string;
  belowPercent: number;
  lingers?: number;
}

/** A party, a difficulty, and what may appear. With no list of that, anything hostile may. */
export interface BuildEncounterInput {
  rulesVersion?: string;
  seed?: string | number;
  party: CharacterInput[];
  difficulty?: string;
  creatures?: string[];
  families?: string[];
  kinds?: EncounterKind[];
  mostOpponents?: number;
  distance?: number;
  map?: BattleMapInput;
  lighting?: Lighting;
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** Opponents, and how the party fared against them. It lists no dice. */
export interface BuildEncounterResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  reached: boolean;
  bands: Band[];
  opponents: Character[];
  characters: Character[];
  odds: SimulateFightResult;
}

/** What is carried: up to the light load, up to the full load, or more. */
export type Burden = "LIGHT" | "HEAVY" | "OVERLOADED";

/** A burst or volley, fully resolved. */
export interface BurstFigures {
  rounds: number;
  volley: boolean;
  roundsUp: boolean;
  hitModifier: number;
  damageBonus: number;
  range: number | null;
  actionPoints: number | null;
}

/** A burst or a volley. */
export interface BurstInput {
  attacker: CharacterInput;
  target: CharacterInput;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  bothHands?: boolean;
  aim?: Aim;
  technique?: Technique;
  naturalAttack?: string;
  fromMount?: boolean;
  techniques?: string[];
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  language?: string;
  packs?: PackInput[];
}

/** A burst or a volley to weigh up. */
export interface BurstOddsInput {
  attacker: CharacterInput;
  target: CharacterInput;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  bothHands?: boolean;
  aim?: Aim;
  technique?: Technique;
  naturalAttack?: string;
  fromMount?: boolean;
  techniques?: string[];
  rulesVersion?: string;
  language?: string;
  packs?: PackInput[];
}

/** `burstOdds` as a step of a batch, with characters named by their refs. */
export interface BurstOddsStepInput {
  attacker: string;
  target: string;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  bothHands?: boolean;
  aim?: Aim;
  technique?: Technique;
  naturalAttack?: string;
  fromMount?: boolean;
  techniques?: string[];
}

/** What came of a burst or a volley. */
export interface BurstResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcome: AttackOutcome;
  total: number;
  damage: number;
  actionPointCost: number;
  attacker: Character;
  target: Character;
  bystanders: Character[];
  landing: Position | null;
  roundsFired: number;
  roundsHit: number;
  interceptedBy: string | null;
  blocked: boolean;
}

/** `burst` as a step of a batch, with characters named by their refs. */
export interface BurstStep {
  attacker: string;
  target: string;
  distance?: number;
  lighting: Lighting;
  cover: Cover;
  modifier: number;
  bystanders?: string[];
  rules?: RuleSwitches;
  map?: BattleMap;
  bothHands: boolean;
  aim: Aim;
  technique?: Technique;
  naturalAttack?: string;
  fromMount: boolean;
  techniques?: string[];
  dice: SuppliedDice[];
  askFor: string[];
}

/** `burst` as a step of a batch, with characters named by their refs. */
export interface BurstStepInput {
  attacker: string;
  target: string;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  bothHands?: boolean;
  aim?: Aim;
  technique?: Technique;
  naturalAttack?: string;
  fromMount?: boolean;
  techniques?: string[];
  dice?: SuppliedDiceInput[];
  askFor?: string[];
}

/** A kind of round. It fits every weapon of its calibre. */
export interface CatalogAmmunition {
  catalogId: string;
  name: string;
  caliber: string;
  damage?: string;
  damageBonus: number;
  damageType?: DamageType;
  hitModifier: number;
  armorPiercing: boolean;
  antiTank: boolean;
  blast: BlastRing[];
  acid?: AcidType;
  armorWear: number;
  gas?: GasPayload;
  packSize?: number;
  weight?: number;
  value?: number;
  availability?: Availability;
  gmNotes?: string;
}

/** A suit of the catalogue, with its helmet. A figure left out is 0. */
export interface CatalogArmor {
  catalogId: string;
  name: string;
  armorClass?: number;
  thresholds?: ArmorThresholds;
  helmetThresholds?: ArmorThresholds;
  resistsPiercing?: boolean;
  attributeChanges?: AttributeAmounts;
  skillChanges?: SkillAmount[];
  poisonResistance?: number;
  radiationResistance?: number;
  gasInhaled?: number;
  gasContact?: number;
  weight?: number;
  value?: number;
  category: ArmorCategory;
  wearer: ArmorWearer;
  effects: Effect[];
  countsAs?: string;
}

/** A drug or medicine. Chems weigh nothing. */
export interface CatalogChem {
  catalogId: string;
  name: string;
  healing?: string;
  effects?: ChemEffects;
  duration?: ChemPeriod;
  afterEffects?: ChemEffects;
  afterDelay?: ChemPeriod;
  afterDuration?: ChemPeriod;
  afterEffectsDc?: number;
  addictionRate: number;
  maxDoses: number;
  doseDefersAfterEffects: boolean;
  attributeCap?: number;
  neutralizesAcid: boolean;
  immuneRaces: Race[];
  weight: number;
  value?: number;
  gmNotes?: string;
  countsAs?: string;
}

/** A tool or other piece of kit. */
export interface CatalogItem {
  catalogId: string;
  name: string;
  skill?: Skill;
  skillBonus: number;
  healing?: string;
  uses?: number;
  opens: LockKind[];
  gasInhaled: number;
  weight?: number;
  value?: number;
  gmNotes?: string;
  countsAs?: string;
}

/** A change to a weapon. That of a gun is also a part, which can be bought and carried. */
export interface CatalogModification {
  catalogId: string;
  name: string;
  kind: ModificationKind;
  dc?: number;
  tool?: string;
  weaponKinds: WeaponKind[];
  weapons: string[];
  barredWeapons: string[];
  needsBlade: boolean;
  worksIn: ModifiedAttacks;
  damageBonus: number;
  hitModifier: number;
  actionPoints: number;
  rangePercent: number;
  range: number;
  accurateRangeBonus: number;
  ignoresLighting: boolean;
  ignoresAimPenalty: boolean;
  silent: boolean;
  setUpRounds: number;
  reloadActionPoints?: number;
  tearingDamage?: string;
  charge?: string;
  carriesDose: boolean;
  enlargesMagazine: boolean;
  weight?: number;
  value?: number;
  availability?: Availability;
  gmNotes?: string;
}

/** An alarm, trap, mine or explosive charge. */
export interface CatalogTrap {
  catalogId: string;
  name: string;
  kind: TrapKind;
  noticeDc: number;
  setDc?: number;
  disarmDc: number;
  damage?: string;
  damageBonus: number;
  damageType?: DamageType;
  blast: BlastRing[];
  gasRadius?: number;
  deliversPoison: boolean;
  timer: boolean;
  weight?: number;
  value?: number;
  gmNotes?: string;
}

/** A weapon of the catalogue. A figure left out comes from its ammunition or its kind. */
export interface CatalogWeapon {
  catalogId: string;
  name: string;
  kind: WeaponKind;
  skill?: Skill;
  grip?: Grip;
  ranged?: boolean;
  usesLeg?: boolean;
  minStrength?: number;
  damage?: string;
  damageBonus?: number;
  damageType?: DamageType;
  addsMeleeDamage?: boolean;
  addsAmmunitionDice?: boolean;
  armorPiercing?: boolean;
  antiTank?: boolean;
  thresholdPerRound?: boolean;
  hitModifier?: number;
  range?: number;
  accurateRangeBonus?: number;
  ignoresAccurateRange?: boolean;
  ignoresArmorClass?: boolean;
  criticalBonus?: number;
  skillCriticals?: SkillCritical[];
  fumbleBonus?: number;
  fumbleShift?: number;
  fumbleExplosion?: string;
  actionPoints?: number;
  allActionPoints?: boolean;
  canAim?: boolean;
  burst?: WeaponBurst;
  burstOnly?: boolean;
  specialAttacks?: SpecialAttack[];
  setUpRounds?: number;
  knockdown?: number;
  knockdownDc?: number;
  blade?: boolean;
  knockbackDc?: number;
  knockback?: string;
  poisonPoints?: number;
  neurotoxinPoints?: number;
  radiationPoints?: number;
  knockoutDc?: number;
  blast?: BlastRing[];
  grenade?: boolean;
  line?: boolean;
  acid?: AcidType;
  armorWear?: number;
  gas?: GasPayload;
  caliber?: string;
  magazine?: number;
  ammunitionPerShot?: number;
  reloadActionPoints?: number;
  reloadAllActionPoints?: boolean;
  reloadsFromSunlight?: boolean;
  singleUse?: boolean;
  carriedBonus?: SkillAmount;
  weight?: number;
  value?: number;
  gmNotes?: string;
  availability?: Availability;
  naturalTo: Race[];
  trained?: boolean;
  rulesOut?: string[];
  loud?: boolean;
  countsAs?: string;
}

/** A character who is set alight. */
export interface CatchFireInput {
  rulesVersion?: string;
  character: CharacterInput;
  language?: string;
  packs?: PackInput[];
}

/** A character on fire. */
export interface CatchFireResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
}

/** `catchFire` as a step of a batch, with characters named by their refs. */
export interface CatchFireStepInput {
  character: string;
}

/** Deeds, as the GM weighs them. With no change, the result just names the ranks. */
export interface ChangeReputationInput {
  rulesVersion?: string;
  character?: CharacterInput;
  karmaChange?: number;
  fameChange?: number;
  language?: string;
  packs?: PackInput[];
}

/** A character's standing. */
export interface ChangeReputationResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  karmaRank: KarmaRank;
  fameRank: FameRank;
}

/** `changeReputation` as a step of a batch, with characters named by their refs. */
export interface ChangeReputationStepInput {
  character?: string;
  karmaChange?: number;
  fameChange?: number;
}

/** Who changes stance, and to what. */
export interface ChangeStanceInput {
  rulesVersion?: string;
  character: CharacterInput;
  stance: Stance;
  language?: string;
  packs?: PackInput[];
}

/** The character in its new stance. */
export interface ChangeStanceResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `changeStance` as a step of a batch, with characters named by their refs. */
export interface ChangeStanceStep {
  character: string;
  stance: Stance;
}

/** `changeStance` as a step of a batch, with characters named by their refs. */
export interface ChangeStanceStepInput {
  character: string;
  stance: Stance;
}

/** A Fallout character. No field is required, and the defaults make an ordinary human of level 1. */
export interface Character {
  ref?: string;
  name?: string;
  team?: string;
  creature?: string;
  race: Race;
  variant?: string;
  level: number;
  experience?: number;
  unspentSkillPoints: number;
  attributes: Attributes;
  stats?: Stats;
  skills: KnownSkill[];
  perks: HeldPerk[];
  backgrounds?: HeldBackground[];
  traits?: HeldTrait[];
  advances?: Advance[];
  revivalsUsed?: number;
  hitPoints: number;
  actionPoints: number;
  turn?: TurnRecord;
  stance: Stance;
  position?: Position;
  hiddenFrom?: string[];
  conditions: Condition[];
  poison?: Poison;
  radiation?: Radiation;
  chems: ChemDose[];
  addictions: Addiction[];
  fruitRounds?: number;
  roundsRested?: number;
  armor?: Armor;
  weapon?: Weapon;
  offhandWeapon?: Weapon;
  backpackWeapon?: Weapon;
  mountedWeapon?: Weapon;
  inventory?: Item[];
  karma?: number;
  fame?: number;
  task?: Task;
  dailyUses: DailyUse[];
  temperament?: string;
  pet?: string;
  money?: number;
  notes?: string;
  appData?: string;
}

/** All that a player chooses for a new character. */
export interface CharacterBuild {
  ref?: string;
  name?: string;
  team?: string;
  race: Race;
  variant?: string;
  attributes: Attributes;
  backgrounds: HeldBackground[];
  traits: HeldTrait[];
  skills: SkillPick[];
  perks: PerkPick[];
  advances: Advance[];
  purchases: Purchase[];
}

/** A Fallout character. No field is required, and the defaults make an ordinary human of level 1. */
export interface CharacterInput {
  ref?: string;
  name?: string;
  team?: string;
  creature?: string;
  race?: Race;
  variant?: string;
  level?: number;
  experience?: number;
  unspentSkillPoints?: number;
  attributes?: AttributesInput;
  stats?: StatsInput;
  skills?: KnownSkillInput[];
  perks?: HeldPerkInput[];
  backgrounds?: HeldBackgroundInput[];
  traits?: HeldTraitInput[];
  advances?: AdvanceInput[];
  revivalsUsed?: number;
  hitPoints?: number;
  actionPoints?: number;
  turn?: TurnRecordInput;
  stance?: Stance;
  position?: PositionInput;
  hiddenFrom?: string[];
  conditions?: ConditionInput[];
  poison?: PoisonInput;
  radiation?: RadiationInput;
  chems?: ChemDoseInput[];
  addictions?: AddictionInput[];
  fruitRounds?: number;
  roundsRested?: number;
  armor?: ArmorInput;
  weapon?: WeaponInput;
  offhandWeapon?: WeaponInput;
  backpackWeapon?: WeaponInput;
  mountedWeapon?: WeaponInput;
  inventory?: ItemInput[];
  karma?: number;
  fame?: number;
  task?: TaskInput;
  dailyUses?: DailyUseInput[];
  temperament?: string;
  pet?: string;
  money?: number;
  notes?: string;
  appData?: string;
  snapshot?: string;
}

/** A character to describe. */
export interface CharacterSheetInput {
  rulesVersion?: string;
  character: CharacterInput;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** A character's figures as they stand. Each carries its own parts, so `modifiers` is empty. */
export interface CharacterSheetResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  name: string;
  race: Race;
  level: number;
  experience: number;
  experienceToNext: number | null;
  unspentSkillPoints: number;
  perkSlots: number;
  levelsPerPerk: number | null;
  state: SheetState;
  attributes: SheetAttribute[];
  stats: SheetStat[];
  skills: SheetSkill[];
  armorClass: SheetFigure;
  ownArmorClass: SheetFigure;
  thresholds: SheetThreshold[];
  criticalRow: SheetFigure;
  fumbleRow: SheetFigure;
  perks: SheetPerk[];
  backgrounds: SheetBackground[];
  traits: SheetTrait[];
  armor: ArmorFigures | null;
  weapons: SheetWeapon[];
  advanceCounts: AdvanceCount[];
  techniques: SheetTechnique[];
}

/** `characterSheet` as a step of a batch, with characters named by their refs. */
export interface CharacterSheetStepInput {
  character: string;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
}

/** A sheet of any level. */
export interface CheckCharacterInput {
  rulesVersion?: string;
  character: CharacterInput;
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** What on a sheet the rules would not allow. Play takes the sheet all the same. */
export interface CheckCharacterResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  legal: boolean;
  problems: Problem[];
  approvals: Problem[];
}

/** `checkCharacter` as a step of a batch, with characters named by their refs. */
export interface CheckCharacterStepInput {
  character: string;
  rules?: RuleSwitchesInput;
}

/** A check to roll. */
export interface CheckInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: CharacterInput;
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  risksAccident?: boolean;
  bystanders?: CharacterInput[];
  inCombat?: boolean;
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** A check to weigh. */
export interface CheckOddsInput {
  rulesVersion?: string;
  character?: CharacterInput;
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  risksAccident?: boolean;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** The exact chances of a check. */
export interface CheckOddsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  success: Probability;
  criticalSuccess: Probability;
  criticalFailure: Probability;
  accident: Probability;
  sides: number;
  dc: number;
}

/** `checkOdds` as a step of a batch, with characters named by their refs. */
export interface CheckOddsStepInput {
  character?: string;
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  risksAccident?: boolean;
  bystanders?: string[];
}

/** How a check came out. */
export interface CheckResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  critical: boolean;
  total: number | null;
  dc: number;
  finished: boolean;
  accident: boolean;
  character: Character;
  lockBroken?: boolean;
}

/** `check` as a step of a batch, with characters named by their refs. */
export interface CheckStep {
  dice: SuppliedDice[];
  askFor: string[];
  character?: string;
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  modifier: number;
  tool?: string;
  lock: LockKind;
  lighting: Lighting;
  oppositeSex: boolean;
  sameSex?: boolean;
  risksAccident: boolean;
  bystanders?: string[];
  inCombat: boolean;
  rules?: RuleSwitches;
}

/** `check` as a step of a batch, with characters named by their refs. */
export interface CheckStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: string;
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  risksAccident?: boolean;
  bystanders?: string[];
  inCombat?: boolean;
  rules?: RuleSwitchesInput;
}

/** A chem in the blood. */
export interface ChemDose {
  chem: string;
  phase: ChemPhase;
  rounds?: number;
  doses: number;
  healed?: number;
}

/** A chem in the blood. */
export interface ChemDoseInput {
  chem: string;
  phase?: ChemPhase;
  rounds?: number;
  doses?: number;
  healed?: number;
}

/** What a chem does, as it works or afterwards. */
export interface ChemEffects {
  attributes?: AttributeAmounts;
  actionPoints: number;
  normalThreshold: number;
  radiationResistance: number;
  poisonLevels: number;
  radiationLevels: number;
  damage?: string;
  percentOfHealingLost: number;
  changes: Effect[];
}

/** A length of time: `amount` units of `unitRounds` rounds each. */
export interface ChemPeriod {
  amount: string;
  unitRounds: number;
}

/** Where a dose has got to: `WORKING`, `WAITING` for delayed after-effects, or in its `AFTER_EFFECTS`. */
export type ChemPhase = "WORKING" | "WAITING" | "AFTER_EFFECTS";

/** Every drug and medicine. */
export interface ChemsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CatalogChem[];
}

/** What must be named with a background or a trait. */
export interface ChoiceOption {
  kind: TraitChoiceKind;
  count: number;
  optional: boolean;
  among: NamedChoice[];
}

/** Who clears which weapon. */
export interface ClearJamInput {
  rulesVersion?: string;
  character: CharacterInput;
  slot?: WeaponSlot;
  language?: string;
  packs?: PackInput[];
}

/** The character with its weapon cleared. */
export interface ClearJamResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `clearJam` as a step of a batch, with characters named by their refs. */
export interface ClearJamStep {
  character: string;
  slot: WeaponSlot;
}

/** `clearJam` as a step of a batch, with characters named by their refs. */
export interface ClearJamStepInput {
  character: string;
  slot?: WeaponSlot;
}

/** A climb. */
export interface ClimbInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: CharacterInput;
  surface: Surface;
  facingWall?: boolean;
  corner?: boolean;
  load?: number;
  modifier?: number;
  language?: string;
  packs?: PackInput[];
}

/** How a climb went. */
export interface ClimbResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  total: number;
  dc: number;
}

/** `climb` as a step of a batch, with characters named by their refs. */
export interface ClimbStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: string;
  surface: Surface;
  facingWall?: boolean;
  corner?: boolean;
  load?: number;
  modifier?: number;
}

/** Where smoke hangs. */
export interface Cloud {
  center: Position;
  radius: number;
}

/** Where smoke hangs. */
export interface CloudInput {
  center: PositionInput;
  radius: number;
}

/** A state that a character is in. */
export interface Condition {
  kind: string;
  rounds?: number;
  amount?: number;
  source?: string;
  damage?: string;
  cloud?: Cloud;
  otherCauses?: ConditionCause[];
}

/** A further cause of a condition, such as a knockout during a coma. */
export interface ConditionCause {
  rounds?: number;
  source?: string;
  damage?: string;
  cloud?: Cloud;
}

/** A further cause of a condition, such as a knockout during a coma. */
export interface ConditionCauseInput {
  rounds?: number;
  source?: string;
  damage?: string;
  cloud?: CloudInput;
}

/** A state that a character is in. */
export interface ConditionInput {
  kind: string;
  rounds?: number;
  amount?: number;
  source?: string;
  damage?: string;
  cloud?: CloudInput;
  otherCauses?: ConditionCauseInput[];
}

/** A kind of condition. */
export interface ConditionKind {
  kind: string;
  state: string;
  text: string;
  stopsActions: boolean;
  losesOwnArmorClass: boolean;
  down: boolean;
  endsWithFight: boolean;
  temperament?: string;
  perk?: string;
  effects: Effect[];
}

/** The states that a character can be in. */
export interface ConditionsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: ConditionKind[];
}

/** How one side of an opposed check rolled. */
export interface ContestRoll {
  ref: string;
  total: number | null;
  criticalSuccess: boolean;
  criticalFailure: boolean;
}

/** One side of an opposed check: a character, and what it rolls. */
export interface ContestantInput {
  character?: CharacterInput;
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
}

/** One side of an opposed check: a character, and what it rolls. In a step of a batch, characters are named by their refs. */
export interface ContestantStepInput {
  character?: string;
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
}

/** A mended rule that changes some results. Those cannot be replayed under an earlier version. */
export interface CorrectionEntry {
  correction: string;
  rulesVersion: string;
  text: string;
  game: string;
  area: string;
}

/** What each version of the rules corrected. */
export interface CorrectionsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CorrectionEntry[];
}

/** Obstacles between attacker and target. Bystanders in the way are counted from their positions. */
export interface Cover {
  full: number;
  half: number;
}

/** Obstacles between attacker and target. Bystanders in the way are counted from their positions. */
export interface CoverInput {
  full?: number;
  half?: number;
}

/** A finished build. */
export interface CreateCharacterInput {
  rulesVersion?: string;
  ref?: string;
  name?: string;
  team?: string;
  race?: Race;
  variant?: string;
  attributes?: AttributesInput;
  backgrounds?: HeldBackgroundInput[];
  traits?: HeldTraitInput[];
  skills?: SkillPickInput[];
  perks?: PerkPickInput[];
  advances?: AdvanceInput[];
  purchases?: PurchaseInput[];
  language?: string;
  packs?: PackInput[];
}

/** A new character. */
export interface CreateCharacterResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  startingMoney: number;
  approvals: Problem[];
}

/** `createCharacter` as a step of a batch, with characters named by their refs. */
export interface CreateCharacterStepInput {
  ref?: string;
  name?: string;
  team?: string;
  race?: Race;
  variant?: string;
  attributes?: AttributesInput;
  backgrounds?: HeldBackgroundInput[];
  traits?: HeldTraitInput[];
  skills?: SkillPickInput[];
  perks?: PerkPickInput[];
  advances?: AdvanceInput[];
  purchases?: PurchaseInput[];
}

/** A build, as far as it has got. */
export interface CreationOptionsInput {
  rulesVersion?: string;
  ref?: string;
  name?: string;
  team?: string;
  race?: Race;
  variant?: string;
  attributes?: AttributesInput;
  backgrounds?: HeldBackgroundInput[];
  traits?: HeldTraitInput[];
  skills?: SkillPickInput[];
  perks?: PerkPickInput[];
  advances?: AdvanceInput[];
  purchases?: PurchaseInput[];
  language?: string;
  packs?: PackInput[];
}

/** All that a character builder shows. A count of what is left is below 0 if too much is spent. */
export interface CreationOptionsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  legal: boolean;
  problems: Problem[];
  approvals: Problem[];
  attributePointsLeft: number;
  backgroundsLeft: number;
  traitPointsLeft: number;
  skillsLeft: number;
  tagsLeft: number;
  perkSlotsLeft: number;
  startingMoney: number;
  moneyLeft: number;
  attributes: AttributeOption[];
  stats: StatAmount[];
  races: RaceOption[];
  backgrounds: BackgroundOption[];
  traits: TraitOption[];
  skills: StartingSkillOption[];
  perks: PerkOption[];
  advanceCounts: AdvanceCount[];
  advances: AdvanceOption[];
  goods: GoodsOption[];
}

/** `creationOptions` as a step of a batch, with characters named by their refs. */
export interface CreationOptionsStepInput {
  ref?: string;
  name?: string;
  team?: string;
  race?: Race;
  variant?: string;
  attributes?: AttributesInput;
  backgrounds?: HeldBackgroundInput[];
  traits?: HeldTraitInput[];
  skills?: SkillPickInput[];
  perks?: PerkPickInput[];
  advances?: AdvanceInput[];
  purchases?: PurchaseInput[];
}

/** A stat block. A character with this `creature` takes from it whatever it leaves out. */
export interface Creature {
  creature: string;
  name: string;
  family: string;
  source: CreatureSource;
  race: Race;
  level: number;
  experience: number;
  attributes: AttributeAmounts;
  maxHitPoints?: number;
  sequence?: number;
  maxActionPoints?: number;
  armorClass?: number;
  meleeDamage?: number;
  poisonResistance?: number;
  radiationResistance?: number;
  gasResistanceContact?: number;
  gasResistanceInhaled?: number;
  thresholds?: ArmorThresholds;
  skills: CreatureSkill[];
  backgrounds: string[];
  traits: string[];
  karma?: number;
  fame?: number;
  perks: string[];
  attacks: CreatureAttack[];
  canBeAimedAt: boolean;
  canMove: boolean;
  mindless: boolean;
  tamingDc?: number;
  temperament?: string;
  numberAppearing: string;
  encounters: EncounterKind[];
  armorOptions: string[];
  weaponOptions: GearOption[];
  itemOptions: GearOption[];
  money?: string;
  itemsCarried: string;
  spareRounds: string;
  gmNotes?: string;
}

/** A creature's teeth, claws, sting or breath. */
export interface CreatureAttack {
  attack: string;
  name: string;
  skill: Skill;
  hitChance: number;
  actionPoints: number;
  damage: string;
  addsMeleeDamage: boolean;
  damageType: DamageType;
  range: number;
  ranged: boolean;
  line: boolean;
  canAim: boolean;
  armorPiercing: boolean;
  poisonPoints?: number;
  neurotoxinPoints?: number;
  radiationPoints?: number;
  knockdownDc?: number;
  knockbackDc?: number;
  knockback?: string;
}

/** A name for the attacks of creatures. */
export interface CreatureAttackEntry {
  attack: string;
  name: string;
  creatures: string[];
}

/** The id of every attack in the bestiary. */
export interface CreatureAttacksTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CreatureAttackEntry[];
}

/** A skill that a creature knows. */
export interface CreatureSkill {
  skill: Skill;
  value?: number;
  tagged: boolean;
}

/** Whose figures these are: the `BOOK`'s, or `DERIVED` from one of its people by its rules. */
export type CreatureSource = "BOOK" | "DERIVED" | "SUPPLEMENT" | "HOMEBREW";

/** The bestiary: every stat block, with its attacks and gear. */
export interface CreaturesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: Creature[];
}

/** One result of a critical hit. */
export interface CriticalRow {
  roll: number;
  text: string;
  damagePercent: number;
  ignoresThreshold: boolean;
  armorWear: number;
  destroysHelmet: boolean;
  condition?: string;
  duration?: string;
  knockback?: string;
  cripplesLeg: boolean;
  drops?: Hand;
  ruins?: Hand;
  mortal: boolean;
  kills: boolean;
}

/** How often something with a daily allowance has been used. The day runs from its first use. */
export interface DailyUse {
  rule: string;
  used: number;
  rounds: number;
}

/** How often something with a daily allowance has been used. The day runs from its first use. */
export interface DailyUseInput {
  rule: string;
  used?: number;
  rounds?: number;
}

/** One amount of damage, and how likely it is. */
export interface DamageChance {
  amount: number;
  probability: Probability;
}

/** A kind of damage, which decides the threshold that it meets. */
export type DamageType = "NORMAL" | "LASER" | "FIRE" | "PLASMA" | "EXPLOSIVE" | "PULSE" | "EMP" | "ACID";

/** A character with Defensive Mode, and the AP that it puts into it. */
export interface DefendInput {
  rulesVersion?: string;
  character: CharacterInput;
  actionPoints?: number;
  language?: string;
  packs?: PackInput[];
}

/** The character, on its guard. */
export interface DefendResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  armorClassBonus: number;
  actionPointCost: number;
  character: Character;
}

/** `defend` as a step of a batch, with characters named by their refs. */
export interface DefendStep {
  character: string;
  actionPoints?: number;
}

/** `defend` as a step of a batch, with characters named by their refs. */
export interface DefendStepInput {
  character: string;
  actionPoints?: number;
}

/** Who takes the bet: Hades, for a life, or Jhvh, for a reward. */
export type Deity = "HADES" | "JHVH";

/** Who waits, and for whom. */
export interface DelayTurnInput {
  rulesVersion?: string;
  order: InitiativeEntryInput[];
  ref: string;
  after?: string;
  combatants?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** The order after a delay. */
export interface DelayTurnResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  order: InitiativeEntry[];
}

/** `delayTurn` as a step of a batch, with characters named by their refs. */
export interface DelayTurnStep {
  order?: InitiativeEntry[];
  ref: string;
  after?: string;
  combatants?: string[];
}

/** `delayTurn` as a step of a batch, with characters named by their refs. */
export interface DelayTurnStepInput {
  order?: InitiativeEntryInput[];
  ref: string;
  after?: string;
  combatants?: string[];
}

/** A trap that has been found, and who works on it. */
export interface DisarmTrapInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: CharacterInput;
  trap: TrapInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  map?: BattleMapInput;
  inCombat?: boolean;
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** How disarming went: `DISARMED`, `FAILED` or `TRIGGERED`. */
export interface DisarmTrapResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcome: TrapOutcome;
  total: number | null;
  damage: number;
  character: Character;
  bystanders: Character[];
  recovered: boolean;
}

/** `disarmTrap` as a step of a batch, with characters named by their refs. */
export interface DisarmTrapStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: string;
  trap: TrapInput;
  modifier?: number;
  bystanders?: string[];
  map?: BattleMapInput;
  inCombat?: boolean;
  rules?: RuleSwitchesInput;
}

/** What Doctor and Repair heal, by skill. */
export interface DoctorHealingTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: DoctorRow[];
}

/** What Doctor or Repair heals. */
export interface DoctorRow {
  minSkill: number;
  healing: string;
}

/** Venom or radiation that comes with a hit. A resistance check avoids all of it. */
export interface Dose {
  kind: DoseKind;
  points: number;
}

/** Venom or radiation that an attack carries, and how likely it is to take. */
export interface DoseChance {
  kind: DoseKind;
  points: number;
  chance: Probability;
}

/** Venom or radiation that comes with a hit. A resistance check avoids all of it. */
export interface DoseInput {
  kind: DoseKind;
  points: number;
}

/** What a weapon may carry into a wound. `POISON` is ordinary poison. */
export type DoseKind = "POISON" | "NEUROTOXIN" | "RADIATION";

/** Who drops a weapon. */
export interface DropWeaponInput {
  rulesVersion?: string;
  character: CharacterInput;
  slot?: WeaponSlot;
  language?: string;
  packs?: PackInput[];
}

/** The character with the weapon marked as dropped. */
export interface DropWeaponResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `dropWeapon` as a step of a batch, with characters named by their refs. */
export interface DropWeaponStep {
  character: string;
  slot: WeaponSlot;
}

/** `dropWeapon` as a step of a batch, with characters named by their refs. */
export interface DropWeaponStepInput {
  character: string;
  slot?: WeaponSlot;
}

/** A character who eats fruit. */
export interface EatFruitInput {
  rulesVersion?: string;
  character: CharacterInput;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** A character who has eaten fruit. */
export interface EatFruitResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `eatFruit` as a step of a batch, with characters named by their refs. */
export interface EatFruitStepInput {
  character: string;
  inCombat?: boolean;
}

/** A change to one figure, which holds when all that it names is so. */
export interface Effect {
  target: string;
  amount?: number;
  mode: EffectMode;
  percentOf?: string;
  when: string[];
  skills: Skill[];
  attributes: Attribute[];
  weaponKinds: WeaponKind[];
  damageTypes: DamageType[];
  chem?: string;
  condition?: string;
  attributesBelow?: AttributeAmounts;
  forAllies: boolean;
  order: number;
}

/** Something that an effect can depend on. */
export interface EffectCircumstance {
  circumstance: string;
  text: string;
}

/** Everything that an effect's `when` can name. */
export interface EffectCircumstancesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: EffectCircumstance[];
}

/** What an effect does to its figure with its `amount`. Only `ADD` grows with ranks and doses. */
export type EffectMode = "ADD" | "SET" | "AT_LEAST" | "AT_MOST" | "PERCENT" | "FIXED";

/** A figure that effects can change. */
export interface EffectTarget {
  target: string;
  text: string;
}

/** Every figure that an effect can change. */
export interface EffectTargetsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: EffectTarget[];
}

/** Something that the party runs into. */
export interface Encounter {
  hours: number;
  kind: EncounterKind;
  guide: string;
  avoidable: boolean;
  distance: number;
}

/** Who is met, ready to fight. */
export interface EncounterGroup {
  bands: Band[];
  characters: Character[];
}

/** A party in the wild. */
export interface EncounterInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: CharacterInput[];
  kind?: EncounterKind;
  dc?: number;
  group?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** A kind of encounter. */
export type EncounterKind = "HOSTILE_CREATURES" | "DEADLY_CREATURES" | "PEACEFUL_CREATURES" | "HOSTILE_PEOPLE" | "DEADLY_PEOPLE" | "NEUTRAL_PEOPLE" | "FRIENDLY_PEOPLE" | "FOE_AGAINST_FRIEND" | "STRANGERS_FIGHTING" | "SPECIAL";

/** The party's next encounter. */
export interface EncounterResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  encounter: Encounter;
  group?: EncounterGroup;
}

/** A run of the encounter d100. */
export interface EncounterRow {
  kind: EncounterKind;
  lowest: number;
  highest: number;
  text: string;
  hostile: boolean;
  bands: number;
  lastBandIsFriendly: boolean;
  timesAsMany: number;
  armor?: string;
}

/** `encounter` as a step of a batch, with characters named by their refs. */
export interface EncounterStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: string[];
  kind?: EncounterKind;
  dc?: number;
  group?: boolean;
}

/** The d100 for what a party meets in the wild. */
export interface EncountersTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: EncounterRow[];
}

/** A fight to end, whether or not it is `over`. */
export interface EndFightInput {
  rulesVersion?: string;
  fight: FightInput;
  winner?: string;
  language?: string;
  packs?: PackInput[];
}

/** What a fight left. */
export interface EndFightResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  characters: Character[];
  winner: string | null;
  slain: string[];
  awards: ExperienceAward[];
}

/** A character, and the enemies that it lets go. */
export interface EndInfluenceInput {
  rulesVersion?: string;
  character: CharacterInput;
  targets?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** Everyone, free to fight again. */
export interface EndInfluenceResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  targets: Character[];
}

/** `endInfluence` as a step of a batch, with characters named by their refs. */
export interface EndInfluenceStepInput {
  character: string;
  targets?: string[];
}

/** A character whose turn ends. */
export interface EndTurnInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  radiationZone?: RadiationZone;
  language?: string;
  packs?: PackInput[];
}

/** What the end of a turn brought. */
export interface EndTurnResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  damage: number;
}

/** `endTurn` as a step of a batch, with characters named by their refs. */
export interface EndTurnStep {
  dice: SuppliedDice[];
  askFor: string[];
  character: string;
  radiationZone: RadiationZone;
}

/** `endTurn` as a step of a batch, with characters named by their refs. */
export interface EndTurnStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  radiationZone?: RadiationZone;
}

/** A character, and the cloud that it is now in. */
export interface EnterGasInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  gas: Gas;
  gasMask?: boolean;
  inCombat?: boolean;
  rounds?: number;
  language?: string;
  packs?: PackInput[];
}

/** What the gas did. */
export interface EnterGasResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  damage: number;
}

/** `enterGas` as a step of a batch, with characters named by their refs. */
export interface EnterGasStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  gas: Gas;
  gasMask?: boolean;
  inCombat?: boolean;
  rounds?: number;
}

/** Who moves which weapon or armour where. */
export interface EquipInput {
  rulesVersion?: string;
  character: CharacterInput;
  item: ItemChoiceInput;
  to?: GearPlace;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** The character with its gear moved. */
export interface EquipResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
  leftBehind: Weapon | null;
}

/** `equip` as a step of a batch, with characters named by their refs. */
export interface EquipStepInput {
  character: string;
  item: ItemChoiceInput;
  to?: GearPlace;
  inCombat?: boolean;
}

/** A chance from 0 to 1, with its 95% Wilson interval. */
export interface EstimatedChance {
  value: number;
  low: number;
  high: number;
}

/** One thing that happened. All that its `text` says is in its other fields too. */
export interface Event {
  kind: string;
  subject: string | null;
  amount: number | null;
  rule: string;
  text: string;
  target?: string;
  condition?: string;
  item?: string;
  state?: string;
  cause?: string;
  skill?: string;
  attribute?: string;
  perk?: string;
  location?: string;
  value?: number;
  outOf?: number;
  rounds?: number;
  distance?: number;
  face?: number;
  x?: number;
  y?: number;
}

/** A kind of thing that can happen. */
export interface EventKindEntry {
  kind: string;
  text: string;
  game: string;
  area: string;
}

/** Every `kind` of event, and what its `amount` counts. */
export interface EventKindsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: EventKindEntry[];
}

/** What a weapon in Excellent condition adds: the book's rule, or its worked example. */
export type ExcellentDamage = "HALF" | "QUARTER";

/** What one character earned. */
export interface ExperienceAward {
  ref: string;
  experience: number;
  prizes: LootQuality[];
}

/** A level, and the experience that the book prints for it. */
export interface ExperienceLevel {
  level: number;
  experience: number;
}

/** How widely a character is known. */
export interface FameRank {
  rank: string;
  name: string;
  lowest: number;
  highest: number;
}

/** The ranks of fame. */
export interface FameRanksTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: FameRank[];
}

/** What a win against fate brings. */
export interface FateRow {
  upTo: number;
  rerolls: number;
}

/** What a won gamble with fate brings, by d10. */
export interface FateTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: FateRow[];
}

/** A fight under way. Between calls, a client may add, remove or edit `characters`, and change the map. */
export interface Fight {
  characters: Character[];
  map: BattleMap;
  lighting: Lighting;
  rules: RuleSwitches;
  order: InitiativeEntry[];
  round: number;
  turn?: string;
  over: boolean;
  winner?: string;
  delayed: string[];
  unfinished: UnfinishedStep[];
  quietSince?: number;
  packs?: FightPack[];
}

/** The ratings of a simulated fight, easiest first. */
export interface FightDifficultiesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: FightDifficulty[];
}

/** How hard a fight is for a team. It is the first row whose two figures the team meets. */
export interface FightDifficulty {
  difficulty: string;
  name: string;
  leastWins: number;
  mostFallen: number;
  text: string;
}

/** A fight under way. Between calls, a client may add, remove or edit `characters`, and change the map. */
export interface FightInput {
  characters?: CharacterInput[];
  map?: BattleMapInput;
  lighting?: Lighting;
  rules?: RuleSwitchesInput;
  order?: InitiativeEntryInput[];
  round?: number;
  turn?: string;
  over?: boolean;
  winner?: string;
  delayed?: string[];
  unfinished?: UnfinishedStepInput[];
  quietSince?: number;
  packs?: FightPackInput[];
  snapshot?: string;
}

/** One thing that the character may do. Send its `steps` to `act`. */
export interface FightOption {
  label: string;
  kind: OptionKind;
  actionPointCost: number;
  target?: string;
  to?: Position;
  aim?: Aim;
  odds?: OptionOdds;
  risk?: OptionRisk;
  reason?: string;
  step: FightStep;
  steps: FightStep[];
}

/** A fight in which someone is to choose what to do. */
export interface FightOptionsInput {
  rulesVersion?: string;
  fight: FightInput;
  language?: string;
  packs?: PackInput[];
}

/** What the one whose turn it is may do. */
export interface FightOptionsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  turn: string | null;
  options: FightOption[];
  squares: ReachableSquare[];
}

/** A pack that a fight is played with. */
export interface FightPack {
  pack: string;
  hash: string;
}

/** A pack that a fight is played with. */
export interface FightPackInput {
  pack: string;
  hash: string;
}

/** How hard a fight is for a team. */
export interface FightRating {
  team: string;
  difficulty: string;
  name: string;
  text: string;
}

/** A step that `act` accepts as it is, or as its `snapshot`. It has exactly one field. */
export interface FightStep {
  defend?: DefendStep;
  attack?: AttackStep;
  burst?: BurstStep;
  throw?: ThrowStep;
  setCondition?: SetConditionStep;
  endTurn?: EndTurnStep;
  takeChem?: TakeChemStep;
  putOutFire?: PutOutFireStep;
  heal?: HealStep;
  readyTechnique?: ReadyTechniqueStep;
  delayTurn?: DelayTurnStep;
  move?: MoveStep;
  standUp?: StandUpStep;
  changeStance?: ChangeStanceStep;
  reload?: ReloadStep;
  clearJam?: ClearJamStep;
  setUpWeapon?: SetUpWeaponStep;
  swapWeapon?: SwapWeaponStep;
  dropWeapon?: DropWeaponStep;
  pickUp?: PickUpStep;
  check?: CheckStep;
}

/** The result of one step of a fight, in the field that is named after its operation. */
export interface FightStepResult {
  operation: string;
  refusal?: StepRefusal;
  influence?: InfluenceResult;
  endInfluence?: EndInfluenceResult;
  defend?: DefendResult;
  gamble?: GambleResult;
  reroll?: RerollResult;
  bluff?: BluffResult;
  readBook?: ReadBookResult;
  writeBook?: WriteBookResult;
  revive?: ReviveResult;
  astateCheck?: AstateCheckResult;
  astateCheckOdds?: AstateCheckOddsResult;
  astateFire?: AstateFireResult;
  astateMelee?: AstateMeleeResult;
  astateWound?: AstateWoundResult;
  astateFall?: AstateFallResult;
  astateFirstAid?: AstateFirstAidResult;
  astatePassTime?: AstatePassTimeResult;
  astateRecover?: AstateRecoverResult;
  astateManeuver?: AstateManeuverResult;
  astateVehicleFire?: AstateVehicleFireResult;
  astateVehicleDamage?: AstateVehicleDamageResult;
  astateFireOdds?: AstatePersonOddsResult;
  astateMeleeOdds?: AstatePersonOddsResult;
  astateWoundOdds?: AstatePersonOddsResult;
  astateFallOdds?: AstatePersonOddsResult;
  astateVehicleFireOdds?: AstateVehicleOddsResult;
  astateVehicleDamageOdds?: AstateVehicleOddsResult;
  spawn?: SpawnResult;
  characterSheet?: CharacterSheetResult;
  attack?: AttackResult;
  burst?: BurstResult;
  throw?: ThrowResult;
  lineOfFire?: LineOfFireResult;
  createCharacter?: CreateCharacterResult;
  creationOptions?: CreationOptionsResult;
  checkCharacter?: CheckCharacterResult;
  rollDice?: RollDiceResult;
  applyDamage?: ApplyDamageResult;
  setCondition?: SetConditionResult;
  poisonTick?: PoisonTickResult;
  endTurn?: EndTurnResult;
  passTime?: PassTimeResult;
  rest?: RestResult;
  takeChem?: TakeChemResult;
  eatFruit?: EatFruitResult;
  takeRadiation?: TakeRadiationResult;
  catchFire?: CatchFireResult;
  putOutFire?: PutOutFireResult;
  splashAcid?: SplashAcidResult;
  treatAcid?: TreatAcidResult;
  enterGas?: EnterGasResult;
  leaveGas?: LeaveGasResult;
  heal?: HealResult;
  attackOdds?: AttackOddsResult;
  burstOdds?: AttackOddsResult;
  throwOdds?: AttackOddsResult;
  rankAttacks?: RankAttacksResult;
  levelUp?: LevelUpResult;
  levelUpOptions?: LevelUpOptionsResult;
  reviseCharacter?: ReviseCharacterResult;
  readyTechnique?: ReadyTechniqueResult;
  sneak?: SneakResult;
  spot?: SpotResult;
  steal?: StealResult;
  trainAnimal?: TrainAnimalResult;
  trade?: TradeResult;
  tradeQuote?: TradeQuoteResult;
  giveItem?: GiveItemResult;
  equip?: EquipResult;
  repair?: RepairResult;
  modifyWeapon?: ModifyWeaponResult;
  noticeTrap?: NoticeTrapResult;
  disarmTrap?: DisarmTrapResult;
  avoidTrap?: AvoidTrapResult;
  setTrap?: SetTrapResult;
  triggerTrap?: TriggerTrapResult;
  initiative?: InitiativeResult;
  delayTurn?: DelayTurnResult;
  startTurn?: StartTurnResult;
  move?: MoveResult;
  standUp?: StandUpResult;
  changeStance?: ChangeStanceResult;
  reload?: ReloadResult;
  clearJam?: ClearJamResult;
  setUpWeapon?: SetUpWeaponResult;
  swapWeapon?: SwapWeaponResult;
  stowWeapon?: StowWeaponResult;
  dropWeapon?: DropWeaponResult;
  pickUp?: PickUpResult;
  useItem?: UseItemResult;
  spendActionPoints?: SpendActionPointsResult;
  check?: CheckResult;
  checkOdds?: CheckOddsResult;
  opposedCheck?: OpposedCheckResult;
  opposedCheckOdds?: OpposedCheckOddsResult;
  groupCheck?: GroupCheckResult;
  groupCheckOdds?: GroupCheckOddsResult;
  swim?: SwimResult;
  climb?: ClimbResult;
  encounter?: EncounterResult;
  travel?: TravelResult;
  restParty?: RestPartyResult;
  forage?: ForageResult;
  loot?: LootResult;
  itemValue?: ItemValueResult;
  awardExperience?: AwardExperienceResult;
  changeReputation?: ChangeReputationResult;
  step?: FightStep;
  reason?: string;
  rule?: string;
  upkeep?: Upkeep;
}

/** One thing taken, or a stack of the same. */
export interface Find {
  name: string;
  quantity: number;
  source: string | null;
  item: Item;
  condition: GearCondition | null;
  special: boolean;
  value: number | null;
}

/** A modification that a weapon has. */
export interface FittedModification {
  modification: string;
  dose?: Dose;
  magazine?: number;
}

/** A modification that a weapon has. */
export interface FittedModificationInput {
  modification: string;
  dose?: DoseInput;
  magazine?: number;
}

/** A day spent looking for food. */
export interface ForageInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: CharacterInput[];
  modifier?: number;
  radiationZone?: RadiationZone;
  language?: string;
  packs?: PackInput[];
}

/** What a day's foraging found. */
export interface ForageResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  food: number;
  characters: Character[];
}

/** `forage` as a step of a batch, with characters named by their refs. */
export interface ForageStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: string[];
  modifier?: number;
  radiationZone?: RadiationZone;
}

/** How often something happened. */
export interface Frequency {
  runs: number;
  share: number;
}

/** What one cell of the fumble table does to the attacker. */
export interface FumbleEffect {
  text: string;
  losesActionPoints: boolean;
  knockedDown: boolean;
  damage?: string;
  hitsBystander: boolean;
  selfInjury: boolean;
  explodes: boolean;
  drops: boolean;
  empties: boolean;
  jams: boolean;
  wear: number;
  ruins: boolean;
  cripples: boolean;
}

/** One row of the fumble table. */
export interface FumbleRow {
  roll: number;
  gun: FumbleEffect;
  melee: FumbleEffect;
  poweredMelee: FumbleEffect;
  bareHands: FumbleEffect;
  stillFlies: boolean;
}

/** The results of a critical miss, for each kind of weapon. */
export interface FumblesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: FumbleRow[];
}

/** `RUN` takes the whole turn. `CHARGE`, with that perk, is as fast and leaves AP to attack with. */
export type Gait = "WALK" | "RUN" | "CHARGE";

/** A gambler, and the god that it plays. */
export interface GambleInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  against: Deity;
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** How the bet went. */
export interface GambleResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  total: number;
  stake: number;
  treasure: Treasure | null;
  character: Character;
}

/** `gamble` as a step of a batch, with characters named by their refs. */
export interface GambleStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  against: Deity;
  rules?: RuleSwitchesInput;
}

/** One of the six gases. `SLEEP` is the book's hypnotic gas. */
export type Gas = "SMOKE" | "MUSTARD" | "TEAR" | "ACID_MIST" | "SLEEP" | "TK_BMI";

/** What one gas does, breathed and on contact. */
export interface GasEffects {
  gas: Gas;
  name: string;
  condition: string;
  resistible: boolean;
  damage?: string;
  lastsInCloud: boolean;
  rounds?: string;
  cloudRounds?: string;
  minutesOutOfCombat: boolean;
  contactDamage?: string;
  contactBlindness?: string;
}

/** Makes the damage a gas: it meets no DT, and harms only those who fail an inhaled GR check. */
export interface GasPayload {
  damageRounds?: string;
  unconsciousRounds?: string;
}

/** Makes the damage a gas: it meets no DT, and harms only those who fail an inhaled GR check. */
export interface GasPayloadInput {
  damageRounds?: string;
  unconsciousRounds?: string;
}

/** The six gases, breathed and on contact. */
export interface GasesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: GasEffects[];
}

/** The state of repair of a weapon or armour, from best to worst. */
export type GearCondition = "EXCELLENT" | "GOOD" | "NORMAL" | "BAD" | "DANGER" | "DAMAGED";

/** Something that a person may carry. */
export interface GearOption {
  catalogId: string;
  ammunition?: string;
  quantity?: string;
}

/** Where a character has a thing: in a weapon slot, on the body, or in the inventory. */
export type GearPlace = "MAIN" | "OFFHAND" | "BACKPACK" | "MOUNT" | "ARMOR" | "INVENTORY";

/** Who gives what to whom. */
export interface GiveItemInput {
  rulesVersion?: string;
  giver: CharacterInput;
  receiver: CharacterInput;
  items?: ItemChoiceInput[];
  money?: number;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** Both characters afterwards. */
export interface GiveItemResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  giver: Character;
  receiver: Character;
  items: Item[];
  actionPointCost: number;
}

/** `giveItem` as a step of a batch, with characters named by their refs. */
export interface GiveItemStepInput {
  giver: string;
  receiver: string;
  items?: ItemChoiceInput[];
  money?: number;
  inCombat?: boolean;
}

/** Something that a new character is given. */
export interface GivenGear {
  catalogId: string;
  quantity: number;
}

/** A perk that a new character is given, and that takes no slot. */
export interface GivenPerk {
  perk: string;
  choice?: string;
}

/** A row of the catalogue, and whether the build can buy one more. */
export interface GoodsOption {
  catalogId: string;
  name: string;
  table: string;
  price: number | null;
  packSize: number;
  available: boolean;
  reasons: string[];
  places: GearPlace[];
  unusable: string | null;
}

/** How a weapon is held. `NATURAL` is part of the body; `TWO_HANDED_PREFERRED` is at -20 in one hand. */
export type Grip = "NATURAL" | "ONE_HANDED" | "TWO_HANDED_PREFERRED" | "TWO_HANDED";

/** The results of a critical hit to the groin. */
export interface GroinCriticalsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CriticalRow[];
}

/** A rectangle of one terrain, edges included. */
export interface Ground {
  from: Position;
  to: Position;
  terrain: Terrain;
}

/** A rectangle of one terrain, edges included. */
export interface GroundInput {
  from: PositionInput;
  to: PositionInput;
  terrain: Terrain;
}

/** A check that each of a group makes. */
export interface GroupCheckInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: CharacterInput[];
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  mustPass?: MustPass;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  risksAccident?: boolean;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** A group check to weigh. */
export interface GroupCheckOddsInput {
  rulesVersion?: string;
  characters: CharacterInput[];
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  mustPass?: MustPass;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  risksAccident?: boolean;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** The exact chance of a group check. */
export interface GroupCheckOddsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  success: Probability;
  needed: number;
}

/** `groupCheckOdds` as a step of a batch, with characters named by their refs. */
export interface GroupCheckOddsStepInput {
  characters: string[];
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  mustPass?: MustPass;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  risksAccident?: boolean;
  bystanders?: string[];
}

/** How a group check came out. */
export interface GroupCheckResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  passed: number;
  needed: number;
  dc: number;
  checks: MemberCheck[];
  characters: Character[];
}

/** `groupCheck` as a step of a batch, with characters named by their refs. */
export interface GroupCheckStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: string[];
  skill?: Skill;
  attribute?: Attribute;
  resistance?: Resistance;
  dc?: number;
  mustPass?: MustPass;
  modifier?: number;
  tool?: string;
  lock?: LockKind;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  risksAccident?: boolean;
  bystanders?: string[];
}

/** One of a character's hands. */
export type Hand = "MAIN" | "OFF";

/** The results of a critical hit to the head. */
export interface HeadCriticalsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CriticalRow[];
}

/** A treatment. */
export interface HealInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  healer?: CharacterInput;
  patient?: CharacterInput;
  treatment?: Treatment;
  injury?: string;
  tool?: string;
  inCombat?: boolean;
  modifier?: number;
  bystanders?: CharacterInput[];
  technique?: string;
  language?: string;
  packs?: PackInput[];
}

/** What a treatment did. */
export interface HealResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  finished: boolean;
  success: boolean;
  total: number | null;
  healed: number;
  healer: Character;
  patient: Character | null;
}

/** `heal` as a step of a batch, with characters named by their refs. */
export interface HealStep {
  dice: SuppliedDice[];
  askFor: string[];
  healer?: string;
  patient?: string;
  treatment?: Treatment;
  injury?: string;
  tool?: string;
  inCombat: boolean;
  modifier: number;
  bystanders?: string[];
  technique?: string;
}

/** `heal` as a step of a batch, with characters named by their refs. */
export interface HealStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  healer?: string;
  patient?: string;
  treatment?: Treatment;
  injury?: string;
  tool?: string;
  inCombat?: boolean;
  modifier?: number;
  bystanders?: string[];
  technique?: string;
}

/** A skill that heals. */
export interface HealingSkill {
  skill: Skill;
  treatment: Treatment;
  forRobots: boolean;
  skillPerUse: number;
}

/** The four skills that heal, and how often. */
export interface HealingSkillsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: HealingSkill[];
}

/** A background that a character has. */
export interface HeldBackground {
  background: string;
  choices: string[];
}

/** A background that a character has. */
export interface HeldBackgroundInput {
  background: string;
  choices?: string[];
}

/** A perk that a character has. */
export interface HeldPerk {
  perk: string;
  rank: number;
  choice?: string;
}

/** A perk that a character has. */
export interface HeldPerkInput {
  perk: string;
  rank?: number;
  choice?: string;
}

/** A trait that a character has. */
export interface HeldTrait {
  trait: string;
  cost?: number;
  choices: string[];
}

/** A trait that a character has. */
export interface HeldTraitInput {
  trait: string;
  cost?: number;
  choices?: string[];
}

/** The pack that a file holds. */
export interface ImportedPack {
  name: string;
  hash: string;
  content: string;
  rows: RowCount[];
}

/** A character, and the enemies that it works on. */
export interface InfluenceInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  tactic: Tactic;
  targets: CharacterInput[];
  distance?: number;
  modifier?: number;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** What came of a tactic for one target. */
export interface InfluenceOutcome {
  ref: string;
  condition: string | null;
}

/** Who was swayed. */
export interface InfluenceResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcomes: InfluenceOutcome[];
  actionPointCost: number;
  character: Character;
  targets: Character[];
  bystanders: Character[];
}

/** `influence` as a step of a batch, with characters named by their refs. */
export interface InfluenceStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  tactic: Tactic;
  targets: string[];
  distance?: number;
  modifier?: number;
  bystanders?: string[];
}

/** One combatant's place in the order of action. */
export interface InitiativeEntry {
  ref: string;
  initiative: number;
  sequence: number;
}

/** One combatant's place in the order of action. */
export interface InitiativeEntryInput {
  ref: string;
  initiative: number;
  sequence?: number;
}

/** Who is in the fight. */
export interface InitiativeInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  combatants: CharacterInput[];
  order?: InitiativeEntryInput[];
  language?: string;
  packs?: PackInput[];
}

/** The order of action. */
export interface InitiativeResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  order: InitiativeEntry[];
  combatants: Character[];
}

/** `initiative` as a step of a batch, with characters named by their refs. */
export interface InitiativeStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  combatants: string[];
  order?: InitiativeEntryInput[];
}

/** How hard each crippled limb, and blindness, is to mend. */
export interface InjuriesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: Injury[];
}

/** A lasting injury that a doctor can mend. */
export interface Injury {
  injury: string;
  dc: number;
}

/** A stack of things that a character carries: a row of the catalogue, or anything with a name. */
export interface Item {
  catalogId?: string;
  name?: string;
  quantity: number;
  uses?: number;
  weight?: number;
  backpack?: boolean;
  weapon?: Weapon;
  armor?: Armor;
  exactWeight?: number;
  value?: number;
}

/** Some of a character's things: the first that fit all that is given, looking in the inventory first. */
export interface ItemChoice {
  catalogId?: string;
  name?: string;
  place?: GearPlace;
  index?: number;
  quantity?: number;
}

/** Some of a character's things: the first that fit all that is given, looking in the inventory first. */
export interface ItemChoiceInput {
  catalogId?: string;
  name?: string;
  place?: GearPlace;
  index?: number;
  quantity?: number;
}

/** A stack of things that a character carries: a row of the catalogue, or anything with a name. */
export interface ItemInput {
  catalogId?: string;
  name?: string;
  quantity?: number;
  uses?: number;
  weight?: number;
  backpack?: boolean;
  weapon?: WeaponInput;
  armor?: ArmorInput;
  exactWeight?: number;
  value?: number;
}

/** Something to price. */
export interface ItemValueInput {
  rulesVersion?: string;
  item: ItemInput;
  specialProperty?: SpecialProperty;
  language?: string;
  packs?: PackInput[];
}

/** A price. The modifiers that apply to `value` add up to it. */
export interface ItemValueResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  value: number;
  resaleValue: number;
}

/** `itemValue` as a step of a batch, with characters named by their refs. */
export interface ItemValueStepInput {
  item: ItemInput;
  specialProperty?: SpecialProperty;
}

/** Tools and other kit. */
export interface ItemsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CatalogItem[];
}

/** How good or evil a character is thought to be. */
export interface KarmaRank {
  rank: string;
  name: string;
  karma: number;
  fameNeeded: number;
}

/** The ranks of karma, and the fame that each needs. */
export interface KarmaRanksTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: KarmaRank[];
}

/** A skill listed on the sheet. Only a listed skill gives side bonuses. */
export interface KnownSkill {
  skill: Skill;
  value?: number;
  tagged: boolean;
}

/** A skill listed on the sheet. Only a listed skill gives side bonuses. */
export interface KnownSkillInput {
  skill: Skill;
  value?: number;
  tagged?: boolean;
}

/** A character who reaches clean air. */
export interface LeaveGasInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  gas?: Gas;
  language?: string;
  packs?: PackInput[];
}

/** A character in clean air. */
export interface LeaveGasResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
}

/** `leaveGas` as a step of a batch, with characters named by their refs. */
export interface LeaveGasStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  gas?: Gas;
}

/** The results of a critical hit to the legs. */
export interface LegsCriticalsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CriticalRow[];
}

/** What level 25 needs: the 290,000 XP that the book prints, or its formula's 300,000. */
export type Level25Experience = "PRINTED" | "FORMULA";

/** What an enemy is worth whose level is more than 3 above or below the party's average. */
export type LevelGapExperience = "FULL" | "HALVED";

/** A character, the experience that it has earned, and what it buys. */
export interface LevelUpInput {
  rulesVersion?: string;
  character: CharacterInput;
  experienceGained?: number;
  skillPoints?: SkillSpendingInput[];
  perks?: PerkPickInput[];
  rules?: RuleSwitchesInput;
  advances?: AdvanceInput[];
  traits?: HeldTraitInput[];
  pet?: CharacterInput;
  giveLevelToPet?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** A character, and any choices that its player has pencilled in so far. */
export interface LevelUpOptionsInput {
  rulesVersion?: string;
  character: CharacterInput;
  experienceGained?: number;
  skillPoints?: SkillSpendingInput[];
  perks?: PerkPickInput[];
  rules?: RuleSwitchesInput;
  advances?: AdvanceInput[];
  traits?: HeldTraitInput[];
  pet?: CharacterInput;
  giveLevelToPet?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** What a character could buy next, once it has every level that it has earned. */
export interface LevelUpOptionsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  level: number;
  levelsGained: number;
  experience: number;
  experienceToNext: number | null;
  unspentSkillPoints: number;
  perkSlots: number;
  skills: SkillOption[];
  perks: PerkOption[];
  advanceCounts: AdvanceCount[];
  advances: AdvanceOption[];
}

/** `levelUpOptions` as a step of a batch, with characters named by their refs. */
export interface LevelUpOptionsStepInput {
  character: string;
  experienceGained?: number;
  skillPoints?: SkillSpendingInput[];
  perks?: PerkPickInput[];
  rules?: RuleSwitchesInput;
  advances?: AdvanceInput[];
  traits?: HeldTraitInput[];
  pet?: string;
  giveLevelToPet?: boolean;
}

/** The character, advanced. */
export interface LevelUpResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  levelsGained: number;
  perkSlots: number;
  experienceToNext: number | null;
  pet?: Character;
}

/** `levelUp` as a step of a batch, with characters named by their refs. */
export interface LevelUpStepInput {
  character: string;
  experienceGained?: number;
  skillPoints?: SkillSpendingInput[];
  perks?: PerkPickInput[];
  rules?: RuleSwitchesInput;
  advances?: AdvanceInput[];
  traits?: HeldTraitInput[];
  pet?: string;
  giveLevelToPet?: boolean;
}

/** The experience printed for each level. Later ones take 500 n (n - 1). */
export interface LevelsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: ExperienceLevel[];
}

/** How well one can see, in the book's order. */
export type Lighting = "FULL" | "OVERCAST" | "DIM" | "DARK" | "PITCH_BLACK" | "FULL_MOON" | "HALF_MOON" | "QUARTER_MOON";

/** What one kind of light does to an attack. */
export interface LightingRow {
  lighting: Lighting;
  rangedModifier: number;
  closeModifier: number;
  dark: boolean;
  night: boolean;
  sneakDc: number;
}

/** What each kind of light does to an attack. */
export interface LightingTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: LightingRow[];
}

/** Two characters, and who stands around them. */
export interface LineOfFireInput {
  rulesVersion?: string;
  attacker: CharacterInput;
  target: CharacterInput;
  distance?: number;
  cover?: CoverInput;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  language?: string;
  packs?: PackInput[];
}

/** Who is in the way of an attack, and where a burst's misses can go. */
export interface LineOfFireResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  distance: number;
  fullCover: string[];
  halfCover: string[];
  interceptedBy: string | null;
  strayCone: Position[];
  strayVictims: string[];
  blocked: boolean;
  inSight?: boolean;
  fullCoverWalls?: number;
  halfCoverWalls?: number;
}

/** `lineOfFire` as a step of a batch, with characters named by their refs. */
export interface LineOfFireStepInput {
  attacker: string;
  target: string;
  distance?: number;
  cover?: CoverInput;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
}

/** Something that Lockpick opens, given the right tool. */
export type LockKind = "ORDINARY" | "SAFE" | "ELECTRONIC" | "COMPUTER";

/** What there is to take. */
export interface LootInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  quality?: LootQuality;
  bodies?: CharacterInput[];
  weapons?: WeaponInput[];
  armor?: ArmorInput[];
  searcher?: CharacterInput;
  keepCondition?: boolean;
  taker?: CharacterInput;
  language?: string;
  packs?: PackInput[];
}

/** Which loot table is rolled on. */
export type LootQuality = "POOR" | "AVERAGE" | "EXCELLENT";

/** What was taken. */
export interface LootResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  finds: Find[];
  bodies: Character[];
  searcher: Character | null;
  money?: number;
  taker?: Character;
}

/** A run of the d100 on one loot table. */
export interface LootRow {
  row: string;
  quality: LootQuality;
  lowest: number;
  highest: number;
  condition: GearCondition;
  special: boolean;
}

/** `loot` as a step of a batch, with characters named by their refs. */
export interface LootStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  quality?: LootQuality;
  bodies?: string[];
  weapons?: WeaponInput[];
  armor?: ArmorInput[];
  searcher?: string;
  keepCondition?: boolean;
  taker?: string;
}

/** The three d100 tables for the condition of loot. */
export interface LootTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: LootRow[];
}

/** How one member of a group did. */
export interface MemberCheck {
  ref: string;
  success: boolean;
  critical: boolean;
  total: number | null;
  accident: boolean;
}

/** `MELEE` work needs a tool, and a failure ruins the weapon. `GUN` work needs a part, and risks it. */
export type ModificationKind = "MELEE" | "GUN";

/** What can be fitted to a weapon. */
export interface ModificationsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CatalogModification[];
}

/** The attacks in which a modification works. `ALL_BUT_BURSTS` includes volleys. */
export type ModifiedAttacks = "ALL" | "ALL_BUT_BURSTS" | "SINGLE_SHOTS";

/** One number that went into a total. */
export interface Modifier {
  rule: string;
  label: string;
  value: number;
  appliesTo: string;
  subject?: string;
}

/** A try at fitting a modification. */
export interface ModifyWeaponInput {
  modification: string;
  dose?: DoseInput;
  magazine?: number;
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  item: ItemChoiceInput;
  owner?: CharacterInput;
  modifier?: number;
  dc?: number;
  cost?: number;
  specialist?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** How the fitting went. */
export interface ModifyWeaponResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  dc: number | null;
  hours: number;
  cost: number;
  item: Item;
  condition: GearCondition;
  character: Character;
  owner: Character | null;
}

/** `modifyWeapon` as a step of a batch, with characters named by their refs. */
export interface ModifyWeaponStepInput {
  modification: string;
  dose?: DoseInput;
  magazine?: number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  item: ItemChoiceInput;
  owner?: string;
  modifier?: number;
  dc?: number;
  cost?: number;
  specialist?: boolean;
}

/** Who moves, how far or where to, and over what. */
export interface MoveInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  to?: PositionInput;
  distance?: number;
  terrain?: Terrain;
  gait?: Gait;
  map?: BattleMapInput;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** How far a character got. */
export interface MoveResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  distance: number;
  actionPointCost: number;
  path?: Position[];
}

/** `move` as a step of a batch, with characters named by their refs. */
export interface MoveStep {
  dice: SuppliedDice[];
  askFor: string[];
  character: string;
  to?: Position;
  distance?: number;
  terrain: Terrain;
  gait: Gait;
  map?: BattleMap;
  bystanders?: string[];
}

/** `move` as a step of a batch, with characters named by their refs. */
export interface MoveStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  to?: PositionInput;
  distance?: number;
  terrain?: Terrain;
  gait?: Gait;
  map?: BattleMapInput;
  bystanders?: string[];
}

/** What a metre costs on some ground, or in some state. Only the dearest that applies is paid. */
export interface MovementCost {
  going: string;
  manner: string;
  actionPoints: number;
}

/** What a metre costs, by terrain, stance and injury. */
export interface MovementCostsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: MovementCost[];
}

/** How many of a group must pass: `ANY` one, `HALF` rounded up, `MOST` (more than half), or `ALL`. */
export type MustPass = "ANY" | "HALF" | "MOST" | "ALL";

/** Something that can be named among `choices`. */
export interface NamedChoice {
  choice: string;
  name: string;
}

/** Dice that the client asked to roll itself, and has not yet supplied. */
export interface NeededDice {
  purpose: string;
  subject: string | null;
  sides: number;
  count: number;
}

/** A party that has come near a trap. */
export interface NoticeTrapInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: CharacterInput[];
  trap: TrapInput;
  searching?: boolean;
  area?: number;
  hidden?: boolean;
  lighting?: Lighting;
  modifier?: number;
  language?: string;
  packs?: PackInput[];
}

/** Who noticed a trap. */
export interface NoticeTrapResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  noticedBy: string[];
  dc: number;
  rounds: number;
}

/** `noticeTrap` as a step of a batch, with characters named by their refs. */
export interface NoticeTrapStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: string[];
  trap: TrapInput;
  searching?: boolean;
  area?: number;
  hidden?: boolean;
  lighting?: Lighting;
  modifier?: number;
}

/** A line of a price list. Its figures are for one thing, or one round, and a deal rounds their sum. */
export interface Offer {
  name: string;
  item: Item;
  choice: ItemChoice;
  available: number | null;
  worth: number;
  price: number;
}

/** One character's check against another's. */
export interface OpposedCheckInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  actor: ContestantInput;
  opponent: ContestantInput;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** An opposed check to weigh. */
export interface OpposedCheckOddsInput {
  rulesVersion?: string;
  actor: ContestantInput;
  opponent: ContestantInput;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** The exact chances of an opposed check. */
export interface OpposedCheckOddsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  success: Probability;
  tie: Probability;
}

/** `opposedCheckOdds` as a step of a batch, with characters named by their refs. */
export interface OpposedCheckOddsStepInput {
  actor: ContestantStepInput;
  opponent: ContestantStepInput;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  bystanders?: string[];
}

/** Who won an opposed check. */
export interface OpposedCheckResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  winner: string | null;
  margin: number | null;
  actor: ContestRoll;
  opponent: ContestRoll;
  characters: Character[];
}

/** `opposedCheck` as a step of a batch, with characters named by their refs. */
export interface OpposedCheckStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  actor: ContestantStepInput;
  opponent: ContestantStepInput;
  lighting?: Lighting;
  oppositeSex?: boolean;
  sameSex?: boolean;
  bystanders?: string[];
}

/** What an option is for, to group buttons by. One of several steps has the kind of its last. */
export type OptionKind = "ATTACK" | "MOVE" | "WEAPON" | "STANCE" | "DEFEND" | "AID" | "TASK" | "FLEE" | "DELAY" | "END_TURN";

/** The exact odds of an option's attack, as `attackOdds`, `burstOdds` or `throwOdds` gives them. */
export interface OptionOdds {
  hit: Probability;
  kill: Probability | null;
  meanDamage: number | null;
  doses?: DoseChance[];
}

/** What an option's attack may do to the attacker's own side. */
export interface OptionRisk {
  chance: Probability;
  characters: string[];
}

/** How hard a party pushes on. */
export type Pace = "NORMAL" | "FORCED_MARCH" | "DAY_AND_NIGHT";

/** A day's travel at one pace. */
export interface PaceRow {
  pace: Pace;
  hours: number;
  kilometers: number;
  healingRates: number;
  damage: number;
}

/** A day's travel at each pace. */
export interface PacesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: PaceRow[];
}

/** One thing that is wrong with a file. Its `pointer` is into the pack, or is empty. */
export interface PackFileProblem {
  pointer: string;
  message: string;
  cause?: string;
  sheet?: string;
  cell?: string;
}

/** Why a file gives no pack (RFC 9457). */
export interface PackFileProblems {
  cause?: string;
  subject?: string;
  condition?: string;
  item?: string;
  attribute?: string;
  type: string;
  title: string;
  status: number;
  code: string;
  detail: string;
  errors?: PackFileProblem[];
  rule?: string;
  required?: number;
  available?: number;
  seed?: string;
  needs?: NeededDice;
  correction?: string;
  packs?: string[];
  limit?: string;
  maximum?: number;
  step?: number;
}

/** A pack of homebrew. Send its `content` once, and its `hash` alone afterwards. */
export interface PackInput {
  hash?: string;
  content?: string;
}

/** A character, and how long passes: one round, if no unit is given. */
export interface PassTimeInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  radiationZone?: RadiationZone;
  rounds?: number;
  minutes?: number;
  hours?: number;
  days?: number;
  language?: string;
  packs?: PackInput[];
}

/** What some time brought. */
export interface PassTimeResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  damage: number;
  roundsPassed: number;
}

/** `passTime` as a step of a batch, with characters named by their refs. */
export interface PassTimeStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  radiationZone?: RadiationZone;
  rounds?: number;
  minutes?: number;
  hours?: number;
  days?: number;
}

/** A figure that each run has. */
export interface PerRun {
  mean: number;
  least: number;
  most: number;
  total: number;
}

/** A perk: who may take it, and what each rank does. */
export interface Perk {
  perk: string;
  name: string;
  level: number;
  ranks: number | null;
  text: string;
  requirements: PerkRequirements;
  choice?: PerkChoice;
  ranksPerChoice: boolean;
  raises?: Attribute;
  statBonuses: StatAmount[];
  skillBonuses: SkillAmount[];
  thresholds?: Thresholds;
  amount?: number;
  ruling?: string;
  gmNotes?: string;
  effects: Effect[];
}

/** What a perk's `choice` names. */
export type PerkChoice = "WEAPON" | "SKILL" | "CHEM" | "ANIMAL";

/** A perk, and whether the character may take it next. */
export interface PerkOption {
  perk: string;
  name: string;
  text: string;
  level: number;
  rank: number;
  ranks: number | null;
  available: boolean;
  unmet: UnmetRequirement[];
  choice: PerkChoice | null;
  choiceRequired: boolean;
  choices: string[];
}

/** One rank of a perk to take. */
export interface PerkPick {
  perk: string;
  choice?: string;
}

/** One rank of a perk to take. */
export interface PerkPickInput {
  perk: string;
  choice?: string;
}

/** What a character needs, beside its level, to take a perk. */
export interface PerkRequirements {
  attributes?: AttributeAmounts;
  attributesBelow?: AttributeAmounts;
  skills: SkillAmount[];
  anySkill: SkillAmount[];
  races: Race[];
  barredRaces: Race[];
  goodKarma: boolean;
  perk?: string;
}

/** Every perk, with its requirements and effects. */
export interface PerksTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: Perk[];
}

/** Who picks up what. With no `weapon` or `item`, it is a weapon that the character dropped. */
export interface PickUpInput {
  rulesVersion?: string;
  character: CharacterInput;
  slot?: WeaponSlot;
  weapon?: WeaponInput;
  item?: ItemInput;
  language?: string;
  packs?: PackInput[];
}

/** The character with what it picked up. */
export interface PickUpResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
  leftBehind: Weapon | null;
}

/** `pickUp` as a step of a batch, with characters named by their refs. */
export interface PickUpStep {
  character: string;
  slot?: WeaponSlot;
  weapon?: Weapon;
  item?: Item;
}

/** `pickUp` as a step of a batch, with characters named by their refs. */
export interface PickUpStepInput {
  character: string;
  slot?: WeaponSlot;
  weapon?: WeaponInput;
  item?: ItemInput;
}

/** A poisoning, and its clocks. */
export interface Poison {
  kind: PoisonKind;
  points: number;
  roundsElapsed: number;
  roundsSinceDose?: number;
  roundsAtLevel?: number;
  attributeLosses?: AttributeAmounts;
  coma?: boolean;
}

/** A new dose of poison. */
export interface PoisonDose {
  kind: PoisonKind;
  points: number;
}

/** A new dose of poison. */
export interface PoisonDoseInput {
  kind?: PoisonKind;
  points: number;
}

/** A poisoning, and its clocks. */
export interface PoisonInput {
  kind?: PoisonKind;
  points?: number;
  roundsElapsed?: number;
  roundsSinceDose?: number;
  roundsAtLevel?: number;
  attributeLosses?: AttributeAmountsInput;
  coma?: boolean;
}

/** The two toxins, which cancel each other. */
export type PoisonKind = "ORDINARY" | "NEUROTOXIN";

/** What one toxin does at one level. */
export interface PoisonLevel {
  poisonLevel: string;
  kind: PoisonKind;
  level: string;
  leastPoints: number;
  checkRounds: number;
  wearsOffRounds?: number;
  onsetRounds?: number;
  damage?: string;
  attributesPicked?: number;
  attributeLoss?: string;
  drainsToZero: boolean;
  leastAttribute: number;
}

/** What each toxin does at each level. */
export interface PoisonLevelsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: PoisonLevel[];
}

/** A character, what it is given, and how long its poison then runs. */
export interface PoisonTickInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  rounds?: number;
  dose?: PoisonDoseInput;
  antidote?: Antidote;
  language?: string;
  packs?: PackInput[];
}

/** What the poison did. */
export interface PoisonTickResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  damage: number;
  level: string | null;
}

/** `poisonTick` as a step of a batch, with characters named by their refs. */
export interface PoisonTickStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  rounds?: number;
  dose?: PoisonDoseInput;
  antidote?: Antidote;
}

/** A place on the map, in metres. */
export interface Position {
  x: number;
  y: number;
}

/** A place on the map, in metres. */
export interface PositionInput {
  x?: number;
  y?: number;
}

/** A chance from 0 to 1, worked out exactly. */
export interface Probability {
  value: number;
  fraction: string | null;
}

/** One thing that is wrong with an input. */
export interface Problem {
  pointer: string;
  message: string;
  cause?: string;
}

/** Why a request failed (RFC 9457). */
export interface ProblemDetails {
  cause?: string;
  subject?: string;
  condition?: string;
  item?: string;
  attribute?: string;
  type: string;
  title: string;
  status: number;
  code: string;
  detail: string;
  errors?: Problem[];
  rule?: string;
  required?: number;
  available?: number;
  seed?: string;
  needs?: NeededDice;
  correction?: string;
  packs?: string[];
  limit?: string;
  maximum?: number;
  step?: number;
}

/** Something that a new character buys. */
export interface Purchase {
  catalogId: string;
  quantity: number;
  place?: GearPlace;
}

/** Something that a new character buys. */
export interface PurchaseInput {
  catalogId: string;
  quantity?: number;
  place?: GearPlace;
}

/** What a die is rolled for. Each purpose has its own stream of dice. */
export interface PurposeEntry {
  purpose: string;
  text: string;
  game: string;
  area: string;
}

/** What dice are rolled for: the names in `dice` and `askFor`. */
export interface PurposesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: PurposeEntry[];
}

/** A burning character who rolls on the ground. */
export interface PutOutFireInput {
  rulesVersion?: string;
  character: CharacterInput;
  language?: string;
  packs?: PackInput[];
}

/** A character whose fire goes out at the end of this turn. */
export interface PutOutFireResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `putOutFire` as a step of a batch, with characters named by their refs. */
export interface PutOutFireStep {
  character: string;
}

/** `putOutFire` as a step of a batch, with characters named by their refs. */
export interface PutOutFireStepInput {
  character: string;
}

/** What a character is. `ANIMAL` is ours, for beasts. */
export type Race = "HUMAN" | "GHOUL" | "ALPHA_MUTANT" | "SUPER_MUTANT" | "DEATHCLAW" | "COMBAT_ROBOT" | "AI_ROBOT" | "DOG" | "ANIMAL";

/** What a new character of a race may be. */
export interface RaceCreation {
  minimums: AttributeAmounts;
  points: number;
  knownSkills: number;
  skills: Skill[];
  gmApproval: boolean;
  gmNotes?: string;
}

/** A race, and whether a character can be made of it. */
export interface RaceOption {
  race: Race;
  name: string;
  available: boolean;
  reasons: string[];
  needs: string[];
  gmApproval: boolean;
  gmNotes: string | null;
  variants: VariantOption[];
}

/** One race's figures. */
export interface RaceTraits {
  race: Race;
  body: Body;
  caps: AttributeAmounts | null;
  levelsPerPerk: number | null;
  hitPoints: number;
  hitPointsPerLevel: number;
  skillRate: number;
  smallGuns: number;
  poisonResistance: number;
  radiationResistance: number;
  gasContact: number;
  gasInhaled: number;
  thresholds: Thresholds;
  effects: Effect[];
  wears?: ArmorWearer;
  weaponKinds?: WeaponKind[];
  usesTools: boolean;
  creation?: RaceCreation;
}

/** A tribe or a model of a race. On a character of another race it does nothing. */
export interface RaceVariant {
  variant: string;
  race: Race;
  name: string;
  text: string;
  usual: boolean;
  caps?: AttributeAmounts;
  effects: Effect[];
}

/** The tribes and models in which races come. */
export interface RaceVariantsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: RaceVariant[];
}

/** What each race adds to a character. */
export interface RacesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: RaceTraits[];
}

/** The radiation that a character has taken, and its clocks. */
export interface Radiation {
  points: number;
  peakPoints?: number;
  roundsSinceLoss: number;
  roundsCritical: number;
  exposures: RadiationExposure[];
}

/** Time spent in one kind of zone, which counts towards its next check. */
export interface RadiationExposure {
  zone: RadiationZone;
  rounds: number;
}

/** Time spent in one kind of zone, which counts towards its next check. */
export interface RadiationExposureInput {
  zone: RadiationZone;
  rounds?: number;
}

/** The radiation that a character has taken, and its clocks. */
export interface RadiationInput {
  points?: number;
  peakPoints?: number;
  roundsSinceLoss?: number;
  roundsCritical?: number;
  exposures?: RadiationExposureInput[];
}

/** A stage of radiation sickness, and what it does for good to one who first enters it. */
export interface RadiationStage {
  stage: string;
  leastPoints: number;
  text: string;
  maxHitPointsLost?: string;
  attributeChanges: AttributeAmounts;
  wasting?: string;
  mutations: number;
  ghoulChance: number;
  roundsToLive?: number;
}

/** The stages of radiation sickness. */
export interface RadiationStagesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: RadiationStage[];
}

/** How radioactive a place is. */
export type RadiationZone = "NONE" | "TRACE" | "LOW" | "MEDIUM" | "HIGH" | "EXTREME";

/** What one kind of zone does. */
export interface RadiationZoneEffects {
  zone: RadiationZone;
  text: string;
  checkRounds?: number;
  dose: string;
  nourishesGhouls: boolean;
  feedsRadChild: boolean;
}

/** How often each zone calls for a check, and its dose. */
export interface RadiationZonesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: RadiationZoneEffects[];
}

/** A character, its target, and their circumstances. */
export interface RankAttacksInput {
  attacker: CharacterInput;
  target: CharacterInput;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  rulesVersion?: string;
  language?: string;
  packs?: PackInput[];
}

/** A character's options against one target. */
export interface RankAttacksResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  options: RankedAttack[];
  refused: RefusedAttack[];
}

/** `rankAttacks` as a step of a batch, with characters named by their refs. */
export interface RankAttacksStepInput {
  attacker: string;
  target: string;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
}

/** An option that the rules allow, and what it is worth. */
export interface RankedAttack {
  label: string;
  operation: string;
  swap: WeaponSlot | null;
  aim: Aim;
  technique?: Technique;
  naturalAttack?: string;
  bothHands: boolean;
  fromMount?: boolean;
  techniques?: string[];
  actionPointCost: number;
  hit: Probability;
  kill: Probability;
  meanDamage: number;
  damagePerActionPoint: number;
  damageRank: number;
  killRank: number;
  interceptedBy: string | null;
  blocked: boolean;
  doses?: DoseChance[];
}

/** A square that `move` would take the character to now. */
export interface ReachableSquare {
  x: number;
  y: number;
  actionPointCost: number;
  gait: Gait;
}

/** A reader and a book. */
export interface ReadBookInput {
  rulesVersion?: string;
  character: CharacterInput;
  skill: Skill;
  points: number;
  upTo?: number;
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** What the reader learnt. */
export interface ReadBookResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  points: number;
  value: number;
  character: Character;
}

/** `readBook` as a step of a batch, with characters named by their refs. */
export interface ReadBookStepInput {
  character: string;
  skill: Skill;
  points: number;
  upTo?: number;
  rules?: RuleSwitchesInput;
}

/** A member of a party that can start at once. */
export interface ReadyMadeCharacter {
  key: string;
  text: string;
  build: CharacterBuild;
  character: Character;
}

/** A party of our own that can start at once, as builds and as sheets. */
export interface ReadyMadeCharactersTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: ReadyMadeCharacter[];
}

/** A character, and a technique that is not used at once. */
export interface ReadyTechniqueInput {
  rulesVersion?: string;
  character: CharacterInput;
  technique: string;
  language?: string;
  packs?: PackInput[];
}

/** The character, on its guard or poised. */
export interface ReadyTechniqueResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `readyTechnique` as a step of a batch, with characters named by their refs. */
export interface ReadyTechniqueStep {
  character: string;
  technique: string;
}

/** `readyTechnique` as a step of a batch, with characters named by their refs. */
export interface ReadyTechniqueStepInput {
  character: string;
  technique: string;
}

/** The tables that the rules read. */
export interface ReferenceIndex {
  rulesVersion: string;
  tables: TableSummary[];
  languages: string[];
}

/** Every table, by its name. */
export interface ReferenceTables {
  rules: RulesTable;
  purposes: PurposesTable;
  "event-kinds": EventKindsTable;
  "refusal-codes": RefusalCodesTable;
  corrections: CorrectionsTable;
  "astate-difficulties": AstateDifficultiesTable;
  "astate-fire-called-shots": AstateFireCalledShotsTable;
  "astate-melee-areas": AstateMeleeAreasTable;
  "astate-cover": AstateCoverTable;
  "astate-hit-locations": AstateHitLocationsTable;
  "astate-fire-ranges": AstateFireRangesTable;
  "astate-fire-situations": AstateFireSituationsTable;
  "astate-damage": AstateDamageTable;
  "astate-first-aid": AstateFirstAidTable;
  "astate-shock-accumulation": AstateShockAccumulationTable;
  "astate-recovery": AstateRecoveryTable;
  "astate-falling": AstateFallingTable;
  "astate-maneuvers": AstateManeuversTable;
  "astate-maneuverability": AstateManeuverabilityTable;
  "astate-vehicle-fire-ranges": AstateVehicleFireRangesTable;
  "astate-vehicle-hit-locations": AstateVehicleHitLocationsTable;
  "astate-vehicle-damage": AstateVehicleDamageTable;
  perks: PerksTable;
  backgrounds: BackgroundsTable;
  traits: TraitsTable;
  races: RacesTable;
  "race-variants": RaceVariantsTable;
  skills: SkillsTable;
  "advance-tracks": AdvanceTracksTable;
  techniques: TechniquesTable;
  "silent-attacks": SilentAttacksTable;
  conditions: ConditionsTable;
  weapons: WeaponsTable;
  ammunition: AmmunitionTable;
  armor: ArmorTable;
  chems: ChemsTable;
  items: ItemsTable;
  traps: TrapsTable;
  modifications: ModificationsTable;
  timers: TimersTable;
  "weapon-kinds": WeaponKindsTable;
  "weapon-conditions": WeaponConditionsTable;
  "armor-conditions": ArmorConditionsTable;
  aims: AimsTable;
  lighting: LightingTable;
  "accurate-ranges": AccurateRangesTable;
  "stance-modifiers": StanceModifiersTable;
  strays: StraysTable;
  scatter: ScatterTable;
  "torso-criticals": TorsoCriticalsTable;
  "legs-criticals": LegsCriticalsTable;
  "groin-criticals": GroinCriticalsTable;
  "arms-criticals": ArmsCriticalsTable;
  "head-criticals": HeadCriticalsTable;
  fumbles: FumblesTable;
  "poison-levels": PoisonLevelsTable;
  acids: AcidsTable;
  gases: GasesTable;
  "radiation-zones": RadiationZonesTable;
  "radiation-stages": RadiationStagesTable;
  "healing-skills": HealingSkillsTable;
  "doctor-healing": DoctorHealingTable;
  injuries: InjuriesTable;
  levels: LevelsTable;
  "skill-costs": SkillCostsTable;
  "report-grades": ReportGradesTable;
  "karma-ranks": KarmaRanksTable;
  "fame-ranks": FameRanksTable;
  "action-costs": ActionCostsTable;
  "movement-costs": MovementCostsTable;
  "fight-difficulties": FightDifficultiesTable;
  paces: PacesTable;
  surfaces: SurfacesTable;
  encounters: EncountersTable;
  creatures: CreaturesTable;
  loot: LootTable;
  treasures: TreasuresTable;
  "special-properties": SpecialPropertiesTable;
  "barter-prices": BarterPricesTable;
  "repair-steps": RepairStepsTable;
  "repair-jobs": RepairJobsTable;
  tactics: TacticsTable;
  fate: FateTable;
  temperaments: TemperamentsTable;
  "creature-attacks": CreatureAttacksTable;
  "effect-targets": EffectTargetsTable;
  "effect-circumstances": EffectCircumstancesTable;
  "ready-made-characters": ReadyMadeCharactersTable;
}

/** A reason for which the rules refuse a request. */
export interface RefusalCodeEntry {
  code: string;
  text: string;
  game: string;
  area: string;
}

/** Every `code` with which the rules refuse a request. */
export interface RefusalCodesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: RefusalCodeEntry[];
}

/** An option that the rules would refuse just now. */
export interface RefusedAttack {
  label: string;
  operation: string;
  swap: WeaponSlot | null;
  aim: Aim;
  technique?: Technique;
  naturalAttack?: string;
  bothHands: boolean;
  fromMount?: boolean;
  techniques?: string[];
  cause?: string;
  subject?: string;
  condition?: string;
  item?: string;
  attribute?: string;
  code: string;
  detail: string;
}

/** Who reloads which weapon, and with what. */
export interface ReloadInput {
  rulesVersion?: string;
  character: CharacterInput;
  slot?: WeaponSlot;
  ammunition?: string;
  shots?: number;
  sunlight?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** The character with its weapon loaded. */
export interface ReloadResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
  shotsLoaded: number | null;
}

/** `reload` as a step of a batch, with characters named by their refs. */
export interface ReloadStep {
  character: string;
  slot: WeaponSlot;
  ammunition?: string;
  shots?: number;
  sunlight: boolean;
}

/** `reload` as a step of a batch, with characters named by their refs. */
export interface ReloadStepInput {
  character: string;
  slot?: WeaponSlot;
  ammunition?: string;
  shots?: number;
  sunlight?: boolean;
}

/** A try at one step of repair. */
export interface RepairInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  item: ItemChoiceInput;
  owner?: CharacterInput;
  modifier?: number;
  dc?: number;
  hours?: number;
  cost?: number;
  language?: string;
  packs?: PackInput[];
}

/** How hard some gear is to repair. A row that has its id wins, and then one that has its grip. */
export interface RepairJob {
  job: string;
  dc: number;
  hours: number;
  catalogIds: string[];
  weaponKinds: WeaponKind[];
  grip?: Grip;
  armorCategories: ArmorCategory[];
}

/** How hard each weapon and suit is to repair. */
export interface RepairJobsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: RepairJob[];
}

/** How a repair went. The modifiers that apply to `dc` add up to it. */
export interface RepairResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  dc: number | null;
  hours: number;
  cost: number;
  item: Item;
  condition: GearCondition;
  character: Character;
  owner: Character | null;
}

/** `repair` as a step of a batch, with characters named by their refs. */
export interface RepairStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  item: ItemChoiceInput;
  owner?: string;
  modifier?: number;
  dc?: number;
  hours?: number;
  cost?: number;
}

/** One step of repair. */
export interface RepairStepRow {
  condition: GearCondition;
  becomes: GearCondition;
  dc: number;
  materialsPercent: number;
}

/** Each step of repair, with its DC and cost. */
export interface RepairStepsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: RepairStepRow[];
}

/** How good a player's report of an adventure is. */
export type ReportGrade = "OUTSTANDING" | "GOOD" | "ORDINARY" | "POOR" | "MISSING";

/** What a report earns. */
export interface ReportGradeRow {
  grade: ReportGrade;
  experiencePerLevel: number;
  prize: LootQuality | null;
}

/** What a player's report earns. */
export interface ReportGradesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: ReportGradeRow[];
}

/** What sort of thing a perk asks for. `MAXIMUM` means that it has nothing left to raise. */
export type RequirementKind = "SLOT" | "TRAIT" | "RANKS" | "MAXIMUM" | "CHOICE" | "RACE" | "RACE_CAP" | "LEVEL" | "ATTRIBUTE" | "ATTRIBUTE_BELOW" | "SKILL" | "KARMA" | "PERK";

/** A die from the `rolls` of an earlier result, and who wants it changed. */
export interface RerollInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  source: RerollSource;
  sides?: number;
  face: number;
  lowerIsBetter?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** The face that stands. */
export interface RerollResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  face: number;
  usesLeft: number;
  character: Character;
}

/** What allows a reroll: the perk, or a gamble with fate, which is open to anyone with the skill. */
export type RerollSource = "DIVINE_FAVOR" | "FATE";

/** `reroll` as a step of a batch, with characters named by their refs. */
export interface RerollStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  source: RerollSource;
  sides?: number;
  face: number;
  lowerIsBetter?: boolean;
}

/** What a resistance check is made against. */
export type Resistance = "POISON" | "RADIATION" | "GAS_INHALED" | "GAS_CONTACT";

/** A character, and how long it rests: eight hours, if no unit is given. */
export interface RestInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  radiationZone?: RadiationZone;
  rounds?: number;
  minutes?: number;
  hours?: number;
  days?: number;
  language?: string;
  packs?: PackInput[];
}

/** A party, and how long it rests: eight hours, if no unit is given. */
export interface RestPartyInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rounds?: number;
  minutes?: number;
  hours?: number;
  days?: number;
  characters: CharacterInput[];
  radiationZone?: RadiationZone;
  language?: string;
  packs?: PackInput[];
}

/** What a rest brought. Each `healed` or `damaged` event says whose it is. */
export interface RestPartyResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  characters: Character[];
  roundsPassed: number;
}

/** `restParty` as a step of a batch, with characters named by their refs. */
export interface RestPartyStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  rounds?: number;
  minutes?: number;
  hours?: number;
  days?: number;
  characters: string[];
  radiationZone?: RadiationZone;
}

/** What a rest brought. */
export interface RestResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  damage: number;
  roundsPassed: number;
  healed: number;
}

/** `rest` as a step of a batch, with characters named by their refs. */
export interface RestStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  radiationZone?: RadiationZone;
  rounds?: number;
  minutes?: number;
  hours?: number;
  days?: number;
}

/** A character, and what the GM gives it or takes away, in the order of these fields. */
export interface ReviseCharacterInput {
  rulesVersion?: string;
  character: CharacterInput;
  backgrounds?: HeldBackgroundInput[];
  traits?: HeldTraitInput[];
  removePerk?: PerkPickInput;
  givePerk?: PerkPickInput;
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** The character, revised. */
export interface ReviseCharacterResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
}

/** `reviseCharacter` as a step of a batch, with characters named by their refs. */
export interface ReviseCharacterStepInput {
  character: string;
  backgrounds?: HeldBackgroundInput[];
  traits?: HeldTraitInput[];
  removePerk?: PerkPickInput;
  givePerk?: PerkPickInput;
  rules?: RuleSwitchesInput;
}

/** A dead character with a life to spare. */
export interface ReviveInput {
  rulesVersion?: string;
  character: CharacterInput;
  language?: string;
  packs?: PackInput[];
}

/** The character, alive again. */
export interface ReviveResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  revivalsLeft: number;
  character: Character;
}

/** `revive` as a step of a batch, with characters named by their refs. */
export interface ReviveStepInput {
  character: string;
}

/** What a blast leaves on those in it: smoke, a blinding flash, glue, or flames whatever their DT. */
export type RingStatus = "SMOKE" | "FLASH" | "GLUE" | "BURNING";

/** One die. */
export interface Roll {
  purpose: string;
  subject: string | null;
  sides: number;
  face: number;
  supplied: boolean;
}

/** Dice to roll. */
export interface RollDiceInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  expression: string;
  language?: string;
  packs?: PackInput[];
}

/** What some dice came to. */
export interface RollDiceResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  expression: string;
  total: number;
  target?: number;
  success?: boolean;
  label?: string;
  dropped: number[];
  exploded: number[];
}

/** `rollDice` as a step of a batch, with characters named by their refs. */
export interface RollDiceStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  expression: string;
}

/** How much a pack adds to one table. */
export interface RowCount {
  table: string;
  count: number;
}

/** A rule, in our own words. Modifiers, events and refusals cite it by id. */
export interface RuleEntry {
  rule: string;
  title: string;
  text: string;
  ruling?: string;
  switch?: string;
  game: string;
  area: string;
}

/** The optional rules, and the rulings with a second reading. Those of combat are on by default. */
export interface RuleSwitches {
  beyondAccurateRange: boolean;
  lighting: boolean;
  cover: boolean;
  halfCover: boolean;
  stances: boolean;
  strayRounds: boolean;
  excellentDamage: ExcellentDamage;
  aimedDamage: AimedDamage;
  level25Experience: Level25Experience;
  levelGapExperience: LevelGapExperience;
  lockAndTrapExperience: boolean;
  knownSkillLimit: boolean;
}

/** The optional rules, and the rulings with a second reading. Those of combat are on by default. */
export interface RuleSwitchesInput {
  beyondAccurateRange?: boolean;
  lighting?: boolean;
  cover?: boolean;
  halfCover?: boolean;
  stances?: boolean;
  strayRounds?: boolean;
  excellentDamage?: ExcellentDamage;
  aimedDamage?: AimedDamage;
  level25Experience?: Level25Experience;
  levelGapExperience?: LevelGapExperience;
  lockAndTrapExperience?: boolean;
  knownSkillLimit?: boolean;
}

/** Every rule and ruling that a result can cite, in our own words. */
export interface RulesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: RuleEntry[];
}

/** Why a run is worth watching. */
export type SampleKind = "TYPICAL" | "WORST" | "BEST";

/** A run to watch: `startFight` with its seed, and then `autoPlay` with the `nextSeed` of that. */
export interface SampleRun {
  kind: SampleKind;
  run: number;
  seed: string;
  winner: string | null;
  rounds: number;
  down: number;
  dead: number;
}

/** Where a throw that missed comes down. */
export interface ScatterRow {
  roll: number;
  atFeet: boolean;
  further: number;
  rightward: number;
  distanceDie?: number;
  bystander?: number;
}

/** Where a throw that missed comes down. */
export interface ScatterTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: ScatterRow[];
}

/** A condition to impose, or to lift. */
export interface SetConditionInput {
  rulesVersion?: string;
  character?: CharacterInput;
  kind: string;
  rounds?: number;
  remove?: boolean;
  amount?: number;
  source?: string;
  damage?: string;
  cloud?: CloudInput;
  language?: string;
  packs?: PackInput[];
}

/** A character with a condition imposed or lifted. */
export interface SetConditionResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  changed: boolean;
  character: Character;
}

/** `setCondition` as a step of a batch, with characters named by their refs. */
export interface SetConditionStep {
  character?: string;
  kind: string;
  rounds?: number;
  remove: boolean;
  amount?: number;
  source?: string;
  damage?: string;
  cloud?: Cloud;
}

/** `setCondition` as a step of a batch, with characters named by their refs. */
export interface SetConditionStepInput {
  character?: string;
  kind: string;
  rounds?: number;
  remove?: boolean;
  amount?: number;
  source?: string;
  damage?: string;
  cloud?: CloudInput;
}

/** A trap to set. One is taken from any inventory. */
export interface SetTrapInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: CharacterInput;
  trap: TrapInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  map?: BattleMapInput;
  timer?: number;
  inCombat?: boolean;
  rules?: RuleSwitchesInput;
  language?: string;
  packs?: PackInput[];
}

/** How setting went: `SET`, `DUD` or `TRIGGERED`. The players need not be told which of the first two. */
export interface SetTrapResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcome: TrapOutcome;
  total: number | null;
  damage: number;
  character: Character;
  bystanders: Character[];
  trap: Trap | null;
  timer: number | null;
}

/** `setTrap` as a step of a batch, with characters named by their refs. */
export interface SetTrapStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: string;
  trap: TrapInput;
  modifier?: number;
  bystanders?: string[];
  map?: BattleMapInput;
  timer?: number;
  inCombat?: boolean;
  rules?: RuleSwitchesInput;
}

/** Who sets up which weapon. */
export interface SetUpWeaponInput {
  rulesVersion?: string;
  character: CharacterInput;
  slot?: WeaponSlot;
  language?: string;
  packs?: PackInput[];
}

/** The character after a round of setting up. */
export interface SetUpWeaponResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
  roundsLeft: number;
}

/** `setUpWeapon` as a step of a batch, with characters named by their refs. */
export interface SetUpWeaponStep {
  character: string;
  slot: WeaponSlot;
}

/** `setUpWeapon` as a step of a batch, with characters named by their refs. */
export interface SetUpWeaponStepInput {
  character: string;
  slot?: WeaponSlot;
}

/** One way of attacking with a weapon, before the target and the situation are counted. */
export interface SheetAttack {
  name: string;
  operation: string;
  naturalAttack: string | null;
  technique: Technique | null;
  bothHands: boolean;
  fromMount: boolean;
  rounds: number;
  hitChance: SheetFigure;
  damage: string;
  damageBonus: SheetFigure;
  damageType: DamageType;
  actionPoints: SheetFigure | null;
  canAim: boolean;
  aimedActionPoints: number | null;
  reach: number | null;
  accurateRange: number | null;
  criticalChance: number;
  addedCriticalChance: number;
  fumbleChance: number;
  refusal: SheetRefusal | null;
  techniques?: string[];
}

/** An attribute, and how it came about. */
export interface SheetAttribute {
  attribute: Attribute;
  name: string;
  value: number;
  lasting: number;
  parts: SheetPart[];
}

/** A background that the character has. */
export interface SheetBackground {
  background: string;
  rule: string;
  name: string;
  choices: string[];
  text: string;
  gmNotes: string | null;
}

/** A condition that the character is under. */
export interface SheetCondition {
  kind: string;
  name: string;
  text: string;
  rounds: number | null;
}

/** A number, and how it came about. */
export interface SheetFigure {
  value: number;
  parts: SheetPart[];
}

/** One term of a figure. */
export interface SheetPart {
  rule: string;
  label: string;
  value: number;
}

/** A perk that the character has. */
export interface SheetPerk {
  perk: string;
  name: string;
  rank: number;
  choice: string | null;
  text: string;
  gmNotes: string | null;
}

/** Why something would be refused. */
export interface SheetRefusal {
  cause?: string;
  subject?: string;
  condition?: string;
  item?: string;
  attribute?: string;
  code: string;
  rule: string | null;
  detail: string;
}

/** A skill, and how it came about. */
export interface SheetSkill {
  skill: Skill;
  name: string;
  value: number;
  lasting: number;
  parts: SheetPart[];
  known: boolean;
  tagged: boolean;
  steps: number;
}

/** A stat, and how it came about. */
export interface SheetStat {
  stat: Stat;
  name: string;
  value: number;
  lasting: number;
  parts: SheetPart[];
}

/** How the character is faring. */
export interface SheetState {
  hitPoints: number;
  maxHitPoints: number;
  diesBelow: number;
  actionPoints: number;
  maxActionPoints: number;
  canAct: boolean;
  refusal: SheetRefusal | null;
  conscious: boolean;
  down: boolean;
  dying: boolean;
  dead: boolean;
  conditions: SheetCondition[];
  poisonLevel: string | null;
  carriedWeight: number;
  burden: Burden;
}

/** A technique that the character has. */
export interface SheetTechnique {
  technique: string;
  name: string;
  text: string;
  use: TechniqueUse;
  dc: number | null;
  usesLeft: number | null;
}

/** The damage threshold (DT) that one kind of damage meets. */
export interface SheetThreshold {
  damageType: DamageType;
  value: number;
  parts: SheetPart[];
  head: SheetFigure;
}

/** A trait that the character has. */
export interface SheetTrait {
  trait: string;
  rule: string;
  name: string;
  cost: number;
  choices: string[];
  text: string;
  gmNotes: string | null;
}

/** A weapon, and what the character can do with it. */
export interface SheetWeapon {
  slot: WeaponSlot | null;
  ready: boolean;
  figures: WeaponFigures;
  attacks: SheetAttack[];
}

/** What a silent attack from hiding does, from some value of Sneak. */
export interface SilentAttackRow {
  minSkill: number;
  damagePercent: number;
  slayingDc?: number;
  alwaysSlays: boolean;
}

/** What an attack from hiding does, by Sneak. */
export interface SilentAttacksTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: SilentAttackRow[];
}

/** A fight to play many times over. Run k has the seed `<seed>:<k>`. */
export interface SimulateFightInput {
  characters: CharacterInput[];
  map?: BattleMapInput;
  lighting?: Lighting;
  rules?: RuleSwitchesInput;
  rulesVersion?: string;
  seed?: string | number;
  runs?: number;
  firstRun?: number;
  team?: string;
  tally?: string;
  language?: string;
  packs?: PackInput[];
}

/** The odds of a fight. It lists none of the runs' dice or events: replay a run for those. */
export interface SimulateFightResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  runs: number;
  draws: number;
  teams: SimulatedTeam[];
  characters: SimulatedCharacter[];
  rounds: PerRun;
  rating: FightRating;
  samples: SampleRun[];
  nextRun: number;
  tally: string;
}

/** How a character fared. It ends a run in at most one of the three ways. */
export interface SimulatedCharacter {
  ref: string;
  team: string;
  down: Frequency;
  dead: Frequency;
  fled: Frequency;
  ammunition: PerRun;
}

/** How a team fared. */
export interface SimulatedTeam {
  team: string;
  wins: number;
  winChance: EstimatedChance;
}

/** One of the 21 skills. */
export type Skill = "SMALL_GUNS" | "BIG_GUNS" | "ENERGY_WEAPONS" | "UNARMED" | "MELEE_WEAPONS" | "THROWING" | "EVASION" | "FIRST_AID" | "DOCTOR" | "LOCKPICK" | "TRAPS" | "SCIENCE" | "REPAIR" | "PILOT" | "SNEAK" | "STEAL" | "SPEECH" | "BARTER" | "GAMBLING" | "OUTDOORSMAN" | "ANIMAL_TRAINING";

/** A number of points in one skill. */
export interface SkillAmount {
  skill: Skill;
  amount: number;
}

/** A number of points in one skill. */
export interface SkillAmountInput {
  skill: Skill;
  amount: number;
}

/** The price of one step of a skill, in a band of values. */
export interface SkillCost {
  upTo: number;
  cost: number;
  taggedCost: number;
  taggedGain: number;
}

/** What a step of a skill costs, by the value being bought. */
export interface SkillCostsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: SkillCost[];
}

/** Added critical chance for a skilled wielder. Only the best that applies counts. */
export interface SkillCritical {
  aboveSkill: number;
  criticalBonus: number;
}

/** Added critical chance for a skilled wielder. Only the best that applies counts. */
export interface SkillCriticalInput {
  aboveSkill: number;
  criticalBonus: number;
}

/** A skill's starting value. */
export interface SkillFormula {
  skill: Skill;
  weights: AttributeAmounts;
  needs?: AttributeAmounts;
}

/** A skill, and the price of raising it. */
export interface SkillOption {
  skill: Skill;
  name: string;
  value: number;
  known: boolean;
  tagged: boolean;
  nextCost: number | null;
  nextValue: number | null;
  affordable: boolean;
  reasons: string[];
}

/** A skill that a new character knows. */
export interface SkillPick {
  skill: Skill;
  tagged: boolean;
  known: boolean;
}

/** A skill that a new character knows. */
export interface SkillPickInput {
  skill: Skill;
  tagged?: boolean;
  known?: boolean;
}

/** How many skills of a group a character may know. */
export interface SkillQuota {
  skills: Skill[];
  atLeast?: number;
  atMost?: number;
}

/** Skill points to put into one skill. */
export interface SkillSpendingInput {
  skill: Skill;
  points: number;
}

/** Where each skill starts. */
export interface SkillsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: SkillFormula[];
}

/** The check against one group. */
export interface SneakCheck {
  group: string;
  success: boolean;
  total: number;
  dc: number;
}

/** A character who would go unseen, and who might see it. */
export interface SneakInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  watchers: CharacterInput[];
  distance?: number;
  lighting?: Lighting;
  inShadow?: boolean;
  modifier?: number;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** Whom the character is hidden from. */
export interface SneakResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  checks: SneakCheck[];
  character: Character;
  actionPointCost: number;
}

/** `sneak` as a step of a batch, with characters named by their refs. */
export interface SneakStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  watchers: string[];
  distance?: number;
  lighting?: Lighting;
  inShadow?: boolean;
  modifier?: number;
  inCombat?: boolean;
}

/** A creature to bring to the table. */
export interface SpawnInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  creature: string;
  count?: number;
  team?: string;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** Creatures that are ready to play. */
export interface SpawnResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  characters: Character[];
}

/** `spawn` as a step of a batch, with characters named by their refs. */
export interface SpawnStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  creature: string;
  count?: number;
  team?: string;
  bystanders?: string[];
}

/** Something more that a weapon's wielder may try, for more AP. */
export interface SpecialAttack {
  kind: SpecialAttackKind;
  extraActionPoints: number;
  dc: number;
  minSkill: number;
}

/** Something more that a weapon's wielder may try, for more AP. */
export interface SpecialAttackInput {
  kind: SpecialAttackKind;
  extraActionPoints?: number;
  dc?: number;
  minSkill?: number;
}

/** `DISARM` is resisted with Strength and `TRIP` with Endurance. `PIERCE` pierces armour. */
export type SpecialAttackKind = "DISARM" | "TRIP" | "PIERCE";

/** What a special property does to a price. */
export interface SpecialPropertiesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: SpecialPropertyRow[];
}

/** How much a special property, such as extra durability, adds to a thing. */
export type SpecialProperty = "MINOR" | "MEDIUM" | "MAJOR";

/** What a special property does to a price. */
export interface SpecialPropertyRow {
  specialProperty: SpecialProperty;
  valuePercent: number;
}

/** Who spends AP, and how many. Give `actionPoints` or `allActionPoints`. */
export interface SpendActionPointsInput {
  rulesVersion?: string;
  character: CharacterInput;
  actionPoints?: number;
  allActionPoints?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** The character with its AP spent. */
export interface SpendActionPointsResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `spendActionPoints` as a step of a batch, with characters named by their refs. */
export interface SpendActionPointsStepInput {
  character: string;
  actionPoints?: number;
  allActionPoints?: boolean;
}

/** A character, and the acid that lands on it. */
export interface SplashAcidInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  acid: AcidType;
  language?: string;
  packs?: PackInput[];
}

/** A character covered in acid. */
export interface SplashAcidResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
}

/** `splashAcid` as a step of a batch, with characters named by their refs. */
export interface SplashAcidStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  acid: AcidType;
}

/** A character who looks for someone that is hidden from it. */
export interface SpotInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  target: CharacterInput;
  lighting?: Lighting;
  modifier?: number;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** Whether the sneak was found. */
export interface SpotResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  chance: number;
  character: Character;
  target: Character;
  actionPointCost: number;
}

/** `spot` as a step of a batch, with characters named by their refs. */
export interface SpotStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  target: string;
  lighting?: Lighting;
  modifier?: number;
  inCombat?: boolean;
}

/** How a character holds itself. */
export type Stance = "STANDING" | "CROUCHING" | "PRONE";

/** What each stance does to attacks. */
export interface StanceModifiersTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: StanceRow[];
}

/** What a stance does to attacks by and on a character. */
export interface StanceRow {
  stance: Stance;
  gunModifier: number;
  meleeModifier: number | null;
  ownArmorClass: number;
  fullCover: number;
}

/** Who stands up. */
export interface StandUpInput {
  rulesVersion?: string;
  character: CharacterInput;
  language?: string;
  packs?: PackInput[];
}

/** The character on its feet. */
export interface StandUpResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `standUp` as a step of a batch, with characters named by their refs. */
export interface StandUpStep {
  character: string;
}

/** `standUp` as a step of a batch, with characters named by their refs. */
export interface StandUpStepInput {
  character: string;
}

/** A fight to start. */
export interface StartFightInput {
  characters: CharacterInput[];
  map?: BattleMapInput;
  lighting?: Lighting;
  rules?: RuleSwitchesInput;
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  language?: string;
  packs?: PackInput[];
}

/** A fight at its first turn. */
export interface StartFightResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  fight: Fight;
}

/** Whose turn begins. */
export interface StartTurnInput {
  rulesVersion?: string;
  character: CharacterInput;
  bystanders?: CharacterInput[];
  language?: string;
  packs?: PackInput[];
}

/** A character ready for its turn. */
export interface StartTurnResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  losesTurn: boolean;
}

/** `startTurn` as a step of a batch, with characters named by their refs. */
export interface StartTurnStepInput {
  character: string;
  bystanders?: string[];
}

/** What a background or a trait changes in the making of a character. */
export interface StartingChanges {
  attributePoints: number;
  tags: number;
  freeTags: Skill[];
  openSkills: Skill[];
  money: number;
  moneyPercent: number;
  extraMoney: number;
  gear: GivenGear[];
  perks: GivenPerk[];
  karma?: number;
  fame?: number;
  addicted: boolean;
}

/** A skill, and whether the build can know it. */
export interface StartingSkillOption {
  skill: Skill;
  name: string;
  value: number;
  known: boolean;
  tagged: boolean;
  freeTag: boolean;
  canTag: boolean;
  available: boolean;
  reasons: string[];
}

/** A figure that is derived from attributes, race and perks. */
export type Stat = "MAX_HIT_POINTS" | "HIT_POINTS_PER_LEVEL" | "MAX_ACTION_POINTS" | "ARMOR_CLASS" | "MELEE_DAMAGE" | "SEQUENCE" | "SKILL_RATE" | "HEALING_RATE" | "CRITICAL_CHANCE" | "FUMBLE_CHANCE" | "POISON_RESISTANCE" | "RADIATION_RESISTANCE" | "GAS_RESISTANCE_INHALED" | "GAS_RESISTANCE_CONTACT" | "LIGHT_LOAD" | "FULL_LOAD";

/** A number of points in one stat. */
export interface StatAmount {
  stat: Stat;
  amount: number;
}

/** Figures written on the sheet, race and permanent perks included. One left out is derived. */
export interface Stats {
  maxHitPoints?: number;
  hitPointsPerLevel?: number;
  maxActionPoints?: number;
  armorClass?: number;
  meleeDamage?: number;
  sequence?: number;
  skillRate?: number;
  healingRate?: number;
  criticalChance?: number;
  fumbleChance?: number;
  poisonResistance?: number;
  radiationResistance?: number;
  gasResistanceContact?: number;
  gasResistanceInhaled?: number;
  thresholds?: ArmorThresholds;
}

/** Figures written on the sheet, race and permanent perks included. One left out is derived. */
export interface StatsInput {
  maxHitPoints?: number;
  hitPointsPerLevel?: number;
  maxActionPoints?: number;
  armorClass?: number;
  meleeDamage?: number;
  sequence?: number;
  skillRate?: number;
  healingRate?: number;
  criticalChance?: number;
  fumbleChance?: number;
  poisonResistance?: number;
  radiationResistance?: number;
  gasResistanceContact?: number;
  gasResistanceInhaled?: number;
  thresholds?: ArmorThresholdsInput;
}

/** A theft, or something slipped into a pocket. */
export interface StealInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  target: CharacterInput;
  items?: ItemChoiceInput[];
  money?: number;
  plant?: boolean;
  modifier?: number;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** How a theft went. */
export interface StealResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  total: number;
  dc: number;
  items: Item[];
  character: Character;
  target: Character;
  actionPointCost: number;
}

/** `steal` as a step of a batch, with characters named by their refs. */
export interface StealStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  target: string;
  items?: ItemChoiceInput[];
  money?: number;
  plant?: boolean;
  modifier?: number;
  inCombat?: boolean;
}

/** Why the rules refused a step that was then skipped. */
export interface StepRefusal {
  cause?: string;
  subject?: string;
  condition?: string;
  item?: string;
  attribute?: string;
  code: string;
  detail: string;
  rule?: string;
  required?: number;
  available?: number;
  errors?: Problem[];
}

/** Who packs a weapon away. */
export interface StowWeaponInput {
  rulesVersion?: string;
  character: CharacterInput;
  slot?: WeaponSlot;
  language?: string;
  packs?: PackInput[];
}

/** The character with the weapon packed away. */
export interface StowWeaponResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `stowWeapon` as a step of a batch, with characters named by their refs. */
export interface StowWeaponStepInput {
  character: string;
  slot?: WeaponSlot;
}

/** Where one round that missed goes. */
export interface StrayRow {
  roll: number;
  zone?: StrayZone;
  place?: number;
}

/** A part of a burst's cone, as the attacker sees it. */
export type StrayZone = "LEFT" | "RIGHT" | "BEHIND" | "TARGET";

/** Where each round of a burst that missed goes. */
export interface StraysTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: StrayRow[];
}

/** Dice that were rolled at the table. */
export interface SuppliedDice {
  purpose: string;
  faces: number[];
}

/** Dice that were rolled at the table. */
export interface SuppliedDiceInput {
  purpose: string;
  faces: number[];
}

/** Something to climb, from easiest to hardest. */
export type Surface = "LADDER" | "FREE_ROPE" | "ROUGH_WALL" | "SMOOTH_WALL" | "HANDHOLDS_ONLY" | "SHEER_WALL";

/** How hard something is to climb. */
export interface SurfaceRow {
  surface: Surface;
  dc: number;
  text: string;
}

/** How hard things are to climb. */
export interface SurfacesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: SurfaceRow[];
}

/** Who swaps its main weapon, and for which. */
export interface SwapWeaponInput {
  rulesVersion?: string;
  character: CharacterInput;
  slot?: WeaponSlot;
  language?: string;
  packs?: PackInput[];
}

/** The character with two weapons exchanged. */
export interface SwapWeaponResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  actionPointCost: number;
}

/** `swapWeapon` as a step of a batch, with characters named by their refs. */
export interface SwapWeaponStep {
  character: string;
  slot?: WeaponSlot;
}

/** `swapWeapon` as a step of a batch, with characters named by their refs. */
export interface SwapWeaponStepInput {
  character: string;
  slot?: WeaponSlot;
}

/** A swim. */
export interface SwimInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: CharacterInput;
  distance: number;
  load?: number;
  modifier?: number;
  language?: string;
  packs?: PackInput[];
}

/** How a swim ended. */
export type SwimOutcome = "ARRIVED" | "EXHAUSTED" | "SANK";

/** How far a swimmer got. */
export interface SwimResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcome: SwimOutcome;
  distance: number;
  rounds: number;
}

/** `swim` as a step of a batch, with characters named by their refs. */
export interface SwimStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character?: string;
  distance: number;
  load?: number;
  modifier?: number;
}

/** One table of reference data. */
export interface TableSummary {
  name: string;
  description: string;
  game: string;
  key: string;
  rowCount: number;
}

/** A perk's way with enemies: Reviler, Diplomat, Briber, Kama Sutra Master and Deathclaw's Roar. */
export type Tactic = "REVILE" | "PARLEY" | "BRIBE" | "LURE" | "ROAR";

/** Whom a tactic works on, and what decides it. */
export interface TacticRow {
  tactic: Tactic;
  perk: string;
  condition: string;
  races: Race[];
  reach?: number;
  mostTargets?: number;
  skill?: Skill;
  turncoatAbove?: number;
  enduranceDc?: number;
}

/** The five ways in which a perk can change an enemy's mind. */
export interface TacticsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: TacticRow[];
}

/** Who uses which chem, and on whom. */
export interface TakeChemInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  chem: string;
  patient?: CharacterInput;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** What the chem did. */
export interface TakeChemResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  patient?: Character;
  healed: number;
  actionPointCost: number;
}

/** `takeChem` as a step of a batch, with characters named by their refs. */
export interface TakeChemStep {
  dice: SuppliedDice[];
  askFor: string[];
  character: string;
  chem: string;
  patient?: string;
  inCombat: boolean;
}

/** `takeChem` as a step of a batch, with characters named by their refs. */
export interface TakeChemStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  chem: string;
  patient?: string;
  inCombat?: boolean;
}

/** A character, and a dose of radiation. */
export interface TakeRadiationInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  points: number;
  resistible?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** What the dose did. */
export interface TakeRadiationResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  stage: string;
}

/** `takeRadiation` as a step of a batch, with characters named by their refs. */
export interface TakeRadiationStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  points: number;
  resistible?: boolean;
}

/** First aid or technical work whose AP are partly paid. Until it is done, the character has no own AC. */
export interface Task {
  skill: Skill;
  target?: string;
  actionPointsPaid: number;
}

/** First aid or technical work whose AP are partly paid. Until it is done, the character has no own AC. */
export interface TaskInput {
  skill: Skill;
  target?: string;
  actionPointsPaid?: number;
}

/** A weapon's special attack, or `SWING` to use a Damaged weapon as a club. */
export type Technique = "DISARM" | "TRIP" | "PIERCE" | "SWING";

/** The attribute check that a technique's hit forces, and what failing it does. */
export interface TechniqueCheck {
  attribute: Attribute;
  dc: number;
  fixed: boolean;
  disarms: boolean;
  knockback?: string;
  condition?: string;
  duration?: string;
  slays: boolean;
}

/** Something special that a skill allows. */
export interface TechniqueRow {
  technique: string;
  name: string;
  text: string;
  takesAdvance: boolean;
  races: Race[];
  skill: Skill;
  minSkill: number;
  use: TechniqueUse;
  baseAttacks: string[];
  actionPoints?: number;
  canAim: boolean;
  unpowered: boolean;
  prepared: boolean;
  dailyUses: number[];
  range?: number;
  sweeps: boolean;
  armorPiercing: boolean;
  criticalBonus: number;
  extraDice: number;
  damageBonus: number;
  check?: TechniqueCheck;
  condition?: string;
  ruling?: string;
}

/** Where a technique is used: in an `attack`, as a guard by `readyTechnique`, or in `heal`. */
export type TechniqueUse = "ATTACK" | "GUARD" | "HEAL";

/** The special attacks and full heals that skills allow. */
export interface TechniquesTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: TechniqueRow[];
}

/** How a character who plays itself weighs its choices. These are ours, and not the book's. */
export interface Temperament {
  temperament: string;
  text: string;
  fleesBelow: number;
  holdsAtOdds: number | null;
  caution: number;
  loyalty: number;
  aims: boolean;
  usesItems: boolean;
  races: Race[];
}

/** The ways in which a character can play itself. */
export interface TemperamentsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: Temperament[];
}

/** What is underfoot. `WATER` is waded or swum. */
export type Terrain = "OPEN" | "MUD" | "THORNS" | "SWAMP" | "WATER";

/** Damage thresholds (DT): what is taken off each kind of damage. */
export interface Thresholds {
  normal: number;
  laser: number;
  fire: number;
  plasma: number;
  explosive: number;
}

/** A throw at someone, or at a spot on the ground. */
export interface ThrowInput {
  attacker: CharacterInput;
  target?: CharacterInput;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  targetPoint?: PositionInput;
  aim?: Aim;
  catcher?: string;
  bothHands?: boolean;
  facingAway?: string[];
  shoutedWarning?: boolean;
  technique?: Technique;
  naturalAttack?: string;
  fromMount?: boolean;
  techniques?: string[];
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  language?: string;
  packs?: PackInput[];
}

/** A throw to weigh up. */
export interface ThrowOddsInput {
  attacker: CharacterInput;
  target?: CharacterInput;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: CharacterInput[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  targetPoint?: PositionInput;
  aim?: Aim;
  catcher?: string;
  bothHands?: boolean;
  facingAway?: string[];
  shoutedWarning?: boolean;
  technique?: Technique;
  naturalAttack?: string;
  fromMount?: boolean;
  techniques?: string[];
  rulesVersion?: string;
  language?: string;
  packs?: PackInput[];
}

/** `throwOdds` as a step of a batch, with characters named by their refs. */
export interface ThrowOddsStepInput {
  attacker: string;
  target?: string;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  targetPoint?: PositionInput;
  aim?: Aim;
  catcher?: string;
  bothHands?: boolean;
  facingAway?: string[];
  shoutedWarning?: boolean;
  technique?: Technique;
  naturalAttack?: string;
  fromMount?: boolean;
  techniques?: string[];
}

/** What came of a throw. */
export interface ThrowResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcome: AttackOutcome;
  total: number;
  damage: number;
  actionPointCost: number;
  attacker: Character;
  target: Character | null;
  bystanders: Character[];
  landing: Position | null;
  caught: boolean;
}

/** `throw` as a step of a batch, with characters named by their refs. */
export interface ThrowStep {
  attacker: string;
  target?: string;
  distance?: number;
  lighting: Lighting;
  cover: Cover;
  modifier: number;
  bystanders?: string[];
  rules?: RuleSwitches;
  map?: BattleMap;
  targetPoint?: Position;
  aim: Aim;
  catcher?: string;
  bothHands: boolean;
  facingAway: string[];
  shoutedWarning: boolean;
  technique?: Technique;
  naturalAttack?: string;
  fromMount: boolean;
  techniques?: string[];
  dice: SuppliedDice[];
  askFor: string[];
}

/** `throw` as a step of a batch, with characters named by their refs. */
export interface ThrowStepInput {
  attacker: string;
  target?: string;
  distance?: number;
  lighting?: Lighting;
  cover?: CoverInput;
  modifier?: number;
  bystanders?: string[];
  rules?: RuleSwitchesInput;
  map?: BattleMapInput;
  targetPoint?: PositionInput;
  aim?: Aim;
  catcher?: string;
  bothHands?: boolean;
  facingAway?: string[];
  shoutedWarning?: boolean;
  technique?: Technique;
  naturalAttack?: string;
  fromMount?: boolean;
  techniques?: string[];
  dice?: SuppliedDiceInput[];
  askFor?: string[];
}

/** How a timer goes wrong: it never fires, fires after `rounds`, or is off by `rounds`. */
export type TimerFault = "DUD" | "STRETCHED_TO" | "CUT_TO" | "OFF_BY";

/** A run of the timer d12. */
export interface TimerRow {
  lowest: number;
  highest: number;
  fault: TimerFault;
  rounds: number;
}

/** The d12 for a charge that was set badly. */
export interface TimersTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: TimerRow[];
}

/** The results of a critical hit to the torso. */
export interface TorsoCriticalsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CriticalRow[];
}

/** A deal to make. */
export interface TradeInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  merchant?: CharacterInput;
  buy?: ItemChoiceInput[];
  sell?: ItemChoiceInput[];
  askingPercent?: number;
  modifier?: number;
  oppositeSex?: boolean;
  sameSex?: boolean;
  barter?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** `DONE`, or a Barter check left the merchant `ANGERED` or the bill `UNAFFORDABLE`, and nothing moved. */
export type TradeOutcome = "DONE" | "ANGERED" | "UNAFFORDABLE";

/** A deal to price. It may be empty. */
export interface TradeQuoteInput {
  rulesVersion?: string;
  character: CharacterInput;
  merchant?: CharacterInput;
  buy?: ItemChoiceInput[];
  sell?: ItemChoiceInput[];
  askingPercent?: number;
  modifier?: number;
  oppositeSex?: boolean;
  sameSex?: boolean;
  priceLists?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** What a deal would come to. The modifiers that apply to `balance` add up to the bill's. */
export interface TradeQuoteResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  bill: Bill;
  barter: BarterOdds[];
  angerChance: Probability;
  forSale: Offer[];
  sellable: Offer[];
}

/** `tradeQuote` as a step of a batch, with characters named by their refs. */
export interface TradeQuoteStepInput {
  character: string;
  merchant?: string;
  buy?: ItemChoiceInput[];
  sell?: ItemChoiceInput[];
  askingPercent?: number;
  modifier?: number;
  oppositeSex?: boolean;
  sameSex?: boolean;
  priceLists?: boolean;
}

/** How a deal went. The modifiers that apply to `balance` add up to the bill's. */
export interface TradeResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  outcome: TradeOutcome;
  bill: Bill;
  bought: Item[];
  sold: Item[];
  character: Character;
  merchant: Character | null;
}

/** `trade` as a step of a batch, with characters named by their refs. */
export interface TradeStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  merchant?: string;
  buy?: ItemChoiceInput[];
  sell?: ItemChoiceInput[];
  askingPercent?: number;
  modifier?: number;
  oppositeSex?: boolean;
  sameSex?: boolean;
  barter?: boolean;
}

/** A character who knows Animal Training, and a wild animal. */
export interface TrainAnimalInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  animal: CharacterInput;
  goal?: TrainingGoal;
  rescued?: boolean;
  dc?: number;
  modifier?: number;
  inCombat?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** How the animal took it. */
export interface TrainAnimalResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  success: boolean;
  total: number;
  dc: number;
  character: Character;
  animal: Character;
  actionPointCost: number;
}

/** `trainAnimal` as a step of a batch, with characters named by their refs. */
export interface TrainAnimalStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  animal: string;
  goal?: TrainingGoal;
  rescued?: boolean;
  dc?: number;
  modifier?: number;
  inCombat?: boolean;
}

/** To `CALM` a hostile wild animal, or to `TAME` one as a pet. */
export type TrainingGoal = "CALM" | "TAME";

/** An advantage or a drawback. A character's traits cost 0 or less in all. */
export interface Trait {
  trait: string;
  name: string;
  text: string;
  levels: TraitLevel[];
  races: Race[];
  conflicts: string[];
  requirements: TraitRequirements;
  barredPerks: string[];
  ruling?: string;
  gmNotes?: string;
}

/** What a player must name with a background or a trait. */
export interface TraitChoice {
  kind: TraitChoiceKind;
  count: number;
  skills: Skill[];
  optional: boolean;
}

/** What `choices` name: known skills, attributes, an addictive chem, or a bought weapon to mount. */
export type TraitChoiceKind = "SKILL" | "ATTRIBUTE" | "CHEM" | "WEAPON";

/** All that a trait does at one of its costs. */
export interface TraitLevel {
  cost: number;
  choice?: TraitChoice;
  start: StartingChanges;
  mount?: WeaponMount;
  breakingPoint?: BreakingPoint;
  effects: Effect[];
}

/** One of a trait's costs. */
export interface TraitLevelOption {
  cost: number;
  taken: boolean;
  needs: string[];
  choice: ChoiceOption | null;
}

/** A trait, and whether the build can have it. */
export interface TraitOption {
  trait: string;
  name: string;
  text: string;
  taken: boolean;
  available: boolean;
  reasons: string[];
  gmApproval: boolean;
  gmNotes: string | null;
  levels: TraitLevelOption[];
}

/** What a character needs, beside its race, to have a background or a trait. */
export interface TraitRequirements {
  attributes?: AttributeAmounts;
  attributesAtMost?: AttributeAmounts;
  knows: Skill[];
  quota?: SkillQuota;
  neverKnows: Skill[];
  startsWithout: Skill[];
  gmApproval: boolean;
}

/** Every trait, with its requirements and its effects at each cost. */
export interface TraitsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: Trait[];
}

/** An alarm, trap, mine or charge. A GM's own starts from the nearest row, and replaces its figures. */
export interface Trap {
  catalogId: string;
  name?: string;
  position?: Position;
  gas?: Gas;
  poison?: PoisonDose;
  expertlySet?: boolean;
  noticeDc?: number;
  setDc?: number;
  disarmDc?: number;
  damage?: string;
  damageBonus?: number;
  damageType?: DamageType;
  blast?: BlastRing[];
  experienceEarned?: boolean;
}

/** An alarm, trap, mine or charge. A GM's own starts from the nearest row, and replaces its figures. */
export interface TrapInput {
  catalogId: string;
  name?: string;
  position?: PositionInput;
  gas?: Gas;
  poison?: PoisonDoseInput;
  expertlySet?: boolean;
  noticeDc?: number;
  setDc?: number;
  disarmDc?: number;
  damage?: string;
  damageBonus?: number;
  damageType?: DamageType;
  blast?: BlastRingInput[];
  experienceEarned?: boolean;
}

/** A family of traps. A `CHARGE` is an explosive with a timer. */
export type TrapKind = "ALARM" | "TRAP" | "MINE" | "CHARGE";

/** What came of dealing with a trap. After `FAILED` it is as it was. */
export type TrapOutcome = "DISARMED" | "AVOIDED" | "SET" | "DUD" | "FAILED" | "TRIGGERED";

/** Every alarm, trap, mine and explosive charge. */
export interface TrapsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CatalogTrap[];
}

/** A journey on foot. */
export interface TravelInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: CharacterInput[];
  days?: number;
  pace?: Pace;
  radiationZone?: RadiationZone;
  encounters?: boolean;
  kilometers?: number;
  language?: string;
  packs?: PackInput[];
}

/** What a journey came to. */
export interface TravelResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  days: number;
  kilometers: number;
  encounters: Encounter[];
  treasures: Treasure[];
  characters: Character[];
  roundsPassed: number;
}

/** `travel` as a step of a batch, with characters named by their refs. */
export interface TravelStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  characters: string[];
  days?: number;
  pace?: Pace;
  radiationZone?: RadiationZone;
  encounters?: boolean;
  kilometers?: number;
}

/** Something found or won. */
export interface Treasure {
  finder: string;
  kind: TreasureKind;
  money: number | null;
}

/** A kind of treasure. The GM picks the particular item. */
export type TreasureKind = "MONEY" | "AMMUNITION" | "HAND_WEAPON" | "SMALL_GUN" | "ARMOR" | "BIG_GUN" | "ENERGY_WEAPON" | "SUPPLIES";

/** A run of the treasure d100. */
export interface TreasureRow {
  kind: TreasureKind;
  lowest: number;
  highest: number;
  text: string;
}

/** The d100 for a Fortune Searcher's and a Gambler of Jhvh's prizes. */
export interface TreasuresTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: TreasureRow[];
}

/** Who treats whose acid, and with what. */
export interface TreatAcidInput {
  rulesVersion?: string;
  character: CharacterInput;
  patient?: CharacterInput;
  remedy: AcidRemedy;
  acid?: AcidType;
  language?: string;
  packs?: PackInput[];
}

/** The characters after a treatment. */
export interface TreatAcidResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  character: Character;
  patient?: Character;
  actionPointCost: number;
}

/** `treatAcid` as a step of a batch, with characters named by their refs. */
export interface TreatAcidStepInput {
  character: string;
  patient?: string;
  remedy: AcidRemedy;
  acid?: AcidType;
}

/** A way to heal. On a robot, `FIRST_AID` rolls Science and `DOCTOR` rolls Repair. */
export type Treatment = "FIRST_AID" | "DOCTOR";

/** A trap that goes off. */
export interface TriggerTrapInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  trap: TrapInput;
  character?: CharacterInput;
  inCombat?: boolean;
  bystanders?: CharacterInput[];
  map?: BattleMapInput;
  language?: string;
  packs?: PackInput[];
}

/** What a trap did. */
export interface TriggerTrapResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  damage: number;
  character: Character | null;
  bystanders: Character[];
}

/** `triggerTrap` as a step of a batch, with characters named by their refs. */
export interface TriggerTrapStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  trap: TrapInput;
  character?: string;
  inCombat?: boolean;
  bystanders?: string[];
  map?: BattleMapInput;
}

/** What two perks need to remember of a character's latest turn. `startTurn` renews it. */
export interface TurnRecord {
  startingActionPoints?: number;
  freeMetersUsed: number;
}

/** What two perks need to remember of a character's latest turn. `startTurn` renews it. */
export interface TurnRecordInput {
  startingActionPoints?: number;
  freeMetersUsed?: number;
}

/** The step that began a character's `task`, kept so that it can be offered again. */
export interface UnfinishedStep {
  ref: string;
  step: string;
}

/** The step that began a character's `task`, kept so that it can be offered again. */
export interface UnfinishedStepInput {
  ref: string;
  step: string;
}

/** One reason for which a perk cannot be taken. */
export interface UnmetRequirement {
  kind: RequirementKind;
  text: string;
  attribute?: Attribute;
  skills: Skill[];
  perk?: string;
  required?: number;
  available?: number;
}

/** What a fight did by itself: who joined, whose turn was lost or began, and whether it ended. */
export interface Upkeep {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  round: number;
  turn: string | null;
}

/** Who uses which item. Give a `catalogId` or a `name`. */
export interface UseItemInput {
  rulesVersion?: string;
  seed?: string | number;
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: CharacterInput;
  catalogId?: string;
  name?: string;
  fruit?: boolean;
  language?: string;
  packs?: PackInput[];
}

/** What using the item came to. */
export interface UseItemResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  seed: string;
  nextSeed: string;
  character: Character;
  actionPointCost: number;
}

/** `useItem` as a step of a batch, with characters named by their refs. */
export interface UseItemStepInput {
  dice?: SuppliedDiceInput[];
  askFor?: string[];
  character: string;
  catalogId?: string;
  name?: string;
  fruit?: boolean;
}

/** A tribe or a model of a race. */
export interface VariantOption {
  variant: string;
  name: string;
  text: string;
  usual: boolean;
}

/** A straight wall, or a piece of cover, of no thickness. */
export interface Wall {
  from: Position;
  to: Position;
  kind: WallKind;
}

/** A straight wall, or a piece of cover, of no thickness. */
export interface WallInput {
  from: PositionInput;
  to: PositionInput;
  kind?: WallKind;
}

/** `SOLID` stops movement, sight and blasts. The others are cover against what crosses them. */
export type WallKind = "SOLID" | "FULL_COVER" | "HALF_COVER";

/** A weapon: a `catalogId`, a `kind` and figures, or both. It comes back as sent, plus what changed. */
export interface Weapon {
  catalogId?: string;
  name?: string;
  kind?: WeaponKind;
  skill?: Skill;
  grip?: Grip;
  ranged?: boolean;
  usesLeg?: boolean;
  minStrength?: number;
  damage?: string;
  damageBonus?: number;
  damageType?: DamageType;
  addsMeleeDamage?: boolean;
  addsAmmunitionDice?: boolean;
  armorPiercing?: boolean;
  antiTank?: boolean;
  thresholdPerRound?: boolean;
  hitModifier?: number;
  range?: number;
  accurateRangeBonus?: number;
  ignoresAccurateRange?: boolean;
  ignoresArmorClass?: boolean;
  criticalBonus?: number;
  skillCriticals?: SkillCritical[];
  fumbleBonus?: number;
  fumbleShift?: number;
  fumbleExplosion?: string;
  actionPoints?: number;
  allActionPoints?: boolean;
  canAim?: boolean;
  burst?: WeaponBurst;
  burstOnly?: boolean;
  specialAttacks?: SpecialAttack[];
  setUpRounds?: number;
  knockdown?: number;
  knockdownDc?: number;
  blade?: boolean;
  knockbackDc?: number;
  knockback?: string;
  poisonPoints?: number;
  neurotoxinPoints?: number;
  radiationPoints?: number;
  knockoutDc?: number;
  blast?: BlastRing[];
  grenade?: boolean;
  line?: boolean;
  acid?: AcidType;
  armorWear?: number;
  gas?: GasPayload;
  caliber?: string;
  magazine?: number;
  ammunitionPerShot?: number;
  reloadActionPoints?: number;
  reloadAllActionPoints?: boolean;
  reloadsFromSunlight?: boolean;
  singleUse?: boolean;
  carriedBonus?: SkillAmount;
  weight?: number;
  value?: number;
  gmNotes?: string;
  condition?: GearCondition;
  ammunition?: string;
  loaded?: number;
  quantity?: number;
  dropped?: boolean;
  jammed?: boolean;
  setUp?: boolean;
  setUpProgress?: number;
  exactWeight?: number;
  modifications?: FittedModification[];
  specialProperty?: SpecialProperty;
}

/** A weapon's burst or volley. A figure left out is the catalogue's, or else the weapon's own. */
export interface WeaponBurst {
  rounds?: number;
  volley?: boolean;
  hitModifier?: number;
  damageBonus?: number;
  range?: number;
  actionPoints?: number;
  allActionPoints?: boolean;
}

/** A weapon's burst or volley. A figure left out is the catalogue's, or else the weapon's own. */
export interface WeaponBurstInput {
  rounds?: number;
  volley?: boolean;
  hitModifier?: number;
  damageBonus?: number;
  range?: number;
  actionPoints?: number;
  allActionPoints?: boolean;
}

/** What a condition does to a weapon. */
export interface WeaponConditionRow {
  condition: GearCondition;
  hitModifier: number;
  bonusHalves: number;
  fumbleBonus: number;
  valuePercent: number;
}

/** What each condition does to a weapon. */
export interface WeaponConditionsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: WeaponConditionRow[];
}

/** A weapon's printed figures, fully resolved. Its condition and its wielder have not yet changed them. */
export interface WeaponFigures {
  name: string;
  catalogId: string | null;
  kind: WeaponKind;
  skill: Skill;
  condition: GearCondition;
  melee: boolean;
  gun: boolean;
  grip: Grip;
  usesLeg: boolean;
  minStrength: number;
  damage: string;
  damageBonus: number;
  damageType: DamageType;
  addsMeleeDamage: boolean;
  armorPiercing: boolean;
  antiTank: boolean;
  thresholdPerRound: boolean;
  hitModifier: number;
  ammunitionHitModifier: number;
  range: number | null;
  accurateRangeBonus: number;
  ignoresAccurateRange: boolean;
  ignoresArmorClass: boolean;
  criticalBonus: number;
  skillCriticals: SkillCritical[];
  fumbleBonus: number;
  fumbleShift: number;
  fumbleExplosion: string | null;
  actionPoints: number | null;
  canAim: boolean;
  burst: BurstFigures | null;
  burstOnly: boolean;
  specialAttacks: SpecialAttack[];
  setUpRounds: number;
  knockdown: number | null;
  knockdownDc: number | null;
  knockoutDc: number | null;
  blast: BlastRing[];
  grenade: boolean;
  line: boolean;
  acid: AcidType | null;
  armorWear: number;
  gas: GasPayload | null;
  caliber: string | null;
  ammunition: string | null;
  magazine: number | null;
  ammunitionPerShot: number;
  reloadActionPoints: number | null;
  reloadsFromSunlight: boolean;
  singleUse: boolean;
  carriedBonus: SkillAmount | null;
  weight: number;
  value: number | null;
  gmNotes: string | null;
  knockbackDc?: number;
  knockback?: string;
  doses?: Dose[];
  modifications?: string[];
  silent?: boolean;
}

/** A weapon: a `catalogId`, a `kind` and figures, or both. It comes back as sent, plus what changed. */
export interface WeaponInput {
  catalogId?: string;
  name?: string;
  kind?: WeaponKind;
  skill?: Skill;
  grip?: Grip;
  ranged?: boolean;
  usesLeg?: boolean;
  minStrength?: number;
  damage?: string;
  damageBonus?: number;
  damageType?: DamageType;
  addsMeleeDamage?: boolean;
  addsAmmunitionDice?: boolean;
  armorPiercing?: boolean;
  antiTank?: boolean;
  thresholdPerRound?: boolean;
  hitModifier?: number;
  range?: number;
  accurateRangeBonus?: number;
  ignoresAccurateRange?: boolean;
  ignoresArmorClass?: boolean;
  criticalBonus?: number;
  skillCriticals?: SkillCriticalInput[];
  fumbleBonus?: number;
  fumbleShift?: number;
  fumbleExplosion?: string;
  actionPoints?: number;
  allActionPoints?: boolean;
  canAim?: boolean;
  burst?: WeaponBurstInput;
  burstOnly?: boolean;
  specialAttacks?: SpecialAttackInput[];
  setUpRounds?: number;
  knockdown?: number;
  knockdownDc?: number;
  blade?: boolean;
  knockbackDc?: number;
  knockback?: string;
  poisonPoints?: number;
  neurotoxinPoints?: number;
  radiationPoints?: number;
  knockoutDc?: number;
  blast?: BlastRingInput[];
  grenade?: boolean;
  line?: boolean;
  acid?: AcidType;
  armorWear?: number;
  gas?: GasPayloadInput;
  caliber?: string;
  magazine?: number;
  ammunitionPerShot?: number;
  reloadActionPoints?: number;
  reloadAllActionPoints?: boolean;
  reloadsFromSunlight?: boolean;
  singleUse?: boolean;
  carriedBonus?: SkillAmountInput;
  weight?: number;
  value?: number;
  gmNotes?: string;
  condition?: GearCondition;
  ammunition?: string;
  loaded?: number;
  quantity?: number;
  dropped?: boolean;
  jammed?: boolean;
  setUp?: boolean;
  setUpProgress?: number;
  exactWeight?: number;
  modifications?: FittedModificationInput[];
  specialProperty?: SpecialProperty;
}

/** A family of weapons. */
export type WeaponKind = "UNARMED" | "MELEE" | "THROWN" | "BOW" | "PISTOL" | "SMG" | "SHOTGUN" | "RIFLE" | "ASSAULT_RIFLE" | "MINIGUN" | "MACHINE_GUN" | "LAUNCHER" | "MORTAR" | "FLAMER" | "ENERGY_SMALL" | "ENERGY_HEAVY";

/** What a kind gives to a weapon that leaves a figure out. */
export interface WeaponKindRow {
  kind: WeaponKind;
  skill: Skill;
  actionPoints: number | null;
  grip: Grip;
  damage: string;
  melee: boolean;
  gun: boolean;
  burstRoundsUp: boolean;
  fumbleExplosion?: string;
}

/** What each kind of weapon gives by default. */
export interface WeaponKindsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: WeaponKindRow[];
}

/** A mount holds one weapon of any grip with no hand, and doubles its magazine. */
export interface WeaponMount {
  firstFitting: number;
  laterFitting: number;
}

/** Where a weapon is kept: `weapon`, `offhandWeapon`, `backpackWeapon` or `mountedWeapon`. */
export type WeaponSlot = "MAIN" | "OFFHAND" | "BACKPACK" | "MOUNT";

/** Every weapon and natural attack. */
export interface WeaponsTable {
  name: string;
  description: string;
  rulesVersion: string;
  rows: CatalogWeapon[];
}

/** A writer and a subject. */
export interface WriteBookInput {
  rulesVersion?: string;
  character: CharacterInput;
  skill: Skill;
  points?: number;
  language?: string;
  packs?: PackInput[];
}

/** A book. `readBook` takes its `skill`, `points` and `upTo`. */
export interface WriteBookResult {
  summary: string;
  rulesVersion: string;
  rolls: Roll[];
  unusedDice: SuppliedDice[];
  modifiers: Modifier[];
  events: Event[];
  skill: Skill;
  points: number;
  upTo: number;
  value: number;
  hours: number;
}

/** `writeBook` as a step of a batch, with characters named by their refs. */
export interface WriteBookStepInput {
  character: string;
  skill: Skill;
  points?: number;
}
