import assert from "node:assert/strict";
import { test } from "node:test";
import { extended, handsOf } from "../../static/js/history/hands.js";

const EMPTY = { version: 0, lines: [], more: false, language: "en" };

const row = (seq, hand, deltas, scoring = true) => ({ seq, hand, deltas, scoring, text: `${seq}` });
const seen = (copy, ...recent) => extended(copy, { version: recent.at(-1).seq, recent });
const sums = (hands) => hands.map(({ number, deltas, totals }) => [number, deltas, totals]);

test("a hand is the sum of its entries, and the totals run on from hand to hand", () => {
  const copy = seen(EMPTY, row(1, 1, [3, -3]), row(2, 2, [-1, 1]), row(3, 2, [5, -5]));
  assert.deepEqual(sums(handsOf(copy, [])), [
    [2, [4, -4], [7, -7]],
    [1, [3, -3], [3, -3]],
  ]);
});

test("entries that a view tells of need no request, however often it tells them", () => {
  const first = seen(EMPTY, row(1, 1, [3, -3]));
  const second = seen(first, row(1, 1, [3, -3]), row(2, 2, [1, -1]));
  assert.deepEqual([second.lines.length, second.stale, second.gaps], [2, false, false]);
});

test("an undo is listed so that the sums hold, and asks for the history again", () => {
  const copy = seen(EMPTY, row(1, 1, [3, -3]), row(2, 1, [-3, 3], false));
  assert.deepEqual(sums(handsOf(copy, [])), [[1, [0, 0], [0, 0]]]);
  assert.deepEqual([copy.stale, copy.gaps], [true, false]);
  assert.ok(seen(copy, row(3, 1, [1, -1])).stale);
});

test("rows that were missed, or a table that went back, leave a gap", () => {
  const copy = seen(EMPTY, row(1, 1, [3, -3]), row(2, 2, [1, -1]));
  assert.ok(seen(copy, row(9, 5, [1, -1])).gaps);
  assert.ok(seen(copy, row(1, 1, [3, -3])).gaps);
});

test("an unsent entry counts, a refused or struck one does not, and a newcomer gets a figure", () => {
  const copy = seen(EMPTY, row(1, 1, [3, -3]));
  copy.lines.unshift({ ...row(2, 2, [0, 0]), struck: true });
  const unsent = [
    { ...row(0, 2, [-2, 0, 2]), status: "waiting" },
    { ...row(0, 3, [9, -9, 0]), status: "refused" },
  ];
  const [refused, waiting] = handsOf(copy, unsent);
  assert.deepEqual([waiting.played, waiting.totals], [true, [1, -3, 2]]);
  assert.deepEqual([refused.played, refused.totals], [false, [1, -3, 2]]);
});

test("a hand that was read only in part is left out, and later totals are still right", () => {
  const { lines } = seen(EMPTY, row(1, 1, [3, -3]), row(2, 1, [1, -1]), row(3, 2, [5, -5]));
  const hands = handsOf({ lines: lines.slice(0, 2), more: true }, []);
  assert.deepEqual(sums(hands), [[2, [5, -5], [9, -9]]]);
});
