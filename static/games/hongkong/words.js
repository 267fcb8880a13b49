// An unsent entry in words, as in wording.py, and what the voice says.
import { embedded } from "../../js/core/dom.js";
import { language, listed, t } from "../../js/core/words.js";
import {
  callCommon,
  describeCommon,
  spokenNames,
  spokenNumber,
  withDetails,
  withLiable,
  withTimes,
} from "../mahjong/words.js";

/** @import { Parts } from "../../js/sync/types.js" */
/** @typedef {import("./counter/ticks.js").Pattern} Pattern */
/** @typedef {{winner: number, faan: number, patterns?: string[]}} Win */

/**
 * @param {Pattern[]} table
 * @param {string[]} keys
 * @returns {{label: Pattern["label"], times: number}[]}
 */
function counted(table, keys) {
  return [...new Set(keys)].map((key) => ({
    label: table.find((pattern) => pattern.key === key)?.label ?? {},
    times: keys.filter((one) => one === key).length,
  }));
}

/**
 * @param {Pattern[]} table
 * @param {string[]} keys
 */
export function patternNames(table, keys) {
  return counted(table, keys).map(({ label: { [language]: name }, times }) =>
    times > 1 ? withTimes({ name, times }) : name,
  );
}

/** The sentence itself says 自摸. @param {Win} win */
const unsaid = (win) => (win.patterns ?? []).filter((key) => key !== "self_draw");

/** @returns {Pattern[]} */
const patterns = () => embedded("options").patterns;

/** @type {Parts["describe"]} */
export function describe(setup, event) {
  const who = (/** @type {number} */ player) => setup.players[player]?.name;
  /** @param {any} win */
  function won(win) {
    const values = { name: who(win.winner), faan: win.faan };
    const text =
      win === event
        ? t("{name} self-draws {faan} faan", values)
        : t("{name} wins {faan} faan", values);
    return withDetails(text, patternNames(patterns(), unsaid(win)));
  }
  if (event.type === "self_draw") return withLiable(won(event), who(event.payer));
  if (event.type !== "discard_win") return describeCommon(setup, event);
  const values = { wins: listed(event.wins.map(won)), name: who(event.discarder) };
  return event.liable
    ? t("{wins}, {name} discarded and pays for all", values)
    : t("{wins}, {name} discarded", values);
}

/** @type {Parts["call"]} */
export function call(setup, event) {
  const who = spokenNames(setup);
  /** @param {any} win */
  function won(win) {
    const faan = `${win.faan === 2 ? "兩" : spokenNumber(win.faan)}番`;
    return [
      who(win.winner) + (win === event ? "自摸" : "食糊"),
      ...counted(patterns(), unsaid(win)).map(({ label }) => label.yue),
      win.faan ? faan : "雞糊",
      ...(win.faan > 0 && win.faan >= setup.rules.max_faan ? ["爆棚"] : []),
    ].join("，");
  }
  const payer = who(event.payer);
  if (event.type === "self_draw") return `${won(event)}${payer && `，${payer}包晒`}`;
  if (event.type !== "discard_win") return callCommon(setup, event);
  const paid = `${who(event.discarder)}出銃${event.liable ? "包晒" : ""}`;
  return `${event.wins.length > 1 ? "一炮多響！" : ""}${event.wins.map(won).join("；")}，${paid}`;
}
