// Mending what is worn or broken, and fitting parts to weapons.

import {
  fieldRow,
  firstOf,
  isRefused,
  modifierField,
  numberField,
  oneOf,
  pickList,
  submitButton,
  whoField,
} from "../shared/actions/fields.js";
import { chanceIn, oddsFigures, oddsView, rehearse } from "../shared/actions/odds.js";
import { checkbox, form, note, settingsPanel } from "../shared/controls.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { rowOf } from "../shared/reference.js";
import { belongings } from "../shared/sheet/belongings.js";
import { dotted } from "../shared/sheet/gear-facts.js";
import { nameOf, term } from "../shared/words.js";
import { fittingFor } from "./modifications.js";
import { likeliest, livingParty, perilWarning } from "./party.js";
import { hoursInWords } from "./rest.js";
import { afterRoll, nobodyAlive, notInAFight, playAndShow, runForEach, screen } from "./screen.js";
import { choiceOf } from "./things.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Belonging } from "../shared/sheet/belongings.js" */

/** A weapon or a suit. Its `id` outlasts a change of condition, so that it stays picked. @typedef {Belonging & {owner: Character, id: string}} Piece */

const CAUSE = "camp/repair";

/** Those of the character that the address names come first. @param {string} [ref] @returns {Piece[]} */
const partyGear = (ref) =>
  livingParty()
    .sort((one, other) => Number(other.ref === ref) - Number(one.ref === ref))
    .flatMap((owner) =>
      belongings(owner)
        .filter(({ condition, dropped, quantity }) => condition && !dropped && quantity > 0)
        .map((each) => ({
          ...each,
          owner,
          id: [owner.ref, each.place, each.choice.index, each.catalogId].join("/"),
        })),
    )
    .filter(({ catalogId, thing }) => {
      const { grenade, grip } = { ...rowOf("weapons", catalogId), ...(thing.weapon ?? thing) };
      return !grenade && grip !== "NATURAL";
    });

/**
 * The list of pieces, and the one that is picked. Once that one has gone from it, none is.
 * @param {string} key @param {Piece[]} pieces @param {(piece: Piece) => string} facts
 */
function pickPiece(key, pieces, facts) {
  const [{ id }, keep] = draft(key, { id: "" });
  const piece = pieces.find((each) => !id || each.id === id);
  const options = pieces.map((each) => ({
    value: each.id,
    label: each.name,
    facts: dotted([nameOf(each.owner), facts(each)]),
  }));
  const list = pickList(t("What to work on"), options, piece?.id ?? "", (value) => keep({ id: value }));
  return { piece, list, hold: () => keep({ id: piece?.id }) };
}

/**
 * Who does a job, its chance, cost and time, and the button.
 * @param {object} job
 * @param {"repair" | "modifyWeapon"} job.operation
 * @param {Schema.Skill} job.skill Whoever is best at it is offered first.
 * @param {string} job.purpose Of its check.
 * @param {Piece} job.piece
 * @param {Json} job.input What is its own. Null while something is missing.
 * @param {string} job.label
 * @param {() => void} job.begun
 * @param {View} [job.fields]
 * @param {boolean} [job.needsDc] Whether no table gives one.
 */
