// Who is on the map, team by team.

import { mapPicture } from "../fight/picture.js";
import { button, note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { readyMade } from "../shared/newcomers.js";
import { gearName, rowsOf } from "../shared/reference.js";
import { refusalOf } from "../shared/refusal.js";
import { dotted } from "../shared/sheet/gear-facts.js";
import { vitals } from "../shared/sheet/vitals.js";
import { nameOf } from "../shared/words.js";
import { partyOf, teamClass } from "../table/characters.js";
import { isFighting, onMap } from "../table/fight.js";
import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { sheetLink } from "../ui/links.js";
import { bringOn, living, putOnMap, refsOf, remove } from "./arrivals.js";

const [CAUSE, SEATING] = ["prepare/lineup", "prepare/party"];

/** @param {Character[]} characters */
const place = (characters) => play(CAUSE, (playing) => putOnMap(playing, refsOf(characters)));
/** @param {Character[]} characters */
const placeLiving = (characters) =>
  play(CAUSE, async (playing) => putOnMap(playing, refsOf(await living(characters))));
/** @param {Character[]} characters */
const takeOff = (characters) => play(CAUSE, (playing) => remove(playing, refsOf(characters)));

const seatReadyMade = () =>
  play(SEATING, async (playing) => {
    const { table } = playing;
    if (!partyOf(table).length)
      await bringOn(playing, await readyMade(rowsOf("ready-made-characters"), table.party));
  });

/** @param {Table} table @param {Character} character */
function member(table, character) {
  const { ref, team, position, weapon, armor } = character;
  const name = nameOf(character);
  const isOurs = team === table.party;
  /** @param {string} text @param {string} label @param {() => unknown} action */
  const small = (text, label, action) =>
    button(text, action, { key: text, class: "small quiet", "aria-label": label, title: label });
  const removal = isOurs ? t("Take {name} off the map", { name }) : t("Remove {name}", { name });
  return h(
    "li.card",
    { key: ref, class: !position && "absent" },
    h(
      "header",
      null,
      h("a", { href: sheetLink(ref) }, name),
      !position && small("+", t("Put {name} on the map", { name }), () => place([character])),
      (position || !isOurs) && small("×", removal, () => takeOff([character])),
    ),
    note(position ? dotted([weapon, armor].map((gear) => gear && gearName(gear))) : t("Not on the map")),
    position && vitals(character),
  );
}

/** @param {Table} table @param {string | undefined} team @param {Character[]} members */
function side(table, team, members) {
  const name = team ?? t("No team");
  const absent = members.filter(({ position }) => !position);
  const small = { class: "small" };
  return h(
    "div.prepare-side",
    { key: name, class: teamClass(table, { team }), role: "group", "aria-label": name },
    h(
      "div.row",
      null,
      h("h3", null, `${name} · ${members.length}`),
      absent.length > 1 &&
        button(t("Put them on the map"), () => placeLiving(absent), { ...small, key: "on" }),
      team === table.party
        ? absent.length < members.length - 1 &&
            button(t("Take them off the map"), () => takeOff(members), { ...small, key: "off" })
        : button(t("Remove them all"), () => takeOff(members), { ...small, key: "off" }),
    ),
    h(
      "ul.cards",
      null,
      members.map((character) => member(table, character)),
    ),
  );
}

export const noPartyNotice = () =>
  !partyOf(store.table).length &&
  h(
    "div.warning.row.prepare-notice",
    null,
    h("span", null, t("There is no party yet.")),
    h("a", { href: "#build" }, t("Make a character")),
    button(t("Use the ready-made party"), seatReadyMade, { class: "small" }),
    refusalOf(SEATING),
  );

export function lineupPanel() {
  const { table } = store;
  const teams = [...Map.groupBy(table.characters, ({ team }) => team)].toSorted(
    ([one], [other]) => Number(other === table.party) - Number(one === table.party),
  );
  const onward = isFighting(table) ? t("Back to the fight") : t("On to the fight");
  return panel(
    "prepare-lineup",
    t("On the map"),
    onMap(table).length > 0 && h("a.prepare-onward", { href: "#fight" }, onward),
    refusalOf(CAUSE),
    isFighting(table) &&
      h("p.warning", null, t("A fight is under way. Whoever is added rolls initiative and joins it.")),
    onMap(table).length
      ? [mapPicture(table), note(t("Move anyone, draw walls and set the light on the Fight page."))]
      : note(t("Nobody is on the map yet. Add some opponents, and the party takes its place too.")),
    teams.map(([team, members]) => side(table, team, members)),
  );
}
