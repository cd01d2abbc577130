// Starts the console, and draws the view that the address names.

import { hostComponents, referenceAnswer } from "./api/host.js";
import { astateView } from "./astate/view.js";
import { campView } from "./camp/view.js";
import { builderView } from "./characters/builder.js";
import { levelUpView } from "./characters/level-up.js";
import { sheetView } from "./characters/view.js";
import { operationsView } from "./developer/view.js";
import { fightView } from "./fight/view.js";
import { houseRulesLine } from "./homebrew/house-rules.js";
import { homebrewView } from "./homebrew/view.js";
import { prepareView } from "./prepare/view.js";
import { referenceView } from "./reference/view.js";
import { replayView } from "./replay/view.js";
import { ignoreRepeats, note } from "./shared/controls.js";
import { dialogs } from "./shared/dialog.js";
import { h, onRedraw, redraw, render } from "./shared/dom.js";
import { t } from "./shared/language.js";
import { isLookingUp } from "./shared/lookups.js";
import { asProblem } from "./shared/problem.js";
import { refusal } from "./shared/refusal.js";
import { enqueue, isWorking } from "./shared/tasks.js";
import { openStore, store } from "./table/store.js";
import { startLanguage } from "./ui/language.js";
import { notices, onShortcut, toolbar } from "./ui/toolbar.js";

/**
 * The first step of the address picks a page, and the rest are its view's arguments. A page with a `tab` has no
 * link of its own, and lights that one.
 * @returns {{route: string, label: string, view: (...steps: string[]) => View, tab?: string}[]}
 */
const pages = () => [
  { route: "sheet", label: t("Characters"), view: sheetView },
  { route: "build", label: t("A new character"), view: builderView, tab: "sheet" },
  { route: "level-up", label: t("Level up"), view: levelUpView, tab: "sheet" },
  { route: "prepare", label: t("Prepare"), view: prepareView },
  { route: "fight", label: t("Fight"), view: fightView },
  { route: "camp", label: t("Camp"), view: campView },
  { route: "astate", label: "a|state", view: astateView },
  { route: "homebrew", label: t("Homebrew"), view: homebrewView },
  { route: "reference", label: t("Reference"), view: referenceView },
  { route: "operations", label: t("Every operation"), view: operationsView, tab: "" },
  { route: "replay", label: t("Replay"), view: replayView, tab: "" },
];

/** @param {string} step */
function decoded(step) {
  try {
    return decodeURIComponent(step);
  } catch {
    return step;
  }
}

/** @param {() => View} view */
function content(view) {
  const { value, problem } = referenceAnswer();
  try {
    return [refusal(problem), value ? view() : !problem && note(t("Opening the rulebook…"))];
  } catch (error) {
    // The toolbar is still drawn, so the table can be saved or the change undone.
    return refusal(asProblem(error));
  }
}

const footer = () => [
  h("p", null, t("Everything here is a call to a stateless API. Your table stays in this browser.")),
  h(
    "nav",
    { "aria-label": t("For developers") },
    h("a", { href: "#operations" }, t("Every operation")),
    h("a", { href: "graphql" }, "GraphiQL"),
    h("a", { href: "docs" }, t("REST reference")),
  ),
];

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function draw() {
  const [wanted, ...steps] = location.hash.slice(1).split("/").map(decoded);
  const all = pages();
  const home = store.table.characters.length ? "fight" : "sheet";
  const [page] = [wanted, home].flatMap((name) => all.filter(({ route }) => route === name));
  /** @param {typeof page} each */
  const link = ({ route, label }) =>
    h("a", { href: `#${route}`, "aria-current": route === (page.tab ?? page.route) && "page" }, label);
  document.title = `${page.label} · Wasteland Rules`;
  render(part("motto"), t("A tabletop referee that shows its working"));
  render(
    part("views"),
    h("nav", { "aria-label": t("Views") }, all.filter((each) => !("tab" in each)).map(link)),
  );
  render(part("tools"), toolbar());
  render(part("view"), [
    h("div.notices", null, notices(), page.route !== "replay" && houseRulesLine(store.table)),
    h(
      "div",
      { key: page.route },
      content(() => page.view(...steps)),
    ),
  ]);
  render(part("footer"), footer());
  render(part("dialogs"), dialogs());
  const latest = store.past.length > 0 ? store.table.log.at(-1) : undefined;
  render(part("announcer"), latest?.calls.map(({ summary }) => summary).join(" "));
  part("view").dataset.busy = String(isWorking() || isLookingUp());
}

// If the language does not come, the console starts in English and offers to try again.
await enqueue("table", startLanguage);
openStore();
hostComponents();
ignoreRepeats(document);
addEventListener("keydown", onShortcut);
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  redraw();
});
onRedraw(draw);
