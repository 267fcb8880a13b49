import { button, toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { decide, needReopening, recoverable } from "../sync/deciding.js";
import { openFork } from "./copies.js";
import { openClaim } from "./handoff.js";
import { copyOrDiscard, mayDiscard, moveButton, openStranded, plainList } from "./stranded.js";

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
  const keep = async () => {
    const chosen = possible.map(({ id }) => id).filter((id) => !unwanted.has(id));
    if (chosen.length || (await mayDiscard())) await decide(table, chosen);
  };
  return [
    el("p", {}, t("The table changed before these were sent, so they have not been counted.")),
    table.halted &&
      el("p", { class: "hint" }, t("At the time: {reason}", { reason: table.halted })),
    table.view.latest &&
      el("p", { class: "hint" }, t("Latest on the table: {text}", { text: table.view.latest })),
    el("ol", { class: "menu unsent" }, rows),
    needReopening(table, possible) &&
      el("p", {}, t("The table was closed. Recording an entry reopens it, so settle up again.")),
    possible.length > 0 && button(t("Record the chosen ones"), keep, "primary"),
    ...(table.isHost
      ? []
      : [
          button(t("Take over scoring (new phone or scorer)"), () => openClaim(table)),
          button(t("Carry on at a new table, with these"), () => openFork(table)),
          moveButton(table.view.token),
        ]),
    copyOrDiscard(
      table.waiting.map(({ text }) => text),
      () => decide(table, []),
    ),
  ];
}

/** @param {ScoreTable} table */
function waitingList(table) {
  const advice = table.outbox.durable
    ? t("These are kept on this phone, and will be sent when there is a signal.")
    : t("This browser will not store them. Keep this page open until there is a signal.");
  return [el("p", {}, advice), plainList(table.waiting.map(({ text }) => text))];
}

/** @param {ScoreTable} table */
export function openUnsent(table) {
  if (!table.unsent || document.querySelector(".unsent-sheet")) return;
  if (table.gone) return openStranded(table.view.token, table.outbox);
  const unwanted = new Set();
  const sheet = openSheet({
    title: t("Unsent entries"),
    className: "unsent-sheet",
    screen: () => (table.halted ? decision(table, unwanted) : waitingList(table)),
    follows: table,
    onClose: table.subscribe(() => table.unsent || sheet.close()),
  });
}
