// All that Foundry reads from a language file. The build writes one for each catalogue.
import { t } from "../../../service/wasteland_service/console/shared/language.js";

export const typeNames = () => ({
  Actor: { character: t("Player character"), npc: t("Non-player character") },
  Item: { gear: t("Gear"), perk: t("Perk") },
});
