// This user's copy of the world. Every write goes to the server, and takes effect when it comes back.
import { collectionOf, diff, expectKeys, merge, randomID, strict, wire } from "./utils.js";

const { world } = parent;
export const tables = {};
const instances = new Map();

export function documentAt(table, id) {
  if (!tables[table][id]) return null;
  const key = `${table}.${id}`;
  if (!instances.has(key)) instances.set(key, new CONFIG[table].documentClass(table, id));
  return instances.get(key);
}

export function collection(table, belongs = () => true) {
  const ids = Object.keys(tables[table]).filter((id) => belongs(tables[table][id]));
  return collectionOf(ids.map((id) => documentAt(table, id)));
}

/** As if this user had opened it. */
function inCompendium(uuid) {
  const [, , pack, table, id] = uuid.split(".");
  return Object.assign(new CONFIG[table].documentClass(table, id), { pack, draft: world.compendiums[uuid] });
}

export function fromUuidSync(uuid) {
  const [kind, id, , tokenId, actor] = uuid.split(".");
  if (kind === "Compendium") return inCompendium(uuid);
  if (kind === "Actor" || kind === "Item") return documentAt(kind, id);
  const token = kind === "Scene" ? documentAt("Token", tokenId) : null;
  return actor ? (token?.actor ?? null) : token;
}

// Unknown properties are caught at the far end of the prototype chain, so that subclasses keep their private fields.
export function Strict() {}
Strict.prototype = strict("a document or application", {});

export class Document extends Strict {
  pack = null;
  /** The source of one that is not in the world. */
  draft = null;

  constructor(table, id) {
    super();
    Object.assign(this, { table, id });
  }
  get _source() {
    return this.draft ?? tables[this.table][this.id];
  }
  get flags() {
    return this._source.flags ?? {};
  }
  /** Lets these stored fields be read as properties. */
  static expose(...names) {
    for (const name of names)
      Object.defineProperty(this.prototype, name, {
        get() {
          return this._source[name];
        },
      });
  }
  testUserPermission(user) {
    return user.isGM;
  }
  async update(change, options) {
    if (!this.testUserPermission(game.user, "OWNER"))
      throw new Error(`${game.user.name} may not update this ${this.table}`);
    const difference = diff(this._source, wire(change));
    if (Object.keys(difference).length) await this.store(difference, options);
    return this;
  }
  store(difference, options) {
    return world.write(game.user.id, this.table, { [this.id]: difference }, options);
  }
  getFlag(scope, key) {
    if (scope !== game.system.id) throw new Error(`Flag scope "${scope}" is not valid`);
    return this._source.flags?.[scope]?.[key];
  }
  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

export class User extends Document {
  static {
    this.expose("name", "role");
  }
  targets = new Set();
  get isGM() {
    return this.role >= 3;
  }
  get isSelf() {
    return this === game.user;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  testUserPermission(user) {
    return user.isGM || user === this;
  }
  assignHotbarMacro(macro, slot) {
    return this.update({ hotbar: { [slot]: macro.id } });
  }
  async query(name, data, options) {
    expectKeys("a query's options", options, ["timeout"]);
    if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
    return world.query(this.id, name, data);
  }
}

export class Actor extends Document {
  static {
    this.expose("name", "img", "type");
  }
  token = null;
  app = null;

  static async create(data) {
    const actor = new CONFIG.Actor.documentClass("Actor", randomID());
    actor.draft = {
      img: "/icons/svg/mystery-man.svg",
      ownership: {},
      effects: [],
      prototypeToken: { actorLink: false },
      ...data,
    };
    actor.draft.system = wire(actor.system);
    if ((await actor._preCreate(data, {}, game.user)) === false) return undefined;
    await world.write(game.user.id, "Actor", { [actor.id]: actor.draft });
    return documentAt("Actor", actor.id);
  }
  static async createDocuments(made) {
    for (const data of made) await this.create(data);
  }
  async _preCreate() {}
  updateSource(change) {
    this.draft = merge(this.draft, change);
  }
  /** An unlinked token's actor is its base actor with the token's delta merged over it. */
  get _source() {
    return this.draft ?? merge(super._source, this.token?._source.delta ?? {});
  }
  store(difference) {
    new CONFIG.Actor.dataModels[this.type](merge(this._source, difference).system);
    return this.token ? this.token.store({ delta: difference }) : super.store(difference);
  }
  get uuid() {
    if (this.pack) return `Compendium.${game.system.id}.${this.pack}.Actor.${this.id}`;
    return `${this.token ? `${this.token.uuid}.` : ""}Actor.${this.id}`;
  }
  get system() {
    return new CONFIG.Actor.dataModels[this.type](this._source.system);
  }
  get statuses() {
    return new Set(this._source.effects.map(({ status }) => status));
  }
  get sheet() {
    return (this.app ??= new (game.sheets.get(this.type))({ document: this }));
  }
  testUserPermission(user, level) {
    return user.isGM || (this._source.ownership[user.id] ?? 0) >= { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 }[level];
  }
  get hasPlayerOwner() {
    return game.users.contents.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  /** What Foundry's vision makes of the token's icons. */
  get isBlind() {
    return this.statuses.has(CONFIG.specialStatusEffects.BLIND);
  }
  getActiveTokens(linked, asDocuments) {
    const tokens = this.token
      ? [this.token]
      : canvas.scene.tokens.filter((token) => token._source.actorId === this.id && (token.actorLink || !linked));
    return asDocuments ? tokens : tokens.map(({ object }) => object);
  }
  async toggleStatusEffect(status, { active = !this.statuses.has(status), overlay = false } = {}) {
    const effects = CONFIG.statusEffects;
    if (!(world.generation < 14 ? effects.find(({ id }) => id === status) : effects[status]))
      throw new Error(`Invalid status ID "${status}"`);
    const others = this._source.effects.filter((effect) => effect.status !== status);
    await this.update({ effects: active ? [...others, { status, overlay }] : others });
    return active;
  }
  _onUpdate() {
    void this.app?.render();
  }
}
