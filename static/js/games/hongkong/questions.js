// What the entry sheet asks at a 港式 table.
import { points } from "../../core/amounts.js";
import { toggle } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { t, tn } from "../../core/words.js";
import { howMuch, pick, seatOptions } from "../../entry/questions.js";
import {
  commonActions,
  NOBODY_ELSE,
  whichOther,
  whoElseWon,
  withOther,
  withOwner,
} from "../mahjong/questions.js";
import { WINDS } from "../mahjong/seats.js";
import { draftOf, eventOf, isSelfDraw, portion } from "./draft.js";
import { howManyFaan } from "./faan-question.js";

/** @import { Asking } from "../../entry/types.js" */
/** @import { Pattern } from "./words.js" */

/** @param {Asking} asking */
function whoseTile({ setup, draft, change }) {
  const discarders = seatOptions(setup, draft.player).map((one) => ({
    ...one,
    hint: t("Discarded"),
  }));
  return pick({
    label: t("Self-draw, or who discarded?"),
    required: true,
    className: "flowing",
    options: [{ value: draft.player, label: t("Self-draw") }, ...discarders],
    value: draft.other ?? undefined,
    onChange: (other) =>
      change(other === draft.player ? { other, alsoWon: [] } : withOther(draft, other)),
  });
}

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
    draft.action === "liable" ? whichOther(asking, t("Who pays for all?")) : whoseTile(asking),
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
  const { setup, draft, change } = asking;
  switch (draft.action) {
    case "false_win": {
      const most = portion(setup, setup.rules.max_faan);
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
      return pick({
        label: t("Which round?"),
        options: [...WINDS].map((wind, value) => ({ value, label: t("{wind} round", { wind }) })),
        value: draft.round,
        onChange: (round) => change({ round }),
      });
    default:
      return aboutWin(asking, patterns);
  }
}

/**
 * What the server would refuse of a counted hand whose way of winning was then changed.
 * @param {Asking} asking
 * @param {Pattern[]} patterns
 */
function refusal({ setup, draft }, patterns) {
  const event = eventOf(setup, /** @type {any} */ (draft));
  /** @type {import("./words.js").Win[]} */
  const wins = event?.wins ?? (event?.type === "self_draw" ? [event] : []);
  const least = setup.rules.min_faan;
  if (wins.some(({ faan }) => faan < least)) return t("A win needs {least} faan.", { least });
  const keys = wins.flatMap((win) => win.patterns ?? []);
  const drawn = patterns.some(({ key, self_drawn }) => self_drawn && keys.includes(key));
  return drawn && event?.wins ? t("That was counted as a self-draw. Choose the faan again.") : "";
}

/**
 * @param {Pattern[]} patterns
 * @returns {import("../../entry/types.js").Questions}
 */
export const questionsFor = (patterns) => ({
  actions: () => [
    { value: "win", label: t("Win"), begin: NOBODY_ELSE },
    { value: "liable", label: t("Liable for a self-draw"), rare: true, begin: NOBODY_ELSE },
    ...commonActions(),
  ],
  draftOf,
  eventOf,
  withOwner,
  ask: (asking) => ask(asking, patterns),
  refusal: (asking) => refusal(asking, patterns),
  note({ setup, draft: { alsoWon } }, price) {
    const faan = price?.payments[0]?.value;
    if (faan === undefined || alsoWon.length) return null;
    return t("{faan} faan: a portion is {amount}", { faan, amount: points(portion(setup, faan)) });
  },
});
