// Everything between fights: the party, and a screen for each thing that it does.

import { h } from "../shared/dom.js";
import { t, tc } from "../shared/language.js";
import { store } from "../table/store.js";
import { checksScreen } from "./checks.js";
import { experienceScreen } from "./experience.js";
import { giveScreen } from "./give.js";
import { hazardsScreen } from "./hazards.js";
import { healScreen } from "./heal.js";
import { partyPanel } from "./party.js";
import { repairScreen } from "./repair.js";
import { restScreen } from "./rest.js";
import { shopScreen } from "./shop.js";
import { spoilsScreen } from "./spoils.js";
import { travelScreen } from "./travel.js";

/** A screen is given the ref in its address, if there is one. @returns {[route: string, label: string, draw: (ref?: string) => View][]} */
const screens = () => [
  ["travel", t("Travel"), travelScreen],
  ["rest", tc("screen", "Rest"), restScreen],
  ["heal", tc("screen", "Heal"), healScreen],
  ["hazards", t("Hazards"), hazardsScreen],
  ["checks", t("Checks"), checksScreen],
  ["spoils", t("Spoils"), spoilsScreen],
  ["experience", t("XP"), experienceScreen],
  ["shop", tc("screen", "Shop"), shopScreen],
  ["give", tc("screen", "Give"), giveScreen],
  ["repair", tc("screen", "Repair"), repairScreen],
];

/** @param {string} [wanted] @param {string} [ref] */
export function campView(wanted, ref) {
  const all = screens();
  const fought = store.table.log.at(-1)?.calls.at(-1)?.operation === "endFight";
  // The bare address must not change its screen under the GM's hands, so it is given one for good.
  const [route, , draw] = all.find(([each]) => each === (wanted || (fought && "spoils"))) ?? all[0];
  if (route !== wanted) history.replaceState(null, "", `#camp/${route}`);
  return h(
    "div.camp",
    null,
    h(
      "nav.tabs.camp-tabs",
      { "aria-label": t("Between fights") },
      all.map(([each, label]) => h("a", { href: `#camp/${each}`, "aria-current": each === route }, label)),
    ),
    partyPanel(),
    h("div.camp-screen", { key: route }, draw(ref)),
  );
}
