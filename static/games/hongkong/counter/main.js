// 「幫我計番」: tick the patterns, or tap in the tiles.
import { ApiError, explain, request } from "../../../js/core/api.js";
import { button, choices } from "../../../js/core/controls.js";
import { el, fill } from "../../../js/core/dom.js";
import { shieldLastTap } from "../../../js/core/double-tap.js";
import { openSheet } from "../../../js/core/sheet.js";
import { load, save } from "../../../js/core/storage.js";
import { language, listed, t } from "../../../js/core/words.js";
import { tickList } from "./tick-list.js";
import { faanOf, forWinds, ticksOf, withImplied, worth } from "./ticks.js";
import { HAND_SIZE, handFacts, possibleFacts, tilePad } from "./tile-keys.js";

/** @import { Counted, Pattern } from "./ticks.js" */
/** @import { Hand } from "./tile-keys.js" */
/**
 * What the table and the entry already say. The counter asks for the rest.
 * @typedef {{flowers?: boolean, seatWind?: number, roundWind?: number, selfDraw?: boolean}} Known
 */
/**
 * What was tapped when the counter last closed. Its owner keeps it, and the counter fills it.
 * @typedef {{hand?: Hand, ticks?: import("./ticks.js").Ticks, byTiles?: boolean}} Unfinished
 */
/**
 * @typedef {object} CounterRequest
 * @property {Unfinished} kept
 * @property {Pattern[]} patterns the game's, at their default values
 * @property {Record<string, number>} [values] the table's own
 * @property {Known} [known]
 * @property {number} [minFaan]
 * @property {string[]} [ticked] the patterns of an entry that is being corrected
 * @property {(win: {faan: number, patterns: string[], selfDraw: boolean}) => unknown} [onDone]
 *   absent where there is no table
 */

export { fetchFaces } from "./tiles.js";

const LAST_WAY = "counter-way";
const TRY_AGAIN_MS = 2000;

/** @param {CounterRequest} asked */
function possiblePatterns({ patterns, values = {}, known = {} }) {
  const { flowers, selfDraw, seatWind } = known;
  const notForThisSeat = seatWind === undefined ? "" : seatWind ? "heavenly" : "earthly";
  const possible = (/** @type {Pattern} */ pattern) =>
    pattern.key !== notForThisSeat &&
    !(flowers === false && pattern.flowers) &&
    !(selfDraw === false && pattern.self_drawn) &&
    !(selfDraw && pattern.excludes.includes("self_draw"));
  return forWinds(patterns, known)
    .filter(possible)
    .map((pattern) => ({
      ...pattern,
      faan: values[pattern.key] ?? pattern.faan,
    }));
}

/**
 * @param {Pattern[]} patterns
 * @param {Hand} hand
 * @param {Record<string, number>} [values]
 * @returns {Promise<Counted | string | null>} or why they were refused, or null with no signal
 */
async function countTiles(patterns, hand, values) {
  const facts = possibleFacts(hand);
  try {
    const reply = await request("POST", "/api/games/hongkong/count", {
      tiles: hand.tiles,
      seat_wind: hand.seatWind,
      round_wind: hand.roundWind,
      self_draw: facts.includes("self_draw"),
      concealed: facts.includes("concealed"),
      flowers: hand.flowers,
      circumstances: facts.filter((key) => key !== "self_draw" && key !== "concealed"),
      patterns: values,
    });
    return patterns.flatMap((pattern) => {
      const found = reply.patterns.find((/** @type {Pattern} */ { key }) => key === pattern.key);
      return found ? [{ pattern, times: found.faan / pattern.faan }] : [];
    });
  } catch (error) {
    return error instanceof ApiError && error.retryable ? null : explain(error);
  }
}

/** @param {Counted} counted */
function named(counted) {
  const parts = counted.map((one) => `${one.pattern.label[language]} ${faanOf([one])}`);
  return parts.length ? listed(parts) : t("Chicken hand");
}

