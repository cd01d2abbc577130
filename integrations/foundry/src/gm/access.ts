// Finds what a request names, if its sender may use it.
import type { Audience } from "../settings.js";
import { actorAt } from "../storage/character.js";
import { Declined, t } from "../system.js";

type Level = "OWNER" | "OBSERVER" | "NONE";

export interface Asker {
  user: User.Implementation;
  audience: Audience;
  language?: string;
}

export function actorFor({ user }: Pick<Asker, "user">, uuid: string, level: Level = "OWNER"): Actor.Implementation {
  const actor = actorAt(uuid);
  if (!actor) throw new Declined(() => t("That character is not in this world. If it is in a compendium, import it."));
  if (!actor.testUserPermission(user, level))
    throw new Declined(() => t("You do not own {name}.", { name: actor.name }));
  return actor;
}

export function requireGM({ user }: Asker): void {
  if (!user.isGM) throw new Declined(() => t("Only a GM can do that."));
}

export function tokenAt(uuid: string | undefined): TokenDocument.Implementation | undefined {
  const found = uuid && foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof TokenDocument ? found : undefined;
}

export function tokenFor({ user }: Pick<Asker, "user">, uuid: string): TokenDocument.Implementation {
  const token = tokenAt(uuid);
  if (!token?.actor || (token.hidden && !user.isGM && !token.testUserPermission(user, "OWNER"))) {
    throw new Declined(() => t("That token is gone, or has no character."));
  }
  return token;
}

/** Only the named options, so that nobody slips in a seed, dice or a character of their own. */
export function only<T extends object>(options: T, names: readonly string[]): T {
  return Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name))) as T;
}
