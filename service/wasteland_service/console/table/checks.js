// Only the service knows what is well formed, so a table from a file is shown to it first.

import { withClient } from "../api/server.js";
import { t } from "../shared/language.js";
import { asProblem, Problem } from "../shared/problem.js";
import { nameOf } from "../shared/words.js";
import { fightOf } from "./fight.js";

/** A question that only a well-formed vehicle, with its people, can answer. @param {Table} table @param {AstateVehicle} vehicle @returns {Input<"astateVehicleDamageOdds">} */
export const vehicleCheck = ({ astateCharacters }, vehicle) => ({
  characters: astateCharacters,
  vehicle: { ...vehicle, destroyed: false },
  damage: 0,
  severity: "LIGHT",
});

/** Throws a `Problem` that names the part at fault. That the rules would refuse an action is no matter here. @param {Table} table */
export async function checkTable(table) {
  /** @template {Operation} O @param {string} part @param {O} operation @param {Input<O>} input */
  async function check(part, operation, input) {
    try {
      await withClient(table.packs, (client) => client.call(operation, input));
    } catch (error) {
      const problem = asProblem(error);
      if (problem.passing) throw problem;
      const { status, code } = problem.details;
      if (status !== 409 || code === "PACK_NOT_FOUND")
        throw new Problem(t("in “{part}”, {complaint}", { part, complaint: problem.message }));
    }
  }
  await check("situation", "attackOdds", { ...table.situation, attacker: {}, target: {} });
  await check("astateRules", "astateCheckOdds", { rules: table.astateRules, skill: 0 });
  await Promise.all([
    ...table.characters.map((character) => check(nameOf(character), "characterSheet", { character })),
    ...table.astateCharacters.map((character) =>
      check(nameOf(character), "astateCheckOdds", { character, skill: 0 }),
    ),
    ...table.astateVehicles.map((vehicle) =>
      check(nameOf(vehicle), "astateVehicleDamageOdds", vehicleCheck(table, vehicle)),
    ),
  ]);
  const fight = fightOf(table);
  const characters = fight.characters?.length ? fight.characters : [{}];
  await check(t("the fight"), "fightOptions", { fight: { ...fight, characters } });
}
