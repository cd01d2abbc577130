// The icons on tokens. They only show the character: what a condition does is the server's business.
import { t } from "./system.js";
import type { Schema } from "./system.js";

type Icons = Record<string, [name: string, icon: string]>;

/** Each condition's icon, among Foundry's own. One that a later server adds shows on the sheet alone. */
const conditionIcons = (): Icons => ({
  dead: [t("Dead"), "skull"],
  unconscious: [t("Unconscious"), "unconscious"],
  asleep: [t("Asleep"), "sleep"],
  "knocked-down": [t("Knocked down"), "falling"],
  "mortally-wounded": [t("Mortally wounded"), "degen"],
  stabilized: [t("Stabilized"), "regen"],
  stunned: [t("Stunned"), "daze"],
  exposed: [t("Exposed"), "target"],
  "crippled-left-leg": [t("Crippled left leg"), "wingfoot"],
  "crippled-right-leg": [t("Crippled right leg"), "wingfoot"],
  "crippled-main-arm": [t("Crippled main arm"), "paralysis"],
  "crippled-off-arm": [t("Crippled off arm"), "paralysis"],
  blinded: [t("Blinded"), "blind"],
  burning: [t("Burning"), "fire"],
  "in-smoke": [t("In smoke"), "light-off"],
  stuck: [t("Stuck"), "net"],
  coughing: [t("Coughing"), "silenced"],
  "breathed-mustard-gas": [t("Breathed mustard gas"), "biohazard"],
  "breathed-acid-mist": [t("Breathed acid mist"), "biohazard"],
  "breathed-tk-bmi": [t("Breathed TK BMI"), "biohazard"],
  gassed: [t("Gassed"), "biohazard"],
  "acid-a": [t("Acid A"), "acid"],
  "acid-b": [t("Acid B"), "acid"],
  "acid-c": [t("Acid C"), "acid"],
  "acid-d": [t("Acid D"), "acid"],
  defending: [t("Defending"), "holy-shield"],
  reviled: [t("Reviled"), "combat"],
  parleying: [t("Parleying"), "sound"],
  bribed: [t("Bribed"), "coins"],
  turncoat: [t("Turncoat"), "cowled"],
  lured: [t("Lured"), "angel"],
  fleeing: [t("Fleeing"), "terror"],
  negotiating: [t("Negotiating"), "sound"],
  panicked: [t("Panicked"), "terror"],
  berserk: [t("Berserk"), "sword"],
  calmed: [t("Calmed"), "heal"],
  tamed: [t("Tamed"), "pawprint"],
  untamable: [t("Untamable"), "cancel"],
  prepared: [t("Prepared"), "upgrade"],
  reflecting: [t("Reflecting"), "mage-shield"],
});

/** Icons for what is not a condition, and so cannot be switched on a token. */
const stateIcons = (): Icons => ({
  dying: [t("Dying"), "blood"],
  poisoned: [t("Poisoned"), "poison"],
  crouching: [t("Crouching"), "downgrade"],
  prone: [t("Prone"), "down"],
});

const CONDITIONS = Object.keys(conditionIcons());
export const STATUSES = [...CONDITIONS, ...Object.keys(stateIcons())];

export function isCondition(status: string): boolean {
  return CONDITIONS.includes(status);
}

export function statusesOf(character: Schema.Character, state: Schema.SheetState): Set<string> {
  const statuses = new Set(character.conditions.map(({ kind }) => kind)).add(character.stance.toLowerCase());
  if (state.dead) statuses.add("dead");
  if (state.dying) statuses.add("dying");
  if (state.poisonLevel) statuses.add("poisoned");
  return statuses;
}

/** Before modules add theirs, which would otherwise be dropped with Foundry's own. */
export function registerStatuses(): void {
  const ours = Object.entries({ ...conditionIcons(), ...stateIcons() }).map(([id, [name, icon]]) => ({
    id,
    name,
    img: `icons/svg/${icon}.svg`,
    hud: isCondition(id),
  }));
  // Foundry's sight and movement go by these. Those for which the game has no condition, such as Invisible, stay.
  Object.assign(CONFIG.specialStatusEffects, { BLIND: "blinded", DEFEATED: "dead" });
  const special = Object.values<string>({ ...CONFIG.specialStatusEffects }).filter((id) => !STATUSES.includes(id));
  const core = Object.values(CONFIG.statusEffects);
  const effects = [...ours, ...core.filter(({ id }) => special.includes(id))];
  if (game.release.generation < 14) {
    CONFIG.statusEffects = effects;
    return;
  }
  // v14 keeps them by id, in an object that must not be replaced.
  for (const { id } of core) Reflect.deleteProperty(CONFIG.statusEffects, id);
  for (const effect of effects) Reflect.set(CONFIG.statusEffects, effect.id, effect);
}

/** Once the user's language is known. */
export function nameStatuses(): void {
  const icons = { ...conditionIcons(), ...stateIcons() };
  for (const effect of Object.values(CONFIG.statusEffects)) {
    if (STATUSES.includes(effect.id)) [effect.name] = icons[effect.id];
  }
}
