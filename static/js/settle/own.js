import { points, signed } from "../core/amounts.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { ownPlayer, pickOwnPlayer, whoseQuestion } from "../core/whose-phone.js";
import { t } from "../core/words.js";
import { copyButton } from "./sharing.js";
import { ownSum } from "./sums.js";

/** @import { Evening, Settlement, Transfer } from "./types.js" */

/**
 * What this phone's player pays or gets, once the phone has said whose it is.
 * @param {Evening} evening
 * @param {() => void} redraw
 */
export function ownSection({ table, settlement }, redraw) {
  const { players } = settlement.report;
  const me = ownPlayer(table.view);
  if (me === null || !players[me]) {
    const label = t("Which one is you? See your own sum first.");
    return el("section", { class: "own" }, whoseQuestion(table.view, label, redraw));
  }
  const askAgain = () => {
    pickOwnPlayer(table.view, null);
    redraw();
  };
  const { name } = players[me];
  const pays = settlement.transfers.filter(({ from }) => from === me);
  const gets = settlement.transfers.filter(({ to }) => to === me);
  const amount = points([...pays, ...gets].reduce((sum, each) => sum + each.amount, 0));
  let heading = t("{name}, you have nothing to pay", { name });
  if (settlement.home?.why) heading = t("{name}, this table asks for nothing", { name });
  else if (settlement.home) heading = onTheTab(name, settlement.nets[me]);
  else if (pays.length) heading = t("{name}, you pay {amount}", { name, amount });
  else if (gets.length) heading = t("{name}, you get {amount}", { name, amount });
  return el(
    "section",
    { class: "own picked" },
    el("div", { class: "beside" }, el("h3", {}, heading), button(t("Not me"), askAgain, "quiet")),
    pays.map((transfer) => toPay(transfer, settlement)),
    gets.map(({ from, amount }) => line(t("From {name}", { name: players[from].name }), amount)),
    ownSum(me, settlement),
  );
}

/**
 * @param {string} name
 * @param {number} net
 */
const onTheTab = (name, net) =>
  net
    ? t("{name}, {amount} goes on your tab", { name, amount: signed(net) })
    : t("{name}, nothing goes on your tab", { name });

/**
 * @param {string} words
 * @param {number} amount
 * @param {HTMLElement} [action]
 */
function line(words, amount, action) {
  const figure = el("b", { class: "figure" }, points(amount));
  return el("div", { class: "beside" }, el("span", { class: "who" }, words), figure, action);
}

/**
 * @param {Transfer} transfer
 * @param {Settlement} settlement
 */
function toPay({ to, amount }, { report, notes }) {
  const label = t("To {name}", { name: report.players[to].name });
  // A bank's form takes no thousands separator.
  const digits = points(amount).replaceAll(",", "");
  return el(
    "div",
    { class: "to-pay", role: "group", "aria-label": label },
    line(label, amount, copyButton(t("Copy amount"), digits)),
    notes[to] &&
      el("div", { class: "beside" }, el("bdi", {}, notes[to]), copyButton(t("Copy"), notes[to])),
  );
}
