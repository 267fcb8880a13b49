import { find, write } from "../core/dom.js";
import { t } from "../core/words.js";
import { preferences } from "./preferences.js";

/** @param {import("../sync/table.js").Table} table */
export function startTopBar(table) {
  const statuses = {
    connecting: t("Connecting"),
    live: t("Live"),
    polling: t("Updating"),
    offline: t("Offline"),
  };
  table.subscribe(() => {
    const { view, shown, live } = table;
    const name = view.name || view.game_title || find("h1").dataset.standIn || "";
    write("h1", name);
    write("title", name);
    write("#stakes", view.stakes);
    write("#status", statuses[live.status]);
    write("#settle", view.closed ? t("Closed: see who pays whom") : t("Settle up"));
    mark("#status", "data-status", live.status);
    mark("#voice", "aria-pressed", preferences.voice);
    // Not `disabled`, which would throw a keyboard's focus away at the last step.
    mark("#undo", "aria-disabled", !shown.can_undo && table.withdrawal !== "undo");
    mark("#redo", "aria-disabled", !shown.can_redo && table.withdrawal !== "redo");
    const { classList } = document.body;
    classList.toggle("host", view.role === "host");
    classList.toggle("scoring", table.canScore);
    classList.toggle("closed", view.closed);
    classList.toggle("begun", shown.hand > 1 || shown.players.some((player) => player.total));
  });
}

/**
 * @param {string} selector
 * @param {string} attribute
 * @param {string | boolean} value
 */
function mark(selector, attribute, value) {
  const element = document.querySelector(selector);
  if (element?.getAttribute(attribute) !== `${value}`) element?.setAttribute(attribute, `${value}`);
}
