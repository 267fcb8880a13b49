// Those without a seat are not on the felt, so their scores go on a line beneath it.
import { signed } from "../core/amounts.js";
import { onTap } from "../core/controls.js";
import { el, fill, find } from "../core/dom.js";
import { isolated, listed, t } from "../core/words.js";
import { withoutSeat } from "./without-seat.js";

/** @param {import("../sync/types.js").Table} table */
export function startSittingOut(table) {
  const line = find("#sitting-out");
  function draw() {
    const { shown } = table;
    const scores = withoutSeat(shown).map((player) => {
      const { name, total } = shown.players[player];
      return total ? `${isolated(name)} ${signed(total)}` : name;
    });
    line.hidden = !scores.length;
    fill(line, el("small", {}, t("Sitting out")), " ", listed(scores));
  }
  table.subscribe(draw);
  draw();
  onTap("#sitting-out", async () => (await import("./people.js")).openPeople(table));
}
