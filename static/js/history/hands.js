// The sums of the score sheet. No DOM.

/** @import { View } from "../core/types.js" */
/** @import { Copy, Hand, Item } from "./types.js" */

/** The roster may have grown between the two. @param {number[]} one @param {number[]} other */
function plus(one, other, sign = 1) {
  const length = Math.max(one.length, other.length);
  return Array.from({ length }, (_, player) => (one[player] ?? 0) + sign * (other[player] ?? 0));
}

/**
 * Adds the rows that the view has and the copy lacks, so that an ordinary entry costs no request.
 * @param {Copy} copy
 * @param {Pick<View, "version" | "recent" | "seats">} view
 * @returns {Copy}
 */
export function extended(copy, { version, recent, seats }) {
  if (version === copy.version) return copy;
  const rows = recent.filter(({ seq }) => seq > copy.version);
  const gaps = copy.gaps || rows.length !== version - copy.version;
  const lines = [...copy.lines];
  for (const { seq, hand, by, event, deltas, text, scoring } of rows) {
    const totals = plus(lines[0]?.totals ?? [], deltas);
    lines.unshift({ seq, hand, by, event, deltas, totals, text, scoring, seats });
  }
  const stale = copy.stale || gaps || rows.some(({ scoring }) => !scoring);
  return { ...copy, version, lines, stale, gaps };
}

/**
 * Newest first. A hand whose first lines were not read is left out, since its sum would be wrong.
 * @param {Pick<Copy, "lines" | "more">} copy
 * @param {Item[]} unsent oldest first
 * @returns {Hand[]}
 */
export function handsOf({ lines, more }, unsent) {
  /** @type {Map<number, Item[]>} */
  const byNumber = new Map();
  for (const item of [...[...lines].reverse(), ...unsent]) {
    const items = byNumber.get(item.hand) ?? [];
    byNumber.set(item.hand, items);
    items.unshift(item);
  }
  const oldest = lines.at(-1);
  let totals = oldest ? plus(oldest.totals, oldest.deltas, -1) : [];
  const hands = [...byNumber]
    .sort(([one], [other]) => one - other)
    .map(([number, items]) => {
      const counted = items.filter(({ status, struck }) => status !== "refused" && !struck);
      const deltas = counted.reduce((sum, item) => plus(sum, item.deltas), plus([], []));
      totals = plus(totals, deltas);
      const played = counted.some(({ scoring }) => scoring) || deltas.some(Boolean);
      return { number, items, deltas, totals, played };
    });
  return hands.filter(({ number }) => !more || !oldest || number > oldest.hand).reverse();
}
