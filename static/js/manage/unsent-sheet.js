import { confirmed } from "../core/confirm.js";
import { button, toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { copy } from "../core/sharing.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { decide, needReopening, recoverable } from "../sync/deciding.js";
import { openClaim } from "./handoff.js";

/** @import { ScoreTable } from "../sync/score-table.js" */

/**
 * @param {ScoreTable} table
 * @param {Set<string>} unwanted ids that the host has switched off
 */
function decision(table, unwanted) {
  const possible = recoverable(table);
  const rows = table.waiting.map(({ id, text }) => {
    const again = possible.find((entry) => entry.id === id);
    if (!again) return el("li", { class: possible.length ? "dropped" : null }, text);
    const onChange = (/** @type {boolean} */ on) => (on ? unwanted.delete(id) : unwanted.add(id));
    const label = again.step.text;
    return el("li", {}, toggle({ label, checked: !unwanted.has(id), onChange }).element);
  });
  const keep = () =>
    decide(
      table,
      possible.map(({ id }) => id).filter((id) => !unwanted.has(id)),
    );
  const discard = async () => {
    const title = t("Discard these entries?");
    if (await confirmed({ title, action: t("Discard"), danger: true })) decide(table, []);
  };
  const copyList = async () =>
    (await copy(table.waiting.map(({ text }) => text).join("\n"))) && toast(t("Copied"));
  return [
    el("p", {}, t("The table changed before these were sent, so they have not been counted.")),
    table.halted &&
      el("p", { class: "hint" }, t("At the time: {reason}", { reason: table.halted })),
    !table.gone &&
      table.view.latest &&
      el("p", { class: "hint" }, t("Latest on the table: {text}", { text: table.view.latest })),
    el("ol", { class: "menu unsent" }, rows),
    needReopening(table, possible) &&
      el("p", {}, t("The table was closed. Recording an entry reopens it, so settle up again.")),
    possible.length > 0 && button(t("Record the chosen ones"), keep, "primary"),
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

/** @param {ScoreTable} table */
function waitingList(table) {
  const advice = table.outbox.durable
    ? t("These are kept on this phone, and will be sent when there is a signal.")
    : t("This browser will not store them. Keep this page open until there is a signal.");
  const items = table.waiting.map(({ text }) => el("li", {}, text));
  return [el("p", {}, advice), el("ol", { class: "menu unsent" }, items)];
}

/** @param {ScoreTable} table */
export function openUnsent(table) {
  if (!table.unsent || document.querySelector(".unsent-sheet")) return;
  const unwanted = new Set();
  const sheet = openSheet({
    title: t("Unsent entries"),
    className: "unsent-sheet",
    screen: () => (table.halted || table.gone ? decision(table, unwanted) : waitingList(table)),
    follows: table,
    onClose: table.subscribe(() => table.unsent || sheet.close()),
  });
}
