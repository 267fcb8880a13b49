// The multipliers that a table names for itself.
import { button } from "../../js/core/controls.js";
import { el, icon } from "../../js/core/dom.js";
import { field } from "../../js/core/fields.js";
import { redraw } from "../../js/core/redraw.js";
import { t } from "../../js/core/words.js";
import { numberSelect, refuse } from "../../js/open/rules-form.js";

/** @typedef {{name: string, times: number}} Multiplier */

/** @param {{most_multipliers: number, times: [number, number]}} limits */
export function multipliersForm({ most_multipliers: most, times: range }) {
  const common = [
    { name: t("All pungs"), times: 2 },
    { name: t("No jokers"), times: 2 },
    { name: t("After a kong"), times: 2 },
    { name: t("Seven pairs"), times: 4 },
  ];
  /** @type {ReturnType<typeof rowOf>[]} */
  let rows = [];
  const element = el("div", { class: "field", role: "group", "aria-label": t("Multipliers") });

  /** @param {Multiplier} multiplier */
  function rowOf(multiplier) {
    const name = field({ label: t("Multiplier's name"), value: multiplier.name });
    const times = numberSelect(t("Times"), range, (number) => `×${number}`);
    times.value = multiplier.times;
    const onclick = () => {
      rows = rows.filter((row) => row.name !== name);
      draw();
    };
    const remove = el(
      "button",
      { type: "button", class: "icon-button", "aria-label": t("Remove this multiplier"), onclick },
      icon("M6 6l12 12M18 6 6 18"),
    );
    const line = el("div", { class: "multiplier" }, name.element, times.element, remove);
    return { name, times, line };
  }

  /** @param {Multiplier} multiplier */
  function add(multiplier) {
    const row = rowOf(multiplier);
    rows.push(row);
    draw();
    if (!multiplier.name) row.name.input.focus();
  }

  function draw() {
    const unused = common.filter(({ name }) => !rows.some((row) => row.name.input.value === name));
    redraw(element, () => [
      el("b", {}, t("Multipliers")),
      el(
        "p",
        { class: "hint" },
        t("A win ticks any of them, and its share is multiplied by each."),
      ),
      rows.map((row) => row.line),
      rows.length < most &&
        el(
          "div",
          { class: "suggestions" },
          unused.map((one) => button(`＋${one.name} ×${one.times}`, () => add(one))),
          button(t("＋Another"), () => add({ name: "", times: range[0] })),
        ),
    ]);
  }

  return {
    element,
    /** @param {Multiplier[]} multipliers */
    write(multipliers) {
      rows = multipliers.map(rowOf);
      draw();
    },
    read: () => rows.map((row) => ({ name: row.name.input.value.trim(), times: row.times.value })),
    /** @param {number} index @param {string} message */
    showError: (index, message) => refuse(rows[index]?.name, message),
  };
}
