import { el, find } from "../../../core/dom.js";
import { openSheet } from "../../../core/sheet.js";
import { listed, t } from "../../../core/words.js";
import { optionRows } from "../open-notes.js";
import { endMatch } from "./dealing.js";
import { openReplay } from "./replay.js";
import { inLobby, playOf } from "./view.js";

/** @import { Table } from "../../../sync/types.js" */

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
  await (await import("../../../manage/settings.js")).openSettings(table);
}

/** @param {Table} table */
async function openScoreSheet(table) {
  table.needSignal();
  await (await import("../../../history/score-sheet.js")).openScoreSheet(table);
}

/** @param {Table} table */
export function menuRows(table) {
  const play = playOf(table.view);
  const { phase, match_over, hands_played } = play;
  const lobby = inLobby(play);
  // The share bar makes way for the cards once a hand is dealt.
  const underWay = [
    { label: t("Share this table"), action: () => find("#qr").click() },
    { label: t("Scores, hand by hand"), action: () => openScoreSheet(table) },
  ];
  return [
    lobby && table.isHost
      ? { label: t("Settings"), action: () => openSettings(table) }
      : { label: t("Table options"), action: () => openOptions(table) },
    hands_played > 0 && { label: t("Replay"), action: () => openReplay(table, hands_played) },
    ...(lobby ? [] : underWay),
    table.isHost &&
      !lobby &&
      !match_over && {
        label: phase === "playing" ? t("Break up the table (中途解散)") : t("End the match"),
        action: () => endMatch(table),
      },
  ].filter((row) => row !== false);
}
