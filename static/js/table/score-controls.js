// What a tap does at a score table: seats, undo and redo, and the unsent entries.
import { explain } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { guarded, onTap } from "../core/controls.js";
import { el, find } from "../core/dom.js";
import { toast, topLayer } from "../core/toast.js";
import { ownPlayer } from "../core/whose-phone.js";
import { t } from "../core/words.js";
import { askWhose, mustSayWhose } from "../manage/scorers.js";
import { startSittingOut } from "../people/sitting-out.js";
import { authorOf } from "../sync/authors.js";
import { inWords } from "../sync/outbox.js";
import { Recorder } from "../sync/recorder.js";
import { takeStep } from "../sync/undoing.js";
import { announce } from "./announce.js";
import { openCarriedOn, start as startCommonControls } from "./controls.js";

/** @import { ScoreTable } from "../sync/score-table.js" */

/** Closer taps than this are one finger bouncing. */
const ONE_TAP_MS = 150;

const unsentSheet = () => import("../manage/unsent-sheet.js");
/** @param {ScoreTable} table */
const openUnsent = async (table) => (await unsentSheet()).openUnsent(table);

/** @param {ScoreTable} table */
async function openWatching(table) {
  const { seatChooser } = await import("./phone-settings.js");
  return (await import("../manage/handoff.js")).openWatching(table, seatChooser(table));
}

/**
 * @param {ScoreTable} table
 * @param {"undo" | "redo"} type
 */
async function step(table, type) {
  /** @param {import("../core/types.js").Step} theirs */
  const mayUndo = ({ text, by }) =>
    confirmed({
      title: t("Undo another phone's entry?"),
      message: [
        text,
        t("Entered by {name}", { name: authorOf(table.view, by) || t("Another phone") }),
      ],
      action: t("Undo"),
      danger: true,
    });
  const taken = await takeStep(table, type, mayUndo);
  const limit = table.view.limits.undo_steps;
  if (taken) toast(inWords({ event: { type }, step: taken }));
  else if (type === "undo" && table.shown.redo_count >= limit) {
    toast(t("Only the last {limit} steps can be undone.", { limit }));
  }
}

/** @param {ScoreTable} table */
function startUndo(table) {
  for (const type of /** @type {const} */ (["undo", "redo"])) {
    const control = find(`#${type}`);
    let lastTap = -Infinity;
    control.addEventListener("click", ({ timeStamp }) => {
      const bounced = timeStamp - lastTap < ONE_TAP_MS;
      lastTap = timeStamp;
      if (!bounced) step(table, type).catch((error) => toast(explain(error)));
    });
    control.addEventListener("keydown", (event) => event.repeat && event.preventDefault());
  }
}

/** @param {ScoreTable} table */
function followOutbox(table) {
  const note = el("p", { class: "waiting-note", role: "status" });
  let was = { stuck: false, canScore: table.canScore, gone: false };
  table.subscribe(() => {
    const stuck = table.unsent > 0 && Boolean(table.halted || table.gone);
    const { canScore, gone } = table;
    const isNews = !was.stuck || (canScore && !was.canScore) || gone !== was.gone;
    if (stuck && isNews) guarded(() => openUnsent(table))();
    was = { stuck, canScore, gone };
    // The form that made a change stays open until it lands.
    const change = table.waiting.find((entry) => !entry.foreseen && !entry.refused);
    if (!change || !table.recorder.sender.failures) {
      note.remove();
      note.textContent = "";
    } else if (!note.textContent) {
      topLayer().querySelector(".sheet-head")?.append(note);
      note.textContent = t(
        "Waiting for a signal. This will be sent by itself, or close this and tap ↩ to withdraw it.",
      );
    }
  });
  onTap("#unsent", () => openUnsent(table));
}

/** @param {ScoreTable} table */
function startSeats(table) {
  const { parts } = table;
  /** @param {() => unknown} open */
  const whenScoring = (open) => {
    if (table.halted) return openUnsent(table);
    if (table.isElsewhere) return openCarriedOn(table);
    if (!table.canScore) return openWatching(table);
    if (table.view.closed) return toast(t("The table is closed. Reopen it to go on scoring."));
    return mustSayWhose(table) ? askWhose(table, open) : open();
  };
  /** @param {number} player */
  const openEntry = (player) =>
    parts.openEntry({
      setup: table.shown,
      table,
      player,
      onConfirm: (event) => table.record(event),
      onCommand: (event) => table.record(event),
      onSwap: async () => (await import("../people/swap.js")).openSwap(table, player),
    });
  find(".felt").addEventListener("click", ({ target }) => {
    const seat = /** @type {Element} */ (target).closest("[data-player]");
    if (seat)
      guarded(() => whenScoring(() => openEntry(Number(seat.getAttribute("data-player")))))();
  });
  onTap("#middle", () => whenScoring(() => parts.middle?.(table)));
  onTap("#centre", () => parts.onCentre?.(table));
}

/**
 * A swap needs no signal, and there may be no service worker to keep its sheets.
 * @param {ScoreTable} table
 */
function fetchPeopleSheets(table) {
  if (navigator.serviceWorker?.controller) return;
  const unsubscribe = table.subscribe(() => {
    if (!("state" in table.view && table.live.reachable)) return;
    unsubscribe();
    import("../people/people.js").catch(() => {});
  });
}

/** @param {ScoreTable} table */
export function start(table) {
  table.outbox.reread();
  const recorder = new Recorder(table);
  recorder.whose = (view) => (view.anyone_scores ? ownPlayer(view) : null);
  const announced = new Set(table.waiting.map(({ id }) => id));
  recorder.onQueued = (entry) => {
    const { event, step } = entry;
    announced.add(entry.id);
    announce(table, { ...step, event, text: inWords(entry) }, step.hands > 0);
  };
  startSeats(table);
  startSittingOut(table);
  fetchPeopleSheets(table);
  startUndo(table);
  followOutbox(table);
  const commonSheets = startCommonControls(table, announced);
  recorder.sender.start();
  return Promise.all([commonSheets, unsentSheet(), import("../history/score-sheet.js")]);
}
