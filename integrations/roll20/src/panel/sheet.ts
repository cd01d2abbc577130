// The chosen character's sheet and level-up, and what only the panel keeps about it.
import {
  button,
  field,
  folded,
  form,
  note,
  textBox,
} from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { draft, dropDraft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { call } from "../../../../service/wasteland_service/console/shared/host.js";
import { t } from "../../../../service/wasteland_service/console/shared/language.js";
import { levelUp } from "../../../../service/wasteland_service/console/shared/level-up/level-up.js";
import { writtenOut } from "../../../../service/wasteland_service/console/shared/newcomers.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { jsonDraft } from "../../../../service/wasteland_service/console/shared/sheet/json-draft.js";
import { characterSheet } from "../../../../service/wasteland_service/console/shared/sheet/sheet.js";
import type { Change, Run } from "../../../../service/wasteland_service/console/shared/sheet/types.js";
import { nameOf } from "../../../../service/wasteland_service/console/shared/words.js";
import { dropDraftsOf } from "../drafts.js";
import { play, titleOf } from "../play.js";
import type { Play } from "../play.js";
import { refOf, withEntries } from "../store.js";
import { combatSwitch, confirmed, ownDiceSwitch } from "./parts.js";
import type { Seat } from "./parts.js";

/** They always cost AP, which are counted only in a fight. */
const HANDLING: Operation[] = ["reload", "clearJam", "pickUp"];

/** What rolls dice or costs AP is posted. The rest is the sheet's own business. */
function actionsToPost(inCombat: boolean): Partial<Record<Operation, string>> {
  const paid = { reload: t("Reload"), clearJam: t("Clear the jam"), pickUp: t("Pick up"), equip: t("Gear") };
  return { poisonTick: t("Poison"), takeRadiation: t("Radiation"), ...(inCombat && paid) };
}

function runner(playing: Play, ref: string, inCombat: boolean): Run {
  return async (operation, input: Json) => {
    const { character } = input;
    const action = actionsToPost(inCombat)[operation];
    const isFree = !inCombat && HANDLING.includes(operation);
    const sent = {
      ...input,
      ...(isFree && { character: { ...character, actionPoints: undefined } }),
      ...(operation === "equip" && { inCombat }),
    };
    await playing.run(operation, sent, action && titleOf(character, action));
    return { ...playing.character(ref), ...(isFree && { actionPoints: character.actionPoints }) };
  };
}

/** Keep a character, if the service finds it well formed. Gives the line to show, unless a card's says more. */
async function save(playing: Play, character: Character) {
  await call("characterSheet", { character });
  playing.put(character);
  return playing.title ? undefined : t("Saved {name}.", { name: nameOf(character) });
}

export function sheetTab(seat: Seat): View {
  const { settings, character, others } = seat;
  const { ref } = character;
  const change: Change = (cause, revise, made) =>
    play(
      cause,
      async (playing) =>
        save(
          playing,
          await revise(await writtenOut(playing.character(ref)), runner(playing, ref, settings.inCombat)),
        ),
      made,
    );
  const extra = (at: string) => [
    at === "dose" && ownDiceSwitch(settings),
    at === "gear" && combatSwitch(settings),
  ];
  return [
    characterSheet({ character, others, change, extra }),
    // Outside the sheet, so that a character whom the service refuses can still be mended or deleted.
    folded(t("Token, JSON and deleting"), tokenForm(seat), jsonForm(character), deleteButton(character)),
  ];
}

function tokenForm({ entry, character }: Seat): View {
  const key = `token/${character.ref}`;
  const [{ token }, keep] = draft(key, { token: entry.token ?? "" });
  function name(playing: Play) {
    const named = { ...playing.entry(character.ref), token: token.trim() || undefined };
    playing.entries = withEntries(playing.entries, [named]);
    return t("Saved {name}.", { name: nameOf(character) });
  }
  return form(
    () => play(key, name, () => dropDraft(key)),
    h(
      "div.row.foot.grow",
      null,
      field(
        t("Token name, for the Mod"),
        textBox(token, (typed = "") => keep({ token: typed }), { placeholder: t("none") }),
      ),
      h("button", null, t("Save the name")),
    ),
    refusalOf(key),
  );
}

/** GraphQL gives `null` for a field that is left out. */
function withoutNulls(character: Json): Character {
  return JSON.parse(JSON.stringify(character), (_, each: unknown) => each ?? undefined);
}

function jsonForm(character: Character): View {
  const { ref } = character;
  const key = `json/${ref}`;
  const { text, isEdited, oninput, changes } = jsonDraft(key, character);
  const write = (playing: Play) =>
    save(playing, withoutNulls({ ...playing.character(ref), ...changes(), ref }));
  return form(
    () => play(key, write, () => dropDraft(key)),
    field(t("Character JSON"), h("textarea.code", { rows: 8, spellcheck: "false", value: text, oninput })),
    note(t("Only the fields that you change are saved.")),
    isEdited &&
      h(
        "div.row",
        null,
        h("button.strong", null, t("Save the JSON")),
        button(t("Discard"), () => dropDraft(key)),
      ),
    refusalOf(key),
  );
}

function deleteButton(character: Character): View {
  const { ref } = character;
  const [cause, values] = [`delete/${ref}`, { name: nameOf(character) }];
  function remove(playing: Play) {
    playing.entries = playing.entries.filter((each) => refOf(each) !== ref);
    return t("Deleted {name}.", values);
  }
  const ask = async () =>
    (await confirmed(t("Delete {name}?", values), t("Delete"))) &&
    play(cause, remove, () => dropDraftsOf(ref));
  return [button(t("Delete {name}", values), ask, { class: "small" }), refusalOf(cause)];
}

export function levelTab({ character, others }: Seat): View {
  const pet = others.find(({ ref }) => ref === character.pet);
  const title = titleOf(character, t("Level up"));
  return levelUp({
    character,
    pet,
    change: (cause, apply, made) =>
      play(
        cause,
        async (playing) => {
          const cast = {
            character: playing.character(character.ref),
            pet: pet && playing.character(pet.ref),
          };
          await apply(cast, (input) => playing.run("levelUp", input, title));
        },
        made,
      ),
  });
}
