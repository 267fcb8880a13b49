import { points } from "../../core/amounts.js";
import { choices } from "../../core/controls.js";
import { el, fill } from "../../core/dom.js";
import { form, submitButton } from "../../core/fields.js";
import { openSheet } from "../../core/sheet.js";
import { t } from "../../core/words.js";
import { preview } from "../../entry/preview.js";
import { draftOf, eventOf, USUAL_KIND } from "./draft.js";
import { payout, price } from "./payouts.js";
import { questions, seatOptions, whoIsLiable } from "./questions.js";

/** @import { Asking } from "./questions.js" */

/** @type {Record<string, string>} */
const ACTIONS = {
  win: t("Win"),
  kong: t("Kong"),
  chase: t("Chases"),
  draw: t("Draw"),
  false_win: t("False win"),
  dealer: t("Make dealer"),
};

/**
 * @param {Asking} asking
 * @param {string} label
 * @param {(string | false | undefined)[]} actions
 */
function whichAction({ draft, change }, label, actions) {
  return choices({
    label,
    hideLabel: true,
    options: actions.flatMap((value) => (value ? { value, label: ACTIONS[value] } : [])),
    value: draft.action,
    onChange(action) {
      if (action === draft.action) return;
      change({ action, kind: USUAL_KIND[action] ?? null, other: null, alsoWon: [] });
    },
  }).element;
}

/**
 * `每份 20 + 20 × 2 = 60`, read off the payouts.
 * @param {Asking} asking
 */
function shareSum({ setup, draft: { kind, player, horses } }) {
  const row = kind === "self_draw" && payout(setup, { type: kind, winner: player });
  if (!row) return null;
  const payer = setup.seats.find((other) => other !== player) ?? 0;
  const [win, horse] = [row.fixed, row.each].map((deltas) => Math.abs(deltas?.[payer] ?? 0));
  const share = points(win + horse * horses);
  const sum = horses ? `${points(win)} + ${points(horse)} × ${horses} = ${share}` : share;
  return el("p", { class: "label" }, t("Each share {sum}", { sum }));
}

/**
 * Picks any entry, showing what it would do before it is confirmed.
 * @param {import("../../sync/types.js").EntryRequest} request
 */
export function openEntry({ setup, player, event, fixed, title, onConfirm, onCommand }) {
  const draft = draftOf(setup, event, player);
  const askWho = player === undefined && !fixed;
  let more = draft.action === "false_win" || (draft.kind === "self_draw" && draft.other !== null);
  /** @type {Asking} */
  const asking = {
    setup,
    draft,
    change(changes) {
      Object.assign(draft, changes);
      draw();
    },
    type(amount) {
      draft.amount = amount;
      drawOutcome();
    },
  };

  const answers = el("div", { class: "stack" });
  const outcome = el("div", { class: "field", "aria-live": "polite" });
  const confirm = submitButton(t("Confirm"));
  const foot = el("div", { class: "sheet-foot" }, outcome, confirm);
  const sheet = openSheet({ title: "", className: "entry", content: form(submit, answers, foot) });
  draw();

  async function submit() {
    const entry = eventOf(draft);
    if (!entry || confirm.disabled || !sheet.dialog.open) return;
    await (entry.type === "dealer" ? onCommand : onConfirm)?.(entry);
    sheet.close();
  }

  function drawOutcome() {
    const entry = eventOf(draft);
    const deltas = (entry && price(setup, entry))?.deltas;
    const command = draft.action === "dealer";
    confirm.disabled = !deltas && !command;
    fill(outcome, shareSum(asking), !command && preview(setup, deltas));
  }

  function actionTabs() {
    const common = ["win", "kong", setup.rules.chase && "chase", askWho && "draw"];
    const onclick = () => {
      more = !more;
      draw();
    };
    return el(
      "div",
      { class: "tabs" },
      whichAction(asking, t("What happened?"), common),
      el(
        "button",
        { type: "button", class: "more-tab", "aria-expanded": more, onclick },
        t("More"),
      ),
    );
  }

  function whoQuestion() {
    return choices({
      label: t("Whose entry?"),
      options: seatOptions(asking),
      value: draft.player,
      onChange: (chosen) => asking.change({ player: chosen, other: null, alsoWon: [] }),
    }).element;
  }

  function draw() {
    const focused = document.activeElement;
    const hadFocus = answers.contains(focused) && focused && identity(focused);
    const ownerless = draft.action === "draw";
    const name = !ownerless && draft.player !== null ? setup.players[draft.player].name : "";
    const action = ACTIONS[draft.action];
    sheet.retitle(title ?? (name ? t("{name}: {action}", { name, action }) : action));
    fill(
      answers,
      !fixed && actionTabs(),
      more && whichAction(asking, t("House rules"), ["false_win", onCommand && "dealer"]),
      askWho && !ownerless && whoQuestion(),
      (ownerless || draft.player !== null) && questions(asking),
      more && draft.kind === "self_draw" && draft.player !== null && whoIsLiable(asking),
    );
    drawOutcome();
    // The buttons are new, so a keyboard's place among them has to be found again.
    [...answers.querySelectorAll("button")].find((one) => identity(one) === hadFocus)?.focus();
  }
}

/** @param {Element} control */
function identity(control) {
  return `${control.closest("[role=group]")?.getAttribute("aria-label")}/${control.textContent}`;
}
