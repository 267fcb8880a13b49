// A halted queue: how each entry could go onto the table as it is now, and putting it there.
import { ApiError } from "../core/api.js";
import { t } from "../core/words.js";
import { looksTheSame } from "./authors.js";
import { foresee, foreseeIfAllowed } from "./foreseeing.js";
import { withRepeat } from "./meanwhile.js";
import { inWords } from "./outbox.js";
import { changesSeats } from "./places.js";
import { after, isForeseen, isStep } from "./projection.js";

/** @import { Step, TableEvent, View } from "../core/types.js" */
/** @import { Line, Meanwhile } from "./meanwhile.js" */
/** @import { Unsent } from "./outbox.js" */
/** @import { ScoreTable } from "./score-table.js" */

/**
 * @typedef {object} Proposal
 * @property {Unsent} entry as it was queued
 * @property {string} text
 * @property {number[]} deltas what it would now do to the totals
 * @property {boolean} chosen
 * @property {{event: TableEvent, step: Step}} [sending] absent if it cannot be sent
 * @property {string} [reason] why not
 * @property {boolean} [done] it need not be sent: the table is already as it meant it to be
 * @property {Step} [played] what it does where it goes, if the phone can tell
 * @property {View["players"]} [players] whom `deltas` are for, a queued newcomer included
 * @property {boolean} [reseats] it changes who sat where in hands that are already on the table
 * @property {boolean} [contested] it changes the seats, after another phone's change of them
 * @property {Line} [twin] another phone's entry that may be the same hand
 * @property {boolean} [mustAsk] nobody has said whether it is, and the times do not tell
 */

/** Look-alikes that are further apart than this may as well be two hands as one. */
const SAME_HAND_MS = 180_000;

/**
 * @param {Unsent} entry
 * @param {string} reason
 * @returns {Proposal}
 */
const impossible = (entry, reason) => ({
  entry,
  text: inWords(entry),
  deltas: [],
  chosen: false,
  reason,
});

/** @param {Unsent} entry */
const alreadyDone = (entry) => ({
  ...impossible(entry, t("Another phone has done this already.")),
  done: true,
});

/**
 * @param {Unsent} entry
 * @param {TableEvent} event one that the server judges
 * @param {Pick<Step, "text" | "deltas">} effect
 * @returns {Proposal}
 */
function forTheServer(entry, event, { text, deltas }) {
  const step = { text, deltas, hands: 0, scoring: false };
  return { entry, text, deltas, chosen: true, sending: { event, step } };
}

/**
 * An undo is never sent again, since it would now take back somebody else's entry. A correction of
 * the entry that it meant does the same. So does a redo of a correction.
 * @param {Unsent} entry
 * @param {Line | undefined} line that it is about
 */
function asCorrection(entry, line) {
  const { event, step } = entry;
  const wanted = { undo: step.was, redo: step.event, amend: event.event }[event.type] ?? null;
  const present = line && !line.struck ? line.event : null;
  if (JSON.stringify(wanted) === JSON.stringify(present)) return alreadyDone(entry);
  if (!line) return impossible(entry, t("That entry has since been undone."));
  const strike = {
    text: t("Delete: {text}", { text: line.text }),
    deltas: line.deltas.map((delta) => 0 - delta),
  };
  const effect = wanted ? { text: inWords(entry), deltas: step.deltas } : strike;
  return forTheServer(entry, { type: "amend", target: line.seq, event: wanted }, effect);
}

/**
 * A swap names a seat, but means the person who had it, and another phone may have moved them.
 * @param {Unsent} entry
 * @param {TableEvent} event
 * @param {View} then
 */
function atLeaversSeat({ leaver = -1 }, event, { seats }) {
  return seats.includes(leaver) ? { ...event, seat: seats.indexOf(leaver) } : event;
}

/**
 * @param {ScoreTable} table
 * @param {Unsent} entry
 * @param {TableEvent} event that the phone can work out
 * @param {View} then the table that it was played at
 * @param {number} [before] the line that it goes before, unless it comes last
 * @returns {Proposal}
 */
function playedAgain(table, entry, event, then, before) {
  let step;
  try {
    step = foresee(table.parts, { ...then, closed: false }, event);
  } catch (error) {
    if (error instanceof ApiError) return impossible(entry, error.message);
    throw error;
  }
  if (!step) return forTheServer(entry, event, entry.step);
  const proposal = before
    ? forTheServer(entry, { type: "insert", before, event }, step)
    : { entry, text: step.text, deltas: step.deltas, chosen: true, sending: { event, step } };
  return { ...proposal, played: step };
}

/**
 * Another phone has made this swap too, but perhaps later than it happened.
 * @param {Proposal} proposal
 * @param {Line} swap
 * @param {number} [before]
 * @returns {Proposal}
 */
function asMove(proposal, swap, before) {
  if (!before || !proposal.sending) return alreadyDone(proposal.entry);
  const event = { type: "move_substitute", target: swap.seq, before };
  return { ...proposal, sending: { ...proposal.sending, event } };
}

/**
 * @param {Unsent} entry
 * @param {Meanwhile} meanwhile
 * @returns {Proposal | TableEvent} an event, if it is to be played again
 */
function meaningOf(entry, { lines, numberOf }) {
  const { event, step } = entry;
  const lineAt = (/** @type {unknown} */ seq) => lines.find((line) => line.seq === seq);
  const hasArrived = event.type === "join" && numberOf(event.name) >= 0;
  if (hasArrived) return alreadyDone(entry);
  if (event.type === "amend") return asCorrection(entry, lineAt(event.target));
  if (event.type === "insert" && !lineAt(event.before)) return event.event;
  if (!isStep(entry)) return isForeseen(step) ? event : forTheServer(entry, event, step);
  const line = lineAt(step.seq);
  const putsBack = event.type === "redo" && step.was === undefined && !line;
  if (!step.scoring || !step.seq || (putsBack && step.corrects)) {
    return impossible(entry, t("The table has moved on. Make this change again by hand."));
  }
  return putsBack && step.event ? step.event : asCorrection(entry, line);
}

