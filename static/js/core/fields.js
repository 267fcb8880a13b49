import { parseAmount, points } from "./amounts.js";
import { guarded } from "./controls.js";
import { el, listen } from "./dom.js";
import { newId } from "./ids.js";
import { t } from "./words.js";

/**
 * A labelled input with a place for its error. Other options become the input's attributes.
 * @param {{label: string, hint?: string} & Record<string, unknown>} options
 */
export function field({ label, hint, ...attributes }) {
  const id = `field-${newId()}`;
  const error = el("p", { class: "error", id: `${id}-error`, role: "alert" });
  const input = el("input", {
    id,
    class: "input",
    type: "text",
    autocomplete: "off",
    "aria-describedby": error.id,
    ...attributes,
  });
  /** @param {string} message empty to clear it */
  const setError = (message) => {
    error.textContent = message;
    input.setAttribute("aria-invalid", `${Boolean(message)}`);
  };
  input.addEventListener("input", () => setError(""));
  const element = el(
    "div",
    { class: "field" },
    el("label", { class: "label", for: id }, label),
    input,
    hint && el("p", { class: "hint" }, hint),
    error,
  );
  return { element, input, setError };
}

/** @param {{label: string, amount?: number, hint?: string} & Record<string, unknown>} options */
export function amountField({ amount, ...options }) {
  const value = amount === undefined ? "" : points(amount);
  const control = field({ inputmode: "decimal", value, ...options });
  return {
    ...control,
    /** The amount in hundredths; or null, with the reason beside the field and the text kept. */
    read() {
      const parsed = parseAmount(control.input.value);
      control.setError(parsed.error ?? "");
      return parsed.amount ?? null;
    },
    /** @param {number} hundredths */
    set(hundredths) {
      control.input.value = points(hundredths);
      control.setError("");
    },
  };
}

/** @param {string} [day] as `2025-03-07`; by default this phone's today */
export function dateField(day) {
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const value = day ?? today.toISOString().slice(0, 10);
  const control = field({ label: t("Date"), type: "date", value });
  return { ...control, read: () => control.input.value || value };
}

/**
 * One of a list that may be too long for a row of buttons.
 * @template Value
 * @param {object} list
 * @param {string} list.label
 * @param {{value: Value, label: string}[]} list.options
 * @param {Value | undefined} list.value
 * @param {string} [list.hint]
 * @param {string} [list.none] what choosing nothing is called
 * @param {(value: Value | undefined) => void} list.onChange
 */
export function listField({ label, options, value, hint, none = t("Choose…"), onChange }) {
  const id = `field-${newId()}`;
  const select = el(
    "select",
    { id, class: "input", onchange: () => onChange(options[select.selectedIndex - 1]?.value) },
    el("option", {}, none),
    options.map((option) =>
      el("option", { selected: option.value === value, translate: "no" }, option.label),
    ),
  );
  return el(
    "div",
    { class: "field" },
    el("label", { class: "label", for: id }, label),
    select,
    hint && el("p", { class: "hint" }, hint),
  );
}

/**
 * Makes a form submit through `action`: once at a time, and never on the Enter that picks a
 * Chinese character.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
function onSubmit(element, action) {
  const submit = guarded(action);
  listen(element, "keydown", (event) => {
    // Safari ends the composition before this event, which then only has the IME's key code.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && composing) event.preventDefault();
  });
  listen(element, "submit", (event) => {
    event.preventDefault();
    submit(event);
  });
}

/**
 * @param {() => unknown} action
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function form(action, ...children) {
  const element = el("form", { class: "stack", novalidate: true }, ...children);
  onSubmit(element, action);
  return element;
}

/** @param {string} label */
export function submitButton(label) {
  return el("button", { type: "submit", class: "button primary" }, label);
}
