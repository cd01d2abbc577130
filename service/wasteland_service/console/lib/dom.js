// Views describe elements with `h`, and `render` brings the page into line. Text only ever becomes a text
// node, so no name can become markup. Elements are kept, and with them focus, scrolling and a drag under way.

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "value", "checked", "mounted"]);

/** @type {WeakMap<Node, ViewNode>} */
const drawnFrom = new WeakMap();
/** @type {WeakMap<Node, Map<string, ChildNode>>} */
const childrenOf = new WeakMap();

/**
 * @param {string} selector A tag and its classes: `p.note.small`.
 * @param {Record<string, any> | null} [props] Attributes, `on…` handlers, `key`, and `mounted(element)`.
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
  if (view === null || view === undefined || view === false || view === "") return [null];
  return [typeof view === "number" ? String(view) : view];
}

/**
 * @param {Element} parent
 * @param {View} view
 * @param {boolean} settled False while an edit is unanswered or refused, so that what was typed stays put.
 */
export function render(parent, view, settled) {
  const old = childrenOf.get(parent) ?? new Map();
  /** @type {Map<string, [ChildNode, ViewNode | string]>} */
  const wanted = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const child of flatten(view)) {
    if (child === null) continue;
    // Without a key, a child is known by its place among siblings of its own tag and first class.
    const kind =
      typeof child === "string" ? "" : `${child.tag} ${child.props.key ?? child.props.class?.split(" ")[0]}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const key = `${counts.get(kind)} ${kind}`;
    wanted.set(key, [old.get(key) ?? create(parent, child), child]);
  }
  for (const [key, node] of old) if (!wanted.has(key)) node.remove();
  let next = parent.firstChild;
  for (const [node, child] of wanted.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child !== "string") update(node, child, settled);
    else if (node.nodeValue !== child) node.nodeValue = child;
  }
  childrenOf.set(parent, new Map([...wanted].map(([key, [node]]) => [key, node])));
}

/** @param {Element} parent @param {ViewNode | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawing = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {any} element @param {ViewNode} view @param {boolean} settled */
function update(element, view, settled) {
  const before = drawnFrom.get(element);
  if (before === view) return;
  drawnFrom.set(element, view);
  const { props } = view;
  for (const name of Object.keys({ ...before?.props, ...props })) {
    const value = props[name];
    if (NOT_ATTRIBUTES.has(name) || value === before?.props[name]) continue;
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (name.startsWith("aria-") && typeof value === "boolean")
      element.setAttribute(name, String(value));
    else if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  render(element, view.children, settled);
  const focused = element === document.activeElement;
  const typing = focused && element.matches("input:not([type=checkbox], [type=radio])");
  for (const name of ["value", "checked"]) {
    if (!(name in props)) continue;
    const changed = props[name] !== before?.props[name];
    const due = !before || (settled && !typing) || (changed && !focused);
    if (due && (!before || String(element[name]) !== String(props[name] ?? "")))
      element[name] = props[name] ?? "";
  }
  if (!before) props.mounted?.(element);
}

let draw = () => {};
let requested = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  redraw();
}

/** Draw the page once the running code has finished changing things. */
export function redraw() {
  if (requested) return;
  requested = true;
  queueMicrotask(() => {
    requested = false;
    draw();
  });
}

/** Change some of a view's own state, and draw it. @template {object} T @param {T} state @param {Partial<T>} changes */
export function set(state, changes) {
  Object.assign(state, changes);
  redraw();
}
