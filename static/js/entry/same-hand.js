// Where several phones score, one hand must not count twice by accident.
import { signed } from "../core/amounts.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { isolated, listed, t } from "../core/words.js";
import { authorOf } from "../sync/authors.js";

/** @import { By, View } from "../core/types.js" */

/** @typedef {{text: string, deltas: number[], by?: By | null}} Shown */

/**
 * @param {{name: string}[]} players
 * @param {number[]} deltas
 */
export const amountsInWords = (players, deltas) =>
  listed(
    players.flatMap(({ name }, player) =>
      deltas[player] ? `${isolated(name)}\u00a0${signed(deltas[player])}` : [],
    ),
  );

/**
 * @param {View} view
 * @param {string} heading
 * @param {Shown[]} entries
 */
export function entriesUnder(view, heading, entries) {
  /** @param {Shown} entry */
  const row = ({ text, deltas, by }) => {
    const name = authorOf(view, by);
    return el(
      "li",
      {},
      text,
      el("span", { class: "hint" }, amountsInWords(view.players, deltas)),
      name && el("span", { class: "hint" }, t("Entered by {name}", { name })),
    );
  };
  return el(
    "section",
    { class: "field" },
    el("h3", { class: "label" }, heading),
    el("ol", { class: "menu entries" }, entries.map(row)),
  );
}

/**
 * @param {View} view
 * @param {Shown[]} theirs
 * @param {Shown} own
 * @param {(isSame: boolean) => unknown} onAnswer
 */
export const sameHandQuestion = (view, theirs, own, onAnswer) => [
  entriesUnder(view, t("Already on the table"), theirs),
  entriesUnder(view, t("Yours, not yet counted"), [own]),
  el(
    "div",
    { class: "sheet-foot" },
    button(t("The same hand: leave mine out"), () => onAnswer(true), "primary"),
    button(t("Another hand: record mine too"), () => onAnswer(false)),
  ),
];

/**
 * @param {View} view
 * @param {Shown[]} theirs
 * @param {Shown} own
 * @returns {Promise<boolean | undefined>} undefined if the question was closed unanswered
 */
export function isSameHand(view, theirs, own) {
  return new Promise((resolve) => {
    const sheet = openSheet({
      title: t("Is this the same hand?"),
      content: sameHandQuestion(view, theirs, own, (isSame) => {
        resolve(isSame);
        sheet.close();
      }),
      onClose: () => resolve(undefined),
    });
  });
}
