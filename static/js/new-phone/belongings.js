// What only the old phone's storage knows. It goes with the key, and never replaces what the new
// phone has.
import { myCircles } from "../core/my-circles.js";
import { myTables } from "../core/my-tables.js";
import { keysStarting, load, save } from "../core/storage.js";

/** Of every value that is carried. */
const FORMAT = 1;
/** The server takes 16 KB in a request. */
const MOST_BYTES = 15_000;

/** @param {string} key @returns {string | undefined} what tells the items of its list apart */
function identityIn(key) {
  if (key.startsWith("presets:")) return "label";
  return ["circles", "tables"].includes(key) ? "token" : undefined;
}

/** As much as fits, the most useful first. The server itself lists what the phone hosts. */
export function packBelongings() {
  const isWatched = (/** @type {{role: string, gone?: boolean}} */ { role, gone }) =>
    role === "viewer" && !gone;
  /** @type {[string, unknown[]][]} */
  const lists = keysStarting("presets:").map((key) => [key, load(key, FORMAT) ?? []]);
  lists.push(["circles", myCircles().filter(isWatched)], ["tables", myTables().filter(isWatched)]);
  /** @type {Record<string, any>} */
  const packed = { "whose-phone": load("whose-phone", FORMAT) };
  for (const [key, items] of lists) {
    packed[key] = [];
    for (const item of items) {
      packed[key].push(item);
      if (new Blob([JSON.stringify(packed)]).size > MOST_BYTES) packed[key].pop();
    }
  }
  return packed;
}

/** @param {Record<string, any>} packed */
export function unpackBelongings(packed) {
  const whose = packed["whose-phone"];
  const isAnswer = typeof whose?.name === "string" && Array.isArray(whose.tables);
  if (isAnswer && !load("whose-phone", FORMAT)?.name) save("whose-phone", FORMAT, whose);
  for (const [key, items] of Object.entries(packed)) {
    const identity = identityIn(key);
    if (!identity || !Array.isArray(items)) continue;
    /** @type {any[]} */
    const own = load(key, FORMAT) ?? [];
    const isNew = (/** @type {any} */ item) =>
      typeof item?.[identity] === "string" && !own.some((it) => it[identity] === item[identity]);
    save(key, FORMAT, [...own, ...items.filter(isNew)]);
  }
}
