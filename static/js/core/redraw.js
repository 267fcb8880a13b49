// The one way in which a screen follows its state.
import { building, fill, listeners } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

const CONTROLS = "button, a, input, select, textarea, summary, [tabindex]";

/**
 * What a finger is on, and what a word is being composed in. Replacing one would lose the tap or
 * the word, so a redraw waits.
 * @type {Record<"pressed" | "composing", Node | null>}
 */
const busy = { pressed: null, composing: null };
/** @type {Map<Element, () => void>} */
const postponed = new Map();

/**
 * @param {keyof typeof busy} what
 * @param {string} start
 * @param {string[]} ends
 */
function watch(what, start, ends) {
  /** @param {Event} event */
  const hold = ({ target }) => {
    busy[what] = target instanceof Element ? target.closest(CONTROLS) : null;
  };
  const release = () => {
    busy[what] = null;
    setTimeout(() => [...postponed.values()].map((again) => again()));
  };
  addEventListener(start, hold, true);
  for (const end of ends) addEventListener(end, release, true);
}
// A list of options or a context menu can swallow the end of a press.
watch("pressed", "pointerdown", ["pointerup", "pointercancel", "change", "contextmenu"]);
watch("composing", "compositionstart", ["compositionend", "focusout"]);

/**
 * Names each element so that it is known again: by `data-key`, `name`, or else its group and words.
 * @param {Element} root
 * @param {string} selector
 */
function keyed(root, selector) {
  /** @type {Map<string, HTMLInputElement>} */
  const found = new Map();
  for (const one of /** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll(selector))) {
    const group = one.closest("[role=group]")?.getAttribute("aria-label");
    const words = one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent;
    let key = one.dataset.key ?? (one.name || `${group}/${words}`);
    while (found.has(key)) key += "+";
    found.set(key, one);
  }
  return found;
}

/**
 * What a control or a form in `root` is known by, before and after a redraw.
 * @param {Element} control
 * @param {Element} root
 */
export function nameOf(control, root) {
  if (control.matches("form"))
    return `form ${[...root.querySelectorAll("form")].indexOf(/** @type {HTMLFormElement} */ (control))}`;
  return [...keyed(root, CONTROLS)].find(([, one]) => one === control)?.[0] ?? control.className;
}

/**
 * Gives `parent` these children without moving any that it has already.
 * @param {Element} parent
 * @param {Node[]} children
 * @param {Map<Node, Node>} kept stand-ins for elements that are on screen
 */
function place(parent, children, kept) {
  const wanted = children.map((child) => {
    const inner = [...kept].filter(([standIn]) => child !== standIn && child.contains(standIn));
    const typing = inner.find(([, real]) => real.contains(document.activeElement))?.[1];
    const old =
      typing && [...parent.children].find((one) => one !== typing && one.contains(typing));
    if (!old || old.nodeName !== child.nodeName) {
      for (const [standIn, real] of inner) standIn.parentNode?.replaceChild(real, standIn);
      return kept.get(child) ?? child;
    }
    // Moving a field would close the phone's keyboard, so what is around it takes on the new looks.
    const fresh = /** @type {Element} */ (child);
    for (const { name } of [...old.attributes]) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) {
      if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
      else old.setAttribute(name, value);
    }
    for (const [type, listener] of listeners.get(old) ?? [])
      old.removeEventListener(type, listener);
    for (const [type, listener] of listeners.get(fresh) ?? []) old.addEventListener(type, listener);
    listeners.set(old, listeners.get(fresh) ?? []);
    place(old, [...fresh.childNodes], kept);
    return old;
  });
  for (const old of [...parent.childNodes]) if (!wanted.includes(old)) old.remove();
  wanted.forEach((child, index) => {
    const there = parent.childNodes[index] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

/**
 * Notes how far everything in and around `root` is scrolled, and which line is being read.
 * @param {Element} root
 * @returns {() => void} puts them back
 */
function scrollPlaces(root) {
  const top = (/** @type {Element} */ one) => one.getBoundingClientRect().top;
  const marked = () => keyed(root, "[data-key]");
  /** @type {[string, Element][]} */
  const scrollers = [["", root.closest("dialog") ?? root], ["", root], ...marked()];
  const places = scrollers
    .filter(([, one]) => one.scrollTop || one.scrollLeft)
    .map(([key, one]) => {
      const line = [...marked()].find(([, row]) => one.contains(row) && top(row) > top(one));
      return { key, one, x: one.scrollLeft, y: one.scrollTop, line, at: line ? top(line[1]) : 0 };
    });
  return () => {
    for (const { key, one, x, y, line, at } of places) {
      const scroller = marked().get(key) ?? one;
      scroller.scrollTo(x, y);
      const again = y && line && marked().get(line[0]);
      if (again) scroller.scrollTop += top(again) - at;
    }
  };
}

/**
 * Moves the focus and leaves the page where it is. Chrome on Android ignores `preventScroll`.
 * @param {HTMLElement} element
 */
export function focusInPlace(element) {
  /** @type {[Element, number, number][]} */
  const places = [];
  for (let one = element.parentElement; one; one = one.parentElement) {
    places.push([one, one.scrollLeft, one.scrollTop]);
  }
  element.focus({ preventScroll: true });
  for (const [one, x, y] of places) one.scrollTo(x, y);
}

/**
 * Fills `root` with what `screen` returns, and keeps focus, scroll and typed text. An element that
 * is made once, outside `screen`, stays where it is.
 * @param {Element} root
 * @param {() => Child | (Child | Child[])[]} screen
 */
export function redraw(root, screen) {
  postponed.delete(root);
  const postpone = () => void postponed.set(root, () => redraw(root, screen));
  if (root.contains(busy.pressed)) return postpone();
  const before = [...keyed(root, CONTROLS)];
  const focused = before.findIndex(([, one]) => one === document.activeElement);
  const scrollBack = scrollPlaces(root);

  const outer = { ...building };
  const kept = new Map();
  const fresh = document.createElement("div");
  try {
    Object.assign(building, { root, kept });
    fill(fresh, ...[screen()].flat());
  } finally {
    Object.assign(building, outer);
  }
  const stays = [...kept.values()].some((real) => real.contains(busy.composing));
  if (root.contains(busy.composing) && !stays) return postpone();
  place(root, [...fresh.childNodes], kept);

  const after = keyed(root, CONTROLS);
  for (const [key, old] of before) {
    const again = after.get(key);
    if (!again || again === old || again.defaultValue !== old.defaultValue) continue;
    if (old.selectionStart === null || old.selectionStart === undefined) continue;
    again.value = old.value;
    again.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  if (focused >= 0 && !root.contains(document.activeElement)) {
    const controls = [...after.values()];
    const again = after.get(before[focused][0]) ?? controls[focused] ?? controls.at(-1);
    if (again) focusInPlace(again);
  }
  scrollBack();
}
