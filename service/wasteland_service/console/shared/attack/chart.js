// The chance of each amount of damage.

import { h } from "../dom.js";
import { t } from "../language.js";
import { percent } from "../words.js";

const [WIDTH, HEIGHT, TOP, FOOT] = [320, 96, 14, 16];
const MOST_BARS = 40;
// The long thin tail of criticals would squeeze the rest, so the last bar gathers it.
const TAIL = 0.01;

/** @param {{amount: number, probability: {value: number}}[]} damage @param {number | undefined} hitPoints The target's. */
export function damageChart(damage, hitPoints) {
  const hurts = damage.filter(({ amount }) => amount > 0);
  if (!hurts.length) return null;
  const harm = hurts.reduce((total, { probability }) => total + probability.value, 0);
  let below = 0;
  const last =
    hurts.find(({ probability }) => (below += probability.value) >= harm * (1 - TAIL))?.amount ?? 1;
  const span = Math.ceil(last / MOST_BARS);
  const bars = Array.from({ length: Math.max(10, Math.ceil(last / span)) }, () => 0);
  for (const { amount, probability } of hurts)
    bars[Math.min(Math.floor((amount - 1) / span), bars.length - 1)] += probability.value;
  const [step, tallest, floor, end] = [
    WIDTH / bars.length,
    Math.max(...bars),
    HEIGHT - FOOT,
    bars.length * span,
  ];
  const more = hurts[hurts.length - 1].amount > end ? "+" : "";
  const label = t("A chart of the damage, from {least} to {most}", {
    least: hurts[0].amount,
    most: hurts[hurts.length - 1].amount,
  });
  /** @param {number} chance @param {number} place */
  function bar(chance, place) {
    const [from, to] = [place * span + 1, (place + 1) * span];
    const height = chance && Math.max(1, ((floor - TOP) * chance) / tallest);
    const fells = hitPoints !== undefined && from >= hitPoints;
    return h(
      "rect",
      { class: fells && "fells", x: place * step + 0.5, y: floor - height, width: step - 1, height },
      h(
        "title",
        null,
        t("{amount} damage: {chance}", {
          amount: from === to ? from : `${from}–${to}`,
          chance: percent({ value: chance }),
        }),
      ),
    );
  }
  const mark =
    hitPoints !== undefined && hitPoints > 0 && hitPoints <= end && ((hitPoints - 1) / end) * WIDTH;
  return h(
    "figure.attack-chart",
    null,
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      bars.map(bar),
      h("path.axis", { d: `M0 ${floor}H${WIDTH}` }),
      mark !== false && [
        h("path.limit", { d: `M${mark} 2V${floor}` }),
        h(
          "text",
          { x: mark + (mark > WIDTH / 2 ? -4 : 4), y: 10, "text-anchor": mark > WIDTH / 2 ? "end" : "start" },
          t("{count} HP left", { count: hitPoints ?? 0 }),
        ),
      ],
      h("text", { x: 0, y: HEIGHT - 3 }, 1),
      h("text", { x: WIDTH / 2, y: HEIGHT - 3, "text-anchor": "middle" }, Math.round(end / 2)),
      h("text", { x: WIDTH, y: HEIGHT - 3, "text-anchor": "end" }, `${end}${more}`),
    ),
    h(
      "figcaption",
      null,
      t("Chances of damage. None at all: {chance}", {
        chance: percent({ value: damage[0].amount ? 0 : damage[0].probability.value }),
      }),
    ),
  );
}
