// What a fight does by itself, as cards.
import { withTeamNamed } from "../../scene/sides.js";
import type { Report } from "../../storage/card.js";
import { t } from "../../system.js";
import type { Result, Schema } from "../../system.js";
import { discreetly, newMessage } from "../messages.js";
import type { MessageWrite } from "../messages.js";
import type { Played } from "../rolls.js";
import { hiddenIn } from "./bout.js";

/** The tracker shows these, or they are only about how the fight was sent. */
const UNREMARKABLE = ["action-points-refilled", "turn-began", "round-began", "placed", "left-the-fight"];

export function resultOf(step: Schema.FightStepResult): Report {
  return step[step.operation as "attack"]!;
}

/** All that came before and after a call's steps. */
export function upkeepOf({ before, steps, after }: Result<"act">): Report[] {
  return [before, ...steps.map(({ upkeep }) => upkeep), after].filter((each) => each !== undefined);
}

export function merged(reports: Report[], summary: string): Report {
  return {
    summary,
    rolls: reports.flatMap(({ rolls }) => rolls),
    modifiers: reports.flatMap(({ modifiers }) => modifiers),
    events: reports.flatMap(({ events }) => events),
  };
}

export function concerns(refs: string[], { subject, target }: { subject?: string | null; target?: string }): boolean {
  return refs.includes(subject ?? "") || refs.includes(target ?? "");
}

function withWinner(event: Report["events"][number]): Report["events"][number] {
  return event.kind === "fight-over" ? { ...event, text: withTeamNamed(event.text, event.state) } : event;
}

/** A card for everyone if there is anything to tell, and one for the GMs about the hidden. */
export async function upkeepMessages<R extends Report>(
  combat: Combat.Implementation,
  { result, wordsOf }: Played<R>,
  reportsIn = (whole: R): Report[] => [whole],
  title = () => t("Encounter"),
): Promise<MessageWrite[]> {
  const [messages, hidden] = [[] as MessageWrite[], hiddenIn(combat)];
  for (const isSecret of [false, true]) {
    const belongs = (each: { subject?: string | null }) => concerns(hidden, each) === isSecret;
    const partOf = (whole: R): Report => {
      const all = merged(reportsIn(whole), "");
      const events = all.events.filter((event) => belongs(event) && !UNREMARKABLE.includes(event.kind)).map(withWinner);
      const summary = events.map(({ text }) => text).join(" ");
      return { summary, events, rolls: all.rolls.filter(belongs), modifiers: all.modifiers.filter(belongs) };
    };
    if (!partOf(result).events.length) continue;
    const teller = discreetly({ user: game.user, audience: "public" }, isSecret);
    messages.push(newMessage({ title, ...(await wordsOf(partOf)) }, teller));
  }
  return messages;
}
