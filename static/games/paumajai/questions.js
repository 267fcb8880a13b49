// What the entry sheet asks at a 跑馬仔 table.
import { el } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { howMuch, pick } from "../../js/entry/questions.js";
import {
  commonActions,
  NOBODY_ELSE,
  whichOther,
  whoElseWon,
  whoseTile,
  withOther,
  withOwner,
} from "../mahjong/questions.js";
import { draftOf, eventOf } from "./draft.js";
import * as game from "./step.js";
import { howManyHorses, shareSum, whichMultipliers } from "./win-questions.js";

/** @import { Asking } from "../../js/entry/types.js" */

/** @param {string | null} kind */
const begin = (kind) => ({ kind, ...NOBODY_ELSE });

/**
 * @param {Asking} asking
 * @param {string} label
 * @param {Record<string, string>} labels
 * @param {{columns?: number, className?: string}} [layout]
 */
function whichKind({ draft, change }, label, labels, layout) {
  return pick({
    label,
    hideLabel: true,
    required: true,
    ...layout,
    options: Object.entries(labels).map(([value, text]) => ({ value, label: text })),
    value: draft.kind,
    onChange: (kind) =>
      change(draft.action === "chase" || kind === draft.kind ? { kind } : begin(kind)),
  });
}

/** @param {Asking} asking */
function howWon(asking) {
  const { draft, change } = asking;
  return whoseTile(asking, draft.kind === "self_draw" ? draft.player : draft.other, (other) =>
    change(
      other === draft.player
        ? begin("self_draw")
        : { kind: "discard_win", ...withOther(draft, other) },
    ),
  );
}

/** @param {Asking} asking */
function whichAmount(asking) {
  const { win, kong } = asking.setup.rules;
  const stakes = [
    { label: t("Win"), amount: win },
    { label: t("Kong"), amount: kong },
  ];
  return howMuch(asking, stakes, { doubles: true });
}

/** @param {Asking} asking */
function ask(asking) {
  const { action, kind } = asking.draft;
  switch (action) {
    case "win":
      return [
        howWon(asking),
        kind === "discard_win" && whoElseWon(asking),
        howManyHorses(asking),
        whichMultipliers(asking),
      ];
    case "liable":
      return [
        whichOther(asking, t("Who pays for all?")),
        howManyHorses(asking),
        whichMultipliers(asking),
      ];
    case "kong": {
      const kinds = {
        exposed: t("Exposed (discard)"),
        added: t("Exposed (added)"),
        concealed: t("Concealed"),
      };
      return [
        whichKind(asking, t("Kind of kong"), kinds, { className: "flowing" }),
        kind === "exposed" && whichOther(asking, t("Who discarded the tile?")),
      ];
    }
    case "chase": {
      const kinds = {
        chase: t("Chase"),
        chased: t("Chased"),
        landlord: t("Wins landlord"),
        landlorded: t("Loses landlord"),
      };
      const collects = kind === "chase" || kind === "landlord";
      return [
        whichKind(asking, t("Kind of chase"), kinds, { columns: 2 }),
        whichOther(asking, collects ? t("Who pays?") : t("Who is paid?"), t("Everyone")),
        whichAmount(asking),
      ];
    }
    case "false_win":
      return whichAmount(asking);
    case "draw":
      return el("p", {}, t("Nobody pays. This hand's kongs still count."));
    default:
      return el("p", {}, t("Moves the dealer marker here. No points move."));
  }
}

/** @type {import("../../js/entry/types.js").Questions} */
export const questions = {
  game,
  actions: ({ rules }) => [
    { value: "win", label: t("Win"), begin: begin("self_draw") },
    { value: "kong", label: t("Kong"), begin: begin(null) },
    ...(rules.chase ? [{ value: "chase", label: t("Chases"), begin: begin("chase") }] : []),
    {
      value: "liable",
      label: t("Robbed kong, or after a kong"),
      rare: true,
      begin: begin("self_draw"),
    },
    ...commonActions(),
  ],
  draftOf,
  eventOf,
  withOwner,
  ask,
  note: shareSum,
};
