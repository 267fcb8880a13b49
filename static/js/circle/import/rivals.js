// Nights that the circle has with other totals. Only the organiser knows which figures are right.
import { signed } from "../../core/amounts.js";
import { choices } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { day, t, tn } from "../../core/words.js";
import { pairs } from "./requests.js";

/** @import { Decision, Result, Rival } from "./types.js" */

const MOST_LISTED = 50;

/** @param {string} label @param {Result[]} results */
const figures = (label, results) =>
  el(
    "p",
    {},
    el("span", { class: "hint" }, label),
    results.map(({ name, total }) =>
      el("span", { translate: "no" }, el("bdi", {}, name), ` ${signed(total)}`),
    ),
  );

/**
 * @param {Rival[]} rivals
 * @param {() => void} redraw
 */
export function rivalDecisions(rivals, redraw) {
  /** @type {Decision | undefined} */
  let forAll;
  /** @type {Record<string, Decision>} */
  let each = {};

  /** @param {Rival} rival */
  function decision({ id, replaceable }) {
    const chosen = each[id] ?? forAll;
    return chosen === "replace" && !replaceable ? "skip" : chosen;
  }

  /**
   * @param {string} label
   * @param {boolean} replaceable
   * @param {Decision | undefined} value
   * @param {(decision: Decision) => void} decide
   * @param {boolean} hideLabel
   */
  function question(label, replaceable, value, decide, hideLabel) {
    /** @type {{value: Decision, label: string}[]} */
    const options = [
      { value: "replace", label: t("Use the file's") },
      { value: "skip", label: t("Keep the circle's") },
      { value: "add", label: t("Keep both") },
    ];
    const onChange = (/** @type {Decision} */ chosen) => {
      decide(chosen);
      redraw();
    };
    const offered = replaceable ? options : options.slice(1);
    return choices({ label, options: offered, value, onChange, hideLabel }).element;
  }

  /** @param {Rival} rival */
  function one(rival) {
    const date = day(rival.date, undefined, { dateStyle: "medium" });
    const decide = (/** @type {Decision} */ chosen) => {
      each[rival.id] = chosen;
    };
    return el(
      "div",
      { class: "rival" },
      el("b", {}, date),
      figures(t("In the file"), rival.results),
      figures(t("The circle has"), rival.held),
      question(date, rival.replaceable, decision(rival), decide, true),
    );
  }

  function decideAll(/** @type {Decision} */ chosen) {
    forAll = chosen;
    each = {};
  }

  const count = rivals.length;
  const anyReplaceable = rivals.some(({ replaceable }) => replaceable);
  return {
    undecided: () => rivals.some((rival) => !decision(rival)),
    skipped: () => rivals.filter((rival) => decision(rival) === "skip").length,
    // One that has appeared since the preview is not added unseen.
    query: () => ({ other_totals: forAll ?? "skip", rivals: pairs(each) }),
    draw: () =>
      count > 0 &&
      el(
        "div",
        { class: "caution rivals" },
        el(
          "h3",
          {},
          tn(
            "{count} night is in the circle with other totals",
            "{count} nights are in the circle with other totals",
            count,
          ),
        ),
        count > 1 && question(t("For all of them"), anyReplaceable, forAll, decideAll, false),
        rivals.slice(0, MOST_LISTED).map(one),
      ),
  };
}
