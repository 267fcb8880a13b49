import assert from "node:assert/strict";
import { test } from "node:test";
import * as taiwan from "../../../static/games/taiwan/step.js";
import { describe as describeTaiwan } from "../../../static/games/taiwan/words.js";
import { request } from "../../../static/js/core/api.js";
import { mayRepeat } from "../../../static/js/sync/authors.js";
import { inPlaceOf } from "../../../static/js/sync/comparing.js";
import { decide, propose } from "../../../static/js/sync/deciding.js";
import { sendUnsent } from "../../../static/js/sync/delivery.js";
import { foresee } from "../../../static/js/sync/foreseeing.js";
import { readMeanwhile } from "../../../static/js/sync/meanwhile.js";
import { Phone } from "./phone.js";

const win = (horses, winner = 0) => ({ type: "self_draw", winner, horses });
const kong = (player) => ({ type: "kong", player, kind: "added" });
const totals = (view) => view.players.map(({ total }) => total / 100);
const types = (view) => view.recent.map(({ event }) => event.type);
const entries = async ({ direct, path }) =>
  (await direct("GET", `${path}/history?lang=en`)).json.entries.reverse();

async function afterSending(...events) {
  const phone = await Phone.open();
  for (const event of events) phone.table.record(event);
  await phone.reconnect();
  return phone;
}

test("an undo that a handoff overtook comes back as a strike, and the hand counts once", async () => {
  const phone = await afterSending(win(4));
  phone.signal = "none";
  await phone.undo();
  phone.table.record(win(2));
  await phone.lendScoring([kong(1)], () => phone.reconnect());
  assert.equal(phone.table.canScore, false);
  await phone.hear();
  assert.deepEqual(
    (await phone.decide()).map(({ text }) => text),
    ["Delete: East self-draws, 4 horses", "East self-draws, 2 horses"],
  );
  assert.deepEqual(totals(await phone.onServer()), [170, -30, -70, -70]);
});

test("a change whose reply is lost is waiting, then landed, and holds entries back", async () => {
  const phone = await Phone.open();
  phone.signal = "loses replies";
  const sending = phone.table.send({ type: "settings", rules: { win: 5000 } });
  await phone.table.flushed();
  await phone.sender.flush();
  assert.deepEqual(
    phone.table.waiting.map(({ status }) => status),
    ["waiting"],
  );
  assert.throws(() => phone.table.record(win(0)), /Settings.*still being sent/);
  await phone.reconnect();
  assert.equal((await sending).rules.win, 5000);
  phone.table.record(win(0));
  assert.deepEqual(phone.totals, [150, -50, -50, -50]);
  await phone.reconnect();
  assert.deepEqual(types(await phone.onServer()), ["settings", "self_draw"]);
});

test("a change needs a signal to start, and a refused one leaves nothing behind", async () => {
  const phone = await Phone.open();
  const rename = { type: "rename", player: 0, name: "South" };
  await assert.rejects(phone.table.send(rename), { status: 422, field: "name" });
  phone.signal = "none";
  await assert.rejects(phone.table.send(rename), { code: "no_signal" });
  assert.equal(phone.table.unsent, 0);
});

test("redo restores what was last undone across reloads, and nothing discarded", async () => {
  const phone = await afterSending(kong(0), kong(1));
  await phone.undo();
  await phone.reconnect();
  phone.signal = "none";
  phone.table.record(kong(2));
  await phone.undo();
  await phone.undo();
  for (const name of ["East", "West"]) {
    phone.reload();
    assert.equal((await phone.redo()).text, `${name} adds a kong`);
  }
  assert.equal(await phone.redo(), undefined);
  await phone.reconnect();
  assert.deepEqual(totals(await phone.onServer()), [20, -20, 20, -20]);
});

