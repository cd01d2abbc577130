// These windows are plain forms in Foundry's own style. They are built from nodes, so that names stay text.
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function formGroup(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel ??= label;
  const fields = element("div", { className: "form-fields" }, control);
  return element("div", { className: "form-group" }, element("label", {}, label), fields);
}
