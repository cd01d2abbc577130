import { useRef, useState } from "preact/hooks";
import { connect } from "../referee.js";
import { exportFile, importFile, putEntries, updateStore } from "../store.js";
import type { Settings, Store } from "../store.js";
import { messageOf, nameOf } from "../words.js";
import type { Attempt } from "./context.js";
import { Button, Form, Line, Tick, download } from "./fields.js";

function saveSettings(changes: Partial<Settings>): void {
  updateStore(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

export function Setup({ store: { settings, entries }, attempt }: { store: Store; attempt: Attempt }) {
  const [url, setUrl] = useState(settings.url);
  // Roll20's page can read the panel, so a saved key is never put back in its field.
  const [typedKey, setTypedKey] = useState("");
  const picker = useRef<HTMLInputElement>(null);

  const connectTo = () =>
    attempt(async () => {
      // A key is for the server that it was typed for, and follows no change of address.
      const server = { url, apiKey: typedKey || (url === settings.url ? settings.apiKey : "") };
      const { rulesVersion } = await connect({ ...settings, ...server }).reference("aims");
      saveSettings(server);
      setTypedKey("");
      return `Connected, to rules version ${rulesVersion}.`;
    });

  const open = (file: File) =>
    attempt(async () => {
      const imported = importFile(await file.text());
      for (const { character } of imported) {
        await connect(settings)
          .call("characterSheet", { character })
          .catch((cause) => {
            throw new Error(`Nothing was imported. ${nameOf(character)}: ${messageOf(cause)}`, { cause });
          });
      }
      const replaced = entries.filter((old) =>
        imported.some((each) => each.character.ref === old.character.ref),
      );
      const names = (list: typeof entries) => list.map((each) => nameOf(each.character)).join(", ");
      if (replaced.length && !confirm(`Replace your copy of ${names(replaced)}?`))
        return "Nothing was imported.";
      putEntries(imported);
      return `Imported ${names(imported) || "nobody"}.`;
    });

  return (
    <>
      <Form onSubmit={connectTo}>
        <Line label="Rules server" value={url} onChange={setUrl} />
        <div class="row">
          <Line
            label="API key"
            secret
            hint={settings.apiKey ? "saved" : "only if the server asks for one"}
            value={typedKey}
            onChange={setTypedKey}
          />
          <button class="main">Connect</button>
        </div>
      </Form>
      <Tick
        label="Ask me for dice rolled at the table"
        value={settings.ownDice}
        onChange={(ownDice) => saveSettings({ ownDice })}
      />
      <Tick
        label="Whisper cards to the GM"
        value={settings.whisper}
        onChange={(whisper) => saveSettings({ whisper })}
      />
      <div class="buttons">
        <Button onClick={() => download("wasteland-characters.json", exportFile(entries))}>
          Export characters
        </Button>
        <Button onClick={() => picker.current?.click()}>Import characters</Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={async ({ currentTarget: input }) => {
          if (input.files?.length) await open(input.files[0]);
          input.value = "";
        }}
      />
    </>
  );
}
