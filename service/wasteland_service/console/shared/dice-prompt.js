// Dice rolled at the table. Each throw is asked for as the rules call for it.

import { button, field, form, note, textBox } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, redraw } from "./dom.js";
import { draft, dropDraft } from "./drafts.js";
import { host } from "./host.js";
import { t, tn } from "./language.js";
import { asProblem, Problem } from "./problem.js";
import { purposeName } from "./result/names.js";

const DRAFT = "dice";

/**
 * @typedef {object} Roll The dice of one request.
 * @property {string} question Its operation and input.
 * @property {string} seed
 * @property {Schema.SuppliedDiceInput[]} dice
 * @property {boolean} asking False once the server is to roll the rest.
 */

/** @typedef {{seed?: string, dice?: Schema.SuppliedDiceInput[], askFor?: string[]}} Thrown */
/** @typedef {(ref: string | undefined) => string | undefined} NameAt */

/**
 * Sends a request until it has all its dice. `question` tells its roll from any other.
 * @typedef {<T>(question: string, seed: string, send: (thrown: Thrown) => Promise<T>, nameAt: NameAt) => Promise<T>} Asker
 */

class StartAgain extends Error {}

/** The rolls of the action that is under way, and what is in the box. */
const inHand = () => draft(DRAFT, { rolls: /** @type {Roll[]} */ ([]), typed: "" });

/**
 * Run an action whose requests may ask for dice. All that are typed are kept until the whole action is done or refused,
 * so that one which is put off goes on from where it stopped. "Start again" runs it again, so it must change nothing itself.
 * @template T @param {(ask: Asker) => Promise<T>} action @returns {Promise<T>}
 */
export async function keepingDice(action) {
  // Another tab may begin an action of its own meanwhile, so this one's rolls are held here, and only copied to the draft.
  let [{ rolls }] = inHand();
  let asked = 0;
  /** @param {number} place @param {Roll} roll */
  function keep(place, roll) {
    rolls = [...rolls.slice(0, place), roll];
    inHand()[1]({ rolls, typed: undefined });
  }
  /** @type {Asker} */
  async function ask(question, seed, send, nameAt) {
    const place = asked++;
    if (rolls[place]?.question !== question)
      keep(place, { question, seed, dice: [], asking: rolls[place - 1]?.asking ?? true });
    for (;;) {
      const roll = rolls[place];
      const thrown = { seed: roll.seed, ...(roll.dice.length > 0 && { dice: roll.dice }) };
      try {
        return await send(roll.asking ? { ...thrown, askFor: ["all"] } : thrown);
      } catch (error) {
        const { needs } = asProblem(error).details;
        if (!needs) throw error;
        const soFar = rolls.flatMap(({ dice }) => dice.flatMap(({ faces }) => faces));
        const answer = await askForDice(needs, nameAt(needs.subject ?? undefined), soFar);
        if (!answer) throw new Problem(t("The roll was put off. Nothing has changed."), { passing: true });
        if (answer === "again") {
          keep(0, { ...rolls[0], dice: [] });
          throw new StartAgain();
        }
        if (answer === "server") keep(place, { ...roll, asking: false });
        else keep(place, { ...roll, dice: [...roll.dice, { purpose: needs.purpose, faces: answer }] });
      }
    }
  }
  try {
    const done = await action(ask);
    if (asked) dropDraft(DRAFT);
    return done;
  } catch (error) {
    if (error instanceof StartAgain) return keepingDice(action);
    if (asked && !asProblem(error).passing) dropDraft(DRAFT);
    throw error;
  }
}

/** For an action of one request, which its host makes in a way of its own. @type {Asker} */
export const askingForDice = (...request) => keepingDice((ask) => ask(...request));

/**
 * Run an operation with the players' own dice. Resolves to the result, and the input that gives it again.
 * @template {Operation} O
 * @param {O} operation @param {Input<O> & {seed: string}} input @param {NameAt} nameAt
 * @param {Asker} [ask] From `keepingDice`, if the action has other requests too.
 * @returns {Promise<{input: Input<O>, result: Result<O>}>}
 */
export function withOwnDice(operation, input, nameAt, ask = askingForDice) {
  const question = JSON.stringify([operation, { ...input, seed: undefined }]);
  /** @param {Thrown} thrown */
  async function send({ askFor, ...thrown }) {
    const sent = { ...input, ...thrown };
    return { input: sent, result: await host.call(operation, askFor ? { ...sent, askFor } : sent) };
  }
  return ask(question, input.seed, send, nameAt);
}

/** The faces in what was typed, or what is wrong with it. @param {string} typed @param {Schema.NeededDice} needs */
function readFaces(typed, { sides, count }) {
  const parts = typed
    .normalize("NFKC")
    .split(/[\s,;+、]+/)
    .filter(Boolean);
  // A d10 shows its ten as "0", and percentile dice their hundred as "00".
  const faces = parts.map((part) => ([10, 100].includes(sides) && /^0+$/.test(part) ? sides : Number(part)));
  const wrong = faces.findIndex((face) => !Number.isInteger(face) || face < 1 || face > sides);
  if (wrong >= 0) return t("A d{sides} has no face {face}.", { sides, face: parts[wrong] });
  if (faces.length === count) return faces;
  return tn("Type {n} number, not {typed}.", "Type {n} numbers, not {typed}.", count, {
    typed: faces.length,
  });
}

/**
 * @param {Schema.NeededDice} needs @param {string | undefined} roller @param {number[]} soFar
 * @returns {Promise<number[] | "server" | "again" | undefined>}
 */
function askForDice(needs, roller, soFar) {
  const { purpose, sides, count } = needs;
  let complaint = "";
  const heading = t("{name} rolls {dice}", { name: roller ?? t("The GM"), dice: `${count}d${sides}` });
  return openDialog(heading, (close) => {
    const [{ typed }, keep] = inHand();
    function submit() {
      const faces = readFaces(typed, needs);
      if (Array.isArray(faces)) return close(faces);
      complaint = faces;
      redraw();
    }
    const props = {
      class: "faces",
      inputmode: count === 1 && "numeric",
      autofocus: true,
      "data-purpose": purpose,
    };
    return form(
      submit,
      h("h3", null, purposeName(purpose)),
      field(
        count === 1 ? t("The face") : t("The faces, with spaces between"),
        textBox(typed, (text) => keep({ typed: text }), props),
      ),
      complaint && h("p.refusal", { role: "alert" }, complaint),
      h(
        "div.row",
        null,
        h("button.primary", null, t("Use these dice")),
        button(t("Let the server roll the rest"), () => close("server")),
      ),
      soFar.length > 0 &&
        h(
          "div.row",
          null,
          note(t("Typed so far: {faces}", { faces: soFar.join(", ") })),
          button(t("Start again"), () => close("again"), { class: "link" }),
        ),
    );
  });
}
