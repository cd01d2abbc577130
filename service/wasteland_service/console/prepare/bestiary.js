// Opponents that the GM picks from the bestiary.

import { creaturePicker } from "../shared/bestiary/picker.js";
import { field, form, note, numberBox, select, textBox } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { replayOf } from "../shared/lookups.js";
import { Problem } from "../shared/problem.js";
import { refusalOf } from "../shared/refusal.js";
import { isFighting } from "../table/fight.js";
import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { bringOn, usualFoes } from "./arrivals.js";

const KEY = "prepare/band";
// No team is called this, as names are trimmed.
const ANOTHER = " ";

/** @typedef {{count?: number | null, team?: string, named?: string}} Band `count` is null once the box is emptied. */

/** @param {string} cause @param {Row<"creatures">} row @param {number | undefined} count @param {string | undefined} team */
const add = (cause, { creature }, count, team) =>
  play(cause, async (playing) => {
    if (!team) throw new Problem(t("Give the new team a name."));
    const bystanders = playing.table.characters
      .filter((each) => each.creature === creature)
      .map(({ name }) => ({ name }));
    const { characters } = await playing.run("spawn", { creature, count, team, bystanders });
    await bringOn(playing, characters);
  });

/** @param {Row<"creatures">} row */
function bandForm(row) {
  const { table } = store;
  const [band, keep] = draft(KEY, /** @type {Band} */ ({ count: 1 }));
  const teams = [
    ...new Set([usualFoes(table), ...table.characters.flatMap(({ team }) => team ?? []), table.party]),
  ];
  const picked = [...teams, ANOTHER].find((each) => each === band.team) ?? teams[0];
  const cause = `${KEY}/${row.creature}`;
  const [latest] = table.log.at(-1)?.calls ?? [];
  const added =
    latest?.operation === "spawn" &&
    latest.input.creature === row.creature &&
    replayOf({ operation: "spawn", input: latest.input }).value;
  /** @type {[string, string][]} */
  const menu = teams.map((team) => [team, team]);
  return form(
    () => add(cause, row, band.count ?? undefined, picked === ANOTHER ? band.named?.trim() : picked),
    h(
      "div.prepare-band",
      null,
      field(
        t("How many"),
        numberBox(band.count ?? undefined, (count) => keep({ count: count ?? null }), {
          min: 1,
          placeholder: row.numberAppearing,
        }),
      ),
      field(
        t("Team"),
        select([...menu, [ANOTHER, t("A new team…")]], picked, (team) => keep({ team })),
      ),
      picked === ANOTHER &&
        field(
          t("The team's name"),
          textBox(band.named, (named) => keep({ named })),
        ),
      h("button.strong", { type: "submit" }, isFighting(table) ? t("Add to the fight") : t("Add to the map")),
    ),
    h(
      "div.row.spread",
      null,
      note(t("With no number, {dice} appear.", { dice: row.numberAppearing })),
      ownDiceSwitch(),
    ),
    refusalOf(cause),
    h(
      "p.prepare-done",
      { role: "status" },
      added && t("Added {n} × {name}.", { n: added.characters.length, name: row.name }),
    ),
  );
}

export const bestiaryTab = () => creaturePicker({ key: "prepare/bestiary", actions: bandForm });
