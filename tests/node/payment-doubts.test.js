import assert from "node:assert/strict";
import { test } from "node:test";
import { doubtsAbout } from "../../static/js/settle/payment-doubts.js";

const PEOPLE = Object.entries({ Ann: -10000, Bob: 7000, Eve: 3000 }).map(([name, balance]) => {
  return { id: name, name, balance };
});
const paying = (from, to, amount) => ({ from, to, amount });

test("a payment within what one owes and the other is owed raises no doubt", () => {
  assert.deepEqual(doubtsAbout(paying("Ann", "Bob", 7000), PEOPLE, []), []);
});

test("paying too much says who will be owed what", () => {
  assert.deepEqual(doubtsAbout(paying("Ann", "Bob", 12000), PEOPLE, []), [
    "That is more than Ann owes. Ann will then be owed 20.",
    "That is more than Bob is owed. Bob will then owe 50.",
  ]);
});

test("a treasurer may take in and pay out any amount", () => {
  assert.deepEqual(doubtsAbout(paying("Ann", "Eve", 10000), PEOPLE, [], "Eve"), []);
  assert.deepEqual(doubtsAbout(paying("Eve", "Bob", 7000), PEOPLE, [], "Eve"), []);
});

test("only the same two people and amount count as a repeat", () => {
  const recent = [paying("Ann", "Bob", 500)];
  assert.match(doubtsAbout(recent[0], PEOPLE, recent)[0], /recorded already/);
  for (const other of [paying("Ann", "Eve", 500), paying("Ann", "Bob", 600)]) {
    assert.deepEqual(doubtsAbout(other, PEOPLE, recent), []);
  }
});
