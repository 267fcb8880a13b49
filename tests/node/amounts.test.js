import assert from "node:assert/strict";
import { test } from "node:test";
import { parseAmount, points, signed } from "../../static/js/core/amounts.js";
import { day, isolated, listed, t, timeOfDay } from "../../static/js/core/words.js";

const read = (typed, comma) => typed.map((text) => parseAmount(text, comma).amount);

test("amounts are read as people type them, in any region", () => {
  for (const comma of [false, true]) {
    assert.deepEqual(
      read(["２０", "$20", " 20 ", "20蚊", ".5", "0。5", "1,000", "1,000.5"], comma),
      [2000, 2000, 2000, 2000, 50, 50, 100000, 100050],
    );
    for (const text of ["", "-10", "0.001", "1e999", "NaN", "9".repeat(30), ",", "1,2,3"]) {
      assert.ok(parseAmount(text, comma).error, text);
    }
  }
});

test("a comma is a decimal mark only where the keypad has no point", () => {
  assert.deepEqual(read(["0,5", "1,25", "1.000", "1.000,5"], true), [50, 125, 100000, 100050]);
  assert.match(parseAmount("1,5", false).error, /Use a point/);
});

test("the phone's language decides that, and one that is no valid tag stops nothing", () => {
  const typedIn = (language) => {
    Object.defineProperty(globalThis, "navigator", { value: { language }, configurable: true });
    return read(["0,5", "0.5"]);
  };
  assert.deepEqual(typedIn("fr-CA"), [50, 50]);
  for (const language of ["C", "en-US@posix", ""]) assert.equal(typedIn(language)[1], 50);
});

test("an amount that the app wrote reads back the same in any region", () => {
  for (let amount = 0; amount < 100_000_000; amount = Math.ceil(amount * 1.07) + 1) {
    for (const comma of [false, true]) assert.deepEqual(read([points(amount)], comma), [amount]);
  }
  assert.deepEqual([signed(-123450), signed(-0), signed(30)], ["−1,234.5", "0", "+0.3"]);
});

test("only a right-to-left name is isolated in its line", () => {
  assert.equal(isolated("𨋢仔 Ken"), "𨋢仔 Ken");
  assert.equal(t("{name} pays {amount}", { name: "علي", amount: 60 }), "\u2068علي\u2069 pays 60");
  assert.equal(listed(["דן", "Ken"]), "\u2068דן\u2069, Ken");
});

test("a night keeps the day and the hour of its own zone", () => {
  const evening = "2025-12-01T04:00:00Z";
  assert.equal(day(evening, "America/Vancouver"), "Nov 30");
  assert.equal(timeOfDay(evening, "America/Vancouver"), "20:00");
  assert.equal(day("2025-11-30", "America/Vancouver"), "Nov 30");
});
