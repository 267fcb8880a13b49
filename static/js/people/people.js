import { signed, tone } from "../core/amounts.js";
import { button } from "../core/controls.js";
import { el, icon } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { askArrival, askLeaver, askName, askSwap } from "./seat-forms.js";
import { sittingOut } from "./sitting-out.js";

const PENCIL = "m5 19 1-4L16 5l3 3L9 18zm9-12 3 3";

/**
 * Everyone who has played, with their scores. The host can also rename and move them.
 * @param {import("../sync/types.js").Table} table
 */
export function openPeople(table) {
  const onClose = table.subscribe(draw);
  const sheet = openSheet({ title: t("Who is playing"), className: "people", onClose });
  draw();

  /** @param {number} player */
  function person(player) {
    const { seats, players } = table.shown;
    const { name, total } = players[player];
    const seat = seats.indexOf(player);
    const mark = seat >= 0 && table.parts.mark(seat);
    const rename = {
      type: "button",
      class: "icon-button",
      "aria-label": `${t("Rename")} ${name}`,
      onclick: () => askName(table, player),
    };
    return el(
      "li",
      {},
      mark && !name.startsWith(mark) && el("i", {}, mark),
      el("bdi", {}, name),
      el("b", { class: tone(total) }, signed(total)),
      table.isHost && el("button", rename, icon(PENCIL)),
    );
  }

  function draw() {
    const { seats } = table.view;
    const { fewest, most } = table.parts.seats;
    const away = sittingOut(table.view);
    const buttons = () => [...sheet.body.querySelectorAll("button")];
    const focused = buttons().findIndex((each) => each.matches(":focus"));
    sheet.show(
      el("ul", { class: "menu" }, seats.map(person)),
      away.length > 0 && [
        el("h3", { class: "label" }, t("Sitting out")),
        el("ul", { class: "menu" }, away.map(person)),
      ],
      el("p", { class: "hint" }, t("Scores follow the people, and all of them settle up.")),
      table.isHost &&
        el(
          "div",
          { class: "options sheet-foot" },
          button(t("Substitute"), () => askArrival(table, true)),
          button(t("Swap seats"), () => askSwap(table)),
          seats.length < most && button(t("One more joins"), () => askArrival(table, false)),
          seats.length > fewest && button(t("One leaves"), () => askLeaver(table)),
        ),
    );
    buttons()[focused]?.focus();
  }
}
