// What became of a table while this phone's queue was not reaching it, and where each of the
// queue's entries was played.
import { looksTheSame } from "./authors.js";
import { placesOf } from "./places.js";
import { numbersByName, renumbered } from "./renumbering.js";

/** @import { By, TableEvent, View } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */

/**
 * As much of a line of the history as is needed here.
 * @typedef {{seq: number, hand: number, at: string, by: By | null, event: TableEvent, text: string,
 *   deltas: number[], scoring: boolean, struck: boolean}} Line
 */

/**
 * @typedef {object} Meanwhile
 * @property {View} view the table that all of this was read from
 * @property {Unsent[]} entries what the queue's own undos and redos leave standing, renumbered
 * @property {Line[]} lines oldest first, back to the oldest that the queue bears on
 * @property {Line[]} unseen those that count, and that this phone had not seen
 * @property {(name: string) => number} numberOf the player of that name, or -1
 * @property {(entries: Unsent[]) => Placing} place
 * @property {Map<number, View>} pasts the table as it was before each line that may be a place, but
 *   with everyone who has come since
 */

/**
 * @typedef {object} Placing
 * @property {Map<string, number>} places by id, the line that an entry belongs before, if any
 * @property {Map<string, Line>} sameSwaps by id, the line in which another phone made that change too
 */

const LONGEST_PAGE = 500;

/** @param {Unsent[]} entries */
export function standing(entries) {
  /** @type {Unsent[][]} */
  const [left, undone] = [[], []];
  for (const entry of entries) {
    const { type } = entry.event;
    const last = left.at(-1);
    if (type === "undo") {
      const own = last && last.event.type !== "undo";
      undone.push(own ? last : entry);
      own ? left.pop() : left.push(entry);
    } else if (type === "redo") {
      const back = undone.pop() ?? entry;
      back.event.type === "undo" ? left.pop() : left.push(back);
    } else {
      left.push(entry);
    }
  }
  return left;
}

/**
 * If an entry is the same hand as a line, those after it were played after that line, however late
 * it reached the server. So they are placed as if their phone had seen it.
 * @param {Unsent[]} entries
 * @param {number} index of that entry
 * @param {Line} twin
 */
export const withRepeat = (entries, index, twin) =>
  entries.map((entry, other) =>
    other > index ? { ...entry, seen: Math.max(entry.seen ?? 0, twin.seq) } : entry,
  );

/**
 * @param {import("./table.js").Table} table
 * @param {number} oldest the `seq` to read back to
 */
async function readLines(table, oldest) {
  /** @type {Line[]} */
  const lines = [];
  let before = "";
  do {
    const route = `/history?struck=1&limit=${LONGEST_PAGE}&before=${before}`;
    const page = await table.request("GET", route);
    lines.push(...page.entries);
    before = page.next;
  } while (before && Number(before) > oldest);
  return lines.reverse();
}

/**
 * Anything that lands during the reading makes the decision stale, so it is asked again.
 * @param {import("./score-table.js").ScoreTable} table whose queue has halted
 * @returns {Promise<Meanwhile>}
 */
export async function readMeanwhile(table) {
  const view = await table.request("GET", "");
  const base = table.waiting[0]?.base ?? view.version;
  const queued = standing(table.waiting);
  const named = queued.map(({ event, step }) => event.target ?? event.before ?? step.seq ?? base);
  const lines = await readLines(table, Math.min(base, ...named));
  const unseen = lines.filter(({ seq, struck }) => seq > base && !struck);
  const numberOf = numbersByName(view.players, lines);
  const entries = renumbered(queued, view.players, numberOf);
  /** @param {Unsent[]} queue */
  const place = (queue) => placesOf(queue, lines, base, view.seats, numberOf);
  const ifRepeated = entries.flatMap(({ step }, index) =>
    unseen
      .filter((line) => looksTheSame(line, step))
      .map((twin) => withRepeat(entries, index, twin)),
  );
  const possible = [entries, ...ifRepeated].flatMap((queue) => [...place(queue).places.values()]);
  const pasts = new Map();
  for (const seq of new Set(possible)) {
    const then = await table.request("GET", `/history/${seq}/setup`);
    const players = [...then.players, ...view.players.slice(then.players.length)];
    pasts.set(seq, { ...view, ...then, players });
  }
  table.accept(view);
  return { view, entries, lines, unseen, numberOf, place, pasts };
}
