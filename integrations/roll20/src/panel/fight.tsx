import type { Input, Schema } from "../../../client/src/index.js";
import { offTheMap } from "../referee.js";
import { nameOf } from "../words.js";
import { useAnswer, useDraft } from "./context.js";
import type { TabProps } from "./context.js";
import { Button, Count, Form, Select, options } from "./fields.js";
import type { Option } from "./fields.js";

const SPOT = "";

/** Where a bystander stands, in metres from the target. With neither figure, it is not near. */
type Offset = { beyond?: number; aside?: number };

export function Fight(props: TabProps) {
  return (
    <>
      <Attack {...props} />
      <Turn {...props} />
    </>
  );
}

function Attack({ store, entry, sheet, act }: TabProps) {
  const [draft, change] = useDraft({
    way: "",
    target: undefined as string | undefined,
    distance: undefined as number | undefined,
    aim: "TORSO" as Schema.Aim,
    lighting: "FULL" as Schema.Lighting,
    modifier: undefined as number | undefined,
    cover: {} as Schema.CoverInput,
    offsets: {} as Record<string, Offset>,
  });
  const tables = useAnswer(store, "situations", (client, signal) =>
    Promise.all([client.reference("aims", {}, signal), client.reference("lighting", {}, signal)]),
  );

  const ways = sheet.weapons
    .filter((weapon) => weapon.ready)
    .flatMap(({ figures, attacks }) =>
      attacks.map((attack) => ({
        ...attack,
        label: `${attack.name}, ${figures.name}${attack.fromMount ? ", from the mount" : ""}`,
      })),
    );
  const way = ways.find((each) => each.label === draft.way) ?? ways.at(0);
  const operation = (way?.operation ?? "attack") as "attack" | "burst" | "throw";
  const others = store.entries
    .map((each) => offTheMap(each.character))
    .filter((each) => each.ref !== entry.character.ref);
  const targets = others.map((each): Option<string> => [each.ref, nameOf(each)]);
  if (operation === "throw") targets.push([SPOT, "A spot on the ground"]);
  const targetRef = (targets.find(([ref]) => ref === draft.target) ?? targets.at(0))?.[0];
  const target = others.find((each) => each.ref === targetRef);
  const bystanders = others.filter((each) => each !== target);
  const distance = draft.distance ?? 1;

  // The three inputs differ only in fields that the sheet sets for the operation that has them.
  const input = {
    attacker: entry.character,
    ...(target ? { target, distance } : { targetPoint: { x: distance, y: 0 } }),
    bystanders: bystanders.flatMap((each) => {
      const { beyond, aside } = draft.offsets[each.ref] ?? {};
      return (beyond ?? aside) === undefined
        ? []
        : { ...each, position: { x: distance + (beyond ?? 0), y: aside ?? 0 } };
    }),
    lighting: draft.lighting,
    cover: draft.cover,
    modifier: draft.modifier,
    aim: way?.canAim ? draft.aim : undefined,
    naturalAttack: way?.naturalAttack ?? undefined,
    technique: way?.technique ?? undefined,
    bothHands: way?.bothHands || undefined,
    fromMount: way?.fromMount || undefined,
    techniques: way?.techniques,
  } as Input<typeof operation>;
  const odds = useAnswer(store, [operation, input], async (client, signal) =>
    targetRef === undefined ? undefined : client.call(`${operation}Odds`, input, signal),
  );

  if (!way) return <p>{sheet.name} has nothing to attack with.</p>;
  if (targetRef === undefined) return <p>To attack, add a target with New.</p>;
  const [aims, lighting] = tables.value ?? [];
  const move = (ref: string, offset: Offset) =>
    change({ offsets: { ...draft.offsets, [ref]: { ...draft.offsets[ref], ...offset } } });
  return (
    <Form onSubmit={() => act(way.name, operation, input)}>
      <div class="row">
        <Select
          label="Attack"
          value={way.label}
          choices={ways.map(({ label }) => [label, label])}
          onChange={(label) => change({ way: label })}
        />
        {way.canAim && aims && (
          <Select
            label="Aim"
            value={draft.aim}
            choices={options(aims.rows.map((row) => row.aim))}
            onChange={(aim) => change({ aim })}
          />
        )}
      </div>
      <div class="row">
        <Select
          label="Target"
          value={targetRef}
          choices={targets}
          onChange={(ref) => change({ target: ref })}
        />
        <Count
          label="Distance (m)"
          hint={1}
          value={draft.distance}
          onChange={(metres) => change({ distance: metres })}
        />
      </div>
      <details>
        <summary>Light, cover and bystanders</summary>
        <div class="grid two">
          <Select
            label="Lighting"
            value={draft.lighting}
            choices={options(lighting?.rows.map((row) => row.lighting) ?? [])}
            onChange={(chosen) => change({ lighting: chosen })}
          />
          <Count
            label="GM's modifier"
            hint={0}
            value={draft.modifier}
            onChange={(modifier) => change({ modifier })}
          />
          <Count
            label="Full obstacles"
            hint={0}
            value={draft.cover.full}
            onChange={(full) => change({ cover: { ...draft.cover, full } })}
          />
          <Count
            label="Half obstacles"
            hint={0}
            value={draft.cover.half}
            onChange={(half) => change({ cover: { ...draft.cover, half } })}
          />
        </div>
        {bystanders.map((each) => (
          <fieldset key={each.ref} class="grid two">
            <legend>{nameOf(each)}, if near the target</legend>
            <Count
              label="Metres beyond"
              value={draft.offsets[each.ref]?.beyond}
              onChange={(beyond) => move(each.ref, { beyond })}
            />
            <Count
              label="Metres aside"
              value={draft.offsets[each.ref]?.aside}
              onChange={(aside) => move(each.ref, { aside })}
            />
          </fieldset>
        ))}
      </details>
      <p class={odds.error ? "odds problem" : "odds"} aria-busy={!odds.current}>
        {odds.error ?? (odds.value && <Odds {...odds.value} />)}
      </p>
      {odds.value?.interceptedBy && <p class="problem">Someone is in the line of fire.</p>}
      {odds.value?.blocked && <p class="problem">An obstacle would take the burst.</p>}
      {odds.value?.affordable === false && <p class="problem">There are too few AP left for this.</p>}
      <button class="main">Roll</button>
    </Form>
  );
}

