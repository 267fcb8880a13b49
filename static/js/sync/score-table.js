import { ApiError, noSignal } from "../core/api.js";
import { newId } from "../core/ids.js";
import { t } from "../core/words.js";
import { Outbox } from "./outbox.js";
import { OutboxSender } from "./outbox-sender.js";
import { projected } from "./projection.js";
import { LATE, Table } from "./table.js";

/** @import { Step, TableEvent } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */

/** @param {string} message */
const refusal = (message) => new ApiError(409, { code: "refused_here", message });

/** A table whose scoring entries show at once, wait in an outbox, and land once, in order. */
export class ScoreTable extends Table {
  outbox = new Outbox(() => this.view.token);
  sender = new OutboxSender(this);
  /** @type {(entry: Unsent) => void} */
  onQueued = () => {};
  /**
   * For redo, what this page undid, newest last: an entry that was never sent, or null for a step
   * that the server knows. It holds only while the table stays at `base`.
   * @type {{base: number, steps: (Unsent | null)[]}}
   */
  #takenBack = { base: -1, steps: [] };

  /** The outbox, less what the view shows to have landed. */
  get waiting() {
    return this.outbox.entries.filter(
      (entry) => !this.view.recent.some(({ id }) => id === entry.id),
    );
  }

  get unsent() {
    return this.waiting.length;
  }

  /** Why the queue has stopped for the host to decide, if it has. */
  get halted() {
    return this.waiting.find((entry) => entry.refused)?.refused;
  }

  get shown() {
    const shown = projected(this.view, this.waiting);
    return this.#undone.at(-1) ? { ...shown, can_redo: true } : shown;
  }

  /** @param {TableEvent} event */
  record(event) {
    this.#mustBeFree();
    if (this.view.closed) throw refusal(t("The table is closed. Reopen it to go on scoring."));
    const step = this.stepOf(event);
    if (!step) throw refusal(t("The table's settings no longer allow this entry."));
    this.#takenBack.steps = [];
    this.#queue(event, step);
  }

  /**
   * @param {TableEvent} event
   * @returns {Step | null}
   */
  stepOf(event) {
    const price = this.view.payouts && this.parts.price(this.view, event);
    if (!price) return null;
    const text = this.parts.describe(this.view, event);
    return { deltas: price.deltas, hands: price.endsHand ? 1 : 0, text, scoring: true };
  }

  async undo() {
    this.#mustBeFree();
    const last = this.waiting.at(-1);
    const undone = this.#undone;
    if (!last || last.tried || last.event.type === "undo") {
      await this.#walk("undo");
      return this.#remember([...undone, null]);
    }
    const step = this.shown.undo_steps?.[0];
    this.outbox.delete(last);
    this.#remember([...undone, last]);
    if (step) this.onQueued({ ...last, event: { type: "undo" }, step });
  }

  async redo() {
    this.#mustBeFree();
    const undone = this.#undone;
    const last = undone.at(-1);
    if (last) this.#queue(last.event, last.step);
    else await this.#walk("redo");
    this.#remember(undone.slice(0, -1));
  }

  get #undone() {
    const { base, steps } = this.#takenBack;
    return base === this.#nextBase ? steps : [];
  }

  /** @param {(Unsent | null)[]} steps */
  #remember(steps) {
    this.#takenBack = { base: this.#nextBase, steps };
    this.changed();
  }

  /** @param {"undo" | "redo"} type */
  async #walk(type) {
    const step = this.shown[`${type}_steps`]?.[0];
    // Undoing a change of settings or seats changes the payouts, which only the server can say.
    if (step?.scoring) this.#queue({ type }, step);
    else await this.send({ type });
  }

  /**
   * Settles a halted queue: these entries go onto the table as it is now, and the rest go away.
   * They keep their ids, so deciding in two tabs still counts each once.
   * @param {Unsent[]} kept
   */
  decide(kept) {
    const all = this.outbox.entries;
    let base = this.view.version;
    for (const { id, event } of kept) {
      const step = this.stepOf(event);
      if (step) this.outbox.put({ id, event, step, base: base++, tried: true });
    }
    for (const entry of all) if (!kept.some(({ id }) => id === entry.id)) this.outbox.delete(entry);
    this.changed();
    this.sender.flush();
  }

  async flushed() {
    if (this.unsent) await this.sender.flush();
    if (!this.unsent) return;
    this.#mustNotBeHalted();
    const message = t("Some entries are not sent yet. This has to wait for a signal.");
    throw Object.assign(noSignal(), { message });
  }

  get #nextBase() {
    return (this.waiting.at(-1)?.base ?? this.view.version - 1) + 1;
  }

  /**
   * @param {TableEvent} event
   * @param {Step} step
   */
  #queue(event, step) {
    const late = !navigator.onLine || this.sender.failures > 0 || this.live.status === "offline";
    const entry = { id: (late ? LATE : "") + newId(), base: this.#nextBase, event, step };
    this.outbox.put(entry);
    this.changed();
    this.onQueued(entry);
    setTimeout(() => this.sender.flush()); // It is stored, so the screen can go first.
  }

  #mustBeFree() {
    this.readStoredView();
    if (!this.isHost) throw refusal(t("This phone is no longer keeping score."));
    this.#mustNotBeHalted();
  }

  #mustNotBeHalted() {
    if (this.halted) throw refusal(t("First decide what to do with the unsent entries."));
  }
}
