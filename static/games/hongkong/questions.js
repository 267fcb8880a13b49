// What the entry sheet asks at a 港式 table.
import { points } from "../../js/core/amounts.js";
import { toggle } from "../../js/core/controls.js";
import { el } from "../../js/core/dom.js";
import { t, tn } from "../../js/core/words.js";
import { howMuch } from "../../js/entry/questions.js";
import {
  commonActions,
  NOBODY_ELSE,
  selfDrawOrDiscarder,
  whichOther,
  whichRound,
  whoElseWon,
  withOwner,
} from "../mahjong/questions.js";
import { draftOf, eventOf, handFor, handOf, isSelfDraw } from "./draft.js";
import { howManyFaan } from "./faan-question.js";
import * as game from "./step.js";

/** @import { Asking } from "../../js/entry/types.js" */
/** @import { Pattern } from "./words.js" */

/**
 * @param {Asking} asking
 * @param {Pattern[]} patterns
 */
function aboutWin(asking, patterns) {
  const { setup, draft, change } = asking;
  const discarded = draft.other !== null && !isSelfDraw(draft);
  const liable = toggle({
    label: t("The discarder is liable for all"),
    checked: draft.liable,
    onChange: (on) => change({ liable: on }),
  });
  return [
    draft.action === "liable"
      ? whichOther(asking, t("Who pays for all?"))
      : selfDrawOrDiscarder(asking),
    howManyFaan(asking, Number(draft.player), patterns),
    discarded && whoElseWon(asking),
    draft.alsoWon.map((/** @type {number} */ winner) => howManyFaan(asking, winner, patterns)),
    discarded && setup.rules.discarder_pays === "half" && !draft.alsoWon.length && liable.element,
  ];
}

/**
 * @param {Asking} asking
 * @param {Pattern[]} patterns
 */
function ask(asking, patterns) {
  const { setup, draft } = asking;
  switch (draft.action) {
    case "false_win": {
      const most = game.portion(setup.rules, setup.rules.max_faan);
      const quick = [1, 2, 3].map((count) => ({
        label: tn("{count} limit", "{count} limits", count),
        amount: count * most,
      }));
      return howMuch(asking, quick);
    }
    case "draw":
      return el(
        "p",
        {},
        setup.rules.draw_keeps_dealer
          ? t("Nobody pays, and the deal stays.")
          : t("Nobody pays, and the deal passes."),
      );
    case "dealer":
      return whichRound(asking);
    default:
      return aboutWin(asking, patterns);
  }
}

/**
 * A hand that was counted for one way of winning is worth something else in the other.
 * @param {Asking} asking
 */
function refusal({ draft }) {
  if (!["win", "liable"].includes(draft.action)) return "";
  const hands = [draft.player, ...draft.alsoWon].flatMap((winner) => handOf(draft, winner) ?? []);
  const drawn = isSelfDraw(draft);
  if (!hands.some(({ selfDraw }) => selfDraw === !drawn)) return "";
  return drawn
    ? t("That was counted without the self-draw. Choose the faan again.")
    : t("That was counted as a self-draw. Choose the faan again.");
}

/**
 * @param {Pattern[]} patterns
 * @returns {import("../../js/entry/types.js").Questions}
 */
export const questionsFor = (patterns) => ({
  game,
  actions: () => [
    { value: "win", label: t("Win"), begin: NOBODY_ELSE },
    { value: "liable", label: t("Liable for a self-draw"), rare: true, begin: NOBODY_ELSE },
    ...commonActions(),
  ],
  draftOf,
  eventOf,
  withOwner: (draft, owner) => ({ ...withOwner(draft, owner), hand: handFor(draft, owner) }),
  ask: (asking) => ask(asking, patterns),
  refusal,
  note({ setup, draft: { action, hand, alsoWon } }, score) {
    if (!score || !["win", "liable"].includes(action) || alsoWon.length) return null;
    const amount = points(game.portion(setup.rules, hand.faan));
    return t("{faan} faan: a portion is {amount}", { faan: hand.faan, amount });
  },
});
