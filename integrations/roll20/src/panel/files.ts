// Characters to and from a file. The house rules go with them, and come into play only if that is agreed.
import { button } from "../../../../service/wasteland_service/console/shared/controls.js";
import { openDialog } from "../../../../service/wasteland_service/console/shared/dialog.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { download } from "../../../../service/wasteland_service/console/shared/download.js";
import { withPackFrom } from "../../../../service/wasteland_service/console/shared/homebrew.js";
import { listing, t } from "../../../../service/wasteland_service/console/shared/language.js";
import { inPlay } from "../../../../service/wasteland_service/console/shared/optional-rules.js";
import { asProblem, Problem } from "../../../../service/wasteland_service/console/shared/problem.js";
import { complaints, refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { nameOf } from "../../../../service/wasteland_service/console/shared/words.js";
import { sheetUnder, withClient } from "../host.js";
import { play } from "../play.js";
import type { Play } from "../play.js";
import { exportFile, importFile, refOf, withEntries } from "../store.js";
import type { Entry, HouseRules, Table } from "../store.js";
import { confirmed, filePicker } from "./parts.js";

export const fileButtons = (table: Table): View => [
  h(
    "div.row",
    null,
    button(t("Export characters"), () => download("wasteland-characters.json", exportFile(table))),
    filePicker(t("Import characters"), ".json,application/json", (file) =>
      play("import", async (playing) => importInto(playing, importFile(await file.text()))),
    ),
  ),
  refusalOf("import"),
];

const namesOf = (entries: Entry[]) => ({ names: listing(entries.map(({ character }) => nameOf(character))) });

async function importInto(playing: Play, { entries: imported, houseRules: theirs }: Table): Promise<string> {
  const replaced = playing.entries.filter((old) => imported.map(refOf).includes(refOf(old)));
  const staying = playing.entries.filter((old) => !replaced.includes(old));
  const adopted = await adopting(theirs, { entries: staying, houseRules: playing.houseRules });
  const houseRules = adopted ?? playing.houseRules;
  for (const { character } of imported) {
    await sheetUnder(houseRules, character).catch((error) => {
      const problem = asProblem(error);
      if (problem.passing) throw problem;
      const reason = complaints(problem).join(" ");
      throw new Problem(t("Nothing was imported. {name}: {reason}", { name: nameOf(character), reason }));
    });
  }
  const isWanted =
    replaced.length === 0 ||
    (await confirmed(t("Replace your copy of {names}?", namesOf(replaced)), t("Replace")));
  if (!isWanted || (imported.length === 0 && !adopted)) return t("Nothing was imported.");
  playing.entries = withEntries(playing.entries, imported);
  playing.houseRules = houseRules;
  return imported.length ? t("Imported {names}.", namesOf(imported)) : t("Imported the file's rules.");
}

/** Our packs and a file's, with its optional rules, if that would be a change and is agreed to. */
async function adopting(
  theirs: HouseRules,
  { entries, houseRules: ours }: Table,
): Promise<HouseRules | undefined> {
  const fresh = theirs.packs.filter(({ content }) => !ours.packs.some((pack) => pack.content === content));
  // A file with no house rules, as from a player who has yet to set any, takes none away.
  const hasAny = inPlay(theirs.packs, theirs.rules) !== "";
  const isChange = fresh.length > 0 || inPlay([], theirs.rules) !== inPlay([], ours.rules);
  if (!hasAny || !isChange) return undefined;
  const characters = entries.map(({ character }) => character);
  let { packs } = ours;
  // The server reads each again, so that the name which is shown is the pack's own.
  for (const { name, content } of fresh)
    packs = await withPackFrom({ packs, characters }, withClient, new File([content], `${name}.json`));
  const offered = { packs, rules: theirs.rules };
  return (await agreesTo(offered, ours)) ? offered : undefined;
}

function agreesTo(offered: HouseRules, ours: HouseRules): Promise<boolean | undefined> {
  const inWords = ({ packs, rules }: HouseRules) => ({ rules: inPlay(packs, rules) || t("none") });
  const lost = ours.packs.filter(({ hash }) => !offered.packs.some((pack) => pack.hash === hash));
  return openDialog(t("Use the file's homebrew and optional rules?"), (close) => [
    h("p", null, t("In play now: {rules}", inWords(ours))),
    h("p", null, t("With the file's: {rules}", inWords(offered))),
    lost.map(({ name }) =>
      h("p", null, t("Its “{pack}” differs from yours, and replaces it.", { pack: name })),
    ),
    h(
      "div.row",
      null,
      button(t("Use them"), () => close(true), { class: "strong" }),
      button(t("Keep mine"), () => close(false)),
    ),
  ]);
}
