import { useState } from "preact/hooks";
import type { Result, Schema } from "../../../client/src/index.js";
import { postToChat } from "../chat.js";
import { barsCommand, connect } from "../referee.js";
import { putEntries, updateStore } from "../store.js";
import type { Character, Entry, Store } from "../store.js";
import { messageOf, nameOf } from "../words.js";
import { useAnswer } from "./context.js";
import type { Attempt } from "./context.js";
import { Button, Count, Form, Labelled, Line, Select, options } from "./fields.js";
import type { Option } from "./fields.js";

const CUSTOM = "(custom)";

interface EditorProps {
  store: Store;
  entry: Entry;
  /** Missing if the service refuses the character, which can then still be mended as JSON, or deleted. */
  sheet?: Result<"characterSheet">;
  attempt: Attempt;
}

export function Editor({ store, entry, sheet, attempt }: EditorProps) {
  const { ref } = entry.character;
  const [character, setCharacter] = useState(entry.character);
  const [token, setToken] = useState(entry.token ?? "");
  const [json, setJson] = useState<string>();

  const save = () =>
    attempt(async () => {
      const written = json === undefined ? character : { ...readCharacter(json), ref };
      const edited = { ...entry, character: written, token: token.trim() || undefined };
      await connect(store.settings).call("characterSheet", { character: written });
      const bars = await barsCommand([edited]);
      if (bars.length) postToChat(bars);
      putEntries([edited]);
      return `Saved ${nameOf(written)}.`;
    });

  const remove = () =>
    confirm(`Delete ${nameOf(entry.character)}?`) &&
    attempt(() => {
      updateStore(({ entries }) => ({ entries: entries.filter((each) => each.character.ref !== ref) }));
      return `Deleted ${nameOf(entry.character)}.`;
    });

  return (
    <Form onSubmit={save}>
      {sheet && json === undefined && (
        <Fields
          store={store}
          sheet={sheet}
          character={character}
          change={(changes) => setCharacter((now) => ({ ...now, ...changes }))}
        />
      )}
      <details>
        <summary>Everything, as JSON</summary>
        <Labelled label="Character JSON">
          {(id) => (
            <textarea
              id={id}
              rows={12}
              spellcheck={false}
              value={json ?? JSON.stringify(character, null, 2)}
              onInput={(event) => setJson(event.currentTarget.value)}
            />
          )}
        </Labelled>
      </details>
      <Line label="Token name, for the Mod" hint="none" value={token} onChange={setToken} />
      <div class="buttons">
        <button class="main">Save</button>
        <Button onClick={remove}>Delete</Button>
      </div>
    </Form>
  );
}

function readCharacter(json: string): Schema.CharacterInput {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json.trim());
  } catch (cause) {
    throw new Error(`That is not JSON. ${messageOf(cause)}`, { cause });
  }
  if (!parsed || typeof parsed !== "object" || Array.isArray(parsed))
    throw new Error("A character is one JSON object.");
  return parsed;
}

function gearChoices(
  rows: { catalogId: string; name: string }[],
  held?: { catalogId?: string; name?: string },
): Option<string>[] {
  const catalogue = rows
    .map((row): Option<string> => [row.catalogId, row.name])
    .sort(([, a], [, b]) => a.localeCompare(b));
  const own: Option<string>[] = held && !held.catalogId ? [[CUSTOM, held.name ?? "Custom"]] : [];
  return [["", "None"], ...own, ...catalogue];
}

interface FieldsProps {
  store: Store;
  sheet: Result<"characterSheet">;
  character: Character;
  change(changes: Partial<Character>): void;
}

/** The usual parts of a sheet. A field left empty shows, in grey, the figure that the service works out. */
function Fields({ store, sheet, character, change }: FieldsProps) {
  const tables = useAnswer(store, "catalogue", (client, signal) =>
    Promise.all([
      client.reference("races", {}, signal),
      client.reference("weapons", {}, signal),
      client.reference("armor", {}, signal),
    ]),
  );
  if (!tables.value)
    return <p class={tables.error ? "problem" : "note"}>{tables.error ?? "Fetching the catalogue…"}</p>;
  const [races, weapons, armors] = tables.value;
  const { weapon, armor, attributes, skills = [] } = character;
  const carried = weapons.rows.filter((row) => row.naturalTo.length === 0);
  const kind = weapon?.kind ?? carried.find((row) => row.catalogId === weapon?.catalogId)?.kind;
  const counted = kind === "THROWN" ? "quantity" : "loaded";
  const idOf = (gear?: { catalogId?: string }) => (gear ? (gear.catalogId ?? CUSTOM) : "");
  const gearOf = (catalogId: string) => (catalogId ? { catalogId } : undefined);

  function setSkill(skill: Schema.Skill, value?: number) {
    const edited = { ...skills.find((each) => each.skill === skill), skill, value };
    const rest = skills.filter((each) => each.skill !== skill);
    change({ skills: value === undefined && !edited.tagged ? rest : [...rest, edited] });
  }

  return (
    <>
      <div class="grid two">
        <Line
          label="Name"
          value={character.name ?? ""}
          onChange={(name) => change({ name: name || undefined })}
        />
        <Select
          label="Race"
          value={character.race ?? sheet.race}
          choices={options(races.rows.map((row) => row.race))}
          onChange={(race) => change({ race })}
        />
        <Count
          label="Level"
          hint={sheet.level}
          value={character.level}
          onChange={(level) => change({ level, experience: undefined })}
        />
        <Count
          label="Hit points"
          hint="full"
          value={character.hitPoints}
          onChange={(hitPoints) => change({ hitPoints })}
        />
      </div>
      <div class="grid seven">
        {sheet.attributes.map(({ attribute, name, lasting }) => {
          const key = attribute.toLowerCase() as Lowercase<Schema.Attribute>;
          const set = (value?: number) => change({ attributes: { ...attributes, [key]: value } });
          return (
            <Count
              key={key}
              label={name.slice(0, 3)}
              hint={lasting}
              value={attributes?.[key]}
              onChange={set}
            />
          );
        })}
      </div>
      <div class="row">
        <Select
          label="Weapon"
          value={idOf(weapon)}
          choices={gearChoices(carried, weapon)}
          onChange={(id) => change({ weapon: gearOf(id) })}
        />
        {weapon && (
          <Count
            label={counted === "loaded" ? "Loaded" : "Carried"}
            hint="not counted"
            value={weapon[counted]}
            onChange={(count) => change({ weapon: { ...weapon, [counted]: count } })}
          />
        )}
      </div>
      <Select
        label="Armour"
        value={idOf(armor)}
        choices={gearChoices(armors.rows, armor)}
        onChange={(id) => change({ armor: gearOf(id) })}
      />
      <details>
        <summary>Skills</summary>
        <div class="grid three">
          {sheet.skills.map(({ skill, name, lasting }) => (
            <Count
              key={skill}
              label={name}
              hint={lasting}
              value={skills.find((each) => each.skill === skill)?.value}
              onChange={(value) => setSkill(skill, value)}
            />
          ))}
        </div>
      </details>
    </>
  );
}
