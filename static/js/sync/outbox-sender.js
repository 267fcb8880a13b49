import { ApiError, request } from "../core/api.js";
import { PREFIX } from "../core/storage.js";

const LONGEST_RETRY_MS = 8000;

/**
 * Carries the outbox to the server, oldest entry first. An entry leaves the outbox only when the
 * server has it; a refusal halts everything behind it.
 */
export class OutboxSender {
  failures = 0;
  /** @type {Promise<void> | null} */
  #sending = null;
  #retry = 0;

  /** @param {import("./score-table.js").ScoreTable} table */
  constructor(table) {
    this.table = table;
  }

  start() {
    const { table } = this;
    let reachable = false;
    table.subscribe(() => {
      const was = reachable;
      reachable = ["live", "polling"].includes(table.live.status);
      if (!reachable || was) return;
      this.failures = 0;
      this.flush();
    });
    addEventListener("storage", ({ key }) => {
      if (!key?.startsWith(PREFIX) || !key.includes(table.view.token)) return;
      table.readStoredView();
      table.changed();
      // The tab that queued an entry may close before it is sent.
      if (!this.#retry) this.#retryIn(LONGEST_RETRY_MS);
    });
    addEventListener("beforeunload", (event) => {
      if (!table.outbox.durable) event.preventDefault();
    });
    this.flush();
  }

  flush() {
    this.#sending ??= this.#sendAll().finally(() => {
      this.#sending = null;
    });
    return this.#sending;
  }

  async #sendAll() {
    const { table } = this;
    this.#retryIn(0);
    for (;;) {
      const [entry] = table.outbox.entries;
      if (!entry || entry.refused || table.gone) return;
      if (!navigator.onLine) return this.#retryIn(LONGEST_RETRY_MS);
      if (!entry.tried) table.outbox.put({ ...entry, tried: true });
      try {
        const body = { ...entry.event, id: entry.id, base: entry.base };
        table.accept(await request("POST", `${table.path}/events`, body, { timeout: 6000 }));
        table.outbox.delete(entry);
        this.failures = 0;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.retryable) {
          const backoff = Math.min(LONGEST_RETRY_MS, 400 * 2 ** this.failures++);
          return this.#retryIn(error.retryAfter * 1000 + backoff * (0.5 + Math.random()));
        }
        this.#halt(entry, error.message);
      }
      table.changed();
    }
  }

  /**
   * @param {import("./outbox.js").Unsent} refused
   * @param {string} reason
   */
  #halt(refused, reason) {
    const { outbox, live } = this.table;
    const { entries } = outbox;
    // Another tab may have decided about it while this one was asking.
    if (!entries.some(({ id, base }) => id === refused.id && base === refused.base)) return;
    for (const entry of entries) outbox.put({ ...entry, refused: reason });
    live.poll();
  }

  /** @param {number} delay 0 cancels */
  #retryIn(delay) {
    clearTimeout(this.#retry);
    this.#retry = delay && window.setTimeout(() => this.flush(), delay);
  }
}
