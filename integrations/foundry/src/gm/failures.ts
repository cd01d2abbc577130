// Why a request failed, for whoever made it.
import {
  InvalidInput,
  Rejected,
  Unreachable,
  WastelandError,
} from "../../../../service/wasteland_service/console/client/index.js";
import { Problem } from "../../../../service/wasteland_service/console/shared/problem.js";
import { complaints } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { Away, Declined, SYSTEM, reasonOf, t } from "../system.js";

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;
/** Private ranges of IPv4 and IPv6, and the names that only a home network gives out. */
const HOME_NETWORK = [
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[(f[cd]|fe80:)/,
  /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/,
];

function isLocal({ hostname }: { hostname: string }): boolean {
  return [LOOPBACK, ...HOME_NETWORK].some((pattern) => pattern.test(hostname));
}

/** A browser that will not make a call reports only that it failed. So the two addresses must tell why. */
function browserBar(gm: string): string | undefined {
  const typed = game.settings.get(SYSTEM, "serverUrl").trim();
  const [server, isPublic] = [new URL(typed.includes("://") ? typed : `http://${typed}`), !isLocal(location)];
  if (location.protocol === "http:" && isPublic && isLocal(server)) {
    return t(
      "Foundry is at a public address on plain HTTP, from which Chrome does not let {gm} call a local one. Serve Foundry over HTTPS, or run the rules server at a public address too.",
      { gm },
    );
  }
  if (location.protocol !== "https:") return undefined;
  if (server.protocol === "http:" && !isLocal(server))
    return t(
      "Foundry is on HTTPS, from which a browser calls nothing public on plain HTTP. Serve the rules over HTTPS too.",
    );
  if (!isPublic || !isLocal(server)) return undefined;
  return t(
    "If it is running, {gm} must let this site reach the local network, in the browser's settings for the site. Safari needs the rules server on HTTPS too.",
    { gm },
  );
}

export function explain(error: unknown): Declined {
  if (error instanceof Declined) return error;
  if (error instanceof InvalidInput && error.errors.length) {
    const problem = new Problem(error.message, error.problem);
    return new Declined(() => complaints(problem).join(" "), error.problem);
  }
  if (error instanceof Unreachable || (error instanceof Rejected && error.code === "UNAUTHENTICATED")) {
    const gm = game.user.name;
    const advice = () =>
      (error.code === "NETWORK" && browserBar(gm)) || t("{gm} can check the system's settings.", { gm });
    const what = () =>
      error instanceof Unreachable ? t("The rules server did not answer.") : t("The rules server wants another key.");
    return new Away(() => [what(), t("Nothing has changed."), advice()].join(" "));
  }
  // A roll that waits for dice names its seed, which would tell what the server is to roll.
  if (error instanceof Rejected) return new Declined(error.message, { ...error.problem, seed: undefined });
  if (!(error instanceof WastelandError)) console.error(error);
  return new Declined(reasonOf(error));
}
