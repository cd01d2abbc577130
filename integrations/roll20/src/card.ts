// A result in Roll20's default roll template, from the dice and sums that the shared result card shows.
import { t } from "../../../service/wasteland_service/console/shared/language.js";
import { namerOf } from "../../../service/wasteland_service/console/shared/result/cast.js";
import type { Namer } from "../../../service/wasteland_service/console/shared/result/cast.js";
import { notationOf, throwsOf } from "../../../service/wasteland_service/console/shared/result/dice.js";
import { purposeName, totalName } from "../../../service/wasteland_service/console/shared/result/names.js";
import { sumsOf } from "../../../service/wasteland_service/console/shared/result/sums.js";
import type { Sum } from "../../../service/wasteland_service/console/shared/result/sums.js";
import { dotted } from "../../../service/wasteland_service/console/shared/sheet/gear-facts.js";
import { signed } from "../../../service/wasteland_service/console/shared/words.js";
import { escapeChat } from "./escape.js";

type Line = [label: string, text: string | undefined];

/** Roll20 keeps one row for each label, so lines that share one are joined. */
export function card(title: string, lines: Line[]): string {
  const rows = Map.groupBy(
    lines.filter(([, text]) => text),
    ([label]) => label,
  );
  const cells = [...rows].map(([label, alike]) => cell(label, alike.map(([, text]) => text).join("; ")));
  return ["&{template:default}", cell("name", title), ...cells].join(" ");
}

const cell = (label: string, text: string) => `{{${escapeChat(label)}=${escapeChat(text)}}}`;

/** Dice are plain numbers: an inline roll would roll them again. */
export function resultLines(operation: Operation, input: Json, result: Json): Line[] {
  const { summary, rolls, events, total, seed, rulesVersion } = result as Schema.AttackResult;
  const named = namerOf(operation, input, result);
  const { chief } = sumsOf(result);
  const isAlone = (sum: Sum) => chief.every((each) => each === sum || each.appliesTo !== sum.appliesTo);
  const story = events.map(({ text }) => text).join(" ");
  const hasDice = rolls.length > 0;
  return [
    [t("Result"), summary],
    [t("Dice"), diceText(rolls, named)],
    ...chief.map((sum): Line => [totalName(sum.appliesTo), sumText(sum, isAlone(sum) ? undefined : named)]),
    [t("Total"), chief.some((sum) => sum.total === total) ? undefined : total?.toString()],
    [t("Events"), story === summary ? undefined : story],
    [t("Seed"), hasDice ? seed : undefined],
    [t("Rules version"), hasDice ? rulesVersion : undefined],
  ];
}

const headed = (heading: string | undefined, text: string) =>
  heading ? t("{heading}: {text}", { heading, text }) : text;

/** Such as "To hit · d100 · your own: 60; Damage · 2d6: 4, 1". */
function diceText(rolls: Schema.Roll[], named: Namer): string {
  const areOnePersons = rolls.every(({ subject }) => subject === rolls[0].subject);
  const throws = throwsOf(rolls).map((dice) => {
    const [{ purpose, subject, supplied }] = dice;
    const caption = [purposeName(purpose), notationOf(dice), !areOnePersons && named(subject)];
    return headed(
      dotted([...caption, supplied && t("at the table")]),
      dice.map(({ face }) => face).join(", "),
    );
  });
  return throws.join("; ");
}

/** Such as "d6 4 · Weapon bonus +6 = 10". A blast has a sum for each victim, and then each is named. */
function sumText({ subject, dice, parts, total }: Sum, named?: Namer): string {
  const terms = dotted([dice?.join(" "), ...parts.map(({ label, value }) => `${label} ${signed(value)}`)]);
  return headed(named?.(subject), [terms, total].filter((each) => each || each === 0).join(" = "));
}
