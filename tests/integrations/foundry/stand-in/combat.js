// The tracker. Turn events run on the active GM alone, for skipped turns too, and nothing waits for them.
import { Document, collection, documentAt } from "./documents.js";
import { expectKeys } from "./utils.js";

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
  get name() {
    return this.token.name;
  }
  update() {
    throw new Error("An update of a combatant also sets the encounter's turn, and would race with the tracker");
  }
}

export class Combat extends Document {
  static {
    this.expose("round", "turn");
  }
  get combatants() {
    return collection("Combatant");
  }
  get turns() {
    return this.combatants.contents.sort(this._sortCombatants);
  }
  /** A player may end the turn of a combatant that they own. */
  testUserPermission(user) {
    return user.isGM || this.turns[this.turn].actor.testUserPermission(user, "OWNER");
  }
  async updateEmbeddedDocuments(table, updates, options) {
    expectKeys("an update of combatants", options, ["turnEvents", "combatTurn"]);
    if (!game.user.isGM || !updates.every(({ _id }) => this.combatants.get(_id)))
      throw new Error("Those combatants cannot be updated");
    await parent.world.write(
      game.user.id,
      table,
      Object.fromEntries(updates.map(({ _id, ...change }) => [_id, change])),
    );
  }
  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }
  nextTurn() {
    const last = this.turn + 1 === this.turns.length;
    return this.update(last ? { round: this.round + 1, turn: 0 } : { turn: this.turn + 1 });
  }
  previousTurn() {
    return this.update(this.turn ? { turn: this.turn - 1 } : { round: this.round - 1, turn: this.turns.length - 1 });
  }
  async _onUpdate(previous) {
    if (!game.user.isActiveGM) return;
    const { turns } = this;
    const count = ({ round, turn }) => (round ? (round - 1) * turns.length + turn : -1);
    const at = (step) => [
      turns[step % turns.length],
      { round: Math.floor(step / turns.length) + 1, turn: step % turns.length },
    ];
    for (let step = count(previous), end = count(this); step < end; step++) {
      if (step >= 0) await this._onEndTurn(...at(step));
      await this._onStartTurn(...at(step + 1));
    }
  }
  async _onStartTurn() {}
  async _onEndTurn() {}
}
