import { addTokenTools, addTrackerButtons } from "./controls.js";
import { WastelandActor, outfitToken } from "./documents/actor.js";
import { WastelandCombat } from "./documents/combat.js";
import { dropOnActor, dropOnCanvas } from "./dragging.js";
import { hostComponents } from "./host/host.js";
import { declareLanguage, followFoundrysLanguage } from "./language.js";
import { MACROS, dropOnHotbar } from "./macros.js";
import { askGM, registerQueries } from "./relay.js";
import { registerSettings } from "./settings.js";
import { nameStatuses, registerStatuses } from "./statuses.js";
import { readCard } from "./storage/card.js";
import { CharacterData, POOLS } from "./storage/character.js";
import { GearData, PerkData } from "./storage/item.js";
import { registerSwitches } from "./switches.js";
import { Away, SYSTEM, attempt, t, warn } from "./system.js";
import { isReferee, registerTabs, takeOver } from "./tabs.js";
import { drawCard } from "./views/card.js";
import { WastelandSheet } from "./views/sheet.js";
import { HomebrewWindow } from "./views/homebrew.js";
import { WastelandItemSheet } from "./windows/item-sheet.js";

function registerDocuments(): void {
  const bars = { bar: [...POOLS], value: [] };
  CONFIG.Actor.documentClass = WastelandActor;
  CONFIG.Actor.dataModels.character = CONFIG.Actor.dataModels.npc = CharacterData;
  CONFIG.Actor.trackableAttributes = { character: bars, npc: bars };
  CONFIG.Item.dataModels.gear = GearData;
  CONFIG.Item.dataModels.perk = PerkData;
  CONFIG.Combat.documentClass = WastelandCombat;
  const sheets = foundry.applications.apps.DocumentSheetConfig;
  const usual = { label: "Wasteland Rules", makeDefault: true };
  sheets.registerSheet(Actor, SYSTEM, WastelandSheet, { types: ["character", "npc"], ...usual });
  sheets.registerSheet(Item, SYSTEM, WastelandItemSheet, { types: ["gear", "perk"], ...usual });
}

/** A server that is not up yet is no news to a GM who has only just come. The next to come tries again. */
async function resume(): Promise<void> {
  if (!isReferee()) return;
  await askGM("resume", {}).catch((error) => {
    if (!(error instanceof Away)) throw error;
  });
}

/** A card that a player writes to no longer counts. So their changes are dropped, and the GM reveals or hides it. */
function guardCard(message: ChatMessage.Implementation, { whisper }: ChatMessage.UpdateData): false | undefined {
  if (game.user.isGM || !readCard(message)) return undefined;
  if (Array.isArray(whisper)) void attempt(askGM("reveal", { message: message.id!, isPublic: !whisper.length }));
  return false;
}

/** Foundry lets its author delete a message, and so a bad roll, or the record of what they took. */
function keepCard(message: ChatMessage.Implementation): false | undefined {
  if (game.user.isGM || !readCard(message)) return undefined;
  warn(t("Only a GM can delete a card, as it is the record of what was rolled and changed."));
  return false;
}

Hooks.once("init", () => {
  registerDocuments();
  registerStatuses();
  registerTabs();
  registerQueries();
  hostComponents();
  Object.assign(globalThis, { wastelandRules: MACROS });
});

// Only now does Foundry know the user's language.
Hooks.once("i18nInit", () => {
  followFoundrysLanguage();
  registerSettings();
  registerSwitches();
  game.settings.registerMenu(SYSTEM, "homebrewMenu", {
    name: t("Homebrew"),
    label: t("Homebrew packs"),
    hint: t("This world's own weapons, perks and creatures, from a spreadsheet or a JSON file."),
    icon: "fa-solid fa-flask",
    type: HomebrewWindow,
    restricted: true,
  });
  nameStatuses();
});

Hooks.once("ready", () => void attempt(declareLanguage()));
Hooks.once("ready", () => void (game.user.isGM && attempt(takeOver().then(resume))));
Hooks.on("userConnected", (user, connected) => void (user.isGM && !connected && attempt(resume())));
Hooks.on("preUpdateChatMessage", guardCard);
Hooks.on("preDeleteChatMessage", keepCard);
Hooks.on("createToken", (token) => void attempt(outfitToken(token)));
Hooks.on("renderChatMessageHTML", (message, html) => drawCard(message, html));
Hooks.on("renderCombatTracker", (tracker, html) => addTrackerButtons(tracker.viewed, html));
Hooks.on("getSceneControlButtons", addTokenTools);
Hooks.on("dropActorSheetData", (actor, _sheet, data) => dropOnActor(actor, data));
Hooks.on("dropCanvasData", (_canvas, data) => dropOnCanvas(data));
Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropOnHotbar(data, slot));
