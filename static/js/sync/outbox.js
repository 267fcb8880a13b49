import { keysStarting, load, remove, save } from "../core/storage.js";
import { t } from "../core/words.js";

/** @import { Step, TableEvent } from "../core/types.js" */

/**
 * @typedef {object} Unsent
 * @property {string} id
 * @property {number} base fixed when queued, so nothing is ever forced onto a table that moved on
 * @property {TableEvent} event
 * @property {Step} step what it does to the table
 * @property {number} [madeAt] by the server's clock
 * @property {number} [seen] the newest version that this phone had heard of by then
 * @property {number} [known] how many players the server had by then
 * @property {number} [leaver] whom a swap replaces
 * @property {number | null} [player] whose phone this said that it was
 * @property {string} [withdraws] the id of the waiting change that this step takes back
 * @property {boolean} [tried] it may have reached the server
 * @property {string} [refused] why the queue halted
 */

/**
 * What redo offers after an entry was undone before it was sent: first the `sent` steps that the
 * server knows, then these. It holds only while the table and its queue stay at `base`.
 * @typedef {{base: number, sent: number, steps: Step[]}} TakenBack
 */

const FORMAT = 1;

/** @param {Pick<Unsent, "event" | "step">} entry */
export function inWords({ event, step: { text } }) {
  if (event.type === "undo") return t("Undo: {text}", { text });
  return event.type === "redo" ? t("Redo: {text}", { text }) : text;
}

/**
 * One table's unsent events, oldest first. Each has a storage key of its own, so two tabs never
 * overwrite each other's.
 */
export class Outbox {
  /**
   * What storage would not take, by key. It lasts as long as the page.
   * @type {Map<string, any>}
   */
  #unstored = new Map();
  /** @type {{entries: Unsent[], takenBack: TakenBack | null} | null} */
  #read = null;

  /** @param {() => string} token */
  constructor(token) {
    this.token = token;
  }

  /** The same object until anything in it changes. */
  get contents() {
    const prefix = `outbox:${this.token()}:`;
    const value = (/** @type {string} */ key) => this.#unstored.get(key) ?? load(key, FORMAT);
    this.#read ??= {
      entries: [...new Set([...keysStarting(prefix), ...this.#unstored.keys()])]
        .map(value)
        .filter((entry) => entry?.step)
        .sort((one, other) => one.base - other.base),
      takenBack: value(`redo:${this.token()}`),
    };
    return this.#read;
  }

  get entries() {
    return this.contents.entries;
  }

  get durable() {
    return ![...this.#unstored.values()].some((value) => value.step);
  }

  /** Another tab may have written. */
  reread() {
    this.#read = null;
  }

  /** @param {Unsent} entry */
  put(entry) {
    this.#write(`outbox:${this.token()}:${entry.id}`, entry);
  }

  /** @param {{id: string}} entry */
  delete({ id }) {
    this.#write(`outbox:${this.token()}:${id}`, null);
  }

  clear() {
    for (const entry of this.entries) this.delete(entry);
    this.keepForRedo(null);
  }

  /** @param {string} reason why nothing more is sent until somebody has decided */
  halt(reason) {
    for (const entry of this.entries) this.put({ ...entry, refused: reason });
    this.keepForRedo(null);
  }

  /** @param {TakenBack | null} takenBack */
  keepForRedo(takenBack) {
    this.#write(`redo:${this.token()}`, takenBack?.steps.length ? takenBack : null);
  }

  /**
   * @param {string} key
   * @param {object | null} value
   */
  #write(key, value) {
    this.#read = null;
    this.#unstored.delete(key);
    if (!value) remove(key);
    else if (!save(key, FORMAT, value)) this.#unstored.set(key, value);
  }
}
