import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { decide } from "../sync/deciding.js";
import { openFork } from "./copies.js";
import { Decision } from "./decision.js";
import { openClaim } from "./handoff.js";
import { copyOrDiscard, moveButton, openStranded, plainList } from "./stranded.js";

/** @import { ScoreTable } from "../sync/score-table.js" */

/** @param {ScoreTable} table */
function withoutScoring(table) {
  const texts = table.waiting.map(({ text }) => text);
  return [
    el(
      "p",
      {},
      t(
        "This phone can no longer score here, so these have not been counted. They stay on this phone.",
      ),
    ),
    plainList(texts),
    button(t("Take over scoring (new phone or scorer)"), () => openClaim(table)),
    button(t("Carry on at a new table, with these"), () => openFork(table)),
    moveButton(table.view.token),
    copyOrDiscard(texts, () => decide(table, table.view, [])),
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
  /** @type {Decision | undefined} */
  let decision;
  const sheet = openSheet({
    title: "",
    className: "unsent-sheet",
    onClose: table.subscribe(() => (table.unsent ? draw() : sheet.close())),
  });
  draw();

  function draw() {
    const isDeciding = table.halted && table.canScore;
    decision = isDeciding ? (decision ?? new Decision(table, draw)) : undefined;
    sheet.retitle(decision?.rivals.length ? t("Is this the same hand?") : t("Unsent entries"));
    sheet.show(decision?.screen() ?? (table.halted ? withoutScoring(table) : waitingList(table)));
  }
}
