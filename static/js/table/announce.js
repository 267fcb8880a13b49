// Tells the room about an entry: voice, vibration, travelling points, and the screen reader.
import { signed } from "../core/amounts.js";
import { el } from "../core/dom.js";
import { topLayer } from "../core/toast.js";
import { isolated, listed } from "../core/words.js";
import { animateChips } from "./chip-animation.js";
import { preferences } from "./preferences.js";
import { sound } from "./voice.js";

/** @type {Record<string, string>} */
const CALLS = {
  undo: "撤銷上一步",
  redo: "重做返上一步",
  close: "收皮，埋單計數",
  reopen: "開返枱，繼續打",
  settings: "改咗設定",
  rename: "改咗名",
  substitute: "換人",
  join: "多咗個人",
  reseat: "換位",
  draw_seats: "執位",
  move_substitute: "改咗換人嘅時間",
  amend: "改咗之前嘅紀錄",
  insert: "補返一筆紀錄",
};

const heard = el("p", { class: "visually-hidden", "aria-live": "polite", id: "announcement" });
document.body.append(heard);
let touched = false;
addEventListener("click", () => (touched = true), { once: true, capture: true });

/**
 * @param {import("../sync/table.js").Table} table
 * @param {Pick<import("../core/types.js").Row, "event" | "deltas" | "text" | "remarks">} row
 * @param {boolean} endsHand
 */
export function announce(table, { event, deltas, text, remarks }, endsHand) {
  if (document.hidden) return;
  const { shown } = table;
  const changes = shown.players.flatMap(({ name }, player) =>
    deltas[player] ? `${isolated(name)} ${signed(deltas[player])}` : [],
  );
  const call = CALLS[event.type] ?? table.parts.call(shown, event, remarks);
  const paid = changes.length > 0 && !CALLS[event.type];
  const tune = event.type === "undo" ? "undo" : !paid ? "other" : endsHand ? "win" : "midHand";
  if (call && preferences.voice) sound(call, tune);
  const afterwards = () => {
    // A browser refuses, and complains, until the page has been touched.
    const mayVibrate = preferences.vibration && touched;
    if (mayVibrate && (call || changes.length)) {
      navigator.vibrate?.(changes.length ? [40, 60, 40] : 30);
    }
    if (heard.parentNode !== topLayer()) topLayer().append(heard);
    heard.replaceChildren(el("span", {}, listed([text, ...changes])));
    if (preferences.animation) animateChips(deltas);
  };
  // The new totals are painted, and the entry's sheet is closed, first.
  requestAnimationFrame(() => setTimeout(afterwards));
}