test("forty steps can be undone with no signal, though no request asked for them", async () => {
  const phone = await afterSending(...Array.from({ length: 43 }, (_, hand) => win(0, hand % 4)));
  assert.deepEqual([...new Set(phone.requests)], ["POST /events"]);
  assert.equal((await phone.onServer()).undo_steps.length, 2);
  phone.signal = "none";
  phone.reload();
  for (let step = 0; step < 40; step++) assert.ok(await phone.undo());
  assert.equal(await phone.undo(), undefined);
  assert.deepEqual([phone.totals, phone.table.shown.dealer], [[20, 20, 20, -60], 2]);
  await phone.reconnect();
  assert.deepEqual(totals(await phone.onServer()), [20, 20, 20, -60]);
});

test("steps made on another phone are fetched, up to one that needs a signal", async () => {
  const phone = await Phone.open();
  await phone.lendScoring([{ type: "rename", player: 0, name: "Ken" }, ...Array(7).fill(kong(0))]);
  await phone.reconnect();
  phone.signal = "none";
  for (let step = 0; step < 7; step++) await phone.undo();
  await assert.rejects(phone.undo(), /No signal.*Ken/);
  assert.deepEqual(phone.totals, [0, 0, 0, 0]);
});

test("three undos at once are three steps, also through changes of settings", async () => {
  const phone = await afterSending(kong(0), kong(1));
  for (const name of ["A", "B"]) await phone.table.send({ type: "settings", name });
  await Promise.all([phone.undo(), phone.undo(), phone.undo()]);
  await phone.reconnect();
  const view = await phone.onServer();
  assert.deepEqual([view.name, totals(view)], ["", [30, -10, -10, -10]]);
});

test("an entry that may have been sent is undone on the server too", async () => {
  const phone = await Phone.open();
  phone.signal = "loses replies";
  phone.table.record(kong(0));
  await phone.sender.flush();
  await phone.undo();
  assert.equal(phone.table.unsent, 2);
  await phone.reconnect();
  assert.deepEqual(types(await phone.onServer()), ["kong", "undo"]);
});

test("an entry does not slip in behind a refused one, though its base now fits", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  phone.table.record(kong(0));
  phone.table.record(win(0));
  await phone.lendScoring([kong(1)]);
  await phone.reconnect();
  assert.deepEqual(types(await phone.onServer()), ["kong"]);
  await phone.decide(({ entry }) => entry.event.type !== "kong");
  assert.deepEqual(totals(await phone.onServer()), [50, 10, -30, -30]);
});

test("recording entries that another host's 收皮 overtook reopens the table", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  phone.table.record(kong(0));
  phone.table.record(win(0));
  await phone.lendScoring([{ type: "close" }]);
  await phone.reconnect();
  await phone.decide();
  assert.deepEqual(types(await phone.onServer()), ["close", "reopen", "insert", "insert"]);
  assert.deepEqual([phone.totals, phone.table.unsent], [[90, -30, -30, -30], 0]);
});

test("another page sends what a table left unsent", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  phone.table.record(kong(0));
  phone.table.record(win(0));
  const { token } = phone.page;
  assert.deepEqual(await sendUnsent(token), { sent: 0, waiting: 2, refused: 0, gone: false });
  phone.signal = "good";
  assert.deepEqual(await sendUnsent(token), { sent: 2, waiting: 0, refused: 0, gone: false });
  phone.reload();
  assert.deepEqual([phone.totals, phone.table.unsent], [[90, -30, -30, -30], 0]);
});

test("what a proxy or a failing server answers leaves an entry waiting", async () => {
  const phone = await Phone.open();
  phone.table.record(kong(0));
  for (const answer of [
    new Response("<h1>Not Found</h1>", { status: 404 }),
    Response.json({ error: { code: 404, message: "Not Found" } }, { status: 404 }),
    Response.json({ login: "/portal" }),
    Response.json({ error: { code: "unavailable", message: "Later" } }, { status: 503 }),
    // The signal went between a request's headers and its body.
    Response.json({ error: { code: "stalled", message: "Try again" } }, { status: 408 }),
  ]) {
    phone.signal = answer;
    await phone.sender.flush();
    assert.equal(phone.table.waiting[0].status, "waiting");
    assert.ok(!(await request("GET", phone.path).catch((error) => error)).notFound);
  }
  phone.signal = "good";
  await assert.rejects(request("GET", "/api/tables/absent"), { notFound: true });
});

