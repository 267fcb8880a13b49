// What a game's part of the opening form, and its table's settings, are made of.
import { request } from "../core/api.js";
import { toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { newId } from "../core/ids.js";
import { language } from "../core/words.js";

/**
 * A game's defaults and limits.
 * @param {string} game
 */
export const optionChoices = (game) => request("GET", `/api/games/${game}/options`);

/** @param {{seating: {counts: number[], usual: number, names: Record<string, string>[]}}} choices */
export const seatingOf = ({ seating: { counts, usual, names } }) => ({
  seatCounts: counts,
  seats: usual,
  seatName: (/** @type {number} */ seat) => names[seat][language],
});

/**
 * Switches by the rule that each sets.
 * @param {Record<string, {label: string, hint?: string}>} labels
 */
export function switchesForm(labels) {
  const all = Object.entries(labels).map(([rule, words]) => ({ rule, ...words, ...toggle(words) }));
  return {
    elements: all.map(({ element }) => element),
    /** @param {Record<string, any>} rules */
    write(rules) {
      for (const { rule, input } of all) input.checked = rules[rule];
    },
    read: () => Object.fromEntries(all.map(({ rule, input }) => [rule, input.checked])),
    digest: () => all.filter(({ input }) => input.checked).map(({ label }) => label),
  };
}

/**
 * One of a run of whole numbers, in the phone's own picker.
 * @param {string} label
 * @param {[number, number]} range
 * @param {(number: number) => string} [worded]
 */
export function numberSelect(label, [least, most], worded = String) {
  const numbers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const id = `select-${newId()}`;
  const input = el(
    "select",
    { id, class: "input" },
    numbers.map((value) => el("option", { value }, worded(value))),
  );
  return {
    input,
    element: el("div", { class: "field" }, el("label", { class: "label", for: id }, label), input),
    get value() {
      return Number(input.value);
    },
    set value(number) {
      input.value = `${number}`;
    },
  };
}

/**
 * @param {string} title
 * @param {...Node} children
 */
export function fold(title, ...children) {
  const content = el("div", { class: "stack" }, children);
  return el("details", { class: "rare-rules" }, el("summary", {}, title), content);
}

/**
 * A game's part of the opening form, as the form of a table's settings.
 * @param {any} options
 * @param {Record<string, any>} rules
 * @returns {import("../sync/types.js").RulesForm}
 */
export function asSettings(options, rules) {
  options.write({ rules });
  return {
    element: el("div", { class: "stack" }, options.first, options.element, options.houseRules),
    read: () => options.read()?.rules ?? null,
    showError: options.showError,
  };
}

/**
 * Says why beside a field, wherever it is folded away.
 * @param {{input: HTMLElement, setError: (message: string) => void} | undefined} control
 * @param {string} [message] if the field does not show one already
 */
export function refuse(control, message) {
  if (!control) return false;
  if (message) control.setError(message);
  for (let one = control.input.parentElement; one; one = one.parentElement) {
    if (one instanceof HTMLDetailsElement) one.open = true;
  }
  control.input.focus();
  return true;
}
