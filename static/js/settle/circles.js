// The circles that hold this night, and the host's consent to them.
import { twice } from "../core/api.js";
import { circleCalled } from "../core/circle-name.js";
import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { myCircles } from "../core/my-circles.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { transferList } from "./transfers.js";

/** @import { Evening, Listing, Settlement } from "./types.js" */

/**
 * A table never gives a circle's link, so it leads there only on a phone that has been there.
 * @param {Settlement} settlement
 */
export function circleLead({ report: { to_settle_in: name }, listings }) {
  if (name === null) return false;
  const lead = name
    ? t("Settle up together in the circle {name}", { name })
    : t("Settle up together in the circle");
  const known = myCircles().find(({ id }) => id === listings[0].id);
  return el(known ? "a" : "p", { class: "in-circle", href: known && `/c/${known.token}` }, lead);
}

/**
 * Everyone sees the agreed circles. Only the host sees those that are waiting.
 * @param {Evening} evening
 */
export function circleLines(evening) {
  const { table, settlement } = evening;
  return settlement.listings.map((listing) => {
    if (!listing.agreed) return table.isHost && waitingCircle(evening, listing);
    const circle = circleCalled(listing);
    const covers = settlement.circles.some(({ id }) => id === listing.id);
    let words = t("This night is settled together with {circle}.", { circle });
    if (covers && settlement.report.settled_in_circle) {
      words = t("Part of this night was settled in {circle}.", { circle });
    } else if (!covers && settlement.circles.length) {
      words = t("This night counts only in the standings of {circle}.", { circle });
    }
    const message = covers
      ? t("What was paid in the circle will be asked for here again.")
      : t("The night leaves {circle}. Nothing changes at this table.", { circle });
    return el(
      "div",
      { class: "beside" },
      el("p", { class: "hint" }, words),
      table.isHost &&
        button(t("Detach"), () => detach(evening, listing, t("Detach"), message), "quiet"),
    );
  });
}

/**
 * @param {Evening} evening
 * @param {Listing} listing
 */
function waitingCircle(evening, listing) {
  const circle = circleCalled(listing);
  const message = t("The night leaves {circle}. Nothing changes at this table.", { circle });
  return el(
    "div",
    { class: "well stack waiting-circle", role: "group", "aria-label": circle },
    el("p", {}, t("Someone added this night to {circle}. Settle it there?", { circle })),
    el(
      "div",
      { class: "row" },
      button(t("Agree"), () => openConsent(evening, listing)),
      button(t("Refuse"), () => detach(evening, listing, t("Refuse"), message)),
    ),
  );
}

/**
 * @param {Evening} evening
 * @param {Listing} listing
 * @param {string} action
 * @param {string} message
 */
async function detach({ table, step }, { id }, action, message) {
  if (await confirmed({ title: action, message, action, danger: true })) {
    await step(() => twice(() => table.request("DELETE", `/circles/${id}`)));
  }
}

/**
 * Shows what the circle's ticks would mark as paid. The host agrees to just that.
 * @param {Evening} evening
 * @param {Listing} listing
 */
async function openConsent(evening, listing) {
  const { table, step } = evening;
  const route = `/circles/${listing.id}`;
  let preview = await table.request("GET", route);

  async function agree() {
    try {
      await twice(() => table.request("PUT", route, { revision: preview.revision }));
    } catch (error) {
      if (/** @type {{code?: string}} */ (error).code !== "stale") throw error;
      preview = await table.request("GET", route);
      sheet.redraw();
      return toast(t("The circle has just changed. Look again first."));
    }
    sheet.close();
    await step();
  }

  function whatChanges() {
    if (preview.settled_elsewhere) {
      return [el("p", {}, t("Another circle settles this night, so nothing changes here."))];
    }
    if (!preview.paid.length) {
      return [el("p", {}, t("Its ticks mark nothing of this night as paid so far."))];
    }
    const { players } = evening.settlement.report;
    return [
      el("p", {}, t("Its ticks mark these as paid. Agree only if they really were:")),
      transferList(preview.paid, players, false),
    ];
  }

  const sheet = openSheet({
    title: t("Settle in {circle}?", { circle: circleCalled(listing) }),
    screen: () => [
      ...whatChanges(),
      !preview.settled_elsewhere &&
        el("p", { class: "hint" }, t("From then on, what is ticked there counts as paid here.")),
      el("div", { class: "sheet-foot" }, button(t("Agree"), agree, "primary")),
    ],
  });
}