for (const [what, change] of Object.entries({
  stakes: { type: "settings", rules: { win: 4000, horse: 4000 } },
  multipliers: { type: "settings", rules: { multipliers: [{ name: "七對", times: 4 }] } },
  "winner's seat": { type: "substitute", seat: 0, name: "Ken" },
  "payer's seat": { type: "substitute", seat: 1, name: "Ken" },
})) {
  test(`a hand lands where it was played, though another host then changed the ${what}`, async () => {
    const phone = await Phone.open({ rules: { multipliers: [{ name: "對對糊", times: 2 }] } });
    phone.signal = "none";
    phone.table.record(win(2));
    phone.table.record({ ...win(0), multipliers: [0] });
    await phone.lendScoring([change, { type: "draw" }]);
    await phone.reconnect();
    const played = [
      [18000, -6000, -6000, -6000],
      [12000, -4000, -4000, -4000],
    ];
    assert.deepEqual(
      (await phone.decide()).map(({ deltas }) => deltas.slice(0, 4)),
      played,
    );
    const lines = await entries(phone);
    assert.deepEqual(
      lines.map(({ event }) => event.type),
      ["self_draw", "self_draw", change.type, "draw"],
    );
    assert.deepEqual(totals(await phone.onServer()).slice(0, 4), [300, -100, -100, -100]);
    assert.equal(phone.table.unsent, 0);
  });
}

const RAISE = { type: "settings", rules: { win: 4000, horse: 4000 } };
const AMY = { type: "substitute", seat: 0, name: "Amy" };

for (const [what, others] of Object.entries({
  "did not": [RAISE, kong(1)],
  "made it too, first": [AMY, RAISE, kong(1)],
  "made it too, late": [RAISE, kong(1), AMY],
})) {
  test(`a swap and its hands land at their own stakes, where the other host ${what}`, async () => {
    const phone = await Phone.open();
    phone.signal = "none";
    for (const event of [win(0), AMY, win(2, 4)]) phone.table.record(event);
    await phone.lendScoring(others);
    await phone.reconnect();
    await phone.decide();
    assert.deepEqual(
      (await entries(phone)).map(({ event }) => event.type),
      ["self_draw", "substitute", "self_draw", "settings", "kong"],
    );
    const view = await phone.onServer();
    assert.deepEqual(
      [totals(view), view.seats],
      [
        [60, -50, -90, -90, 170],
        [4, 1, 2, 3],
      ],
    );
    assert.equal(phone.table.unsent, 0);
  });
}

test("做莊 and a change of seats land where they were made, and are undone with no signal", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  const made = [{ type: "dealer", player: 2 }, win(2, 2), { type: "reseat", seats: [1, 0, 2, 3] }];
  for (const event of made) phone.table.record(event);
  await phone.lendScoring([RAISE]);
  await phone.reconnect();
  await phone.decide();
  assert.deepEqual(
    (await entries(phone)).map(({ event }) => event.type),
    ["dealer", "self_draw", "reseat", "settings"],
  );
  assert.deepEqual(
    [phone.totals, phone.table.shown.seats],
    [
      [-60, -60, 180, -60],
      [1, 0, 2, 3],
    ],
  );
  await phone.reconnect();
  phone.signal = "none";
  for (const _ of made) await phone.undo();
  const { seats, dealer } = phone.table.shown;
  assert.deepEqual([seats, dealer], [[0, 1, 2, 3], 0]);
  await phone.reconnect();
  assert.deepEqual([(await phone.onServer()).seats, phone.totals], [seats, [0, 0, 0, 0]]);
});

const LEAVES = { type: "reseat", seats: [0, 1, 2] };
const FOURTH = { ...AMY, seat: 3 };

