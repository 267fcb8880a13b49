import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  equally,
  sharesOf,
  sharingOf,
  split,
  unitOf,
  winners,
} from "../../static/js/settle/splitting.js";

const CASES = JSON.parse(readFileSync(new URL("../ledger/split_cases.json", import.meta.url)));
const playing = (...totals) => totals.map((total) => ({ total, played: true }));
const PLAYERS = playing(24000, -14000, 6000, -16000);
const sharing = (changes) => ({ ...equally([]), ...changes });
const pairs = ({ shares }) => shares.map(({ player, weight }) => `${player}:${weight}`).join(" ");

test("the preview splits as the server does", () => {
  for (const { amount, weights, unit, parts } of CASES) {
    assert.deepEqual(split(amount, weights, unit), parts);
  }
});

test("each way of sharing gives its weights, and is known again when the expense is changed", () => {
  for (const [form, weights, unit] of [
    [{ way: "equally", ticked: [3, 0] }, "0:1 3:1", 100],
    [{ way: "weights", weights: ["２", "", "0", " 1份"] }, "0:2 3:1", 100],
    [{ way: "amounts", amounts: ["$60.5", "39.5蚊", "", "0"] }, "0:6050 1:3950", 1],
  ]) {
    const { shares } = sharesOf(sharing(form), 10000, PLAYERS);
    assert.equal(pairs({ shares }), weights);
    assert.equal(unitOf(sharing(form), 10000, shares), unit);
    const again = sharingOf({ shares, amount: 10000, unit });
    assert.equal(again.way, form.way);
    assert.equal(pairs(sharesOf(again, 10000, PLAYERS)), weights);
  }
  assert.equal(unitOf(equally([0, 1]), 10050, []), 1);
});

test("a treat is shared by the winnings, or alike by those who played if nobody is ahead", () => {
  const treat = sharingOf({ shares: "winners", amount: 10000, unit: 100 });
  assert.equal(pairs(sharesOf(treat, 10000, PLAYERS)), "0:24000 2:6000");
  const level = [...playing(0, 0), { total: 0, played: false }];
  assert.equal(pairs(sharesOf(treat, 10000, level)), "0:1 1:1");
});

test("a treat that was stored as weights keeps them", () => {
  const { way, weights } = sharingOf({ shares: winners(PLAYERS), amount: 10000, unit: 1 });
  assert.deepEqual([way, weights], ["weights", ["4", "", "1"]]);
});

test("what cannot be shared says why", () => {
  const refusal = (form) => sharesOf(sharing(form), 10000, PLAYERS);
  assert.equal(refusal({ way: "equally" }).error, "Choose who shares it.");
  assert.equal(refusal({ way: "weights", weights: ["1", "1.5"] }).player, 1);
  assert.equal(refusal({ way: "amounts", amounts: ["70"] }).error, "30 is not shared yet.");
  assert.match(refusal({ way: "amounts", amounts: ["70", "31"] }).error, / 1 too much/);
});
