// What must not be missed: a 炸弹, 报单, passes, this player's turn, a seat's new phone
// and a new host.
import { el, fill, find } from "../../../js/core/dom.js";
import { toast } from "../../../js/core/toast.js";
import { listed, t } from "../../../js/core/words.js";
import { preferences } from "../../../js/table/preferences.js";
import { TERMS } from "../terms.js";
import { handOnShow, isMyTurn, namesOf, playOf, turnKey, whenChanged } from "./view.js";

const BANNER_MS = 1600;

/** @param {import("../../../js/sync/types.js").Table} table */
export function startNews(table) {
  const banner = find("#banner");
  const lastNumber = () => playOf(table.view).moves.at(-1)?.number ?? 0;
  let heard = { hand: handOnShow(table.view), number: lastNumber() };
  let timer = 0;

  whenChanged(table, turnKey, (view) => {
    const play = playOf(view);
    const names = namesOf(view);
    const since = heard.hand === handOnShow(view) ? heard.number : 0;
    heard = { hand: handOnShow(view), number: lastNumber() };
    const moves = play.moves.filter(({ number }) => number > since);

    const shouts = moves.slice(-names.length).flatMap(({ player, shape, last_card }) => {
      /** @param {string} term */
      const shout = (term) => el("p", {}, el("bdi", {}, names[player]), " ", el("b", {}, term));
      return [
        ...(shape === "bomb" ? [shout(TERMS.bomb)] : []),
        ...(last_card ? [shout(TERMS.last_card)] : []),
      ];
    });
    if (shouts.length) {
      fill(banner, shouts.slice(-2));
      clearTimeout(timer);
      timer = window.setTimeout(() => fill(banner), BANNER_MS);
    }

    const passed = listed(moves.at(-1)?.passed.map((seat) => names[seat]) ?? []);
    fill(find("#passes"), passed && t("{names}: pass (要不起)", { names: passed }));

    // A browser refuses, and complains, until the page has been touched.
    if (isMyTurn(play) && preferences.vibration && navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(60);
    }
  });
}

/**
 * It compares views, so a phone that slept through the move is told too.
 * @param {import("../../../js/sync/types.js").Table} table
 */
export function startSeatNews(table) {
  let before = table.view;
  table.subscribe(() => {
    const [then, view] = [before, table.view];
    before = view;
    const play = playOf(view);
    const lostSeat = play.you === null && playOf(then).you;
    const moves = namesOf(view).flatMap((name, seat) => {
      if (!(Number(play.seats[seat].moved.at(-1)?.seq) > then.version)) return [];
      return lostSeat === seat
        ? t("Your seat moved to another phone")
        : t("{name}’s seat moved to another phone", { name });
    });
    const takeover = view.recent.find(
      ({ seq, event }) => seq > then.version && event.type === "take_host",
    );
    if (takeover) toast(takeover.text);
    else if (moves.length) toast(listed(moves));
    else if (typeof lostSeat === "number") toast(t("You no longer have a seat"));
    else if (view.next_url && !then.next_url) toast(t("The next table is open"));
  });
}
