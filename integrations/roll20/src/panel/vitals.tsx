import type { Result } from "../../../client/src/index.js";
import type { Character } from "../store.js";
import { words } from "../words.js";

function Gauge({ label, value, most }: { label: string; value: number; most: number }) {
  return (
    <div class="gauge">
      <span>
        {label} <b>{value}</b>/{most}
      </span>
      <progress aria-label={label} value={Math.max(value, 0)} max={most} />
    </div>
  );
}

export function Vitals({ character, sheet }: { character: Character; sheet: Result<"characterSheet"> }) {
  const { state } = sheet;
  const weapon = sheet.weapons.find((each) => each.slot === "MAIN");
  const left = character.weapon?.loaded ?? character.weapon?.quantity;
  const troubles = [
    ...(state.dying ? ["Dying"] : []),
    ...state.conditions.map(({ name, rounds }) => (rounds ? `${words(name)} (${rounds})` : words(name))),
    ...(state.poisonLevel ? [`Poison ${state.poisonLevel}`] : []),
  ];
  return (
    <div class="vitals">
      <div class="row">
        <Gauge label="HP" value={state.hitPoints} most={state.maxHitPoints} />
        <Gauge label="AP" value={state.actionPoints} most={state.maxActionPoints} />
      </div>
      <ul class="tags">
        <li>Level {sheet.level}</li>
        <li>AC {sheet.armorClass.value}</li>
        {weapon && (
          <li>{left === undefined ? weapon.figures.name : `${weapon.figures.name}: ${left} left`}</li>
        )}
        {troubles.map((text) => (
          <li key={text} class="trouble">
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
