// Types of the console's own. This file is for `tsc`; no browser loads it.

interface Point {
  x: number;
  y: number;
}

type AstateCharacter = Schema.AstateCharacterInput & { ref: string };
type AstateVehicle = Schema.AstateVehicleInput & { ref: string };

/** The lists of the table that operations change. */
type Cast = "characters" | "astateCharacters" | "astateVehicles";

/** One thing that the GM did, which may have taken several requests. */
interface Action {
  calls: Call[];
}

/** Everything that is saved, but for drafts. docs/console.md describes each field. */
interface Table {
  characters: Character[];
  party: string;
  astateCharacters: AstateCharacter[];
  astateVehicles: AstateVehicle[];
  astateRules: Schema.AstateRulesInput;
  map: Schema.BattleMapInput;
  order: Schema.InitiativeEntryInput[];
  turn: string | null;
  round: number;
  progress: Pick<Schema.FightInput, "over" | "winner" | "delayed" | "unfinished" | "quietSince">;
  situation: Pick<Schema.AttackInput, "lighting" | "cover" | "modifier" | "rules">;
  packs: Schema.ImportedPack[];
  attacker: string | null;
  target: string | null;
  settings: { ownDice?: boolean; [name: string]: Json };
  log: Action[];
}
