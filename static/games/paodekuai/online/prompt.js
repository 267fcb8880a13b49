import { listed, t, tn } from "../../../js/core/words.js";
import { TERMS } from "../terms.js";
import { isFree, isMyTurn, namesOf, playOf } from "./view.js";
import { hasWaitedFor } from "./waiting.js";

/** @param {import("./view.js").Play} play */
function myTurn({ to_beat, must_open, must_play_highest }) {
  if (must_open) return t("You lead, and must include ♠5");
  if (must_play_highest && (!to_beat || to_beat.shape === "single")) {
    return t("Your turn. Last card (报单) is next: a single must be your highest");
  }
  return to_beat
    ? t("Your turn. To beat: {shape}", { shape: TERMS[to_beat.shape] })
    : t("Your turn: lead anything");
}

/**
 * What the table is waiting for, in one line.
 * @param {import("../../../js/sync/types.js").Table} table
 */
export function prompt({ view, isHost }) {
  const play = playOf(view);
  const { match_over, you, turn, seats, face_down, result } = play;
  if (match_over) {
    if (view.next_url) return t("The next table is open");
    return result?.winner === null
      ? t("The match was abandoned (中途解散)")
      : t("The match is over");
  }
  if (turn === null) {
    if (play.kept_for_you !== null) return t("Your seat is kept for you");
    const empty = seats.filter(isFree).length;
    if (empty)
      return tn("Waiting for {count} more player", "Waiting for {count} more players", empty);
    const awaited = namesOf(view).filter((_, seat) => seats[seat].kept);
    if (awaited.length) return t("Waiting for {names}", { names: listed(awaited) });
    if (isHost) return t("Deal when everyone is ready");
    return hasWaitedFor(view, "deal")
      ? t("The host has not dealt. Any player may deal or end the match")
      : t("Waiting for the host to deal");
  }
  const name = namesOf(view)[turn];
  if (you === null) return t("You are watching. {name} to play", { name });
  if (seats[you].auto) return t("Auto-play (托管) is on. Tap it to take over");
  if (turn !== you && !seats[turn].bot && !seats[turn].auto && hasWaitedFor(view, "play_for")) {
    return t("{name} has not played for a minute", { name });
  }
  if (face_down) return t("Face down (首轮盖牌): your cards turn over on your turn");
  return isMyTurn(play) ? myTurn(play) : t("{name} to play", { name });
}
