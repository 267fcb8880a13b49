import { signed, tone } from "../core/amounts.js";
import { button } from "../core/controls.js";
import { el, icon } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { openDrawSeats } from "./draw-seats.js";
import { openMoveSwap } from "./move-swap.js";
import { openJoin, openRename } from "./names.js";
import { openLeave, openTradeSeats } from "./seats.js";
import { openSwap, openSwapOfAnyone } from "./swap.js";
import { withoutSeat } from "./without-seat.js";

/** @import { Table } from "../sync/types.js" */

const PENCIL = "m5 19 1-4L16 5l3 3L9 18zm9-12 3 3";
/** How far back to look for a swap. An older one is moved from the score sheet. */
const RECENT_LINES = 30;

/** @param {Table} table @param {number} player */
function person(table, player) {
  const { shown } = table;
  const { name, total } = shown.players[player];
  const seat = shown.seats.indexOf(player);
  const mark = seat >= 0 && table.parts.mark(shown, seat);
  const rename = {
    type: "button",
    class: "icon-button",
    "data-key": `rename-${player}`,
    "aria-label": `${t("Rename")} ${name}`,
    onclick: () => openRename(table, player),
  };
  return el(
    "li",
    {},
    mark && el("i", {}, mark),
    el("span", {}, el("bdi", {}, name), el("b", { class: tone(total) }, signed(total))),
    table.isHost && el("button", rename, icon(PENCIL)),
  );
}

/** @param {Table} table */
function actions(table) {
  const { seats, players, limits, closed } = table.shown;
  /** @param {string} label @param {(table: Table) => unknown} open */
  const action = (label, open) => button(label, () => open(table));
  return el("div", { class: "people-actions" }, [
    action(t("Substitute"), openSwapOfAnyone),
    action(t("Swap seats"), openTradeSeats),
    !closed && action(t("Shuffle seats"), openDrawSeats),
    players.length < limits.players && action(t("Someone has come"), openJoin),
    seats.length < limits.most_seats && action(t("Add a seat"), openSwap),
    seats.length > limits.fewest_seats && action(t("One leaves"), openLeave),
  ]);
}

/**
 * Everyone who is here, with their scores. The host can also name and move them.
 * @param {Table} table
 */
export function openPeople(table) {
  /** @type {{seq: number, text: string} | undefined} */
  let lastSwap;
  let lookedAt = -1;

  async function lookForSwap() {
    const { view } = table;
    if (view.version === lookedAt || !table.canScore) return;
    lookedAt = view.version;
    lastSwap = undefined;
    const page = await table.request("GET", `/history?limit=${RECENT_LINES}`).catch(() => null);
    if (view.version !== lookedAt) return;
    lastSwap = page?.entries.find((/** @type {{movable: boolean}} */ { movable }) => movable);
    sheet.redraw();
  }

  /** @param {{seq: number, text: string}} swap */
  const lateSwap = ({ seq, text }) =>
    el(
      "div",
      { class: "people-actions" },
      button([t("They swapped earlier"), el("small", {}, text)], () => openMoveSwap(table, seq)),
    );

  function screen() {
    lookForSwap();
    const away = withoutSeat(table.shown);
    const guests = withoutSeat(table.shown, true);
    /** @param {number[]} players */
    const roster = (players) =>
      el(
        "ul",
        { class: "menu roster" },
        players.map((player) => person(table, player)),
      );
    return [
      roster(table.shown.seats),
      away.length > 0 && [el("h3", { class: "label" }, t("Sitting out")), roster(away)],
      guests.length > 0 && [el("h3", { class: "label" }, t("Not playing")), roster(guests)],
      el("p", { class: "hint" }, t("Scores follow the people, and all of them settle up.")),
      table.canScore && [actions(table), lastSwap && lateSwap(lastSwap)],
    ];
  }

  const sheet = openSheet({ title: t("Who is playing"), screen, follows: table });
}
