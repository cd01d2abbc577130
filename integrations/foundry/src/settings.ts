import { SYSTEM, t } from "./system.js";

/** Who sees a card. */
export type Audience = "public" | "gm" | "blind" | "self";

export function registerSettings(): void {
  // Every player can read a world setting. The address stays beside the key, so that nobody else can redirect it.
  game.settings.register(SYSTEM, "serverUrl", {
    name: t("Rules server"),
    hint: t("Its address, as this computer reaches it. Only a GM's is used."),
    scope: "client",
    config: true,
    type: String,
    default: "http://127.0.0.1:8000",
  });
  game.settings.register(SYSTEM, "apiKey", {
    name: t("API key"),
    hint: t("Only if the server asks for one. It stays in this browser, and only a GM's is used."),
    scope: "client",
    config: true,
    type: String,
    default: "",
  });
  game.settings.register(SYSTEM, "applyAtOnce", {
    name: t("Apply attacks at once"),
    hint: t("Otherwise an attack changes nothing until a GM presses Apply on its card."),
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM, "allowOwnDice", {
    name: t("Players may roll their own dice"),
    hint: t("They type the faces in, and the card marks those dice. A GM always may."),
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM, "ownDice", { scope: "client", config: false, type: Boolean, default: false });
  game.settings.register(SYSTEM, "drafts", { scope: "client", config: false, type: String, default: "" });
  for (const key of ["homebrew", "journal"] as const) {
    game.settings.register(SYSTEM, key, { scope: "world", config: false, type: String, default: "" });
  }
}

export function allowsOwnDice(user: User.Implementation): boolean {
  return user.isGM || game.settings.get(SYSTEM, "allowOwnDice");
}

/** The mode that this user has chosen under the chat log. */
export function chosenAudience(): Audience {
  const mode =
    game.release.generation >= 14 ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode");
  return (["gm", "blind", "self"] as const).find((audience) => String(mode).startsWith(audience)) ?? "public";
}
