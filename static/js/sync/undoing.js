// Undo and redo, over what the server holds and what is still in the outbox.
import { noSignal } from "../core/api.js";
import { t } from "../core/words.js";
import { isAnothers } from "./authors.js";
import { foresee } from "./foreseeing.js";
import { isForeseen } from "./projection.js";
import { refusal } from "./scores.js";

/** @import { Step } from "../core/types.js" */
/** @import { ScoreTable } from "./score-table.js" */

/**
 * Takes one step. Asked again while a step is with the server, it waits for that and goes on.
 * @param {ScoreTable} table
 * @param {"undo" | "redo"} type
 * @param {(step: Step) => Promise<boolean>} mayUndo asked of another phone's step
 * @returns {Promise<Step | undefined>} the step that was taken
 */
export async function takeStep(table, type, mayUndo) {
  const { recorder, outbox } = table;
  const { sender } = recorder;
  const inFlight = () => table.waiting.some((entry) => !entry.foreseen && !entry.refused);
  while (inFlight() && !sender.failures && !table.live.down && !table.gone) await sender.flush();
  outbox.reread();
  if (table.withdrawal === type) return recorder.withdraw(type);
  recorder.mustBeFree();
  const { shown } = table;
  if (table.isOvertaken) {
    throw refusal(t("Some entries are not sent yet. This has to wait for a signal."));
  }
  if (!shown[`can_${type}`]) return;

  const step = shown[`${type}_steps`]?.[0];
  if (step?.hosts_own && !table.isHost) {
    throw refusal(t("Only the host's phone can undo or redo “{text}”.", { text: step.text }));
  }
  if (step && type === "undo" && isAnothers(shown, step)) {
    if (!(await mayUndo(step))) return;
    if (table.shown.version !== shown.version) {
      throw refusal(t("The table has just changed. Check it, then try again."));
    }
  }
  const { takenBack } = outbox.contents;
  const { sent = 0, steps = [] } = takenBack?.base === shown.version ? takenBack : {};
  const keep = (/** @type {number} */ sent, /** @type {Step[]} */ steps) =>
    outbox.keepForRedo({ base: recorder.nextBase, sent, steps });
  const nowSent = sent + (type === "undo" ? 1 : -1);

  if (!step || !isForeseen(step)) {
    needServer(table, step);
    if (table.unsent) return table.flushed().then(() => takeStep(table, type, mayUndo));
    const change = recorder.put(
      { type },
      { deltas: [], hands: 0, text: step?.text ?? "…", scoring: false },
    );
    keep(nowSent, steps);
    await recorder.landed(change);
    return step;
  }

  const last = table.waiting.at(-1);
  const opposite = (last?.event.type === "undo") === (type === "redo");
  if (step.unsent && step.event) {
    const entry = recorder.put(step.event, foresee(table.parts, shown, step.event) ?? step);
    keep(0, steps.slice(1));
    recorder.queued({ ...entry, event: { type } });
  } else if (last && !last.tried && opposite) {
    // The two cancel out, and the server need never hear of either.
    outbox.delete(last);
    if (["undo", "redo"].includes(last.event.type)) keep(nowSent, steps);
    else keep(0, [{ ...last.step, event: last.event, unsent: true }, ...steps]);
    recorder.queued({ ...last, event: { type }, step });
  } else {
    const entry = recorder.put({ type }, step);
    keep(nowSent, steps);
    recorder.queued(entry);
  }
  return step;
}

/**
 * Only the server can work out a step that changes the rules, a name or who pays whom.
 * @param {ScoreTable} table
 * @param {Step} [step]
 */
function needServer(table, step) {
  const struggling = table.unsent && table.recorder.sender.failures;
  if (!table.live.down && !struggling) return;
  const message = step && t("No signal. The next step, “{text}”, needs one.", { text: step.text });
  throw Object.assign(noSignal(), message && { message });
}
