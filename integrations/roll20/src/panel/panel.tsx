import { useRef, useState } from "preact/hooks";
import { newSeed } from "../../../client/src/index.js";
import type { AskForDice } from "../../../client/src/index.js";
import { offTheMap, play, undo } from "../referee.js";
import type { Change } from "../referee.js";
import { putEntries } from "../store.js";
import type { Entry, Store } from "../store.js";
import { messageOf, nameOf } from "../words.js";
import { useAnswer } from "./context.js";
import type { Attempt, TabProps } from "./context.js";
import { DicePrompt } from "./dice-prompt.js";
import type { DiceRequest } from "./dice-prompt.js";
import { Editor } from "./editor.js";
import { Button, Select } from "./fields.js";
import { Fight } from "./fight.js";
import { Level } from "./level.js";
import { Poison } from "./poison.js";
import { Setup } from "./setup.js";
import { Vitals } from "./vitals.js";

const TABS = ["Fight", "Poison", "Level", "Edit", "Setup"] as const;

const EXAMPLES: Omit<Entry["character"], "ref">[] = [
  {
    name: "Ian",
    skills: [{ skill: "SMALL_GUNS", value: 80 }],
    weapon: { catalogId: "10mm-smg", loaded: 30 },
  },
  {
    name: "Raider",
    armor: { catalogId: "leather-jacket" },
    weapon: { catalogId: "frag-grenade", quantity: 3 },
  },
];

export function Panel({ store, redraw }: { store: Store; redraw(): void }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Fight");
  const [chosen, choose] = useState("");
  const [notice, setNotice] = useState<{ text: string; failed?: boolean }>();
  const [last, setLast] = useState<Change>();
  const [wanted, setWanted] = useState<DiceRequest>();
  const busy = useRef(false);

  const entry: Entry | undefined =
    store.entries.find((each) => each.character.ref === chosen) ?? store.entries[0];
  const character = entry && offTheMap(entry.character);
  const sheet = useAnswer(store, character, async (client, options) =>
    character
      ? { ref: character.ref, ...(await client.call("characterSheet", { character }, options)) }
      : undefined,
  );
  const ownSheet = sheet.value?.ref === character?.ref ? sheet.value : undefined;

  const run: Attempt = async (job) => {
    if (busy.current) return false;
    busy.current = true;
    setNotice({ text: "Working…" });
    try {
      setNotice({ text: await job() });
      return true;
    } catch (error) {
      setNotice({ text: messageOf(error), failed: true });
      return false;
    } finally {
      busy.current = false;
      setWanted(undefined);
      redraw();
    }
  };

  // Undo stands beside the last line shown, so it must not outlive its own: "Deleted Ian" cannot be undone.
  const attempt: Attempt = (job) =>
    run(async () => {
      const line = await job();
      setLast(undefined);
      return line;
    });

  const ask: AskForDice = (needs) => new Promise((give, refuse) => setWanted({ needs, give, refuse }));

  const act: TabProps["act"] = (label, operation, input) =>
    run(async () => {
      const change = await play(`${nameOf(character)}: ${label}`, operation, input, ask);
      setLast(change);
      return change.summary;
    });

  const takeBack = (change: Change) =>
    attempt(async () => {
      await undo(change);
      return `Undone: ${change.title}.`;
    });

  const add = (characters: typeof EXAMPLES) =>
    attempt(() => {
      const added = characters.map((each) => ({ character: { ...each, ref: newSeed().slice(0, 12) } }));
      putEntries(added);
      choose(added[0].character.ref);
      return `Added ${characters.map(nameOf).join(" and ")}.`;
    });

  function page() {
    if (tab === "Setup") return <Setup store={store} attempt={attempt} />;
    if (!entry) {
      return (
        <>
          <p>Nobody is here yet. Make a character with New, import some under Setup, or try these two.</p>
          <button type="button" class="main" onClick={() => add(EXAMPLES)}>
            Add Ian and a raider
          </button>
        </>
      );
    }
    if (tab === "Edit") {
      return (
        <Editor key={JSON.stringify(entry)} store={store} entry={entry} sheet={ownSheet} attempt={attempt} />
      );
    }
    const Tab = { Fight, Poison, Level }[tab];
    return (
      ownSheet && (
        <Tab key={character.ref} store={store} entry={{ ...entry, character }} sheet={ownSheet} act={act} />
      )
    );
  }

  return (
    <>
      <div class="scrolls" inert={Boolean(wanted)}>
        <div class="page">
          <div class="row">
            <Select
              label="Character"
              value={character?.ref ?? ""}
              choices={store.entries.map((each) => [each.character.ref, nameOf(each.character)])}
              onChange={choose}
            />
            <Button onClick={() => add([{ name: "New character" }]).then(() => setTab("Edit"))}>New</Button>
          </div>
          {ownSheet && <Vitals character={character} sheet={ownSheet} />}
          {sheet.error && (
            <p class="problem row" role="alert">
              <span>{sheet.error}</span>
              <Button onClick={sheet.retry}>Try again</Button>
            </p>
          )}
        </div>
        <nav aria-label="Panel">
          {TABS.map((each) => (
            <button key={each} type="button" aria-current={each === tab} onClick={() => setTab(each)}>
              {each}
            </button>
          ))}
        </nav>
        <div class="page">{page()}</div>
      </div>
      <footer hidden={!notice} aria-busy={busy.current}>
        {wanted ? (
          <DicePrompt key={JSON.stringify(wanted.needs)} request={wanted} entries={store.entries} />
        ) : (
          <div class="row">
            <p role="status" class={notice?.failed ? "problem" : ""}>
              {notice?.text}
            </p>
            {last && (
              <Button aria-label={`Undo ${last.title}`} onClick={() => takeBack(last)}>
                Undo
              </Button>
            )}
          </div>
        )}
      </footer>
    </>
  );
}
