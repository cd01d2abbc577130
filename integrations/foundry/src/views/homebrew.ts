// The GM's window for the world's homebrew packs.
import { button, field, note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { PACK_FILES, packCause, packProblems } from "../../../../service/wasteland_service/console/shared/homebrew.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { importPack, removePack } from "../gm/homebrew.js";
import { readHomebrew } from "../storage/homebrew.js";
import type { Pack } from "../storage/homebrew.js";
import { t, tn } from "../system.js";
import { ViewWindow } from "./window.js";

const CAUSE = "packs";

let tried: string[] = [];

function take({ target }: Event): void {
  const chooser = target as HTMLInputElement;
  const files = [...chooser.files!];
  tried = files.map(({ name }) => name);
  for (const file of files) void enqueue(packCause(file.name), () => importPack(file));
  // Or the same file, once mended, would be no change.
  chooser.value = "";
}

function packRow({ name, rows }: Pack): View {
  const total = rows.reduce((sum, { count }) => sum + count, 0);
  const remove = () => enqueue(CAUSE, () => removePack(name));
  return h(
    "div.row.spread",
    { key: name },
    h("span", null, tn("{name}, with {n} entry", "{name}, with {n} entries", total, { name })),
    button(t("Remove"), remove, { class: "small", "aria-label": t("Remove {name}", { name }) }),
  );
}

function homebrewView(): View {
  const hint = t(
    "A pack is named after its file, and takes the place of one of that name. A character who uses a pack cannot be played without it.",
  );
  return [
    readHomebrew().map(packRow),
    refusalOf(CAUSE),
    field(t("Import a file"), h("input", { type: "file", accept: PACK_FILES, multiple: true, onchange: take })),
    note(hint),
    tried.map(packProblems),
  ];
}

/** It does not wait for the reference, which a pack that the server refuses would keep away. */
export class HomebrewWindow extends ViewWindow {
  constructor() {
    super({ title: t("Homebrew packs"), width: 520, view: homebrewView });
  }
}
