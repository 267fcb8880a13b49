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
 * @property {string[]} [made_of]
 * @property {boolean} [flowers]
 * @property {boolean} [self_drawn]
 */
/** @typedef {Record<string, number>} Ticks how many times the hand is each pattern */
/** @typedef {{pattern: Pattern, times: number}[]} Counted */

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
 * The ticks with all that follows from them. Someone who ticks 對對糊, 門前清 and 自摸 need not
 * know that they make 坎坎糊.
 * @param {Pattern[]} patterns
 * @param {Ticks} ticks
 * @returns {Ticks}
 */
export function withImplied(patterns, ticks) {
  const all = { ...ticks };
  for (const { key, needs = [] } of patterns) {
    for (const needed of needs) all[needed] = Math.max(all[needed] ?? 0, ticks[key] ?? 0);
  }
  for (const pattern of patterns) {
    const parts = pattern.made_of;
    const whole = parts?.every((key) => all[key] >= parts.filter((one) => one === key).length);
    if (whole && !ruledOutBy(patterns, all, pattern)) all[pattern.key] = 1;
  }
  return all;
}

/**
 * A ticked pattern that no hand has together with this one.
 * @param {Pattern[]} patterns
 * @param {Ticks} ticks
 * @param {Pattern} pattern
 */
export function ruledOutBy(patterns, ticks, pattern) {
  const brought = [pattern.key, ...(pattern.needs ?? [])];
  return patterns.find(
    ({ key, excludes }) => ticks[key] && brought.some((one) => excludes.includes(one)),
  );
}
