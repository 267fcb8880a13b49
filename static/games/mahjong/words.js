// The entries that the mahjong games share, in words and for the voice, which is always Cantonese.
import { points } from "../../js/core/amounts.js";
import { listed, t } from "../../js/core/words.js";
import { callAdjustment } from "../../js/entry/adjustment-words.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */

/** @type {Record<string, string>} */
const SPOKEN_SEATS = { East: "東家", South: "南家", West: "西家", North: "北家", 东家: "東家" };
const NUMBERS = "零 一 二 三 四 五 六 七 八 九 十 十一 十二 十三".split(" ");

/** @param {number} number */
export const spokenNumber = (number) => NUMBERS[number] ?? `${number}`;

/** @param {number} amount */
export const spokenAmount = (amount) => `${points(amount).replaceAll(",", "")}分`;

/** @param {Setup} setup */
export const spokenNames =
  ({ players }) =>
  (/** @type {number} */ player) => {
    const { name = "", named } = players[player] ?? {};
    return named ? name : (SPOKEN_SEATS[name] ?? name);
  };

/**
 * @param {Setup} setup
 * @param {TableEvent} event
 */
export function callCommon(setup, event) {
  const who = spokenNames(setup);
  switch (event.type) {
    case "draw":
      return "流局";
    case "false_win":
      return `${who(event.player)}詐糊，每家賠${spokenAmount(event.amount ?? setup.rules.win)}`;
    case "dealer":
      return `${who(event.player)}做莊`;
    case "adjustment":
      return callAdjustment(setup, event, who);
    default:
      return "";
  }
}

/**
 * @param {Setup} setup
 * @param {TableEvent} event
 */
export function describeCommon(setup, event) {
  if (event.type === "draw") return t("Drawn hand");
  const { name } = setup.players[event.player];
  if (event.type === "dealer") {
    const round = roundNames()[event.round];
    return withDetails(t("{name} is the dealer", { name }), round ? [round] : []);
  }
  return t("{name} calls a false win, pays {amount} each", {
    name,
    amount: points(event.amount ?? setup.rules.win),
  });
}

/** @param {{name: string, times: number}} multiplied */
export const withTimes = (multiplied) => t("{name} ×{times}", multiplied);

/**
 * @param {string} entry
 * @param {string[]} details
 */
export function withDetails(entry, details) {
  return details.length ? t("{entry} ({details})", { entry, details: listed(details) }) : entry;
}

/**
 * @param {string} entry
 * @param {string | undefined} payer
 */
export function withLiable(entry, payer) {
  return payer ? t("{entry}, {payer} pays for all", { entry, payer }) : entry;
}

export const roundNames = () => [
  t("East round"),
  t("South round"),
  t("West round"),
  t("North round"),
];
