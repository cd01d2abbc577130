// The server's optional rules, as world settings that go with every request that they bear on.
import { SYSTEM } from "./system.js";
import type { Schema } from "./system.js";

export type Switches = Required<Schema.RuleSwitchesInput>;

/** Each one's name and, if it is not simply on or off, its choices. The first is the server's default. */
const SWITCHES: { [K in keyof Switches]: [string, Record<Extract<Switches[K], string>, string>?] } = {
  beyondAccurateRange: ["Shots beyond accurate range"],
  lighting: ["Lighting"],
  cover: ["Full cover"],
  halfCover: ["Half cover"],
  stances: ["Crouching and lying prone affect attacks"],
  strayRounds: ["Stray rounds from bursts"],
  excellentDamage: ["An Excellent weapon adds", { HALF: "Half its bonus", QUARTER: "A quarter of its bonus" }],
  aimedDamage: ["Aiming multiplies damage on", { ALL_HITS: "All hits", CRITICALS_ONLY: "Critical hits only" }],
  level25Experience: ["Experience for level 25", { PRINTED: "As printed", FORMULA: "By the formula" }],
  levelGapExperience: ["Experience across a gap in levels", { FULL: "In full", HALVED: "Halved" }],
  lockAndTrapExperience: ["Experience for locks and traps"],
  knownSkillLimit: ["Limit the skills that can be learnt"],
};
const OFF_BY_DEFAULT: (keyof Switches)[] = ["lockAndTrapExperience", "knownSkillLimit"];
const KEYS = Object.keys(SWITCHES) as (keyof Switches)[];

export function registerSwitches(): void {
  for (const key of KEYS) {
    const [name, choices] = SWITCHES[key];
    const kind = choices
      ? { type: String, choices, default: Object.keys(choices)[0] }
      : { type: Boolean, default: !OFF_BY_DEFAULT.includes(key) };
    // The types cannot follow a key that varies.
    game.settings.register(SYSTEM, key, { name: `Rules: ${name}`, scope: "world", config: true, ...kind } as never);
  }
}

export function switches(): Switches {
  return Object.fromEntries(KEYS.map((key) => [key, game.settings.get(SYSTEM, key)])) as Switches;
}
