import assert from "node:assert/strict";
import { test } from "node:test";
import { load, save } from "../../static/js/core/storage.js";
import { packBelongings, unpackBelongings } from "../../static/js/new-phone/belongings.js";

function useAnotherPhone() {
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key],
    setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
  });
}

const preset = (label, name = "") => ({ label, name, players: [], fields: {} });

test("what comes along is added to the new phone's own, once", () => {
  useAnotherPhone();
  save("presets:any", 1, [preset("Friday", "old"), preset("Sunday")]);
  save("whose-phone", 1, { name: "Ada", tables: [] });
  const packed = packBelongings();
  useAnotherPhone();
  save("presets:any", 1, [preset("Friday", "new")]);
  save("whose-phone", 1, { name: "Bo", tables: [] });
  unpackBelongings(packed);
  unpackBelongings(packed);
  assert.deepEqual(load("presets:any", 1), [preset("Friday", "new"), preset("Sunday")]);
  assert.equal(load("whose-phone", 1).name, "Bo");
});

test("a full phone packs what one request takes, presets first", () => {
  useAnotherPhone();
  const table = (_, number) => ({
    token: `${number}`,
    role: "viewer",
    players: ["字".repeat(200)],
  });
  save("tables", 1, Array.from({ length: 50 }, table));
  save("presets:any", 1, [preset("Friday")]);
  const belongings = packBelongings();
  assert.ok(new Blob([JSON.stringify({ belongings })]).size < 16 * 1024);
  assert.equal(belongings["presets:any"].length, 1);
  assert.equal(belongings.tables[0].token, "0");
});

test("a stranger's key cannot plant entries or nonsense", () => {
  useAnotherPhone();
  unpackBelongings({
    "outbox:TOKEN:1": [{ token: "x", label: "x" }],
    "whose-phone": { name: 7 },
    "presets:any": "junk",
    circles: [null, { token: 7 }],
  });
  assert.deepEqual(Object.keys(localStorage), ["paumajai:circles"]);
  assert.deepEqual(load("circles", 1), []);
});
