// Who sits where: renaming and freeing a seat before the deal, and moving one to another phone.
import { ApiError } from "../../../js/core/api.js";
import { showCode } from "../../../js/core/code-sheets.js";
import { button } from "../../../js/core/controls.js";
import { el } from "../../../js/core/dom.js";
import { shieldLastTap } from "../../../js/core/double-tap.js";
import { field, form, submitButton } from "../../../js/core/fields.js";
import { openSheet } from "../../../js/core/sheet.js";
import { toast } from "../../../js/core/toast.js";
import { t } from "../../../js/core/words.js";
import { openSeatClaim } from "./join.js";
import { sendWhile } from "./sending.js";
import { hasMovableSeat, inLobby, isFree, namesOf, playOf } from "./view.js";

/** @import { Table } from "../../../js/sync/types.js" */

/**
 * @param {Table} table
 * @param {number} seat
 */
export async function freeSeat(table, seat) {
  // Whoever has sat down there since was not meant.
  const holder = () => JSON.stringify([namesOf(table.view)[seat], playOf(table.view).seats[seat]]);
  const meant = holder();
  await sendWhile(table, () => holder() === meant, { type: "free_seat", seat });
  shieldLastTap();
}

/**
 * @param {Table} table
 * @param {number} seat
 */
async function showSeatCode(table, seat) {
  const lastMove = () => playOf(table.view).seats[seat].moved.at(-1)?.seq;
  const before = lastMove();
  const sheet = await showCode({
    title: t("Seat code for {name}", { name: namesOf(table.view)[seat] }),
    advice: [
      t(
        "On the new phone or browser, open this table and tap “I have a seat here”. The seat and its cards move there, and everyone is told.",
      ),
      ...(table.isHost && seat === playOf(table.view).you
        ? [t("That phone also becomes the host.")]
        : []),
    ].join(" "),
    request: (method) =>
      table.request(method, `/seats/${seat}/code`, method === "POST" ? {} : undefined),
    onClose: () => unsubscribe(),
  });
  const unsubscribe = table.subscribe(() => lastMove() !== before && sheet.close());
}

/** @param {Table} table */
export function openSeats(table) {
  /** @type {{seat: number, element: HTMLElement} | null} */
  let renaming = null;

  /** @param {number} seat */
  function startRenaming(seat) {
    const { name, named } = table.view.players[seat];
    const box = field({ label: t("New name for {name}", { name }), value: named ? name : "" });
    async function save() {
      const event = { type: "rename", player: seat, name: box.input.value };
      try {
        await sendWhile(table, () => true, event);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        return error.field === "name" ? box.setError(error.message) : toast(error.message);
      }
      renaming = null;
      sheet.redraw();
    }
    renaming = { seat, element: form(save, box.element, submitButton(t("Save"))) };
    sheet.redraw();
    box.input.focus();
  }

  /** @param {number} seat */
  function buttons(seat) {
    const play = playOf(table.view);
    const { taken, bot, absent } = play.seats[seat];
    const own = seat === (play.you ?? play.kept_for_you);
    const changeable = inLobby(play) && !isFree(play.seats[seat]) && (table.isHost || own);
    const hasCode = taken && !bot && (table.isHost || (absent && play.you !== null));
    const code = () => showSeatCode(table, seat).then(sheet.close);
    return [
      changeable && button(t("Rename"), () => startRenaming(seat)),
      changeable &&
        !(own && table.isHost) &&
        button(own ? t("Leave the seat") : t("Free the seat"), () => freeSeat(table, seat)),
      hasCode && button(t("Move to another phone"), code),
    ];
  }

  /** @param {number} seat */
  function row(seat) {
    const play = playOf(table.view);
    const state = play.seats[seat];
    const name = isFree(state) ? t("Empty seat") : namesOf(table.view)[seat];
    const notes = [
      state.kept && t("Seat kept"),
      ...state.moved.map(({ hand: number }) =>
        number ? t("Changed phones in hand {number}", { number }) : t("Changed phones"),
      ),
    ];
    return el(
      "div",
      { class: "seat-row", role: "group", "aria-label": name },
      el("bdi", {}, name),
      notes.map((note) => note && el("p", { class: "hint" }, note)),
      renaming?.seat === seat && inLobby(play)
        ? renaming.element
        : el("div", { class: "row" }, buttons(seat)),
    );
  }

  const claim = () => {
    sheet.close();
    openSeatClaim(table);
  };
  const sheet = openSheet({
    title: t("Seats and names"),
    follows: table,
    screen: () => [
      ...table.view.seats.map(row),
      hasMovableSeat(playOf(table.view)) && button(t("I have a seat here"), claim),
      !table.isHost &&
        el("p", { class: "hint" }, t("To change phones, ask the host for your seat code.")),
    ],
  });
}
