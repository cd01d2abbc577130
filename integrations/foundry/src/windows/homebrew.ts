// The GM's window for the world's homebrew packs.
import { explain } from "../gm/failures.js";
import { importPack, removePack } from "../gm/homebrew.js";
import { readHomebrew } from "../storage/homebrew.js";
import type { Pack } from "../storage/homebrew.js";
import { t, tn } from "../system.js";
import { element, formGroup } from "./elements.js";

export class HomebrewWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { position: { width: 520 }, window: { contentClasses: ["standard-form"] } };

  #trouble = "";

  override get title(): string {
    return t("Homebrew packs");
  }

  async #change(work: Promise<void>): Promise<void> {
    this.#trouble = await work.then(
      () => "",
      (error) => explain(error).message,
    );
    await this.render();
  }

  #row({ name, rows }: Pack): HTMLElement {
    const remove = element("button", { type: "button", ariaLabel: t("Remove {name}", { name }) }, t("Remove"));
    remove.addEventListener("click", () => this.#change(removePack(name)));
    const total = rows.reduce((sum, { count }) => sum + count, 0);
    return formGroup(tn("{name}, with {n} entry", "{name}, with {n} entries", total, { name }), remove);
  }

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const chooser = element("input", { type: "file", accept: ".xlsx,.ods,.csv,.json" });
    chooser.addEventListener("change", () => chooser.files?.length && this.#change(importPack(chooser.files[0])));
    const hint = t(
      "A pack is named after its file, and takes the place of one of that name. A character who uses a pack cannot be played without it.",
    );
    return [
      ...readHomebrew().map((pack) => this.#row(pack)),
      formGroup(t("Import a file"), chooser),
      element("p", { className: "hint" }, hint),
      element("p", { className: "wr-trouble", role: "alert" }, this.#trouble),
    ];
  }

  protected override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...result);
  }
}
