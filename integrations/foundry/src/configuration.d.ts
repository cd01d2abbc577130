// Tells fvtt-types what this system adds to Foundry.
import type { WastelandActor } from "./documents/actor.js";
import type { WastelandCombat } from "./documents/combat.js";
import type { Collected, Reply, Ticket } from "./relay.js";
import type { CharacterData } from "./storage/character.js";
import type { GearData, PerkData } from "./storage/item.js";
import type { Switches } from "./switches.js";
import type { Schema } from "./system.js";

type SwitchSettings = { [K in keyof Switches as `wasteland-rules.${K}`]: Switches[K] };

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof WastelandActor;
    Combat: typeof WastelandCombat;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: WastelandActor<SubType>;
  }
  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: WastelandCombat<SubType>;
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof CharacterData };
    Item: { gear: typeof GearData; perk: typeof PerkData };
  }
  interface FlagConfig {
    Actor: { "wasteland-rules": { row?: string } };
    Item: { "wasteland-rules": { row?: string } };
    User: { "wasteland-rules": { tab?: string; language?: string } };
    ChatMessage: { "wasteland-rules": { card?: string } };
    Combat: {
      "wasteland-rules": {
        fight?: string;
        lighting?: Schema.Lighting;
        startTurn?: Record<string, number>;
        endTurn?: Record<string, number>;
      };
    };
    Combatant: { "wasteland-rules": { sequence?: number; place?: number } };
  }
  interface SettingConfig extends SwitchSettings {
    "wasteland-rules.serverUrl": string;
    "wasteland-rules.apiKey": string;
    "wasteland-rules.applyAtOnce": boolean;
    "wasteland-rules.allowOwnDice": boolean;
    "wasteland-rules.ownDice": boolean;
    "wasteland-rules.drafts": string;
    "wasteland-rules.homebrew": string;
    "wasteland-rules.journal": string;
    /** What v14 calls `core.rollMode`. */
    "core.messageMode": string;
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "wasteland-rules.request": (ticket: Ticket) => Promise<Reply>;
      "wasteland-rules.collect": (ticket: Ticket) => Promise<Collected>;
      "wasteland-rules.present": (call: { tab: string }) => Promise<boolean>;
    }
  }
}
