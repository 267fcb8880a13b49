// Three phones score one random night on bad signals. What each was last shown as landed is what
// the server holds, at the price that it showed, and no hand counts twice.
import assert from "node:assert/strict";
import { test } from "node:test";
import { mayRepeat } from "../../../static/js/sync/authors.js";
import { foresee } from "../../../static/js/sync/foreseeing.js";
import { Phone, SIGNALS, seeded } from "./phone.js";

const SEEDS = Number(process.env.SEEDS ?? 10);
const ACTS = 120;
const MOST_HORSES = 12;

/** No two hands of the night have the same winner and horses. */
const nameOf = ({ winner, horses }) => `${winner}+${horses}`;

class Night {
  hands = 0;
  /** By hand: the deltas that a phone showed for it. */
  prices = new Map();
  /** Hands that two phones entered. */
  contested = new Set();
  /** By id: the phone that queued it, and whether it meant a hand to count. */
  meant = new Map();
  /** Ids that left a queue unsent, by an undo or by a decision. */
  dropped = new Set();

  constructor(phones, pick) {
    Object.assign(this, { phones, pick, host: phones[0] });
  }

  /** Notes what an act on the phone put into its queue, and took out of it. */
  async queueing(phone, act) {
    const before = phone.table.waiting;
    await act();
    const { waiting } = phone.table;
    for (const { id } of before) if (!waiting.some((one) => one.id === id)) this.dropped.add(id);
    for (const { id, event, step } of waiting.filter(({ id }) => !this.meant.has(id))) {
      const counts = Boolean(event.type === "undo" ? step.was : step.event);
      this.meant.set(id, { phone, hand: nameOf(step.event ?? step.was), counts });
    }
  }

  record(phone, event) {
    const { table } = phone;
    if (table.cannotRecord) return;
    const step = foresee(table.parts, table.shown, event);
    const rivals = mayRepeat(table.shown, step, table.view.version);
    if (rivals.some((rival) => nameOf(rival.event) === nameOf(event))) return;
    const prices = this.prices.get(nameOf(event)) ?? [];
    this.prices.set(nameOf(event), [...prices, `${step.deltas}`]);
    return this.queueing(phone, () => table.record(event));
  }

  nextHand() {
    const number = this.hands++;
    return { type: "self_draw", winner: number % 4, horses: Math.floor(number / 4) };
  }

  enter(phone) {
    return phone.table.canScore && this.record(phone, this.nextHand());
  }

  async enterTwice(phone) {
    const other = this.phones.filter((one) => one !== phone)[this.pick(2)];
    if (!phone.table.canScore || !other.table.canScore) return;
    const event = this.nextHand();
    this.contested.add(nameOf(event));
    await this.record(phone, event);
    if (this.pick(2)) await this.send(phone);
    if (this.pick(2)) await this.hear(other.inHand());
    await this.record(other.inHand(), event);
  }

  async step(phone, way) {
    const { table } = phone;
    const step = table.shown[`${way}_steps`]?.[0];
    if (!step || table.cannotRecord || table.isOvertaken) return;
    if (!step.scoring) return table.isHost || assert.rejects(phone[way](), /Only the host/);
    if (this.contested.has(nameOf(step.event ?? step.was))) return;
    const asked = phone.asked.length;
    await this.queueing(phone, phone[way]);
    const isOthers = Boolean(step.id) && this.meant.get(step.id).phone !== phone;
    if (way === "undo") assert.equal(phone.asked.length > asked, isOthers);
  }

  undo = (phone) => this.step(phone, "undo");
  redo = (phone) => this.step(phone, "redo");
  send = (phone) => phone.sender.flush();
  reload = (phone) => phone.reload();

  async hear(phone) {
    if (phone.signal !== "good") return;
    await phone.hear();
    await phone.sender.fetchSteps();
  }

  changeSignal(phone) {
    phone.signal = SIGNALS[this.pick(SIGNALS.length)];
  }

  async changeStakes() {
    const { direct, path } = this.host;
    const { version } = await this.host.onServer();
    const rules = { win: 1000 * (1 + this.pick(9)) };
    await direct("POST", `${path}/events`, {
      id: `stakes-${version}`,
      base: version,
      type: "settings",
      rules,
    });
  }

