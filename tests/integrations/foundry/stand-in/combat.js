// The tracker. Its workflows run in every tab of the active GM, and nothing waits for them.
import { Document, collection, documentAt } from "./documents.js";
import { expectKeys, strict } from "./utils.js";

export class Combatant extends Document {
  static {
    this.expose("initiative", "hidden");
  }
  get token() {
    return documentAt("Token", this._source.tokenId);
  }
  get actor() {
    return this.token?.actor ?? null;
  }
  get isOwner() {
    return this.actor.testUserPermission(game.user, "OWNER");
  }
  update() {
    throw new Error("An update of a combatant also sets the encounter's turn, and would race with the tracker");
  }
  _onCreate() {
    if (game.user.isActiveGM) void documentAt("Combat", "fight")._onEnter(this);
  }
  _onDelete() {
    if (game.user.isActiveGM) void documentAt("Combat", "fight")._onExit(this);
  }
}

export class Combat extends Document {
  static {
    this.expose("round", "turn");
  }
  active = true;
  get started() {
    return this.round > 0;
  }
  get turns() {
    return collection("Combatant").contents.sort(this._sortCombatants);
  }
  get combatant() {
    return this.turns[this.turn];
  }
  update(change, options = {}) {
    expectKeys("an update of an encounter", options, ["turnEvents"]);
    return super.update(change, options);
  }
  async updateEmbeddedDocuments(table, updates, options) {
    expectKeys("an update of combatants", options, ["turnEvents", "combatTurn"]);
    if (!game.user.isGM || !updates.every(({ _id }) => documentAt(table, _id)))
      throw new Error("Those combatants cannot be updated");
    const changes = Object.fromEntries(updates.map(({ _id, ...change }) => [_id, change]));
    await parent.world.write(game.user.id, table, changes);
  }
  /** Once the GM has confirmed it. */
  async endCombat() {
    if ((await this._preDelete({}, game.user)) !== false) await this.store(null);
  }
  async _preDelete() {}
  async _onEnter() {}
  async _onExit() {}
  _onUpdate() {
    renderTracker();
  }
}

/** Only the parts are drawn again, so what a hook has added to the rest is still there. */
export function renderTracker() {
  const tracker = strict("the tracker", { viewed: documentAt("Combat", "fight") });
  Hooks.callAll("renderCombatTracker", tracker, document.getElementById("combat"));
}
