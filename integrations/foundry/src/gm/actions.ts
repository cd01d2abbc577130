// What characters do that is not an attack. It takes effect at once, and its card can undo it.
import { CASTS } from "../../../../service/wasteland_service/console/client/shapes.js";
import type { Wording } from "../language.js";
import { asEveryone, gathering, roleOffMap } from "../scene/roles.js";
import type { Role } from "../storage/card.js";
import { switches } from "../switches.js";
import { Declined, t } from "../system.js";
import type { Input, Schema } from "../system.js";
import { actorFor, only, tokenFor } from "./access.js";
import type { Asker } from "./access.js";
import { fightBetween, stepBetween } from "./dealings.js";
import { combatOf } from "./fight/bout.js";
import { followUp, passTurn, requireTurn } from "./fight/turns.js";
import { carryOut } from "./journal.js";
import { changesBetween, filledAmong, writesFor } from "./ledger.js";
import { discreetly, newMessage } from "./messages.js";
import { diceFor, told } from "./rolls.js";
import type { OwnDice, Words } from "./rolls.js";

/** The options that a user may choose for each operation. */
const OPTIONS = {
  changeStance: ["stance"],
  check: [
    "skill",
    "attribute",
    "resistance",
    "dc",
    "modifier",
    "lock",
    "lighting",
    "oppositeSex",
    "sameSex",
    "risksAccident",
  ],
  clearJam: ["slot"],
  endTurn: [],
  equip: ["item", "to"],
  heal: ["treatment", "injury", "technique", "tool", "modifier"],
  move: ["distance", "terrain", "gait"],
  pickUp: ["slot"],
  poisonTick: ["dose", "rounds"],
  reload: ["slot", "ammunition"],
  setUpWeapon: ["slot"],
  standUp: [],
  startTurn: [],
  stowWeapon: ["slot"],
  swapWeapon: ["slot"],
  takeChem: ["chem"],
  takeRadiation: ["points"],
  useItem: ["catalogId", "name"],
} as const;

export type Action = keyof typeof OPTIONS;

const titles = (): Record<Action, string> => ({
  changeStance: t("Change stance"),
  check: t("Check"),
  clearJam: t("Clear a jam"),
  endTurn: t("End of turn"),
  equip: t("Gear"),
  heal: t("Heal"),
  move: t("Move"),
  pickUp: t("Pick up"),
  poisonTick: t("Poison"),
  reload: t("Reload"),
  setUpWeapon: t("Set up"),
  standUp: t("Stand up"),
  startTurn: t("Start of turn"),
  stowWeapon: t("Stow a weapon"),
  swapWeapon: t("Swap weapons"),
  takeChem: t("Take a chem"),
  takeRadiation: t("Radiation"),
  useItem: t("Use an item"),
});

interface ActionRequest {
  actor: string;
  token?: string;
  action: Action;
  options: object;
  own?: OwnDice;
}

/** What a card says of a deed, and to whom. */
export interface Telling {
  title: Wording;
  asker: Asker;
  speaker: Role;
}

export async function act({ action, options, own, ...who }: ActionRequest, asker: Asker): Promise<void> {
  if (!Object.hasOwn(OPTIONS, action)) throw new Declined(() => t("There is no such action."));
  const token = who.token ? tokenFor(asker, who.token) : undefined;
  const actor = actorFor(asker, token?.actor!.uuid ?? who.actor);
  const speaker = { ...roleOffMap(actor), token: token?.uuid };
  const telling = { title: () => titles()[action], asker: discreetly(asker, token?.hidden), speaker };
  const chosen = { ...only(options, OPTIONS[action]), ...diceFor(action, own, asker) };
  const { input: sent, result: returned } = CASTS[action];
  const doer = action === "heal" ? "healer" : "character";
  // A patient is named by the uuid of an actor.
  const others: { patient?: string; isAlone?: boolean } = options;
  const patient = "patient" in sent && others.patient ? actorFor(asker, others.patient, "NONE") : undefined;
  const parties = patient && patient.uuid !== actor.uuid ? [actor, patient] : [actor];
  const combat = combatOf(actor, token) ?? fightBetween(parties.slice(1), token?.parent);
  if (combat) {
    if (action === "endTurn") return passTurn({ combat: combat.id!, actor: actor.uuid }, asker);
    const step = { [action]: { ...chosen, [doer]: actor.uuid, patient: patient?.uuid } };
    if (action !== "move") return stepBetween(combat, parties, step, telling);
    // A fight's own move finds a way to a square. This one only pays for the metres that a token is dragged.
    await requireTurn(combat, actor);
  }
  // Allies nearby can bear on the start of a turn, a check and a treatment.
  const here = "bystanders" in sent && action !== "move" ? token : undefined;
  const [[first, ...treated], company] = gathering(here, parties, others.isAlone);
  // Outside a fight, nobody counts the steps to a patient.
  const { characters } = await filledAmong(
    [first, ...treated.map((role) => ({ ...role, position: undefined }))],
    company,
  );
  const before = here ? asEveryone(characters) : characters;
  const [character, ...bystanders] = before;
  const input = {
    ...chosen,
    [doer]: character,
    ...(treated.length && { patient: bystanders.shift() }),
    ...(bystanders.length && { bystanders }),
    ...(action === "check" && { rules: switches() }),
  };
  const { result, words } = await told(action, input as Input<Action>);
  const after = Object.entries(result).flatMap(([field, each]) => (field in returned && each) || []);
  await record(words, before, after, telling);
}

/** Stores what an operation outside a fight has done, with its card. */
export async function record(
  words: Words,
  before: Schema.Character[],
  after: Schema.Character[],
  { title, asker, speaker }: Telling,
): Promise<void> {
  const changes = changesBetween(before, after);
  const message = newMessage({ title, ...words, changes }, asker, speaker);
  await carryOut({ actors: await writesFor(changes), messages: [message] });
  await followUp(changes);
}
