// One line of the score sheet: what became of it, and the host's ways to mend it.
import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { change } from "../entry/change.js";
import { preview } from "../entry/preview.js";
import { amountsInWords } from "../entry/same-hand.js";
import { authorOf } from "../sync/authors.js";
import { changes, clock } from "./line-notes.js";
import { keepLines } from "./stored-lines.js";

/** @import { TableEvent } from "../core/types.js" */
/** @import { Table } from "../sync/types.js" */
/** @import { Line } from "./types.js" */

/**
 * @param {Table} table
 * @param {Line} line
 * @param {() => void} done
 */
function mending(table, line, done) {
  const { seq, hand, event, scoring, struck, deltas } = line;
  const { view } = table;
  // Behind whatever this phone has yet to send, which its host has seen.
  const { version } = table.shown;
  /** @param {TableEvent} correction */
  const send = (correction) => change(table, version, correction).then(done);

  /** @param {boolean} inserting */
  async function pick(inserting) {
    const setup = await table.request("GET", `/history/${seq}/setup`);
    await table.parts.openEntry({
      setup,
      event: inserting ? undefined : event,
      title: t("Hand {number}, at {stakes}", { number: hand, stakes: setup.stakes }),
      onConfirm: (event) =>
        send(
          inserting
            ? { type: "insert", before: seq, event }
            : { type: "amend", target: seq, event },
        ),
    });
  }

  async function strike() {
    const effect = amountsInWords(
      view.players,
      deltas.map((delta) => 0 - delta),
    );
    const question = { title: t("Delete this entry?"), message: effect, danger: true };
    if (await confirmed({ ...question, action: t("Delete it") })) {
      await send({ type: "amend", target: seq, event: null });
    }
  }

  const { lines } = keepLines(table).copy;
  const earlier = lines.slice(lines.indexOf(line) + 1).map(({ event }) => event.type);
  const closedThen = earlier.find((type) => type === "close" || type === "reopen") === "close";
  const reopen = () => change(table, version, { type: "reopen" });
  return [
    scoring && button(struck ? t("Restore") : t("Correct"), () => pick(false), "primary"),
    scoring && !struck && button(t("Delete it"), strike, "danger"),
    !closedThen &&
      (view.closed
        ? button(t("Reopen to add a forgotten entry"), reopen)
        : button(t("Add a forgotten entry before it"), () => pick(true))),
  ];
}

/**
 * @param {Table} table
 * @param {number} seq
 * @param {(seq: number) => unknown} [moveSwap]
 */
export function openLine(table, seq, moveSwap) {
  const stored = keepLines(table);
  const sheet = openSheet({ title: "", onClose: stored.subscribe(draw) });
  draw();

  function draw() {
    const line = stored.copy.lines.find((each) => each.seq === seq);
    if (!line) return sheet.close();
    const { view } = table;
    const { players, rules, can, time_zone } = view;
    const name = authorOf(view, line.by);
    const seats = [...players.keys()].filter((player) => line.deltas[player]);
    const mendable = table.canScore && can.correct;
    const title = [t("Hand {number}", { number: line.hand }), clock(line.at, time_zone)];
    const move = async () => {
      await moveSwap?.(seq);
      sheet.close();
    };
    sheet.retitle(title.filter(Boolean).join(" · "));
    sheet.show(
      el(line.struck ? "s" : "b", {}, line.text),
      seats.length > 0 && preview({ rules, players, seats }, line.deltas),
      name && el("p", { class: "hint" }, t("Entered by {name}", { name })),
      changes(line, view).map((note) => el("p", { class: "hint" }, note)),
      mendable && line.movable && button(t("They swapped earlier"), move, "primary"),
      mendable && mending(table, line, sheet.close),
    );
  }
}
