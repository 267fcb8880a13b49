import { signed, tone } from "../../core/amounts.js";
import { el } from "../../core/dom.js";
import { day, t, tn } from "../../core/words.js";

/** @import { Preview } from "./types.js" */

const WARNINGS_AT_FIRST = 5;

/** @param {string} date */
const fullDate = (date) => day(date, undefined, { dateStyle: "medium" });

/** @param {string[]} texts */
const list = (texts) =>
  el(
    "ul",
    {},
    texts.map((text) => el("li", {}, text)),
  );

/** @param {Preview} preview */
export function seriousWarnings({ warnings, serious, rivals }) {
  const texts = warnings.slice(rivals.length, serious);
  const rest = texts.slice(WARNINGS_AT_FIRST);
  const more = tn("{count} more warning", "{count} more warnings", rest.length);
  return (
    texts.length > 0 &&
    el(
      "div",
      { class: "caution" },
      el("h3", {}, t("Please check")),
      list(texts.slice(0, WARNINGS_AT_FIRST)),
      rest.length > 0 && el("details", {}, el("summary", {}, more), list(rest)),
    )
  );
}

/** @param {Preview} preview */
export const leftOut = ({ warnings, serious }) =>
  warnings.length > serious && el("div", { class: "hint left-out" }, list(warnings.slice(serious)));

/**
 * Each person's total is there to be checked against the spreadsheet's own.
 * @param {Preview} preview
 */
export function peopleFound({ people, nights }) {
  const sums = new Map(people.map(({ name }) => [name, { nights: 0, total: 0 }]));
  for (const { name, total } of nights.flatMap(({ results }) => results)) {
    const before = sums.get(name) ?? { nights: 0, total: 0 };
    sums.set(name, { nights: before.nights + 1, total: before.total + total });
  }
  const rows = people.map(({ name, known }) => {
    const { nights: count = 0, total = 0 } = sums.get(name) ?? {};
    const facts = [
      tn("{count} night", "{count} nights", count),
      known ? t("In the circle") : t("New to the circle"),
    ];
    return el(
      "li",
      {},
      el(
        "span",
        { class: "who" },
        el("b", { translate: "no" }, name),
        el("span", { class: "hint" }, facts.join(" · ")),
      ),
      el("b", { class: `figure ${tone(total)}` }, signed(total)),
    );
  });
  const dates = nights.map(({ date }) => date.replaceAll("-", "/"));
  return [
    el("h3", { class: "label" }, tn("{count} person", "{count} people", people.length)),
    el("ul", { class: "figure-list" }, rows),
    el(
      "details",
      {},
      el("summary", {}, t("Every date")),
      el("p", { class: "hint" }, dates.join(" · ")),
    ),
  ];
}

/** @param {Preview} preview */
export function nightsFound({ nights, added }) {
  const [first, last] = [nights[0], nights[nights.length - 1]].map(({ date }) => fullDate(date));
  const known = nights.length - added;
  return el(
    "div",
    { class: "well found" },
    el("h3", {}, tn("{count} night found", "{count} nights found", nights.length)),
    el("p", {}, first === last ? first : t("{first} to {last}", { first, last })),
    known > 0 &&
      el(
        "p",
        {},
        tn("{count} is in the circle already.", "{count} are in the circle already.", known),
      ),
    el(
      "p",
      { class: "hint" },
      t("Past results count in the standings, and never in who pays whom."),
    ),
  );
}
