// After a fight: who won and what they earned, the loot, and clearing the table.

import { isDead, stateOf } from "../fight/sides.js";
import { chips } from "../shared/actions/fields.js";
import { button, note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { dropDraft } from "../shared/drafts.js";
import { listing, t, tn } from "../shared/language.js";
import { replayOf } from "../shared/lookups.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { nameOf, signed } from "../shared/words.js";
import { change, store } from "../table/store.js";
import { giveForm } from "./give.js";
import { hasLoot, lootForms } from "./loot.js";
import { hasCondition, levelUpOffer, livingParty } from "./party.js";
import { columns, nobodyAlive, notInAFight, screen } from "./screen.js";

const CLEARING = "camp/spoils/clear";

/** @param {Operation[]} wanted */
const lastCall = (...wanted) =>
  store.table.log.flatMap(({ calls }) => calls).findLast(({ operation }) => wanted.includes(operation));

/** @param {Answer<Result<"endFight">> | undefined} answer */
function outcomePanel(answer) {
  const ended = answer?.value;
  /** @param {Schema.ExperienceAward} award */
  function line({ ref, experience }) {
    const character = store.table.characters.find((each) => each.ref === ref);
    return (
      character &&
      h(
        "li",
        { key: ref },
        h("span.row", null, nameOf(character), levelUpOffer(character)),
        h("b", null, t("{amount} XP", { amount: signed(experience) })),
      )
    );
  }
  return panel(
    "camp-outcome",
    t("The last fight"),
    null,
    !answer && note(t("No fight has ended lately. When one does, its winners are paid their XP here.")),
    refusal(answer?.problem),
    ended && h("p.summary", null, ended.summary),
    ended?.awards.some(({ experience }) => experience) && [
      h("ul.sum", null, ended.awards.map(line)),
      note(
        t("It is on their sheets already."),
        " ",
        h("a", { href: "#camp/experience" }, t("Award XP for something else")),
      ),
    ],
  );
}

/** @param {string[]} slain @param {Schema.CharacterInput[]} fought As they were when the fight ended. */
function clearingPanel(slain, fought) {
  const { characters, party } = store.table;
  const fled = fought
    .filter((each) => hasCondition(each, "fleeing") || hasCondition(each, "bribed"))
    .map(({ ref }) => ref);
  const isFallen = (/** @type {Character} */ each) =>
    isDead(each) || (slain.includes(each.ref) && Boolean(stateOf(each)?.dying));
  const strangers = characters.filter((each) => each.team !== party || each.creature || isDead(each));
  if (!strangers.length) return null;
  const [leaving, who] = chips(CLEARING, t("Who leaves the table"), strangers, {
    usually: (each) => each.team !== party && (isFallen(each) ? !hasLoot(each) : fled.includes(each.ref)),
    aside: (each) =>
      isFallen(each) ? (hasLoot(each) ? t("not looted") : t("slain")) : fled.includes(each.ref) && t("fled"),
  });
  const unlooted = leaving.filter((each) => isFallen(each) && hasLoot(each));
  const stays = (/** @type {string | null} */ ref) => !leaving.some((each) => each.ref === ref);
  const clear = () =>
    change(
      CLEARING,
      (table) => ({
        characters: table.characters.filter(({ ref }) => stays(ref)),
        attacker: stays(table.attacker) ? table.attacker : null,
        target: stays(table.target) ? table.target : null,
      }),
      () => dropDraft(CLEARING),
    );
  return panel(
    "camp-clearing",
    t("Clear the table"),
    null,
    who,
    unlooted.length > 0 &&
      h("p.warning", null, t("What is still on {names} goes too.", { names: listing(unlooted.map(nameOf)) })),
    button(tn("Remove {n} character", "Remove {n} characters", leaving.length), clear, {
      class: "strong",
      disabled: !leaving.length,
    }),
    refusalOf(CLEARING),
  );
}

export function spoilsScreen() {
  const barred = notInAFight();
  if (barred) return screen(t("Spoils"), ["loot"], barred);
  const made = lastCall("endFight");
  const answer = made && replayOf({ operation: "endFight", input: made.input });
  const takerRef = lastCall("loot", "endFight")?.input.taker?.ref;
  const taker = livingParty().find(({ ref }) => ref === takerRef);
  return columns(
    [
      outcomePanel(answer),
      panel("camp-form", t("Loot"), null, nobodyAlive() || lootForms()),
      clearingPanel(answer?.value?.slain ?? [], made?.input.fight.characters ?? []),
    ],
    ["loot", "giveItem"],
    null,
    taker &&
      livingParty().length > 1 &&
      panel("camp-round", t("Hand things round"), null, giveForm(taker.ref)),
  );
}
