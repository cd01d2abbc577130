// Checks of every kind, and plain dice.

import { checkForm, groupCheckForm, opposedCheckForm } from "../shared/actions/check.js";
import { chips, firstOf, oneOf, submitButton, whoField } from "../shared/actions/fields.js";
import { button, field, form, textBox } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t, tc } from "../shared/language.js";
import { store } from "../table/store.js";
import { animalForm } from "./animals.js";
import { climbForm, swimForm } from "./athletics.js";
import { everyoneAlive, isInFight, livingParty, withinReach } from "./party.js";
import { afterRoll, fightNote, nobodyAlive, perform, screen } from "./screen.js";
import { sneakForm, stealForm } from "./stealth.js";
import { trapForm } from "./traps.js";

/** @import { ActionRequest } from "../shared/actions/request.js" */

const CAUSE = "camp/checks";
const USUAL_DICE = ["d100", "d20", "d10", "d6", "2d6"];

/** What each form is given: who acts, who is about, and the way to play it. @param {string} name @param {string} [suggested] */
function scene(name, suggested) {
  const [{ ref }, keep] = draft(`${CAUSE}/by/${suggested ?? ""}`, { ref: "" });
  const everyone = everyoneAlive();
  const character = firstOf(everyone, ref, suggested, store.table.turn) ?? everyone[0];
  const opponents = withinReach(character, everyone);
  const inCombat = isInFight(character) || undefined;
  return {
    key: `${CAUSE}/${name}`,
    cause: CAUSE,
    character,
    opponents,
    others: opponents.filter(({ team }) => team === character.team),
    inCombat,
    lighting: inCombat && (store.table.situation.lighting ?? "FULL"),
    submit: (/** @type {ActionRequest} */ request) => perform(CAUSE, request),
    before: whoField(t("Who"), everyone, character, (picked) => keep({ ref: picked })),
    after: [fightNote(), afterRoll(CAUSE)],
  };
}

/** @typedef {ReturnType<typeof scene>} Scene */

function partyForm() {
  const party = livingParty();
  const first = party.find(isInFight) ?? party[0];
  const together = party.filter((each) => isInFight(each) === isInFight(first));
  const [characters, before] = chips(`${CAUSE}/who`, t("Who"), together);
  return groupCheckForm({ ...scene("party", first.ref), characters, others: [], before });
}

function diceForm() {
  const [{ expression }, keep] = draft(`${CAUSE}/dice`, { expression: "" });
  /** @param {string} dice */
  const roll = (dice) => perform(CAUSE, { operation: "rollDice", input: { expression: dice } });
  return form(
    () => roll(expression),
    h(
      "div.row",
      null,
      USUAL_DICE.map((dice) => button(dice, () => roll(dice))),
    ),
    field(
      t("Any other dice, such as 2d6+3 or 4d6kh3"),
      textBox(expression, (text) => keep({ expression: text }), {
        autocapitalize: "off",
        spellcheck: "false",
      }),
    ),
    submitButton(t("Roll the dice"), !expression.trim()),
    afterRoll(CAUSE),
  );
}

/** @param {string} [ref] */
export function checksScreen(ref) {
  /** @param {string} name @param {string} label @param {(props: Scene) => View} draw @returns {[string, string, () => View]} */
  const option = (name, label, draw) => [name, label, () => nobodyAlive() || draw(scene(name, ref))];
  return screen(
    t("Checks and dice"),
    [
      "check",
      "groupCheck",
      "opposedCheck",
      "sneak",
      "steal",
      "noticeTrap",
      "disarmTrap",
      "avoidTrap",
      "triggerTrap",
      "setTrap",
      "climb",
      "swim",
      "trainAnimal",
      "rollDice",
    ],
    oneOf(CAUSE, [
      option("one", tc("check", "Single"), checkForm),
      option("party", tc("check", "Party"), partyForm),
      option("opposed", tc("check", "Opposed"), opposedCheckForm),
      option("sneak", tc("check", "Sneak"), sneakForm),
      option("steal", tc("check", "Steal"), stealForm),
      option("trap", tc("check", "Trap"), trapForm),
      option("climb", tc("check", "Climb"), climbForm),
      option("swim", tc("check", "Swim"), swimForm),
      option("animal", t("Animal"), animalForm),
      ["dice", t("Dice"), diceForm],
    ]),
  );
}
