// Items and macros.
import { Document, documentAt } from "./documents.js";
import { expectKeys, randomID } from "./utils.js";

const { world } = parent;

export class Item extends Document {
  static {
    this.expose("name", "type");
  }
  static implementation = this;
  app = null;

  static async fromDropData({ uuid }) {
    return foundry.utils.fromUuidSync(uuid);
  }
  static async createDocuments(made) {
    await world.write(game.user.id, "Item", Object.fromEntries(made.map((data) => [randomID(), data])));
  }
  get system() {
    return new CONFIG.Item.dataModels[this.type](this._source.system);
  }
  get sheet() {
    return (this.app ??= new (game.sheets.get(this.type))({ document: this }));
  }
}

export class Macro extends Document {
  static {
    this.expose("command");
  }
  static async create(data) {
    expectKeys("a macro", data, ["name", "type", "img", "command"]);
    const id = randomID();
    await world.write(game.user.id, "Macro", { [id]: { ...data, author: game.user.id } });
    return documentAt("Macro", id);
  }
  get isAuthor() {
    return this._source.author === game.user.id;
  }
  execute() {
    new Function(this.command)();
  }
}

document.getElementById("hotbar").addEventListener("drop", ({ dataTransfer }) => {
  Hooks.call("hotbarDrop", {}, JSON.parse(dataTransfer.getData("text/plain")), 1);
});
