/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * While redraw.js builds a screen, an element that is in `root` already stays there, and a stand-in
 * takes its place in what is built.
 * @type {{root: Element | null, kept: Map<Node, Node>}}
 */
export const building = { root: null, kept: new Map() };
/** @type {WeakMap<Element, [string, EventListener][]>} */
export const listeners = new WeakMap();

/**
 * @param {Element} element
 * @param {string} type
 * @param {(event: any) => unknown} listener
 */
export function listen(element, type, listener) {
  element.addEventListener(type, listener);
  listeners.set(element, [...(listeners.get(element) ?? []), [type, listener]]);
}

/**
 * Builds an element. Strings become text nodes, so nobody's name is ever read as markup.
 * `onclick` and the like add listeners; an attribute that is false or absent is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      listen(element, name.slice(2), /** @type {EventListener} */ (value));
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      element.toggleAttribute(name, value);
    } else if (value !== null && value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children, skipping the absent ones.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  const { root, kept } = building;
  const nodes = present.map((child) => {
    if (!(child instanceof Node)) return `${child}`;
    if (!root?.contains(child) || element.isConnected) return child;
    const standIn = new Comment();
    kept.set(standIn, child);
    return standIn;
  });
  element.replaceChildren(...nodes);
}

/**
 * Leaves the same words alone, since a screen reader would repeat them.
 * @param {string} selector
 * @param {string} text
 */
export function write(selector, text) {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * An element that the page's template promises.
 * @param {string} selector
 * @param {ParentNode} [root]
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * What the server put into `<script type="application/json" id="…">`.
 * @param {string} id
 */
export function embedded(id) {
  return JSON.parse(document.getElementById(id)?.textContent || "null");
}

/** @param {string} outline path data on a 24 × 24 grid */
export function icon(outline) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  return svg;
}
