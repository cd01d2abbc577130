// The window: it folds away, and is dragged by its title.
import { button } from "../../../../service/wasteland_service/console/shared/controls.js";
import { dialogs } from "../../../../service/wasteland_service/console/shared/dialog.js";
import { h, set } from "../../../../service/wasteland_service/console/shared/dom.js";
import { download } from "../../../../service/wasteland_service/console/shared/download.js";
import { language, t, tc } from "../../../../service/wasteland_service/console/shared/language.js";
import { isLookingUp } from "../../../../service/wasteland_service/console/shared/lookups.js";
import { asProblem } from "../../../../service/wasteland_service/console/shared/problem.js";
import { isWorking } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { speak } from "../host.js";
import { readStore, resetStore, storedText } from "../store.js";
import { panelView } from "./panel.js";
import { confirmed } from "./parts.js";

const NAME = "Wasteland Rules";

// Folded, it asks the server nothing, since the game may not be this one.
const state = { open: storedText() === undefined, left: 72, top: 16 };

export function frame(): View {
  const body = contents();
  const { open, left, top } = state;
  return h(
    "div.place",
    { lang: language(), style: { "--left": `${left}px`, "--top": `${top}px` } },
    h(
      "section.frame.team-0",
      { class: !open && "folded", "aria-label": NAME, "data-busy": String(isWorking() || isLookingUp()) },
      h(
        "header",
        null,
        h("h2", { onpointerdown: drag }, NAME),
        button(open ? tc("the panel", "Hide") : t("Show"), () => set(state, { open: !open }), {
          class: "small",
          "aria-expanded": open,
        }),
      ),
      open && body,
    ),
    dialogs(),
  );
}

function contents(): View {
  let store;
  try {
    store = readStore();
  } catch (error) {
    speak();
    return unreadable(asProblem(error).message);
  }
  speak(store.settings.language);
  return state.open && panelView(store);
}

function unreadable(reason: string): View {
  const startAfresh = async () =>
    (await confirmed(t("Erase the saved characters and settings?"), t("Erase them"))) && resetStore();
  return h(
    "div.page",
    null,
    h(
      "p.refusal",
      { role: "alert" },
      t("What was saved cannot be opened, and has been left as it was."),
      " ",
      reason,
    ),
    h(
      "div.row",
      null,
      button(t("Download it"), () => download("wasteland-saved-data.json", storedText() ?? "")),
      button(t("Start afresh"), startAfresh),
    ),
  );
}

function drag(grab: PointerEvent & { currentTarget: HTMLElement }): void {
  const handle = grab.currentTarget;
  const { left, top } = state;
  const within = (at: number, most: number) => Math.max(0, Math.min(at, most));
  handle.setPointerCapture(grab.pointerId);
  handle.onlostpointercapture = () => (handle.onpointermove = null);
  handle.onpointermove = ({ clientX, clientY }) =>
    set(state, {
      left: within(left + clientX - grab.clientX, innerWidth - 180),
      top: within(top + clientY - grab.clientY, innerHeight - 40),
    });
}
