// Things and money, from one character to another.

import { fieldRow, firstOf, isRefused, submitButton, whoField } from "../shared/actions/fields.js";
import { form, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { lookUp } from "../shared/lookups.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { belongings } from "../shared/sheet/belongings.js";
import { nameOf } from "../shared/words.js";
import { store } from "../table/store.js";
import { balance } from "./balance.js";
import { everyoneAlive, isInFight, withinReach } from "./party.js";
import { fightNote, insteadOfForm, nobodyAlive, perform, screen } from "./screen.js";
import { pickThings } from "./things.js";

const CAUSE = "camp/give";

/** @param {string} [suggested] The ref of the giver to begin with. */
export function giveForm(suggested) {
  const [picked, keep] = draft(`${CAUSE}/${suggested ?? ""}`, { giver: "", receiver: "" });
  const everyone = everyoneAlive();
  const giver = firstOf(everyone, picked.giver, suggested, store.table.turn) ?? everyone[0];
  const others = withinReach(giver, everyone);
  const receiver = firstOf(others, picked.receiver) ?? others[0];
  const from = whoField(t("From"), everyone, giver, (ref) => keep({ giver: ref }));
  if (!receiver)
    return [
      fieldRow(from),
      insteadOfForm(t("There is nobody to give anything to."), ["#build", t("Make a character")]),
    ];
  const key = `${CAUSE}/things/${giver.ref}`;
  const { chosen, isReady, list } = pickThings(key, giver, belongings(giver));
  const input = { giver, receiver, ...chosen, inCombat: isInFight(giver) || undefined };
  const given = isReady ? lookUp("giveItem", input, CAUSE) : undefined;
  const after = given?.value;
  return form(
    () => perform(CAUSE, { operation: "giveItem", input }, () => dropDraft(key)),
    fieldRow(
      from,
      whoField(t("To"), others, receiver, (ref) => keep({ receiver: ref })),
    ),
    list ?? note(t("{name} has nothing to give.", { name: nameOf(giver) })),
    after &&
      h(
        "div.camp-balances",
        null,
        balance(giver, after.giver, after.giver.money),
        balance(receiver, after.receiver, after.receiver.money),
      ),
    refusal(given?.problem),
    submitButton(t("Give to {name}", { name: nameOf(receiver) }), !given || isRefused(given)),
    fightNote(),
    refusalOf(CAUSE),
  );
}

/** @param {string} [giver] */
export const giveScreen = (giver) =>
  screen(t("Hand things over"), ["giveItem"], nobodyAlive() || giveForm(giver));
