// The attributes that are bought, and the stats that follow from them.

import { note } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { term } from "../words.js";
import { stepper } from "./options.js";

/** @import { Work } from "./build.js" */

/** @param {[label: string, value: View][]} pairs */
export const figureGrid = (pairs) =>
  h(
    "dl.builder-figures",
    null,
    pairs.map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value))),
  );

/** @param {Schema.CreationOptionsResult} options */
export const statsOf = ({ stats }) =>
  figureGrid(stats.map(({ stat, amount }) => [term("Stat", stat), amount]));

/** @param {Work} work */
export function attributesStep({ build, options, edit }) {
  /** @param {Schema.AttributeOption} option */
  function line({ attribute, name, minimum, maximum, bought, final }) {
    const field = /** @type {keyof Schema.AttributesInput} */ (attribute.toLowerCase());
    const take = (/** @type {number} */ score) =>
      edit({ attributes: { ...build.attributes, [field]: score } });
    return h(
      "li",
      { key: attribute },
      h(
        "div",
        null,
        h("b", null, name),
        note(t("{least} to {most}", { least: minimum, most: maximum })),
        final !== bought && h("p.builder-needs", null, t("{n} with backgrounds and traits", { n: final })),
      ),
      h("div.row", null, stepper(name, build.attributes?.[field] ?? bought, [minimum, maximum], take)),
    );
  }
  return h(
    "div.builder-halves",
    null,
    h("ul.things", null, options.attributes.map(line)),
    h("div.stack", null, h("h3", null, t("What they give")), statsOf(options)),
  );
}
