import { t } from "../core/words.js";
import { inWords, Outbox } from "./outbox.js";
import { isForeseen, isWithdrawn, projected } from "./projection.js";
import { Table } from "./table.js";

/** @import { TableEvent, View } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */

/**
 * An event that has not landed, as the screens list it.
 * @typedef {Unsent & {status: "waiting" | "refused", text: string, deltas: number[], hand: number,
 *   scoring: boolean, foreseen: boolean}} Waiting
 */

/** A table whose events all wait in one outbox, and land once, in order. */
export class ScoreTable extends Table {
  outbox = new Outbox(() => this.view.token);
  /** It arrives with the sheets, which are the only things that make events. */
  recorder = /** @type {import("./recorder.js").Recorder} */ (/** @type {unknown} */ (null));
  /** @type {{from: unknown[], waiting: Waiting[], shown: View} | undefined} */
  #worked;

  get #state() {
    const { view } = this;
    const { contents } = this.outbox;
    const foresight = this.recorder?.foresight;
    const from = [view, contents, foresight];
    if (this.#worked?.from.every((part, index) => part === from[index])) return this.#worked;
    let { hand } = view;
    const unlanded = contents.entries.filter(
      (entry) => !view.recent.some(({ id }) => id === entry.id),
    );
    const waiting = unlanded.map((entry) => {
      const { deltas, hands, scoring } = entry.step;
      const status = /** @type {Waiting["status"]} */ (entry.refused ? "refused" : "waiting");
      const began = hand;
      hand += hands;
      const text = inWords(entry);
      const foreseen = isForeseen(entry.step) || isWithdrawn(entry, unlanded);
      return { ...entry, status, text, deltas, scoring, foreseen, hand: Math.min(began, hand) };
    });
    this.#worked = {
      from,
      waiting,
      shown: projected(view, waiting, contents.takenBack, foresight),
    };
    return this.#worked;
  }

  /** The outbox, less what the view shows to have landed. */
  get waiting() {
    return this.#state.waiting;
  }

  get shown() {
    return this.#state.shown;
  }

  /** The table has moved on without the queue, so what is shown leaves the queue out. */
  get isOvertaken() {
    return this.waiting.some(({ base }, place) => base !== this.view.version + place);
  }

  /** The step that withdraws the last in the queue, if that is a change that holds scoring up. */
  get withdrawal() {
    const last = this.waiting.at(-1);
    if (!last || last.foreseen || last.refused || last.withdraws) return null;
    return last.event.type === "undo" ? "redo" : "undo";
  }

  get survivesReload() {
    return this.outbox.durable;
  }

  /** Why the queue has stopped for somebody to decide, if it has. */
  get halted() {
    return this.waiting.find((entry) => entry.refused)?.refused;
  }

  get cannotRecord() {
    if (!this.canScore) return t("This phone is no longer keeping score.");
    if (this.halted) return t("First decide what to do with the unsent entries.");
    // Only the server can say what an entry pays after it.
    const change = this.waiting.find((entry) => !entry.foreseen);
    if (!change) return "";
    const { text } = change;
    if (!this.withdrawal) return t("“{text}” is still being sent. Wait for it first.", { text });
    const arrow = this.withdrawal === "undo" ? "↩" : "↪";
    return t("“{text}” is still being sent. Wait for it, or tap {arrow} to withdraw it.", {
      text,
      arrow,
    });
  }

  /** @param {TableEvent} event */
  record(event) {
    return this.recorder.record(event);
  }

  /**
   * Sends a change of rules, people or the past. It needs a signal to start, and the promise then
   * waits for as long as the change does.
   * @param {TableEvent} event
   * @param {number} [base]
   */
  send(event, base) {
    return this.recorder.change(event, base);
  }

  flushed() {
    return this.recorder.flushed();
  }
}
