// The seconds left before 托管 plays for a silent player. The server keeps the real time.
import { load, save } from "../../../js/core/storage.js";
import { playOf, turnKey } from "./view.js";

const FORMAT = 1;
const HURRY_SECONDS = 5;
const LATE_SECONDS = 2;

/** @param {import("../../../js/sync/types.js").Table} table */
export function startClock(table) {
  /** When this phone first saw the turn. It is stored, so that a reload does not start again. */
  let seen = load("turn-seen", FORMAT);

  function tick() {
    const { timeout, turn, seats } = playOf(table.view);
    const face = document.querySelector(".on-turn time");
    if (!face || !timeout || turn === null || seats[turn].bot || seats[turn].auto) return;
    const key = `${table.view.token}/${turnKey(table.view)}`;
    // Past its time, the table must have stood still unwatched, and has started again.
    if (seen?.key !== key || Date.now() - seen.at > 1000 * (timeout + LATE_SECONDS)) {
      seen = { key, at: Date.now() };
      save("turn-seen", FORMAT, seen);
    }
    const left = Math.max(0, Math.ceil(timeout - (Date.now() - seen.at) / 1000));
    face.textContent = `${left}`;
    face.setAttribute("datetime", `PT${left}S`);
    face.parentElement?.classList.toggle("alarm", left <= HURRY_SECONDS);
  }
  table.subscribe(tick);
  tick();
  setInterval(tick, 500);
}
