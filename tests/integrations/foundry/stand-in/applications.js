// ApplicationV2: options are inherited, renders run one at a time, and only a forced one opens a window.
import { Strict } from "./documents.js";
import { expectKeys, merge } from "./utils.js";

export class ApplicationV2 extends Strict {
  static DEFAULT_OPTIONS = { tag: "div", classes: ["application"], window: {}, position: {} };
  #element = null;
  #queue = Promise.resolve();

  constructor(options = {}) {
    super();
    const chain = [options];
    for (let cls = this.constructor; cls !== Strict; cls = Object.getPrototypeOf(cls)) {
      if (Object.hasOwn(cls, "DEFAULT_OPTIONS")) chain.unshift(cls.DEFAULT_OPTIONS);
    }
    this.options = { ...chain.reduce(merge), classes: chain.flatMap(({ classes = [] }) => classes) };
    expectKeys("an application's options", this.options, ["tag", "classes", "window", "position", "form", "document"]);
  }
  get title() {
    return this.options.window.title ?? this.options.document.name;
  }
  get element() {
    return this.#element;
  }
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }
  render({ force = false } = {}) {
    return this.#inTurn(async () => {
      if (!this.#element && !force) return this;
      const result = await this._renderHTML({}, {});
      this.#element ??= this.#frame();
      this._replaceHTML(result, this.#element.lastChild, {});
      if (!this.#element.isConnected) document.body.append(this.#element);
      this._onRender();
      return this;
    });
  }
  close() {
    return this.#inTurn(() => {
      this.#element?.remove();
      this.#element = null;
    });
  }
  #frame() {
    const { tag, classes, position } = this.options;
    const frame = Object.assign(document.createElement(tag), { className: classes.join(" ") });
    frame.innerHTML = '<header class="window-header"></header><section class="window-content"></section>';
    frame.firstChild.textContent = this.title;
    for (const [side, pixels] of Object.entries(position)) frame.style[side] = `${pixels}px`;
    frame.addEventListener("submit", (event) => event.preventDefault());
    frame.addEventListener("change", () => this._onChangeForm());
    return frame;
  }
  _onRender() {}
  _onChangeForm() {}
}

class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"], form: { submitOnChange: false } };
  /** The system's compendiums are locked. */
  get isEditable() {
    return !this.options.document.pack && this.options.document.testUserPermission(game.user, "OWNER");
  }
  _onRender() {
    if (!this.isEditable) for (const control of this.element.elements) control.disabled = true;
  }
  _onChangeForm() {
    if (!this.options.form.submitOnChange) return;
    const changes = [...this.element.querySelectorAll("[name]")].map(({ name, type, value }) => {
      const typed = type !== "number" ? value : value === "" ? null : Number(value);
      return name.split(".").reduceRight((inner, key) => ({ [key]: inner }), typed);
    });
    void this.options.document.update(changes.reduce(merge));
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.options.document;
  }
  _onRender() {
    super._onRender();
    this.element.ondrop = this._canDragDrop() ? (event) => this._onDrop(event) : null;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  _onDrop({ dataTransfer }) {
    const data = JSON.parse(dataTransfer.getData("text/plain"));
    if (Hooks.call("dropActorSheetData", this.actor, this, data) && data.type === "Item")
      throw new Error("Foundry would have embedded the Item in the actor, where no rule sees it");
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.options.document;
  }
}
