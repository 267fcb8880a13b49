import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sharesOf, sharingOf, split } from "../../static/js/settle/splitting.js";

const CASES = JSON.parse(readFileSync(new URL("../ledger/split_cases.json", import.meta.url)));
const TOTALS = [24000, -14000, 6000, -16000];
const sharing = (changes) => ({ ticked: [], weights: [], amounts: [], ...changes });
const pairs = ({ shares }) => shares.map(({ player, weight }) => `${player}:${weight}`).join(" ");

test("the preview splits as the server does", () => {
  for (const { amount, weights, parts } of CASES) assert.deepEqual(split(amount, weights), parts);
});

test("each way of sharing gives its weights, and is known again when the expense is changed", () => {
  for (const [form, weights] of [
    [{ way: "equally", ticked: [3, 0] }, "0:1 3:1"],
    [{ way: "winners" }, "0:24000 2:6000"],
    [{ way: "weights", weights: ["２", "", "0", " 1份"] }, "0:2 3:1"],
    [{ way: "amounts", amounts: ["$60.5", "39.5蚊", "", "0"] }, "0:6050 1:3950"],
  ]) {
    const read = sharesOf(sharing(form), 10000, TOTALS);
    assert.equal(pairs(read), weights);
    const again = sharingOf(read.shares, 10000, TOTALS);
    assert.equal(again.way, form.way);
    assert.equal(pairs(sharesOf(again, 10000, TOTALS)), weights);
  }
});

test("a treat keeps its weights when the winnings have moved on", () => {
  const { shares } = sharesOf(sharing({ way: "winners" }), 10000, TOTALS);
  const { way, weights } = sharingOf(shares, 10000, [0, 500, -500, 0]);
  assert.deepEqual([way, weights], ["weights", ["4", "", "1", ""]]);
});

test("what cannot be shared says why", () => {
  const refusal = (form, totals = TOTALS) => sharesOf(sharing(form), 10000, totals);
  assert.equal(refusal({ way: "equally" }).error, "Choose who shares it.");
  assert.equal(refusal({ way: "winners" }, [0, 0]).error, "Nobody is winning yet.");
  assert.equal(refusal({ way: "weights", weights: ["1", "1.5"] }).player, 1);
  assert.equal(refusal({ way: "amounts", amounts: ["70"] }).error, "30 is not shared yet.");
  assert.match(refusal({ way: "amounts", amounts: ["70", "31"] }).error, / 1 too much/);
});
