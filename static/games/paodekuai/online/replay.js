// A finished hand, move by move, with everyone's cards face up.
import { button, guarded } from "../../../js/core/controls.js";
import { el, fill } from "../../../js/core/dom.js";
import { openSheet } from "../../../js/core/sheet.js";
import { listed, t } from "../../../js/core/words.js";
import { cardRow } from "../cards.js";
import { TERMS } from "../terms.js";
import { onNextTurn } from "./auto-play.js";
import { resultItems } from "./result-items.js";
import { namesOf, playOf } from "./view.js";

/** @import { Move, Result } from "./view.js" */
/** @typedef {{hand: number, dealt: string[][], moves: Move[], result: Result}} Replay */

/**
 * @param {string[]} names
 * @param {Move | undefined} move
 */
function moveShown(names, move) {
  if (!move) return [el("p", {}, t("The cards as dealt"))];
  const passed = listed(move.passed.map((seat) => names[seat]));
  return [
    cardRow(move.cards),
    el("p", {}, el("bdi", {}, names[move.player]), " · ", TERMS[move.shape]),
    passed && el("p", { class: "passes" }, t("{names}: pass (要不起)", { names: passed })),
  ];
}

/**
 * @param {import("../../../js/sync/types.js").Table} table
 * @param {number} hand
 */
export async function openReplay(table, hand) {
  /** @type {Replay} */
  let replay = await table.request("GET", `/hands/${hand}`);
  const numbers = Array.from({ length: playOf(table.view).hands_played }, (_, index) => index + 1);
  const picker = el(
    "select",
    { class: "input", "aria-label": t("Which hand?"), onchange: guarded(loadPicked) },
    numbers.map((number) =>
      el("option", { value: number, selected: number === hand }, t("Hand {number}", { number })),
    ),
  );
  const slider = el("input", {
    type: "range",
    min: 0,
    max: replay.moves.length,
    value: 0,
    "aria-label": t("Move"),
    oninput: () => sheet.redraw(),
  });
  const stage = el("div", { class: "stage", "aria-live": "polite" });

  async function loadPicked() {
    try {
      replay = await table.request("GET", `/hands/${picker.value}`);
      goTo(0);
    } finally {
      picker.value = `${replay.hand}`;
    }
  }

  /** @param {number} step */
  function goTo(step) {
    slider.max = `${replay.moves.length}`;
    slider.value = `${step}`;
    sheet.redraw();
  }

  /**
   * @param {string} label
   * @param {number} step
   * @param {string} [kind]
   */
  function stepButton(label, step, kind) {
    const control = button(label, () => goTo(step), kind);
    control.setAttribute("aria-disabled", `${step < 0 || step > replay.moves.length}`);
    return control;
  }

  function screen() {
    const [names, step] = [namesOf(table.view), slider.valueAsNumber];
    const made = replay.moves.slice(0, step);
    const move = made.at(-1);
    const spent = made.flatMap(({ cards }) => cards);
    const rows = replay.dealt.map((cards, seat) =>
      el(
        "li",
        { "aria-current": move?.player === seat },
        el("bdi", {}, names[seat]),
        cardRow(cards, spent),
      ),
    );
    fill(stage, moveShown(names, move));
    const steps = [
      stepButton(t("Step back"), step - 1),
      stepButton(t("Next move"), step + 1, "primary"),
    ];
    return [
      numbers.length > 1 && picker,
      el("div", { class: "replay-table" }, stage, el("ul", { class: "open-hands" }, rows)),
      step === replay.moves.length && resultItems(names, replay.result),
      el("div", { class: "sheet-foot" }, slider, el("div", { class: "row" }, steps)),
    ];
  }

  const sheet = openSheet({
    title: t("Replay"),
    className: "tall replay",
    screen,
    onClose: onNextTurn(table, () => sheet.close()),
  });
}
