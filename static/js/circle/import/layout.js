// The user has the last word on which sheets are read, and on what each column and date means.
import { choices, toggle } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { t } from "../../core/words.js";

/** @import { Chosen, Column, Part, Preview, Worksheet } from "./types.js" */
/** @typedef {(change: Chosen) => void} Choose */

const YEARS_OFFERED = 30;

/**
 * The earlier choices under one header that cannot stand beside each part.
 * @type {Record<Part, Part[]>}
 */
const OUSTS = {
  date: ["date"],
  person: ["name", "amount"],
  name: ["name", "person"],
  amount: ["amount", "person"],
  left_out: [],
};

/**
 * @param {Worksheet} sheet
 * @param {Column} column
 * @param {Chosen} chosen
 * @param {Choose} choose
 */
function columnParts(sheet, column, chosen, choose) {
  /** @type {{value: Part, label: string}[]} */
  const options = [
    { value: "date", label: t("Date") },
    { value: "person", label: t("A person") },
    { value: "name", label: t("Names") },
    { value: "amount", label: t("Amounts") },
    { value: "left_out", label: t("Leave out") },
  ];
  const onChange = (/** @type {Part} */ part) => {
    const columns = { ...chosen.columns };
    for (const { id, header_row } of sheet.columns) {
      if (header_row === column.header_row && OUSTS[part].includes(columns[id])) delete columns[id];
    }
    choose({ columns: { ...columns, [column.id]: part } });
  };
  const cell = `${column.letters}${column.header_row}`;
  const label = [sheet.name, cell, column.heading].filter(Boolean).join(" ");
  return el(
    "li",
    { class: column.part === "left_out" ? "left-out" : "" },
    el(
      "p",
      { translate: "no" },
      el("span", { class: "cell" }, cell),
      el("b", {}, el("bdi", {}, column.heading)),
      el("span", { class: "hint" }, column.samples.join(" · ")),
    ),
    choices({ label, options, value: column.part, onChange, hideLabel: true }).element,
  );
}

/** @param {Preview} preview @param {Chosen} chosen @param {Choose} choose */
export function sheetsAndColumns({ sheets }, chosen, choose) {
  const sheetSwitch = (/** @type {Worksheet} */ sheet) => {
    const onChange = (/** @type {boolean} */ on) => {
      const used = sheets.filter((each) => (each === sheet ? on : each.used));
      // No sheet has the number 0, and an empty list would ask for the guess again.
      choose({ sheets: [0, ...used.map(({ number }) => number)] });
    };
    const label = t("Sheet “{name}”", { name: sheet.name });
    return toggle({ label, checked: sheet.used, onChange }).element;
  };
  return [
    el("h3", {}, t("What each column holds")),
    el(
      "p",
      { class: "hint" },
      t("“A person” is one player's column. “Names” and “Amounts” are for a row per player."),
    ),
    ...sheets.flatMap((sheet) => [
      sheets.length > 1 && sheetSwitch(sheet),
      sheet.used &&
        el(
          "ul",
          { class: "column-parts" },
          sheet.columns.map((column) => columnParts(sheet, column, chosen, choose)),
        ),
    ]),
  ];
}

/** @param {Preview} preview @param {Chosen} chosen @param {Choose} choose */
export function dateQuestions({ sheets }, chosen, choose) {
  const used = sheets.filter((sheet) => sheet.used);
  const doubtful = used.find((sheet) => sheet.date_orders.length);
  /** @type {Record<string, string>} */
  const labels = { dmy: t("Day first"), mdy: t("Month first"), ymd: t("Year first") };
  return [
    used.some((sheet) => sheet.lacks_year) && yearQuestion(chosen, choose),
    doubtful &&
      choices({
        label: t("How are the dates written?"),
        options: doubtful.date_orders.map((value) => ({ value, label: labels[value] })),
        value: doubtful.date_order,
        onChange: (date_order) => choose({ date_order }),
      }).element,
  ];
}

/** @param {Chosen} chosen @param {Choose} choose */
function yearQuestion(chosen, choose) {
  const years = Array.from({ length: YEARS_OFFERED }, (_, ago) => new Date().getFullYear() - ago);
  const list = el(
    "select",
    {
      id: "first-year",
      name: "year",
      class: "input",
      onchange: () => choose({ year: list.value }),
    },
    el("option", { value: "" }, t("Choose the year")),
    years.map((year) => el("option", { selected: `${year}` === chosen.year }, year)),
  );
  const label = t("These dates have no year. Which year is the top one?");
  return el("div", { class: "field" }, el("label", { class: "label", for: list.id }, label), list);
}
