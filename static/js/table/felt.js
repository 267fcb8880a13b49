// The seats. templates/table/score.html paints the same markup before this script arrives.
import { signed, tone } from "../core/amounts.js";
import { el, find, write } from "../core/dom.js";
import { t } from "../core/words.js";
import { preferences } from "./preferences.js";

/**
 * Where each seat sits, anticlockwise from the nearest.
 * @type {Record<number, string[]>}
 */
const PLACES = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};
const LONG_NAME = 7;

/**
 * @param {import("../sync/types.js").Parts} parts
 * @param {import("../core/types.js").View} view
 * @param {number} seat
 */
function face(parts, view, seat) {
  const player = view.seats[seat];
  const { name, total, last } = view.players[player];
  const badges = view.provisional ? [] : parts.badges(view, player);
  const figure = signed(total);
  const mark = parts.mark(view, seat);
  const lastHand = t("Last hand {amount}", { amount: Number.isNaN(last) ? "…" : signed(last) });
  return [
    el(
      "span",
      { class: [...name].length > LONG_NAME ? "name long" : "name" },
      mark && !name.startsWith(mark) && el("i", { "aria-hidden": true }, mark),
      el("bdi", {}, name),
    ),
    el("b", { class: `total ${tone(total)}`, "data-length": figure.length }, figure),
    el("span", { class: "last" }, view.hand > 1 && lastHand),
    el(
      "span",
      { class: "badges" },
      badges.map((badge) => el("span", { class: `badge ${badge.tone}` }, badge.text)),
    ),
  ];
}

/**
 * @param {import("../sync/table.js").Table} table
 * @param {(player: number) => void} onSeat
 */
export function startFelt(table, onSeat) {
  const felt = find(".felt");
  felt.addEventListener("click", ({ target }) => {
    const seat = /** @type {Element} */ (target).closest("[data-player]");
    if (seat) onSeat(Number(seat.getAttribute("data-player")));
  });
  table.subscribe(() => {
    const { shown: view, parts } = table;
    const { nearest, faceOutward } = preferences;
    const count = view.seats.length;
    const turn = nearest.token === view.token ? Math.max(0, view.seats.indexOf(nearest.player)) : 0;
    // The buttons are kept, so that focus stays where a keyboard left it.
    const tiles = [...felt.querySelectorAll(".seat")];
    for (const spare of tiles.splice(count)) spare.remove();
    view.seats.forEach((player, seat) => {
      const tile =
        tiles[seat] ?? find(".middle").insertAdjacentElement("beforebegin", el("button"));
      tile.className = `seat ${PLACES[count][(seat - turn + count) % count]}`;
      tile.setAttribute("data-player", `${player}`);
      // Only what differs, since laying out text is most of what an entry costs a slow phone.
      face(parts, view, seat).forEach((line, index) => {
        const old = tile.children[index];
        if (!old) tile.append(line);
        else if (!old.isEqualNode(line)) old.replaceWith(line);
      });
    });
    felt.dataset.seats = `${count}`;
    felt.classList.toggle("outward", faceOutward);
    write("#hand", `${view.hand}`);
    const invitation = table.isHost ? t("Tap a seat to score") : t("Nothing recorded yet");
    write("#latest", view.latest || invitation);
  });
}
