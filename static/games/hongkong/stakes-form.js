// From faan to points, with the resulting table under the options.
import { parseAmount, points } from "../../js/core/amounts.js";
import { choices as row } from "../../js/core/controls.js";
import { el, fill } from "../../js/core/dom.js";
import { amountField } from "../../js/core/fields.js";
import { language, t } from "../../js/core/words.js";
import { numberSelect, refuse } from "../../js/open/rules-form.js";
import { pointsTable, portionsOf } from "./points-table.js";

const CUSTOM = -1;

/**
 * @param {Record<string, any>} rules
 * @param {any} choices
 */
export function baseName({ base, portions }, choices) {
  const label = choices.bases.find((/** @type {any} */ one) => one.base === base)?.label;
  return portions ? t("Custom") : (label?.[language] ?? label?.yue ?? points(base));
}

/** @param {any} choices the server's defaults and tables */
export function stakesForm(choices) {
  /** @type {number[]} */
  const named = choices.bases.map((/** @type {any} */ { base }) => base);
  const highest = choices.rises.half.length - 1;
  let { base } = choices.usual;

  const picker = row({
    label: t("Stakes"),
    options: [
      ...named.map((value) => ({ value, label: baseName({ base: value }, choices) })),
      { value: CUSTOM, label: t("Custom") },
    ],
    onChange(chosen) {
      if (chosen !== CUSTOM) base = chosen;
      else if (typed.hidden) writePortions(portionsOf({ base, rise: rise.value }, choices));
      show();
    },
  });
  /** @param {string} label @param {Record<string, string>} labels */
  const either = (label, labels) =>
    row({
      label,
      hideLabel: true,
      options: Object.entries(labels).map(([value, text]) => ({ value, label: text })),
      onChange: show,
    });
  const rise = either(t("How the points rise"), {
    half: t("Slow doubling"),
    full: t("Full doubling"),
  });
  const pays = either(t("What the discarder pays"), { all: t("Pays all"), half: t("Pays half") });
  const faan = (/** @type {number} */ count) => t("{faan} faan", { faan: count });
  const least = numberSelect(t("Least to win"), [0, highest], faan);
  const most = numberSelect(t("Limit"), [0, highest], faan);
  const portions = Array.from({ length: highest + 1 }, (_, count) =>
    amountField({ label: t("A portion at {faan} faan", { faan: count }) }),
  );
  const typed = el("div", { class: "side-by-side" }, ...portions.map(({ element }) => element));
  const table = el("div");
  const trouble = el("p", { class: "error", role: "alert" });

  typed.addEventListener("input", show);
  least.input.addEventListener("change", () => {
    most.value = Math.max(least.value, most.value);
    show();
  });
  most.input.addEventListener("change", () => {
    least.value = Math.min(least.value, most.value);
    show();
  });

  /** @param {number[]} amounts */
  function writePortions(amounts) {
    portions.forEach((field, count) => {
      field.input.value = count in amounts ? points(amounts[count]) : "";
      field.setError("");
    });
  }

  /** The rules as they stand. A portion that is no amount is NaN, unless it is never paid. */
  function current() {
    const amounts = portions.slice(0, most.value + 1).map(({ input }, count) => {
      const { amount = Number.NaN } = parseAmount(input.value);
      return count < least.value && amount % 2 !== 0 ? 0 : amount;
    });
    return {
      base,
      rise: rise.value,
      portions: picker.value === CUSTOM ? amounts : null,
      min_faan: least.value,
      max_faan: most.value,
      discarder_pays: pays.value,
    };
  }

  function show() {
    typed.hidden = picker.value !== CUSTOM;
    rise.element.hidden = !typed.hidden;
    portions.forEach(({ element }, count) => {
      element.hidden = count < least.value || count > most.value;
    });
    trouble.textContent = "";
    fill(table, pointsTable(current(), choices));
  }

  return {
    element: el(
      "div",
      { class: "stack" },
      picker.element,
      el("div", { class: "side-by-side pairs" }, rise.element, pays.element),
      el("div", { class: "side-by-side" }, least.element, most.element),
      [typed, trouble, table],
    ),
    /** @param {Record<string, any>} rules */
    write(rules) {
      base = rules.base;
      picker.set(rules.portions ? CUSTOM : base);
      rise.set(rules.rise);
      pays.set(rules.discarder_pays);
      least.value = rules.min_faan;
      most.value = rules.max_faan;
      writePortions(portionsOf(rules, choices));
      show();
    },
    read() {
      const paid = typed.hidden ? [] : portions.slice(least.value, most.value + 1);
      const wrong = paid.filter((field) => field.read() === null);
      return refuse(wrong[0]) ? null : current();
    },
    /** @param {string[]} path @param {string} message */
    showError([rule, count], message) {
      if (rule === "portions" && refuse(portions[Number(count)], message)) return true;
      if (rule in current()) trouble.textContent = message;
      return rule in current();
    },
  };
}
