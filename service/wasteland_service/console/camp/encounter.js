// Who was met on the road, and putting them on the map.

import { chips, fieldRow, menuField } from "../shared/actions/fields.js";
import { button, checkbox, note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { listing, t } from "../shared/language.js";
import { replayOf } from "../shared/lookups.js";
import { seating } from "../shared/newcomers.js";
import { rowsOf } from "../shared/reference.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { term } from "../shared/words.js";
import { characterAt } from "../table/characters.js";
import { change, store } from "../table/store.js";
import { hasCondition, livingParty } from "./party.js";
import { playAndShow } from "./screen.js";

/** @import { Play } from "../table/play.js" */

const CAUSE = "camp/encounter";
/** Those that leave an encounter behind. */
const MOVING_ON = ["travel", "startFight", "endFight"];

/** The party is sent without its places on the last map, so that it is lined up afresh. @param {Play} playing @param {Character[]} party @param {Schema.EncounterKind} [kind] */
export function rollEncounter(playing, party, kind) {
  const characters = party.map(({ ref }) => ({ ...characterAt(playing.table, ref), position: undefined }));
  return playing.run("encounter", { characters, kind, group: true });
}

/** @returns {(Call & {operation: "encounter"}) | undefined} */
function encounterInHand() {
  const last = store.table.log
    .flatMap(({ calls }) => calls)
    .findLast(({ operation }) => operation === "encounter" || MOVING_ON.includes(operation));
  return last?.operation === "encounter" ? { ...last, operation: "encounter" } : undefined;
}

/** A newcomer's ref follows from the roll that brought it, so the table itself says whether it is seated. @param {Call} made @param {number} place */
const refFrom = ({ input }, place) => `${String(input.seed).slice(0, 12)}-${place}`;

/** @param {Table} table @param {Call} made */
const isSeated = ({ characters }, made) =>
  characters.some(({ ref }) => ref.startsWith(refFrom(made, 0).slice(0, -1)));

/** @param {Call} made @param {Schema.EncounterGroup} group @param {boolean} keepsWalls */
const seat = (made, group, keepsWalls) =>
  change(CAUSE, (table) => {
    if (isSeated(table, made)) return {};
    const party = group.characters.slice(0, made.input.characters.length);
    const placed = table.characters.map((each) => ({
      ...each,
      position: hasCondition(each, "dead") ? undefined : party.find(({ ref }) => ref === each.ref)?.position,
    }));
    const newcomers = seating(/** @type {Character[]} */ (placed), group.characters.slice(party.length))
      .slice(placed.length)
      .map((each, place) => ({ ...each, ref: refFrom(made, place) }));
    return {
      characters: [...placed, ...newcomers],
      map: keepsWalls ? table.map : {},
      attacker: null,
      target: null,
    };
  });

/** @param {Call} made @param {Result<"encounter">} result */
function met(made, { encounter, group }) {
  const [{ keepsWalls }, keep] = draft("camp/encounter/map", { keepsWalls: false });
  const bands = group?.bands ?? [];
  const prepare = h("a", { href: "#prepare" }, t("Prepare the fight"));
  if (!group || !bands.length) return h("p", null, t("This one is yours to invent."), " ", prepare);
  const values = {
    bands: listing(bands.map(({ name, count }) => `${count} × ${name}`)),
    n: encounter.distance,
  };
  const who = h("p", null, h("b", null, t("{bands}, {n} m away.", values)));
  if (isSeated(store.table, made)) {
    const fight = h("a", { href: "#fight" }, t("Go to the fight"));
    const trade = h("a", { href: "#camp/shop" }, t("Trade with them"));
    return [who, h("p.row", null, t("They are on the map."), fight, prepare, trade)];
  }
  const hasWalls = Object.values(store.table.map).some((stretches) => stretches.length);
  return [
    who,
    encounter.avoidable && note(t("The party saw them first. To avoid them, travel on.")),
    bands.some(({ team }) => team === store.table.party) &&
      note(t("The friendly band joins the party's side.")),
    hasWalls &&
      checkbox(t("Keep the map's walls and rough ground"), keepsWalls, (checked) =>
        keep({ keepsWalls: checked }),
      ),
    button(t("Put them on the map"), () => seat(made, group, keepsWalls), { class: "strong" }),
    note(t("Everyone else leaves the map, and stays at the table.")),
  ];
}

export function encounterPanel() {
  const made = encounterInHand();
  const answer = made && replayOf(made);
  const [{ kind }, keep] = draft(CAUSE, { kind: /** @type {Schema.EncounterKind | ""} */ ("") });
  const [party] = chips("camp/travel/who", "", livingParty());
  const kinds = rowsOf("encounters").map(
    (row) => /** @type {[string, string]} */ ([row.kind, term("EncounterKind", row.kind)]),
  );
  const roll = () => playAndShow(CAUSE, (playing) => rollEncounter(playing, party, kind || undefined));
  return panel(
    "camp-encounter",
    t("Encounter"),
    null,
    made && answer?.value && met(made, answer.value),
    refusal(answer?.problem),
    fieldRow(
      menuField(t("Kind of encounter"), [["", t("As rolled")], ...kinds], kind, (value) =>
        keep({ kind: value }),
      ),
      button(t("Roll one here"), roll, { disabled: !party.length }),
    ),
    refusalOf(CAUSE),
  );
}
