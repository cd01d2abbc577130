// Who the party is, how it fares, and which of it takes part.

import { isDead, stateOf } from "../fight/sides.js";
import { note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { listing, t } from "../shared/language.js";
import { sheetOf } from "../shared/lookups.js";
import { rowsOf } from "../shared/reference.js";
import { dotted, pounds } from "../shared/sheet/gear-facts.js";
import { vitals } from "../shared/sheet/vitals.js";
import { nameOf } from "../shared/words.js";
import { partyOf } from "../table/characters.js";
import { isFighting } from "../table/fight.js";
import { store } from "../table/store.js";
import { characterCard } from "../ui/character-card.js";
import { levelUpLink } from "../ui/links.js";

/** @param {Schema.CharacterInput} character @param {string} wanted */
export const hasCondition = ({ conditions = [] }, wanted) => conditions.some(({ kind }) => kind === wanted);

export const livingParty = () => partyOf(store.table).filter((each) => !isDead(each));

/** The party first, and then everyone else who is alive. */
export const everyoneAlive = () => [
  ...livingParty(),
  ...store.table.characters.filter((each) => each.team !== store.table.party && !isDead(each)),
];

/** @param {Character} character */
export const isInFight = ({ position }) => isFighting(store.table) && Boolean(position);

/** A fight keeps those on its map apart from everyone else. @param {Character} character @param {Character[]} others */
export const withinReach = (character, others) =>
  others.filter((each) => each.ref !== character.ref && isInFight(each) === isInFight(character));

/** Whoever's turn it is, if that is one of them, or else the best at a skill. @param {Character[]} characters @param {Schema.Skill} [skill] */
export function likeliest(characters, skill) {
  /** @param {Character} character */
  function merit(character) {
    const sheet = sheetOf(character).value;
    return sheet?.state.canAct === false
      ? -Infinity
      : (sheet?.skills.find((each) => each.skill === skill)?.value ?? 0);
  }
  return (
    characters.find(({ ref }) => ref === store.table.turn) ??
    characters.reduce((best, each) => (merit(each) > merit(best) ? each : best))
  );
}

/** @param {Character} character */
export const levelUpOffer = (character) =>
  !isDead(character) &&
  sheetOf(character).value?.experienceToNext === 0 &&
  h("a", { href: levelUpLink(character.ref) }, t("Level up {name}", { name: nameOf(character) }));

/** Nobody stops bleeding or puts out a fire unasked, so hours can kill. @param {Character[]} characters */
export function perilWarning(characters) {
  const harmful = [
    "burning",
    "gassed",
    ...[...rowsOf("acids"), ...rowsOf("gases")].flatMap(({ condition, damage }) => (damage ? condition : [])),
  ];
  const inPeril = characters.filter(
    (each) =>
      (stateOf(each)?.dying && !hasCondition(each, "stabilized")) ||
      stateOf(each)?.poisonLevel ||
      harmful.some((kind) => hasCondition(each, kind)),
  );
  if (!inPeril.length) return null;
  return h(
    "p.warning",
    null,
    t("As time passes, {names} will go on being hurt, and may die.", { names: listing(inPeril.map(nameOf)) }),
    " ",
    h("a", { href: `#camp/heal/${encodeURIComponent(inPeril[0].ref)}` }, t("See to them first")),
  );
}

/** @param {number | undefined} amount */
export const moneyInWords = (amount = 0) => t("{n} money", { n: amount });

export function partyPanel() {
  const party = partyOf(store.table);
  /** @param {Character} character */
  function card(character) {
    const state = stateOf(character);
    return characterCard(
      store.table,
      character,
      null,
      vitals(character),
      note(dotted([moneyInWords(character.money), state && pounds(state.carriedWeight)])),
      levelUpOffer(character),
    );
  }
  return panel(
    "camp-party",
    t("The party"),
    null,
    party.length ? h("ul.cards", null, party.map(card)) : note(t("Nobody yet.")),
  );
}
