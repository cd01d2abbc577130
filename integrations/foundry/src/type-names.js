// The words that Foundry reads from a language file or the manifest. The build writes them for each catalogue.
import { t } from "../../../service/wasteland_service/console/shared/language.js";

export const typeNames = () => ({
  Actor: { character: t("Player character"), npc: t("Non-player character") },
  Item: { gear: t("Gear"), perk: t("Perk") },
});

/** @returns {Record<string, string>} */
export const packLabels = () => ({ creatures: t("Creatures"), gear: t("Gear"), perks: t("Perks") });