function Odds({ hit, kill, meanDamage, actionPointCost }: Schema.AttackOddsResult) {
  const percent = ({ value }: Schema.Probability) => `${Math.round(value * 100)}%`;
  const figures = {
    hit: percent(hit),
    damage: meanDamage.toFixed(1),
    kill: percent(kill),
    AP: actionPointCost,
  };
  return Object.entries(figures).map(([label, figure]) => (
    <span key={label}>
      <b>{figure}</b> {label}
    </span>
  ));
}

/** The rest of a turn. A button that only mends a mishap shows when there is one. */
function Turn({ entry: { character }, sheet, act }: TabProps) {
  const { weapon, stance, conditions = [] } = character;
  const figures = sheet.weapons.find((each) => each.slot === "MAIN")?.figures;
  const isDown =
    (stance ?? "STANDING") !== "STANDING" || conditions.some(({ kind }) => kind === "knocked-down");
  const actions = [
    ["Start turn", "startTurn", true],
    ["Reload", "reload", figures?.magazine],
    ["Set up", "setUpWeapon", figures?.setUpRounds && !weapon?.setUp],
    ["Clear jam", "clearJam", weapon?.jammed],
    ["Pick up", "pickUp", weapon?.dropped],
    ["Stand up", "standUp", isDown],
    ["End turn", "endTurn", true],
  ] as const;
  return (
    <div class="buttons">
      {actions
        .filter(([, , shown]) => shown)
        .map(([label, operation]) => (
          <Button key={label} onClick={() => act(label, operation, { character })}>
            {label}
          </Button>
        ))}
    </div>
  );
}