for (const [what, [seats, change, others, expected]] of Object.entries({
  "added, where the other host only raised": [3, FOURTH, [RAISE], [60, -20, -20, -20]],
  "added on both phones": [3, FOURTH, [RAISE, FOURTH], [60, -20, -20, -20]],
  "left, where the other host only raised": [4, LEAVES, [RAISE], [40, -20, -20, 0]],
  "left on both phones": [4, LEAVES, [LEAVES, RAISE, { type: "draw" }], [40, -20, -20, 0]],
})) {
  test(`a hand lands at its own stakes after a seat is ${what}`, async () => {
    const phone = await Phone.open({ players: Array(seats).fill("") });
    phone.signal = "none";
    for (const event of [change, win(0)]) phone.table.record(event);
    await phone.lendScoring(others);
    await phone.reconnect();
    await phone.decide();
    assert.deepEqual([totals(await phone.onServer()), phone.table.unsent], [expected, 0]);
  });
}

test("a swap never takes over a hand that the other host entered before it", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  await phone.lendScoring([RAISE, win(0)], () => phone.inHand().table.record(AMY));
  await phone.reconnect();
  await phone.decide();
  const view = await phone.onServer();
  assert.deepEqual(
    [totals(view), view.seats],
    [
      [120, -40, -40, -40, 0],
      [4, 1, 2, 3],
    ],
  );
});

test("a hand that both phones undid is gone once, and the rest lands", async () => {
  const phone = await afterSending(kong(1), win(4));
  phone.signal = "none";
  await phone.undo();
  phone.table.record(win(2));
  await phone.lendScoring([{ type: "undo" }]);
  await phone.reconnect();
  const [undo, entry] = await phone.decide();
  assert.deepEqual([undo.done, entry.chosen, phone.table.unsent], [true, true, 0]);
  assert.deepEqual(totals(await phone.onServer()), [170, -30, -70, -70]);
});

const arrives = (name) => ({ type: "join", name });
const KEN = { ...AMY, name: "Ken" };
const byName = ({ players }) =>
  Object.fromEntries(players.slice(4).map(({ name, total }) => [name, total / 100]));

for (const [mine, own] of Object.entries({
  "sat down": [AMY],
  "came and then sat down": [arrives("Amy"), { type: "substitute", seat: 0, player: 4 }],
})) {
  for (const [theirs, [others, newcomers]] of Object.entries({
    nobody: [[RAISE], { Amy: 60 }],
    "Ken, and then raised": [[arrives("Ken"), RAISE], { Ken: 0, Amy: 60 }],
    "Ken, having raised": [[RAISE, arrives("Ken")], { Ken: 0, Amy: 60 }],
    "Amy too": [[arrives("Amy"), RAISE], { Amy: 60 }],
    "Ken in her seat": [[KEN], { Ken: 0, Amy: 60 }],
    "Amy in her seat, and renamed her": [
      [AMY, { type: "rename", player: 4, name: "Mei" }, RAISE],
      { Mei: 60 },
    ],
  })) {
    test(`Amy ${mine} and keeps her win, where the other host added ${theirs}`, async () => {
      const phone = await Phone.open();
      phone.signal = "none";
      for (const event of [...own, win(0, 4)]) phone.table.record(event);
      await phone.lendScoring(others);
      await phone.reconnect();
      await phone.decide();
      const view = await phone.onServer();
      assert.deepEqual(
        [totals(view).slice(0, 4), byName(view), phone.table.unsent],
        [[0, -20, -20, -20], newcomers, 0],
      );
    });
  }
}

test("a hand after an arrival lands at its own stakes, and the newcomer can be charged", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  const fine = { type: "adjustment", payers: [4], payees: [0], amount: 500 };
  for (const event of [arrives("Amy"), fine, win(0)]) phone.table.record(event);
  await phone.lendScoring([RAISE, arrives("Ken")]);
  await phone.reconnect();
  await phone.decide();
  assert.deepEqual(totals(await phone.onServer()), [65, -20, -20, -20, 0, -5]);
});

