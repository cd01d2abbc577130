// This user's copy of the world. Every write goes to the server, and takes effect when it comes back.
import { squareGrid } from "./data.js";
import { collectionOf, diff, expectKeys, merge, randomID, strict, wire } from "./utils.js";

const { world } = parent;
export const tables = wire(world.tables);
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

export function fromUuidSync(uuid) {
  const [kind, id, , tokenId, actor] = uuid.split(".");
  if (kind === "Actor") return documentAt("Actor", id);
  const token = kind === "Scene" ? documentAt("Token", tokenId) : null;
  return actor ? (token?.actor ?? null) : token;
}

// Unknown properties are caught at the far end of the prototype chain, so that subclasses keep their private fields.
export function Strict() {}
Strict.prototype = strict("a document or application", {});

export class Document extends Strict {
  constructor(table, id) {
    super();
    Object.assign(this, { table, id });
  }
  get _source() {
    return tables[this.table][this.id];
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
  async query(name, data, options) {
    expectKeys("a query's options", options, ["timeout"]);
    if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
    return world.query(this.id, name, data);
  }
}

export class Scene extends Document {
  static {
    this.expose("name");
  }
  get grid() {
    return squareGrid(this._source.grid);
  }
  get tokens() {
    return collection("Token", ({ scene }) => scene === this.id);
  }
}

export class TokenDocument extends Document {
  static {
    this.expose("name", "hidden", "disposition", "actorLink");
  }
  synthetic = null;
  get parent() {
    return documentAt("Scene", this._source.scene);
  }
  get uuid() {
    return `Scene.${this._source.scene}.Token.${this.id}`;
  }
  get actor() {
    const base = documentAt("Actor", this._source.actorId);
    if (this.actorLink || !base) return base;
    return (this.synthetic ??= Object.assign(new CONFIG.Actor.documentClass("Actor", base.id), { token: this }));
  }
  /** The token as it is drawn on the canvas. */
  get object() {
    return strict("Token", { document: this, controlled: canvas.selected.includes(this.id) });
  }
  testUserPermission(user, level) {
    return this.actor.testUserPermission(user, level);
  }
  getSize() {
    const { size } = this.parent.grid;
    return { width: this._source.width * size, height: this._source.height * size };
  }
  getCenterPoint({ x, y, elevation }) {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation };
  }
  get rendered() {
    return canvas.viewed === this._source.scene;
  }
  getSnappedPosition({ x, y }) {
    const { size } = this.parent.grid;
    return { x: Math.round(x / size) * size, y: Math.round(y / size) * size };
  }
  /** A wall runs down the scene at `wallX`. It stops only a token that is drawn, and not one that is displaced. */
  async move(waypoint, options = {}) {
    expectKeys("a waypoint", waypoint, ["x", "y", "action"]);
    expectKeys("a move's options", options, ["constrainOptions"]);
    const { wallX = Infinity } = this.parent._source;
    const limit = this.rendered && waypoint.action !== "displace" ? wallX - this.getSize().width : Infinity;
    await this.update({ x: Math.min(waypoint.x, limit), y: waypoint.y });
    return true;
  }
  _onUpdate() {
    this.synthetic?._onUpdate();
  }
}

export class Actor extends Document {
  static {
    this.expose("name", "img", "type");
  }
  token = null;
  pack = null;
  draft = null;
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
    return user.isGM || (this._source.ownership[user.id] ?? 0) >= { LIMITED: 1, OBSERVER: 2, OWNER: 3 }[level];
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
