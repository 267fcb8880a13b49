import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../../../static/js/core/api.js";
import { decide, recoverable } from "../../../static/js/sync/deciding.js";
import { sendUnsent } from "../../../static/js/sync/delivery.js";
import { Phone } from "./phone.js";

const win = (horses, winner = 0) => ({ type: "self_draw", winner, horses });
const kong = (player) => ({ type: "kong", player, kind: "added" });
const totals = (view) => view.players.map(({ total }) => total / 100);
const types = (view) => view.recent.map(({ event }) => event.type);
const keepAll = ({ table }) =>
  decide(
    table,
    recoverable(table).map(({ id }) => id),
  );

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
  assert.deepEqual(recoverable(phone.table), []);
  await phone.hear();
  assert.deepEqual(
    recoverable(phone.table).map(({ step }) => step.text),
    ["Strike: East self-draws, 4 horses", "East self-draws, 2 horses"],
  );
  await keepAll(phone);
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
  await decide(phone.table, [phone.table.waiting[1].id]);
  assert.deepEqual(types(await phone.onServer()), ["kong", "self_draw"]);
});

test("recording entries that another host's 收皮 overtook reopens the table", async () => {
  const phone = await Phone.open();
  phone.signal = "none";
  phone.table.record(kong(0));
  phone.table.record(win(0));
  await phone.lendScoring([{ type: "close" }]);
  await phone.reconnect();
  await keepAll(phone);
  assert.deepEqual(types(await phone.onServer()), ["close", "reopen", "kong", "self_draw"]);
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
