import { WastelandActor } from "./documents/actor.js";
import { WastelandCombat } from "./documents/combat.js";
import { registerQueries } from "./relay.js";
import { registerSettings } from "./settings.js";
import { registerStatuses } from "./statuses.js";
import { CharacterData, POOLS } from "./storage/character.js";
import { registerSwitches } from "./switches.js";
import { SYSTEM } from "./system.js";
import { attackFromSelection } from "./ui/attack-dialog.js";
import { drawCard } from "./ui/card.js";
import { WastelandSheet } from "./ui/sheet/sheet.js";

Hooks.once("init", () => {
  const bars = { bar: [...POOLS], value: [] };
  CONFIG.Actor.documentClass = WastelandActor;
  CONFIG.Actor.dataModels.character = CONFIG.Actor.dataModels.npc = CharacterData;
  CONFIG.Actor.trackableAttributes = { character: bars, npc: bars };
  CONFIG.Combat.documentClass = WastelandCombat;
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM, WastelandSheet, {
    types: ["character", "npc"],
    label: "Wasteland Rules",
    makeDefault: true,
  });
  registerSettings();
  registerSwitches();
  registerStatuses();
  registerQueries();
});

Hooks.on("renderChatMessageHTML", (message, html) => drawCard(message, html));

Hooks.on("getSceneControlButtons", (controls) => {
  const tools = controls.tokens?.tools;
  if (!tools) return;
  tools.wastelandAttack = {
    name: "wastelandAttack",
    title: "Attack the target",
    icon: "fa-solid fa-gun",
    order: Object.keys(tools).length + 1,
    button: true,
    onChange: attackFromSelection,
  };
});
