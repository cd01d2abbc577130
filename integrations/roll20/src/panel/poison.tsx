import type { Schema } from "../../../client/src/index.js";
import { useDraft } from "./context.js";
import type { TabProps } from "./context.js";
import { Count, Form, Select, options } from "./fields.js";

const KINDS = options<Schema.PoisonKind>(["ORDINARY", "NEUROTOXIN"]);
const ANTIDOTES = options<Schema.Antidote | "NONE">(["NONE", "WEAK", "STRONG", "FULL"]);

export function Poison({ entry: { character }, act }: TabProps) {
  const [{ kind, points, antidote, rounds }, change] = useDraft({
    kind: KINDS[0][0],
    points: undefined as number | undefined,
    antidote: ANTIDOTES[0][0],
    rounds: undefined as number | undefined,
  });

  async function tick() {
    const input = {
      character,
      rounds,
      dose: points ? { kind, points } : undefined,
      antidote: antidote === "NONE" ? undefined : antidote,
    };
    // Cleared, so that the next tick does not give the dose again.
    if (await act("Poison", "poisonTick", input)) change({ points: undefined, antidote: "NONE" });
  }

  return (
    <Form onSubmit={tick}>
      <div class="grid two">
        <Count
          label="New dose (points)"
          hint="none"
          value={points}
          onChange={(value) => change({ points: value })}
        />
        <Select label="Toxin" value={kind} choices={KINDS} onChange={(value) => change({ kind: value })} />
        <Select
          label="Antidote"
          value={antidote}
          choices={ANTIDOTES}
          onChange={(value) => change({ antidote: value })}
        />
        <Count
          label="Rounds that pass"
          hint={1}
          value={rounds}
          onChange={(value) => change({ rounds: value })}
        />
      </div>
      <p class="note">
        In a fight, End turn already runs a round of poison. To give only a dose, let 0 rounds pass.
      </p>
      <button class="main">Run the poison</button>
    </Form>
  );
}
