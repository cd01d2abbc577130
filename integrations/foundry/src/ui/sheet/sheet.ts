// The actor sheet: its frame, heading and pages. Every figure on it comes from the server's `characterSheet`.
import { askGM } from "../../relay.js";
import { tokenOf } from "../../selection.js";
import { sheetOf } from "../../sheets.js";
import type { Sheet } from "../../sheets.js";
import type { Pool } from "../../storage/character.js";
import { switches } from "../../switches.js";
import { SYSTEM, attempt } from "../../system.js";
import { button, h, numberInput, problem, redraw } from "../dom.js";
import { drawOrExplain } from "../window.js";
import { characterPage } from "./character.js";
import { combatPage } from "./combat.js";
import { dataPage } from "./data.js";
import { gearPage } from "./gear.js";
import { skillsPage } from "./skills.js";
import type { View } from "./view.js";

const PAGES = { Combat: combatPage, Character: characterPage, Skills: skillsPage, Gear: gearPage, Data: dataPage };

export class WastelandSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "wr-sheet"],
    position: { width: 700, height: 720 },
    window: { resizable: true },
    // For the name and the portrait, which are Foundry's own.
    form: { submitOnChange: true },
  };

  #page: keyof typeof PAGES = "Combat";
  #scratch: View["scratch"] = { dc: null, modifier: null, metres: 1, poison: null };
  #last?: { key: string; answer: Sheet };

  protected override async _renderHTML(): Promise<HTMLElement> {
    if (!this.actor.testUserPermission(game.user, "OBSERVER"))
      return h("div.frame", {}, h("div.masthead", {}, this.#identity()));
    const body = await drawOrExplain(
      async () => this.#body(await this.#view()),
      () => this.render(),
    );
    const pools = [this.#pool("hitPoints", "Hit points"), this.#pool("actionPoints", "Action points")];
    return h("div.frame", {}, h("div.masthead", {}, this.#identity(), pools), body);
  }

  protected override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    redraw(content, result);
  }

  async #view(): Promise<View> {
    const { actor } = this;
    // Foundry redraws sheets often, as at each step of the tracker.
    const key = JSON.stringify([actor.name, actor.system, switches()]);
    if (this.#last?.key !== key || this.#last.answer.stale) {
      this.#last = { key, answer: await sheetOf(actor) };
      // One that was made while the GM or the server was away has no bars yet.
      if (this.isEditable && !actor.pack && actor.bar("hitPoints").max === null) void actor.edit();
    }
    const view: View = {
      ...this.#last.answer,
      actor,
      scratch: this.#scratch,
      act: (action, options) =>
        this.#settle(attempt(askGM("act", { actor: actor.uuid, token: tokenOf(actor)?.uuid, action, options }))),
      edit: (...edits) => this.#settle(actor.edit(...edits)),
      set:
        (...path) =>
        (value) =>
          view.edit({ path, value }),
    };
    return view;
  }

  /** A field must not go on showing a value that was refused. */
  async #settle(work: Promise<boolean>): Promise<void> {
    if (!(await work)) await this.render();
  }

  #identity(): HTMLElement[] {
    const { img, name } = this.actor;
    return [
      h("img.portrait", {
        src: img,
        alt: "Portrait",
        "data-edit": "img",
        "data-action": this.isEditable && "editImage",
      }),
      h("input.name", { type: "text", name: "name", "aria-label": "Name", value: name, required: true }),
    ];
  }

  #pool(pool: Pool, label: string): HTMLElement {
    const { value, max } = this.actor.bar(pool);
    const input = numberInput(label, value, (typed) => this.#settle(this.actor.edit({ path: [pool], value: typed })));
    return h(
      "div.pool",
      { "data-pool": pool, style: `--wr-fill: ${max ? (100 * (value ?? 0)) / max : 0}%` },
      h("span", {}, label),
      h("div.row", {}, input, `/ ${max ?? "?"}`),
    );
  }

  #body(view: View): HTMLElement {
    // Not buttons, which Foundry disables for someone who may only look.
    const tabs = (Object.keys(PAGES) as (keyof typeof PAGES)[]).map((page) => {
      const tab = h("a", { role: "tab", tabindex: 0, "aria-selected": String(page === this.#page) }, page);
      const open = () => {
        this.#page = page;
        void this.render();
      };
      tab.addEventListener("click", open);
      tab.addEventListener("keydown", ({ key }) => key === "Enter" && open());
      return tab;
    });
    return h(
      "div.body",
      {},
      view.stale &&
        problem(
          view.stale,
          button("Try again", () => this.render()),
        ),
      h("div.tabs", { role: "tablist" }, tabs),
      h("div.scroll.page", { role: "tabpanel", tabindex: 0 }, PAGES[this.#page](view)),
    );
  }
}