/**
 * @param {ScoreTable} table
 * @param {Meanwhile} meanwhile
 * @param {Map<string, boolean>} [answers] by id, what has been switched on or off
 * @returns {Proposal[]} each as it would go, after those before it that are chosen
 */
export function propose(table, meanwhile, answers) {
  const { view, entries, unseen, place, pasts } = meanwhile;
  let queue = entries;
  let placing = place(queue);
  /** @type {Map<number | undefined, View>} */
  const tables = new Map([...pasts, [undefined, view]]);
  /** Lines that an earlier entry was taken to repeat. */
  const repeated = new Set();
  return entries.map((entry, index) => {
    const { places, sameSwaps } = placing;
    const meaning = meaningOf(entry, meanwhile);
    const before = places.get(entry.id);
    const then = tables.get(before) ?? view;
    const again =
      "type" in meaning
        ? playedAgain(table, entry, atLeaversSeat(entry, meaning, then), then, before)
        : meaning;
    const swap = sameSwaps.get(entry.id);
    const { played, ...proposal } = swap ? asMove(again, swap, before) : again;
    const hand = { event: newEntryOf(proposal), deltas: proposal.deltas };
    const apart = (/** @type {Line} */ line) => Math.abs(Date.parse(line.at) - (entry.madeAt ?? 0));
    const alike = unseen.filter((line) => looksTheSame(line, hand));
    alike.sort((one, other) => apart(one) - apart(other));
    const twin = alike.find((line) => !repeated.has(line)) ?? alike.at(0);
    const isRepeat = twin && apart(twin) < SAME_HAND_MS && !repeated.has(twin);
    const answer = answers?.get(entry.id);
    const chosen = proposal.chosen && (answer ?? !isRepeat);
    const mustAsk = Boolean(twin) && chosen && answer === undefined;
    if (twin && !chosen) {
      repeated.add(twin);
      queue = withRepeat(queue, index, twin);
      placing = place(queue);
    }
    const reseats = Boolean(before && played?.leaves?.seats);
    if (chosen && played) tables.set(before, after(then, played, table.parts.game.view));
    const holdsElsewhere = reseats || entry.event.type === "join";
    if (chosen && played && holdsElsewhere) changeOtherPlaces(table, tables, before, played);
    const contested = !before && changesSeats(entry) && unseen.some(changesSeats);
    const players = then.players.length > view.players.length ? then.players : view.players;
    return { ...proposal, chosen, twin, mustAsk, reseats, contested, players };
  });
}

/**
 * A change of seats that goes into the past holds at every later place too, and whoever arrives can
 * be given a seat at any place.
 * @param {ScoreTable} table
 * @param {Map<number | undefined, View>} tables by place. The earlier ones are done with
 * @param {number | undefined} place
 * @param {Step} change
 */
function changeOtherPlaces({ parts }, tables, place, { event, leaves }) {
  for (const [other, view] of tables) {
    const isSeatedSo = event?.type !== "join" && `${view.seats}` === `${leaves?.seats}`;
    if (other === place || isSeatedSo) continue;
    const step = event && foreseeIfAllowed(parts, view, event);
    if (step) tables.set(other, after(view, step, parts.game.view));
  }
}

/**
 * @param {Proposal} proposal
 * @returns {TableEvent | undefined} the scoring entry that it adds, at the end or earlier
 */
export function newEntryOf({ entry, sending }) {
  if (sending?.event.type === "insert") {
    const isChange = isForeseen(entry.step) && !entry.step.scoring;
    return isChange ? undefined : sending.event.event;
  }
  return sending?.step.scoring ? sending.event : undefined;
}

/**
 * A closed table takes corrections, but no new entry.
 * @param {View} view
 * @param {Proposal[]} proposals
 */
export const needReopening = (view, proposals) =>
  view.closed &&
  proposals.some((one) => one.chosen && (newEntryOf(one) || one.sending?.event.type === "insert"));

/**
 * The chosen ones go onto the table, and the rest go away. They keep their ids, so deciding in two
 * tabs still counts each once.
 * @param {ScoreTable} table
 * @param {View} view that they were proposed for
 * @param {Proposal[]} proposals
 */
export function decide(table, view, proposals) {
  const { outbox, recorder } = table;
  const kept = proposals.flatMap(({ chosen, entry: { id, madeAt, known, leaver }, sending }) =>
    chosen && sending ? { id, madeAt, known, leaver, ...sending } : [],
  );
  /** @type {Pick<Unsent, "id" | "event" | "step">[]} */
  const queue = [...kept];
  if (needReopening(view, proposals)) {
    const step = { deltas: [], hands: 0, text: t("Reopen"), scoring: false };
    queue.unshift({ id: `reopen-${kept[0].id}`, event: { type: "reopen" }, step });
  }
  for (const entry of outbox.entries) {
    if (!queue.some(({ id }) => id === entry.id)) outbox.delete(entry);
  }
  queue.forEach((entry, place) => {
    const base = view.version + place;
    const step = { ...entry.step, seq: base + 1 };
    outbox.put({ ...entry, base, step, player: recorder.whose(view), tried: true });
  });
  outbox.keepForRedo(null);
  table.changed();
  return recorder.sender.flush();
}
