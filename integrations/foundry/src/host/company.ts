// Those around a character, as the GM will send them, so that the figures on show are those of the roll.
import { note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { remembered } from "../../../../service/wasteland_service/console/shared/lookups.js";
import { characterIn, standInFor } from "../gm/ledger.js";
import { askGM } from "../relay.js";
import type { Role } from "../storage/card.js";
import { actorAt } from "../storage/character.js";
import { readHomebrew } from "../storage/homebrew.js";
import { charactersOf } from "./characters.js";

/** One who cannot be played has a stand-in, and `notice` says so. `place` is as a lookup's. */
export function asCompany(company: Role[], place: string): { others: Character[]; notice: View } {
  const roles = company.map(({ actor, name }) => ({ actor, name })).sort((a, b) => a.actor.localeCompare(b.actor));
  const read = charactersOf(roles.map(({ actor }) => actorAt(actor)));
  const question = JSON.stringify(["unplayable", roles, read, readHomebrew().map(({ hash }) => hash)]);
  const ask = () => askGM("unplayable", { roles });
  const flawed = roles.length ? remembered(question, ask, `unplayable ${place}`).value : undefined;
  const isSound = ({ actor }: Role) => read.some(({ ref }) => ref === actor) && !flawed?.actors.includes(actor);
  const others = company.map((role) => (isSound(role) ? characterIn(role) : standInFor(role)) as Character);
  return { others, notice: flawed?.notice && note(flawed.notice) };
}
