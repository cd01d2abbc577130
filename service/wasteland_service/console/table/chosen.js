// Who is picked on the map.

import { call } from "../shared/host.js";
import { freeSpot, seating } from "./characters.js";
import { change, prefer, store } from "./store.js";

/** The attacker and the target. Someone else stands in for one who has left. @param {Table} table */
export function chosen({ characters, attacker: attackerRef, target: targetRef }) {
  const attacker = characters.find(({ ref }) => ref === attackerRef) ?? characters.at(0);
  const others = characters.filter((each) => each !== attacker);
  return { attacker, target: others.find(({ ref }) => ref === targetRef) ?? others.at(0) };
}

/** @param {"attacker" | "target"} part @param {string} ref */
export function choose(part, ref) {
  const [{ table }, other] = [store, part === "attacker" ? "target" : "attacker"];
  prefer({ [part]: ref, [other]: table[other] === ref ? table[part] : table[other] });
}

export const everyoneBut = (table, ...refs) => table.characters.filter(({ ref }) => !refs.includes(ref));
export const checkSituation = (situation) => call("attackOdds", { ...situation, attacker: {}, target: {} });
export const removeCharacter = (cast, ref) =>
  change("cast", (table) => ({ [cast]: table[cast].filter((each) => each.ref !== ref) }));

export async function addCharacter(cast, originalRef) {
  await change("cast", (table) => {
    const place = cast === "characters" && { position: freeSpot(table.characters) };
    return {
      [cast]: seating(table[cast], [{ ...table[cast].find(({ ref }) => ref === originalRef), ...place }]),
    };
  });
  return store.table[cast].at(-1).ref;
}
