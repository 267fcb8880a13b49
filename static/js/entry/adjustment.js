// 其他加減, which every score table has: anyone on the roster pays anyone, under a label.
import { parseAmount, points } from "../core/amounts.js";
import { field } from "../core/fields.js";
import { t } from "../core/words.js";
import { howMuch, pick, toggled } from "./questions.js";

/** @import { Asking } from "./types.js" */

/**
 * @param {Asking} asking
 * @param {string} label
 * @param {"payers" | "payees"} side
 * @param {"payers" | "payees"} otherSide
 */
function who({ setup: { seats, players }, draft, change }, label, side, otherSide) {
  const roster = [...new Set([...seats, ...players.keys()])];
  return pick({
    label,
    required: true,
    className: "flowing",
    options: roster.map((value) => ({ value, label: players[value].name })),
    value: draft[side],
    onChange: (player) =>
      change({
        [side]: toggled(draft[side], player),
        [otherSide]: draft[otherSide].filter((/** @type {number} */ one) => one !== player),
      }),
  });
}

/** @param {Asking} asking */
function whatFor({ setup, unsent, draft, change, once }) {
  const typed = once("label", () => {
    const made = field({ label: t("What for? (optional)"), value: draft.label });
    made.input.addEventListener("input", () => change({ label: made.input.value }));
    return made;
  });
  /** @type {string[]} */
  const tonight = [
    ...unsent.map(({ label }) => label).reverse(),
    ...(setup.adjustment_labels ?? []),
  ];
  const labels = [...new Set(tonight)].filter(Boolean);
  const used = pick({
    label: t("Used tonight"),
    hideLabel: true,
    className: "flowing",
    options: labels.map((label) => ({ value: label, label })),
    value: draft.label,
    onChange(label) {
      typed.input.value = label;
      change({ label });
    },
  });
  return [typed.element, labels.length > 0 && used];
}

/** @type {Omit<import("./types.js").Questions, "game">} */
export const adjustment = {
  actions: () => [{ value: "adjustment", label: t("Adjustment"), rare: true, ownerless: true }],

  draftOf(_, event) {
    if (event?.type !== "adjustment") return { label: "", payers: [], payees: [], adjusted: "" };
    const { type: action, label = "", payers, payees, amount } = event;
    return { action, label, payers, payees, adjusted: points(amount) };
  },

  eventOf(_, { label, payers, payees, adjusted }) {
    const { amount, error } = parseAmount(adjusted);
    return error ? null : { type: "adjustment", label: label.trim(), payers, payees, amount };
  },

  ask: (asking) => [
    who(asking, t("Who pays?"), "payers", "payees"),
    who(asking, t("Who is paid?"), "payees", "payers"),
    howMuch(asking, [], { key: "adjusted" }),
    whatFor(asking),
  ],
};
