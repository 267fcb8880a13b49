import { request } from "../core/api.js";
import { language } from "../core/words.js";

// The server beats every 10 s. Scripts cannot see pings, and iOS drops sockets without a word.
const SILENCE_MS = 15_000;
// Most gaps are short, and not worth alarming anyone.
const OFFLINE_GRACE_MS = 3000;
const POLL_MS = 2000;
const LONGEST_BACKOFF_MS = 15_000;

/** Keeps a table's view current: by socket, and by polling whenever there is no socket. */
export class Live {
  /** @type {"connecting" | "live" | "polling" | "offline"} */
  status = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #doubtedAt = 0;
  /** Polls are numbered, so that the answer to an abandoned one changes nothing. */
  #polls = 0;
  /** @type {Record<string, number>} */
  #timers = {};

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  get reachable() {
    return this.status === "live" || this.status === "polling";
  }

  /** The browser's word counts only until the server has been heard from. */
  get down() {
    return this.status === "offline" || (!navigator.onLine && !this.reachable);
  }

  start() {
    const wake = () => (document.hidden ? this.stop() : this.restart());
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    addEventListener("offline", wake);
    this.restart();
  }

  restart() {
    this.stop();
    if (this.table.gone) return;
    this.#failures = 0;
    this.#doubt();
    this.#connect();
    this.poll();
  }

  stop() {
    this.#hangUp();
    this.#polls++;
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    if (this.status !== "offline") this.#report("connecting");
  }

  async poll() {
    const { table } = this;
    const poll = ++this.#polls;
    const known = table.view;
    const view = await request("GET", table.path, undefined, { timeout: 6000 }).then(
      (answer) => answer?.token && answer,
      (error) => void (error.notFound && poll === this.#polls && table.lose()),
    );
    if (poll !== this.#polls) return;
    // With nothing newer heard meanwhile, even an older view is true: a backup was restored.
    if (view)
      table.accept(view, { news: this.status === "polling", trusted: known === table.view });
    if (this.status === "live") return;
    if (view) this.#report("polling");
    else if (this.status === "polling") this.#doubt();
    else if (Date.now() - this.#doubtedAt > OFFLINE_GRACE_MS) this.#report("offline");
    this.#after("poll", POLL_MS, () => this.poll());
  }

  #connect() {
    const url = `${location.origin.replace("http", "ws")}${this.table.path}/live?lang=${language}`;
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.onclose = () => this.#dropped();
    socket.onmessage = ({ data }) => {
      const { type, view } = JSON.parse(data);
      this.#after("silence", SILENCE_MS, () => this.#dropped());
      if (type === "gone") this.table.lose();
      if (type !== "view") return;
      const caughtUp = this.status === "live";
      // A server that dropped the socket may have been upgraded, which only a reply tells.
      const wasDropped = this.#failures > 0;
      this.#failures = 0;
      this.table.accept(view, { news: caughtUp });
      this.#report("live");
      if (!caughtUp && (wasDropped || view.revision < this.table.view.revision)) this.poll();
    };
    this.#after("silence", SILENCE_MS, () => this.#dropped());
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    clearTimeout(this.#timers.silence);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  #dropped() {
    this.#hangUp();
    if (this.status === "live") {
      this.#doubt();
      // Spread out, so that a restarted server is not met by every phone at once.
      this.#after("poll", 500 * Math.random(), () => this.poll());
    }
    const backoff = Math.min(LONGEST_BACKOFF_MS, 500 * 2 ** this.#failures++);
    this.#after("connect", backoff * (0.5 + Math.random()), () => this.#connect());
  }

  #doubt() {
    this.#doubtedAt = Date.now();
    if (this.status !== "offline") this.#report("connecting");
  }

  /** @param {Live["status"]} status */
  #report(status) {
    if (status === this.status) return;
    this.status = status;
    this.table.changed();
  }

  /**
   * @param {string} name
   * @param {number} delay
   * @param {() => void} action
   */
  #after(name, delay, action) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(action, delay);
  }
}
