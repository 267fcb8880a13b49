// The table top: everyone's place, and the last play between them.
import { el, find } from "../../../js/core/dom.js";
import { redraw } from "../../../js/core/redraw.js";
import { t } from "../../../js/core/words.js";
import { preferences } from "../../../js/table/preferences.js";
import { cardRow } from "../cards.js";
import { ruleLabels } from "../open-notes.js";
import { TERMS } from "../terms.js";
import { startClock } from "./clock.js";
import { place } from "./place.js";
import { handOnShow, inLobby, namesOf, playOf, whenChanged } from "./view.js";

/** @import { View } from "../../../js/core/types.js" */

/**
 * The other seats from left to right. Turns go anticlockwise, so the next player is on the right.
 * @param {View} view
 * @param {number} nearest
 */
function across({ seats }, nearest) {
  return seats.slice(1).map((step) => (nearest + seats.length - step) % seats.length);
}

/** @param {View} view */
function lastPlay(view) {
  const { moves, phase } = playOf(view);
  const [last, before] = [moves.at(-1), moves.at(-2)];
  if (!last) return [];
  const beaten = before && !before.takes_trick && cardRow(before.cards);
  const taken = last.takes_trick && phase === "playing";
  return [
    el(
      "div",
      { class: "pile" },
      beaten && el("div", { class: "beaten", "aria-hidden": true }, beaten),
      el("div", { class: `on-top${taken ? " taken" : ""}` }, cardRow(last.cards)),
    ),
    el(
      "p",
      { class: "caption" },
      el("bdi", {}, namesOf(view)[last.player]),
      el("b", {}, TERMS[last.shape]),
      taken && el("span", {}, t("Unbeaten")),
    ),
  ];
}

/** @param {View} view */
function tableRules(view) {
  const labels = ruleLabels(view.rules).map((label) => el("li", {}, label));
  return el("ul", { class: "rule-tags", "aria-label": t("Table options") }, labels);
}

/**
 * Slides the cards in from whoever played them.
 * @param {number} player
 */
function throwFrom(player) {
  if (!preferences.animation || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const cards = find(".on-top");
  const from = find(`[data-player="${player}"]`).getBoundingClientRect();
  const to = cards.getBoundingClientRect();
  const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y - to.y];
  const start = { translate: `${x}px ${y}px`, scale: 0.5, opacity: 0, offset: 0 };
  cards.animate([start], { duration: 220, easing: "ease-out" });
}

/** @param {import("../../../js/sync/types.js").Table} table */
export function startBoard(table) {
  whenChanged(
    table,
    ({ play }) => [play.phase, play.match_over, preferences.animation],
    ({ play }) => {
      document.body.classList.toggle("lobby", inLobby(play));
      document.body.classList.toggle("playing", play.phase === "playing");
      document.body.classList.toggle("over", play.match_over);
      document.body.classList.toggle("still", !preferences.animation);
    },
  );

  whenChanged(
    table,
    ({ players, play }) => [players, play],
    (view) => {
      const nearest = playOf(view).you ?? 0;
      redraw(find("#others"), () => across(view, nearest).map((seat) => place(view, seat)));
      redraw(find("#nearest"), () => place(view, nearest));
    },
  );

  let drawnOnce = false;
  whenChanged(
    table,
    (view) => {
      const { moves, phase } = playOf(view);
      return [handOnShow(view), moves.at(-1), phase, namesOf(view), view.rules];
    },
    (view) => {
      const last = playOf(view).moves.at(-1);
      redraw(find("#trick"), () => (last ? lastPlay(view) : tableRules(view)));
      if (last && drawnOnce) throwFrom(last.player);
      drawnOnce = true;
    },
  );
  startClock(table);
}
