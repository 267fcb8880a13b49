// Tapping in a hand's tiles, and what the tiles cannot show.
import { button, choices, toggle } from "../../../js/core/controls.js";
import { el } from "../../../js/core/dom.js";
import { language, t } from "../../../js/core/words.js";
import { toggled } from "../../../js/entry/questions.js";
import { ruledOutBy } from "./ticks.js";
import { tile, tileGroups, tileName, windNames } from "./tiles.js";

/** @import { Pattern } from "./ticks.js" */
/**
 * @typedef {object} Hand
 * @property {string[]} tiles
 * @property {string} suit the one whose keys are shown
 * @property {number} seatWind
 * @property {number} roundWind
 * @property {number[] | null} flowers
 * @property {string[]} facts the keys of the ticked patterns that tiles cannot show
 */

export const HAND_SIZE = 14;
/** @type {Record<string, string>} */
const KEYS = { m: "123456789m", p: "123456789p", s: "123456789s", z: "1234765z" };
/** @type {Record<string, number>} */
const KONGS_NEEDED = { after_kong: 1, after_two_kongs: 2 };
const UNSEEN = [
  ...["self_draw", "concealed", "last_tile", "robbing_kong", "heavenly", "earthly"],
  ...Object.keys(KONGS_NEEDED),
];

/** @param {string} spelling */
const place = (spelling) => "mpsz".indexOf(spelling[1]) * 10 + Number(spelling[0]);

/**
 * @param {string} spelling
 * @param {Record<string, unknown>} attributes
 */
const key = (spelling, attributes) =>
  el("button", { type: "button", "aria-label": tileName(spelling), ...attributes }, tile(spelling));

/**
 * @param {Hand} hand
 * @param {(change: Partial<Hand>) => void} change
 * @param {() => void} startAgain
 */
export function tilePad(hand, change, startAgain) {
  const { tiles } = hand;
  const suits = { m: t("Characters"), p: t("Dots"), s: t("Bamboo"), z: t("Honours") };
  const keys = tileGroups(KEYS[hand.suit])[0].map((spelling) => {
    const usedUp = tiles.filter((each) => each === spelling).length === 4;
    const off = usedUp || tiles.length === HAND_SIZE + 4;
    const added = [...tiles, spelling].sort((a, b) => place(a) - place(b));
    return key(spelling, { "aria-disabled": off, onclick: () => off || change({ tiles: added }) });
  });
  const held = tiles.map((spelling, index) =>
    key(spelling, {
      "aria-label": t("Take out {tile}", { tile: tileName(spelling) }),
      onclick: () => change({ tiles: tiles.filter((_, other) => other !== index) }),
    }),
  );
  // The keys come first, so that they stay under the finger as the hand grows.
  return [
    choices({
      label: t("Suit"),
      hideLabel: true,
      options: Object.entries(suits).map(([value, label]) => ({ value, label })),
      value: hand.suit,
      onChange: (suit) => change({ suit }),
    }).element,
    el("div", { class: "tile-keys", role: "group", "aria-label": t("Tiles to add") }, keys),
    el(
      "div",
      { class: "held-tiles", role: "group", "aria-label": t("The winning hand") },
      held,
      el(
        "p",
        { class: "hint" },
        tiles.length
          ? t("Tap a tile to take it out.")
          : t("Tap in every tile, the winning one too."),
      ),
      tiles.length > 0 && button(t("Start again"), startAgain, "quiet"),
    ),
  ];
}

/**
 * The hand's facts that its number of kongs allows.
 * @param {Hand} hand
 * @param {string[]} [keys]
 */
export function possibleFacts({ tiles, facts }, keys = facts) {
  const kongs = Math.max(0, tiles.length - HAND_SIZE);
  return keys.filter((key) => (KONGS_NEEDED[key] ?? 0) <= kongs);
}

/**
 * @param {Pattern[]} patterns those that this hand can have at this table
 * @param {Hand} hand
 * @param {import("./main.js").Known} known
 * @param {(change: Partial<Hand>) => void} change
 */
export function handFacts(patterns, hand, known, change) {
  const { facts, flowers } = hand;
  const ticks = Object.fromEntries(possibleFacts(hand).map((key) => [key, 1]));
  const offered = patterns.filter(
    (pattern) =>
      possibleFacts(hand, UNSEEN).includes(pattern.key) &&
      !(known.selfDraw && pattern.key === "self_draw") &&
      !ruledOutBy(patterns, ticks, pattern),
  );
  const winds = windNames().map((label, value) => ({ value, label }));
  /** @type {(label: string, field: "seatWind" | "roundWind") => HTMLElement} */
  const wind = (label, field) =>
    choices({
      label,
      options: winds,
      value: hand[field],
      onChange: (to) => change({ [field]: to }),
    }).element;
  return [
    choices({
      label: t("The hand is also"),
      columns: 2,
      options: offered.map(({ key, label }) => ({ value: key, label: label[language] })),
      value: facts,
      onChange: (key) => change({ facts: toggled(possibleFacts(hand), key) }),
    }).element,
    known.seatWind === undefined && wind(t("Your seat's wind"), "seatWind"),
    known.roundWind === undefined && wind(t("The round's wind"), "roundWind"),
    known.flowers === undefined &&
      toggle({
        label: t("Playing with flowers"),
        checked: Boolean(flowers),
        onChange: (on) => change({ flowers: on ? [] : null }),
      }).element,
    flowers &&
      el(
        "div",
        { class: "flower-keys", role: "group", "aria-label": t("Your flowers") },
        el("span", { class: "label", "aria-hidden": true }, t("Your flowers")),
        [1, 2, 3, 4, 5, 6, 7, 8].map((flower) =>
          key(`${flower}f`, {
            "aria-pressed": flowers.includes(flower),
            onclick: () => change({ flowers: toggled(flowers, flower) }),
          }),
        ),
      ),
  ];
}
