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
 * @typedef {object} Roll A roll that is under way.
 * @property {string} [question] Its operation and input.
 * @property {string} [seed]
 * @property {Schema.SuppliedDiceInput[]} dice
 * @property {boolean} asking False once the server is to roll the rest.
 * @property {string} [typed]
 */

const rollInHand = () => draft(DRAFT, /** @type {Roll} */ ({ dice: [], asking: true }));

/**
 * Run an operation with the players' own dice. Those typed so far are kept, so that the same roll goes on from where
 * it stopped. Resolves to the result, and the input that gives it again.
 * @template {Operation} O
 * @param {O} operation @param {Input<O> & {seed: string}} input
 * @param {(ref: string | undefined) => string | undefined} nameAt
 * @returns {Promise<{input: Input<O>, result: Result<O>}>}
 */
export function withOwnDice(operation, input, nameAt) {
  const question = JSON.stringify([operation, { ...input, seed: undefined }]);
  /** @param {Thrown} thrown */
  async function send({ askFor, ...thrown }) {
    const sent = { ...input, ...thrown };
    return { input: sent, result: await host.call(operation, askFor ? { ...sent, askFor } : sent) };
  }
  return askingForDice(question, input.seed, send, nameAt);
}

/** @typedef {{seed?: string, dice?: Schema.SuppliedDiceInput[], askFor?: string[]}} Thrown */

/**
 * The same, for a host that makes the request in a way of its own.
 * @template T
 * @param {string} question Tells this roll from any other. @param {string} seed
 * @param {(thrown: Thrown) => Promise<T>} send @param {(ref: string | undefined) => string | undefined} nameAt
 * @returns {Promise<T>}
 */
export async function askingForDice(question, seed, send, nameAt) {
  const [begun, keep] = rollInHand();
  // Another tab may begin a roll of its own meanwhile, so this one's state is held here, and only copied to the draft.
  let roll = begun.question === question ? begun : { question, seed, dice: [], asking: true };
  for (;;) {
    keep({ typed: undefined, ...roll });
    const thrown = { seed: roll.seed, ...(roll.dice.length > 0 && { dice: roll.dice }) };
    try {
      const answer = await send(roll.asking ? { ...thrown, askFor: ["all"] } : thrown);
      dropDraft(DRAFT);
      return answer;
    } catch (error) {
      const { passing, details } = asProblem(error);
      if (!details.needs) {
        if (!passing) dropDraft(DRAFT);
        throw error;
      }
      const answer = await askForDice(details.needs, nameAt(details.needs.subject ?? undefined), roll.dice);
      if (!answer) throw new Problem(t("The roll was put off. Nothing has changed."), { passing: true });
      roll = { ...roll, typed: undefined, ...answer };
    }
  }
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
 * @param {Schema.NeededDice} needs @param {string | undefined} roller @param {Schema.SuppliedDiceInput[]} dice Those so far.
 * @returns {Promise<Partial<Roll> | undefined>}
 */
function askForDice(needs, roller, dice) {
  const { purpose, sides, count } = needs;
  let complaint = "";
  const heading = t("{name} rolls {dice}", { name: roller ?? t("The GM"), dice: `${count}d${sides}` });
  return openDialog(heading, (close) => {
    const [{ typed }, keep] = rollInHand();
    function submit() {
      const faces = readFaces(typed ?? "", needs);
      if (Array.isArray(faces)) return close({ dice: [...dice, { purpose, faces }] });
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
        button(t("Let the server roll the rest"), () => close({ asking: false })),
      ),
      dice.length > 0 &&
        h(
          "div.row",
          null,
          note(t("Typed so far: {faces}", { faces: dice.flatMap(({ faces }) => faces).join(", ") })),
          button(t("Start again"), () => close({ dice: [] }), { class: "link" }),
        ),
    );
  });
}
