// The requests that make a card: their dice, and their words for each reader.
import { takes } from "../../../../service/wasteland_service/console/client/operations.js";
import { inLanguage, languageOf } from "../language.js";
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

export type Words = Pick<Card, "report" | "translations">;

export interface Played<R> {
  result: R;
  /** Some part of the result, in each language that the world's users read. `partOf` is run in that language. */
  wordsOf: (partOf: (result: R) => Report) => Promise<Words>;
}

/** Runs an operation. If its words are wanted, it is run again with the same dice for each other language. */
export async function played<O extends Operation>(operation: O, input: Input<O>): Promise<Played<Result<O>>> {
  const result = await server().call(operation, input);
  const again = { ...input, seed: (result as Report).seed };
  const retold = new Map<string, Result<O>>();
  async function wordsOf(partOf: (result: Result<O>) => Report): Promise<Words> {
    const translations: Card["translations"] = {};
    for (const language of new Set(game.users.contents.map(languageOf))) {
      if (language === spokenLanguage()) continue;
      if (!retold.has(language)) retold.set(language, await server(language).call(operation, again));
      translations[language] = reportOf(inLanguage(language, () => partOf(retold.get(language)!)));
    }
    return { report: reportOf(inLanguage(spokenLanguage(), () => partOf(result))), translations };
  }
  return { result, wordsOf };
}

/** For an operation that has one card. */
export async function told<O extends Operation>(
  operation: O,
  input: Input<O>,
  partOf = (result: Result<O>) => result as Report,
) {
  const { result, wordsOf } = await played(operation, input);
  return { result, words: await wordsOf(partOf) };
}
