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
    const { tag, classes, position, window } = this.options;
    const frame = Object.assign(document.createElement(tag), { className: classes.join(" ") });
    frame.innerHTML = '<header class="window-header"></header><section class="window-content"></section>';
    frame.firstChild.textContent = window.title ?? this.options.document.name;
    for (const [side, pixels] of Object.entries(position)) frame.style[side] = `${pixels}px`;
    frame.addEventListener("submit", (event) => event.preventDefault());
    frame.addEventListener("change", () => this._onChangeForm());
    return frame;
  }
  _onRender() {}
  _onChangeForm() {}
}

export class ActorSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet"], form: { submitOnChange: false } };
  get actor() {
    return this.options.document;
  }
  get isEditable() {
    return this.actor.testUserPermission(game.user, "OWNER");
  }
  _onRender() {
    if (!this.isEditable) for (const control of this.element.elements) control.disabled = true;
  }
  _onChangeForm() {
    if (this.options.form.submitOnChange) void this.actor.update(Object.fromEntries(new FormData(this.element)));
  }
}