function workForm({ operation, skill, purpose, piece, input: own, label, begun, fields, needsDc }) {
  const key = `${CAUSE}/${operation}`;
  const [picked, keep] = draft(key, { worker: "", waits: false });
  const none = /** @type {Typed} */ (null);
  const [figures, set] = draft(`${key}/figures/${piece.id}`, {
    modifier: none,
    dc: none,
    cost: none,
    hours: none,
  });
  const party = livingParty();
  const equipped = party.filter(
    ({ inventory }) =>
      !inventory || inventory.some(({ catalogId }) => rowOf("items", catalogId)?.skill === "REPAIR"),
  );
  const character =
    firstOf(party, picked.worker) ??
    likeliest(skill === "REPAIR" && equipped.length ? equipped : party, skill);
  const labels = { dc: t("DC"), cost: t("Cost"), ...(operation === "repair" && { hours: t("Hours") }) };
  const named = /** @type {["dc" | "cost" | "hours", string][]} */ (Object.entries(labels));
  const input = {
    ...own,
    character,
    owner: piece.owner === character ? undefined : piece.owner,
    item: choiceOf(piece),
    modifier: figures.modifier ?? undefined,
    ...Object.fromEntries(named.map(([name]) => [name, figures[name] ?? undefined])),
  };
  const lacksDc = needsDc && figures.dc === null;
  const rehearsal = own && !lacksDc ? rehearse(operation, input, key, purpose) : undefined;
  const work = rehearsal?.value;
  const time = work && hoursInWords(work.hours);
  const waits = picked.waits && Boolean(work?.hours);
  /** @param {typeof named[number]} figure */
  const figureField = ([name, text]) => numberField(text, figures[name], (typed) => set({ [name]: typed }));
  const folded = named.filter(([name]) => !(needsDc && name === "dc"));
  /** @type {[string, View][]} */
  const costs = work
    ? [
        [t("Cost"), work.cost],
        [t("Time"), time],
      ]
    : [];
  function submit() {
    begun();
    return playAndShow(CAUSE, async (playing) => {
      const { hours } = /** @type {Result<"repair">} */ (await playing.perform({ operation, input }));
      if (waits) await runForEach(playing, party, "passTime", { hours });
    });
  }
  return form(
    submit,
    fieldRow(
      fields,
      whoField(t("Who does the work"), party, character, (worker) => keep({ worker })),
      needsDc && figureField(named[0]),
      modifierField(figures.modifier, set),
    ),
    settingsPanel(
      dotted([
        t("Your own figures"),
        ...folded.map(([name, text]) => figures[name] !== null && `${text} ${figures[name]}`),
      ]),
      fieldRow(folded.map(figureField)),
    ),
    lacksDc && note(t("The book gives no DC for this, so it is yours to set.")),
    rehearsal && work?.dc === null
      ? oddsFigures(rehearsal, costs)
      : rehearsal && oddsView(chanceIn(rehearsal, character, purpose, `${key} odds`), costs),
    Boolean(work?.cost) &&
      note(t("{name} pays for the materials, whether or not it works.", { name: nameOf(piece.owner) })),
    time &&
      work.hours > 0 &&
      checkbox(t("Let {time} pass for the party", { time }), waits, (checked) => keep({ waits: checked })),
    waits && perilWarning(party),
    submitButton(label, !rehearsal || isRefused(rehearsal)),
    afterRoll(CAUSE),
  );
}

/** @param {string} [ref] */
function repairForm(ref) {
  const [{ all }, keep] = draft(`${CAUSE}/shown`, { all: false });
  const stepFor = (/** @type {Piece} */ { condition }) => rowOf("repair-steps", condition);
  const pieces = partyGear(ref).filter((each) => stepFor(each) && (all || each.condition !== "NORMAL"));
  const { piece, list, hold } = pickPiece(`${CAUSE}/piece/${ref ?? ""}`, pieces, (each) =>
    [each.condition, stepFor(each)?.becomes]
      .map((condition) => term("GearCondition", condition ?? ""))
      .join(" → "),
  );
  return [
    pieces.length ? list : note(t("Nothing of the party's is worn or broken.")),
    checkbox(t("List sound gear too, which can be made better"), all, (checked) => keep({ all: checked })),
    piece &&
      workForm({
        operation: "repair",
        skill: "REPAIR",
        purpose: "repair",
        piece,
        input: {},
        label: t("Roll to repair"),
        begun: hold,
        needsDc: piece.table === "armor" && !piece.catalogId,
      }),
  ];
}

/** @param {string} [ref] */
function modifyForm(ref) {
  const weapons = partyGear(ref).filter(({ table }) => table === "weapons");
  if (!weapons.length) return note(t("The party has no weapon to work on."));
  const { piece, list, hold } = pickPiece(`${CAUSE}/weapon/${ref ?? ""}`, weapons, ({ thing }) => {
    const { modifications = [] } = /** @type {Schema.WeaponInput} */ (thing.weapon ?? thing);
    return dotted(modifications.map(({ modification }) => rowOf("modifications", modification)?.name));
  });
  if (!piece) return list;
  const { job, about } = fittingFor(piece);
  return [
    list,
    about,
    job &&
      workForm({
        ...job,
        operation: "modifyWeapon",
        skill: "SCIENCE",
        purpose: "modify",
        piece,
        label: t("Fit it"),
        begun() {
          hold();
          job.begun();
        },
      }),
  ];
}

/** @param {string} [ref] */
export const repairScreen = (ref) =>
  screen(
    t("The workbench"),
    ["repair", "modifyWeapon"],
    notInAFight() ||
      nobodyAlive() ||
      oneOf(CAUSE, [
        ["repair", t("Repairs"), () => repairForm(ref)],
        ["modify", t("Modifications"), () => modifyForm(ref)],
      ]),
  );
