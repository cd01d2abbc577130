// Views describe elements with `h`, and `render` brings the page into line. Text only ever becomes a text
// node, so no name can become markup. Elements are kept, and with them focus, scrolling and a drag under way.

const SVG = "http://www.w3.org/2000/svg";
const BOXES = new Set(["input", "select", "textarea"]);
const NOT_ATTRIBUTES = new Set(["key", "value", "checked", "mounted"]);

/** @type {WeakMap<Node, ViewNode>} */
const drawnFrom = new WeakMap();
/** @type {WeakMap<Node, Map<string, ChildNode>>} */
const childrenOf = new WeakMap();

/**
 * @param {string} selector A tag and its classes: `p.note.small`.
 * @param {Record<string, any> | null} [props] Attributes, `on…` handlers, `key`, `style` as an object, and
 *   `mounted(element)`.
 * @param {View[]} children
 * @returns {ViewNode}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flatten(children) };
}

/** @param {View} view @returns {ViewNode["children"]} */
function flatten(view) {
  if (Array.isArray(view)) return view.flatMap(flatten);
  if (view === null || view === undefined || view === false || view === "") return [];
  return [typeof view === "number" ? String(view) : view];
}

/** @param {Element | ShadowRoot} parent @param {View} view */
export function render(parent, view) {
  const old = childrenOf.get(parent) ?? new Map();
  /** @type {Map<string, [ChildNode, ViewNode | string]>} */
  const wanted = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const child of flatten(view)) {
    const kind = typeof child === "string" ? "" : kindOf(child);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const key = `${counts.get(kind)} ${kind}`;
    wanted.set(key, [old.get(key) ?? create(parent, child), child]);
  }
  for (const [key, node] of old) if (!wanted.has(key)) node.remove();
  let next = parent.firstChild;
  for (const [node, child] of wanted.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child !== "string") update(node, child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  }
  childrenOf.set(parent, new Map([...wanted].map(([key, [node]]) => [key, node])));
}

/**
 * Without a key, a child is known by its place among siblings of its own tag and first class. A box goes by its tag
 * alone, for a class that came with a keystroke would otherwise replace it, and lose the focus.
 * @param {ViewNode} child
 */
const kindOf = ({ tag, props }) => `${tag} ${props.key ?? (BOXES.has(tag) || props.class?.split(" ")[0])}`;

/** @param {Element | ShadowRoot} parent @param {ViewNode | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawing = child.tag === "svg" || ("namespaceURI" in parent && parent.namespaceURI === SVG);
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {any} element @param {ViewNode} view */
function update(element, view) {
  const before = drawnFrom.get(element);
  if (before === view) return;
  drawnFrom.set(element, view);
  const { props } = view;
  for (const name of Object.keys({ ...before?.props, ...props })) {
    if (!NOT_ATTRIBUTES.has(name) && props[name] !== before?.props[name]) assign(element, name, props[name]);
  }
  render(element, view.children);
  if ("checked" in props) element.checked = Boolean(props.checked);
  if ("value" in props && !keepsTyping(element, props.value, before)) element.value = props.value ?? "";
  if (!before) props.mounted?.(element);
}

/** @param {any} element @param {string} name @param {any} value */
function assign(element, name, value) {
  if (name.startsWith("on")) element[name] = value ?? null;
  else if (name === "style") {
    // The page's policy forbids the attribute, but not its properties.
    element.removeAttribute("style");
    for (const [property, each] of Object.entries(value ?? {})) element.style.setProperty(property, each);
  } else if (name.startsWith("aria-") && typeof value === "boolean")
    element.setAttribute(name, String(value));
  else if (value === null || value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/**
 * Whether to leave a control as it is. Half-typed text, such as "1." or "-", must outlast a redraw.
 * @param {any} element @param {any} value @param {ViewNode} [before]
 */
function keepsTyping(element, value, before) {
  if (!before) return false;
  if (element.value === String(value ?? "")) return true;
  if (element !== element.getRootNode().activeElement || element.localName === "select") return false;
  return value === before.props.value || (element.value !== "" && Number(element.value) === value);
}

/** @type {Set<() => void>} */
const painters = new Set();
let requested = false;

/** Call a function now, and after each change. Returns the way to stop. @param {() => void} paint */
export function onRedraw(paint) {
  painters.add(paint);
  redraw();
  return () => void painters.delete(paint);
}

/** Keep a view drawn in an element. Returns the way to stop. @param {Element | ShadowRoot} root @param {() => View} view */
export const mount = (root, view) => onRedraw(() => render(root, view()));

/** Draw everything, once the running code has finished changing things. */
export function redraw() {
  if (requested) return;
  requested = true;
  queueMicrotask(() => {
    requested = false;
    for (const paint of painters) paint();
  });
}

/** Change some passing state of a view's own, and draw it. @template {object} T @param {T} state @param {Partial<T>} changes */
export function set(state, changes) {
  Object.assign(state, changes);
  redraw();
}
