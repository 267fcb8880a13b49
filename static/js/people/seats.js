// Changes among those who have a seat.
import { t } from "../core/words.js";
import { ask, who } from "./question.js";

/** @import { Table } from "../sync/types.js" */

/** @param {Table} table */
export function openTradeSeats(table) {
  const view = table.shown;
  /** @type {number[]} */
  let pair = [];
  const both = who(view, t("Which two swap?"), view.seats, (player) => {
    const others = pair.filter((other) => other !== player);
    pair = pair.includes(player) ? others : [...others.slice(-1), player];
    both.set(pair);
  });
  const traded = () => view.seats.map((player) => pair[1 - pair.indexOf(player)] ?? player);
  ask(table, {
    title: t("Swap seats"),
    content: () => [both.element],
    answer: () => pair.length > 1 && { type: "reseat", seats: traded() },
  });
}

/** @param {Table} table */
export function openLeave(table) {
  const view = table.shown;
  const leaver = who(view, t("Who leaves?"), view.seats);
  const rest = () => view.seats.filter((player) => player !== leaver.value);
  ask(table, {
    title: t("One leaves"),
    content: () => [leaver.element],
    answer: () => leaver.value !== undefined && { type: "reseat", seats: rest() },
  });
}
