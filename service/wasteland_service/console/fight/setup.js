// Before a fight: starting one, and an attack outside one.

import { attackForm } from "../shared/attack/form.js";
import { aimAtSpot, attackPlan, spotPicker } from "../shared/attack/plan.js";
import { button, field, note, panel, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { listing, t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { nameOf } from "../shared/words.js";
import { characterAt, replacing } from "../table/characters.js";
import { onMap } from "../table/fight.js";
import { play } from "../table/play.js";
import { prefer } from "../table/store.js";
import { revealResult } from "../ui/log.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { putOnMap, startFight } from "./acting.js";
import { aimOfForm } from "./aim.js";
import { selfPlayingSides } from "./autoplay.js";
import { lightField } from "./drawing.js";
import { coverOf, leftovers } from "./leftovers.js";
import { targetField } from "./options.js";
import { find, firstFoe, isDead, sideName, sideOf, stateOf } from "./sides.js";

/** @import { Attack } from "../shared/attack/plan.js" */
/** @import { Focus } from "./meanings.js" */

/** What is missing for a fight, and where to get it. @param {Table} table @param {Character[]} fighters */
function lack(table, fighters) {
  if (new Set(fighters.map(sideOf)).size > 1) return undefined;
  const waiting = table.characters.filter((each) => !each.position && !isDead(each)).map(({ ref }) => ref);
  const hasParty = table.characters.some(({ team }) => team === table.party);
  return [
    note(t("A fight needs two sides on the map.")),
    h(
      "div.row",
      null,
      waiting.length > 0 && button(t("Put everyone on the map"), () => putOnMap("start", waiting)),
      !hasParty && h("a", { href: "#build" }, t("Build a character")),
      h("a", { href: "#prepare" }, t("Pick opponents")),
    ),
  ];
}

/** @param {Table} table */
function startPanel(table) {
  const isBody = (/** @type {Character} */ each) =>
    isDead(each) || (stateOf(each)?.dying && each.team !== table.party);
  const [bodies, fighters] = [onMap(table).filter(isBody), onMap(table).filter((each) => !isBody(each))];
  const missing = lack(table, fighters);
  const left = selfPlayingSides(table).filter((side) => fighters.some((each) => sideOf(each) === side));
  return panel(
    "fight-start",
    t("Before the fight"),
    null,
    missing ?? note(t("Place everyone, and draw any walls and cover. Starting rolls initiative.")),
    lightField(table),
    bodies.length > 0 &&
      note(t("The fallen leave the map as it starts: {names}.", { names: listing(bodies.map(nameOf)) })),
    left.length > 0 &&
      note(t("Left to play itself: {sides}.", { sides: listing(left.map((side) => sideName(table, side))) })),
    button(t("Start the fight"), () => startFight(bodies.map(({ ref }) => ref)), {
      class: "primary",
      "aria-disabled": Boolean(missing),
    }),
    refusalOf("start"),
    ownDiceSwitch(),
  );
}

/** With no turns there is nothing to refill a pool, so each attack has a full one. @param {Character} character */
const rested = (character) => ({ ...character, actionPoints: undefined });

/** @param {Attack} attack */
function ambush({ swap, operation, input, played }) {
  /** @param {import("../table/play.js").Play} playing */
  async function action(playing) {
    const { table } = playing;
    const now = (/** @type {Character} */ { ref }) => characterAt(table, ref);
    const rest = () => (table.characters = replacing(table.characters, rested(now(input.attacker))));
    rest();
    if (swap) await playing.run("swapWeapon", { ...swap, character: now(input.attacker) });
    const cast = { attacker: now(input.attacker), target: input.target && now(input.target) };
    await playing.run(operation, { ...input, ...cast, bystanders: input.bystanders.map(now) });
    rest();
  }
  return play("attack", action, () => {
    played();
    revealResult();
  });
}

/** @param {Table} table @param {Character} chosen @returns {{body: View, focus: Focus}} */
function ambushForm(table, chosen) {
  const attacker = rested(chosen);
  // A target that was picked for another attacker may be this one's friend.
  const picked =
    chosen.ref === table.attacker && table.target !== chosen.ref ? find(table, table.target) : undefined;
  const target = picked ?? firstFoe(attacker, onMap(table)) ?? firstFoe(attacker, table.characters);
  const { lighting, modifier } = table.situation;
  const situation = { lighting, modifier, cover: coverOf(table) };
  const scene = { attacker, target, bystanders: onMap(table), map: table.map, situation };
  /** @param {string} ref */
  function pick(ref) {
    if (attackPlan(scene)?.spot) aimAtSpot(attacker);
    prefer({ attacker: attacker.ref, target: ref });
  }
  const attackers = table.characters.filter((each) => each === chosen || !isDead(each));
  return {
    body: [
      h(
        "div.pair",
        null,
        field(
          t("Attacker"),
          select(
            attackers.map((each) => [each.ref, nameOf(each)]),
            attacker.ref,
            (ref) => prefer({ attacker: ref, target: null }),
          ),
        ),
        targetField(attacker, table.characters, target, pick),
      ),
      attackForm({ ...scene, onAttack: ambush, beside: refusalOf("attack") }),
    ],
    focus: {
      actor: attacker,
      aim: aimOfForm(scene),
      pick,
      pickSpot: spotPicker(scene),
    },
  };
}

/** @param {Table} table @returns {{panel: View, focus: Focus}} */
export function setupPanels(table) {
  const [{ open }, keep] = draft("fight/ambush", { open: false });
  const attacker = find(table, table.attacker) ?? table.characters.find((each) => !isDead(each));
  const form = open && attacker ? ambushForm(table, attacker) : undefined;
  const toggle = button(
    open ? t("Put it away") : t("Line one up"),
    () => keep({ open: !open || undefined }),
    {
      class: "small",
      "aria-expanded": open,
    },
  );
  return {
    panel: [
      startPanel(table),
      attacker &&
        panel(
          "fight-ambush",
          t("A single attack"),
          toggle,
          note(t("For an ambush or a quick test, with no turns. The attacker has all its AP.")),
          form?.body,
          leftovers(table),
        ),
    ],
    focus: form?.focus ?? {},
  };
}
