// Sends what is done to a token's bars and statuses through the GM, like any other change.
import type { Edit } from "../gm/edits.js";
import { askGM } from "../relay.js";
import { isCharacter } from "../scene/roles.js";
import { STATUSES, isCondition } from "../statuses.js";
import { CharacterData, POOLS, isBare } from "../storage/character.js";
import type { Pool } from "../storage/character.js";
import { attempt } from "../system.js";
import { isReferee } from "../tabs.js";

export class WastelandActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  bar(pool: Pool): { value: number | null; max: number | null } {
    const data: unknown = this.system;
    return data instanceof CharacterData ? data[pool] : { value: null, max: null };
  }

  edit(...edits: Edit[]): Promise<boolean> {
    return attempt(askGM("edit", { actor: this.uuid, edits }));
  }

  /** Makes the token's icons match. Those that modules have added are left alone. */
  async showStatuses(wanted: Set<string>): Promise<void> {
    for (const id of STATUSES) {
      const active = wanted.has(id);
      if (active !== this.statuses.has(id)) await super.toggleStatusEffect(id, { active, overlay: id === "dead" });
    }
  }

  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!isCondition(id)) return super.toggleStatusEffect(id, options);
    const active = options.active ?? !this.statuses.has(id);
    return (await this.edit({ list: "conditions", find: { kind: id }, value: active ? {} : null }))
      ? active
      : undefined;
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const pool = POOLS.find((name) => name === attribute);
    if (!pool) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    return (await this.edit(isDelta ? { pool, add: value } : { path: [pool], value })) ? this : undefined;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // A copy or an import brings its own token.
    if (this.bar("hitPoints").max !== null) return;
    const displayBars = CONST.TOKEN_DISPLAY_MODES.OWNER;
    const hero = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
    (this as Actor.Implementation).updateSource({
      prototypeToken: { displayBars, ...(data.type === "character" && hero) },
    });
  }

  protected override _onCreate(
    data: Actor.CreateData,
    options: Actor.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    // Only the server knows how long the bars are.
    if (isReferee() && !this.pack && this.bar("hitPoints").max === null) void this.edit();
  }
}

export async function outfitToken({ actor }: TokenDocument.Implementation): Promise<void> {
  if (isReferee() && isCharacter(actor) && isBare(actor)) await askGM("outfit", { actor: actor.uuid });
}
