// One player's place: who they are, how they stand, and what they last did.
import { signed, tone } from "../../../js/core/amounts.js";
import { el } from "../../../js/core/dom.js";
import { t, tn } from "../../../js/core/words.js";
import { cardFace, rankOf } from "../cards.js";
import { TERMS } from "../terms.js";
import { handOnShow, inLobby, isFree, playOf } from "./view.js";

/** @import { Play } from "./view.js" */

/** @param {string} name */
function initial(name) {
  const first = Intl.Segmenter && new Intl.Segmenter().segment(name).containing(0)?.segment;
  return (first ?? [...name][0] ?? "").toUpperCase();
}

/**
 * @param {import("../../../js/core/types.js").View} view
 * @param {number} seat
 */
function avatar(view, seat) {
  const { taken, bot, avatar: chosen } = playOf(view).seats[seat];
  const { name, named } = view.players[seat];
  const standIn = bot ? "🤖" : named ? initial(name) : `${seat + 1}`;
  return el("span", { class: "avatar", "aria-hidden": true }, taken && (chosen || standIn));
}

/**
 * A seat's latest play or pass. Bots are quick, so it stays until that seat is on turn again.
 * @param {Play} play
 * @param {number} seat
 */
function lastDeed({ moves, turn, phase }, seat) {
  const move = moves.findLast(({ player, passed }) => player === seat || passed.includes(seat));
  if (!move || turn === seat || phase !== "playing") return null;
  if (move.player === seat) return el("span", { class: "deed" }, move.cards.map(rankOf).join(" "));
  // A pass left over from an earlier trick would seem to answer the cards now on the table.
  const stale = moves.slice(moves.indexOf(move), -1).some(({ takes_trick }) => takes_trick);
  return stale ? null : el("span", { class: "deed passed" }, t("Pass (要不起)"));
}

/**
 * @param {import("../../../js/core/types.js").View} view
 * @param {number} seat
 */
function tags(view, seat) {
  const play = playOf(view);
  const { bot, auto, kept, moved } = play.seats[seat];
  const hasMoved = moved.at(-1)?.hand === (inLobby(play) ? 0 : handOnShow(view));
  const level = bot === "strong" ? t("Strong") : t("Basic");
  return [
    play.turn === seat && el("span", { class: "tag on-turn" }, t("To play"), el("time")),
    play.last_card.includes(seat) && el("span", { class: "tag alarm" }, TERMS.last_card),
    auto && !play.match_over && el("span", { class: "tag" }, TERMS.auto_play),
    kept && el("span", { class: "tag" }, t("Seat kept")),
    hasMoved && el("span", { class: "tag" }, t("Changed phones")),
    bot && inLobby(play) && el("span", { class: "tag" }, level),
    play.result?.winner === seat && el("span", { class: "tag on-turn" }, t("Went out")),
  ];
}

/** @param {number} count */
function backs(count) {
  return Array.from({ length: count }, (_, index) => {
    const back = cardFace("");
    back.style.rotate = `${((count - 1) / 2 - index) * 9}deg`;
    return back;
  });
}

/**
 * @param {import("../../../js/core/types.js").View} view
 * @param {number} seat
 */
export function place(view, seat) {
  const play = playOf(view);
  const { name, total } = view.players[seat];
  const { taken } = play.seats[seat];
  const count = play.phase === "playing" && play.counts?.[seat];
  const held = count && tn("{count} card", "{count} cards", count);
  return el(
    "div",
    { class: `place${play.turn === seat ? " turn" : ""}${taken ? "" : " empty"}` },
    el(
      "div",
      { class: "plate", "data-player": seat },
      avatar(view, seat),
      el("bdi", { class: "name" }, isFree(play.seats[seat]) ? t("Empty seat") : name),
      taken && el("b", { class: `points ${tone(total)}` }, signed(total)),
      held ? el("span", { class: "count", role: "img", "aria-label": held }, count) : null,
    ),
    el("div", { class: "backs" }, backs(count || 0)),
    el("div", { class: "tags" }, tags(view, seat), lastDeed(play, seat)),
  );
}
