// Starting perks, and any advances that the starting skills have earned.

import { button, field, folded, note, select, tag, textBox } from "../controls.js";
import { h } from "../dom.js";
import { abilityText } from "../effects.js";
import { t, tn } from "../language.js";
import { rowOf, rowsOf } from "../reference.js";
import { choiceName, withChoices } from "../sheet/perk-picker.js";
import { same } from "../values.js";
import { term } from "../words.js";
import { withEntry } from "./build.js";
import { barredBy, offerList, pickedList, pickedSoFar } from "./options.js";

/** @import { Work } from "./build.js" */
/** @import { Offer } from "./options.js" */

/** @param {Schema.PerkPickInput} pick */
export function perkName({ perk, choice }) {
  const row = rowOf("perks", perk);
  return withChoices(row?.name ?? t("Something"), [row?.choice && choice]);
}

/** @param {Schema.CreationOptionsResult} options @param {Schema.AdvanceInput} advance */
export const advanceName = (options, advance) =>
  options.advances.find((each) => same(each.advance, advance))?.name ?? term("AdvanceKind", advance.kind);

/** What one rank is taken for. @param {Work} work @param {Schema.PerkOption} option @param {number} place */
function question({ build: { perks }, edit }, { name, choice: kind, choices }, place) {
  if (!kind) return null;
  const { choice } = perks[place];
  /** @param {string | undefined} picked */
  const take = (picked) => edit({ perks: withEntry(perks, place, { choice: picked || undefined }) });
  const label = t("{name} is for", { name });
  if (kind === "ANIMAL") return field(label, textBox(choice, take, { placeholder: t("A kind of animal") }));
  // Gear comes after perks, so the service knows of no weapon yet.
  const open =
    kind === "WEAPON" && !choices.length ? rowsOf("weapons").map(({ catalogId }) => catalogId) : choices;
  /** @type {[string, string][]} */
  const menu = [...new Set([...(choice && !open.includes(choice) ? [choice] : []), ...open])].map((id) => [
    id,
    choiceName(id),
  ]);
  return field(label, select([["", t("Pick one")], ...menu], choice, take));
}

/** @param {Work} work */
function advances({ build, options, edit }) {
  const earning = options.advanceCounts.filter(({ earned }) => earned > 0);
  if (!earning.length && !build.advances.length) return null;
  /** @param {Schema.AdvanceOption} option */
  const line = ({ advance, name, available, reasons }) =>
    h(
      "li",
      { key: name },
      h("div", null, name, barredBy(reasons)),
      h(
        "div.row",
        null,
        button(t("Take"), () => edit({ advances: [...build.advances, advance] }), {
          class: "small",
          "aria-label": t("Take {name}", { name }),
          "aria-disabled": !available,
        }),
      ),
    );
  const unspent = earning.filter((each) => each.unspent > 0);
  return h(
    "div.stack",
    { key: "advances" },

    pickedList(
      build.advances.map((advance, place) => ({
        name: advanceName(options, advance),
        drop: () => edit({ advances: build.advances.toSpliced(place, 1) }),
      })),
    ),
    unspent.map(({ skill, unspent: n }) =>
      folded(
        tn(
          "{skill} has {n} advance to spend, now or later",
          "{skill} has {n} advances to spend, now or later",
          n,
          {
            skill: term("Skill", skill),
          },
        ),
        h("ul.things", null, options.advances.filter((each) => each.skill === skill).map(line)),
      ),
    ),
  );
}

/** @param {Work} work */
export function perksStep(work) {
  const { key, build, options, edit } = work;
  /** @param {Schema.PerkOption} option @returns {Offer} */
  function offer(option) {
    const { perk, name } = option;
    const places = build.perks.flatMap((pick, place) => (pick.perk === perk ? place : []));
    const take = () => edit({ perks: [...build.perks, { perk }] });
    // The want of a slot is said above the list, and again only where nothing else bars a perk.
    const lacking = option.unmet.filter(({ kind }) => kind !== "SLOT");
    return {
      id: perk,
      name,
      text: abilityText(option),
      taken: places.length > 0,
      toggle: (on) => (on ? take() : edit({ perks: build.perks.filter((pick) => pick.perk !== perk) })),
      reasons: (lacking.length ? lacking : option.unmet).map((unmet) => unmet.text),
      beside: option.rank > 0 && tag(t("Rank {n}", { n: option.rank }), "good"),
      questions: [
        places.map((place) => question(work, option, place)),
        option.available && option.rank > 0 && button(t("Take another rank"), take, { class: "small" }),
      ],
    };
  }
  const byLevel = Map.groupBy(
    options.perks.toSorted((one, other) => one.level - other.level),
    ({ level }) => level,
  );
  return [
    advances(work),
    note(options.perkSlotsLeft > 0 ? t("A perk may also be saved for later.") : t("No perk slot is free.")),
    pickedSoFar(
      build.perks.map((pick, place) => ({
        name: perkName(pick),
        drop: () => edit({ perks: build.perks.toSpliced(place, 1) }),
      })),
    ),
    offerList(
      key,
      "perks",
      t("Search the perks"),
      [...byLevel].map(([level, perks]) => [t("From level {n}", { n: level }), perks.map(offer)]),
    ),
  ];
}
