// Adds up ticked patterns, with no server. A test holds it to the counter in Python.

/**
 * A row of the game's table of patterns.
 * @typedef {object} Pattern
 * @property {string} key
 * @property {Record<string, string>} label by language
 * @property {number} faan
 * @property {number} most how many times one hand can count it
 * @property {string[]} excludes
 * @property {boolean} [alone]
 * @property {string[]} [replaces]
 * @property {string[]} [needs]
 * @property {string[]} [usually]
 * @property {string[]} [made_of]
 * @property {number} [dragons]
 * @property {number} [winds]
 * @property {string} [besides] a pattern that needs another pung than this one's
 * @property {boolean} [flowers]
 * @property {boolean} [self_drawn]
 */
/** @typedef {Record<string, number>} Ticks how many times the hand is each pattern */
/** @typedef {{pattern: Pattern, times: number}[]} Counted */

const SETS = 4;

/** @param {Counted} counted */
export const faanOf = (counted) =>
  counted.reduce((sum, { pattern, times }) => sum + pattern.faan * times, 0);

/**
 * The patterns that add up, or the highest that stands alone, whichever is more.
 * @param {Pattern[]} patterns
 * @param {Ticks} ticks
 * @returns {Counted}
 */
export function worth(patterns, ticks) {
  const scoring = patterns.filter(({ key, faan }) => ticks[key] && faan);
  const left = { ...ticks };
  for (const { key, most, replaces = [] } of scoring) {
    for (const other of replaces) left[other] -= most > 1 ? ticks[key] : Infinity;
  }
  const summed = scoring
    .filter(({ key, alone }) => !alone && left[key] > 0)
    .map((pattern) => ({ pattern, times: left[pattern.key] }));
  const alone = scoring.filter(({ alone }) => alone).map((pattern) => [{ pattern, times: 1 }]);
  return [...alone, summed].reduce((best, next) => (faanOf(next) > faanOf(best) ? next : best));
}

/**
 * The ticks behind the patterns that an entry has kept.
 * @param {Pattern[]} patterns
 * @param {string[]} keys
 */
export function ticksOf(patterns, keys) {
  /** @type {Ticks} */
  const ticks = {};
  for (const kept of keys) {
    const pattern = patterns.find(({ key }) => key === kept);
    // 一台花 was kept without the 正花 in it.
    const within = pattern && pattern.most > 1 ? (pattern.replaces ?? []) : [];
    for (const key of pattern ? [kept, ...within] : []) ticks[key] = (ticks[key] ?? 0) + 1;
  }
  return ticks;
}

/**
 * 門風 and 圈風 are one pung when the two winds are the same, and two pungs when they are not.
 * @param {Pattern[]} patterns
 * @param {{seatWind?: number, roundWind?: number}} winds
 * @returns {Pattern[]}
 */
export function forWinds(patterns, { seatWind, roundWind }) {
  /** @type {Record<string, string>} */
  const partners = { seat_wind: "round_wind", round_wind: "seat_wind" };
  return patterns.map((pattern) => {
    const other = partners[pattern.key];
    if (!other || seatWind === undefined) return pattern;
    return seatWind === roundWind ? { ...pattern, needs: [other] } : { ...pattern, besides: other };
  });
}

/**
 * The fewest pungs of honours that these ticks need, since one pung can serve several patterns.
 * @param {Pattern[]} patterns
 * @param {Ticks} ticks
 */
function honourPungs(patterns, ticks) {
  const ticked = patterns.filter(({ key }) => ticks[key]);
  const dragons = ticked.map(({ key, dragons = 0 }) => dragons * ticks[key]);
  const winds = ticked.map(({ winds = 0, besides = "" }) => winds + (ticks[besides] ?? 0));
  return Math.max(0, ...dragons) + Math.max(0, ...winds);
}

/**
 * @param {Pattern[]} patterns
 * @param {Ticks} ticks
 * @param {string} key
 */
const isExcluded = (patterns, ticks, key) =>
  patterns.some((other) => ticks[other.key] && other.excludes.includes(key));

/**
 * The ticks, and all that every hand with them is too.
 * @param {Pattern[]} patterns
 * @param {Ticks} ticks
 * @returns {Ticks}
 */
function certain(patterns, ticks) {
  const all = { ...ticks };
  for (const { key, needs = [], made_of: parts } of patterns) {
    for (const needed of needs) all[needed] = Math.max(all[needed] ?? 0, all[key] ?? 0);
    const whole = parts?.every((part) => all[part] >= parts.filter((one) => one === part).length);
    if (whole && !isExcluded(patterns, all, key)) all[key] ||= 1;
  }
  if (honourPungs(patterns, all) === SETS) all.all_pungs = 1;
  const grew = Object.keys(all).some((key) => all[key] > (ticks[key] ?? 0));
  return grew ? certain(patterns, all) : all;
}

/**
 * The ticks with all that follows from them. Someone who ticks 對對糊, 門前清 and 自摸 need not
 * know that they make 坎坎糊, nor that 小四喜 is 混一色 unless it is 字一色.
 * @param {Pattern[]} patterns
 * @param {Ticks} ticks
 */
export function withImplied(patterns, ticks) {
  const all = certain(patterns, ticks);
  for (const { key, usually = [] } of patterns) {
    for (const usual of usually) if (all[key] && !isExcluded(patterns, all, usual)) all[usual] = 1;
  }
  return certain(patterns, all);
}

/**
 * A pattern that follows from the taps, and that no hand has together with this one.
 * @param {Pattern[]} patterns
 * @param {Ticks} tapped
 * @param {Pattern} pattern
 */
export function ruledOutBy(patterns, tapped, pattern, times = 1) {
  const before = certain(patterns, { ...tapped, [pattern.key]: 0 });
  const after = certain(patterns, { ...tapped, [pattern.key]: times });
  const others = patterns.filter(({ key }) => before[key] && key !== pattern.key);
  const clash = others.find(({ excludes }) => excludes.some((key) => after[key]));
  if (clash || honourPungs(patterns, after) <= SETS) return clash;
  const pungs = (/** @type {Pattern} */ { key }) => honourPungs(patterns, { [key]: before[key] });
  return others.sort((one, other) => pungs(other) - pungs(one))[0];
}
