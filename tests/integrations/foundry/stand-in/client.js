// One user's Foundry: it sets up the globals, and loads the system as its manifest says.
import { ActorSheetV2, ApplicationV2, ItemSheetV2 } from "./applications.js";
import { ChatMessage } from "./chat.js";
import { Combat, Combatant, renderTracker } from "./combat.js";
import { Die, Roll, TypeDataModel, fields } from "./data.js";
import { Actor, Document, User, collection, documentAt, fromUuidSync, tables } from "./documents.js";
import { Item, Macro } from "./items.js";
import { Graphics, Scene, TokenDocument, Wall, canvas } from "./scenes.js";
import { expectKeys, merge, randomID, strict, wire } from "./utils.js";

const { world } = parent;
const { session } = frameElement;
const root = "/systems/wasteland-rules";
const manifest = await (await fetch(`${root}/system.json`)).json();

/** Nested plain objects, each strict. */
function namespace(name, members) {
  const nested = ([key, value]) => [key, value?.constructor === Object ? namespace(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(members).map(nested)));
}

const TOLD_OF = ["Actor", "Token", "Wall", "Scene", "Setting", "Combat"];
const HOOKS = [
  ...["init", "i18nInit", "ready", "userConnected", "renderChatMessageHTML", "renderCombatTracker", "getSceneControlButtons"],
  ...["dropActorSheetData", "dropCanvasData", "hotbarDrop", "preUpdateChatMessage", "preDeleteChatMessage"],
  ...["create", "update", "delete"].flatMap((change) => TOLD_OF.map((table) => change + table)),
];
const listeners = strict("the hook", Object.fromEntries(HOOKS.map((hook) => [hook, []])));
const listen = (hook, listener) => listeners[hook].push(listener);
const callAll = (hook, ...given) => listeners[hook].forEach((listener) => listener(...given));
const call = (hook, ...given) => listeners[hook].every((listener) => listener(...given) !== false);

const mode = world.generation < 14 ? ["core.rollMode", "publicroll"] : ["core.messageMode", "public"];
const registered = new Map([[mode[0], { scope: "client", default: mode[1] }]]);
const menus = new Map();
const onSocket = strict("the socket's event", { connect: new Set() });
function isLocal(name) {
  if (!registered.has(name)) throw new Error(`"${name}" is not a registered game setting`);
  return registered.get(name).scope === "client";
}
function getSetting(name) {
  return (isLocal(name) ? session.settings[name] : tables.Setting[name]?.value) ?? registered.get(name).default;
}
async function setSetting(name, value) {
  if (isLocal(name)) session.settings[name] = value;
  else if (game.user.isGM) await world.write(game.user.id, "Setting", { [name]: { value } });
  else throw new Error("Only a GM changes a world's settings");
}

// Chrome lets a public page on plain HTTP call no local address, and says only that the call failed.
if (!isSecureContext) {
  const { fetch: allowed } = window;
  window.fetch = (url, init) =>
    new URL(url, location).hostname === "127.0.0.1"
      ? Promise.reject(new TypeError("Failed to fetch"))
      : allowed(url, init);
}

function registerSheet(documentClass, scope, sheet, options) {
  expectKeys("a sheet's options", options, ["types", "label", "makeDefault"]);
  if (!(sheet.prototype instanceof (documentClass === Actor ? ActorSheetV2 : ItemSheetV2)))
    throw new Error("That is not a sheet for such a document");
  for (const type of options.types) game.sheets.set(type, sheet);
}

