import { signed, tone } from "../core/amounts.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";

const MOST_IN_FULL = 6;

/**
 * What each seat would gain or lose. At a big table, only those whose total would move.
 * @param {import("../core/types.js").Setup} setup
 * @param {number[] | undefined} deltas absent while the entry is incomplete
 */
export function preview({ seats, players }, deltas) {
  const shown = seats.length > MOST_IN_FULL ? seats.filter((player) => deltas?.[player]) : seats;
  const figures = shown.map((player) => (deltas ? signed(deltas[player]) : "–"));
  const longest = Math.max(1, ...figures.map((figure) => figure.length));
  const size = longest > 5 ? " wide" : longest < 5 ? " short" : "";
  const list = el(
    "ul",
    { class: `preview well${size}`, "aria-label": t("Preview") },
    shown.map((player, seat) =>
      el(
        "li",
        {},
        el("span", {}, players[player].name),
        el("b", { class: tone(deltas?.[player] ?? 0) }, figures[seat]),
      ),
    ),
  );
  list.style.setProperty("--characters", `${longest}`);
  return list;
}
