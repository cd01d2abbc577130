// The rarer things to do in a turn. Each is offered only to a character who has what it takes.

import { trapFields } from "../shared/actions/trap.js";
import { t, tc } from "../shared/language.js";
import { sheetOf } from "../shared/lookups.js";
import { rowOf, rowsOf } from "../shared/reference.js";
import { belongings, placeName } from "../shared/sheet/belongings.js";
import { choicesOf, nameOf } from "../shared/words.js";
import { isAnimal, sideOf, stateOf } from "./sides.js";

/** @import { Option } from "../shared/controls.js" */
/** @import { Belonging } from "../shared/sheet/belongings.js" */
/** @import { Ask, Deed } from "./questions.js" */

/** @typedef {(ask: Ask) => Partial<Deed> & {step: Schema.BatchStepInput}} Questions */

/** @param {Ask} ask */
const modifier = (ask) => ask.number("modifier", t("GM's modifier"), { placeholder: 0 });

/** @param {Ask} ask @param {Belonging[]} things */
function thing(ask, things) {
  /** @type {Option[]} */
  const options = things.map(({ key, name, quantity }) => [
    key,
    quantity > 1 ? `${name} × ${quantity}` : name,
  ]);
  const key = ask.menu("thing", t("Item"), options);
  return things.find((each) => each.key === key) ?? things[0];
}

/** @param {Ask} ask @param {Belonging[]} things */
function some(ask, things) {
  const { choice, quantity } = thing(ask, things);
  const props = { min: 1, max: quantity, placeholder: 1 };
  return [{ ...choice, quantity: (quantity > 1 && ask.number("quantity", t("Quantity"), props)) || 1 }];
}

/** @param {Character} actor @param {Character[]} foes @param {Row<"tactics">[]} tactics @returns {Questions} */
const influence = (actor, foes, tactics) => (ask) => {
  /** @type {Option[]} */
  const options = tactics.map(({ tactic, perk }) => [tactic, rowOf("perks", perk)?.name ?? ""]);
  const tactic = ask.menu("tactic", t("Perk"), options);
  const targets = foes.filter((each) => ask.flag(`on ${each.ref}`, nameOf(each))).map(({ ref }) => ref);
  return {
    step: { influence: { character: actor.ref, tactic, targets, modifier: modifier(ask) } },
    about: rowOf("perks", tactics.find((each) => each.tactic === tactic)?.perk)?.text,
    ready: targets.length > 0,
  };
};

/** What it can do to others. @param {Character} actor @param {Character[]} others @returns {[unknown, string, string, Questions][]} */
function dealings(actor, others) {
  const { ref: character } = actor;
  const foes = others.filter((each) => sideOf(each) !== sideOf(actor));
  const watchers = foes.filter((each) => stateOf(each)?.conscious).map(({ ref }) => ref);
  const hidden = foes.filter(({ hiddenFrom }) => hiddenFrom?.length);
  const perks = sheetOf(actor).value?.perks.map(({ perk }) => perk) ?? [];
  const tactics = rowsOf("tactics").filter(({ perk }) => perks.includes(perk));
  const held = others.filter(({ conditions }) => conditions?.some(({ source }) => source === character));
  const isTrainer = actor.skills?.some(({ skill }) => skill === "ANIMAL_TRAINING");
  const animals = foes.filter(isAnimal);
  const burnt = [actor, ...others].filter(({ conditions }) =>
    conditions?.some(({ kind }) => rowsOf("acids").some(({ condition }) => condition === kind)),
  );
  const packed = (/** @type {Character} */ each) =>
    belongings(each).filter(({ place }) => place === "INVENTORY");
  const marks = others.filter((each) => packed(each).length);
  return [
    [tactics.length && foes.length, "influence", t("Sway enemies"), influence(actor, foes, tactics)],
    [
      held.length,
      "release",
      t("Stop swaying them"),
      () => ({ step: { endInfluence: { character, targets: held.map(({ ref }) => ref) } } }),
    ],
    [
      watchers.length,
      "sneak",
      tc("action", "Hide"),
      (ask) => ({
        step: {
          sneak: {
            character,
            watchers,
            modifier: modifier(ask),
            inShadow: ask.flag("shadow", t("In the shadows")),
          },
        },
        about: t("It takes all AP."),
      }),
    ],
    [
      hidden.length,
      "spot",
      t("Look for someone"),
      (ask) => ({
        step: {
          spot: { character, target: ask.who("target", t("Target"), hidden).ref, modifier: modifier(ask) },
        },
        about: t("It takes all AP."),
      }),
    ],
    [
      marks.length,
      "steal",
      t("Pick a pocket"),
      (ask) => {
        const target = ask.who("target", t("Target"), marks);
        const items = some(ask, packed(target));
        return {
          step: { steal: { character, target: target.ref, items, modifier: modifier(ask) } },
          about: t("It takes all AP."),
        };
      },
    ],
    [
      isTrainer && animals.length,
      "calm",
      t("Calm an animal"),
      (ask) => ({
        step: {
          trainAnimal: {
            character,
            animal: ask.who("animal", t("Target"), animals).ref,
            modifier: modifier(ask),
          },
        },
        about: t("It takes all AP."),
      }),
    ],
    [
      burnt.length,
      "acid",
      t("Treat acid"),
      (ask) => {
        const patient = ask.who("patient", t("Patient"), burnt).ref;
        const remedy = ask.menu("remedy", t("Remedy"), choicesOf("AcidRemedy"));
        return { step: { treatAcid: { character, patient, remedy } }, about: t("It takes all AP.") };
      },
    ],
  ];
}

