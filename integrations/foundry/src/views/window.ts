import { note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { refusal } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { referenceAnswer } from "../host/reference.js";
import { viewOf } from "../host/view.js";
import { SYSTEM, t } from "../system.js";

interface Contents {
  title: string;
  width: number;
  height?: number;
  view: (close: () => unknown) => View;
}

const TOP = 60;

const opened = new Map<string, ViewWindow>();

/** The components take the reference for granted. */
export function withReference(view: () => View): View {
  const { value, problem } = referenceAnswer();
  return value ? view() : (refusal(problem) ?? note(t("Opening the rulebook…")));
}

export class ViewWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: [SYSTEM], window: { resizable: true } };

  #contents: Contents;

  constructor(contents: Contents) {
    const { width, height } = contents;
    // One of no set height grows as its answers come, so it begins near the top.
    super({ position: height ? { width, height } : { width, top: TOP } });
    this.#contents = contents;
  }

  override get title(): string {
    return this.#contents.title;
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    const close = () => this.close();
    return viewOf(() => h("div.stack.wr-window", null, this.#contents.view(close)));
  }

  protected override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }
}

/** It takes the place of any other that has its `key`. */
export async function openWindow({ key, view, ...frame }: Contents & { key: string }): Promise<void> {
  const old = opened.get(key);
  const fresh = new ViewWindow({ ...frame, view: (close) => withReference(() => view(close)) });
  opened.set(key, fresh);
  await Promise.all([old?.close(), fresh.render({ force: true })]);
}
