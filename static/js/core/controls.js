import { explain } from "./api.js";
import { el } from "./dom.js";
import { once } from "./double-tap.js";
import { toast } from "./toast.js";

/**
 * Wraps an action so that it ignores taps while it runs, and tells the user if it fails. As a
 * listener it also holds for the control that a redraw puts in this one's place.
 * @param {() => unknown} action
 */
export function guarded(action) {
  let running = false;
  return async (/** @type {unknown} */ tap = undefined) => {
    if (running) return tap instanceof Event ? tap.preventDefault() : undefined;
    running = true;
    try {
      if (tap instanceof Event && tap.currentTarget instanceof Element) {
        await once(tap, tap.currentTarget, action);
      } else await action();
    } catch (error) {
      toast(explain(error));
    } finally {
      running = false;
    }
  };
}

/**
 * Gives an action to a button of the page's template, if the page has it.
 * @param {string} selector
 * @param {() => unknown} action
 */
export function onTap(selector, action) {
  document.querySelector(selector)?.addEventListener("click", guarded(action));
}

/**
 * @param {import("./dom.js").Child | import("./dom.js").Child[]} label
 * @param {() => unknown} action
 * @param {string} [kind] `primary`, `danger` or `quiet`
 */
export function button(label, action, kind = "") {
  return el("button", { type: "button", class: `button ${kind}`, onclick: guarded(action) }, label);
}

/**
 * A row of options. Given an array as `value`, it shows several as chosen; `onChange` always gets
 * the option that was tapped, and the caller then passes the new array to `set`.
 * @template Value
 * @param {object} group
 * @param {string} group.label
 * @param {{value: Value, label: string, hint?: string, disabled?: boolean}[]} group.options
 * @param {Value | Value[]} [group.value]
 * @param {(value: Value) => void} [group.onChange]
 * @param {number} [group.columns]
 * @param {boolean} [group.hideLabel]
 */
export function choices({ label, options, value, onChange, columns, hideLabel }) {
  const buttons = options.map((option) => {
    const onclick = () => {
      if (!Array.isArray(control.value)) control.set(option.value);
      onChange?.(option.value);
    };
    return el(
      "button",
      { type: "button", class: "choice", disabled: option.disabled, onclick },
      option.label,
      option.hint && el("small", {}, option.hint),
    );
  });
  // Equal columns would break a name such as Christopher in two.
  const wordy = !columns && options.some((option) => /\w{6}/.test(option.label));
  const grid = el("div", { class: wordy ? "options wordy" : "options" }, buttons);
  // In large text they would break a short word or an amount too.
  const lettered = options.some((option) => /[\w/.,]{4}/.test(option.label));
  grid.classList.toggle("lettered", lettered);
  grid.style.setProperty("--columns", `${columns ?? options.length}`);
  const control = {
    element: el(
      "div",
      { class: "choices", role: "group", "aria-label": label },
      !hideLabel && el("span", { class: "label", "aria-hidden": true }, label),
      grid,
    ),
    value,
    /** @param {Value | Value[] | undefined} chosen */
    set(chosen) {
      control.value = chosen;
      options.forEach((option, index) => {
        const pressed = Array.isArray(chosen)
          ? chosen.includes(option.value)
          : chosen === option.value;
        buttons[index].setAttribute("aria-pressed", `${pressed}`);
      });
    },
  };
  control.set(value);
  return control;
}

/** @param {{label: string, hint?: string, checked?: boolean, onChange?: (on: boolean) => void}} options */
export function toggle({ label, hint, checked, onChange }) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange?.(input.checked));
  const text = el("span", {}, label, hint && el("span", { class: "hint" }, hint));
  return { element: el("label", { class: "switch" }, text, input), input };
}