/** @param {CounterRequest} asked */
export function openCounter(asked) {
  const { known = {}, minFaan = 0, ticked = [], kept, onDone } = asked;
  const patterns = possiblePatterns(asked);
  const facts = known.selfDraw ? ["self_draw"] : [];
  const isPossible = (/** @type {string} */ key) => patterns.some((one) => one.key === key);
  const earlierTicks = Object.entries(kept.ticks ?? ticksOf(patterns, ticked));
  let ticks = {
    ...Object.fromEntries(earlierTicks.filter(([key]) => isPossible(key))),
    ...ticksOf(patterns, facts),
  };
  // Only which tab comes first depends on what the browser believes of the signal.
  let byTiles =
    kept.byTiles ?? (!ticked.length && navigator.onLine && load(LAST_WAY, 1) === "tiles");
  /** @param {unknown} withFlowers */
  const cleanHand = (withFlowers) => ({ tiles: [], facts, flowers: withFlowers ? [] : null });
  /** @type {Hand} */
  let hand = {
    suit: "m",
    ...cleanHand(known.flowers),
    ...kept.hand,
    seatWind: known.seatWind ?? kept.hand?.seatWind ?? 0,
    roundWind: known.roundWind ?? kept.hand?.roundWind ?? 0,
    facts: [...new Set([...facts, ...(kept.hand?.facts.filter(isPossible) ?? [])])],
  };
  /** @type {Counted | string} */
  let read = t("{count} of 14 tiles", { count: 0 });
  const status = el("p", { class: "counted", role: "status" });

  /** @param {Partial<Hand>} change */
  async function changeHand(change) {
    const asking = { ...hand, ...change };
    const enough = asking.tiles.length >= HAND_SIZE;
    hand = asking;
    read = enough ? t("Counting…") : t("{count} of 14 tiles", { count: hand.tiles.length });
    sheet.redraw();
    if (enough) await count(asking, Boolean(change.tiles));
  }

  /** @param {Hand} asking @param {boolean} afterATile */
  async function count(asking, afterATile) {
    const isWanted = () => hand === asking && sheet.dialog.open;
    const answer = await countTiles(patterns, asking, asked.values);
    if (!isWanted()) return;
    read = answer ?? t("Counting tiles needs a signal. Ticking patterns works without one.");
    sheet.redraw();
    if (!answer) setTimeout(() => isWanted() && count(asking, afterATile && byTiles), TRY_AGAIN_MS);
    // Out of sight, 門前清 would be forgotten and 無花 counted for someone who has flowers.
    if (!afterATile || typeof read === "string") return;
    sheet.body.scrollIntoView({ block: "end" });
    shieldLastTap();
  }

  function foot() {
    const counted = byTiles ? read : worth(patterns, withImplied(patterns, ticks));
    if (typeof counted === "string") {
      fill(status, counted);
      return el("div", { class: "sheet-foot" }, status);
    }
    const faan = faanOf(counted);
    const short = faan < minFaan;
    fill(
      status,
      (short || !onDone) && el("b", {}, t("{count} faan", { count: faan })),
      named(counted),
    );
    const keys = counted.flatMap(({ pattern, times }) => Array(times).fill(pattern.key));
    const label = short
      ? t("This table needs {count} faan", { count: minFaan })
      : t("Use {count} faan", { count: faan });
    const use = () => {
      sheet.close();
      delete kept.ticks; // The entry holds them now, and may change them.
      const claimed = byTiles ? ticksOf(patterns, possibleFacts(hand)) : ticks;
      const selfDraw = patterns.some(({ key, self_drawn }) => self_drawn && claimed[key]);
      return onDone?.({ faan, patterns: keys, selfDraw });
    };
    const done = Object.assign(button(label, use, "primary"), { disabled: short });
    return el("div", { class: "sheet-foot" }, status, onDone && done);
  }

  const screen = () => [
    choices({
      label: t("How to count"),
      hideLabel: true,
      options: [
        { value: false, label: t("Tick patterns") },
        { value: true, label: t("Tap in tiles") },
      ],
      value: byTiles,
      onChange(chosen) {
        byTiles = chosen;
        save(LAST_WAY, 1, chosen ? "tiles" : "ticks");
        changeHand({});
      },
    }).element,
    byTiles
      ? [
          ...tilePad(hand, changeHand, () => changeHand(cleanHand(hand.flowers))),
          ...handFacts(patterns, hand, known, changeHand),
        ]
      : tickList(patterns, ticks, known, (changed) => {
          ticks = changed;
          sheet.redraw();
        }),
    foot(),
  ];
  const sheet = openSheet({
    title: t("Count the faan"),
    screen,
    className: "tall counter",
    onClose: () => Object.assign(kept, { hand, ticks, byTiles }),
  });
  if (byTiles) changeHand({});
  return sheet;
}
