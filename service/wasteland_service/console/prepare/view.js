// Preparing a fight: its opponents, who stands where, and each side's chances.

import { panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { bestiaryTab } from "./bestiary.js";
import { chancesPanel } from "./chances.js";
import { encounterTab } from "./encounter.js";
import { lineupPanel, noPartyNotice } from "./lineup.js";
import { watchView } from "./watch.js";

/** @param {string} [part] @param {string} [run] */
export function prepareView(part, run = "") {
  if (part === "watch") return watchView(run);
  const isBuilt = part === "encounter";
  const tabs = h(
    "nav.tabs",
    { "aria-label": t("Ways to find opponents") },
    h("a", { href: "#prepare", "aria-current": !isBuilt }, t("From the bestiary")),
    h("a", { href: "#prepare/encounter", "aria-current": isBuilt }, t("By difficulty")),
  );
  return [
    noPartyNotice(),
    h(
      "div.prepare-columns",
      null,
      panel("prepare-opponents", t("Add opponents"), tabs, isBuilt ? encounterTab() : bestiaryTab()),
      lineupPanel(),
      chancesPanel(),
    ),
  ];
}
