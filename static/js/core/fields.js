import { parseAmount, points } from "./amounts.js";
import { guarded } from "./controls.js";
import { el, listen } from "./dom.js";
import { newId } from "./ids.js";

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

/**
 * Makes a form submit through `action`: once at a time, and never on the Enter that picks a
 * Chinese character.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
export function onSubmit(element, action) {
  const submit = guarded(action);
  listen(element, "keydown", (event) => {
    // Safari ends the composition before this event, which then only has the IME's key code.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && composing) event.preventDefault();
  });
  listen(element, "submit", (event) => {
    event.preventDefault();
    submit();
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
