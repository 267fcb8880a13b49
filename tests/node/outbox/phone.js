// A phone with no screen, on a signal that the test controls, against a real server.
import { request } from "node:http";
import * as game from "../../../static/games/paumajai/step.js";
import { describe } from "../../../static/games/paumajai/words.js";
import { decide, propose } from "../../../static/js/sync/deciding.js";
import { readMeanwhile } from "../../../static/js/sync/meanwhile.js";
import { Recorder } from "../../../static/js/sync/recorder.js";
import { ScoreTable } from "../../../static/js/sync/score-table.js";
import { takeStep } from "../../../static/js/sync/undoing.js";

// Nothing happens by itself, so a seed always tells the same story.
globalThis.setTimeout = () => 0;

export const SIGNALS = ["good", "good", "none", "none", "loses requests", "loses replies"];

export function seeded(seed) {
  let state = seed * 7919;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

/** One cookie's requests, which always get through. */
export function device() {
  let cookie = "";
  return (method, path, body) =>
    new Promise((resolve, reject) => {
      const headers = { cookie, "content-type": "application/json" };
      const asking = request(process.env.SERVER_URL + path, { method, headers }, async (reply) => {
        cookie ||= reply.headers["set-cookie"]?.[0].split(";")[0] ?? "";
        const text = Buffer.concat(await reply.toArray()).toString();
        resolve({ status: reply.statusCode, json: JSON.parse(text || "null") });
      });
      asking.on("error", reject).end(typeof body === "object" ? JSON.stringify(body) : body);
    });
}

function emptyStorage() {
  const storage = {};
  return Object.defineProperties(storage, {
    getItem: { value: (key) => storage[key] ?? null },
    setItem: { value: (key, value) => Object.assign(storage, { [key]: value }) },
    removeItem: { value: (key) => delete storage[key] },
  });
}

export class Phone {
  /** `good`, `none`, `loses requests`, `loses replies`, or a Response that a proxy gives. */
  signal = "good";
  requests = [];
  direct = device();

  storage = emptyStorage();
  /** The other phones' steps that it asked about before undoing them. */
  asked = [];

  static async open(opening = {}) {
    const phone = new Phone();
    return phone.#show(await phone.direct("POST", "/api/tables?lang=en", opening));
  }

  /** Another phone, with this one's link. */
  async invite() {
    const phone = new Phone();
    return phone.#show(await phone.direct("GET", `${this.path}?lang=en`));
  }

  #show({ json }) {
    Object.assign(this, { page: json, path: `/api/tables/${json.token}` });
    this.inHand().reload();
    return this;
  }

  /** The scripts' globals are this phone's until another is picked up. */
  inHand() {
    const navigator = Object.defineProperty({}, "onLine", { get: () => this.signal !== "none" });
    Object.defineProperty(globalThis, "navigator", { value: navigator, configurable: true });
    Object.assign(globalThis, { localStorage: this.storage, fetch: this.#fetch });
    return this;
  }

  #fetch = async (path, { method, body }) => {
    this.requests.push(`${method} ${path.replace(this.path, "").split("?")[0]}`);
    const { signal } = this;
    if (signal instanceof Response) return signal.clone();
    if (signal === "none" || signal === "loses requests") throw new TypeError("No signal");
    const { status, json } = await this.direct(method, path, body);
    if (signal === "loses replies") throw new TypeError("No signal");
    return Response.json(json, { status });
  };

  /** From the offline copy, whose view is the table's very first. */
  reload() {
    this.table = new ScoreTable(this.page, { game, describe });
    this.table.live.poll = () => {};
    this.sender = new Recorder(this.table).sender;
  }

  get totals() {
    return this.table.shown.players.map(({ total }) => total / 100);
  }

  undo = () => takeStep(this.table, "undo", async (step) => this.asked.push(step) > 0);
  redo = () => takeStep(this.table, "redo");

  /**
   * Settles a halted queue, as proposed unless `answer` switches an entry on or off.
   * @returns what was proposed in the end
   */
  async decide(answer = () => undefined) {
    const meanwhile = await readMeanwhile(this.table);
    const answers = propose(this.table, meanwhile).map((one) => [one.entry.id, answer(one)]);
    const proposals = propose(this.table, meanwhile, new Map(answers));
    await decide(this.table, meanwhile.view, proposals);
    return proposals;
  }

  async onServer() {
    return (await this.direct("GET", `${this.path}?lang=en`)).json;
  }

  /** What the socket would bring. */
  async hear() {
    this.table.accept(await this.onServer());
  }

  async reconnect() {
    await this.sender.flush();
    this.signal = "good";
    await this.sender.flush();
    await this.hear();
    await this.sender.fetchSteps();
  }

  /** Another phone keeps the score for a while, and then gives it back. */
  async lendScoring(events, meanwhile = () => {}) {
    const other = device();
    const pass = async (from, to) => {
      const { code } = (await from("POST", `${this.path}/handoff`, {})).json;
      return (await to("POST", `${this.path}/handoff/claim`, { code })).json;
    };
    let { version: base } = await pass(this.direct, other);
    for (const event of events) {
      await other("POST", `${this.path}/events`, { ...event, id: `other-${base}`, base: base++ });
    }
    await meanwhile();
    await pass(other, this.direct);
  }
}
