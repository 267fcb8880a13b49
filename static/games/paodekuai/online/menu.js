import { el, find } from "../../../js/core/dom.js";
import { openSheet } from "../../../js/core/sheet.js";
import { listed, t } from "../../../js/core/words.js";
import { optionRows } from "../open-notes.js";
import { endMatch } from "./dealing.js";
import { playAgain, playAgainLabel } from "./next-table.js";
import { openReplay } from "./replay.js";
import { openResult, resultOf } from "./result.js";
import { openSeats } from "./seats-sheet.js";
import { takeOver } from "./taking-over.js";
import { inLobby, lastEnded, playOf } from "./view.js";
import { mayNow, mayTakeOver } from "./waiting.js";

/** @import { Table } from "../../../js/sync/types.js" */

const ICONS = {
  seats: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21a8 6 0 0 1 16 0",
  options: "M4 7h16M4 17h16M9 4v6m6 4v6",
  result: "M5 21V4h13l-3 4 3 4H5",
  replay: "M7 4v16l13-8z",
  scores: "M4 4h16v16H4zm0 5h16m-8 0v11",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  again: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  host: "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
  end: "M6 6h12v12H6z",
};

/** @param {Table} table */
function openOptions({ view }) {
  const rows = optionRows(view.rules).flatMap(([label, values]) => [
    el("dt", { class: "label" }, label),
    el("dd", {}, listed(values) || "–"),
  ]);
  openSheet({ title: t("Table options"), content: el("dl", { class: "option-list" }, rows) });
}

/** @param {Table} table */
async function openSettings(table) {
  table.needSignal();
  await (await import("../../../js/manage/settings.js")).openSettings(table);
}

/** @param {Table} table */
async function openScoreSheet(table) {
  table.needSignal();
  await (await import("../../../js/history/score-sheet.js")).openScoreSheet(table);
}

/** @param {Table} table */
export function menu(table) {
  const { view, isHost } = table;
  const play = playOf(view);
  const { phase, match_over, hands_played } = play;
  const lobby = inLobby(play);
  const lastResult = async () => openResult(table, await resultOf(table, lastEnded(table.view)));
  const mayEnd = phase === "playing" ? isHost : mayNow(table, "close");
  return [
    mayTakeOver(view) && {
      label: t("Take over as host"),
      icon: ICONS.host,
      action: () => takeOver(table),
    },
    view.can_next === true && {
      label: playAgainLabel(view),
      icon: ICONS.again,
      action: () => playAgain(table),
    },
    { label: t("Seats and names"), icon: ICONS.seats, action: () => openSeats(table) },
    lobby && isHost
      ? { label: t("Settings"), icon: ICONS.options, action: () => openSettings(table) }
      : { label: t("Table options"), icon: ICONS.options, action: () => openOptions(table) },
    lastEnded(view) > 0 && { label: t("Last result"), icon: ICONS.result, action: lastResult },
    hands_played > 0 && {
      label: t("Replay"),
      icon: ICONS.replay,
      action: () => openReplay(table, playOf(table.view).hands_played),
    },
    !lobby && {
      label: t("Scores, hand by hand"),
      icon: ICONS.scores,
      action: () => openScoreSheet(table),
    },
    // The share bar makes way for the cards once a hand is dealt.
    !lobby && {
      label: t("Share this table"),
      icon: ICONS.share,
      action: () => find("#share").click(),
    },
    mayEnd &&
      !lobby &&
      !match_over && {
        label: phase === "playing" ? t("Abandon (中途解散)") : t("End the match"),
        icon: ICONS.end,
        action: () => endMatch(table),
      },
  ].filter((row) => row !== false);
}
