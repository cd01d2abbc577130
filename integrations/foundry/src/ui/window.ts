import { Declined, SYSTEM } from "../system.js";
import { button, h, problem, redraw } from "./dom.js";

/** What `draw` gives or, if the GM or the server declines, why, and a way to try again. */
export async function drawOrExplain(draw: () => Promise<HTMLElement>, retry: () => unknown): Promise<HTMLElement> {
  try {
    return await draw();
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    return h("div.body", {}, problem(error.message, button("Try again", retry)));
  }
}

/** A window that asks the GM for what it shows, each time that it is drawn. */
export abstract class WastelandWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: [SYSTEM] };

  protected abstract draw(): Promise<HTMLElement>;

  /** Until the answer comes, what is on show is out of date, and must not be confirmed. */
  protected refresh(): void {
    for (const confirm of this.element.querySelectorAll<HTMLButtonElement>("[data-confirm]")) confirm.disabled = true;
    void this.render();
  }

  protected override _renderHTML(): Promise<HTMLElement> {
    return drawOrExplain(
      () => this.draw(),
      () => this.render(),
    );
  }

  protected override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    redraw(content, result);
  }
}
