// The seats. templates/table/score.html paints the same markup before this script arrives.
import { signed, tone } from "../core/amounts.js";
import { el, find, write } from "../core/dom.js";
import { t } from "../core/words.js";
import { preferences } from "./preferences.js";

/**
 * Where each seat sits, anticlockwise from the nearest. More than these make a list.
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
  const badges = parts.badges(view, player);
  const figure = signed(total);
  const mark = parts.mark(view, seat);
  const lastHand = t("Last hand {amount}", { amount: signed(last) });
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
 * After a correction the totals jump, so until the next entry this names the hand that changed.
 * @param {import("../sync/score-table.js").ScoreTable} table
 */
function drawBottomLine(table) {
  const row = table.view.recent.at(-1);
  const correction = !table.unsent && row?.corrected && row.text;
  const invitation = table.canScore ? t("Tap a seat to score") : t("Nothing recorded yet");
  write("#latest", correction || table.shown.latest || invitation);
  find("#latest").classList.toggle("corrected", Boolean(correction));
  const mark = find("#unsent");
  write("#unsent", t("{count} not sent", { count: table.unsent }));
  mark.hidden = !table.unsent;
  mark.classList.toggle("halted", Boolean(table.halted || table.gone));
}

/** @param {import("../sync/score-table.js").ScoreTable} table */
export function startFelt(table) {
  const felt = find(".felt");
  /** @type {unknown[]} */
  let drawn = [];
  table.subscribe(() => {
    const { shown: view, parts } = table;
    const { nearest, faceOutward } = preferences;
    drawBottomLine(table);
    const state = [view, nearest, faceOutward];
    if (state.every((part, index) => part === drawn[index])) return;
    drawn = state;
    const count = view.seats.length;
    const turn = nearest.token === view.token ? Math.max(0, view.seats.indexOf(nearest.player)) : 0;
    // The buttons are kept, so that focus stays where a keyboard left it.
    const tiles = [...felt.querySelectorAll(".seat")];
    for (const spare of tiles.splice(count)) spare.remove();
    view.seats.forEach((player, seat) => {
      const tile =
        tiles[seat] ?? find(".middle").insertAdjacentElement("beforebegin", el("button"));
      const place = `seat ${PLACES[count]?.[(seat - turn + count) % count] ?? "line"}`;
      if (tile.className !== place) tile.className = place;
      tile.setAttribute("data-player", `${player}`);
      // Only what differs, since laying out text is most of what an entry costs a slow phone.
      face(parts, view, seat).forEach((line, index) => {
        const old = tile.children[index];
        if (!old) tile.append(line);
        else if (!old.isEqualNode(line)) old.replaceWith(line);
      });
    });
    if (felt.dataset.seats !== `${count}`) felt.dataset.seats = `${count}`;
    felt.classList.toggle("listed", !PLACES[count]);
    felt.classList.toggle("outward", faceOutward);
    const centre = parts.centre?.(view);
    if (centre) {
      write("#centre b", centre.text);
      write("#centre small", centre.note);
    } else {
      write("#hand", `${view.hand}`);
    }
  });
}
