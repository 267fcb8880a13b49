// The questions that change who sits where. Each answers for the seats that it was opened on.
import { ApiError } from "../core/api.js";
import { choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { change } from "../entry/change.js";
import { sittingOut } from "./sitting-out.js";

/** @import { TableEvent, View } from "../core/types.js" */
/** @import { Table } from "../sync/types.js" */

/**
 * @param {View} view
 * @param {string} label
 * @param {number[]} among
 * @param {(player: number) => void} [onChange]
 */
function who({ players }, label, among, onChange) {
  const options = among.map((value) => ({ value, label: players[value].name }));
  return choices({ label, options, onChange, columns: 2 });
}

/**
 * @param {Table} table
 * @param {string} title
 * @param {({element: HTMLElement} | false)[]} questions
 * @param {() => TableEvent | false} answer false while there is nothing to send
 * @param {ReturnType<typeof field>} [name] where a refused name is explained
 */
function ask(table, title, questions, answer, name) {
  const { version } = table.shown;
  const confirm = submitButton(t("Confirm"));
  const fields = questions.flatMap((question) => (question ? question.element : []));
  const content = form(submit, fields, el("div", { class: "sheet-foot" }, confirm));
  const check = () => confirm.toggleAttribute("disabled", !answer());
  for (const type of ["click", "input"]) content.addEventListener(type, check);
  check();
  const sheet = openSheet({ title, content });

  async function submit() {
    const event = answer();
    if (!event) return;
    try {
      await change(table, version, event);
      sheet.close();
    } catch (error) {
      if (!name || !(error instanceof ApiError) || error.field !== "name") throw error;
      name.setError(error.message);
      name.input.focus();
    }
  }
}

/**
 * @param {Table} table
 * @param {number} player
 */
export function askName(table, player) {
  const now = table.view.players[player];
  const value = now.named ? now.name : "";
  const name = field({ label: t("New name"), value, placeholder: now.named ? "" : now.name });
  const answer = () =>
    name.input.value !== value && { type: "rename", player, name: name.input.value };
  ask(table, t("Rename"), [name], answer, name);
  name.input.select();
  name.input.focus();
}

/** @param {Table} table */
export function askSwap(table) {
  const { view } = table;
  /** @type {number[]} */
  let pair = [];
  const both = who(view, t("Which two swap?"), view.seats, (player) => {
    const others = pair.filter((other) => other !== player);
    pair = pair.includes(player) ? others : [...others.slice(-1), player];
    both.set(pair);
  });
  const swapped = () => view.seats.map((player) => pair[1 - pair.indexOf(player)] ?? player);
  ask(
    table,
    t("Swap seats"),
    [both],
    () => pair.length > 1 && { type: "reseat", seats: swapped() },
  );
}

/** @param {Table} table */
export function askLeaver(table) {
  const { seats } = table.view;
  const leaver = who(table.view, t("Who leaves?"), seats);
  const rest = () => seats.filter((player) => player !== leaver.value);
  const answer = () => leaver.value !== undefined && { type: "reseat", seats: rest() };
  ask(table, t("One leaves"), [leaver], answer);
}

/**
 * A newcomer, or someone who sat out, takes a seat.
 * @param {Table} table
 * @param {boolean} replacing someone, rather than adding a seat
 */
export function askArrival(table, replacing) {
  const { view } = table;
  const away = sittingOut(view);
  const leaver = replacing && who(view, t("Who leaves?"), view.seats);
  const name = field({ label: t("Newcomer's name") });
  const returner = who(view, t("Who comes back?"), away, () => {
    name.input.value = "";
    name.setError("");
  });
  name.input.addEventListener("input", () => returner.set(undefined));

  function answer() {
    const seat = leaver ? view.seats.indexOf(Number(leaver.value)) : view.seats.length;
    const [player, typed] = [returner.value, name.input.value];
    const arrival = player === undefined ? typed.trim() && { name: typed } : { player };
    return seat >= 0 && arrival ? { type: "substitute", seat, ...arrival } : false;
  }
  const title = replacing ? t("Substitute") : t("One more joins");
  ask(table, title, [leaver, away.length > 0 && returner, name], answer, name);
}
