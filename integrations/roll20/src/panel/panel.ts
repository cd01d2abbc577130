// Inside the window: who is chosen, the tabs, and what was done last.
import { button, note, select } from "../../../../service/wasteland_service/console/shared/controls.js";
import { openDialog } from "../../../../service/wasteland_service/console/shared/dialog.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { t, tc } from "../../../../service/wasteland_service/console/shared/language.js";
import { sheetOf } from "../../../../service/wasteland_service/console/shared/lookups.js";
import { asProblem } from "../../../../service/wasteland_service/console/shared/problem.js";
import { refusal, refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { resultCard } from "../../../../service/wasteland_service/console/shared/result/card.js";
import { dotted } from "../../../../service/wasteland_service/console/shared/sheet/gear-facts.js";
import { vitalsFrom } from "../../../../service/wasteland_service/console/shared/sheet/vitals.js";
import { nameOf } from "../../../../service/wasteland_service/console/shared/words.js";
import { referenceAnswer } from "../host.js";
import { latest, undo } from "../play.js";
import { offTheMap, refOf } from "../store.js";
import type { Store } from "../store.js";
import { aidTab, checkTab } from "./actions.js";
import { addTab, nobodyYet } from "./add.js";
import { fightTab } from "./fight.js";
import { houseRulesLine } from "./house-rules.js";
import { goTo, place } from "./parts.js";
import type { Seat } from "./parts.js";
import { setupTab } from "./setup.js";
import { levelTab, sheetTab } from "./sheet.js";

/** Those with a view are about the chosen character. */
const tabs = (): [name: string, label: string, view?: (seat: Seat) => View][] => [
  ["fight", t("Fight"), fightTab],
  ["aid", tc("tab", "Aid"), aidTab],
  ["check", tc("tab", "Check"), checkTab],
  ["sheet", tc("tab", "Sheet"), sheetTab],
  ["level", tc("tab", "Level"), levelTab],
  ["add", t("Add")],
  ["setup", tc("tab", "Setup")],
];

export function panelView(store: Store): View {
  const { settings, entries } = store;
  const [tab, , view] = tabs().find(([name]) => name === place.tab) ?? tabs()[0];
  const entry = entries.find((each) => refOf(each) === place.ref) ?? entries.at(0);
  const others = entries.filter((each) => each !== entry).map(offTheMap);
  const seat = entry && { settings, entry, character: offTheMap(entry), others };

  function page(): View {
    if (tab === "setup") return setupTab(store);
    const { value, problem } = referenceAnswer(store);
    if (!value) return problem ? refusal(problem) : note(t("Opening the rulebook…"));
    try {
      return [refusal(problem), view ? (seat ? view(seat) : nobodyYet()) : addTab(settings)];
    } catch (error) {
      // The other tabs are still drawn, so the characters can be exported or the change undone.
      return refusal(asProblem(error));
    }
  }

  const body = page();
  return [
    h(
      "nav",
      { "aria-label": t("Views") },
      tabs().map(([name, label]) =>
        button(label, () => goTo({ tab: name }), { "aria-current": name === tab }),
      ),
    ),
    houseRulesLine(store.houseRules),
    view && seat && chooser(store, seat, tab !== "sheet"),
    h("div.scrolls", { key: tab }, h("div.page", null, body)),
    footer(),
  ];
}

function chooser({ entries }: Store, { character }: Seat, withVitals: boolean): View {
  const sheet = withVitals ? sheetOf(character).value : undefined;
  const held = sheet?.weapons.find(({ slot }) => slot === "MAIN")?.figures.name;
  const left = character.weapon?.loaded ?? character.weapon?.quantity;
  const names = entries.map((each): [string, string] => [refOf(each), nameOf(each.character)]);
  return h(
    "div.chooser",
    null,
    select(names, character.ref, (ref) => goTo({ ref }), { "aria-label": t("Character") }),
    sheet && [
      vitalsFrom(character, sheet.state),
      note(
        dotted([
          t("Level {level}", { level: sheet.level }),
          t("AC {n}", { n: sheet.armorClass.value }),
          held && (left === undefined ? held : t("{weapon}: {n} left", { weapon: held, n: left })),
        ]),
      ),
    ],
  );
}

function footer(): View {
  const { text, calls = [], change } = latest.done ?? {};
  const explain = () => openDialog(t("Result"), () => calls.map((made) => resultCard(made)));
  return h(
    "footer",
    { class: !text && "unseen" },
    h("p", { role: "status" }, text),
    calls.length > 0 && button(t("Details"), explain, { class: "small", "aria-haspopup": "dialog" }),
    change && button(t("Undo"), () => undo("undo"), { key: "undo", class: "small" }),
    refusalOf("undo"),
  );
}
