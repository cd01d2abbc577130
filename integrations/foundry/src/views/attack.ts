// The attack form, for two tokens, or for one and a spot.
import { attackForm } from "../../../../service/wasteland_service/console/shared/attack/form.js";
import { choiceOf, wayOf, weaponKey } from "../../../../service/wasteland_service/console/shared/attack/plan.js";
import type { Attack } from "../../../../service/wasteland_service/console/shared/attack/plan.js";
import { tag } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { withHouseRules } from "../../../../service/wasteland_service/console/shared/host.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { dismiss, enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { only } from "../gm/access.js";
import { stage } from "../gm/attacks.js";
import { combatOf } from "../gm/fight/bout.js";
import { characterIn } from "../gm/ledger.js";
import { characterOf } from "../host/characters.js";
import { asCompany } from "../host/company.js";
import { ownDiceSwitch, roll } from "../host/own-dice.js";
import { LANGUAGES } from "../language.js";
import { askGM } from "../relay.js";
import { reachesSpots } from "../scene/blasts.js";
import { mapOf } from "../scene/walls.js";
import { targetedToken } from "../selection.js";
import { chooseSpot } from "../spot.js";
import type { Spot } from "../spot.js";
import { ATTACK_OPTIONS } from "../storage/card.js";
import { lightOf } from "../storage/fight.js";
import { Declined, language, t } from "../system.js";
import type { Result, Schema } from "../system.js";
import { openWindow } from "./window.js";

type Piece = TokenDocument.Implementation;
interface Way {
  weapon: Schema.SheetWeapon;
  attack: Schema.SheetAttack;
}

/** What a macro calls an attack. Worlds keep their macros, so it must last. */
export function attackLabel({ weapon: { figures }, attack }: Way): string {
  const label = attack.name.includes(figures.name) ? attack.name : `${figures.name}: ${attack.name}`;
  return attack.fromMount ? t("{attack}, from the mount", { attack: label }) : label;
}

async function waysOf({ actor }: Piece, wanted = language()): Promise<Way[]> {
  const input = withHouseRules("characterSheet", { character: characterOf(actor!) });
  const sheet = await askGM("lookUp", { operation: "characterSheet", input, language: wanted });
  return (sheet as Result<"characterSheet">).weapons.flatMap((weapon) =>
    weapon.attacks.map((attack) => ({ weapon, attack })),
  );
}

/** A macro may name only the weapon, and may have been written in another language. */
async function wayCalled(attacker: Piece, label: string): Promise<Way | undefined> {
  for (const wanted of new Set([language(), ...LANGUAGES])) {
    const ways = await waysOf(attacker, wanted);
    const found =
      ways.find((way) => attackLabel(way) === label) ??
      ways.find((way) => way.weapon.figures.name === label || attackLabel(way).startsWith(label));
    if (found) return found;
  }
  return undefined;
}

function pick({ actor }: Piece, { weapon, attack }: Way): void {
  choiceOf(characterOf(actor!)).choose({ weapon: weaponKey(weapon), way: wayOf(attack) });
}

function chosen(attacker: Piece | undefined): Piece {
  if (!attacker?.actor) throw new Declined(t("Select one token to attack with."));
  return attacker;
}

export async function openAttack(token: Piece | undefined, wanted?: string | Way): Promise<void> {
  const [attacker, target] = [chosen(token), targetedToken()];
  const way = typeof wanted === "string" ? await wayCalled(attacker, wanted) : wanted;
  if (wanted && !way)
    throw new Declined(t("{name} has no attack called {attack}.", { name: attacker.name, attack: String(wanted) }));
  if (!target && way && reachesSpots(way.weapon, way.attack)) return throwWith(attacker, way);
  if (!target) throw new Declined(t("Target one token: point at it and press T."));
  if (way) pick(attacker, way);
  await open(attacker, target.uuid, target.name);
}

export async function openThrow(token: Piece | undefined): Promise<void> {
  const attacker = chosen(token);
  const ways = (await waysOf(attacker)).filter(({ weapon, attack }) => reachesSpots(weapon, attack));
  // The form takes a spare in hand first.
  const way = ways.find(({ weapon }) => weapon.ready) ?? ways.at(0);
  if (!way) throw new Declined(t("{name} has nothing in hand to throw.", { name: attacker.name }));
  await throwWith(attacker, way);
}

async function throwWith(attacker: Piece, way: Way): Promise<void> {
  const spot = await chooseSpot(attacker.parent!, way.weapon);
  if (!spot) return;
  pick(attacker, way);
  await open(attacker, spot, t("a spot"));
}

function open(attacker: Piece, target: string | Spot, name: string): Promise<void> {
  const key = `attack/${attacker.uuid}`;
  dismiss(key);
  // In a fight, another light is for one attack only.
  if (combatOf(attacker.actor!, attacker)) choiceOf(characterOf(attacker.actor!)).choose({ lighting: undefined });
  const view = (close: () => unknown) => attackView(key, attacker, target, name, close);
  return openWindow({ key: "attack", title: t("Attack"), width: 440, view });
}

/** The odds are of the scene as this user has it. The GM's browser measures it again for the roll. */
function attackView(key: string, token: Piece, aimedAt: string | Spot, name: string, close: () => unknown): View {
  const sides = { attacker: token.uuid, target: aimedAt };
  const staged = stage({ ...sides, operation: "attack", options: {} }, { user: game.user });
  const [attacker, target] = [staged.attacker, staged.target].map((role) => role && characterIn(role)) as Character[];
  const { others: bystanders, notice } = asCompany(staged.bystanders, key);
  const { distance, site } = staged;
  const combat = combatOf(token.actor!, token);

  function onAttack({ operation, input, swap, played }: Attack): Promise<boolean> {
    let slot = swap?.slot;
    return enqueue(key, async () => {
      const draw = { actor: attacker.ref, token: token.uuid, action: "swapWeapon", options: { slot } } as const;
      if (slot) await askGM("act", draw);
      // Trying again must not swap back.
      slot = undefined;
      await roll("attack", { ...sides, operation, options: only(input, ATTACK_OPTIONS) });
      played();
      close();
    });
  }
  const victim = target && (foundry.utils.fromUuidSync(target.ref) as Actor.Implementation);
  return [
    h("div.row.spread.wr-attack", null, h("strong", null, `${token.name} → ${name}`), tag(t("{n} m", { n: distance }))),
    attackForm({
      ...{ attacker, target, bystanders, map: mapOf(site!), onAttack },
      situation: combat && { lighting: lightOf(combat) },
      measured: { distance, spot: target ? undefined : { x: site!.to.x, y: site!.to.y } },
      hidesHitPoints: !victim?.testUserPermission(game.user, "OBSERVER"),
      beside: [notice, refusalOf(key), ownDiceSwitch()],
    }),
  ];
}
