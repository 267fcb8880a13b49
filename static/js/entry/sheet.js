// The one sheet in which any game's entry is picked, previewed and confirmed.
import { ApiError } from "../core/api.js";
import { button } from "../core/controls.js";
import { el, fill, find } from "../core/dom.js";
import { form, submitButton } from "../core/fields.js";
import { redraw } from "../core/redraw.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { mayRepeat } from "../sync/authors.js";
import { inPlaceOf } from "../sync/comparing.js";
import { foreseeIfAllowed, play } from "../sync/foreseeing.js";
import { adjustment } from "./adjustment.js";
import { preview } from "./preview.js";
import { pick, seatOptions } from "./questions.js";
import { isSameHand } from "./same-hand.js";
import { tabs } from "./tabs.js";

/** @import { Asking, Questions } from "./types.js" */

/** @param {Element} answers */
function firstUnanswered(answers) {
  return [...answers.querySelectorAll("[data-required]")].find(
    (question) => !question.querySelector("[aria-pressed=true]"),
  );
}

/**
 * @param {Parameters<typeof play>} entered
 * @returns {{score?: import("../sync/types.js").Score, refused?: string}}
 */
function tried(...entered) {
  try {
    return { score: play(...entered)[1] };
  } catch (error) {
    if (error instanceof ApiError) return { refused: error.message };
    throw error;
  }
}

/**
 * @param {import("../sync/types.js").EntryRequest} request
 * @param {Questions} own
 */
export function openEntry(request, own) {
  const { table, player, event, fixed, title, onConfirm, onCommand, onSwap } = request;
  const ownEvent = event?.type === "adjustment" ? undefined : event;
  const draft = {
    ...own.draftOf(request.setup, ownEvent, player),
    ...adjustment.draftOf(request.setup, event),
  };
  const kept = new Map();
  const openedAt = table?.view.version ?? 0;
  /** Other phones' entries that were shown, and are not this one. */
  const toldApart = new Set();
  /** @type {Asking} */
  const asking = {
    get setup() {
      // A phone that loses the scoring is no longer told enough to price an entry.
      return table?.canScore ? table.shown : request.setup;
    },
    get unsent() {
      return table?.waiting.map((one) => one.event) ?? [];
    },
    draft,
    change(changes) {
      Object.assign(draft, changes);
      draw();
    },
    once: (key, make) => kept.get(key) ?? kept.set(key, make()).get(key),
  };

  const answers = el("div", { class: "answers stack" });
  const note = el("p", { class: "entry-note" });
  const outcome = el("div", { class: "outcome", "aria-live": "polite" }, note, el("ul"));
  const confirm = submitButton(t("Confirm"));
  const sheet = openSheet({
    title: "",
    className: "entry",
    content: form(submit, answers, el("div", { class: "entry-foot" }, outcome, confirm)),
    onClose: () => unsubscribe?.(),
  });
  if (onSwap) {
    const swap = () => {
      sheet.close();
      return onSwap();
    };
    find("h2", sheet.dialog).after(button(t("Swap"), swap, "quiet"));
  }
  // Its own entry changes the table, and drawing a sheet that is about to close delays the totals.
  let confirming = false;
  const unsubscribe = table?.subscribe(() => confirming || draw());
  draw();

  /** All that follows from the draft. */
  function current() {
    const { setup } = asking;
    const actions = [...own.actions(setup, draft), ...adjustment.actions(setup, draft)].filter(
      ({ rare, ownerless, command }) =>
        (onCommand || !command) && (player === undefined || rare || !ownerless),
    );
    const action = actions.find(({ value }) => value === draft.action);
    const questions = draft.action === "adjustment" ? adjustment : own;
    const hasOwner = action?.ownerless || setup.seats.includes(draft.player);
    const entry = action && hasOwner ? questions.eventOf(setup, draft) : null;
    const { score = null, refused = "" } = entry ? tried(own.game, setup, entry) : {};
    const refusal = entry && (questions.refusal?.(asking, score) || refused);
    return { setup, actions, action, questions, hasOwner, entry, score, refusal };
  }

  function draw() {
    redraw(answers, () => {
      const { setup, actions, action, questions, hasOwner, score } = current();
      const owned = action && !action.ownerless;
      return [
        !fixed && tabs(asking, actions),
        owned &&
          player === undefined &&
          pick({
            label: t("Whose entry?"),
            required: true,
            options: seatOptions(setup),
            value: draft.player,
            onChange: (chosen) =>
              asking.change({ ...own.withOwner?.(draft, chosen), player: chosen }),
          }),
        action && hasOwner && [questions.ask(asking)].flat(2),
        action && hasOwner && questions.details?.(asking, score),
      ];
    });
    drawOutcome();
  }

  function drawOutcome() {
    const { setup, action, questions, hasOwner, entry, score, refusal } = current();
    const name = action?.ownerless ? "" : setup.players[draft.player]?.name;
    const what = action?.label ?? "";
    sheet.retitle(
      title ?? (name && what ? t("{name}: {action}", { name, action: what }) : name || what),
    );

    const unanswered = firstUnanswered(answers)?.getAttribute("aria-label");
    const trouble = table?.cannotRecord || (!unanswered && refusal);
    const usual = action && hasOwner && questions.note?.(asking, score);
    const toDo = unanswered && t("Still to choose: {question}", { question: unanswered });
    fill(note, trouble || toDo || usual);
    note.classList.toggle("error", Boolean(trouble));
    confirm.setAttribute("aria-disabled", `${Boolean(trouble || unanswered || !entry)}`);

    const resting = [...setup.players.keys()].filter(
      (one) => score?.deltas[one] && !setup.seats.includes(one),
    );
    const figures = preview({ ...setup, seats: [...setup.seats, ...resting] }, score?.deltas);
    figures.hidden = Boolean(action?.command) || !figures.hasChildNodes();
    // A screen reader would repeat figures that were only drawn again.
    if (!figures.isEqualNode(outcome.lastChild)) outcome.lastChild?.replaceWith(figures);
  }

  /** @param {import("../core/types.js").TableEvent} entry */
  function rivalsOf(entry) {
    if (!table?.view.anyone_scores) return null;
    const step = foreseeIfAllowed(table.parts, table.shown, entry);
    if (!step?.scoring) return null;
    const theirs = mayRepeat(table.shown, step, openedAt).filter(({ id }) => !toldApart.has(id));
    if (!theirs.length) return null;
    return { view: table.shown, theirs, own: inPlaceOf(table.parts, table.shown, step, theirs) };
  }

  /** @returns {Promise<void>} */
  async function submit() {
    const { action, entry, refusal } = current();
    const unanswered = firstUnanswered(answers) ?? (!entry && answers.querySelector(".amount"));
    if (unanswered) {
      unanswered.classList.add("missed");
      unanswered.scrollIntoView({ block: "nearest" });
      find("button, input", unanswered).focus();
    } else if (entry && !refusal && !table?.cannotRecord && sheet.dialog.open) {
      const rivals = rivalsOf(entry);
      if (rivals) {
        const isSame = await isSameHand(rivals.view, rivals.theirs, rivals.own);
        if (isSame) sheet.close();
        if (isSame !== false) return;
        for (const { id } of rivals.theirs) toldApart.add(id);
        return submit();
      }
      confirming = !action?.command;
      try {
        await (action?.command ? onCommand : onConfirm)?.(entry);
      } finally {
        confirming = false;
      }
      sheet.close();
    }
  }
}
