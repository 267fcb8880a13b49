import { askCode, showCode } from "../core/code-sheets.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { closeAllSheets, openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";

/** @import { Table } from "../sync/table.js" */

/** @param {Table} table */
export async function openHandoff(table) {
  await table.flushed();
  await showCode({
    title: t("Hand over scoring (code)"),
    advice: t("On the other phone, open this table, tap ⋯, then “Take over scoring”."),
    request: (method) => table.request(method, "/handoff", method === "POST" ? {} : undefined),
    onClose: () => unsubscribe(),
  });
  const unsubscribe = table.subscribe(() => table.isHost || closeAllSheets());
}

/**
 * The way on when nobody can issue a code.
 * @param {Table} table
 */
function hostIsDead(table) {
  return button(t("The host's phone is dead"), async () => {
    table.needSignal();
    (await import("./copies.js")).openFork(table);
  });
}

/** @param {Table} table */
export function openClaim(table) {
  askCode({
    title: t("Take over scoring (new phone or scorer)"),
    advice: t("Ask the host to tap ⋯, then “Hand over scoring”, and read you the code."),
    async claim(code) {
      table.accept(await table.request("POST", "/handoff/claim", { code }));
      // The socket may be older than this device's cookie.
      table.live.restart();
      // Entries that were refused can now be decided about, on the sheet beneath.
      if (!table.unsent) closeAllSheets();
    },
    otherwise: hostIsDead(table),
  });
}

/**
 * Says why this phone can only watch, and what to do about it.
 * @param {Table} table
 * @param {HTMLElement} [first] something to offer before that
 */
export function openWatching(table, first) {
  openSheet({
    title: t("View only"),
    content: [
      el("p", {}, t("One phone keeps the score, and the others watch it live.")),
      first,
      table.view.can.undo &&
        el(
          "p",
          {},
          t("To score from this phone too, ask the host to turn on “Anyone can score” under ⋯."),
        ),
      el(
        "p",
        { class: "hint" },
        t(
          "Opened this table yourself? A chat app, another browser and the home-screen app each count as another phone. Go back to the one you used, or get a code from it.",
        ),
      ),
      button(t("Take over scoring (new phone or scorer)"), () => openClaim(table)),
      hostIsDead(table),
    ],
  });
}
