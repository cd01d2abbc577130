// The requests that make a card: their dice, and their words for each reader.
import { takes } from "../../../../service/wasteland_service/console/client/operations.js";
import { languageOf } from "../language.js";
import { allowsOwnDice } from "../settings.js";
import type { Card, Report } from "../storage/card.js";
import { Declined, t } from "../system.js";
import type { Input, Result, Schema } from "../system.js";
import type { Asker } from "./access.js";
import { reportOf } from "./messages.js";
import { server, spokenLanguage } from "./server.js";

/** The faces that a user has typed, and whether to ask for the rest. The seed is never theirs to choose. */
export interface OwnDice {
  dice?: Schema.SuppliedDiceInput[];
  askFor?: string[];
}

export function diceFor(operation: Operation, own: OwnDice | undefined, { user }: Asker): OwnDice {
  if (!own || !takes(operation, "askFor")) return {};
  if (!allowsOwnDice(user)) throw new Declined(() => t("The GM does not let players roll their own dice."));
  return { dice: own.dice, askFor: own.askFor };
}

/** Runs an operation, and then again with the same dice for each other language that the world's users read. */
export async function told<O extends Operation>(
  operation: O,
  input: Input<O>,
  partOf = (result: Result<O>) => result as Report,
) {
  const result = await server().call(operation, input);
  const again = { ...input, seed: (result as Report).seed };
  const translations: Card["translations"] = {};
  for (const language of new Set(game.users.contents.map(languageOf))) {
    if (language !== spokenLanguage())
      translations[language] = reportOf(partOf(await server(language).call(operation, again)));
  }
  return { result, words: { report: reportOf(partOf(result)), translations } };
}

export type Words = Pick<Card, "report" | "translations">;
