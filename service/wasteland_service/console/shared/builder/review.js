// The last look at a character, before it is made.

import { h } from "../dom.js";
import { listing, t } from "../language.js";
import { dotted } from "../sheet/gear-facts.js";
import { choiceName } from "../sheet/perk-picker.js";
import { capitalized, term } from "../words.js";
import { figureGrid, statsOf } from "./attributes.js";
import { giftsOf, purchaseName } from "./gear.js";
import { advanceName, perkName } from "./perks.js";
import { nameField } from "./race.js";
import { heldBackgrounds, heldTraits } from "./traits.js";

/** @import { Work } from "./build.js" */
/** @import { Held } from "./traits.js" */

/** @param {Held} held */
const heldName = ({ name, choice, chosen }) =>
  choice && chosen.length
    ? t("{name} ({choice})", { name, choice: listing(chosen.map((id) => choiceName(id))) })
    : name;

/** @param {Work} work */
export function reviewStep(work) {
  const { build, options } = work;
  const race = build.race ?? "HUMAN";
  const variant = options.races
    .find((each) => each.race === race)
    ?.variants.find((each) => (build.variant ? each.variant === build.variant : each.usual));
  /** @param {Schema.StartingSkillOption} skill */
  const skillName = ({ name, value, tagged }) =>
    tagged ? t("{name} {value} (tagged)", { name, value }) : `${name} ${value}`;
  /** @type {[string, (string | undefined)[]][]} */
  const lines = [
    [t("Race"), [term("Race", race), variant?.name]],
    [t("Backgrounds"), heldBackgrounds(work).map(heldName)],
    [t("Traits"), heldTraits(work).map(heldName)],
    [t("Skills"), options.skills.filter(({ known }) => known).map(skillName)],
    [t("Perks"), [...build.perks.map(perkName), ...build.advances.map((each) => advanceName(options, each))]],
    [t("Gear"), [...giftsOf(work), ...build.purchases.map(purchaseName)]],
  ];
  return [
    options.approvals.map(({ message }) => h("p.warning", null, capitalized(message))),
    nameField(work),
    h(
      "div.builder-halves",
      null,
      h(
        "div.stack",
        null,
        figureGrid(options.attributes.map(({ name, final }) => [name, final])),
        h(
          "dl.builder-summary",
          null,
          lines.map(([label, things]) => [h("dt", null, label), h("dd", null, dotted(things) || "—")]),
        ),
      ),
      statsOf(options),
    ),
  ];
}
