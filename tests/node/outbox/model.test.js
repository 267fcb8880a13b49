// A random night on a bad signal, beside a plain editor's undo and redo. What the host is shown is
// what the editor holds, and in the end the server holds it too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Phone, SIGNALS, seeded } from "./phone.js";

const SEEDS = Number(process.env.SEEDS ?? 12);
const ACTS = 120;

const everyonePays = (payee, share) => [0, 1, 2, 3].map((one) => (one === payee ? 3 : -1) * share);
const sum = (lists) => [0, 1, 2, 3].map((one) => lists.reduce((all, list) => all + list[one], 0));
const totals = (view) => view.players.map(({ total }) => total);

class Night {
  /** The totals and stakes at the last handoff. The editor does not undo past it. */
  start = { deltas: [0, 0, 0, 0], win: 2000 };
  done = [];
  undone = [];
  redoFromBefore = false;

  constructor(phone, pick) {
    Object.assign(this, { phone, pick });
  }

  get totals() {
    return sum([this.start, ...this.done].map(({ deltas }) => deltas));
  }

  get win() {
    return [this.start, ...this.done].findLast(({ win }) => win).win;
  }

  did(step) {
    this.done.push({ deltas: [0, 0, 0, 0], ...step });
    this.undone = [];
    this.redoFromBefore = false;
  }

  forgetRedos() {
    this.undone = [];
    this.redoFromBefore = this.phone.table.shown.can_redo;
  }

  /** Whether the phone took it on: at once, or as a change that now waits. */
  async taken(promise) {
    const { sender } = this.phone;
    let outcome;
    promise.then(
      () => (outcome = true),
      (error) => (outcome = error),
    );
    while (!outcome && !this.isChanging) await new Promise(setImmediate);
    if (!outcome) await sender.flush();
    if (outcome instanceof Error) assert.match(outcome.code, /no_signal|refused_here/);
    return !(outcome instanceof Error);
  }

  get isChanging() {
    return this.phone.table.waiting.some(({ foreseen }) => !foreseen);
  }

  async enter() {
    const { table } = this.phone;
    const [winner, horses] = [this.pick(4), this.pick(3)];
    const record = () => table.record({ type: "self_draw", winner, horses });
    if (this.isChanging) return assert.throws(record, /still being sent/);
    record();
    this.did({ deltas: everyonePays(winner, this.win + 2000 * horses) });
  }

  async undo() {
    const last = this.phone.table.waiting.at(-1);
    if (this.isChanging && /settings|amend/.test(last.event.type)) {
      assert.ok(await this.phone.undo());
      this.done.pop();
      // One that never left the phone leaves no trace, but this editor has forgotten its redos.
      return this.forgetRedos();
    }
    if (!this.done.length || this.isChanging) return;
    const known = this.phone.table.shown.undo_steps.length > 0;
    const taken = await this.taken(this.phone.undo());
    assert.ok(taken || this.done.at(-1).win || !known);
    if (taken) this.undone.push(this.done.pop());
  }

  async redo() {
    if (this.isChanging) return;
    assert.equal(this.phone.table.shown.can_redo, this.undone.length > 0 || this.redoFromBefore);
    if (this.undone.length && (await this.taken(this.phone.redo()))) {
      this.done.push(this.undone.pop());
    }
  }

  async changeStakes() {
    const win = 1000 * (1 + this.pick(9));
    if (this.isChanging) return;
    if (await this.taken(this.phone.table.send({ type: "settings", rules: { win } }))) {
      this.did({ win });
    }
  }

  async strike() {
    const { table, direct, path } = this.phone;
    if (table.unsent) return;
    const { entries } = (await direct("GET", `${path}/history?scores=1`)).json;
    const entry = entries[this.pick(entries.length || 1)];
    if (
      entry &&
      (await this.taken(table.send({ type: "amend", target: entry.seq, event: null })))
    ) {
      this.did({ deltas: entry.deltas.map((delta) => 0 - delta) });
    }
  }

  async handOff() {
    const { phone } = this;
    // A withdrawal that another host overtakes is left to be done by hand, which this editor cannot.
    if (phone.table.waiting.some(({ withdraws }) => withdraws)) await phone.reconnect();
    const kongs = Array(this.pick(8)).fill({ type: "kong", player: 1, kind: "added" });
    await phone.lendScoring(kongs, () => this.pick(2) && phone.reconnect());
    await phone.reconnect();
    const { table } = phone;
    // An undo or a redo of the stakes is not made again, so they are whatever the server has.
    const stakesRefused = table.waiting.some(
      ({ scoring, event }) => !scoring && /do$/.test(event.type),
    );
    const decided = table.unsent > 0;
    assert.ok(table.waiting.every(({ status }) => status === "refused"));
    if (decided) await phone.decide(() => true);
    const { rules, can_redo } = await phone.onServer();
    assert.ok(stakesRefused || rules.win === this.win);
    if (!decided && !kongs.length) return;
    const deltas = sum([this.totals, everyonePays(1, 1000 * kongs.length)]);
    Object.assign(this, { start: { deltas, win: rules.win }, done: [], undone: [] });
    this.redoFromBefore = can_redo;
  }

  async reconnect() {
    const { phone } = this;
    const { shown } = phone.table;
    const foreseen = !this.isChanging;
    await phone.reconnect();
    const view = await phone.onServer();
    assert.deepEqual(
      [phone.table.unsent, totals(view), view.rules.win],
      [0, this.totals, this.win],
    );
    if (foreseen) assert.deepEqual([view.hand, view.dealer], [shown.hand, shown.dealer]);
  }

  changeSignal() {
    this.phone.signal = SIGNALS[this.pick(SIGNALS.length)];
  }

  reload() {
    this.phone.reload();
  }

  send() {
    return this.phone.sender.flush();
  }
}

const HOW_OFTEN = {
  enter: 6,
  undo: 7,
  redo: 4,
  send: 5,
  changeSignal: 3,
  reload: 2,
  changeStakes: 1,
  strike: 1,
  reconnect: 1,
  handOff: 1,
};
const DECK = Object.entries(HOW_OFTEN).flatMap(([act, times]) => Array(times).fill(act));

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`the server holds what the host was shown, seed ${seed}`, async (run) => {
    const pick = seeded(seed);
    const night = new Night(await Phone.open(), pick);
    const story = [];
    try {
      for (let turn = 0; turn < ACTS; turn++) {
        const act = DECK[pick(DECK.length)];
        story.push(act === "send" ? `send (${night.phone.signal})` : act);
        await night[act]();
        if (!night.isChanging) assert.deepEqual(totals(night.phone.table.shown), night.totals);
      }
      await night.reconnect();
    } catch (error) {
      run.diagnostic(story.join(", "));
      throw error;
    }
  });
}
