import { ApiError, noSignal, request, twice } from "../core/api.js";
import { newId } from "../core/ids.js";
import { forgetTable, rememberTable, updateTable } from "../core/my-tables.js";
import { load, save } from "../core/storage.js";
import { Live } from "./live.js";
import { withEarlierSteps } from "./projection.js";

/** @import { Row, TableEvent, View } from "../core/types.js" */

const VIEW_FORMAT = 1;
/** Starts the id of an entry made with no signal, which is no longer news when it lands. */
export const LATE = "late-";

/**
 * @param {string} token
 * @returns {View | null} the newest that this phone has seen
 */
export const storedView = (token) => load(`view:${token}`, VIEW_FORMAT);

/** @param {View} view */
export function storeView(view) {
  save(`view:${view.token}`, VIEW_FORMAT, view);
  rememberTable(view);
}

/** One table as this phone knows it. Every part of the page reads it and subscribes to it. */
export class Table {
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** The link was replaced or the table deleted. */
  gone = false;
  /**
   * While this phone is replacing the link: asks again, to learn the new one.
   * @type {(() => unknown) | null}
   */
  findNewLink = null;
  /**
   * Hears rows that have just happened, as opposed to being caught up on.
   * @type {(rows: Row[]) => void}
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
    storeView(this.view);
  }

  get path() {
    return `/api/tables/${this.view.token}`;
  }

  get isHost() {
    return this.view.role === "host" && !this.gone;
  }

  /** At a score table: the host, or anyone while the host allows it. */
  get canScore() {
    if (this.view.moved_to) return false;
    return this.isHost || (this.view.anyone_scores && !this.gone);
  }

  /** The night has moved, or its host must first say whether it has, which needs a signal. */
  get isElsewhere() {
    const { can, continued, moved_to: movedTo } = this.view;
    const isCopied = continued?.some(({ kind }) => kind === "copy") && can.correct;
    return Boolean(movedTo || (isCopied && this.isHost && !this.live.down));
  }

  /** The view with this phone's unsent entries applied. */
  get shown() {
    return this.view;
  }

  /** @returns {import("./score-table.js").Waiting[]} */
  get waiting() {
    return [];
  }

  /** @returns {"undo" | "redo" | null} */
  get withdrawal() {
    return null;
  }

  get unsent() {
    return this.waiting.length;
  }

  get survivesReload() {
    return true;
  }

  /** Why no entry can be confirmed just now, if none can. */
  get cannotRecord() {
    return "";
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
   * @param {View} heard
   * @param {{news?: boolean, trusted?: boolean}} [how] `trusted` takes even an older view
   */
  accept(heard, { news = false, trusted = false } = {}) {
    const known = this.view;
    if (heard.token !== known.token || this.gone) return;
    if (heard.revision < known.revision && !trusted) return;
    const view = heard.revision < known.revision ? heard : withEarlierSteps(heard, known);
    if (view.revision === known.revision && JSON.stringify(view) === JSON.stringify(known)) return;
    this.view = view;
    storeView(view);
    this.changed();
    if (news) this.onNews(view.recent.filter((row) => row.seq > (known.recent.at(-1)?.seq ?? 0)));
  }

  /** Another tab, or an earlier visit, may have seen more. */
  readStoredView() {
    const stored = storedView(this.view.token);
    if (stored && stored.revision > this.view.revision) this.view = stored;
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
    if (this.live.down) throw noSignal();
  }

  /** Resolves once nothing is waiting to be sent, or throws to say that something is. */
  async flushed() {}

  /**
   * Sends an event now or not at all, as a move in a game has to be.
   * @param {TableEvent} event
   * @param {number} [base] the version that the sender was looking at
   * @returns {Promise<View>}
   */
  async send(event, base = this.view.version) {
    const body = { ...event, id: newId(), base };
    try {
      this.accept(await twice(() => this.request("POST", "/events", body)), { news: true });
      return this.view;
    } catch (error) {
      if (error instanceof ApiError && !error.retryable) this.live.poll();
      throw error;
    }
  }

  /**
   * Records a scoring entry or a change of seats. A page with an outbox does so without waiting for a signal.
   * @param {TableEvent} event
   * @returns {unknown}
   */
  record(event) {
    return this.send(event);
  }

  /** The server no longer knows this link. */
  lose() {
    if (this.findNewLink) {
      this.findNewLink();
    } else if (!this.gone) {
      this.gone = true;
      this.live.stop();
      const { token } = this.view;
      // Its row is the way back to entries that the server has not got.
      if (this.unsent) updateTable(token, null);
      else forgetTable(token);
      this.changed();
    }
  }
}
