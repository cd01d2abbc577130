// Has the server play a staged attack on its flat map.
//
// That map is the target's level. If the attacker is on another, and the attack goes off there, as a fumbled grenade
// does, it is played again with the same dice on a map of that level.
import { worded } from "../language.js";
import { flattened } from "../scene/metres.js";
import type { Point } from "../scene/metres.js";
import { mapOf } from "../scene/walls.js";
import type { Role, StagedAttack } from "../storage/card.js";
import { actorAt } from "../storage/character.js";
import { switches } from "../switches.js";
import { Declined, t } from "../system.js";
import type { Input, Result, Schema } from "../system.js";
import { changesBetween, filledAmong } from "./ledger.js";
import { journeysOf } from "./moves.js";
import { played } from "./rolls.js";
import { server } from "./server.js";

export type Landing = Point & { floor?: string };
type Outcome = Result<"attack" | "burst" | "throw">;

/** The same attack on the attacker's level, for which it is the target that stands back. */
function onAttackersLevel(staged: StagedAttack): StagedAttack {
  const { attacker, target, bystanders, besideAttacker, options, site } = staged;
  const [{ from, to }, { x, y }] = [site!, site!.from];
  const far = flattened(to, from);
  const placed = (role: Role) => ({
    ...role,
    position: role.actor === options.catcher ? far : besideAttacker![role.actor],
  });
  return {
    ...staged,
    attacker: { ...attacker, position: { x, y } },
    target: target && { ...target, position: far },
    bystanders: bystanders.map(placed),
  };
}

function castOf({ attacker, target, bystanders }: StagedAttack): [Role[], Role[]] {
  return [[attacker, ...(target ? [target] : [])], bystanders.filter(({ actor }) => actorAt(actor))];
}

function goesOffAt({ actor, position }: Role, { landing, outcome, events }: Outcome): boolean {
  if (landing) return Math.hypot(landing.x - position!.x, landing.y - position!.y) < 0.01;
  return outcome === "CRITICAL_MISS" && events.some(({ kind, subject }) => kind === "damaged" && subject === actor);
}

/** Plays an attack on its characters as they now are. The same seed gives the same dice. */
export async function play(staged: StagedAttack, { seed, askFor }: { seed?: string; askFor?: string[] }) {
  const { operation, options, distance, site, dice } = staged;
  const { characters, flaws } = await filledAmong(...castOf(staged));

  async function playOn(layout: StagedAttack, spot: Point | undefined, more: Partial<Input<"attack">>) {
    const cast = castOf(layout).flat();
    const [attacker, ...others] = characters.map((each, at) => ({ ...each, position: cast[at].position }));
    const aimedAt = layout.target ? { target: others.shift() } : { targetPoint: { x: spot!.x, y: spot!.y } };
    const whole = {
      ...options,
      ...aimedAt,
      distance,
      attacker,
      bystanders: others,
      rules: switches(),
      askFor,
      ...more,
    };
    // Only a throw is ever at a spot.
    const input = whole as Input<"attack">;
    return { ...(await played(operation, input)), cast, input };
  }

  let call = await playOn(staged, site?.to, { seed, dice, map: site && mapOf(site) });
  let floor = site?.to.floor;
  const [scatter] = call.result.rolls.filter(({ purpose }) => purpose === "scatter");
  if (site && staged.besideAttacker && goesOffAt(staged.attacker, call.result)) {
    const again = await playOn(onAttackersLevel(staged), flattened(site.to, site.from), {
      seed: call.result.seed,
      // The size of this die goes by who is near the path.
      dice: [...(dice ?? []), ...(scatter && !scatter.supplied ? [{ purpose: "scatter", faces: [scatter.face] }] : [])],
      cover: await coverIn(call.input, site.to),
      map: mapOf({ ...site, from: site.to, to: site.from }),
    });
    if (goesOffAt(again.cast[0], again.result)) [call, floor] = [again, site.from.floor];
  }
  const { result, cast } = call;
  const after = [result.attacker, ...(result.target ? [result.target] : []), ...result.bystanders];
  const changes = changesBetween(characters, after);
  for (const [{ actor, name }, why] of flaws) {
    if (!changes.some((change) => change.actor === actor)) continue;
    throw new Declined(() =>
      t("This would strike {name}. Hide its token to leave it out. {why}", { name, why: worded(why) }),
    );
  }
  const words = await call.wordsOf((each) => ({
    ...each,
    rolls: each.rolls.map((roll) => (roll.purpose === "scatter" ? (scatter ?? roll) : roll)),
  }));
  const isDown = result.landing && !("caught" in result && result.caught);
  const landing: Landing | null = isDown ? { ...result.landing!, floor } : null;
  return { words, changes, moves: journeysOf(cast, after), landing };
}

/** The obstacles of an attack, with the bystanders who are cover counted among them. */
async function coverIn(
  { attacker, target, bystanders, rules, cover }: Input<"attack">,
  { x, y }: Point,
): Promise<Schema.CoverInput> {
  const line = await server().call("lineOfFire", {
    attacker,
    target: target ?? { position: { x, y } },
    bystanders,
    rules,
  });
  return { full: (cover?.full ?? 0) + line.fullCover.length, half: (cover?.half ?? 0) + line.halfCover.length };
}
