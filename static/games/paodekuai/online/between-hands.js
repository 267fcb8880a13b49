// The buttons of the lobby and of the pause after a hand, and those that end a wait.
import { button, choices, guarded } from "../../../js/core/controls.js";
import { el, find } from "../../../js/core/dom.js";
import { shieldLastTap } from "../../../js/core/double-tap.js";
import { redraw } from "../../../js/core/redraw.js";
import { t } from "../../../js/core/words.js";
import { onAutoPlay, playFor, setAutoPlay } from "./auto-play.js";
import { addBot, deal, endMatch, fillAndDeal, freeSeats } from "./dealing.js";
import { openJoin, openSeatClaim, takeKeptSeat } from "./join.js";
import { playAgain, playAgainLabel } from "./next-table.js";
import { openResult } from "./result.js";
import { freeSeat, openSeats } from "./seats-sheet.js";
import { takeOver } from "./taking-over.js";
import { hasMovableSeat, inLobby, isFree, namesOf, playOf, whenChanged } from "./view.js";
import { hasWaitedFor, mayNow, mayTakeOver } from "./waiting.js";

/** @import { Table } from "../../../js/sync/types.js" */

/** @param {Table} table */
function offered(table) {
  const { view, isHost } = table;
  const play = playOf(view);
  const { you, turn, seats, can_deal, result } = play;
  const lobby = inLobby(play);
  const room = lobby && freeSeats(table) > 0;
  const kept = lobby && play.kept_for_you !== null;
  const silent = turn !== null && turn !== you && !seats[turn].bot && !seats[turn].auto;
  return {
    kept,
    join: room && you === null && !kept,
    bots: room && isHost,
    fill: room && isHost && !seats.some((seat) => seat.kept),
    seats: lobby && (isHost ? seats.filter((seat) => !isFree(seat)).length > 1 : you !== null),
    claim: hasMovableSeat(play) && !play.match_over,
    dealing: can_deal && mayNow(table, "deal"),
    ending: can_deal && !isHost && mayNow(table, "close"),
    // Between hands it is only in the menu, since any player can deal by then.
    takeOver: (lobby || play.match_over) && mayTakeOver(view),
    result: result?.hand,
    comeBack: can_deal && onAutoPlay(play),
    playFor: silent && hasWaitedFor(view, "play_for") && namesOf(view)[turn],
    again: view.can_next && playAgainLabel(view),
  };
}

/** @param {Table} table */
export function startBetweenHands(table) {
  const area = find("#between-hands");
  const level = choices({
    label: t("Bots"),
    hideLabel: true,
    options: [
      { value: "basic", label: t("Basic bots") },
      { value: "strong", label: t("Strong bots") },
    ],
    value: "basic",
  });
  // One guard for every drawing of the button.
  const addOneBot = guarded(() => addBot(table, `${level.value}`));
  const decline = () => freeSeat(table, Number(playOf(table.view).kept_for_you));

  function screen() {
    const can = offered(table);
    const { result } = playOf(table.view);
    const rows = [
      [
        can.kept && button(t("Not this time"), decline),
        can.kept && button(t("Take my seat"), () => takeKeptSeat(table), "primary"),
        can.claim && button(t("I have a seat here"), () => openSeatClaim(table)),
        can.join && button(t("Take a seat"), () => openJoin(table), "primary"),
        can.comeBack && button(t("Stop auto-play (托管)"), () => setAutoPlay(table, false)),
        can.ending && button(t("End the match"), () => endMatch(table)),
        can.takeOver && button(t("Take over as host"), () => takeOver(table)),
      ],
      [
        can.bots && button(t("Add a bot"), addOneBot),
        can.seats && button(t("Seats and names"), () => openSeats(table)),
        can.fill &&
          button(
            t("Fill with bots and deal"),
            () => fillAndDeal(table, `${level.value}`),
            "primary",
          ),
        result && button(t("Result"), () => openResult(table, result)),
        can.dealing && button(result ? t("Deal again") : t("Deal"), () => deal(table), "primary"),
        can.playFor &&
          button(t("Auto-play (托管) for {name}", { name: can.playFor }), () => playFor(table)),
        can.again &&
          button(can.again, () => playAgain(table), table.view.next_url ? "primary" : ""),
      ],
    ].map((row) => row.some(Boolean) && el("div", { class: "row" }, row));
    area.hidden = !rows.some(Boolean);
    return [can.bots && level.element, ...rows];
  }

  whenChanged(
    table,
    () => offered(table),
    () => {
      redraw(area, screen);
      shieldLastTap();
    },
  );
}
