// A halted queue: what can go onto the table as it is now, and putting it there.
import { t } from "../core/words.js";
import { foreseeIfAllowed } from "./foreseeing.js";
import { isForeseen } from "./projection.js";

/** @import { Step, TableEvent } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */
/** @import { ScoreTable } from "./score-table.js" */

/**
 * What the queue's own undos and redos leave standing.
 * @param {Unsent[]} entries
 */
function standing(entries) {
  /** @type {Unsent[][]} */
  const [left, undone] = [[], []];
  for (const entry of entries) {
    const { type } = entry.event;
    const last = left.at(-1);
    if (type === "undo") {
      const own = last && last.event.type !== "undo";
      undone.push(own ? last : entry);
      own ? left.pop() : left.push(entry);
    } else if (type === "redo") {
      const back = undone.pop() ?? entry;
      back.event.type === "undo" ? left.pop() : left.push(back);
    } else {
      left.push(entry);
    }
  }
  return left;
}

/**
 * An undo is never sent again, since it would now take back somebody else's entry. A correction of
 * the entry that it meant does the same.
 * @param {Unsent} entry
 * @returns {TableEvent | null | undefined}
 */
function meaning({ event, step }) {
  if (!isForeseen(step)) return event.type === "amend" ? event : null;
  if (event.type !== "undo" && event.type !== "redo") return event;
  if (!step.seq || !step.scoring) return null;
  if (event.type === "redo" && step.was === undefined) return step.event;
  const replacement = event.type === "undo" ? (step.was ?? null) : step.event;
  return { type: "amend", target: step.seq, event: replacement };
}

/**
 * @param {Unsent} entry
 * @param {TableEvent} amend
 * @returns {Step}
 */
function correctionStep({ event, step: { deltas, hands, text } }, amend) {
  if (event.type === "undo") {
    text = amend.event ? t("Undo: {text}", { text }) : t("Strike: {text}", { text });
  }
  return { deltas, hands, text, scoring: false };
}

/**
 * @param {ScoreTable} table
 * @returns {Pick<Unsent, "id" | "event" | "step">[]} those that could be sent again, as they would go
 */
export function recoverable(table) {
  if (!table.isHost) return [];
  return standing(table.waiting).flatMap((entry) => {
    const event = meaning(entry);
    const step =
      event?.type === "amend"
        ? correctionStep(entry, event)
        : event && foreseeIfAllowed(table.parts, { ...table.view, closed: false }, event);
    return event && step ? { id: entry.id, event, step } : [];
  });
}

/**
 * A closed table takes corrections, but no new entry.
 * @param {ScoreTable} table
 * @param {Pick<Unsent, "step">[]} entries
 */
export const needReopening = (table, entries) =>
  table.view.closed && entries.some(({ step }) => step.scoring);

/**
 * These go onto the table, and the rest go away. They keep their ids, so deciding in two tabs still
 * counts each once.
 * @param {ScoreTable} table
 * @param {string[]} ids
 */
export function decide(table, ids) {
  const { outbox, recorder } = table;
  const kept = recoverable(table).filter(({ id }) => ids.includes(id));
  for (const entry of outbox.entries) {
    if (!kept.some(({ id }) => id === entry.id)) outbox.delete(entry);
  }
  let { version } = table.view;
  if (needReopening(table, kept)) {
    const step = { deltas: [], hands: 0, text: t("Reopen"), scoring: false };
    outbox.put({
      id: `reopen-${version}`,
      event: { type: "reopen" },
      base: version,
      tried: true,
      step,
    });
    version += 1;
  }
  kept.forEach(({ id, event, step }, place) => {
    const base = version + place;
    outbox.put({ id, event, base, tried: true, step: { ...step, seq: base + 1 } });
  });
  outbox.keepForRedo(null);
  table.changed();
  return recorder.sender.flush();
}
