import { ApiError, noSignal, request } from "../core/api.js";
import { newId } from "../core/ids.js";
import { forgetTable, rememberTable } from "../core/my-tables.js";
import { keepOffline } from "../core/offline-copy.js";
import { keysStarting, load, remove, save } from "../core/storage.js";
import { Live } from "./live.js";

/** @import { TableEvent, View } from "../core/types.js" */

const VIEW_FORMAT = 1;
/** Starts the id of an entry made with no signal, which is no longer news when it lands. */
export const LATE = "late-";

/**
 * Sends a request that is safe to repeat once more if its answer is lost.
 * @param {() => Promise<any>} attempt
 */
async function twice(attempt) {
  if (!navigator.onLine) throw noSignal();
  return attempt().catch((error) => (error.status === 0 ? attempt() : Promise.reject(error)));
}

/** One table as this phone knows it. Every part of the page reads it and subscribes to it. */
export class Table {
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #rotating = false;
  /** The link was replaced or the table deleted. */
  gone = false;
  /**
   * Hears rows that have just happened, as opposed to being caught up on.
   * @type {(rows: import("../core/types.js").Row[]) => void}
   */
  onNews = () => {};

  /**
   * @param {View} view the page's own, which is old if the service worker supplied the page
   * @param {Partial<import("./types.js").Parts>} parts
   */
  constructor(view, parts) {
    this.view = view;
    this.parts = /** @type {import("./types.js").Parts} */ (parts);
    this.live = new Live(this);
    this.readStoredView();
    this.#store();
  }

  get path() {
    return `/api/tables/${this.view.token}`;
  }

  get isHost() {
    return this.view.role === "host" && !this.gone;
  }

  /** The view with this phone's unsent entries applied. */
  get shown() {
    return this.view;
  }

  /** Why no entry can be confirmed just now, if none can. */
  get cannotRecord() {
    return "";
  }

  get unsent() {
    return 0;
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed() {
    for (const listener of [...this.#listeners]) listener();
  }

  /**
   * Keeps the newer of this view and the known one.
   * @param {View} view
   * @param {{news?: boolean, trusted?: boolean}} [how] `trusted` takes even an older view
   */
  accept(view, { news = false, trusted = false } = {}) {
    const known = this.view;
    if (view.token !== known.token || this.gone) return;
    if (view.revision < known.revision && !trusted) return;
    if (JSON.stringify(view) === JSON.stringify(known)) return;
    this.view = view;
    this.#store();
    this.changed();
    if (news) this.onNews(view.recent.filter((row) => row.seq > (known.recent.at(-1)?.seq ?? 0)));
  }

  /** Another tab, or an earlier visit, may have seen more. */
  readStoredView() {
    const stored = load(`view:${this.view.token}`, VIEW_FORMAT);
    if (stored?.revision > this.view.revision) this.view = { ...this.view, ...stored };
  }

  #store() {
    save(`view:${this.view.token}`, VIEW_FORMAT, this.view);
    rememberTable(this.view);
  }

  /**
   * @param {string} method
   * @param {string} route under the table, such as `/settlement`
   * @param {unknown} [body]
   */
  request(method, route, body) {
    return request(method, this.path + route, body);
  }

  /** Call it before `import()`: a script that once failed to load is not fetched again. */
  needSignal() {
    if (!navigator.onLine || this.live.status === "offline") throw noSignal();
  }

  /** Resolves once nothing is waiting to be sent, or throws to say that something is. */
  async flushed() {}

  /**
   * Sends an event that cannot wait in the outbox.
   * @param {TableEvent} event
   * @param {number} [base]
   * @returns {Promise<View>}
   */
  async send(event, base) {
    await this.flushed();
    const body = { ...event, id: newId(), base: base ?? this.view.version };
    try {
      this.accept(await twice(() => this.request("POST", "/events", body)), { news: true });
      return this.view;
    } catch (error) {
      if (error instanceof ApiError && !error.retryable) this.live.poll();
      throw error;
    }
  }

  /**
   * Records a scoring entry. A page with an outbox does so without waiting for a signal.
   * @param {TableEvent} event
   * @returns {unknown}
   */
  record(event) {
    return this.send(event);
  }

  /** Replaces the secret link, and moves this page to the new one. */
  async rotate() {
    await this.flushed();
    this.#rotating = true;
    const { path } = this;
    /** @type {View} */
    const view = await twice(() => request("POST", `${path}/rotate`, {})).catch((error) => {
      this.#rotating = error.retryable;
      throw error;
    });
    this.#rotating = false;
    if (view.token === this.view.token) return;
    forgetTable(this.view.token);
    this.view = view;
    this.#store();
    history.replaceState(history.state, "", `/t/${view.token}${location.search}`);
    keepOffline();
    this.live.restart();
    this.changed();
  }

  async destroy() {
    await this.request("DELETE", "").catch((error) => {
      if (error.status !== 404) throw error;
    });
    this.#rotating = false;
    for (const unsent of keysStarting(`outbox:${this.view.token}:`)) remove(unsent);
    this.lose();
    location.replace("/");
  }

  /** The server no longer knows this link. */
  lose() {
    // If this phone replaced the link and never heard the answer, asking again gets the new one.
    if (this.#rotating) {
      this.rotate().catch(() => {});
    } else if (!this.gone) {
      this.gone = true;
      this.live.stop();
      forgetTable(this.view.token);
      this.changed();
    }
  }
}
