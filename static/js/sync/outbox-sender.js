import { PREFIX } from "../core/storage.js";
import { deliver } from "./delivery.js";
import { isForeseen } from "./projection.js";

/** @import { View } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */

const LONGEST_RETRY_MS = 8000;

/**
 * Whether the host could go further, with no signal, than the steps that this phone knows.
 * @param {View} view
 */
function lacksSteps(view) {
  return /** @type {const} */ (["undo", "redo"]).some((way) => {
    const steps = view[`${way}_steps`] ?? [];
    return steps.length < view[`${way}_count`] && steps.every(isForeseen);
  });
}

/** Sends an open table's outbox, and keeps trying for as long as there is no answer. */
export class OutboxSender {
  failures = 0;
  /**
   * Hears of a refusal before the screens do.
   * @type {(entry: Unsent, error: Error) => void}
   */
  onRefused = () => {};
  /** @type {Promise<void> | null} */
  #sending = null;
  #retry = 0;
  #stepsAskedAt = -1;

  /** @param {import("./score-table.js").ScoreTable} table */
  constructor(table) {
    this.table = table;
  }

  start() {
    const { table } = this;
    let { reachable } = table.live;
    table.subscribe(() => {
      const was = reachable;
      reachable = table.live.reachable;
      if (reachable && !was) {
        this.failures = 0;
        this.#stepsAskedAt = -1;
        this.flush();
      }
      if (reachable) this.fetchSteps();
    });
    addEventListener("storage", ({ key }) => {
      if (!key?.startsWith(PREFIX) || !key.includes(table.view.token)) return;
      table.outbox.reread();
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

  /** Only after a handoff or skipped views: otherwise the phone has seen each step go by. */
  async fetchSteps() {
    const { table } = this;
    if (this.#stepsAskedAt === table.view.revision || !lacksSteps(table.view)) return;
    this.#stepsAskedAt = table.view.revision;
    const view = await table.request("GET", "/steps").catch(() => null);
    if (view) table.accept(view, { news: true });
  }

  async #sendAll() {
    const { table } = this;
    this.#retryIn(0);
    if (table.gone) return;
    const stopped = await deliver(table.outbox, (view, entry) => {
      this.failures = 0;
      table.accept(view, { news: !isForeseen(entry.step) });
    });
    if (stopped?.error.retryable) {
      const backoff = Math.min(LONGEST_RETRY_MS, 400 * 2 ** this.failures++);
      this.#retryIn(stopped.error.retryAfter * 1000 + backoff * (0.5 + Math.random()));
    } else if (stopped) {
      this.onRefused(stopped.entry, stopped.error);
      table.live.poll();
    }
    table.changed();
  }

  /** @param {number} delay 0 cancels */
  #retryIn(delay) {
    clearTimeout(this.#retry);
    this.#retry = delay && setTimeout(() => this.flush(), delay);
  }
}