const classes = {
  ...{ User, Scene, Token: TokenDocument, Wall, Actor, Item, Macro, Combat, Combatant, ChatMessage },
  ...{ Setting: Document, MeasuredTemplate: Document, Region: Document },
};
const specialStatusEffects = { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind", FLY: "fly" };
const statuses = ["curse", ...Object.values(specialStatusEffects)].map((id) => ({ id }));
const statusEffects = world.generation < 14 ? statuses : Object.fromEntries(statuses.map((each) => [each.id, each]));
const configuration = Object.fromEntries(
  Object.entries(classes).map(([name, documentClass]) => [name, strict(name, { documentClass })]),
);
configuration.Actor.dataModels = {};
configuration.Item.dataModels = {};
configuration.specialStatusEffects = specialStatusEffects;
Object.defineProperty(configuration, "statusEffects", { value: statusEffects, writable: world.generation < 14 });

Object.assign(window, {
  Actor,
  ChatMessage,
  Combat,
  Item,
  Macro,
  Roll,
  TokenDocument,
  canvas,
  PIXI: strict("PIXI", { Graphics }),
  Hooks: strict("Hooks", { on: listen, once: listen, call, callAll }),
  CONFIG: strict("CONFIG", Object.assign(configuration, { queries: {}, sounds: { dice: "sounds/dice.wav" } })),
  CONST: namespace("CONST", {
    TOKEN_DISPOSITIONS: { FRIENDLY: 1, HOSTILE: -1 },
    TOKEN_DISPLAY_MODES: { OWNER: 40 },
    WALL_DOOR_STATES: { OPEN: 1 },
    REGION_VISIBILITY: { ALWAYS: 2 },
  }),
  foundry: namespace("foundry", {
    abstract: { TypeDataModel },
    applications: {
      api: { ApplicationV2 },
      sheets: { ActorSheetV2, ItemSheetV2 },
      apps: { DocumentSheetConfig: { registerSheet } },
    },
    data: { fields },
    dice: { terms: { Die } },
    utils: {
      randomID,
      debouncedReload: () => void world.reload(session.name),
      fromUuidSync,
      mergeObject: (base, other, { overwrite = true } = {}) =>
        Object.assign(base, overwrite ? merge(base, other) : merge(other, base)),
      escapeHTML: (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
    },
  }),
  ui: namespace("ui", {
    notifications: {
      warn: (html) => document.getElementById("notifications").insertAdjacentHTML("beforeend", `<p>${html}</p>`),
      info: (html) => document.getElementById("news").insertAdjacentHTML("beforeend", `<p>${html}</p>`),
    },
  }),
  game: strict("game", {
    system: manifest,
    world: strict("game.world", { id: world.id }),
    sheets: new Map(),
    socket: strict("game.socket", {
      on: (event, listener) => onSocket[event].add(listener),
      off: (event, listener) => onSocket[event].delete(listener),
    }),
    release: strict("game.release", { generation: world.generation }),
    settings: strict("game.settings", {
      settings: registered,
      register: (scope, key, setting) => registered.set(`${scope}.${key}`, setting),
      menus,
      registerMenu: (scope, key, menu) => menus.set(`${scope}.${key}`, menu),
      get: (scope, key) => getSetting(`${scope}.${key}`),
      set: (scope, key, value) => setSetting(`${scope}.${key}`, value),
    }),
    get user() {
      return documentAt("User", session.user);
    },
    get users() {
      const users = collection("User");
      const gms = users.filter(({ id, isGM }) => isGM && world.isActive(id)).sort((a, b) => b.role - a.role);
      return Object.assign(users, { activeGM: gms[0] ?? null });
    },
  }),
  /** For tests: a token's document. */
  token: (id) => documentAt("Token", id),
});

const COLLECTIONS = {
  actors: "Actor",
  items: "Item",
  macros: "Macro",
  scenes: "Scene",
  combats: "Combat",
  messages: "ChatMessage",
};
for (const [name, table] of Object.entries(COLLECTIONS))
  Object.defineProperty(game, name, { get: () => collection(table) });
// Foundry takes a key for its own unless the page's focus is in one of these. It does not look into shadow roots.
const FOCUSED = "input, select, textarea, form button, [data-keyboard-focus=true]";
window.ownKeys = [];
addEventListener("keydown", ({ key }) => document.activeElement.matches(FOCUSED) || window.ownKeys.push(key));
addEventListener("dragover", (event) => event.preventDefault());

function receive(table, changes, options, userId) {
  const previous = { ...tables[table] };
  const deleted = Object.keys(changes).flatMap((id) => (changes[id] ? [] : documentAt(table, id)));
  for (const [id, change] of Object.entries(changes)) {
    if (change) tables[table][id] = merge(previous[id] ?? {}, change);
    else delete tables[table][id];
  }
  for (const [id, change] of Object.entries(changes)) {
    if (previous[id]) documentAt(table, id)?._onUpdate(previous[id]);
    else documentAt(table, id)._onCreate(change, options, userId);
  }
  for (const gone of deleted) gone._onDelete();
  if (!TOLD_OF.includes(table)) return;
  for (const [id, change] of Object.entries(changes))
    callAll((change ? (previous[id] ? "update" : "create") : "delete") + table, documentAt(table, id));
}

for (const { src } of manifest.styles)
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${root}/${src}` }));
for (const script of manifest.esmodules) await import(`${root}/${script}`);
// A module's listeners come after the system's.
listen("init", () => {
  const added = { id: "from-a-module" };
  CONFIG.statusEffects[world.generation < 14 ? CONFIG.statusEffects.length : added.id] = added;
});
callAll("init");
// The language is not known until now.
const lang = session.settings["core.language"];
// Only a file of that very code is loaded.
const file = manifest.languages.find((each) => each.lang === lang);
const translations = file ? await (await fetch(`${root}/${file.path}`)).json() : {};
game.i18n = strict("game.i18n", { lang, translations });
callAll("i18nInit");
for (const [name, types] of Object.entries(manifest.documentTypes)) {
  const lacking = Object.keys(types).filter((type) => !CONFIG[name].dataModels[type] || !game.sheets.has(type));
  if (lacking.length) throw new Error(`The type ${lacking} lacks a model or a sheet`);
}
Object.assign(tables, wire(world.tables));
session.connect({
  receive,
  reconnected: () => onSocket.connect.forEach((listener) => listener()),
  answer: (name, data) => CONFIG.queries[name](data, {}),
  left: (user) => callAll("userConnected", documentAt("User", user), false),
  came: (user) => callAll("userConnected", documentAt("User", user), true),
});
for (const message of game.messages.contents) message._onCreate();
renderTracker();
callAll("ready");
// What the hook began to write has come back by the time that this does.
await world.write(game.user.id, "Setting", {});
session.ready();
