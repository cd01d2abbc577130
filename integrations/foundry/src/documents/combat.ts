// Hands the tracker's buttons to the server's fight. The tracker moves only when the GM writes what came back.
import type { Press } from "../gm/fight/turns.js";
import { askGM } from "../relay.js";
import { SYSTEM, attempt, t, warn } from "../system.js";
import { isReferee } from "../tabs.js";
import { whoWon } from "../views/winner.js";

export class WastelandCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  #rolling = new Set<string>();
  #couldNotEnd = false;

  get #press(): Press {
    return { combat: this.id!, seen: [this.round, this.turn] };
  }

  async #after(work: Promise<unknown>): Promise<this> {
    await attempt(work);
    return this;
  }

  override async rollInitiative(
    ids: string | string[],
    { updateTurn = true }: Combat.InitiativeOptions = {},
  ): Promise<this> {
    // A second click, while the first is on its way, would roll again.
    const combatants = [ids].flat().filter((id) => !this.#rolling.has(id));
    if (!combatants.length) return this;
    for (const id of combatants) this.#rolling.add(id);
    // Once the fight has begun, the turn stays with whoever has it.
    const request = { combat: this.id!, combatants, updateTurn: Boolean(updateTurn || this.round) };
    await attempt(askGM("initiative", request));
    for (const id of combatants) this.#rolling.delete(id);
    return this;
  }

  override startCombat(): Promise<this> {
    return this.#after(askGM("startFight", this.#press));
  }

  override nextTurn(): Promise<this> {
    return this.round ? this.#after(askGM("passTurn", this.#press)) : this.startCombat();
  }

  override nextRound(): Promise<this> {
    return this.round ? this.#after(askGM("passTurn", { ...this.#press, toNextRound: true })) : this.startCombat();
  }

  override previousTurn(): Promise<this> {
    return this.#after(askGM("stepBack", this.#press));
  }

  override previousRound(): Promise<this> {
    return this.#after(askGM("stepBack", { ...this.#press, toLastRound: true }));
  }

  delayTurn(): Promise<this> {
    return this.#after(askGM("passTurn", { ...this.#press, delay: true }));
  }

  autoPlay(): Promise<this> {
    return this.#after(askGM("autoPlay", this.#press));
  }

  rate(): Promise<this> {
    return this.#after(askGM("rate", this.#press));
  }

  /** Foundry calls this without a `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const score = ({ initiative }: Combatant.Implementation) => initiative ?? -Infinity;
    const place = (combatant: Combatant.Implementation) => combatant.getFlag(SYSTEM, "place") ?? Infinity;
    return score(b) - score(a) || place(a) - place(b) || (a.id! > b.id! ? 1 : -1);
  }

  protected override async _onEnter(combatant: Combatant.Implementation): Promise<void> {
    await super._onEnter(combatant);
    this.#catchUp();
  }

  protected override async _onExit(combatant: Combatant.Implementation): Promise<void> {
    await super._onExit(combatant);
    this.#catchUp();
  }

  #catchUp(): void {
    if (this.round && isReferee()) void attempt(askGM("catchUp", this.#press));
  }

  /** Gives `false` if the GM thinks better of it. */
  async #end(): Promise<boolean> {
    const verdict = await whoWon(this);
    if (verdict) await askGM("endFight", { ...this.#press, ...verdict });
    return Boolean(verdict);
  }

  /** With no server, the winners' experience would be lost. So the first try is refused, and the second is not. */
  protected override async _preDelete(
    options: Combat.Database.PreDeleteOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    if (!this.round) return;
    const ending = this.#end();
    if (await attempt(ending)) return ending;
    if (this.#couldNotEnd) return;
    this.#couldNotEnd = true;
    warn(t("The encounter has been kept. End it again to do without its experience."));
    return false;
  }
}
