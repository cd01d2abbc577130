// The table's homebrew and optional rules, and the line that keeps them in view on every tab.
import {
  button,
  field,
  folded,
  note,
  textBox,
} from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { download } from "../../../../service/wasteland_service/console/shared/download.js";
import { draft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import {
  agreesToRemove,
  PACK_FILES,
  packCause,
  packProblems,
  packRows,
  withPackFrom,
} from "../../../../service/wasteland_service/console/shared/homebrew.js";
import { listing, t } from "../../../../service/wasteland_service/console/shared/language.js";
import {
  inPlay,
  optionalRuleFields,
} from "../../../../service/wasteland_service/console/shared/optional-rules.js";
import type { TableName } from "../../../../service/wasteland_service/console/shared/reference.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { tableTitle } from "../../../../service/wasteland_service/console/shared/table-titles.js";
import { withPart } from "../../../../service/wasteland_service/console/shared/values.js";
import { referenceAnswer, withClient } from "../host.js";
import { play } from "../play.js";
import type { Play } from "../play.js";
import type { HouseRules, Store, Table } from "../store.js";
import { filePicker, goTo } from "./parts.js";

/** The name of the last file that was picked. */
let tried = "";

const charactersOf = ({ entries }: Table) => entries.map(({ character }) => character);

export function houseRulesLine({ packs, rules }: HouseRules): View {
  const words = inPlay(packs, rules);
  if (!words) return null;
  const text = t("In play: {rules}", { rules: words });
  return h(
    "p.house-rules",
    null,
    button(text, () => goTo({ tab: "setup" }), { class: "link" }),
  );
}

export function homebrewFold(store: Store): View {
  const { packs } = store.houseRules;
  const [{ name }, keep] = draft("homebrew", {} as { name?: string });
  // Their rows are named in the reference.
  if (packs.length) referenceAnswer(store);
  return folded(
    t("Homebrew packs"),
    packs.map((pack) => packView(pack, charactersOf(store))),
    refusalOf("packs"),
    h(
      "div.row.foot.grow",
      null,
      field(
        t("The pack's name"),
        textBox(name, (typed) => keep({ name: typed }), { placeholder: t("The name of the file") }),
      ),
      filePicker(t("Choose a file"), PACK_FILES, (file) => addPack(file, name?.trim())),
    ),
    note(t("An .xlsx or .ods workbook, a CSV named after its table, or a pack's JSON")),
    note(t("A file replaces the pack of the same name.")),
    packProblems(tried),
  );
}

function addPack(file: File, name?: string) {
  tried = file.name;
  return play(packCause(file.name), async (playing) => {
    const table = { packs: playing.houseRules.packs, characters: charactersOf(playing) };
    const packs = await withPackFrom(table, withClient, file, name);
    playing.houseRules = { ...playing.houseRules, packs };
    return t("Added {names}.", { names: packs[packs.length - 1].name });
  });
}

function packView({ name, content, rows }: Schema.ImportedPack, characters: Character[]): View {
  function remove(playing: Play) {
    const packs = playing.houseRules.packs.filter((each) => each.name !== name);
    playing.houseRules = { ...playing.houseRules, packs };
    return t("Removed {name}.", { name });
  }
  const onRemove = async () => (await agreesToRemove(characters, name)) && play("packs", remove);
  const lines = rows.map(({ table, count }) => {
    const names = packRows(table as TableName, name).map((row) => row.name);
    const text = listing(names) || count;
    return note(t("{heading}: {text}", { heading: tableTitle(table as TableName), text }));
  });
  return h(
    "section.pack",
    { key: name, "aria-label": name },
    h(
      "div.row",
      null,
      h("b", null, name),
      button(t("Download"), () => download(`${name}.json`, content), { class: "small" }),
      button(t("Remove"), onRemove, { class: "small" }),
    ),
    h("div.pack-rows", { tabindex: 0 }, lines.length ? lines : note(t("It has no rows."))),
  );
}

export function optionalRulesFold({ rules }: HouseRules): View {
  const pick = (key: string, value: unknown) =>
    play("rules", (playing) => {
      playing.houseRules = withPart(playing.houseRules, ["rules", key], value);
      return t("Saved the optional rules.");
    });
  return folded(t("Optional rules"), optionalRuleFields(rules, pick), refusalOf("rules"));
}
