// What the entry sheet asks at a 台灣牌 table.
import { points } from "../../js/core/amounts.js";
import { el } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { howMuch, pick } from "../../js/entry/questions.js";
import {
  commonActions,
  NOBODY_ELSE,
  selfDrawOrDiscarder,
  whichRound,
  whoElseWon,
  withOwner,
} from "../mahjong/questions.js";
import { creditorOf, cuttableDebts, draftOf, eventOf } from "./draft.js";
import { faanKeypad } from "./keypad.js";
import { owing } from "./seats.js";
import * as game from "./step.js";
import { inFaan } from "./words.js";

/** @import { Asking, Questions } from "../../js/entry/types.js" */

/** @param {Asking} asking */
function aboutWin(asking) {
  const { draft } = asking;
  const isDiscard = draft.other !== null && draft.other !== draft.player;
  return [
    selfDrawOrDiscarder(asking),
    faanKeypad(asking, Number(draft.player)),
    // Always there, or naming the discarder would move the keys under the thumb.
    el("fieldset", { class: "also-won", disabled: !isDiscard }, whoElseWon(asking, true)),
    draft.alsoWon.map((/** @type {number} */ winner) => faanKeypad(asking, winner)),
  ];
}

/** @param {Asking} asking */
function aboutInstant(asking) {
  const { draft, change } = asking;
  const hint = t("Collects");
  const kind = pick({
    label: t("Which payment?"),
    hideLabel: true,
    required: true,
    className: "flowing",
    options: [
      { value: "concealed_kong", label: t("Concealed kong"), hint },
      { value: "flower_set", label: t("Set of flowers"), hint },
      { value: "mixed_flowers", label: t("Mixed flowers"), hint },
      { value: "triple_dice", label: t("Three dice alike"), hint },
      { value: "followed", label: t("Followed"), hint: t("Pays") },
    ],
    value: draft.kind,
    onChange: (chosen) => change({ kind: chosen }),
  });
  return [kind, draft.kind && howMuch(asking, [], { key: draft.kind, doubles: true })];
}

/** @param {Asking} asking */
function aboutCut({ setup, draft, change }) {
  const debts = cuttableDebts(setup, draft.player);
  return [
    debts.length > 0 &&
      pick({
        label: t("Which debt?"),
        required: true,
        columns: 1,
        options: debts.map((debt) => ({ value: debt.creditor, label: owing(setup, debt) })),
        value: creditorOf(setup, draft),
        onChange: (creditor) => change({ creditor }),
      }),
    el("p", {}, t("The debt stands in full and stops growing. The next loss starts afresh.")),
  ];
}

/** @type {Questions["ask"]} */
function ask(asking) {
  switch (asking.draft.action) {
    case "win":
      return aboutWin(asking);
    case "instant":
      return aboutInstant(asking);
    case "cut":
      return aboutCut(asking);
    case "false_win":
      return howMuch(asking, []);
    case "dealer":
      return whichRound(asking);
    default:
      return el("p", {}, t("Nobody pays, and the deal stays."));
  }
}

/**
 * `底 5 + (10 番 + 莊 1) × 1 = 16`, and what a dealer who is one of three payers adds.
 * @param {Asking["setup"]} setup
 * @param {import("./step.js").Win} win
 * @param {number | undefined} discarder
 */
function sumOf(setup, { winner, faan }, discarder) {
  const { rules, dealer } = setup;
  const extra = game.dealersExtra(setup, setup.state);
  const added = [winner, discarder].includes(dealer) ? extra : 0;
  const worth = inFaan(faan, rules);
  const sum = t("Base {base} + {worth} × {unit} = {amount}", {
    base: points(rules.base),
    worth: added ? `(${t("{worth} + dealer {extra}", { worth, extra })})` : worth,
    unit: points(rules.unit),
    amount: points(rules.base + (faan + added) * rules.unit),
  });
  const dealerPaysMore = extra > added && discarder === undefined;
  return [sum, dealerPaysMore && t("dealer +{amount}", { amount: points(extra * rules.unit) })];
}

/** @type {NonNullable<Questions["note"]>} */
function note({ setup, draft }, score) {
  const event = score && eventOf(setup, draft);
  if (!event) return null;
  /** @param {string} kind */
  const total = (kind) => {
    const own = (score.remarks ?? []).filter((remark) => remark.kind === kind);
    return own.length > 0 && { amount: points(own.reduce((sum, { amount }) => sum + amount, 0)) };
  };
  const [pulled, kicked] = [total("pull"), total("kick")];
  const parts = [
    ...game.winsOf(event).flatMap((win) => sumOf(setup, win, event.discarder)),
    pulled && t("pull +{amount}", pulled),
    kicked && t("halving saves {amount}", kicked),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {Questions} */
export const questions = {
  game,
  actions: (setup, { action, player }) => [
    { value: "win", label: t("Win"), begin: NOBODY_ELSE },
    { value: "instant", label: t("Paid at once") },
    ...(action === "cut" || cuttableDebts(setup, player).length
      ? [{ value: "cut", label: t("Cut the debt") }]
      : []),
    ...commonActions(),
  ],
  draftOf,
  eventOf,
  withOwner,
  ask,
  note,
  refusal: ({ setup, draft }) =>
    draft.action === "cut" && !cuttableDebts(setup, draft.player).length
      ? t("There is no debt to cut.")
      : "",
};
