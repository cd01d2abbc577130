// Starts the console, and draws the view that the address names.

import { loadDescription } from "./api/description.js";
import { isLookingUp } from "./api/lookups.js";
import { asProblem } from "./api/problem.js";
import { drawWith, h, redraw, render, set } from "./lib/dom.js";
import { openStore, store } from "./table/store.js";
import { button, note } from "./ui/controls.js";
import { dialogs } from "./ui/dialog.js";
import { notices, onShortcut, toolbar } from "./ui/toolbar.js";
import { astateView } from "./views/astate.js";
import { fightView } from "./views/fight.js";
import { operationsView } from "./views/operations.js";
import { referenceView } from "./views/reference.js";
import { replayView } from "./views/replay.js";
import { sheetView } from "./views/sheet.js";

/** The rest of the fragment is each view's arguments. @type {{route: string, label: string, view: (...steps: string[]) => View}[]} */
const VIEWS = [
  { route: "fight", label: "Fight", view: fightView },
  { route: "sheet", label: "Sheets", view: sheetView },
  { route: "astate", label: "a|state", view: astateView },
  { route: "reference", label: "Reference", view: referenceView },
  { route: "operations", label: "Operations", view: operationsView },
  { route: "replay", label: "", view: replayView },
];

const state = { ready: false, failure: "" };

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
  if (state.failure)
    return h(
      "p.refusal",
      { role: "alert" },
      `The console could not start: ${state.failure}.`,
      button("Try again", start, { class: "link" }),
    );
  if (!state.ready) return note("Asking the service what it can do…");
  try {
    return view();
  } catch (error) {
    // The toolbar is still drawn, so the table can be saved or the change undone.
    return h("p.refusal", { role: "alert" }, asProblem(error).message);
  }
}

/** @param {string} id @param {View} view */
function fill(id, view) {
  const element = /** @type {HTMLElement} */ (document.getElementById(id));
  render(element, view, !store.waiting && !store.problems.size && !isLookingUp());
  return element;
}

function draw() {
  const [wanted, ...steps] = location.hash.slice(1).split("/").map(decoded);
  const current = VIEWS.find(({ route }) => route === wanted) ?? VIEWS[0];
  document.title = `${current.label || "Replay"} · Wasteland Rules`;
  fill(
    "views",
    VIEWS.map(
      ({ route, label }) =>
        label && h("a", { href: `#${route}`, "aria-current": route === current.route && "page" }, label),
    ),
  );
  fill("tools", state.ready && toolbar());
  const main = fill("view", [
    notices(),
    h(
      "div",
      { key: current.route },
      content(() => current.view(...steps)),
    ),
  ]);
  fill("dialogs", dialogs());
  fill(
    "announcer",
    store.past.length > 0 &&
      store.table.log
        .at(-1)
        ?.calls.map(({ summary }) => summary)
        .join(" "),
  );
  main.dataset.busy = String(!state.ready || store.waiting > 0 || isLookingUp());
}

async function start() {
  set(state, { failure: "" });
  try {
    await loadDescription();
    await openStore();
    addEventListener("keydown", onShortcut);
    set(state, { ready: true });
  } catch (error) {
    set(state, { failure: asProblem(error).message });
  }
}

addEventListener("hashchange", () => {
  store.problems.clear();
  scrollTo(0, 0);
  redraw();
});
drawWith(draw);
start();
