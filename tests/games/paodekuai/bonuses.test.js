import assert from "node:assert/strict";
import { test } from "node:test";
import { whyNot } from "../../../static/games/paodekuai/score/exclusions.js";

const textContent = JSON.stringify({ 4: { all_black: ["all_red", "four_7"] } });
globalThis.document = { getElementById: () => ({ textContent }) };
const setup = { seats: [0, 1, 2, 3] };

test("either of two bonuses that exclude each other rules out the other, by name", () => {
  assert.equal(whyNot(setup, ["all_black"], "all_red"), "Not with All black (全黑)");
  assert.equal(whyNot(setup, ["all_pairs", "four_7"], "all_black"), "Not with Four 7s (4个7)");
  assert.equal(whyNot(setup, ["all_black"], "all_pairs"), "");
});

test("ten cards hold two quads and not three", () => {
  assert.equal(whyNot(setup, ["four_5"], "four_A"), "");
  assert.equal(whyNot(setup, ["four_5", "four_7"], "four_A"), "More than ten cards");
});

test("a bonus that came through the API beside its rival can still be unticked", () => {
  assert.equal(whyNot(setup, ["all_black", "all_red"], "all_red"), "");
});