  flipSwitch = () => this.letAnyone(this.pick(3) > 0);
  letAnyone = (anyone) => this.host.direct("PUT", `${this.host.path}/scorers`, { anyone });

  /** Whoever is shown a look-alike knows whether it is the same hand. */
  async decide(phone) {
    await this.hear(phone);
    if (phone.signal !== "good" || !phone.table.halted || !phone.table.canScore) return;
    const queued = phone.table.waiting;
    const counted = await this.counted();
    const proposals = await phone.decide(({ entry, twin, sending }) => {
      const { hand, counts } = this.meant.get(entry.id);
      if (!counts || !counted.has(hand)) return this.pick(8) > 0;
      assert.ok(twin || !sending, `${hand} is on the table, and the phone did not say so`);
      return false;
    });
    // What follows a repeat goes after its twin, where the stakes may be others. The list says so.
    const repeat = proposals.findIndex(({ twin, chosen }) => twin && !chosen);
    for (const { entry, deltas } of repeat < 0 ? [] : proposals.slice(repeat + 1)) {
      this.prices.get(this.meant.get(entry.id).hand).push(`${deltas}`);
    }
    for (const { id } of queued) {
      if (!proposals.some(({ entry, chosen }) => chosen && entry.id === id)) this.dropped.add(id);
    }
  }

  async counted() {
    const { direct, path } = this.host;
    const { entries } = (await direct("GET", `${path}/history?scores=1&limit=500`)).json;
    const counted = new Map(entries.map(({ event, deltas }) => [nameOf(event), `${deltas}`]));
    assert.equal(counted.size, entries.length, "a hand counts twice");
    return counted;
  }

  async idsOnServer(before = "") {
    const { direct, path } = this.host;
    const { changes, next } = (await direct("GET", `${path}/changes?before=${before}`)).json;
    return [
      ...(next ? await this.idsOnServer(next) : []),
      ...changes.map(({ id }) => id).reverse(),
    ];
  }

  async end() {
    await this.letAnyone(true);
    for (const phone of this.phones) {
      await phone.inHand().reconnect();
      await this.decide(phone);
      assert.equal(phone.table.unsent, 0);
    }
    const landed = (await this.idsOnServer()).filter((id) => !id.startsWith("stakes-"));
    const shownAsLanded = [...this.meant.keys()].filter((id) => !this.dropped.has(id));
    assert.deepEqual([...landed].sort(), shownAsLanded.sort());

    const hands = new Set();
    for (const { hand, counts } of landed.map((id) => this.meant.get(id))) {
      counts ? hands.add(hand) : hands.delete(hand);
    }
    const counted = await this.counted();
    assert.deepEqual([...counted.keys()].sort(), [...hands].sort());
    for (const [hand, deltas] of counted)
      assert.ok(this.prices.get(hand).includes(deltas), `${hand} pays ${deltas}`);
    const { players } = await this.host.onServer();
    for (const phone of this.phones) {
      await phone.inHand().hear();
      assert.deepEqual(phone.table.shown.players, players);
    }
  }
}

const HOW_OFTEN = {
  enter: 5,
  enterTwice: 1,
  undo: 4,
  redo: 2,
  send: 7,
  hear: 4,
  decide: 6,
  changeSignal: 2,
  reload: 1,
  changeStakes: 1,
  flipSwitch: 1,
};
const DECK = Object.entries(HOW_OFTEN).flatMap(([act, times]) => Array(times).fill(act));

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`the server holds what three phones were shown, seed ${seed}`, async (run) => {
    const pick = seeded(seed);
    const host = await Phone.open({ anyone_scores: true, rules: { max_horses: MOST_HORSES } });
    const night = new Night([host, await host.invite(), await host.invite()], pick);
    const story = [];
    try {
      for (let turn = 0; turn < ACTS; turn++) {
        const [act, number] = [DECK[pick(DECK.length)], pick(3)];
        story.push(`${number} ${act}`);
        await night[act](night.phones[number].inHand());
      }
      await night.end();
    } catch (error) {
      run.diagnostic(story.join(", "));
      throw error;
    }
  });
}
