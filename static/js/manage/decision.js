// Deciding about entries that the table moved on without.
import { explain } from "../core/api.js";
import { button, toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";
import { amountsInWords, entriesUnder, isSameHand, sameHandQuestion } from "../entry/same-hand.js";
import { inPlaceOf } from "../sync/comparing.js";
import { decide, needReopening, newEntryOf, propose } from "../sync/deciding.js";
import { readMeanwhile } from "../sync/meanwhile.js";
import { copyOrDiscard, mayDiscard, plainList } from "./stranded.js";

/** @import { View } from "../core/types.js" */
/** @import { Proposal } from "../sync/deciding.js" */

/**
 * @param {View} view
 * @param {Proposal} proposal
 * @param {(on: boolean) => void} onChange
 */
function proposalRow(view, proposal, onChange) {
  const { entry, text, deltas, chosen, sending, reason, twin, reseats, contested } = proposal;
  if (!sending) return el("li", {}, el("s", {}, text), el("span", { class: "hint" }, reason));
  const [amounts, were] = [deltas, entry.step.deltas].map((each) =>
    amountsInWords(proposal.players ?? view.players, each),
  );
  const isOtherwise = newEntryOf(proposal) && (amounts !== were || text !== entry.step.text);
  const { element } = toggle({ label: text, hint: amounts, checked: chosen, onChange });
  return el(
    "li",
    {},
    element,
    twin && el("mark", {}, t("Hand {number} has one like it", { number: twin.hand })),
    reseats && el("span", { class: "hint" }, t("It also holds for the hands entered since then.")),
    contested && el("mark", {}, t("Another phone changed the seats too. Check who sits where.")),
    isOtherwise &&
      el(
        "mark",
        {},
        t("When entered: {text}. {amounts}", { text: entry.step.text, amounts: were }),
      ),
  );
}

/** One halted queue's screen. It reads the table again whenever that moves on. */
export class Decision {
  /** @type {import("../sync/meanwhile.js").Meanwhile | undefined} */
  #meanwhile;
  #readAt = "";
  #problem = "";
  /** @type {Map<string, boolean>} */
  #answers = new Map();

  /**
   * @param {import("../sync/score-table.js").ScoreTable} table
   * @param {() => void} redraw
   */
  constructor(table, redraw) {
    this.table = table;
    this.redraw = redraw;
  }

  /** The other phones' entries that this one's may repeat. */
  get rivals() {
    const { entries = [], unseen = [] } = this.#meanwhile ?? {};
    const addsAHand = entries.some(
      ({ event, step }) => event.type === "insert" || (step.scoring && event.type !== "undo"),
    );
    return addsAHand ? unseen.filter((line) => line.scoring) : [];
  }

  screen() {
    const { table } = this;
    this.#readIfBehind();
    const texts = table.waiting.map(({ text }) => text);
    const lastResort = copyOrDiscard(texts, () => decide(table, table.view, []));
    const lead = el(
      "p",
      {},
      t("The table changed before these were sent, so they have not been counted."),
    );
    if (!this.#meanwhile) {
      const status = el("p", { class: "hint", role: "status" }, this.#problem || t("Loading…"));
      const retry = this.#problem && button(t("Try again"), () => this.#read());
      return [lead, plainList(texts), status, retry, lastResort];
    }

    const { view, unseen } = this.#meanwhile;
    const proposals = propose(table, this.#meanwhile, this.#answers);
    const [first] = proposals;
    const { rivals } = this;
    const isOneHand =
      proposals.length === 1 && newEntryOf(first) && first.text === first.entry.step.text;
    if (view.anyone_scores && !view.closed && rivals.length && isOneHand) {
      return sameHandQuestion(view, rivals, this.#comparable(view, first, rivals), (isSame) =>
        decide(table, view, [{ ...first, chosen: !isSame }]),
      );
    }
    /** @param {Proposal} proposal */
    const row = (proposal) =>
      proposalRow(view, proposal, (on) => {
        this.#answers.set(proposal.entry.id, on);
        this.redraw();
      });
    return [
      lead,
      rivals.length
        ? el("p", {}, t("Switch off any that another phone has entered already."))
        : el("p", { class: "hint" }, t("At the time: {reason}", { reason: `${table.halted}` })),
      el("ol", { class: "menu entries" }, proposals.map(row)),
      unseen.length > 0 && entriesUnder(view, t("Already on the table"), unseen),
      needReopening(view, proposals) &&
        el("p", {}, t("The table was closed. Recording an entry reopens it, so settle up again.")),
      lastResort,
      el("div", { class: "sheet-foot" }, this.#mainButton(this.#meanwhile, proposals)),
    ];
  }

  /**
   * @param {import("../sync/meanwhile.js").Meanwhile} meanwhile
   * @param {Proposal[]} proposals
   */
  #mainButton(meanwhile, proposals) {
    const isAllDone = proposals.every(({ done }) => done);
    const record = async () => {
      const losesAll = !isAllDone && !proposals.some(({ chosen }) => chosen);
      if (!losesAll || (await mayDiscard())) await this.#record(meanwhile);
    };
    return button(isAllDone ? t("Got it") : t("Record the chosen ones"), record, "primary");
  }

  /**
   * A look-alike counts only once somebody has said that it is another hand.
   * @param {import("../sync/meanwhile.js").Meanwhile} meanwhile
   * @returns {Promise<unknown>}
   */
  async #record(meanwhile) {
    const proposals = propose(this.table, meanwhile, this.#answers);
    const open = proposals.find(({ mustAsk }) => mustAsk);
    if (!open?.twin) return decide(this.table, meanwhile.view, proposals);
    const own = this.#comparable(meanwhile.view, open, [open.twin]);
    const isSame = await isSameHand(meanwhile.view, [open.twin], own);
    if (isSame === undefined) return;
    this.#answers.set(open.entry.id, !isSame);
    this.redraw();
    // If the table has moved on again, or the answer has changed a price, the list needs another look.
    const prices = (/** @type {Proposal[]} */ all) => `${all.map(({ deltas }) => deltas)}`;
    const isAsShown = prices(proposals) === prices(propose(this.table, meanwhile, this.#answers));
    if (meanwhile === this.#meanwhile && isAsShown) return this.#record(meanwhile);
  }

  /**
   * @param {View} view
   * @param {Proposal} proposal
   * @param {import("../sync/meanwhile.js").Line[]} rivals
   */
  #comparable(view, proposal, rivals) {
    // As it was entered, it was priced without the rivals too.
    const { text, deltas } = proposal.entry.step;
    return inPlaceOf(this.table.parts, view, { text, deltas, event: newEntryOf(proposal) }, rivals);
  }

  #readIfBehind() {
    const { view, waiting, live } = this.table;
    const state = `${view.version} ${live.reachable} ${waiting.map(({ id, base }) => id + base)}`;
    if (state === this.#readAt) return;
    this.#readAt = state;
    this.#read();
  }

  async #read() {
    const asked = this.#readAt;
    try {
      const meanwhile = await readMeanwhile(this.table);
      if (asked === this.#readAt) this.#meanwhile = meanwhile;
    } catch (error) {
      this.#problem = explain(error);
    }
    this.redraw();
  }
}
