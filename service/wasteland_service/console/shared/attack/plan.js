// The attack that is being lined up, and what the service says of it before any die is rolled.

import { draft } from "../drafts.js";
import { listing } from "../language.js";
import { lookUp, sheetOf } from "../lookups.js";
import { rowOf } from "../reference.js";

/**
 * Who attacks whom, and where.
 * @typedef {object} Scene
 * @property {Character} attacker
 * @property {Character} [target] With none, only a spot on the ground can be attacked.
 * @property {Schema.FightInput} [fight] Its characters, map and light stand in for the three fields below.
 * @property {Character[]} [bystanders]
 * @property {Schema.BattleMapInput} [map]
 * @property {Pick<Schema.AttackInput, "distance" | "lighting" | "cover" | "modifier">} [situation] What the form starts from.
 * @property {{distance: number, spot?: Schema.Position}} [measured] From a host with a canvas of its own. The form then
 *   offers neither for changing.
 * @property {boolean} [hidesHitPoints] The reader is not to be told the target's.
 */

/**
 * What the form hands over to be played.
 * @typedef {object} Attack
 * @property {Schema.BatchStepInput[]} steps For `act`: any swap, and then the attack.
 * @property {Schema.SwapWeaponInput} [swap] Outside a fight, the `swapWeapon` to run first.
 * @property {"attack" | "burst" | "throw"} operation
 * @property {Json} input Its attacker is as the swap leaves it.
 * @property {() => void} played To call once it stands. It clears what was set for this attack alone.
 */

/** @typedef {Pick<Schema.RankedAttack, "operation" | "techniques"> & {technique?: Schema.Technique | null, bothHands?: boolean}} Way */

/**
 * @typedef {object} Choice
 * @property {string} [arms] What the attacker carried when it chose. The weapon and way hold only while that does.
 * @property {string} [weapon]
 * @property {Way} [way]
 * @property {Schema.Aim} [aim]
 * @property {Partial<Schema.Position>} [spot]
 * @property {Partial<Schema.Position>} [sweepTo] Where the line of a sweeping technique ends.
 * @property {number} [distance]
 * @property {Schema.Lighting} [lighting]
 * @property {number} [fullCover]
 * @property {number} [halfCover]
 * @property {number} [modifier]
 * @property {string} [catcher]
 * @property {string[]} [facingAway]
 * @property {boolean} [shoutedWarning]
 */

/** @typedef {NonNullable<ReturnType<typeof attackPlan>>} Plan */

/** @param {Character} attacker */
const armsOf = ({ weapon, offhandWeapon, backpackWeapon, mountedWeapon }) =>
  [weapon, offhandWeapon, backpackWeapon, mountedWeapon].map((each) => each?.catalogId ?? each?.name).join();

/** What has been picked for a character's next attack, and the way to change it. @param {Character} attacker */
export function choiceOf(attacker) {
  const [kept, keep] = draft(`attack/${attacker.ref}`, /** @type {Choice} */ ({}));
  const arms = armsOf(attacker);
  const stale = kept.arms !== arms && { weapon: undefined, way: undefined, aim: undefined, spot: undefined };
  /** @param {Choice} changes */
  const choose = (changes) => keep({ ...stale, ...changes, arms });
  return { choice: /** @type {Choice} */ ({ ...kept, ...stale }), choose };
}

/** For a host with a map: aim at a spot, or at the target again. @param {Character} attacker @param {Schema.Position} [spot] */
export const aimAtSpot = (attacker, spot) => choiceOf(attacker).choose({ spot });

/** What a tap on the ground sets, if the attack has a use for one. @param {Scene} scene @returns {((spot: Schema.Position) => void) | undefined} */
export function spotPicker(scene) {
  const { attacker } = scene;
  const plan = attacker.position && attackPlan(scene);
  if (plan?.sweeps) return (sweepTo) => choiceOf(attacker).choose({ sweepTo });
  return plan?.takesSpot ? (spot) => aimAtSpot(attacker, spot) : undefined;
}

