// 「幫我計番」: tick the patterns, or tap in the tiles.
import { ApiError, explain, request } from "../../../js/core/api.js";
import { button, choices } from "../../../js/core/controls.js";
import { el, fill } from "../../../js/core/dom.js";
import { shieldLastTap } from "../../../js/core/double-tap.js";
import { openSheet } from "../../../js/core/sheet.js";
import { load, save } from "../../../js/core/storage.js";
import { language, listed, t } from "../../../js/core/words.js";
import { tickList } from "./tick-list.js";
import { faanOf, ticksOf, withImplied, worth } from "./ticks.js";
import { HAND_SIZE, handFacts, possibleFacts, tilePad } from "./tile-pad.js";

/** @import { Counted, Pattern } from "./ticks.js" */
/** @import { Hand } from "./tile-pad.js" */
/**
 * What the table and the entry already say. The counter asks for the rest.
 * @typedef {{flowers?: boolean, seatWind?: number, roundWind?: number, selfDraw?: boolean}} Known
 */
/**
 * @typedef {object} CounterRequest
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

/** @param {CounterRequest} asked */
function possiblePatterns({ patterns, values = {}, known = {} }) {
  const { flowers, selfDraw, seatWind } = known;
  const notForThisSeat = seatWind === undefined ? "" : seatWind ? "heavenly" : "earthly";
  const possible = (/** @type {Pattern} */ pattern) =>
    pattern.key !== notForThisSeat &&
    !(flowers === false && pattern.flowers) &&
    !(selfDraw === false && pattern.self_drawn) &&
    !(selfDraw && pattern.excludes.includes("self_draw"));
  return patterns.filter(possible).map((pattern) => ({
    ...pattern,
    faan: values[pattern.key] ?? pattern.faan,
  }));
}

/**
 * @param {Pattern[]} patterns
 * @param {Hand} hand
 * @param {Record<string, number>} [values]
 * @returns {Promise<Counted | string>} or why the tiles were not counted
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
    if (!(error instanceof ApiError && error.retryable)) return explain(error);
    return t("Counting tiles needs a signal. Ticking patterns works without one.");
  }
}

/** @param {Counted} counted */
function named(counted) {
  const parts = counted.map((one) => `${one.pattern.label[language]} ${faanOf([one])}`);
  return parts.length ? listed(parts) : t("Chicken hand");
}

/** @param {CounterRequest} asked */
export function openCounter(asked) {
  const { known = {}, minFaan = 0, ticked = [], onDone } = asked;
  const { seatWind = 0, roundWind = 0 } = known;
  const patterns = possiblePatterns(asked);
  const facts = known.selfDraw ? ["self_draw"] : [];
  let ticks = { ...ticksOf(patterns, ticked), ...ticksOf(patterns, facts) };
  let byTiles = !ticked.length && navigator.onLine && load(LAST_WAY, 1) === "tiles";
  /** @type {Hand} */
  let hand = {
    tiles: [],
    suit: "m",
    seatWind,
    roundWind,
    facts,
    flowers: known.flowers ? [] : null,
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
    if (!enough) return;
    const answer = await countTiles(patterns, asking, asked.values);
    if (hand !== asking) return;
    read = answer;
    sheet.redraw();
    // Out of sight, 門前清 would be forgotten and 無花 counted for someone who has flowers.
    if (!change.tiles || typeof answer === "string") return;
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
      ? [...tilePad(hand, changeHand), ...handFacts(patterns, hand, known, changeHand)]
      : tickList(patterns, ticks, known, (changed) => {
          ticks = changed;
          sheet.redraw();
        }),
    foot(),
  ];
  const sheet = openSheet({ title: t("Count the faan"), screen, className: "tall counter" });
  return sheet;
}