test("a newcomer keeps her win through a queue that halts twice", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  for (const event of [AMY, win(0, 4)]) phone.table.record(event);
  await phone.lendScoring([RAISE, arrives("Ken")]);
  await phone.reconnect();
  const meanwhile = await readMeanwhile(phone.table);
  await phone.lendScoring([arrives("Bo")]);
  await decide(phone.table, meanwhile.view, propose(phone.table, meanwhile));
  await phone.decide();
  assert.deepEqual(byName(await phone.onServer()), { Ken: 0, Bo: 0, Amy: 60 });
});

test("a swap replaces whom it meant, wherever the other host has seated them", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  for (const event of [AMY, win(0, 1)]) phone.table.record(event);
  await phone.lendScoring([{ type: "reseat", seats: [1, 2, 0, 3] }]);
  await phone.reconnect();
  await phone.decide();
  const view = await phone.onServer();
  assert.deepEqual(view.seats, [1, 2, 4, 3]);
  assert.deepEqual(totals(view), [0, 60, -20, -20, -20]);
});

test("where both phones changed seats, a hand says whom it charged when it was entered", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  for (const event of [AMY, win(0, 1)]) phone.table.record(event);
  await phone.lendScoring([{ ...KEN, seat: 3 }]);
  await phone.reconnect();
  const [swap, hand] = await phone.decide();
  assert.equal(swap.contested, true);
  assert.deepEqual(hand.entry.step.deltas, [0, 6000, -2000, -2000, 0, -2000]);
  assert.deepEqual(hand.deltas, [0, 6000, -2000, 0, -2000, -2000]);
});

for (const signal of ["loses requests", "loses replies"]) {
  test(`a change that ${signal.slice(6)} hold up is withdrawn, and scoring goes on`, async () => {
    const phone = await afterSending(kong(0), kong(1));
    await phone.undo();
    await phone.reconnect();
    phone.signal = signal;
    const sending = phone.table.send({ type: "settings", rules: { win: 5000 } });
    const withdrawn = assert.rejects(sending, /Undo: Settings/);
    await phone.table.flushed();
    await phone.sender.flush();
    phone.signal = "none";
    await phone.undo();
    await withdrawn;
    await assert.rejects(phone.redo(), /Settings.*needs one/);
    phone.reload();
    await phone.undo();
    phone.table.record(win(0));
    assert.deepEqual(phone.totals, [60, -20, -20, -20]);
    await phone.reconnect();
    const view = await phone.onServer();
    assert.deepEqual([view.rules.win, totals(view), phone.table.unsent], [2000, phone.totals, 0]);
  });
}

test("a scorer's entries stay on the phone when the switch ends, and land when it is back", async () => {
  const host = await Phone.open({ anyone_scores: true });
  const phone = await host.invite();
  const letAnyone = (anyone) => host.direct("PUT", `${host.path}/scorers`, { anyone });
  phone.table.record(kong(0));
  await letAnyone(false);
  await phone.reconnect();
  phone.reload();
  assert.deepEqual([phone.table.canScore, phone.table.waiting[0].status], [false, "refused"]);
  await letAnyone(true);
  await phone.decide();
  assert.deepEqual(types(await phone.onServer()), ["kong"]);
});

test("only another phone's entry of the last minute, or one made meanwhile, is asked about", async (run) => {
  const host = await Phone.open({ anyone_scores: true });
  host.table.record(win(1));
  await host.reconnect();
  const asks = ({ table }, event, openedAt = table.view.version) =>
    mayRepeat(table.shown, foresee(table.parts, table.shown, event), openedAt).length > 0;
  assert.equal(asks(host, win(1)), false);
  const phone = await host.invite();
  assert.deepEqual(
    [asks(phone, win(1)), asks(phone, win(3)), asks(phone, win(1, 2)), asks(phone, kong(0))],
    [true, true, false, false],
  );
  assert.equal(asks(phone, kong(0), 0), true);
  run.mock.timers.enable({ apis: ["Date"], now: Date.now() + 61_000 });
  assert.equal(asks(phone, win(1)), false);
});

