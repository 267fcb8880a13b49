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
  const wide = figures.some((figure) => figure.length > 5);
  return el(
    "ul",
    { class: `preview well${wide ? " wide" : ""}`, "aria-label": t("Preview") },
    seats.map((player, seat) =>
      el(
        "li",
        {},
        el("span", {}, players[player].name),
        el("b", { class: tone(deltas?.[player] ?? 0) }, figures[seat]),
      ),
    ),
  );
}