/** What it can do with its gear. @param {Character} actor @param {Character[]} others @returns {[unknown, string, string, Questions][]} */
function handlings(actor, others) {
  const { ref: character } = actor;
  const things = belongings(actor).filter(({ dropped }) => !dropped);
  const packed = things.filter(({ place }) => place === "INVENTORY");
  const arms = packed.filter(({ table }) => table === "weapons" || table === "armor");
  const inHand = things.filter(({ place }) => place === "MAIN" || place === "OFFHAND");
  const tools = packed.filter(({ table }) => !table || table === "items");
  const traps = packed.filter(({ table }) => table === "traps");
  const hands = /** @type {const} */ (["MAIN", "OFFHAND", "BACKPACK"]);
  return [
    [
      things.length && others.length,
      "give",
      t("Hand something over"),
      (ask) => {
        const receiver = ask.who("receiver", t("Given to"), others).ref;
        return { step: { giveItem: { giver: character, receiver, items: some(ask, things) } } };
      },
    ],
    [
      arms.length,
      "equip",
      t("Unpack a weapon or armour"),
      (ask) => {
        const { choice, table } = thing(ask, arms);
        const to =
          table === "armor"
            ? undefined
            : ask.menu(
                "to",
                t("Where it goes"),
                hands.map((hand) => [hand, placeName(hand)]),
              );
        return { step: { equip: { character, item: choice, to } } };
      },
    ],
    [
      inHand.length,
      "stow",
      t("Put a weapon away"),
      (ask) => ({
        step: {
          stowWeapon: { character, slot: /** @type {Schema.WeaponSlot} */ (thing(ask, inHand).place) },
        },
      }),
    ],
    [
      tools.length,
      "use",
      t("Use an item"),
      (ask) => {
        const { catalogId, name } = thing(ask, tools);
        const what = catalogId
          ? { catalogId }
          : { name, fruit: ask.flag("fruit", t("It is fruit, and is eaten")) };
        return { step: { useItem: { character, ...what } } };
      },
    ],
    [
      traps.length,
      "trap",
      t("Set a trap"),
      (ask) => {
        const row = rowOf("traps", thing(ask, traps).catalogId) ?? rowsOf("traps")[0];
        const loaded = ask.part((key) => trapFields(key, row, true));
        return {
          step: { setTrap: { character, ...loaded, modifier: modifier(ask) } },
          about: t("The map does not keep traps: note where it is."),
        };
      },
    ],
    [
      true,
      "spend",
      t("Spend AP on anything else"),
      (ask) => {
        const allActionPoints = ask.flag("all", t("It takes all AP"));
        const actionPoints = allActionPoints
          ? undefined
          : ask.number("points", t("Action points"), { min: 0 });
        const step = { spendActionPoints: { character, actionPoints, allActionPoints } };
        return { label: t("Spend them"), step, ready: allActionPoints || actionPoints !== undefined };
      },
    ],
  ];
}

/** @param {Character} actor @param {Character[]} others The living. @returns {[name: string, label: string, Questions][]} */
export const errandsOf = (actor, others) =>
  [...dealings(actor, others), ...handlings(actor, others)].flatMap(([isOffered, ...errand]) =>
    isOffered ? [errand] : [],
  );
