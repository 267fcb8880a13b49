// Puts a score table's events into its outbox.
import { noSignal, serverTime } from "../core/api.js";
import { t } from "../core/words.js";
import { ownId } from "./authors.js";
import { foresee, foreseeIfAllowed } from "./foreseeing.js";
import { inWords } from "./outbox.js";
import { OutboxSender } from "./outbox-sender.js";
import { isStep } from "./projection.js";
import { refusal } from "./scores.js";
import { LATE } from "./table.js";

/** @import { Step, TableEvent, View } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */

/**
 * The server words a change once it has landed. Until then this names it.
 * @param {TableEvent} event
 */
function changeInWords({ type }) {
  if (type === "settings") return t("Settings");
  if (type === "close") return t("Settle up");
  if (/amend|insert|move_/.test(type)) return t("A correction");
  if (/rename|substitute|seat|join/.test(type)) return t("A change of players or seats");
  return /expense|payment|note/.test(type) ? t("A change to who pays whom") : t("A change");
}

export class Recorder {
  /** @type {(entry: Unsent) => void} */
  onQueued = () => {};
  /**
   * Whose phone this says that it is.
   * @type {(view: View) => number | null}
   */
  whose = () => null;
  /**
   * The change that somebody is waiting for, and whether its first sending went unanswered.
   * @type {{id: string, delayed: boolean, reject: (error: Error) => void} | null}
   */
  #awaited = null;

  /** @param {import("./score-table.js").ScoreTable} table */
  constructor(table) {
    this.table = table;
    table.recorder = this;
    this.sender = new OutboxSender(table);
    /** @type {import("./projection.js").Foresight} */
    this.foresight = {
      step: (view, event) => foreseeIfAllowed(table.parts, view, event),
      view: table.parts.game.view,
    };
    this.sender.onRefused = (entry, error) => {
      if (entry.id !== this.#awaited?.id) return;
      // Its form says why. After a wait that may be closed, so the change stays listed as refused.
      if (!this.#awaited.delayed) table.outbox.delete(entry);
      this.#awaited.reject(error);
    };
  }

  get nextBase() {
    const { waiting, view } = this.table;
    return (waiting.at(-1)?.base ?? view.version - 1) + 1;
  }

  /**
   * Needs no signal, unless it is a change of people that only the server can judge.
   * @param {TableEvent} event a scoring entry, a command of the game's, or a change of seats
   */
  record(event) {
    this.mustBeFree();
    const step = foresee(this.table.parts, this.table.shown, event);
    if (!step) return this.change(event);
    this.table.outbox.keepForRedo(null);
    this.queued(this.put(event, step));
  }

  /**
   * @param {TableEvent} event one whose effect only the server can work out
   * @param {number} [base]
   */
  async change(event, base) {
    this.table.needSignal();
    // Of two changes that wait for the same queue, the second then waits for the first.
    do await this.flushed();
    while (this.table.unsent);
    const step = { deltas: [], hands: 0, text: changeInWords(event), scoring: false };
    return this.landed(this.put(event, step, base));
  }

  /**
   * Sends a change that is in the outbox.
   * @param {Unsent} change
   * @returns {Promise<View>} rejected if it is refused
   */
  landed({ id }) {
    const { table, sender } = this;
    return new Promise((resolve, reject) => {
      const awaited = { id, delayed: false, reject };
      this.#awaited = awaited;
      const unsubscribe = table.subscribe(() => {
        const entry = table.waiting.find((one) => one.id === id);
        awaited.delayed ||= sender.failures > 0;
        if (entry && !entry.refused && !table.gone) return;
        unsubscribe();
        if (entry) reject(refusal(entry.refused ?? t("This phone is no longer keeping score.")));
        else resolve(table.view);
      });
      sender.failures = 0;
      table.changed();
      sender.flush();
    });
  }

  /**
   * @param {TableEvent} event
   * @param {Step} step
   */
  put(event, step, base = this.nextBase) {
    const { live, outbox, view, shown } = this.table;
    const late = live.down || this.sender.failures > 0;
    const id = (late ? LATE : "") + ownId();
    const made = { madeAt: serverTime(), seen: view.version, known: view.players.length };
    const leaver = event.type === "substitute" ? shown.seats[event.seat] : undefined;
    const entry = { id, base, event, step, ...made, leaver, player: this.whose(shown) };
    outbox.put(entry);
    return entry;
  }

  /**
   * Takes back the last change in the outbox. If the server may have it, its opposite follows it.
   * @param {"undo" | "redo"} type
   */
  withdraw(type) {
    const { outbox, waiting } = this.table;
    const change = waiting[waiting.length - 1];
    const [event, step] = [{ type }, { ...change.step, deltas: [] }];
    if (change.tried) outbox.put({ ...this.put(event, step), withdraws: change.id });
    else outbox.delete(change);
    if (change.tried || isStep(change)) outbox.keepForRedo(null);
    if (change.id === this.#awaited?.id) this.#awaited.reject(refusal(inWords({ event, step })));
    this.#awaited = null;
    this.queued({ ...change, event, step });
    return step;
  }

  /** @param {Unsent} entry shown at once, since it is stored */
  queued(entry) {
    this.table.changed();
    this.onQueued(entry);
    // After the frame with the new totals. A page that is hidden meanwhile draws none.
    const send = () => this.sender.flush();
    globalThis.requestAnimationFrame?.(() => setTimeout(send));
    setTimeout(send, 200);
  }

  async flushed() {
    const { table } = this;
    if (table.unsent) await this.sender.flush();
    if (!table.unsent) return;
    if (table.halted) throw refusal(t("First decide what to do with the unsent entries."));
    const message = t("Some entries are not sent yet. This has to wait for a signal.");
    throw Object.assign(noSignal(), { message });
  }

  mustBeFree() {
    const { table } = this;
    table.outbox.reread();
    table.readStoredView();
    if (table.cannotRecord) throw refusal(table.cannotRecord);
  }
}
