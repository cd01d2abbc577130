// Scenes, what stands on them, and the canvas that shows one.
import { Document, collection, documentAt } from "./documents.js";
import { expectKeys, randomID, strict } from "./utils.js";

const { world } = parent;
const EMBEDDED = {
  MeasuredTemplate: ["t", "x", "y", "distance", "fillColor", "flags"],
  Region: ["name", "color", "shapes", "levels", "visibility", "flags"],
};

export class Scene extends Document {
  static {
    this.expose("name");
  }
  /** It has no `measurePath`, which counts a diagonal by the world's own rule. */
  get grid() {
    const { size } = this._source.grid;
    const middle = (pixels) => (Math.floor(pixels / size) + 0.5) * size;
    return strict("grid", { ...this._source.grid, getCenterPoint: ({ x, y }) => ({ x: middle(x), y: middle(y) }) });
  }
  #has(table) {
    if (table === "MeasuredTemplate" && world.generation >= 14) throw new Error("v14 has no measured templates");
    return collection(table, ({ scene }) => scene === this.id);
  }
  get tokens() {
    return this.#has("Token");
  }
  get walls() {
    return this.#has("Wall");
  }
  get templates() {
    return this.#has("MeasuredTemplate");
  }
  get regions() {
    return this.#has("Region");
  }
  /** A test gives each level as the ids of those that can be seen from it. */
  get levels() {
    if (world.generation < 14) throw new Error("v13 has no levels");
    const level = ([id, seen]) => [id, { visibility: { levels: new Set(seen) } }];
    return new Map(Object.entries(this._source.levels).map(level));
  }
  createEmbeddedDocuments(table, made) {
    this.#has(table);
    for (const data of made) expectKeys(table, data, EMBEDDED[table]);
    return world.write(
      game.user.id,
      table,
      Object.fromEntries(made.map((data) => [randomID(), { ...data, scene: this.id }])),
    );
  }
  deleteEmbeddedDocuments(table, ids) {
    return world.write(game.user.id, table, Object.fromEntries(ids.map((id) => [id, null])));
  }
}

export class Wall extends Document {
  static {
    this.expose("c", "move", "sight", "door", "ds");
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
    if (this.synthetic?.id !== base.id) this.synthetic = null;
    return (this.synthetic ??= Object.assign(new CONFIG.Actor.documentClass("Actor", base.id), { token: this }));
  }
  /** The token as it is drawn on the canvas. */
  get object() {
    const [{ x, y }, { width, height }] = [this._source, this.getSize()];
    return strict("Token", {
      document: this,
      actor: this.actor,
      controlled: canvas.selected.includes(this.id),
      visible: game.user.isGM || !this.hidden,
      bounds: { contains: (px, py) => px >= x && px < x + width && py >= y && py < y + height },
    });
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
  getSnappedPosition({ x, y }) {
    const { size } = this.parent.grid;
    return { x: Math.round(x / size) * size, y: Math.round(y / size) * size };
  }
  /** Only walls that run down the scene stop a token here, on its way east, and only if it is drawn. */
  async move(waypoints, options = {}) {
    const path = [waypoints].flat();
    for (const waypoint of path) expectKeys("a waypoint", waypoint, ["x", "y", "action"]);
    expectKeys("a move's options", options, ["constrainOptions"]);
    const { x, y, action } = path.at(-1);
    const isFree =
      canvas.viewed !== this._source.scene || action === "displace" || options.constrainOptions?.ignoreWalls;
    const ahead = this.parent.walls.filter(({ c, move, ds }) => !isFree && move && ds !== 1 && c[0] > this._source.x);
    const stops = ahead.map(({ c }) => c[0] - this.getSize().width);
    await this.update({ x: Math.min(x, ...stops), y, trail: path.map((corner) => [corner.x, corner.y]) });
    return true;
  }
  _onUpdate() {
    this.synthetic?._onUpdate();
  }
}

export class Graphics {
  circles = [];
  destroyed = false;
  position = { copyFrom: ({ x, y }) => (this.at = [x, y]) };
  lineStyle = () => this;
  beginFill = () => this;
  drawCircle = (x, y, radius) => this.circles.push(radius);
  destroy = () => (this.destroyed = true);
}

const board = document.getElementById("board");
/** The view is zoomed out by half. */
const ZOOM = 0.5;

export const canvas = strict("canvas", {
  selected: [],
  viewed: "camp",
  drawn: [],
  app: { view: board },
  controls: { addChild: (child) => (canvas.drawn.push(child), child) },
  canvasCoordinatesFromClient: ({ x, y }) => ({ x: x / ZOOM, y: y / ZOOM }),
  get scene() {
    return documentAt("Scene", "camp");
  },
  get tokens() {
    const controlled = this.selected.map((id) => documentAt("Token", id).object);
    return strict("canvas.tokens", { controlled, placeables: this.scene.tokens.contents.map(({ object }) => object) });
  },
});

// A click on the ground lets go of the selection.
board.addEventListener("pointerdown", () => (canvas.selected = []));
board.addEventListener("drop", ({ clientX, clientY, dataTransfer }) => {
  const at = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
  Hooks.call("dropCanvasData", canvas, { ...JSON.parse(dataTransfer.getData("text/plain")), ...at });
});
