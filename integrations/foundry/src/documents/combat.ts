// Hands the tracker's initiative and turns to the server.
import { activeGM, askGM } from "../relay.js";
import { SYSTEM, attempt, reasonOf, warn } from "../system.js";

export class WastelandCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  #rolling = new Set<string>();

  override async rollInitiative(
    ids: string | string[],
    { updateTurn = true }: Combat.InitiativeOptions = {},
  ): Promise<this> {
    // A second click, while the first is on its way, would roll again.
    const combatants = [ids].flat().filter((id) => !this.#rolling.has(id));
    if (!combatants.length) return this;
    for (const id of combatants) this.#rolling.add(id);
    await attempt(askGM("initiative", { combat: this.id!, combatants, updateTurn: Boolean(updateTurn) }));
    for (const id of combatants) this.#rolling.delete(id);
    return this;
  }

  /** With no GM, Foundry would move the tracker on, and nobody would play the end of the turn. */
  override async nextTurn(): Promise<this> {
    return (await attempt(Promise.resolve().then(activeGM))) ? super.nextTurn() : this;
  }

  /** Foundry calls this without a `this`. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const score = ({ initiative }: Combatant.Implementation) => initiative ?? -Infinity;
    const place = (combatant: Combatant.Implementation) => combatant.getFlag(SYSTEM, "place") ?? Infinity;
    return score(b) - score(a) || place(a) - place(b) || (a.id! > b.id! ? 1 : -1);
  }

  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    this.#tick("startTurn", combatant, context.round);
    await super._onStartTurn(combatant, context);
  }

  protected override async _onEndTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    this.#tick("endTurn", combatant, context.round);
    await super._onEndTurn(combatant, context);
  }

  /** Not awaited: all the events of one step must be in the queue before the next click adds its own. */
  #tick(action: "startTurn" | "endTurn", combatant: Combatant.Implementation, round: number): void {
    askGM("tick", { combat: this.id!, combatant: combatant.id!, action, round }).catch((error) => {
      const button = action === "startTurn" ? "Start turn" : "End turn";
      warn(`${reasonOf(error)} To catch up, press ${button} on ${combatant.name}'s sheet.`);
    });
  }
}
