// Has the server play an encounter many times, and tells the GMs how hard it is.
import { Rejected } from "../../../../../service/wasteland_service/console/client/index.js";
import { term } from "../../../../../service/wasteland_service/console/shared/words.js";
import { withTeamNamed } from "../../scene/sides.js";
import { allDoors } from "../../scene/walls.js";
import { fightersOf, lightOf } from "../../storage/fight.js";
import { switches } from "../../switches.js";
import { Declined, language, t } from "../../system.js";
import type { Input, Schema } from "../../system.js";
import { requireGM } from "../access.js";
import type { Asker } from "../access.js";
import { characterIn } from "../ledger.js";
import { newMessage, writeMessage } from "../messages.js";
import { server } from "../server.js";
import { castOf, combatAt, mapAround } from "./bout.js";

/** A crowd, or a maze, may not fit a hundred runs into the server's budget. */
const RUNS = [100, 30, 10];

async function simulate(input: Input<"simulateFight">, [runs, ...fewer] = RUNS) {
  try {
    return await server(language()).call("simulateFight", { ...input, runs });
  } catch (error) {
    if (fewer.length && error instanceof Rejected && error.problem.limit === "work") return simulate(input, fewer);
    throw error;
  }
}

export async function rate(request: { combat: string }, asker: Asker): Promise<void> {
  requireGM(asker);
  const combat = combatAt(request.combat);
  const [fighters, characters] = [fightersOf(combat), castOf(combat).map(characterIn)];
  const teams = characters.map(({ team, ref }) => team ?? ref!);
  if (new Set(teams).size < 2) throw new Declined(() => t("An encounter needs two sides to be rated."));
  const hero = Math.max(
    0,
    fighters.findIndex(({ actor }) => actor.hasPlayerOwner || actor.type === "character"),
  );
  const { token } = fighters[hero];
  // Doors are taken for open, since nobody in a simulation opens one.
  const map = token ? mapAround(token, allDoors(token.parent!)) : undefined;
  const lighting = lightOf(combat);
  const result = await simulate({ characters, team: teams[hero], map, lighting, rules: switches() });

  const percent = ({ share }: Schema.Frequency) => Math.round(share * 100);
  const risks = result.characters
    .filter(({ team }) => team === result.rating.team)
    .map(({ ref, down, dead }) =>
      t("{name} ends down in {down}% of them, and dead in {dead}%.", {
        name: characters.find((each) => each.ref === ref)!.name!,
        down: percent(down),
        dead: percent(dead),
      }),
    );
  const light = lighting === "FULL" ? [] : [t("Light: {light}.", { light: term("Lighting", lighting) })];
  const verdict = withTeamNamed(result.summary, result.rating.team);
  const report = { summary: [verdict, ...light, ...risks].join(" "), rolls: [], modifiers: [], events: [] };
  await writeMessage(
    newMessage(
      { title: () => t("Rating: {name}", { name: result.rating.name }), report },
      { ...asker, audience: "gm" },
    ),
  );
}
