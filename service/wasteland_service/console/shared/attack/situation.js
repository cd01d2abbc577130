// The circumstances of an attack. They are folded away, under a line that names each one that is set.

import { checkbox, field, note, numberBox, select } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { choicesOf, nameOf, signed, term } from "../words.js";
import { choiceOf, throwDetails } from "./plan.js";

/** @import { Choice, Plan, Scene } from "./plan.js" */

/** @param {Scene} scene @param {Plan} plan */
export function situationFields({ attacker, fight, situation = {}, measured }, plan) {
  const { choice, choose } = choiceOf(attacker);
  const { lighting = "FULL", distance } = plan.setting;
  /** @param {string} label @param {"distance" | "fullCover" | "halfCover" | "modifier"} name @param {number} usual @param {number} [min] */
  const count = (label, name, usual, min) =>
    field(
      label,
      numberBox(choice[name], (value) => choose({ [name]: value }), { placeholder: usual, min }),
    );
  return [
    distance !== undefined && !measured && count(t("Distance (m)"), "distance", situation.distance ?? 1, 0),
    h(
      "details.attack-situation",
      null,
      h(
        "summary",
        null,
        t("Circumstances"),
        inForce(plan, situation.lighting).map((text) => h("span.tag", null, text)),
      ),
      h(
        "div.stack",
        null,
        h(
          "div.attack-fields",
          null,
          count(t("GM's modifier"), "modifier", situation.modifier ?? 0),
          !fight && [
            field(
              t("Light"),
              select(choicesOf("Lighting"), lighting, (light) =>
                choose({ lighting: /** @type {Schema.Lighting} */ (light) }),
              ),
            ),
            count(t("Full covers"), "fullCover", situation.cover?.full ?? 0, 0),
            count(t("Half covers"), "halfCover", situation.cover?.half ?? 0, 0),
          ],
        ),
        throwFields(plan, choose),
        fight && note(t("The distance, cover and light come from the map.")),
      ),
    ),
  ];
}

/** @param {Plan} plan @param {Schema.Lighting} [usual] The host's. */
function inForce(plan, usual) {
  const { lighting = "FULL", cover, modifier } = plan.setting;
  const { others, catcher, facingAway, shoutedWarning } = throwDetails(plan) ?? {};
  const catching = others?.find(({ ref }) => ref === catcher);
  return [
    (lighting !== "FULL" || (usual ?? "FULL") !== "FULL") &&
      t("Light: {light}", { light: term("Lighting", lighting) }),
    cover?.full && t("Full covers: {count}", { count: cover.full }),
    cover?.half && t("Half covers: {count}", { count: cover.half }),
    modifier && t("Modifier {amount}", { amount: signed(modifier) }),
    catching && t("{name} tries to catch it", { name: nameOf(catching) }),
    shoutedWarning && t("A warning is shouted"),
    facingAway?.length && t("Facing away: {count}", { count: facingAway.length }),
  ].flatMap((text) => text || []);
}

/** @param {Plan} plan @param {(changes: Choice) => void} choose */
function throwFields(plan, choose) {
  const details = throwDetails(plan);
  if (!details?.others.length) return null;
  const { others, flashes, catcher, facingAway = [], shoutedWarning } = details;
  /** @type {import("../controls.js").Option[]} */
  const catchers = others.map((each) => [each.ref, nameOf(each)]);
  /** @param {Character} character */
  const facing = ({ ref, name }) =>
    checkbox(t("{name} is facing away", { name: nameOf({ ref, name }) }), facingAway.includes(ref), (away) =>
      choose({ facingAway: away ? [...facingAway, ref] : facingAway.filter((each) => each !== ref) }),
    );
  return [
    field(
      t("Who tries to catch it"),
      select([["", t("Nobody")], ...catchers], catcher, (ref) => choose({ catcher: ref || undefined })),
    ),
    flashes &&
      h(
        "div.checks",
        null,
        checkbox(t("A warning is shouted"), shoutedWarning, (on) => choose({ shoutedWarning: on })),
        others.map(facing),
      ),
  ];
}