test("another phone's entry switches off one look-alike, and the next is asked about", async () => {
  const host = await Phone.open({ anyone_scores: true });
  const phone = await host.invite();
  for (const event of [kong(0), kong(0), kong(1)]) phone.table.record(event);
  host.inHand().table.record(kong(0));
  await host.reconnect();
  await phone.inHand().reconnect();
  const proposals = propose(phone.table, await readMeanwhile(phone.table));
  assert.deepEqual(
    proposals.map(({ chosen, mustAsk }) => (mustAsk ? "asked" : chosen)),
    [false, "asked", true],
  );
});

test("undo takes nothing back while the queue waits behind another phone's entry", async () => {
  const host = await Phone.open({ anyone_scores: true });
  const phone = await host.invite();
  phone.table.record(kong(0));
  host.inHand().table.record(win(0));
  await host.reconnect();
  await phone.inHand().hear();
  await assert.rejects(phone.undo(), /not sent yet/);
  assert.deepEqual([phone.asked, phone.table.unsent], [[], 1]);
});

test("an undo of the stakes that the signal died on is withdrawn by redo", async () => {
  const phone = await Phone.open();
  await phone.table.send({ type: "settings", rules: { win: 5000 } });
  phone.signal = "loses replies";
  const withdrawn = assert.rejects(phone.undo(), /Redo: Settings/);
  await phone.sender.flush();
  assert.match(phone.table.cannotRecord, /tap ↪/);
  await phone.redo();
  await withdrawn;
  phone.table.record(win(0));
  assert.deepEqual(phone.totals, [150, -50, -50, -50]);
  await phone.reconnect();
  assert.deepEqual(totals(await phone.onServer()), [150, -50, -50, -50]);
});

test("an entry is compared with its twin at the twin's price, not as a further hand", async () => {
  const host = await Phone.open({ game: "taiwan", anyone_scores: true });
  const parts = { game: taiwan, describe: describeTaiwan };
  const win = { type: "self_draw", winner: 1, faan: 5 };
  await host.direct("POST", `${host.path}/events`, { id: "theirs", base: 0, ...win });
  const view = await host.onServer();
  const further = foresee(parts, view, win);
  const [twin] = mayRepeat(view, further, 0);
  assert.notDeepEqual(further.deltas, twin.deltas);
  assert.deepEqual(inPlaceOf(parts, view, further, [twin]).deltas, twin.deltas);
  assert.equal(inPlaceOf(parts, { ...view, undo_steps: [] }, further, [twin]), further);
});

const swap = { type: "substitute", seat: 3, name: "Bo" };
for (const [what, shared, own] of [
  ["a hand", [win(0, 2)], [win(0, 1)]],
  ["a swap", [win(0, 2)], [swap, win(0, 4)]],
  ["a hand that follows two wins of one player", [win(0), win(0, 1), win(1)], [win(0, 2)]],
]) {
  test(`${what} stays after the same hands, though the other phone sent those later`, async () => {
    const host = await Phone.open({ anyone_scores: true });
    const phone = await host.invite();
    phone.signal = "none";
    for (const event of [...shared, ...own]) phone.table.record(event);
    const { players, seats, dealer } = phone.table.shown;
    for (const event of shared) host.inHand().table.record(event);
    await host.reconnect();
    await phone.inHand().reconnect();
    await phone.decide();
    const view = await phone.onServer();
    assert.deepEqual([view.players, view.seats, view.dealer], [players, seats, dealer]);
  });
}

test("a hand that follows the same hand is priced between that and the next change", async () => {
  const host = await Phone.open({ anyone_scores: true });
  const phone = await host.invite();
  for (const event of [win(0, 2), win(0, 1)]) phone.table.record(event);
  host.inHand().table.record(win(0, 2));
  await host.reconnect();
  await host.table.send({ type: "settings", rules: { win: 5000 } });
  await phone.inHand().reconnect();
  const [, { deltas }] = await phone.decide();
  const [, landed] = await entries(phone);
  assert.deepEqual([landed.event.winner, landed.deltas, deltas[1]], [1, deltas, 6000]);
});
