// One line of the score sheet: what became of it, and the host's ways to mend it.
import { signed } from "../core/amounts.js";
import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { listed, t } from "../core/words.js";
import { change } from "../entry/change.js";
import { preview } from "../entry/preview.js";

/** @import { Table } from "../sync/types.js" */
/** @import { Line, Pages } from "./types.js" */

const HALF_A_DAY_MS = 12 * 3_600_000;

/** @type {Intl.DateTimeFormatOptions} */
const TIME = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
const { lang } = document.documentElement;
const tonight = new Intl.DateTimeFormat(lang, TIME);
const anotherDay = new Intl.DateTimeFormat(lang, { ...TIME, month: "short", day: "numeric" });

/** @param {string} at */
export function clock(at) {
  const moment = Date.parse(at);
  return (Date.now() - moment < HALF_A_DAY_MS ? tonight : anotherDay).format(moment);
}

/**
 * What was done to a line after its time, oldest first.
 * @param {Line} line
 */
export function changes({ at, inserted, struck, corrections }) {
  const notes = corrections.map(({ at, was }, index) => {
    const next = corrections[index + 1];
    const time = clock(at);
    if (next ? !next.was : struck) return t("Struck at {time}", { time });
    return was
      ? t("Corrected at {time}. Was: {was}", { time, was })
      : t("Restored at {time}", { time });
  });
  return inserted ? [t("Added at {time}", { time: clock(at) }), ...notes] : notes;
}

/**
 * @param {Table} table
 * @param {Pages} pages
 * @param {Line} line
 * @param {() => void} done
 */
function mending(table, { view, lines }, line, done) {
  const { seq, hand, event, scoring, struck, deltas } = line;
  /** @param {import("../core/types.js").TableEvent} correction */
  const send = (correction) => change(table, view.version, correction).then(done);

  /** @param {boolean} inserting */
  async function pick(inserting) {
    const setup = await table.request("GET", `/history/${seq}/setup`);
    const values = { number: hand, stakes: table.parts.stakes({ ...view, ...setup }) };
    await table.parts.openEntry({
      setup,
      event: inserting ? undefined : event,
      title: t("Hand {number}, at {stakes}", values),
      onConfirm: (event) =>
        send(
          inserting
            ? { type: "insert", before: seq, event }
            : { type: "amend", target: seq, event },
        ),
    });
  }

  async function strike() {
    const effect = view.players.flatMap(({ name }, player) =>
      deltas[player] ? `${name} ${signed(-deltas[player])}` : [],
    );
    const question = { title: t("Strike this entry?"), message: listed(effect), danger: true };
    if (await confirmed({ ...question, action: t("Strike") })) {
      await send({ type: "amend", target: seq, event: null });
    }
  }

  const closedThen =
    lines.slice(lines.indexOf(line) + 1).find(({ event }) => /^(close|reopen)$/.test(event.type))
      ?.event.type === "close";
  const reopen = () => change(table, view.version, { type: "reopen" });
  return [
    scoring && button(struck ? t("Restore") : t("Correct"), () => pick(false), "primary"),
    scoring && !struck && button(t("Strike"), strike, "danger"),
    !closedThen &&
      (view.closed
        ? button(t("Reopen to add a forgotten entry"), reopen)
        : button(t("Add a forgotten entry before it"), () => pick(true))),
  ];
}

/**
 * @param {Table} table
 * @param {Pages} pages
 * @param {number} seq
 * @returns {(pages: Pages) => void} shows it afresh
 */
export function openLine(table, pages, seq) {
  const sheet = openSheet({ title: "" });
  /** @param {Pages} pages */
  function draw(pages) {
    const line = pages.lines.find((each) => each.seq === seq);
    if (!line) return sheet.close();
    const { players, rules, mode } = pages.view;
    const seats = [...players.keys()].filter((player) => line.deltas[player]);
    sheet.retitle(`${t("Hand {number}", { number: line.hand })} · ${clock(line.at)}`);
    sheet.show(
      el(line.struck ? "s" : "b", {}, line.text),
      seats.length > 0 && preview({ rules, players, seats }, line.deltas),
      changes(line).map((note) => el("p", { class: "hint" }, note)),
      table.isHost && mode === "score" && mending(table, pages, line, sheet.close),
    );
  }
  draw(pages);
  return draw;
}
