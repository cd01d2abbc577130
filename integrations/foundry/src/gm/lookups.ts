// What the components on any user's screen ask of the server. It changes nothing, whatever comes back.
import { worded } from "../language.js";
import type { Role } from "../storage/card.js";
import { Declined, t } from "../system.js";
import type { Asker } from "./access.js";
import { examined, noticeOf } from "./ledger.js";
import { server } from "./server.js";

/** Nothing else is run with the GM's key. */
const LOOKUPS: Operation[] = [
  ...(["characterSheet", "checkCharacter", "reviseCharacter", "equip", "setCondition"] as const),
  ...(["attackOdds", "burstOdds", "throwOdds", "rankAttacks", "swapWeapon"] as const),
  ...(["checkOdds", "groupCheckOdds", "opposedCheckOdds", "heal", "takeChem"] as const),
  ...(["creationOptions", "levelUpOptions", "levelUp"] as const),
];

export function lookUp(
  request: { operation: Operation; input: object; language?: string },
  asker: Asker,
): Promise<unknown> {
  if (!LOOKUPS.includes(request.operation)) throw new Declined(() => t("There is no such action."));
  // The client adds the world's packs.
  const input = { ...request.input, packs: undefined };
  return server(request.language ?? asker.language).call(request.operation, input as never);
}

/** Which of these cannot be played, and what to say of them. */
export async function unplayable({ roles }: { roles: Role[] }, { language }: Asker) {
  const { flaws } = await examined(roles, language);
  const notice = flaws.size ? worded(() => noticeOf(flaws), language) : undefined;
  return { actors: [...flaws.keys()].map(({ actor }) => actor), notice };
}

/** One string, as Foundry would walk through every row of an object. */
export async function reference(_request: object, asker: Asker): Promise<string> {
  return JSON.stringify(await server(asker.language).allReference());
}
