import { confirmed } from "../core/confirm.js";
import { button, toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { copy } from "../core/sharing.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { openClaim } from "./handoff.js";

/** @import { Unsent } from "../sync/outbox.js" */
/** @import { ScoreTable } from "../sync/score-table.js" */

/** @param {Pick<Unsent, "event" | "step">} entry */
export function inWords({ event, step: { text } }) {
  if (event.type === "undo") return t("Undo: {text}", { text });
  return event.type === "redo" ? t("Redo: {text}", { text }) : text;
}

/**
 * The scoring entries that the queue's own undos and redos leave standing.
 * @param {Unsent[]} entries
 */
function standing(entries) {
  /** @type {(Unsent | undefined)[][]} */
  const [done, undone] = [[], []];
  for (const entry of entries) {
    if (entry.event.type === "undo") undone.push(done.pop());
    else done.push(entry.event.type === "redo" ? undone.pop() : entry);
  }
  return done;
}

/**
 * @param {ScoreTable} table
 * @param {Unsent[]} entries
 */
function decision(table, entries) {
  const open = table.isHost && !table.view.closed;
  const wanted = standing(entries);
  const rows = entries.map((entry) => {
    // An undo is never sent again: it would now take back somebody else's entry.
    const possible = open ? table.stepOf(entry.event) : null;
    const choice = possible && toggle({ label: inWords(entry), checked: wanted.includes(entry) });
    return { entry, choice };
  });
  const keep = () =>
    table.decide(rows.filter((row) => row.choice?.input.checked).map((row) => row.entry));
  const discard = async () => {
    const title = t("Discard these entries?");
    if (await confirmed({ title, action: t("Discard"), danger: true })) table.decide([]);
  };
  const copyList = async () => (await copy(entries.map(inWords).join("\n"))) && toast(t("Copied"));
  return [
    el("p", {}, t("The table changed before these were sent, so they have not been counted.")),
    table.halted &&
      el("p", { class: "hint" }, t("At the time: {reason}", { reason: table.halted })),
    !table.gone &&
      table.view.latest &&
      el("p", { class: "hint" }, t("Latest on the table: {text}", { text: table.view.latest })),
    el(
      "ol",
      { class: "menu unsent" },
      rows.map(({ entry, choice }) => el("li", {}, choice ? choice.element : inWords(entry))),
    ),
    rows.some((row) => row.choice) && button(t("Record the chosen ones"), keep, "primary"),
    !table.isHost &&
      !table.gone &&
      button(t("Take over scoring (new phone or scorer)"), () => openClaim(table)),
    el(
      "div",
      { class: "row" },
      button(t("Copy the list"), copyList),
      button(t("Discard"), discard, "danger"),
    ),
  ];
}

/**
 * @param {ScoreTable} table
 * @param {Unsent[]} entries
 */
function waitingList(table, entries) {
  const advice = table.outbox.durable
    ? t("These are kept on this phone, and will be sent when there is a signal.")
    : t("This browser will not store them. Keep this page open until there is a signal.");
  const items = entries.map((entry) => el("li", {}, inWords(entry)));
  return [el("p", {}, advice), el("ol", { class: "menu unsent" }, items)];
}

/** @param {ScoreTable} table */
export function openUnsent(table) {
  if (document.querySelector(".unsent-sheet")) return;
  let drawn = "";
  const draw = () => {
    const entries = table.waiting;
    if (!entries.length) return sheet.close();
    const stuck = table.halted || table.gone;
    const state = JSON.stringify([entries.map(({ id }) => id), stuck, table.view.revision]);
    if (state !== drawn) sheet.show(stuck ? decision(table, entries) : waitingList(table, entries));
    drawn = state;
  };
  const onClose = table.subscribe(draw);
  const sheet = openSheet({ title: t("Unsent entries"), className: "unsent-sheet", onClose });
  draw();
}
