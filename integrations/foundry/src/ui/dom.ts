// Everything on screen is built here from nodes, never from HTML, so that names stay text.
export type Child = Node | string | number | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | null | undefined>;

/** `h("p.note.small", {title}, …children)`. A false or missing attribute or child is left out. */
export function h(selector: string, attributes: Attributes, ...children: Child[]): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  // Foundry's own styles claim most short class names.
  for (const name of classes) element.classList.add(`wr-${name}`);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  const append = (child: Child) => {
    if (Array.isArray(child)) child.forEach(append);
    else if (child || child === 0) element.append(child instanceof Node ? child : String(child));
  };
  append(children);
  return element;
}

/** A button that acts once on a double click, and not again until it has finished. */
export function button(label: string, act: () => unknown, attributes: Attributes = {}): HTMLElement {
  const element = h("button.button", { type: "button", ...attributes }, label);
  let busy = false;
  element.addEventListener("click", async (event) => {
    if (busy || event.detail > 1) return;
    busy = true;
    try {
      await act();
    } finally {
      busy = false;
    }
  });
  return element;
}

/** A button that counts every click. */
export function stepper(label: string, act: () => void, attributes: Attributes): HTMLElement {
  const element = h("button.button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

function onChange(element: HTMLElement, act: (input: HTMLInputElement) => unknown): HTMLElement {
  element.addEventListener("change", (event) => {
    // Or Foundry would submit the sheet's form.
    event.stopPropagation();
    delete element.dataset.typing;
    act(element as HTMLInputElement);
  });
  element.addEventListener("input", () => (element.dataset.typing = ""));
  return element;
}

export function numberInput(
  label: string,
  value: number | null | undefined,
  act: (value: number | null) => unknown,
  attributes: Attributes = {},
) {
  const element = h("input.number", { type: "number", "aria-label": label, value, ...attributes });
  return onChange(element, (input) => act(input.value === "" ? null : Number(input.value)));
}

export function textInput(
  label: string,
  value: string | undefined,
  act: (value: string | null) => unknown,
  attributes: Attributes = {},
) {
  return onChange(h("input", { type: "text", "aria-label": label, value, ...attributes }), (input) =>
    act(input.value.trim() || null),
  );
}

export function textArea(label: string, value: string) {
  return onChange(h("textarea", { "aria-label": label, spellcheck: "false" }, value), () => {}) as HTMLTextAreaElement;
}

export function checkbox(label: string, checked: boolean, act: (checked: boolean) => unknown) {
  return onChange(h("input", { type: "checkbox", "aria-label": label, checked }), (input) => act(input.checked));
}

/** Each choice is a value, shown in words, or a value and its label. */
export function select<T extends string>(
  label: string,
  choices: readonly (T | readonly [T, string])[],
  chosen: T,
  act: (value: T) => unknown,
) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? ([choice, words(choice)] as const) : choice));
  // A later server may have values that this system has not heard of.
  if (!pairs.some(([value]) => value === chosen)) pairs.push([chosen, words(chosen)]);
  const options = pairs.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return onChange(h("select", { "aria-label": label }, options), (input) => act(input.value as T));
}

export function field(label: string, control: Child): HTMLElement {
  return h("label.field", {}, h("span", {}, label), control);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return h("section.section", {}, h("h3", {}, title), children);
}

export function problem(reason: string, ...children: Child[]): HTMLElement {
  return h("div.problem", { role: "alert" }, h("span", {}, reason), children);
}

/** `CRITICAL_HIT` and `critical-hit` as "Critical hit". */
export function words(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).toLowerCase().replace(/[-_]/g, " ");
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Puts new content in a window, keeping the focus, what is being typed, and how far it was scrolled. */
export function redraw(content: HTMLElement, fresh: HTMLElement): void {
  const keyOf = (element: Element) =>
    element.getAttribute("aria-label") ?? element.getAttribute("name") ?? element.textContent;
  const focused = [...content.querySelectorAll<HTMLInputElement>(":focus")].at(0);
  const scrolled = [...content.querySelectorAll(".wr-scroll")].map(({ scrollTop }) => scrollTop);
  // Chromium reports a half-typed value as a change when its field is removed.
  focused?.addEventListener("change", (event) => event.stopImmediatePropagation(), { capture: true });
  content.replaceChildren(fresh);
  fresh.querySelectorAll(".wr-scroll").forEach((element, index) => (element.scrollTop = scrolled[index] ?? 0));
  const twin =
    focused &&
    [...fresh.querySelectorAll<HTMLInputElement>(focused.tagName)].find((each) => keyOf(each) === keyOf(focused));
  if (!focused || !twin) return;
  twin.focus({ preventScroll: true });
  if (!("typing" in focused.dataset) || twin.value === focused.value) return;
  twin.value = focused.value;
  twin.dataset.typing = "";
  // A value set by script gives no change event of its own.
  const finish = () => "typing" in twin.dataset && twin.dispatchEvent(new Event("change", { bubbles: true }));
  twin.addEventListener("blur", finish);
  twin.addEventListener("keydown", ({ key }) => key === "Enter" && twin.tagName === "INPUT" && finish());
}
