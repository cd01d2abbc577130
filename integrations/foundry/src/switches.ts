// The server's optional rules, as world settings that go with every request that they bear on.
import { optionalRules } from "../../../service/wasteland_service/console/shared/optional-rules.js";
import { SYSTEM, t } from "./system.js";
import type { Schema } from "./system.js";

export type Switches = Required<Schema.RuleSwitchesInput>;

const KEYS = Object.keys(optionalRules()) as (keyof Switches)[];

export function registerSwitches(): void {
  for (const key of KEYS) {
    const { name, choices } = optionalRules()[key];
    const [[usual]] = choices;
    const kind =
      typeof usual === "boolean" ? { type: Boolean } : { type: String, choices: Object.fromEntries(choices) };
    const setting = { name: t("Rules: {name}", { name }), scope: "world", config: true, default: usual, ...kind };
    // The types cannot follow a key that varies.
    game.settings.register(SYSTEM, key, setting as never);
  }
}

export function switches(): Switches {
  return Object.fromEntries(KEYS.map((key) => [key, game.settings.get(SYSTEM, key)])) as Switches;
}
