// A score table's page: the felt, undo and redo, and the outbox, on top of the common page.
import { guarded, onTap } from "../core/controls.js";
import { embedded, find } from "../core/dom.js";
import { shieldLastTap } from "../core/double-tap.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { openWatching } from "../manage/handoff.js";
import { inWords, openUnsent } from "../manage/unsent-sheet.js";
import { startSittingOut } from "../people/sitting-out.js";
import { ScoreTable } from "../sync/score-table.js";
import { announce } from "./announce.js";
import { startFelt } from "./felt.js";
import { seatChooser } from "./menu.js";
import { runPage } from "./page.js";

/** @param {ScoreTable} table */
function startUndo(table) {
  for (const type of /** @type {const} */ (["undo", "redo"])) {
    const control = find(`#${type}`);
    // Not `disabled`, which would throw a keyboard's focus away at the last step.
    table.subscribe(() => control.setAttribute("aria-disabled", `${!table.shown[`can_${type}`]}`));
    onTap(`#${type}`, async () => {
      const { shown } = table;
      if (!shown[`can_${type}`]) return;
      shieldLastTap();
      const step = shown[`${type}_steps`]?.[0];
      await table[type]();
      if (step) toast(inWords({ event: { type }, step }));
    });
    control.addEventListener("keydown", (event) => event.repeat && event.preventDefault());
  }
}

/** @param {ScoreTable} table */
function startUnsentMark(table) {
  const mark = find("#unsent");
  let wasStuck = false;
  table.subscribe(() => {
    const count = table.unsent;
    const stuck = count > 0 && Boolean(table.halted || table.gone);
    mark.hidden = !count;
    mark.textContent = t("{count} not sent", { count });
    mark.classList.toggle("halted", stuck);
    const newlyStuck = stuck && !wasStuck;
    wasStuck = stuck;
    if (newlyStuck) queueMicrotask(() => openUnsent(table));
  });
  onTap("#unsent", () => openUnsent(table));
}

/** @param {import("../sync/types.js").FirstParts} first */
export async function startScoreTable(first) {
  const table = new ScoreTable(embedded("view"), { ...first, ...(await first.rest?.()) });
  const { parts } = table;
  const announced = new Set(table.waiting.map(({ id }) => id));
  table.onQueued = (entry) => {
    announced.add(entry.id);
    announce(table, { event: entry.event, deltas: entry.step.deltas, text: inWords(entry) });
  };

  /** @param {() => unknown} open */
  const whenScoring = (open) => {
    if (table.halted) return openUnsent(table);
    if (!table.isHost) return openWatching(table, seatChooser(table));
    if (table.view.closed) return toast(t("The table is closed. Reopen it to go on scoring."));
    return open();
  };
  /** @param {number} player */
  const openEntry = (player) =>
    parts.openEntry({
      setup: table.shown,
      table,
      player,
      onConfirm: (event) => table.record(event),
      onCommand: (event) => table.send(event),
    });

  startFelt(table, (player) => guarded(() => whenScoring(() => openEntry(player)))());
  onTap("#middle", () => whenScoring(() => parts.middle(table)));
  startSittingOut(table);
  startUndo(table);
  startUnsentMark(table);
  runPage(table, announced);
  table.sender.start();
  return table;
}