/** @param {Schema.SheetWeapon} weapon */
export const weaponKey = ({ slot, attacks }) => slot ?? attacks[0]?.naturalAttack ?? "";

/** @param {Way} way */
export const wayKey = ({ operation, technique, techniques, bothHands }) =>
  [operation, technique, bothHands && "both", ...(techniques ?? [])].filter(Boolean).join(" ");

/** @param {Way} way @returns {Way} */
export const wayOf = ({ operation, technique, techniques, bothHands }) => ({
  operation,
  technique,
  techniques,
  bothHands,
});

/**
 * A sheet lists techniques one at a time, and the best options may join two.
 * @param {Schema.SheetAttack[]} attacks @param {Way} [way] @returns {Schema.SheetAttack[]}
 */
function withCombination(attacks, way) {
  const techniques = way?.techniques ?? [];
  const parts = attacks.filter((each) => techniques.includes(each.techniques?.[0] ?? ""));
  if (techniques.length < 2 || parts.length < techniques.length) return attacks;
  const name = listing(techniques.map((each) => rowOf("techniques", each)?.name ?? each));
  return [...attacks, { ...parts[0], name, techniques, canAim: parts.every(({ canAim }) => canAim) }];
}

/** All of a request but the weapon and the way of using it. @param {Scene} scene */
function settingOf({ attacker, target, fight, bystanders, map, situation = {}, measured }) {
  const { choice } = choiceOf(attacker);
  const others = /** @type {Character[]} */ (fight?.characters ?? bystanders ?? []).filter(
    ({ ref }) => ref !== attacker.ref && ref !== target?.ref,
  );
  const modifier = choice.modifier ?? situation.modifier;
  const cast = { attacker, target, bystanders: others, modifier };
  if (fight)
    return { ...cast, map: fight.map, lighting: fight.lighting, distance: undefined, cover: undefined };
  const isPlaced = Boolean(attacker.position && (choice.spot || !target || target.position));
  return {
    ...cast,
    // Off the map, the service lines the two up from its origin, where those on the map would be in the way.
    bystanders: map && !isPlaced ? others.filter(({ position }) => !position) : others,
    map: isPlaced ? map : undefined,
    lighting: choice.lighting ?? situation.lighting,
    distance: isPlaced ? measured?.distance : (choice.distance ?? situation.distance ?? 1),
    cover: {
      full: choice.fullCover ?? situation.cover?.full,
      half: choice.halfCover ?? situation.cover?.half,
    },
  };
}

/** The distance, the cover and who is at risk, which a host may draw. @param {Scene} scene */
export function lineOfFire(scene) {
  const { attacker, target, bystanders, map, distance, cover } = settingOf(scene);
  return (
    target && lookUp("lineOfFire", { attacker, target, bystanders, map, distance, cover }, "line of fire")
  );
}

