// A round while it is being typed, and the points that follow from it.
import { t } from "../../js/core/words.js";
import { MOST_POINTS, sum, whole } from "./step.js";

/** @import { Setup, TableEvent } from "../../js/core/types.js" */

/**
 * The boxes hold text by player, so that it holds if another phone changes the seats meanwhile.
 * @typedef {object} Draft
 * @property {"results" | "chips"} action
 * @property {null} player
 * @property {number[]} winners
 * @property {Record<number, string>} result how much, with `winners` giving the sign
 * @property {Record<number, string>} bought
 * @property {Record<number, string>} left
 */

/**
 * Reads `２０` and `1,000`. `sign` is 0 unless one was typed. An empty box gives no `number`.
 * @param {string} [typed]
 * @returns {{number?: number, sign?: number, error?: string}}
 */
export function readBox(typed = "") {
  const text = typed.normalize("NFKC").trim();
  if (/^[-−–+]?$/.test(text)) return {};
  const [, sign, digits] = /^([-−–+]?)\s*\$?(\d+|[1-9]\d{0,2}(?:,\d{3})+)$/.exec(text) ?? [];
  if (!digits) return { error: t("Use a whole number, such as 20.") };
  const number = Number(digits.replaceAll(",", ""));
  if (number > MOST_POINTS)
    return { error: t("The most is {limit}.", { limit: whole(MOST_POINTS) }) };
  return { number, sign: sign ? (sign === "+" ? 1 : -1) : 0 };
}

/** @param {string} [typed] @returns {ReturnType<typeof readBox>} */
export function readChips(typed) {
  const read = readBox(typed);
  return read.sign === -1 ? { error: t("An amount cannot be negative.") } : read;
}

/** @param {ReturnType<typeof readBox>} box */
const isEmpty = ({ number, error }) => number === undefined && !error;

/**
 * Each seat's points, where they are known. The last empty box balances the others, and once they
 * balance, every empty box is 0: at a table of ten, most sit a round out. `filled` are those seats.
 * @param {Setup} setup
 * @param {Draft} draft
 */
export function fromResults({ seats }, { result, winners }) {
  const boxes = seats.map((player) => readBox(result[player]));
  const won = boxes.map(({ number }, seat) =>
    number && !winners.includes(seats[seat]) ? -number : number,
  );
  const known = won.filter((points) => points !== undefined);
  const empty = [...seats.keys()].filter((seat) => isEmpty(boxes[seat]));
  const isBalanced = known.some(Boolean) && sum(known) === 0;
  const areAllRead = known.length + empty.length === seats.length;
  const filled = areAllRead && (isBalanced || empty.length === 1) ? empty : [];
  for (const seat of filled) won[seat] = 0 - sum(known);
  return { won, filled };
}

/**
 * The same from chips. Whoever's purchase is not typed bought the `usual`: the first that is.
 * @param {Setup} setup
 * @param {Draft} draft
 */
export function fromChips({ seats }, draft) {
  const boxes = seats.map((player) => readChips(draft.bought[player]));
  const usual = boxes.find((box) => !isEmpty(box))?.number;
  const bought = boxes.map((box) => (isEmpty(box) ? usual : box.number));
  const left = seats.map((player) => readChips(draft.left[player]).number);
  const won = left.map((has, seat) => {
    const had = bought[seat];
    return has === undefined || had === undefined ? undefined : has - had;
  });
  return { won, usual, bought, left };
}

/**
 * @param {Setup} setup
 * @param {TableEvent} [round]
 * @param {number} [tapped] is taken for the winner
 * @returns {Draft}
 */
export function draftOf({ seats }, round, tapped) {
  /** @type {number[]} */
  const won = round?.points ?? [];
  return {
    action: "results",
    player: null,
    winners: seats.filter((player, seat) => (round ? won[seat] > 0 : player === tapped)),
    result: Object.fromEntries(won.map((points, seat) => [seats[seat], `${Math.abs(points)}`])),
    bought: {},
    left: {},
  };
}

/** @param {Setup} setup @param {Draft} draft @returns {TableEvent | null} */
export function eventOf(setup, draft) {
  const { won } = (draft.action === "chips" ? fromChips : fromResults)(setup, draft);
  return won.includes(undefined) ? null : { type: "round", points: won };
}
