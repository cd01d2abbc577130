// The icons on tokens. They only show the character: what a condition does is the server's business.
import type { Schema } from "./system.js";

/** Each condition's icon, among Foundry's own. One that a later server adds shows on the sheet alone. */
const CONDITION_ICONS: Record<string, string> = {
  dead: "skull",
  unconscious: "unconscious",
  asleep: "sleep",
  "knocked-down": "falling",
  "mortally-wounded": "degen",
  stabilized: "regen",
  stunned: "daze",
  exposed: "target",
  "crippled-left-leg": "wingfoot",
  "crippled-right-leg": "wingfoot",
  "crippled-main-arm": "paralysis",
  "crippled-off-arm": "paralysis",
  blinded: "blind",
  burning: "fire",
  "in-smoke": "light-off",
  stuck: "net",
  coughing: "silenced",
  "breathed-mustard-gas": "biohazard",
  "breathed-acid-mist": "biohazard",
  "breathed-tk-bmi": "biohazard",
  gassed: "biohazard",
  "acid-a": "acid",
  "acid-b": "acid",
  "acid-c": "acid",
  "acid-d": "acid",
  defending: "holy-shield",
  reviled: "combat",
  parleying: "sound",
  bribed: "coins",
  turncoat: "cowled",
  lured: "angel",
  fleeing: "terror",
  negotiating: "sound",
  panicked: "terror",
  berserk: "sword",
  calmed: "heal",
  tamed: "pawprint",
  untamable: "cancel",
  prepared: "upgrade",
  reflecting: "mage-shield",
};

/** Icons for what is not a condition, and so cannot be switched on a token. */
const STATE_ICONS = { dying: "blood", poisoned: "poison", crouching: "downgrade", prone: "down" };

export const STATUSES = Object.keys({ ...CONDITION_ICONS, ...STATE_ICONS });

export function isCondition(status: string): boolean {
  return Object.hasOwn(CONDITION_ICONS, status);
}

export function statusesOf(character: Schema.Character, state: Schema.SheetState): Set<string> {
  const statuses = new Set(character.conditions.map(({ kind }) => kind)).add(character.stance.toLowerCase());
  if (state.dead) statuses.add("dead");
  if (state.dying) statuses.add("dying");
  if (state.poisonLevel) statuses.add("poisoned");
  return statuses;
}

export function registerStatuses(): void {
  const effects = Object.entries({ ...CONDITION_ICONS, ...STATE_ICONS }).map(([id, icon]) => ({
    id,
    name: id.replaceAll("-", " ").replace(/^.|\b([a-d]|tk|bmi)\b/g, (letters) => letters.toUpperCase()),
    img: `icons/svg/${icon}.svg`,
    hud: isCondition(id),
  }));
  if (game.release.generation < 14) {
    CONFIG.statusEffects = effects;
    return;
  }
  // v14 keeps them by id, in an object that must not be replaced.
  for (const id of Object.keys(CONFIG.statusEffects)) Reflect.deleteProperty(CONFIG.statusEffects, id);
  for (const effect of effects) Reflect.set(CONFIG.statusEffects, effect.id, effect);
}