/** The weapon, way and spot that are picked, once the attacker's sheet has come. @param {Scene} scene */
export function attackPlan(scene) {
  const { attacker } = scene;
  const { choice } = choiceOf(attacker);
  const weapons = sheetOf(attacker).value?.weapons.filter(({ attacks }) => attacks.length > 0) ?? [];
  const weapon =
    weapons.find((each) => weaponKey(each) === choice.weapon) ?? weapons.find(({ ready }) => ready);
  if (!weapon) return undefined;
  const slot = weapon.ready ? undefined : (weapon.slot ?? undefined);
  const swapped = slot && lookUp("swapWeapon", { character: attacker, slot });
  const drawn = swapped?.value && { ...swapped.value.character, position: undefined };
  // Only a weapon that is in hand lists its special attacks.
  const inHand = drawn && lookUp("characterSheet", { character: drawn }).value?.weapons[0];
  const ways = withCombination((inHand ?? weapon).attacks, choice.way);
  const way =
    ways.find((each) => choice.way && wayKey(each) === wayKey(choice.way)) ??
    ways.find(({ refusal }) => refusal?.code !== "WEAPON_UNUSABLE") ??
    ways[0];
  const launches = wayKey(way) === "attack" && !way.naturalAttack && weapon.figures.blast.length > 0;
  const takesSpot = way.operation === "throw" || launches;
  const setting = settingOf(scene);
  const from = attacker.position;
  const wanted = scene.measured ? scene.measured.spot : choice.spot;
  const spot =
    takesSpot && wanted
      ? from
        ? { x: wanted.x ?? 0, y: wanted.y ?? 0 }
        : { x: setting.distance ?? 1, y: 0 }
      : undefined;
  const operation = /** @type {Attack["operation"]} */ (spot ? "throw" : way.operation);
  const aim = (way.canAim && !spot && choice.aim) || "TORSO";
  const sweeps =
    !scene.measured && Boolean(way.techniques?.some((each) => rowOf("techniques", each)?.sweeps));
  // Off the map, the service lines the two up along its first axis.
  const end = sweeps ? choice.sweepTo : undefined;
  const sweepTo = end && { x: end.x ?? 0, y: setting.distance === undefined ? (end.y ?? 0) : 0 };
  const aimed = { takesSpot, spot, sweeps, sweepTo, aim };
  return { weapons, weapon, slot, swapped, ways, way, operation, setting, choice, ...aimed };
}

/** Those who are near enough to matter to a throw, and what has been set about them. @param {Plan} plan */
export function throwDetails({ operation, spot, weapon, setting, choice }) {
  if (operation !== "throw") return undefined;
  const { attacker, target, bystanders } = setting;
  const isElsewhere = spot && !attacker.position && target?.position;
  const others = target && !isElsewhere ? [target, ...bystanders] : bystanders;
  const isHere = (/** @type {string | undefined} */ ref) => others.some((each) => each.ref === ref);
  const flashes = weapon.figures.blast.some(({ status }) => status === "FLASH");
  return {
    others,
    flashes,
    catcher: isHere(choice.catcher) ? choice.catcher : undefined,
    facingAway: flashes ? choice.facingAway?.filter(isHere) : undefined,
    shoutedWarning: (flashes && choice.shoutedWarning) || undefined,
  };
}

/** The attack as it stands, unless it lacks a target or waits for its swap. @param {Plan} plan @returns {Attack | undefined} */
export function attackOf(plan) {
  const { slot, swapped, way, spot, sweepTo, operation, aim, setting } = plan;
  const { attacker, target, modifier } = setting;
  if (!(target || spot) || (swapped && !swapped.value)) return undefined;
  const { catcher, facingAway, shoutedWarning, others } = throwDetails(plan) ?? {};
  const manner = {
    aim: aim === "TORSO" ? undefined : aim,
    naturalAttack: way.naturalAttack ?? undefined,
    technique: way.technique ?? undefined,
    techniques: way.techniques,
    bothHands: way.bothHands || undefined,
    fromMount: way.fromMount || undefined,
    targetPoint: spot,
    ...{ sweepTo, catcher, facingAway, shoutedWarning, modifier },
  };
  const step = { attacker: attacker.ref, target: spot ? undefined : target?.ref, ...manner };
  const armed = /** @type {Character} */ (swapped?.value?.character ?? attacker);
  const once = { modifier: undefined, catcher: undefined, facingAway: undefined, shoutedWarning: undefined };
  return {
    steps: [...(slot ? [{ swapWeapon: { character: attacker.ref, slot } }] : []), { [operation]: step }],
    swap: slot && { character: attacker, slot },
    operation,
    input: {
      ...setting,
      ...manner,
      attacker: armed,
      ...(spot && { target: undefined, distance: undefined, bystanders: others }),
    },
    played: () =>
      choiceOf(armed).choose({
        ...once,
        way: wayOf(way),
        aim,
        spot: undefined,
        sweepTo: undefined,
        ...(slot && { weapon: undefined }),
      }),
  };
}
