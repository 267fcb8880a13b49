import assert from "node:assert/strict";
import { test } from "node:test";
import { tableRow } from "../../static/js/start/rows.js";

const HOUR = 3_600_000;
const NOW = Date.parse("2025-12-05T12:00:00Z");
const TONIGHT = {
  ...{ token: "T", name: "Friday", players: ["Ada", "Bo"], role: "viewer", closed: false },
  ...{ hand: 9, date: "2025-12-05", seen: NOW, played: NOW - HOUR },
};

const rowOf = (changes, unsent = { waiting: 0 }) =>
  tableRow({ ...TONIGHT, ...changes }, unsent, NOW);

test("a row has the night's own date, with its year once that has passed", () => {
  assert.equal(rowOf({ date: "2025-11-30" }).detail, "Nov 30 · Hand 9 · Ada, Bo");
  assert.match(rowOf({ date: "2024-11-30" }).detail, /^Nov 30, 2024 · /);
});

test("a row from release 1 has no date until the server gives one", () => {
  assert.equal(rowOf({ date: undefined }).detail, "Hand 9 · Ada, Bo");
});

test("a finished or dead table has no hand, and a seated player does not only view", () => {
  assert.match(rowOf({ closed: true }).detail, / · Finished · /);
  assert.match(rowOf({ gone: true }).detail, /no longer works/);
  const badges = [{}, { seated: true }, { seated: true, role: "host" }].map((c) => rowOf(c).badge);
  assert.deepEqual(badges, ["View only", "Player", "Host"]);
});

test("a table is in play while it is open and has moved lately", () => {
  assert.ok(rowOf({}).inPlay);
  assert.ok(rowOf({ date: "2025-11-01", changed: true }).inPlay);
  const over = [
    { closed: true },
    { gone: true },
    { played: NOW - 19 * HOUR },
    { date: "2025-11-01" },
  ];
  assert.deepEqual(
    over.filter((changes) => rowOf(changes).inPlay),
    [],
  );
});

test("unsent entries are waiting, on their way, refused or sent", () => {
  assert.equal(rowOf({}, { waiting: 2 }).warning, "2 entries not yet sent");
  assert.equal(rowOf({}, { waiting: 1, sending: true }).warning, "Sending 1 entry…");
  assert.match(rowOf({}, { waiting: 1, refused: true }).warning, /Open the table to decide/);
  const { warning, news } = rowOf({}, { waiting: 0, sent: 3 });
  assert.deepEqual([warning, news], ["", "3 entries have now been sent"]);
});

test("a right-to-left name does not turn the row round", () => {
  assert.match(rowOf({ players: ["علي", "Bo"] }).detail, /\u2068علي\u2069, Bo$/);
});

test("a row names its game first, so two tables of the same people can be told apart", () => {
  const detail = (game) => tableRow(TONIGHT, { waiting: 0 }, NOW, game).detail;
  assert.equal(detail("Taiwanese"), `Taiwanese · ${detail()}`);
});
