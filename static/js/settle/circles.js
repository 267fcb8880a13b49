// The circles that hold this night, and the host's consent to them.
import { twice } from "../core/api.js";
import { circleCalled } from "../core/circle-name.js";
import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";
import { agreedToAskAgain } from "./asking-again.js";

/** @import { Evening, Listing } from "./types.js" */

/** @param {Evening} evening */
export function circleLines(evening) {
  const { table, settlement } = evening;
  const agreed = settlement.listings.filter((listing) => listing.agreed);
  return agreed.map((listing) => {
    const circle = circleCalled(listing);
    const leave = () => detach(evening, listing, t("Detach"));
    return el(
      "div",
      { class: "beside" },
      el("p", { class: "hint" }, t("This night is in the standings of {circle}.", { circle })),
      table.isHost && !listing.paid_since && button(t("Detach"), leave, "quiet"),
    );
  });
}

/**
 * Only the host is told of them, before any money is asked for.
 * @param {Evening} evening
 */
export const waitingCircles = (evening) =>
  evening.settlement.listings.map((listing) => !listing.agreed && waitingCircle(evening, listing));

/**
 * @param {Evening} evening
 * @param {Listing} listing
 */
function waitingCircle(evening, listing) {
  const { table, settlement, step } = evening;
  const circle = circleCalled(listing);
  async function agree() {
    const { home } = settlement;
    const wasWrittenOff = home?.why && home.why !== "copy" && home.id !== listing.id;
    if (wasWrittenOff && !(await agreedToAskAgain(t("Agree")))) return;
    await step(() => twice(() => table.request("PUT", `/circles/${listing.id}`)));
  }
  return el(
    "div",
    { class: "well stack waiting-circle", role: "group", "aria-label": circle },
    el("p", {}, t("Someone added this night to {circle}. Do you agree?", { circle })),
    !settlement.home &&
      el("p", { class: "hint" }, t("It can then go on that circle’s tab, and be paid there.")),
    settlement.copy && el("p", {}, el("b", {}, t("This table is a copy."))),
    el(
      "div",
      { class: "row" },
      button(t("Agree"), agree),
      button(t("Refuse"), () => detach(evening, listing, t("Refuse"))),
    ),
  );
}

/**
 * @param {Evening} evening
 * @param {Listing} listing
 * @param {string} action
 */
async function detach({ table, step }, listing, action) {
  const circle = circleCalled(listing);
  const message = listing.tab
    ? t("The night leaves {circle}, and is settled at this table.", { circle })
    : t("The night leaves {circle}. Nothing changes at this table.", { circle });
  if (await confirmed({ title: action, message, action, danger: true })) {
    await step(() => twice(() => table.request("DELETE", `/circles/${listing.id}`)));
  }
}
