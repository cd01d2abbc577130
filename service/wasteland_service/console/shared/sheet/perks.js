// The sheet's perks, traits, backgrounds and techniques. The service makes each gift or loss do what it does.

import { note, panel, tag } from "../controls.js";
import { h } from "../dom.js";
import { abilityText } from "../effects.js";
import { t, tn } from "../language.js";
import { lookUp } from "../lookups.js";
import { plainText } from "../prose.js";
import { rowOf } from "../reference.js";
import { refusal } from "../refusal.js";
import { perkPicker, withChoices } from "./perk-picker.js";
import { idOf, traitForm, traitList } from "./traits.js";

/** @import { Page } from "./page.js" */
/** @import { Held, List } from "./traits.js" */
/** @import { Run } from "./types.js" */

/** @param {Omit<Input<"reviseCharacter">, "character">} changes */
const revising = (changes) => (/** @type {Character} */ character, /** @type {Run} */ run) =>
  run("reviseCharacter", { character, ...changes });

/** @param {Page} page */
export const perksTab = (page) =>
  h(
    "div.sheet-columns",
    null,
    perksPanel(page),
    h(
      "div.stack",
      null,
      traitsPanel(page, "traits", t("Traits")),
      traitsPanel(page, "backgrounds", t("Backgrounds")),
      techniquesPanel(page),
    ),
  );

/** @param {Page} page */
function perksPanel(page) {
  const { perks } = page.sheet;
  /** @param {Schema.SheetPerk} held */
  function line({ perk, name, rank, choice, text, gmNotes }) {
    const pick = { perk, choice: choice ?? undefined };
    const values = { perk: withChoices(name, [choice]) };
    const [cause, removal] = [`held ${perk} ${choice}`, revising({ removePerk: pick })];
    return h(
      "li",
      { key: cause },
      h(
        "div",
        null,
        h("div.row", null, h("b", null, values.perk), rank > 1 && tag(t("rank {rank}", { rank }), "good")),
        note(abilityText({ perk, text })),
        gmNotes && note(t("For the GM: {notes}", { notes: plainText(gmNotes) })),
      ),
      h(
        "div.row",
        null,
        rowOf("perks", perk)?.ranks !== 1 &&
          page.action(
            t("Add a rank"),
            t("Add a rank of {perk}", values),
            cause,
            revising({ givePerk: pick }),
          ),
        rank > 1
          ? page.action(t("Remove a rank"), t("Remove a rank of {perk}", values), cause, removal)
          : page.action(t("Remove"), t("Remove {thing}", { thing: values.perk }), cause, removal),
      ),
      page.refusal(cause),
    );
  }
  return panel(
    "sheet-perks",
    t("Perks"),
    page.toggle("perks", t("Give a perk")),
    perks.length ? h("ul.things", null, perks.map(line)) : note(t("No perks yet. They come with levels.")),
    page.isOpen("perks") && giving(page),
  );
}

/** @param {Page} page */
function giving(page) {
  const { character } = page;
  const asked = { character: { ...character, position: undefined } };
  const { value, problem } = lookUp("levelUpOptions", asked, `perks ${character.ref}`);
  return h(
    "div.sheet-inset.stack",
    null,
    note(
      t(
        "A perk that you give need not be earned, and its requirements are only shown. It still fills a perk slot.",
      ),
    ),
    refusal(problem),
    value &&
      perkPicker({
        key: `sheet/perks/${character.ref}`,
        character,
        perks: value.perks,
        isOpen: ({ rank, ranks }) => !rank || ranks !== 1,
        verb: t("Give"),
        label: (perk) => t("Give {perk}", { perk }),
        pick: (givePerk) => page.act(`give ${givePerk.perk}`, revising({ givePerk })),
        below: ({ perk }) => page.refusal(`give ${perk}`),
      }),
  );
}

/** @param {Page} page @param {List} list @param {string} heading */
function traitsPanel(page, list, heading) {
  const held = page.sheet[list];
  /** @param {(held: Held[]) => Held[]} revised */
  const replacing = (revised) => (/** @type {Character} */ character, /** @type {Run} */ run) =>
    run("reviseCharacter", { character, [list]: revised(character[list] ?? []) });
  /** @param {Held} one @param {string} thing */
  const remover = (one, thing) =>
    page.action(
      t("Remove"),
      t("Remove {thing}", { thing }),
      list,
      replacing((all) => all.filter((each) => idOf(each) !== idOf(one))),
    );
  return panel(
    `sheet-${list}`,
    heading,
    null,
    traitList(list, held, remover) || (!page.editable && note(t("None"))),
    page.editable &&
      traitForm(`sheet/${list}/${page.character.ref}`, list, held, (added, made) =>
        page.act(
          list,
          replacing((all) => [...all, added]),
          made,
        ),
      ),
    page.refusal(list),
  );
}

/** @param {Page} page */
function techniquesPanel({ sheet: { techniques } }) {
  /** @param {Schema.SheetTechnique} technique */
  const line = ({ name, text, dc, usesLeft }) =>
    h(
      "li",
      null,
      h(
        "div",
        null,
        h(
          "div.row",
          null,
          h("b", null, name),
          typeof dc === "number" && tag(t("DC {dc}", { dc })),
          typeof usesLeft === "number" && tag(tn("{n} use left today", "{n} uses left today", usesLeft)),
        ),
        note(text),
      ),
    );
  return (
    techniques.length > 0 &&
    panel("sheet-techniques", t("Techniques"), null, h("ul.things", null, techniques.map(line)))
  );
}
