import { t, tn } from "../../../core/words.js";
import { TERMS } from "../terms.js";
import { isMyTurn, namesOf, playOf } from "./view.js";

/** @param {import("./view.js").Play} play */
function myTurn({ to_beat, must_open, must_play_highest }) {
  if (must_open) return t("You lead, and must include ♠5");
  if (must_play_highest && (!to_beat || to_beat.shape === "single")) {
    return t("Your turn. 报单 is next: a single must be your highest");
  }
  return to_beat
    ? t("Your turn: beat the {shape}", { shape: TERMS[to_beat.shape] })
    : t("Your turn: lead anything");
}

/**
 * What the table is waiting for, in one line.
 * @param {import("../../../core/types.js").View} view
 * @param {boolean} isHost
 */
export function prompt(view, isHost) {
  const play = playOf(view);
  const { match_over, you, turn, seats, face_down, result } = play;
  if (match_over) {
    return result?.winner === null ? t("The table broke up (中途解散)") : t("The match is over");
  }
  if (turn === null) {
    const empty = seats.filter(({ taken }) => !taken).length;
    if (empty)
      return tn("Waiting for {count} more player", "Waiting for {count} more players", empty);
    return isHost ? t("Deal when everyone is ready") : t("Waiting for the host to deal");
  }
  const name = namesOf(view)[turn];
  if (you === null) return t("You are watching. {name} to play", { name });
  if (seats[you].auto) return t("托管 is playing for you. Tap it to take over");
  if (face_down) return t("首轮盖牌: your cards turn over on your turn");
  return isMyTurn(play) ? myTurn(play) : t("{name} to play", { name });
}
