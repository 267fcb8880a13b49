import { explain } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { t, tn } from "../core/words.js";
import { settleScreen } from "./screen.js";
import { transferKey } from "./transfers.js";

/** @typedef {import("./types.js").Transfer} Transfer */

/**
 * 收皮. The host of a score table closes it on the way in; everyone then follows it live.
 * @param {import("../sync/types.js").Table} table
 */
export function openSettle(table) {
  /** @type {import("./types.js").Settlement | undefined} */
  let settlement;
  let shownRevision = -1;
  let problem = "";
  let toClose = table.isHost && table.view.mode === "score";
  // Steps run one at a time, so answers cannot cross and each quick tick builds on the last.
  let steps = Promise.resolve();
  let waiting = 0;

  const sheet = openSheet({
    title: t("Settle up"),
    className: "tall settle",
    content: el("p", { role: "status" }, t("Adding it up…")),
    onClose: table.subscribe(catchUp),
  });
  step();

  function catchUp() {
    if (!waiting && !toClose && table.view.revision !== shownRevision) step();
  }

  /** @param {() => unknown} [change] */
  function step(change) {
    waiting += 1;
    steps = steps.then(async () => {
      try {
        await change?.();
      } catch (error) {
        toast(explain(error));
      }
      await load();
      waiting -= 1;
      if (!waiting) draw();
      if (!problem) catchUp();
    });
    return steps;
  }

  async function load() {
    try {
      if (toClose && !table.view.closed) await table.send({ type: "close" }).catch(goOnIfRefused);
      toClose = false;
      const { revision } = table.view;
      settlement = await table.request("GET", "/settlement");
      shownRevision = revision;
      problem = "";
    } catch (error) {
      problem = explain(error);
    }
  }

  /** @param {Transfer} transfer */
  function tick(transfer) {
    const { seq, from, to, amount } = transfer;
    const event = seq
      ? { type: "cancel_payment", target: seq }
      : { type: "payment", from, to, amount };
    return step(() => {
      const due = settlement?.transfers.some((each) => transferKey(each) === transferKey(transfer));
      return (seq || due) && table.send(event, settlement?.version);
    });
  }

  function draw() {
    // The screen is built afresh, so a keyboard or a screen reader is put back where it was.
    const controls = () => [...sheet.body.querySelectorAll("input, button, a")];
    const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
    sheet.show(settlement && settleScreen(table, settlement, { tick, step, leave: sheet.close }));
    if (problem) {
      const retry = button(t("Try again"), () => step());
      const alert = el("div", { class: "well stack", role: "alert" }, problem, retry);
      // The foot stays in sight, so old transfers are never seen without the warning.
      (sheet.body.querySelector(".sheet-foot") ?? sheet.body).prepend(alert);
    }
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
    if (settlement) {
      const { name, game, hands } = settlement.report;
      sheet.retitle(`${name || game} · ${tn("{count} hand", "{count} hands", hands)}`);
    }
  }
}

/**
 * A table that the server will not close can still be settled, and the screen says it is open.
 * @param {import("../core/api.js").ApiError} error
 */
function goOnIfRefused(error) {
  if (error.retryable) throw error;
  toast(explain(error));
}
