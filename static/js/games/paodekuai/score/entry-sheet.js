import { choices } from "../../../core/controls.js";
import { el, fill } from "../../../core/dom.js";
import { form, submitButton } from "../../../core/fields.js";
import { openSheet } from "../../../core/sheet.js";
import { t } from "../../../core/words.js";
import { preview } from "../../../entry/preview.js";
import { keepingFocus } from "../focus.js";
import { itemised } from "../itemised.js";
import { draftOf, eventOf } from "./draft.js";
import { bombSizes, handItems, price } from "./payouts.js";
import { handQuestions, seatOptions } from "./questions.js";

/**
 * Picks a hand's end, a 炸弹 or an abandoned hand, and shows what it would pay.
 * @param {import("../../../sync/types.js").EntryRequest} request
 */
export function openEntry({ setup, player, event, fixed, title, onConfirm }) {
  const draft = draftOf(setup, event, player);
  const askWho = player === undefined && !fixed;
  const names = setup.seats.map((one) => setup.players[one].name);

  const answers = el("div", { class: "stack" });
  const items = el("div");
  const outcome = el("div", { "aria-live": "polite" });
  const confirm = submitButton(t("Confirm"));
  const foot = el("div", { class: "sheet-foot" }, outcome, confirm);
  const sheet = openSheet({
    title: "",
    className: "entry",
    content: form(submit, answers, items, foot),
  });
  draw();

  /** The first question still open. Forgetting ♥10 would quietly halve a score. */
  function unanswered() {
    return [...answers.querySelectorAll(".whose, .cards-left, .bird")].find(
      (question) => !question.querySelector("[aria-pressed=true]"),
    );
  }

  async function submit() {
    const entry = eventOf(setup, draft);
    const question = unanswered();
    if (question) {
      question.classList.add("missed");
      question.scrollIntoView({ block: "center" });
      question.querySelector("button")?.focus({ preventScroll: true });
    } else if (entry && sheet.dialog.open) {
      await onConfirm(entry);
      sheet.close();
    }
  }

  function drawOutcome() {
    const entry = eventOf(setup, draft);
    const paid = entry?.type === "hand" && handItems(setup, entry);
    fill(items, entry && paid && itemised({ names, items: paid, cardsLeft: entry.cards_left }));
    items.hidden = !paid;
    fill(outcome, preview(setup, (entry && price(setup, entry))?.deltas));
    const question = unanswered()?.getAttribute("aria-label");
    fill(confirm, question ?? t("Confirm"));
    confirm.classList.toggle("primary", !question);
  }

  function whatHappened() {
    const bombs = bombSizes(setup, setup.seats[0]).map((size) => ({
      value: size,
      label: "炸弹",
      hint: t("{size} of a kind", { size }),
    }));
    /** @type {{value: typeof draft.action, label: string}[]} */
    const options = [{ value: "hand", label: t("Goes out") }, ...bombs];
    if (askWho) options.push({ value: "abandon", label: t("Abandoned") });
    const { element } = choices({
      label: t("What happened?"),
      hideLabel: true,
      options,
      columns: options.length > 3 ? 2 : options.length,
      value: draft.action,
      onChange: (action) => change({ action }),
    });
    return options.length > 1 && element;
  }

  function whose() {
    const { element } = choices({
      label: t("Whose entry?"),
      options: seatOptions(setup),
      value: draft.player,
      onChange: (chosen) => change({ player: chosen }),
    });
    element.classList.add("whose");
    return element;
  }

  /** @param {Partial<typeof draft>} changes */
  function change(changes) {
    Object.assign(draft, changes);
    keepingFocus(answers, draw);
  }

  function draw() {
    const { action } = draft;
    const name = action === "abandon" ? undefined : setup.players[draft.player ?? -1]?.name;
    const what = action === "hand" ? t("Goes out") : action === "abandon" ? "中途解散" : "炸弹";
    sheet.retitle(title ?? (name ? t("{name}: {action}", { name, action: what }) : what));
    const note =
      action === "abandon"
        ? t("The 炸弹 already paid stand. Nothing else in this hand counts.")
        : t("Record a 炸弹 only when nobody has beaten it.");
    fill(
      answers,
      !fixed && whatHappened(),
      askWho && action !== "abandon" && whose(),
      action === "hand"
        ? draft.player !== undefined && handQuestions({ setup, draft, answered: drawOutcome })
        : el("p", { class: "hint" }, note),
    );
    drawOutcome();
  }
}
