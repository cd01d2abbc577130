// The server, the language, and characters to and from a file.
import {
  button,
  checkbox,
  field,
  form,
  select,
  textBox,
} from "../../../../service/wasteland_service/console/shared/controls.js";
import { h, set } from "../../../../service/wasteland_service/console/shared/dom.js";
import { draft, dropDraft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { call } from "../../../../service/wasteland_service/console/shared/host.js";
import { ENGLISH, listing, t } from "../../../../service/wasteland_service/console/shared/language.js";
import { asProblem, Problem } from "../../../../service/wasteland_service/console/shared/problem.js";
import { complaints, refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { nameOf } from "../../../../service/wasteland_service/console/shared/words.js";
import { withClient } from "../host.js";
import { latest, play } from "../play.js";
import type { Play } from "../play.js";
import { exportFile, importFile, refOf, saveSettings, withEntries } from "../store.js";
import type { Entry, Settings, Store } from "../store.js";
import { confirmed, download, ownDiceSwitch } from "./parts.js";

// Roll20's page can read the panel, so a key is no draft, and a saved one is never put back in its field.
const typed: { key?: string } = {};
let picker: HTMLInputElement | undefined;

export function setupTab({ settings, entries }: Store): View {
  const languages = [ENGLISH, ...CATALOGS].map(({ language }): [string, string] => [
    language,
    new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language,
  ]);
  async function onchange({ target }: Json) {
    const [file] = target.files;
    if (file) await play("import", async (playing) => importInto(playing, await file.text()));
    target.value = "";
  }
  return [
    serverForm(settings),
    field(
      t("Language"),
      select([["", t("The browser's")], ...languages], settings.language, (tag) =>
        saveSettings({ language: tag || undefined }),
      ),
    ),
    ownDiceSwitch(settings),
    checkbox(t("Whisper cards to the GM"), settings.whisper, (whisper) => saveSettings({ whisper }), {
      role: "switch",
    }),
    h(
      "div.row",
      null,
      button(t("Export characters"), () => download("wasteland-characters.json", exportFile(entries))),
      button(t("Import characters"), () => picker?.click()),
    ),
    h("input", {
      type: "file",
      accept: ".json,application/json",
      hidden: true,
      onchange,
      mounted: (element: HTMLInputElement) => (picker = element),
    }),
    refusalOf("import"),
  ];
}

function serverForm(settings: Settings): View {
  const [{ url }, keep] = draft("server", { url: settings.url });
  async function connect() {
    // A key is for the server that it was typed for, and follows no change of address.
    const server = { url, apiKey: typed.key ?? (url === settings.url ? settings.apiKey : "") };
    const { rulesVersion } = await withClient(server, (client) => client.reference("aims"));
    saveSettings(server);
    dropDraft("server");
    set(typed, { key: undefined });
    set(latest, { done: { text: t("Connected, to rules version {version}.", { version: rulesVersion }) } });
  }
  const placeholder = settings.apiKey ? t("saved") : t("only if the server asks for one");
  return form(
    () => enqueue("server", connect),
    field(
      t("Rules server"),
      textBox(url, (text = "") => keep({ url: text }), { spellcheck: "false" }),
    ),
    h(
      "div.row.foot.grow",
      null,
      field(
        t("API key"),
        textBox(typed.key, (key) => set(typed, { key }), { type: "password", placeholder }),
      ),
      h("button.strong", null, t("Connect")),
    ),
    refusalOf("server"),
  );
}

const namesOf = (entries: Entry[]) => ({ names: listing(entries.map(({ character }) => nameOf(character))) });

async function importInto(playing: Play, text: string): Promise<string> {
  const imported = importFile(text);
  for (const { character } of imported) {
    await call("characterSheet", { character }).catch((error) => {
      const problem = asProblem(error);
      if (problem.passing) throw problem;
      const reason = complaints(problem).join(" ");
      throw new Problem(t("Nothing was imported. {name}: {reason}", { name: nameOf(character), reason }));
    });
  }
  const replaced = playing.entries.filter((old) => imported.map(refOf).includes(refOf(old)));
  const isWanted =
    replaced.length === 0 ||
    (await confirmed(t("Replace your copy of {names}?", namesOf(replaced)), t("Replace")));
  if (!isWanted || imported.length === 0) return t("Nothing was imported.");
  playing.entries = withEntries(playing.entries, imported);
  return t("Imported {names}.", namesOf(imported));
}
