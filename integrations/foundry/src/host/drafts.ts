// What each user has typed but not yet done. It stays in their browser, which may serve several users and worlds.
import { SYSTEM } from "../system.js";

type Drafts = Record<string, object | undefined>;

let own: Drafts | undefined;

function stored(): Record<string, Drafts> {
  return JSON.parse(game.settings.get(SYSTEM, "drafts") || "{}");
}

function ownDrafts(): Drafts {
  return (own ??= stored()[game.user.id!] ?? {});
}

/** Only this one is written, so that those of another tab stay. */
function keep(key: string, value?: object): void {
  if (ownDrafts()[key] === value) return;
  ownDrafts()[key] = value;
  const [all, id] = [stored(), game.user.id!];
  void game.settings.set(SYSTEM, "drafts", JSON.stringify({ ...all, [id]: { ...all[id], [key]: value } }));
}

export const drafts: Host["drafts"] = { get: (key) => ownDrafts()[key], set: keep, delete: (key) => keep(key) };
