// The seconds left of whatever the table is waiting for. The server keeps the real time.
import { write } from "../../../js/core/dom.js";
import { load, save } from "../../../js/core/storage.js";
import { t } from "../../../js/core/words.js";
import { playOf, turnKey } from "./view.js";
import { secondsLeft } from "./waiting.js";

/** @import { Table } from "../../../js/sync/types.js" */

const FORMAT = 1;
const HURRY_SECONDS = 5;
const LATE_SECONDS = 2;

/**
 * What this player may soon do without the host, or nothing.
 * @param {Table} table
 */
function withoutTheHost({ view, isHost }) {
  if (!isHost && playOf(view).can_deal && view.wait) {
    const seconds = secondsLeft(view.wait);
    return seconds ? t("Any player can deal in {seconds} s", { seconds }) : "";
  }
  const seconds = view.takeover && secondsLeft(view.takeover);
  return seconds ? t("If the host has gone, you can take over in {seconds} s", { seconds }) : "";
}

/** @param {Table} table */
export function startClock(table) {
  /** When this phone first saw the turn. It is stored, so that a reload does not start again. */
  let seen = load("turn-seen", FORMAT);

  /** @param {number} timeout */
  function untilAutoPlay(timeout) {
    const key = `${table.view.token}/${turnKey(table.view)}`;
    // Past its time, the table must have stood still unwatched, and has started again.
    if (seen?.key !== key || Date.now() - seen.at > 1000 * (timeout + LATE_SECONDS)) {
      seen = { key, at: Date.now() };
      save("turn-seen", FORMAT, seen);
    }
    return Math.max(0, Math.ceil(timeout - (Date.now() - seen.at) / 1000));
  }

  function tick() {
    write("#countdown", withoutTheHost(table));
    const { timeout, turn, seats } = playOf(table.view);
    const { wait } = table.view;
    const face = document.querySelector(".on-turn time");
    if (!face || !(timeout || wait) || turn === null || seats[turn].bot || seats[turn].auto) return;
    const left = timeout ? untilAutoPlay(timeout) : secondsLeft(wait);
    face.textContent = `${left}`;
    face.setAttribute("datetime", `PT${left}S`);
    face.parentElement?.classList.toggle("alarm", left <= HURRY_SECONDS);
  }
  table.subscribe(tick);
  tick();
  setInterval(tick, 500);
}
