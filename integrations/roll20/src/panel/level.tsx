import { useState } from "preact/hooks";
import type { Schema } from "../../../client/src/index.js";
import { words } from "../words.js";
import { useAnswer, useDraft } from "./context.js";
import type { TabProps } from "./context.js";
import { Button, Count, Form, Line, Select } from "./fields.js";
import type { Option } from "./fields.js";

const NOTHING = {
  experienceGained: undefined as number | undefined,
  skillPoints: [] as Schema.SkillSpendingInput[],
  perks: [] as Schema.PerkPickInput[],
};

/** The picks are one draft: `levelUpOptions` judges it after each click, and `levelUp` confirms it. */
export function Level({ store, entry: { character }, act }: TabProps) {
  const [draft, change] = useDraft(NOTHING);
  const input = { character, ...draft };
  const { value, error, current } = useAnswer(store, input, (client, signal) =>
    client.call("levelUpOptions", input, signal),
  );

  function raise({ skill, nextCost }: Schema.SkillOption) {
    const spent = draft.skillPoints.find((each) => each.skill === skill)?.points ?? 0;
    const rest = draft.skillPoints.filter((each) => each.skill !== skill);
    change({ skillPoints: [...rest, { skill, points: spent + (nextCost ?? 0) }] });
  }

  const picks = [
    ...draft.skillPoints.map(({ skill, points }) => `${words(skill)}: ${points} spent`),
    ...draft.perks.map(({ perk }) => value?.perks.find((each) => each.perk === perk)?.name ?? perk),
  ];
  return (
    <Form onSubmit={async () => (await act("Level up", "levelUp", input)) && change(NOTHING)}>
      <Count
        label="Experience gained"
        hint={0}
        value={draft.experienceGained}
        onChange={(experienceGained) => change({ experienceGained })}
      />
      <p class={error ? "odds problem" : "odds"} aria-busy={!current}>
        {error ??
          (value && (
            <>
              <span>
                <b>{value.level}</b> level
              </span>
              <span>
                <b>{value.unspentSkillPoints}</b> points
              </span>
              <span>
                <b>{value.perkSlots}</b> perks
              </span>
              <span>
                <b>{value.experienceToNext ?? "–"}</b> XP to go
              </span>
            </>
          ))}
      </p>
      {value && value.unspentSkillPoints > 0 && (
        <ul class="skills">
          {value.skills.map((each) => (
            <li key={each.skill}>
              <span>{each.name}</span>
              <b>{each.value}</b>
              <Button
                aria-label={`Raise ${each.name}`}
                disabled={!each.affordable}
                onClick={() => raise(each)}
              >
                +
              </Button>
            </li>
          ))}
        </ul>
      )}
      {value && value.perkSlots > 0 && (
        <PerkPicker perks={value.perks} take={(pick) => change({ perks: [...draft.perks, pick] })} />
      )}
      {picks.length > 0 && (
        <div class="row">
          <p class="note">{picks.join("; ")}</p>
          <Button onClick={() => change({ skillPoints: [], perks: [] })}>Clear</Button>
        </div>
      )}
      <button class="main">Level up</button>
    </Form>
  );
}

function PerkPicker({ perks, take }: { perks: Schema.PerkOption[]; take(pick: Schema.PerkPickInput): void }) {
  const [chosen, choose] = useState("");
  const [choice, setChoice] = useState("");
  const sorted = [...perks].sort(
    (a, b) => Number(b.available) - Number(a.available) || a.name.localeCompare(b.name),
  );
  const perk = sorted.find((each) => each.perk === chosen) ?? sorted[0];
  const choices = sorted.map((each): Option<string> => [
    each.perk,
    each.available ? each.name : `${each.name} (barred)`,
  ]);
  return (
    <>
      <div class="row">
        <Select label="Perk" value={perk.perk} choices={choices} onChange={choose} />
        <Button
          disabled={!perk.available}
          onClick={() => take({ perk: perk.perk, choice: (perk.choice && choice.trim()) || undefined })}
        >
          Take
        </Button>
      </div>
      {perk.choice && (
        <Line
          label={`Which ${perk.choice.toLowerCase()}`}
          hint={perk.choices[0]}
          value={choice}
          onChange={setChoice}
        />
      )}
      <p class="note">{perk.text}</p>
      {!perk.available && <p class="problem">Barred: {perk.unmet.map((each) => each.text).join("; ")}</p>}
    </>
  );
}
