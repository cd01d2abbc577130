// Asks who has won an encounter that ends before its fight is over, as by a surrender or a flight.
import { winnerFields } from "../../../../service/wasteland_service/console/shared/actions/winner.js";
import { form } from "../../../../service/wasteland_service/console/shared/controls.js";
import { openDialog } from "../../../../service/wasteland_service/console/shared/dialog.js";
import { capitalized } from "../../../../service/wasteland_service/console/shared/words.js";
import { castOf } from "../gm/fight/bout.js";
import { characterIn } from "../gm/ledger.js";
import { teamName } from "../scene/sides.js";
import { readFight } from "../storage/fight.js";
import { t } from "../system.js";

/** The sides that have someone alive, with their names. One with no team is a side of its own. */
function sidesOf(combat: Combat.Implementation): Map<string, string> {
  const living = castOf(combat)
    .map(characterIn)
    .filter(({ conditions }) => !conditions?.some(({ kind }) => kind === "dead"));
  return new Map(living.map(({ team, ref, name }) => (team ? [team, labelOf(team)] : [ref!, name!])));
}

function labelOf(team: string): string {
  return teamName(team) === team ? team : capitalized(teamName(team));
}

/** Gives nothing if the user gives up, and no `winner` if that is for the server to say. */
export async function whoWon(combat: Combat.Implementation): Promise<{ winner?: string } | undefined> {
  const [{ standing, ended }, sides] = [readFight(combat), sidesOf(combat)];
  if (standing.over || ended || sides.size < 2) return {};
  let winner: string | undefined;
  return openDialog(t("End the fight now?"), (close) =>
    form(
      () => close({ winner }),
      winnerFields([...sides], winner, (side) => (winner = side || undefined)),
    ),
  );
}
