import { explain } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { whatsAppUrl } from "../core/sharing.js";
import { toast } from "../core/toast.js";
import { isolated, t, tn } from "../core/words.js";
import { circleLines, waitingCircles } from "./circles.js";
import { expenseSection } from "./expenses.js";
import { openFollowing } from "./following.js";
import { homeLead } from "./home.js";
import { ownSection } from "./own.js";
import { openRematch } from "./rematch.js";
import { copyButton, linkButton, openPicture, openResultLink } from "./sharing.js";
import { rankings } from "./standings.js";
import { sumsSection } from "./sums.js";
import { cashSection, moreBelow, transferSection } from "./transfers.js";

/** @import { Table } from "../sync/types.js" */

/**
 * 收皮. The host of a score table closes it on the way in; everyone then follows it live.
 * Another scorer may only want a look, and so closes it by a button.
 * @param {Table} table
 */
export function openSettle(table) {
  const closes = () => table.canScore && table.view.can.close;
  const close = () => table.send({ type: "close" });
  const more = moreBelow();
  const sheet = openFollowing(table, {
    title: t("Settle up"),
    className: "tall settle",
    async first() {
      if (table.isHost && closes() && !table.view.closed) await close().catch(goOnIfRefused);
    },
    screen(evening) {
      const { report, text, home } = evening.settlement;
      const { closed, can } = table.view;
      const hands = tn("{count} hand", "{count} hands", report.hands);
      sheet.retitle(`${isolated(report.name || report.game)} · ${hands}`);
      return [
        homeLead(evening),
        waitingCircles(evening),
        !closed && can.close && el("p", { class: "hint" }, t("So far: the table is still open.")),
        !closed && closes() && button(t("Close the table for everyone"), close),
        ownSection(evening, sheet.redraw),
        home ? [sumsSection(evening.settlement), cashSection(evening)] : transferSection(evening),
        circleLines(evening),
        expenseSection(evening),
        !home && sumsSection(evening.settlement),
        rankings(report),
        el(
          "div",
          { class: "row" },
          button(t("Result page"), () => openResultLink(table)),
          copyButton(t("Copy the text"), text),
        ),
        el(
          "div",
          { class: "afterwards" },
          closes() && closed && button(t("Reopen"), reopen, "quiet"),
          (!table.parts.playAgain || table.view.can_next) &&
            button(t("Play again"), () => openRematch(table), "quiet"),
          el("p", { class: "hint" }, t("Keeps score only and handles no money")),
        ),
      ];
    },
    foot: ({ settlement }) => [
      more.element,
      el(
        "div",
        { class: "shares" },
        linkButton(t("WhatsApp text"), whatsAppUrl(settlement.text), "primary"),
        button(t("Picture"), () => openPicture(table)),
      ),
    ],
    onDrawn: more.count,
  });
  sheet.dialog.addEventListener("scroll", more.count, { passive: true });

  async function reopen() {
    await table.send({ type: "reopen" });
    sheet.close();
  }
}

/**
 * 使費 in mid-night, with the table left open.
 * @param {Table} table
 */
export function openExpenses(table) {
  openFollowing(table, {
    title: t("Expenses"),
    className: "spending",
    screen: (evening) => [
      el("p", { class: "hint" }, t("The room, dinner and the like are settled with the scores.")),
      expenseSection(evening),
      sumsSection(evening.settlement),
    ],
    foot: () => [],
  });
}

/**
 * A table that the server will not close can still be settled, and the screen says it is open.
 * @param {import("../core/api.js").ApiError} error
 */
function goOnIfRefused(error) {
  if (error.retryable) throw error;
  toast(explain(error));
}
