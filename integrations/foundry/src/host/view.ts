// An element that keeps a view drawn while it is on the page. Its shadow root keeps Foundry's styles and ours apart.
import { ignoreRepeats } from "../../../../service/wasteland_service/console/shared/controls.js";
import { onRedraw, render } from "../../../../service/wasteland_service/console/shared/dom.js";
import { asProblem } from "../../../../service/wasteland_service/console/shared/problem.js";
import { refusal } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { language } from "../system.js";

/** From the build: styles/inside.css. */
declare const STYLES: string;

/** Foundry cannot see the focus in here. It would take for its own what is typed, and the keys that work a button. */
function keepKeys(event: Event): void {
  const worksButtons = ["Tab", "Enter", " "].includes((event as KeyboardEvent).key);
  if (worksButtons || (event.target as Element).closest("input, select, textarea, dialog")) event.stopPropagation();
}

class ViewElement extends HTMLElement {
  view: () => View = () => null;
  #body = Object.assign(document.createElement("div"), { lang: language() });
  #stop?: () => void;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.append(Object.assign(document.createElement("style"), { textContent: STYLES }), this.#body);
    ignoreRepeats(root);
    root.addEventListener("keydown", keepKeys);
  }

  /** One view that cannot be drawn, as of a token that has gone, must not stop the rest. */
  #paint(): void {
    try {
      render(this.#body, this.view());
    } catch (error) {
      render(this.#body, refusal(asProblem(error)));
    }
  }

  connectedCallback(): void {
    // At once, as the chat log measures a message to scroll to it.
    this.#paint();
    this.#stop = onRedraw(() => this.#paint());
  }

  disconnectedCallback(): void {
    this.#stop?.();
  }
}

export function registerViews(): void {
  customElements.define("wasteland-view", ViewElement);
}

export function viewOf(view: () => View): HTMLElement {
  return Object.assign(new ViewElement(), { view });
}
