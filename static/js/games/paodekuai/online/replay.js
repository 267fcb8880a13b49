// A finished hand, move by move, with everyone's cards face up.
import { button, guarded } from "../../../core/controls.js";
import { el, fill } from "../../../core/dom.js";
import { openSheet } from "../../../core/sheet.js";
import { listed, t } from "../../../core/words.js";
import { cardRow } from "../cards.js";
import { TERMS } from "../terms.js";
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
 * @param {import("../../../sync/types.js").Table} table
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
  const slider = el("input", { type: "range", min: 0, "aria-label": t("Move"), oninput: draw });
  const hands = el("ul", { class: "open-hands" });
  const stage = el("div", { class: "stage", "aria-live": "polite" });
  const score = el("div");
  const back = button(t("Step back"), () => goTo(slider.valueAsNumber - 1));
  const forward = button(t("Next move"), () => goTo(slider.valueAsNumber + 1), "primary");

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
    draw();
  }

  function draw() {
    const names = namesOf(table.view);
    const made = replay.moves.slice(0, slider.valueAsNumber);
    const [move, over] = [made.at(-1), made.length === replay.moves.length];
    const spent = made.flatMap(({ cards }) => cards);
    const rows = replay.dealt.map((cards, seat) =>
      el(
        "li",
        { "aria-current": move?.player === seat },
        el("bdi", {}, names[seat]),
        cardRow(cards, spent),
      ),
    );
    fill(hands, rows);
    fill(stage, moveShown(names, move));
    fill(score, over && resultItems(names, replay.result));
    back.setAttribute("aria-disabled", `${!move}`);
    forward.setAttribute("aria-disabled", `${over}`);
  }

  goTo(0);
  openSheet({
    title: t("Replay"),
    className: "tall replay",
    content: [
      numbers.length > 1 && picker,
      el("div", { class: "replay-table" }, stage, hands),
      score,
      el("div", { class: "sheet-foot" }, slider, el("div", { class: "row" }, back, forward)),
    ],
  });
}
