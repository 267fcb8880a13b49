import { signed, tone } from "../core/amounts.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";

/**
 * What each seat would gain or lose.
 * @param {import("../core/types.js").Setup} setup
 * @param {number[] | undefined} deltas absent while the entry is incomplete
 */
export function preview({ seats, players }, deltas) {
  const figures = seats.map((player) => (deltas ? signed(deltas[player]) : "–"));
  const longest = Math.max(...figures.map((figure) => figure.length));
  const size = longest > 5 ? " wide" : longest < 5 ? " short" : "";
  const list = el(
    "ul",
    { class: `preview well${size}`, "aria-label": t("Preview") },
    seats.map((player, seat) =>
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
