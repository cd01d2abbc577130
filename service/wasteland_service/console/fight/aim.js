// The attack that is being lined up, as the map shows it. Every shape and figure comes from a reply.

import { attackPlan, lineOfFire } from "../shared/attack/plan.js";
import { h } from "../shared/dom.js";
import { t, tc } from "../shared/language.js";
import { lookUp, sheetOf } from "../shared/lookups.js";
import { onMap } from "../table/fight.js";
import { find } from "./sides.js";
import { line, pointOf } from "./terrain.js";
import { outline, rings } from "./traces.js";

/** @import { Scene } from "../shared/attack/plan.js" */

/** @typedef {import("./traces.js").Overlay & {marks: [ref: string, mark: string][], target?: string, spot?: Point}} Aim */

/**
 * @param {Point} from @param {Point} to
 * @param {{operation: string, figures?: Schema.WeaponFigures, sight?: Result<"lineOfFire">}} attack @returns {Aim}
 */
function aimOf(from, to, { operation, figures, sight }) {
  const { distance, inSight, interceptedBy, strayCone = [], strayVictims = [] } = sight ?? {};
  const blast = figures?.blast ?? [];
  const sprays = operation === "burst" && !figures?.burst?.volley && inSight !== false;
  const cone = sprays && strayCone.length > 0;
  /** @param {string[] | undefined} refs @param {string} mark @returns {Aim["marks"]} */
  const marked = (refs = [], mark) => refs.map((ref) => [ref, mark]);
  const range = distance === undefined ? t("Line of fire") : t("Line of fire, {distance} m", { distance });
  /** @type {Aim["keys"]} */
  const keys = [["sight", inSight === false ? t("Out of sight") : range]];
  if (cone) keys.push(["cone", t("Stray cone")]);
  if (blast.length) keys.push(["blast", t("Blast, if on target")]);
  return {
    shapes: [
      cone && h("polygon.map-cone", { points: outline(strayCone) }),
      blast.length > 0 && rings("blast", to, blast),
      line(inSight === false ? "line.map-sight.blocked" : "line.map-sight", from, to),
    ],
    keys,
    marks: sprays
      ? [
          ...marked(strayVictims, t("At risk")),
          ...marked(interceptedBy ? [interceptedBy] : [], t("In the way")),
        ]
      : marked([...(sight?.halfCover ?? []), ...(sight?.fullCover ?? [])], tc("a body in the way", "Cover")),
  };
}

/** What the attack form has been set to. @param {Scene} scene @returns {Aim | undefined} */
export function aimOfForm(scene) {
  const [plan, from] = [attackPlan(scene), scene.attacker.position];
  const to = plan?.spot ?? scene.target?.position;
  if (!plan || !from || !to) return undefined;
  if (plan.sweepTo) {
    const shapes = line("line.map-sight", pointOf(from), plan.sweepTo);
    const keys = /** @type {Aim["keys"]} */ ([["sight", t("The sweep")]]);
    return { shapes, keys, marks: [], spot: plan.sweepTo, target: scene.target?.ref };
  }
  const sight = plan.spot ? undefined : lineOfFire(scene)?.value;
  const aim = aimOf(pointOf(from), pointOf(to), {
    operation: plan.operation,
    figures: plan.weapon.figures,
    sight,
  });
  return plan.spot ? { ...aim, spot: plan.spot } : { ...aim, target: scene.target?.ref };
}

/** @param {Table} table @param {Character} actor @param {Schema.FightOption} option @returns {Aim} */
export function aimOfOption(table, actor, { steps, to, target: ref, risk }) {
  const attacker = { ...actor, position: to ?? pointOf(actor.position ?? {}) };
  const goal = to && h("circle.map-goal", { cx: to.x, cy: to.y, r: 0.35 });
  const last = steps.at(-1);
  const [attack, target] = [last?.attack ?? last?.burst ?? last?.throw, find(table, ref)];
  if (!last || !attack || !target?.position) return { shapes: goal, keys: [], marks: [] };
  const slot = attack.fromMount ? "MOUNT" : steps[0].swapWeapon?.slot;
  const weapon = sheetOf(actor).value?.weapons.find((each) => (slot ? each.slot === slot : each.ready));
  const bystanders = onMap(table).filter((each) => each.ref !== actor.ref && each.ref !== ref);
  const sight = lookUp("lineOfFire", { attacker, target, bystanders, map: table.map }).value;
  const aim = aimOf(attacker.position, pointOf(target.position), {
    operation: Object.keys(last)[0],
    figures: attack.naturalAttack ? undefined : weapon?.figures,
    sight,
  });
  /** @type {Aim["marks"]} */
  const endangered = risk?.characters.map((each) => [each, t("At risk")]) ?? [];
  return { ...aim, shapes: [aim.shapes, goal], marks: [...aim.marks, ...endangered], target: target.ref };
}
