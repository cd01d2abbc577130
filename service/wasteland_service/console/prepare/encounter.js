// Opponents that the service picks for a difficulty. They are an offer until the GM accepts them.

import { newSeed } from "../client/index.js";
import { pointOf } from "../fight/terrain.js";
import { families, familyName, keyFigures } from "../shared/bestiary/facts.js";
import { pickedList } from "../shared/builder/options.js";
import { button, checkbox, field, form, note, numberBox, select, settingsPanel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { call } from "../shared/host.js";
import { listing, t } from "../shared/language.js";
import { Problem } from "../shared/problem.js";
import { rowOf, rowsOf } from "../shared/reference.js";
import { refusalOf } from "../shared/refusal.js";
import { same } from "../shared/values.js";
import { nameOf } from "../shared/words.js";
import { partyOf } from "../table/characters.js";
import { isFighting, onMap } from "../table/fight.js";
import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { bringOn, living, refsOf, remove, usualFoes, withPartyPlaced } from "./arrivals.js";
import { BETWEEN_TEAMS, canWalkTo } from "./placing.js";
import { groundLine } from "./simulation.js";
import { SlowWork } from "./slow-work.js";

const [WISH, OFFER] = ["prepare/encounter", "prepare/offer"];
const asking = new SlowWork();

/** @typedef {{difficulty: string, families: string[], creatures: string[], mostOpponents?: number}} Wish */
/** @typedef {Pick<Schema.BuildEncounterResult, "summary" | "reached" | "bands" | "opponents"> & {madeFor: Json}} Offer */

/** What is asked for, without whatever homebrew has since been removed. @returns {[Wish, (changes: Partial<Wish>) => void]} */
function wishDraft() {
  const [wish, keep] = draft(
    WISH,
    /** @type {Wish} */ ({ difficulty: "moderate", families: [], creatures: [] }),
  );
  const kin = new Map(families());
  const known = {
    families: wish.families.filter((family) => kin.has(family)),
    creatures: wish.creatures.filter((creature) => rowOf("creatures", creature)),
  };
  return [{ ...wish, ...known }, keep];
}

const offerDraft = () => draft(OFFER, /** @type {Partial<Offer>} */ ({}));

/** All that an offer's rating and places rest on. @param {Table} table */
const groundsOf = (table) => [partyOf(table), table.map, table.situation];

/** Those of the party who would meet it. @param {Table} table */
function meeting(table) {
  const party = partyOf(table);
  return party.some(({ position }) => position) ? party.filter(({ position }) => position) : party;
}

/** @param {Table} table @param {Wish} wish @param {string} seed @returns {Promise<Offer>} */
async function offerFor(table, wish, seed) {
  const characters = await withPartyPlaced({ ...table, characters: partyOf(table) });
  const party = await living(characters.filter(({ position }) => position));
  if (!party.length) throw new Problem(t("Nobody of the party is alive and on the map."));
  const front = party
    .map(({ position }) => pointOf(position ?? {}))
    .reduce((one, other) => (other.x > one.x ? other : one));
  // The service stands them to the party's right. Were that walled off, every fight would be a draw.
  const isOpen = canWalkTo(table.map, party, { x: front.x + BETWEEN_TEAMS, y: front.y });
  const { summary, reached, bands, opponents } = await call("buildEncounter", {
    ...wish,
    party,
    distance: BETWEEN_TEAMS,
    map: isOpen ? table.map : undefined,
    lighting: table.situation.lighting,
    seed,
  });
  return { summary, reached, bands, opponents, madeFor: groundsOf(table) };
}

function ask() {
  const seed = newSeed();
  asking.start(async (isWanted) => {
    const offer = await offerFor(store.table, wishDraft()[0], seed);
    if (isWanted()) offerDraft()[1](offer);
  });
}

/** @param {Table} table */
const othersOnMap = (table) => onMap(table).filter(({ team }) => team !== table.party);

/** @param {boolean} replacing Whether the opponents who are on the map make way. */
const accept = (replacing) =>
  play(
    OFFER,
    async (playing) => {
      const [{ opponents, madeFor }] = offerDraft();
      if (!opponents) throw new Problem(t("That encounter has already been accepted, or dropped."));
      const team = usualFoes(playing.table);
      const isAsAsked = same(madeFor, groundsOf(playing.table));
      if (replacing) await remove(playing, refsOf(othersOnMap(playing.table)));
      const { map } = playing.table;
      const present = await withPartyPlaced(playing.table);
      // They stand where they were tried, unless the scene has changed or a wall shuts that place off.
      const keepsPlaces =
        isAsAsked &&
        !othersOnMap(playing.table).length &&
        opponents.every(({ position }) => canWalkTo(map, present, pointOf(position ?? {})));
      await bringOn(
        playing,
        opponents.map((each) => ({ ...each, team, position: keepsPlaces ? each.position : undefined })),
      );
    },
    () => dropDraft(OFFER),
  );

/** @param {Wish} wish @param {(changes: Partial<Wish>) => void} keep */
function whatMayAppear({ families: kin, creatures, mostOpponents }, keep) {
  const nameAt = (/** @type {string} */ creature) => rowOf("creatures", creature)?.name ?? "";
  const names = [...kin.map(familyName), ...creatures.map(nameAt)];
  const who = names.length ? listing(names) : t("anything hostile");
  const summary = mostOpponents
    ? t("What may appear: {who}, and at most {n}", { who, n: mostOpponents })
    : t("What may appear: {who}", { who });
  /** @param {[string, string]} option */
  const box = ([family, name]) =>
    checkbox(name, kin.includes(family), (on) =>
      keep({ families: on ? [...kin, family] : kin.filter((each) => each !== family) }),
    );
  const menu = rowsOf("creatures")
    .filter(({ creature }) => !creatures.includes(creature))
    .map(
      ({ creature, name, family }) =>
        /** @type {[string, string, string]} */ ([creature, name, familyName(family)]),
    );
  return settingsPanel(
    summary,
    h("div.checks", { role: "group", "aria-label": t("Kinds of creature") }, families().map(box)),
    h(
      "div.pair",
      null,
      field(
        t("A particular creature"),
        select([["", t("Pick one")], ...menu], "", (creature) =>
          keep({ creatures: [...creatures, creature] }),
        ),
      ),
      field(
        t("The most opponents"),
        numberBox(mostOpponents, (most) => keep({ mostOpponents: most }), { min: 1 }),
      ),
    ),
    pickedList(
      creatures.map((creature) => ({
        name: nameAt(creature),
        drop: () => keep({ creatures: creatures.filter((each) => each !== creature) }),
      })),
    ),
  );
}

/** @param {Table} table */
function offerCard(table) {
  const [{ summary, reached, bands, madeFor }] = offerDraft();
  if (!bands) return null;
  /** @param {Schema.Band} band */
  function line({ creature, name, count }) {
    const row = rowOf("creatures", creature);
    return h("li", null, h("b", null, `${count} × ${row?.name ?? name}`), row && keyFigures(row));
  }
  const mayReplace = !isFighting(table) && othersOnMap(table).length > 0;
  const adding = isFighting(table) ? t("Add to the fight") : t("Add to the map");
  return h(
    "div.stack.prepare-offer",
    { role: "group", "aria-label": t("The encounter on offer"), "aria-busy": asking.isRunning },
    h(reached ? "p.summary" : "p.warning", { role: "status" }, summary),
    h("ul", null, bands.map(line)),
    same(madeFor, groundsOf(table))
      ? note(t("That rating is rough, and counts no other opponents. Work out the chances for a surer one."))
      : h("p.warning", null, t("The party or the map has changed since this was made.")),
    h(
      "div.row",
      null,
      mayReplace &&
        button(t("Replace the opponents"), () => accept(true), { key: "replace", class: "strong" }),
      button(adding, () => accept(false), { key: "add", class: !mayReplace && "strong" }),
      button(t("Drop it"), () => dropDraft(OFFER), { key: "drop", class: "quiet" }),
    ),
    refusalOf(OFFER),
  );
}

export function encounterTab() {
  const { table } = store;
  const party = meeting(table);
  if (!party.length) return note(t("An encounter is measured against the party, so make that first."));
  const [wish, keep] = wishDraft();
  const difficulties = rowsOf("fight-difficulties").map(
    ({ difficulty, name }) => /** @type {[string, string]} */ ([difficulty, name]),
  );
  const label = offerDraft()[0].bands ? t("Ask again") : t("Find opponents");
  return [
    form(
      () => asking.isRunning || ask(),
      field(
        t("Difficulty"),
        select(difficulties, wish.difficulty, (difficulty) => keep({ difficulty })),
        note(rowOf("fight-difficulties", wish.difficulty)?.text),
      ),
      whatMayAppear(wish, keep),
      note(t("For {names}, as they are now.", { names: listing(party.map(nameOf)) }), " ", groundLine(table)),
      h(
        "div.row",
        null,
        h("button.strong", { type: "submit", "aria-disabled": asking.isRunning }, label),
        asking.isRunning && [
          h("progress", { "aria-label": t("Trying opponents out…") }),
          button(t("Stop"), () => asking.stop(), { class: "quiet" }),
        ],
      ),
      asking.refusal(),
    ),
    offerCard(table),
  ];
}
