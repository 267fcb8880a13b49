// A table's options in words.
import { points } from "../../js/core/amounts.js";
import { t, tn } from "../../js/core/words.js";
import { TERMS } from "./terms.js";

/**
 * What each switch and each 名堂 means.
 * @param {boolean} planesHaveEffect
 * @returns {Record<string, string>}
 */
export function switchNotes(planesHaveEffect) {
  return {
    pair_runs: t("Pairs in a row are a shape"),
    planes: planesHaveEffect
      ? t("Triples in a row are a shape")
      : t("No effect while three of a kind is a bomb (炸弹)"),
    bird: t("Payments to or from the holder of ♥10 double"),
    show_counts: t("Everyone sees how many cards the others hold"),
    auto_hint: t("A legal play is picked out on your turn"),
    auto_play: t("The table plays for anyone who asks, or who takes too long"),
    anonymous: t("Names and avatars are hidden until the match ends"),
    face_down: t("You see your cards only when your first turn comes"),
    distinct_addresses: t("One seat per network. Friends on the same Wi-Fi cannot both sit down"),
    all_black: "♠\ufe0e ♣\ufe0e",
    all_red: "♥\ufe0e ♦\ufe0e",
    all_high: t("10 to A"),
    all_low: t("5 to 9"),
    all_singles: t("No pair"),
    all_pairs: t("Five pairs"),
  };
}

/**
 * The options in force, a few characters each.
 * @param {Record<string, any>} rules
 */
export function ruleLabels(rules) {
  const { hands, bombs, bonuses, bonus } = rules;
  return [
    hands && tn("{count} hand", "{count} hands", hands),
    TERMS[bombs],
    bonuses.length > 0 && t("Bonus (名堂) {amount}", { amount: points(bonus) }),
    ...Object.keys(TERMS).map((rule) => rules[rule] === true && TERMS[rule]),
  ].filter(Boolean);
}

/**
 * An online table's options in full, for those who did not choose them.
 * @param {Record<string, any>} rules
 * @returns {[string, string[]][]}
 */
export function optionRows(rules) {
  const { hands, first_lead, bombs, bomb3, bomb4, bonuses, bonus } = rules;
  /** @type {Record<string, number[]>} */
  const stakes = { three_and_four: [bomb3, bomb4], four_only: [bomb4], none: [] };
  const switches = Object.keys(TERMS).filter((rule) => rules[rule] === true);
  const doubling =
    rules.bird && rules.bird_doubles_bonuses ? [t("♥10 also doubles bonuses (名堂扎鸟)")] : [];
  return [
    [t("Hands (局数)"), [`${hands ?? t("No limit (不限)")}`]],
    [t("First lead (先出), after the first hand"), [TERMS[first_lead]]],
    [t("Bombs (炸弹)"), [`${TERMS[bombs]} ${stakes[bombs].map(points).join(" / ")}`]],
    [t("Bonuses (名堂)"), bonuses.map((/** @type {string} */ tick) => TERMS[tick])],
    [t("Bonus points (名堂分)"), [points(bonus)]],
    [t("Switched on"), [...switches.map((rule) => TERMS[rule]), ...doubling]],
  ];
}
