// Foundry sends a query to every tab of a user, and keeps the first reply. So a tab that is not meant stays silent,
// and one tab of the active GM, the referee, does all the work.
import { SYSTEM } from "./system.js";

export const TAB = foundry.utils.randomID();

const ROLL_CALL_TIMEOUT_MS = 5_000;

let deciding: Promise<boolean> | undefined;

export function silence(): Promise<never> {
  return new Promise(() => {});
}

export function registerTabs(): void {
  CONFIG.queries[`${SYSTEM}.present`] = async ({ tab }) => tab === TAB || silence();
}

function chosenTab(): string | undefined {
  return game.user.getFlag(SYSTEM, "tab");
}

export function isReferee(): boolean {
  return game.user.isActiveGM && chosenTab() === TAB;
}

/** A GM's newest tab takes over, so that a reload keeps nobody waiting. */
export async function takeOver(): Promise<void> {
  await game.user.setFlag(SYSTEM, "tab", TAB);
}

/** Whether this tab speaks for its GM. If the one that did has been closed, it takes over. */
export function speaksForUser(): Promise<boolean> {
  if (chosenTab() === TAB && !deciding) return Promise.resolve(true);
  // Requests that come meanwhile share the wait, and so keep their order.
  return (deciding ??= decide().finally(() => (deciding = undefined)));
}

async function decide(): Promise<boolean> {
  const tab = chosenTab();
  const call =
    tab && game.user.query(`${SYSTEM}.present`, { tab }, { timeout: ROLL_CALL_TIMEOUT_MS }).catch(() => false);
  if (!(await call) && chosenTab() === tab) await takeOver();
  return chosenTab() === TAB;
}

/**
 * A write that loses its connection is never answered, and nobody repeats what the tab has missed. So if the
 * connection comes back during `work`, the tab loads the world again, and then finishes what was interrupted.
 */
export async function reloadingIfCutOff<T>(work: Promise<T>): Promise<T> {
  const reload = () => foundry.utils.debouncedReload();
  game.socket.on("connect", reload);
  try {
    return await work;
  } finally {
    game.socket.off("connect", reload);
  }
}
