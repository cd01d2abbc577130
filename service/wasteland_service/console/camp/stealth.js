// Sneaking past watchers, and picking a pocket.

import {
  chips,
  fieldRow,
  firstOf,
  isRefused,
  menuField,
  modifierField,
  numberField,
  submitButton,
  whoField,
} from "../shared/actions/fields.js";
import { chanceIn, oddsView, rehearse } from "../shared/actions/odds.js";
import { checkbox, form, note } from "../shared/controls.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { belongings } from "../shared/sheet/belongings.js";
import { choicesOf, nameOf } from "../shared/words.js";
import { characterAt } from "../table/characters.js";
import { nobodyElse, perform, playAndShow } from "./screen.js";
import { pickThings } from "./things.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Scene } from "./checks.js" */

/** @param {Scene} scene */
export function sneakForm({
  key,
  cause,
  character,
  opponents,
  inCombat,
  lighting: fixed,
  submit,
  before,
  after,
}) {
  const [picked, keep] = draft(key, {
    distance: /** @type {Typed} */ (10),
    lighting: /** @type {Schema.Lighting} */ ("FULL"),
    inShadow: false,
    modifier: /** @type {Typed} */ (null),
  });
  const strangers = opponents.filter(({ team }) => !team || team !== character.team);
  if (!strangers.length)
    return [fieldRow(before), nobodyElse(t("There is nobody at the table to hide from."))];
  const [ticked, who] = chips(`${key}/watchers`, t("Hiding from"), strangers);
  const input = {
    character,
    // Between fights the distance is the one typed, whatever places are left on the map.
    watchers: inCombat ? ticked : ticked.map((each) => ({ ...each, position: undefined })),
    distance: picked.distance ?? undefined,
    lighting: fixed ?? picked.lighting,
    inShadow: picked.inShadow,
    modifier: picked.modifier ?? undefined,
    inCombat,
  };
  const isReady = ticked.length > 0 && (inCombat || picked.distance !== null);
  const rehearsal = isReady ? rehearse("sneak", input, key, "sneak") : undefined;
  return form(
    () =>
      inCombat
        ? submit({ operation: "sneak", input })
        : playAndShow(cause, (playing) =>
            playing.run("sneak", { ...input, character: characterAt(playing.table, character.ref) }),
          ),
    fieldRow(
      before,
      !inCombat && [
        numberField(t("Metres away"), picked.distance, (distance) => keep({ distance }), { min: 0 }),
        menuField(t("Light"), choicesOf("Lighting"), picked.lighting, (lighting) => keep({ lighting })),
      ],
      modifierField(picked.modifier, keep),
    ),
    who,
    checkbox(t("Keeping to the shadows"), picked.inShadow, (inShadow) => keep({ inShadow })),
    rehearsal && oddsView(chanceIn(rehearsal, character, "sneak", `${key} odds`)),
    Number(rehearsal?.value?.checks.length) > 1 &&
      note(t("Each team is rolled against by itself. These odds are for the first.")),
    submitButton(t("Roll to sneak"), !rehearsal || isRefused(rehearsal)),
    after,
  );
}

/** @param {Scene} scene */
export function stealForm({ key, cause, character, opponents, inCombat, before, after }) {
  const [picked, keep] = draft(key, { target: "", plant: false, modifier: /** @type {Typed} */ (null) });
  const target =
    firstOf(opponents, picked.target) ??
    opponents.find(({ team }) => team !== character.team) ??
    opponents[0];
  if (!target) return [fieldRow(before), nobodyElse(t("There is nobody at the table to steal from."))];
  const owner = picked.plant ? character : target;
  const pockets = belongings(owner).filter(
    ({ place }) => picked.plant || place === "INVENTORY" || place === "BACKPACK",
  );
  const thingsKey = `${key}/things/${owner.ref}`;
  const { chosen, isReady, list } = pickThings(thingsKey, owner, pockets);
  const input = {
    character,
    target,
    ...chosen,
    plant: picked.plant,
    modifier: picked.modifier ?? undefined,
    inCombat,
  };
  const rehearsal = isReady ? rehearse("steal", input, key, "steal") : undefined;
  return form(
    () => perform(cause, { operation: "steal", input }, () => dropDraft(thingsKey)),
    fieldRow(
      before,
      whoField(t("Victim"), opponents, target, (ref) => keep({ target: ref })),
      modifierField(picked.modifier, keep),
    ),
    checkbox(t("Plant something instead"), picked.plant, (plant) => keep({ plant })),
    list ?? note(t("{name} has nothing in any pocket.", { name: nameOf(owner) })),
    rehearsal && oddsView(chanceIn(rehearsal, character, "steal", `${key} odds`)),
    submitButton(
      picked.plant ? t("Roll to plant it") : t("Roll to steal"),
      !rehearsal || isRefused(rehearsal),
    ),
    after,
  );
}
