import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { whatsAppUrl } from "../core/sharing.js";
import { t, tn } from "../core/words.js";
import { playAgain } from "../manage/manage.js";
import { payeeNotes } from "./notes.js";
import { copyButton, linkButton, openPicture, openResultLink } from "./sharing.js";
import { headline, standings } from "./standings.js";
import { transferList } from "./transfers.js";

/** @typedef {import("./types.js").Settlement} Settlement */

const LONG_HEADLINE = 14;

/**
 * @param {import("../sync/types.js").Table} table
 * @param {Settlement} settlement
 * @param {object} actions
 * @param {(transfer: import("./types.js").Transfer) => Promise<void>} actions.tick
 * @param {(change: () => unknown) => Promise<void>} actions.step makes a change, then reloads
 * @param {() => void} actions.leave
 */
export function settleScreen(table, settlement, { tick, step, leave }) {
  const { transfers, payments, circles, report, text } = settlement;
  const { mode, closed } = table.view;
  const host = table.isHost;
  const winner = headline(report.players);

  /** @param {string} name */
  const circleLine = (name) =>
    report.settled_in_circle
      ? t("Part of this night was settled in {name}.", { name })
      : t("This night is settled together with {name}.", { name });
  const reopen = async () => {
    await table.send({ type: "reopen" });
    leave();
  };
  /** @param {number} id */
  const detach = async (id) => {
    const message = t("What was paid in the circle will be asked for here again.");
    if (await confirmed({ title: t("Detach"), message, action: t("Detach"), danger: true })) {
      await step(() => table.request("DELETE", `/circles/${id}`));
    }
  };

  return [
    el(
      "div",
      { class: "hero" },
      el("p", { class: `headline ${winner.length > LONG_HEADLINE ? "long" : ""}` }, winner),
      !closed && mode === "score" && el("p", {}, t("So far: the table is still open.")),
    ),
    el("h3", { class: "label" }, t("Wins and losses")),
    standings(report.players),
    el("h3", { class: "label" }, `${t("Who pays whom")} · ${whatIsLeft(settlement)}`),
    transferList([...payments, ...transfers], report.players, host && tick),
    host && transfers.length > 0 && el("p", { class: "hint" }, t("Tick each one once it is paid.")),
    ...circles.map(({ id, name }) =>
      el(
        "div",
        { class: "beside" },
        el("p", { class: "hint" }, circleLine(name)),
        host && button(t("Detach"), () => detach(id), "quiet"),
      ),
    ),
    ...payeeNotes(table, settlement),
    el(
      "div",
      { class: "afterwards" },
      host && closed && mode === "score" && button(t("Reopen"), reopen, "quiet"),
      button(t("Play again"), () => playAgain(table), "quiet"),
      el("p", { class: "hint" }, t("Keeps score only and handles no money")),
    ),
    el(
      "div",
      { class: "sheet-foot" },
      el(
        "div",
        { class: "beside" },
        linkButton(t("WhatsApp text"), whatsAppUrl(text), "primary"),
        copyButton(t("Copy"), text),
      ),
      el(
        "div",
        { class: "row" },
        button(t("Picture"), () => openPicture(table)),
        button(t("Result page"), () => openResultLink(table)),
      ),
    ),
  ];
}

/** @param {Settlement} settlement */
function whatIsLeft({ transfers, payments, report }) {
  const { length } = transfers;
  if (length) return tn("{count} transfer settles it", "{count} transfers settle it", length);
  return payments.length || report.settled_in_circle ? t("All paid up") : t("Nobody owes anything");
}
