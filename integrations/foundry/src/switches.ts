// The server's optional rules, as world settings that go with every request that they bear on.
import { SYSTEM, t } from "./system.js";
import type { Schema } from "./system.js";

export type Switches = Required<Schema.RuleSwitchesInput>;

type Described = { [K in keyof Switches]: [string, Record<Extract<Switches[K], string>, string>?] };

/** Each one's name and, if it is not simply on or off, its choices. The first is the server's default. */
const described = (): Described => ({
  beyondAccurateRange: [t("Shots beyond accurate range")],
  lighting: [t("Lighting")],
  cover: [t("Full cover")],
  halfCover: [t("Half cover")],
  stances: [t("Crouching and lying prone affect attacks")],
  strayRounds: [t("Stray rounds from bursts")],
  excellentDamage: [t("An Excellent weapon adds"), { HALF: t("Half its bonus"), QUARTER: t("A quarter of its bonus") }],
  aimedDamage: [t("Aiming multiplies damage on"), { ALL_HITS: t("All hits"), CRITICALS_ONLY: t("Critical hits only") }],
  level25Experience: [t("Experience for level 25"), { PRINTED: t("As printed"), FORMULA: t("By the formula") }],
  levelGapExperience: [t("Experience across a gap in levels"), { FULL: t("In full"), HALVED: t("Halved") }],
  lockAndTrapExperience: [t("Experience for locks and traps")],
  knownSkillLimit: [t("Limit the skills that can be learnt")],
});
const OFF_BY_DEFAULT: (keyof Switches)[] = ["lockAndTrapExperience", "knownSkillLimit"];
const KEYS = Object.keys(described()) as (keyof Switches)[];

export function registerSwitches(): void {
  for (const key of KEYS) {
    const [name, choices] = described()[key];
    const kind = choices
      ? { type: String, choices, default: Object.keys(choices)[0] }
      : { type: Boolean, default: !OFF_BY_DEFAULT.includes(key) };
    const setting = { name: t("Rules: {name}", { name }), scope: "world", config: true, ...kind };
    // The types cannot follow a key that varies.
    game.settings.register(SYSTEM, key, setting as never);
  }
}

export function switches(): Switches {
  return Object.fromEntries(KEYS.map((key) => [key, game.settings.get(SYSTEM, key)])) as Switches;
}
