// The server, the language, and how the table plays.
import { menuField } from "../../../../service/wasteland_service/console/shared/actions/fields.js";
import {
  checkbox,
  field,
  form,
  textBox,
} from "../../../../service/wasteland_service/console/shared/controls.js";
import { h, set } from "../../../../service/wasteland_service/console/shared/dom.js";
import { draft, dropDraft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { ENGLISH, t } from "../../../../service/wasteland_service/console/shared/language.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { withClientOf } from "../host.js";
import { latest } from "../play.js";
import { saveSettings } from "../store.js";
import type { Settings, Store } from "../store.js";
import { fileButtons } from "./files.js";
import { homebrewFold, optionalRulesFold } from "./house-rules.js";
import { ownDiceSwitch } from "./parts.js";

// Roll20's page can read the panel, so a key is no draft, and a saved one is never put back in its field.
const typed: { key?: string } = {};

export function setupTab(store: Store): View {
  const { settings } = store;
  const languages = [ENGLISH, ...CATALOGS].map(({ language }): [string, string] => [
    language,
    new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language,
  ]);
  return [
    serverForm(settings),
    menuField(t("Language"), [["", t("The browser's")], ...languages], settings.language, (tag) =>
      saveSettings({ language: tag || undefined }),
    ),
    ownDiceSwitch(settings),
    checkbox(t("Whisper cards to the GM"), settings.whisper, (whisper) => saveSettings({ whisper }), {
      role: "switch",
    }),
    fileButtons(store),
    homebrewFold(store),
    optionalRulesFold(store.houseRules),
  ];
}

function serverForm(settings: Settings): View {
  const [{ url }, keep] = draft("server", { url: settings.url });
  async function connect() {
    // A key is for the server that it was typed for, and follows no change of address.
    const server = { url, apiKey: typed.key ?? (url === settings.url ? settings.apiKey : "") };
    const { rulesVersion } = await withClientOf(server, [], (client) => client.reference("aims"));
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
