// The Characters view: everyone at the table, and one of their sheets.

import { button, checkbox } from "../shared/controls.js";
import { h, set } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { resultCard } from "../shared/result/card.js";
import { printedSheet } from "../shared/sheet/print.js";
import { characterSheet, sheetAmong } from "../shared/sheet/sheet.js";
import { nameOf } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { isInFight } from "../table/fight.js";
import { store, undo } from "../table/store.js";
import { levelUpLink, sheetLink } from "../ui/links.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { ADDING, addingPage, castIndex, teamsOf } from "./cast.js";
import { changing, duplicate, putOnMap, remove } from "./changes.js";

const paper = { printing: false };
addEventListener("beforeprint", () => set(paper, { printing: true }));
addEventListener("afterprint", () => set(paper, { printing: false }));

/** The address names someone who has left. Nobody else's sheet takes its place, where a second click could land. @param {string} ref */
export function departed(ref) {
  const last = store.past.at(-1);
  const removed = !last?.drafts && last?.before.characters.find((each) => each.ref === ref);
  return h(
    "div.row",
    { role: "status" },
    h(
      "p",
      null,
      removed
        ? t("{name} has left the table.", { name: nameOf(removed) })
        : t("That character is no longer at the table."),
    ),
    removed && button(t("Bring back"), undo),
  );
}

/** @param {string} [ref] @param {string} [tab] */
export function sheetView(ref, tab) {
  const { table } = store;
  const everyone = teamsOf(table).flatMap(({ members }) => members);
  if (!everyone.length)
    return h("div.stack.cast-empty", null, ref && ref !== ADDING && departed(ref), addingPage(table));
  const character = ref ? everyone.find((each) => each.ref === ref) : everyone[0];
  // The bare address must not turn to another character when this one changes team or leaves.
  if (!ref && character) history.replaceState(null, "", sheetLink(character.ref));
  const absent = () => (ref === ADDING ? addingPage(table) : departed(ref ?? ""));
  return h(
    "div.characters",
    null,
    castIndex(table, character, (each) => sheetLink(each, tab)),
    character ? [onScreen(table, character, tab), onPaper(table, character)] : absent(),
  );
}

/** @param {Table} table @param {Character} character */
const othersAt = ({ characters }, character) => characters.filter((each) => each !== character);

/** @param {Table} table @param {Character} character */
function onPaper(table, character) {
  const isPrinting = paper.printing || matchMedia("print").matches;
  const sheet = isPrinting && sheetAmong(character, othersAt(table, character)).value;
  return sheet && printedSheet(character, sheet);
}

/** @param {Table} table @param {Character} character @param {string} [tab] */
function onScreen(table, character, tab) {
  const { ref } = character;
  const others = othersAt(table, character);
  const isDue = sheetAmong(character, others).value?.experienceToNext === 0;
  return h(
    "div.stack.cast-sheet",
    { key: ref, class: teamClass(table, character) },
    h(
      "header",
      null,
      h("h2.cast-title", null, nameOf(character)),
      h(
        "div.row",
        null,
        checkbox(t("On the map"), Boolean(character.position), (isOn) => putOnMap(ref, isOn), {
          role: "switch",
        }),
        h("a.cast-add", { href: levelUpLink(ref), class: !isDue && "plain" }, t("Level up")),
        button(t("Print"), () => print(), { class: "small" }),
        button(t("Duplicate"), () => duplicate(ref), { class: "small" }),
        button(t("Remove"), () => remove(ref), { class: "small" }),
      ),
    ),
    refusalOf("cast"),
    characterSheet({
      character,
      others,
      change: changing(ref),
      tab: tab ?? "stats",
      onTab: (opened) => history.replaceState(null, "", sheetLink(ref, opened)),
      extra: (place) => extra(table, character, place),
    }),
  );
}

/** The console's own parts of a sheet. @param {Table} table @param {Character} character @param {string} place */
function extra(table, character, place) {
  const { ref } = character;
  /** @param {[screen: string, label: string][]} screens */
  const camp = (...screens) =>
    h(
      "p.row.cast-links",
      null,
      screens.map(([screen, label]) => h("a", { href: `#camp/${screen}/${encodeURIComponent(ref)}` }, label)),
    );
  if (place === "dose") {
    const made = table.log
      .at(-1)
      ?.calls.find(
        ({ operation, input }) =>
          ["poisonTick", "takeRadiation"].includes(operation) && input.character?.ref === ref,
      );
    return [ownDiceSwitch(), made && resultCard(made)];
  }
  if (isInFight(table, character))
    return (
      place === "gear" &&
      h(
        "p.warning",
        null,
        t("{name} is in a fight, so handling weapons and armour costs AP, and waits for their turn.", {
          name: nameOf(character),
        }),
        " ",
        h("a", { href: "#fight" }, t("Go to the fight")),
      )
    );
  if (place === "gear")
    return camp(["shop", t("Buy and sell")], ["give", t("Hand things over")], ["repair", t("Repair gear")]);
  return place === "health" && camp(["heal", t("Heal, or take a chem")], ["rest", t("Rest with the party")]);
}
