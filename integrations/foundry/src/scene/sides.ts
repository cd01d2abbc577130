// The teams that tokens' dispositions make. Worlds store these ids, and the server quotes them, so we word them.
import { t } from "../system.js";

export const [FRIENDLY, HOSTILE] = ["friendly", "hostile"];

/** Any other team goes by what a sheet calls it. */
export function teamName(team: string): string {
  return team === FRIENDLY ? t("the friendly side") : team === HOSTILE ? t("the hostile side") : team;
}

/** For a text of the server's in which that team is the only name. */
export function withTeamNamed(text: string, team: string | null | undefined): string {
  return team ? text.replace(team, () => teamName(team)) : text;
}
