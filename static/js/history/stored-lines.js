// Keeps a table's history on the phone as it grows, so that the score sheet opens with no signal.
import { ApiError, explain } from "../core/api.js";
import { keysStarting, load, remove, save } from "../core/storage.js";
import { language, t } from "../core/words.js";
import { extended } from "./hands.js";

/** @import { Table } from "../sync/types.js" */
/** @import { Copy, Line } from "./types.js" */

const FORMAT = 1;
/** More than a usual night, and little enough to leave storage for unsent entries. */
const LINES_KEPT = 300;
const TABLES_KEPT = 3;
const LONGEST_PAGE = 500;
/** Every phone at a table hears of a correction at once, and they need not all ask at once. */
const MOST_DELAY_MS = 2000;

class StoredLines {
  /** Why the last read failed, if it did. */
  problem = "";
  #wanted = LINES_KEPT;
  /** @type {Promise<void> | undefined} */
  #reading;
  #timer = 0;
  /** @type {Set<() => void>} */
  #readers = new Set();
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const stored = load(this.#key, FORMAT);
    /** @type {Copy} */
    this.copy = Array.isArray(stored?.lines)
      ? { ...stored, stale: stored.stale || stored.language !== language }
      : { version: 0, lines: [], more: false, language };
    table.subscribe(() => this.#follow());
    this.#follow();
  }

  get #key() {
    return `history:${this.#table.view.token}`;
  }

  /** While anyone is looking, every line is the server's own, with its time. */
  get #behind() {
    const { stale, lines } = this.copy;
    return stale || this.problem || (this.#readers.size > 0 && lines.some(({ at }) => !at));
  }

  /** @param {() => void} reader */
  subscribe(reader) {
    this.#readers.add(reader);
    if (this.#behind) this.read();
    return () => this.#readers.delete(reader);
  }

  read() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#reading ??= this.#readOnce();
    return this.#reading;
  }

  async readEarlier() {
    await this.#reading;
    this.#wanted = 2 * Math.max(this.#wanted, this.copy.lines.length);
    await this.read();
  }

  #follow() {
    const { view, gone, live } = this.#table;
    if (gone) return;
    if (view.version !== this.copy.version) this.#take(this.copy);
    for (const reader of this.#readers) reader();
    if (!this.#behind || !live.reachable) return;
    if (this.#readers.size) this.read();
    else this.#timer ||= window.setTimeout(() => this.read(), Math.random() * MOST_DELAY_MS);
  }

  /** @param {Copy} copy */
  #take(copy) {
    const { view } = this.#table;
    // Where the app deals, every play is a row, and only a new score is worth a request.
    this.copy = view.can.correct
      ? extended(copy, view)
      : { ...copy, version: view.version, stale: copy.stale || copy.scores !== scoresOf(view) };
    setTimeout(() => this.#store());
  }

  #store() {
    if (this.#table.gone) return;
    const { lines, more } = this.copy;
    const kept = { lines: lines.slice(0, LINES_KEPT), more: more || lines.length > LINES_KEPT };
    if (!keysStarting(this.#key).length) makeRoom();
    save(this.#key, FORMAT, { ...this.copy, ...kept, at: Date.now() });
  }

  async #readOnce() {
    const table = this.#table;
    try {
      const copy = await readLines(table, this.#wanted);
      // Or an entry that has just landed would be listed as unsent too.
      if (copy.version > table.view.version) table.accept(await table.request("GET", ""));
      this.#take(copy);
      this.problem = "";
      if (this.#behind) setTimeout(() => this.#follow());
    } catch (error) {
      const unheard = error instanceof ApiError && error.status === 0;
      this.problem = unheard ? t("No signal. This is what this phone has kept.") : explain(error);
    }
    this.#reading = undefined;
    for (const reader of this.#readers) reader();
  }
}

/** @param {import("../core/types.js").View} view */
const scoresOf = ({ hand, players }) => `${hand} ${players.map((one) => [one.name, one.total])}`;

function makeRoom() {
  const age = (/** @type {string} */ key) => Date.now() - (load(key, FORMAT)?.at ?? 0);
  const keys = keysStarting("history:").sort((one, other) => age(one) - age(other));
  for (const key of keys.slice(TABLES_KEPT - 1)) remove(key);
}

/**
 * Always from the newest: a correction may have changed any line, and every total after it.
 * @param {Table} table
 * @param {number} wanted
 * @returns {Promise<Copy>}
 */
async function readLines(table, wanted) {
  const scores = scoresOf(table.view);
  const which = table.view.can.correct ? "struck" : "scores";
  /** @type {Line[]} */
  const lines = [];
  const versions = [];
  let before = "";
  do {
    const limit = Math.min(LONGEST_PAGE, wanted - lines.length);
    const page = await table.request("GET", `/history?${which}=1&limit=${limit}&before=${before}`);
    lines.push(...page.entries);
    versions.push(page.version);
    before = page.next;
  } while (before && lines.length < wanted);
  return { version: versions[0], lines, more: Boolean(before), language, scores };
}

/** @type {WeakMap<Table, StoredLines>} */
const kept = new WeakMap();

/** @param {Table} table */
export function keepLines(table) {
  const lines = kept.get(table) ?? new StoredLines(table);
  kept.set(table, lines);
  return lines;
}
