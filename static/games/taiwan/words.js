// An unsent entry in words, as in wording.py, and what the voice says, which is always Cantonese.
import { points } from "../../js/core/amounts.js";
import { listed, t } from "../../js/core/words.js";
import {
  callCommon,
  describeCommon,
  spokenAmount,
  spokenNames,
  spokenNumber,
  withDetails,
} from "../mahjong/words.js";
import { winsOf } from "./step.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */
/** @import { Parts } from "../../js/sync/types.js" */

/** @type {Record<string, string>} */
const SPOKEN_KINDS = {
  concealed_kong: "暗槓，每家收",
  flower_set: "一台花，每家收",
  mixed_flowers: "一台草，每家收",
  triple_dice: "圍骰，每家收",
  followed: "被追，每家畀",
};

/**
 * A table with no 拉 plays as Taiwan does, where a 番 is a 台.
 * @param {number | string} faan
 * @param {Setup["rules"]} rules
 */
export const inFaan = (faan, { pull }) =>
  pull ? t("{faan} faan", { faan }) : t("{faan} tai", { faan });

/** @param {Setup} table @param {Record<string, any>} remark */
function remarkInWords({ players }, { kind, debtor, amount, count }) {
  if (kind === "nothing_to_cut") return t("no such debt by then");
  const values = { name: players[debtor].name, amount: points(amount), count };
  return kind === "kick"
    ? t("{name} halves the debt and saves {amount}", values)
    : t("{name} is pulled {amount} more on loss {count}", values);
}

/** @param {Setup} table @param {TableEvent} event */
function eventInWords(table, event) {
  const who = (/** @type {number} */ player) => table.players[player].name;
  const wins = winsOf(event).map(({ winner, faan }) => {
    return { name: who(winner), worth: inFaan(faan, table.rules) };
  });
  switch (event.type) {
    case "self_draw":
      return t("{name} self-draws {worth}", wins[0]);
    case "discard_win": {
      const each = wins.map((win) => t("{name} wins {worth}", win));
      return t("{wins}, {name} discarded", { wins: listed(each), name: who(event.discarder) });
    }
    case "instant": {
      const values = { name: who(event.player), amount: points(event.amount) };
      if (event.kind === "followed") return t("{name} is followed, pays {amount} each", values);
      /** @type {Record<string, string>} */
      const kinds = {
        concealed_kong: t("a concealed kong"),
        flower_set: t("a set of flowers"),
        mixed_flowers: t("a mixed set of flowers"),
        triple_dice: t("three dice alike"),
      };
      return t("{name} has {what}, collects {amount} each", { ...values, what: kinds[event.kind] });
    }
    case "cut": {
      const names = { name: who(event.debtor), other: who(event.creditor) };
      return t("{name} cuts the debt to {other}", names);
    }
    default:
      return describeCommon(table, event);
  }
}

/** @type {Parts["describe"]} */
export function describe(table, event, remarks) {
  const details = remarks.map((remark) => remarkInWords(table, remark));
  return withDetails(eventInWords(table, event), details);
}

/** @param {number} number before a measure word */
const counted = (number) => (number === 2 ? "兩" : spokenNumber(number));

/** @type {Parts["call"]} */
export function call(table, event, remarks = []) {
  const who = spokenNames(table);
  if (event.type === "cut") return `${who(event.debtor)}斬拉`;
  if (event.type === "instant") {
    return who(event.player) + SPOKEN_KINDS[event.kind] + spokenAmount(event.amount);
  }
  const wins = winsOf(event);
  if (!wins.length) return callCommon(table, event);
  const how = event.type === "self_draw" ? "自摸" : "食糊";
  const unit = table.rules.pull ? "番" : "台";
  const said = [
    ...wins.map(({ winner, faan }) => `${who(winner)}${how}，${counted(faan)}${unit}`),
    ...(event.type === "discard_win" ? [`${who(event.discarder)}出銃`] : []),
    ...remarks.map(({ kind, debtor, count }) =>
      kind === "kick" ? `${who(debtor)}踢半` : `拉${who(debtor)}${counted(count)}口`,
    ),
  ];
  return (wins.length > 1 ? "一炮多響！" : "") + said.join("，");
}
