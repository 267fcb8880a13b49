// A winner's 番, on keys of the sheet's own: a phone's keyboard would cover the preview.
import { el, icon } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { faanOf } from "./draft.js";
import { inFaan } from "./words.js";

const MOST_DIGITS = 3;
const BACKSPACE = "M9 5h11v14H9l-6-7zm3 4 5 6m0-6-5 6";

/**
 * @param {import("../../js/entry/types.js").Asking} asking
 * @param {number} winner
 */
export function faanKeypad({ setup: { rules, players }, draft, change }, winner) {
  const shown = faanOf(draft, winner);
  // The first key replaces a figure that is being corrected.
  const typed = typeof shown === "number" ? "" : shown;
  /** @param {string} faan */
  const write = (faan) =>
    change(
      winner === draft.player ? { faan } : { otherFaan: { ...draft.otherFaan, [winner]: faan } },
    );
  const keys = [..."1234567890"].map((digit) => {
    const onclick = () => write(`${Number(typed + digit)}`.slice(0, MOST_DIGITS));
    return el("button", { type: "button", class: "choice", onclick }, digit);
  });
  const erase = {
    type: "button",
    class: "icon-button",
    "aria-label": t("Delete a digit"),
    onclick: () => write(`${shown}`.slice(0, -1)),
  };
  const question = rules.pull ? t("How many faan?") : t("How many tai?");
  const { name } = players[winner];
  const label = draft.alsoWon.length ? t("{name}: {question}", { name, question }) : question;
  return el(
    "div",
    { class: "keypad numbers", role: "group", "aria-label": label, "data-required": shown === "" },
    el("span", { class: "label", "aria-hidden": true }, label),
    el("output", {}, shown !== "" && inFaan(shown, rules)),
    el("div", { class: "options" }, keys),
    el("button", erase, icon(BACKSPACE)),
  );
}
