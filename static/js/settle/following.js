import { explain } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { unsentExpense } from "./expenses.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Evening, Settlement } from "./types.js" */

/**
 * Opens a sheet that follows the table's settlement.
 * @param {import("../sync/types.js").Table} table
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.className
 * @param {(evening: Evening) => (Child | Child[])[]} options.screen
 * @param {(evening: Evening) => Child[]} options.foot
 * @param {() => Promise<void>} [options.first] is tried before each load, until it has worked
 * @param {() => void} [options.onDrawn]
 */
export function openFollowing(table, { title, className, screen, foot, first, onDrawn }) {
  /** @type {Settlement | undefined} */
  let settlement;
  let shownRevision = -1;
  let problem = "";
  // Steps run one at a time, so answers cannot cross and each quick tick builds on the last.
  let steps = Promise.resolve();
  let running = 0;
  /** @type {string | undefined} */
  let shownUnsent;
  let wasReachable = table.live.reachable;
  const status = el("p", { class: "well waiting", role: "status" });

  const sheet = openSheet({ title, className, screen: draw, onClose: table.subscribe(catchUp) });
  step();
  return sheet;

  function draw() {
    /** @type {Evening | undefined} */
    const evening = settlement && {
      table,
      step,
      get settlement() {
        return /** @type {Settlement} */ (settlement);
      },
    };
    shownUnsent = unsentExpense(table)?.id;
    const retry = button(t("Try again"), () => step());
    if (onDrawn) requestAnimationFrame(onDrawn);
    return [
      ...(evening ? screen(evening) : [!problem && el("p", {}, t("Adding it up…"))]),
      // The foot stays in sight, so old transfers are never seen without the warning.
      el(
        "div",
        { class: "sheet-foot" },
        problem && el("div", { class: "well stack", role: "alert" }, problem, retry),
        status,
        evening && foot(evening),
      ),
    ];
  }

  function catchUp() {
    const { reachable } = table.live;
    const returned = reachable && !wasReachable;
    wasReachable = reachable;
    const unsent = unsentExpense(table);
    const unsure = settlement && !problem && (table.live.status === "offline" || unsent);
    const warning = unsure ? t("Waiting for a signal. These figures may still change.") : "";
    if (status.textContent !== warning) status.textContent = warning;
    const behind = !first && table.view.revision !== shownRevision;
    if (!running && (behind || (problem && returned))) step();
    if (!running && unsent?.id !== shownUnsent) sheet.redraw();
  }

  /** @param {() => unknown} [change] */
  function step(change) {
    running += 1;
    steps = steps.then(async () => {
      try {
        await change?.();
      } catch (error) {
        toast(explain(error));
      }
      await load();
      running -= 1;
      if (!running) sheet.redraw();
      if (!problem) catchUp();
    });
    return steps;
  }

  async function load() {
    try {
      await first?.();
      first = undefined;
      const { revision } = table.view;
      settlement = await table.request("GET", "/settlement");
      shownRevision = revision;
      problem = "";
    } catch (error) {
      problem = explain(error);
    }
  }
}
