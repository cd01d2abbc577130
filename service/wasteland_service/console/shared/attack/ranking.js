// Everything that the attacker could do to the target, best first. It is dear, so it is asked for only while open.

import { button, dataTable, folded, note, segments } from "../controls.js";
import { h, set } from "../dom.js";
import { t, tn } from "../language.js";
import { lookUp } from "../lookups.js";
import { refusal } from "../refusal.js";
import { capitalized, percent } from "../words.js";
import { choiceOf, wayKey, wayOf, weaponKey } from "./plan.js";

/** @import { Plan, Scene } from "./plan.js" */

const FIRST_FEW = 5;
const state = { open: false, by: "damage", all: false };

/** @param {Scene} scene @param {Plan} plan */
export function bestOptions({ target }, plan) {
  const ontoggle = (/** @type {Json} */ event) => set(state, { open: event.target.open });
  return (
    target &&
    h(
      "details.attack-ranking",
      { open: state.open, ontoggle },
      h("summary", null, t("Best options")),
      state.open && ranking(target, plan),
    )
  );
}

/** @param {Character} target @param {Plan} plan */
function ranking(target, plan) {
  const { value, problem, pending } = lookUp("rankAttacks", { ...plan.setting, target }, "ranking");
  const rank = state.by === "kill" ? "killRank" : "damageRank";
  const options = value?.options.toSorted((one, other) => one[rank] - other[rank]) ?? [];
  /** @type {import("../controls.js").Option[]} */
  const orders = [
    ["damage", t("Most damage")],
    ["kill", t("Likeliest kill")],
  ];
  return h(
    "div.stack",
    { "aria-busy": pending },
    refusal(problem),
    options.length > 0
      ? [
          segments(t("Rank by"), orders, state.by, (by) => set(state, { by })),
          dataTable(
            t("Options, ranked"),
            [t("Option"), t("AP"), t("To hit"), t("Per AP"), t("Kill")],
            options.slice(0, state.all ? undefined : FIRST_FEW).map((option) => row(option, plan, pending)),
          ),
        ]
      : value && note(value.summary),
    options.length > FIRST_FEW &&
      button(
        state.all ? t("Show fewer") : t("Show all {count}", { count: options.length }),
        () => set(state, { all: !state.all }),
        { class: "small" },
      ),
    value &&
      value.refused.length > 0 &&
      folded(
        tn("{n} not possible now", "{n} not possible now", value.refused.length),
        h(
          "ul.attack-reasons",
          null,
          value.refused.map(({ label, detail }) => h("li", null, h("b", null, label), capitalized(detail))),
        ),
      ),
  );
}

/** @param {Schema.RankedAttack} option @param {Plan} plan @param {boolean} isStale */
function row(option, { weapons, weapon, way, aim, spot, setting }, isStale) {
  const inHand = weapons.find(({ ready, slot }) => ready && slot)?.slot ?? undefined;
  const key = option.naturalAttack ?? option.swap ?? (option.fromMount ? "MOUNT" : inHand);
  const isPicked = !spot && key === weaponKey(weapon) && wayKey(option) === wayKey(way) && option.aim === aim;
  const pick = () =>
    choiceOf(setting.attacker).choose({ weapon: key, way: wayOf(option), aim: option.aim, spot: undefined });
  const cells = [
    option.actionPointCost,
    percent(option.hit),
    option.damagePerActionPoint.toFixed(1),
    percent(option.kill),
  ];
  return h(
    "tr",
    { key: `${key} ${wayKey(option)} ${option.aim}`, class: isPicked && "attack-picked" },
    h(
      "th",
      { scope: "row" },
      button(capitalized(option.label), pick, {
        class: "link",
        "aria-pressed": isPicked,
        "aria-disabled": isStale,
      }),
    ),
    cells.map((cell) => h("td.number", null, cell)),
  );
}
