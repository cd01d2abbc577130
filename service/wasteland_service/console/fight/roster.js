// Everyone on the map at a glance, side by side, and those who could join them.

import { button, checkbox, note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t, tn } from "../shared/language.js";
import { gearName } from "../shared/reference.js";
import { refusalOf } from "../shared/refusal.js";
import { vitals } from "../shared/sheet/vitals.js";
import { nameOf } from "../shared/words.js";
import { onMap } from "../table/fight.js";
import { characterCard } from "../ui/character-card.js";
import { putOnMap, takeOffMap } from "./acting.js";
import { leaveToItself, selfPlayingSides } from "./autoplay.js";
import { openHand } from "./hand.js";
import { isDead, sideName, sideOf } from "./sides.js";

/** @param {Character} character */
function inHand({ weapon }) {
  if (!weapon) return undefined;
  const [name, left] = [gearName(weapon) ?? t("Weapon"), weapon.loaded ?? weapon.quantity];
  return note(left === undefined ? name : tn("{name}, {n} left", "{name}, {n} left", left, { name }));
}

/** @param {Table} table @param {Character} character */
function card(table, character) {
  const { ref } = character;
  const name = nameOf(character);
  const off = t("Take {name} off the map", { name });
  return characterCard(
    table,
    character,
    [
      button(t("GM"), () => openHand(ref), {
        class: "small",
        "aria-label": t("GM's hand on {name}", { name }),
        title: t("Damage, conditions, hazards and side"),
        "aria-haspopup": "dialog",
      }),
      button("✕", () => takeOffMap("roster", ref), { class: "small", "aria-label": off, title: off }),
    ],
    inHand(character),
    vitals(character),
  );
}

/** @param {Table} table @param {string} side @param {Character[]} members */
function sideList(table, side, members) {
  const name = sideName(table, side);
  const props = { role: "switch", "aria-label": t("{side}: plays itself", { side: name }) };
  return h(
    "div.roster-side",
    { key: side },
    h(
      "header",
      null,
      h("h3", null, name),
      checkbox(
        t("Plays itself"),
        selfPlayingSides(table).includes(side),
        (on) => leaveToItself(side, on),
        props,
      ),
    ),
    h(
      "ul.cards",
      null,
      members.map((each) => card(table, each)),
    ),
  );
}

/** @param {Table} table */
function bench(table) {
  const waiting = table.characters.filter(({ position }) => !position);
  /** @param {Character} character */
  function entry(character) {
    const [{ ref }, name] = [character, nameOf(character)];
    const remove = t("Remove {name} from the table", { name });
    return characterCard(
      table,
      character,
      isDead(character)
        ? button(t("Remove"), () => takeOffMap("roster", ref, { forGood: true }), {
            class: "small",
            "aria-label": remove,
          })
        : button(t("Put on the map"), () => putOnMap("roster", [ref]), {
            class: "small",
            "aria-label": t("Put on the map: {name}", { name }),
          }),
    );
  }
  return (
    waiting.length > 0 &&
    h("div.roster-side", null, h("h3", null, t("Off the map")), h("ul.cards", null, waiting.map(entry)))
  );
}

/** @param {Table} table */
export const rosterPanel = (table) =>
  panel(
    "fight-roster",
    t("On the map"),
    h("a.note", { href: "#prepare" }, t("Add opponents")),
    refusalOf("roster"),
    onMap(table).length === 0 && note(t("Nobody is on the map.")),
    [...Map.groupBy(onMap(table), sideOf)].map(([side, members]) => sideList(table, side, members)),
    selfPlayingSides(table).length > 0 &&
      table.settings.ownDice &&
      note(t("A turn that plays itself rolls the server's dice.")),
    bench(table),
  );
