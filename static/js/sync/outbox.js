import { keysStarting, load, remove, save } from "../core/storage.js";

/**
 * @typedef {object} Unsent
 * @property {string} id
 * @property {number} base fixed when queued, so nothing is ever forced onto a table that moved on
 * @property {import("../core/types.js").TableEvent} event
 * @property {import("../core/types.js").Step} step what it does to the table
 * @property {boolean} [tried] it may have reached the server
 * @property {string} [refused] why the queue halted
 */

const FORMAT = 1;

/**
 * One table's unsent entries, oldest first. Each has a storage key of its own, so two tabs never
 * overwrite each other's.
 */
export class Outbox {
  /**
   * Entries that storage would not take. They last as long as the page.
   * @type {Map<string, Unsent>}
   */
  #unstored = new Map();

  /** @param {() => string} token */
  constructor(token) {
    this.prefix = () => `outbox:${token()}:`;
  }

  /** @returns {Unsent[]} */
  get entries() {
    const stored = keysStarting(this.prefix())
      .map((key) => load(key, FORMAT))
      .filter((entry) => entry?.step && !this.#unstored.has(entry.id));
    return [...stored, ...this.#unstored.values()].sort((one, other) => one.base - other.base);
  }

  get durable() {
    return this.#unstored.size === 0;
  }

  /** @param {Unsent} entry */
  put(entry) {
    if (save(this.prefix() + entry.id, FORMAT, entry)) this.#unstored.delete(entry.id);
    else this.#unstored.set(entry.id, entry);
  }

  /** @param {{id: string}} entry */
  delete({ id }) {
    this.#unstored.delete(id);
    remove(this.prefix() + id);
  }
}
