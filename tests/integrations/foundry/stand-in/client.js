// One user's Foundry: it sets up the globals, and loads the system as its manifest says.
import { ActorSheetV2, ApplicationV2 } from "./applications.js";
import { ChatMessage } from "./chat.js";
import { Combat, Combatant } from "./combat.js";
import { Die, Roll, TypeDataModel, fields } from "./data.js";
import { Actor, Scene, TokenDocument, User, collection, documentAt, fromUuidSync, tables } from "./documents.js";
import { expectKeys, merge, randomID, strict } from "./utils.js";

const { world } = parent;
const { session } = frameElement;
const root = "/systems/wasteland-rules";
const manifest = await (await fetch(`${root}/system.json`)).json();

/** Nested plain objects, each strict. */
function namespace(name, members) {
  const nested = ([key, value]) => [key, value?.constructor === Object ? namespace(`${name}.${key}`, value) : value];
  return strict(name, Object.fromEntries(Object.entries(members).map(nested)));
}

const listeners = strict("the hook", { init: [], renderChatMessageHTML: [], getSceneControlButtons: [] });
const listen = (hook, listener) => listeners[hook].push(listener);
const callAll = (hook, ...given) => listeners[hook].forEach((listener) => listener(...given));

const mode = world.generation < 14 ? ["core.rollMode", "publicroll"] : ["core.messageMode", "public"];
const registered = new Map([[mode[0], { scope: "client", default: mode[1] }]]);
function storeOf(name) {
  if (!registered.has(name)) throw new Error(`"${name}" is not a registered game setting`);
  return registered.get(name).scope === "client" ? session.settings : world.settings;
}

function registerSheet(documentClass, scope, sheet, options) {
  expectKeys("a sheet's options", options, ["types", "label", "makeDefault"]);
  if (documentClass !== Actor || !(sheet.prototype instanceof ActorSheetV2))
    throw new Error("That is not an actor's sheet");
  for (const type of options.types) game.sheets.set(type, sheet);
}

const classes = { User, Scene, Token: TokenDocument, Actor, Combat, Combatant, ChatMessage };
const statusEffects = world.generation < 14 ? [{ id: "fly" }] : { fly: { id: "fly" } };
const configuration = Object.fromEntries(
  Object.entries(classes).map(([name, documentClass]) => [name, strict(name, { documentClass })]),
);
configuration.Actor.dataModels = {};
Object.defineProperty(configuration, "statusEffects", { value: statusEffects, writable: world.generation < 14 });

Object.assign(window, {
  Actor,
  ChatMessage,
  Combat,
  Roll,
  TokenDocument,
  Hooks: strict("Hooks", { on: listen, once: listen, callAll }),
  CONFIG: strict("CONFIG", Object.assign(configuration, { queries: {}, sounds: { dice: "sounds/dice.wav" } })),
  CONST: namespace("CONST", { TOKEN_DISPOSITIONS: { FRIENDLY: 1, HOSTILE: -1 }, TOKEN_DISPLAY_MODES: { OWNER: 40 } }),
  foundry: namespace("foundry", {
    abstract: { TypeDataModel },
    applications: {
      api: { ApplicationV2 },
      sheets: { ActorSheetV2 },
      apps: { DocumentSheetConfig: { registerSheet } },
    },
    data: { fields },
    dice: { terms: { Die } },
    utils: {
      randomID,
      fromUuidSync,
      escapeHTML: (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`),
    },
  }),
  ui: namespace("ui", {
    notifications: {
      warn: (html) => document.getElementById("notifications").insertAdjacentHTML("beforeend", `<p>${html}</p>`),
    },
  }),
  canvas: strict("canvas", {
    selected: [],
    viewed: "camp",
    get scene() {
      return documentAt("Scene", "camp");
    },
    get tokens() {
      return strict("canvas.tokens", { controlled: this.selected.map((id) => documentAt("Token", id).object) });
    },
  }),
  game: strict("game", {
    ready: false,
    system: manifest,
    sheets: new Map(),
    release: strict("game.release", { generation: world.generation }),
    settings: strict("game.settings", {
      settings: registered,
      register: (scope, key, setting) => registered.set(`${scope}.${key}`, setting),
      get: (scope, key) => storeOf(`${scope}.${key}`)[`${scope}.${key}`] ?? registered.get(`${scope}.${key}`).default,
      set: (scope, key, value) => (storeOf(`${scope}.${key}`)[`${scope}.${key}`] = value),
    }),
    get user() {
      return documentAt("User", session.user);
    },
    get users() {
      const users = collection("User");
      const gms = users.filter(({ id, isGM }) => isGM && world.isActive(id)).sort((a, b) => b.role - a.role);
      return Object.assign(users, { activeGM: gms[0] ?? null });
    },
    get messages() {
      return collection("ChatMessage");
    },
    get combats() {
      return collection("Combat");
    },
  }),
  /** For tests: a token's document. */
  token: (id) => documentAt("Token", id),
});

function receive(table, changes, options, userId) {
  const previous = { ...tables[table] };
  for (const [id, change] of Object.entries(changes)) {
    if (change) tables[table][id] = merge(previous[id] ?? {}, change);
    else delete tables[table][id];
  }
  for (const [id, change] of Object.entries(changes)) {
    if (previous[id]) documentAt(table, id)?._onUpdate(previous[id]);
    else documentAt(table, id)._onCreate(change, options, userId);
  }
}

for (const { src } of manifest.styles)
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${root}/${src}` }));
for (const script of manifest.esmodules) await import(`${root}/${script}`);
callAll("init");
for (const type of Object.keys(manifest.documentTypes.Actor)) {
  if (!CONFIG.Actor.dataModels[type] || !game.sheets.has(type))
    throw new Error(`The type ${type} lacks a model or a sheet`);
}
for (const message of game.messages.contents) message._onCreate();
game.ready = true;
session.connect({ receive, answer: (name, data) => CONFIG.queries[name](data, {}) });
