// Tells every phone when the night has gone on at another table, or has a new host.
import { serverTime } from "../core/api.js";
import { guarded, onTap } from "../core/controls.js";
import { find, write } from "../core/dom.js";
import { load, save } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { goOnAt, noticeInWords, openCarriedOn } from "../manage/carrying-on.js";

/** @import { Table } from "../sync/table.js" */

const NEWS_FOR_MS = 24 * 60 * 60 * 1000;
const FORMAT = 1;

/** @param {Table} table */
function drawNotice(table) {
  const { continued = [], moved_to: movedTo } = table.view;
  const latest = continued.find(({ by_host: byHost }) => byHost) ?? continued.at(-1);
  const words = movedTo ? t("The night has moved") : latest && noticeInWords(latest);
  find("#elsewhere").hidden = !words || table.gone;
  write("#elsewhere span", words ?? "");
  write("#elsewhere b", onlyWay(table) ? t("Go there") : t("Have a look"));
}

/**
 * A host has more to decide than where to go.
 * @param {Table} table
 */
function onlyWay({ view, isHost }) {
  if (isHost) return null;
  return view.moved_to ?? (view.continued?.length === 1 ? view.continued[0].url : null);
}

/** @param {Table} table */
function tellOfTakeOver({ view, isHost }) {
  const at = view.taken_over_at;
  if (!at || serverTime() - Date.parse(at) > NEWS_FOR_MS) return;
  if (load("taken-over", FORMAT) === at || !save("taken-over", FORMAT, at)) return;
  if (!isHost) toast(t("An organiser of the circle has taken over the scoring."));
}

/** @param {Table} table */
export function startElsewhere(table) {
  const ask = guarded(() => openCarriedOn(table));
  let hasAsked = false;
  function update() {
    drawNotice(table);
    tellOfTakeOver(table);
    // Once, and never over a sheet, so that a watcher's copies cannot keep a host from working.
    const isCopied = table.view.continued?.some(({ kind }) => kind === "copy");
    const mayScoreHere = table.isHost ? table.isElsewhere : table.canScore;
    if (hasAsked || table.view.moved_to || !table.live.reachable) return;
    if (!isCopied || !mayScoreHere) return;
    hasAsked = true;
    if (!document.querySelector("dialog[open]")) ask();
  }
  table.subscribe(update);
  update();
  onTap("#elsewhere", () => {
    const url = onlyWay(table);
    return url ? goOnAt(table, url) : openCarriedOn(table);
  });
}
