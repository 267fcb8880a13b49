// Someone takes a seat: one who has been waiting, with a single tap, or a newcomer.
import { button, toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { openMoveSwap } from "./move-swap.js";
import { knownNames, newcomerField, playerCalled } from "./names.js";
import { ask } from "./question.js";
import { sittingOut } from "./without-seat.js";

/** @import { View } from "../core/types.js" */
/** @import { Table } from "../sync/types.js" */

/**
 * @param {View} view
 * @param {string} label
 * @param {number[]} among
 * @param {(player: number) => unknown} onPick
 */
function pickOne({ players }, label, among, onPick) {
  const buttons = among.map((player) =>
    button(el("bdi", {}, players[player].name), () => onPick(player)),
  );
  return el(
    "div",
    { class: "choices", role: "group", "aria-label": label },
    el("span", { class: "label", "aria-hidden": true }, label),
    el("div", { class: "people-actions" }, buttons),
  );
}

/**
 * @param {Table} table
 * @param {number} [leaver] without one, the table gets one more seat
 */
export function openSwap(table, leaver) {
  const { shown } = table;
  const seat = leaver === undefined ? shown.seats.length : shown.seats.indexOf(leaver);
  const waiting = sittingOut(shown);
  const name = newcomerField();
  const late = toggle({ label: t("They swapped some hands ago") });
  /** @param {{player: number} | {name: string}} arrival */
  const taking = (arrival) => ({ type: "substitute", seat, ...arrival });

  function answer() {
    const typed = name.input.value;
    // Typing the name of someone who is waiting means that person.
    const player = playerCalled(shown, typed);
    return typed.trim() !== "" && taking(waiting.includes(player) ? { player } : { name: typed });
  }

  function after() {
    const isSwapped = table.shown.seats[seat] !== leaver;
    return late.input.checked && isSwapped && openMoveSwap(table, shown.version + 1);
  }

  ask(table, {
    title:
      leaver === undefined
        ? t("Add a seat")
        : t("Who sits in for {name}?", { name: shown.players[leaver].name }),
    name,
    answer,
    after,
    content: (send) => [
      shown.hand > 1 && late.element,
      waiting.length > 0 &&
        pickOne(shown, t("Sitting out"), waiting, (player) => send(taking({ player }))),
      name.element,
      knownNames(shown, (known) => send(taking({ name: known }))),
    ],
  });
}

/** For a host who starts from the list of people, and not from a seat. @param {Table} table */
export function openSwapOfAnyone(table) {
  /** @param {number} player */
  function pick(player) {
    sheet.close();
    openSwap(table, player);
  }
  const screen = () => pickOne(table.shown, t("Who leaves?"), table.shown.seats, pick);
  const sheet = openSheet({ title: t("Substitute"), screen, follows: table });
}
