// Where the night is settled. A table that has a home asks for nothing.
import { twice } from "../core/api.js";
import { circleCalled } from "../core/circle-name.js";
import { confirmed } from "../core/confirm.js";
import { button, choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { myCircles } from "../core/my-circles.js";
import { t } from "../core/words.js";

/** @import { Evening, Home } from "./types.js" */

/** @param {Evening} evening */
export function homeLead(evening) {
  const { table, settlement } = evening;
  const { home, copy } = settlement;
  if (home?.why) return noLongerHeld(evening, home);
  const separate = t("This table is a copy. The table that it came from is settled separately.");
  return [
    home ? onTheTab(home) : copy && el("p", { class: "in-circle" }, separate),
    table.isHost && homeSwitch(evening),
  ];
}

/**
 * A table never gives a circle's link, so it leads there only on a phone that has been there.
 * @param {Home} home
 */
function onTheTab({ id, name }) {
  const words = name ? t("On the tab of the circle “{name}”", { name }) : t("On the circle’s tab");
  const known = myCircles().find((circle) => circle.id === id);
  return el(known ? "a" : "p", { class: "in-circle", href: known && `/c/${known.token}` }, words);
}

/** @param {Evening} evening */
function homeSwitch({ table, settlement, step }) {
  const agreed = settlement.listings.filter((listing) => listing.agreed);
  const now = agreed.find((listing) => listing.tab);
  if (!agreed.length) return false;
  if (now?.paid_since) {
    const fixed = t(
      "The circle has recorded a payment since, so this night stays on its tab. Record cash in the circle, or ask an organiser.",
    );
    return el("p", { class: "hint" }, fixed);
  }
  const options = [
    { value: undefined, label: t("Settle at the table") },
    ...agreed.map((value) => ({ value, label: t("Put it on the tab"), hint: value.name })),
  ];
  /** @param {typeof now} chosen */
  function onChange(chosen) {
    if (chosen === now) return;
    const route = `/circles/${(chosen ?? now)?.id}`;
    const put = () => table.request("PUT", route, { tab: Boolean(chosen) });
    step(() => twice(put));
  }
  const label = t("Where it is settled");
  return choices({ label, hideLabel: true, options, value: now, onChange, columns: 2 }).element;
}

/**
 * @param {Evening} evening
 * @param {Home} home
 */
function noLongerHeld({ table, step }, home) {
  const values = { circle: circleCalled(home) };
  const why = {
    copy: t("Another copy of this night is in {circle}, so this one asks for nothing.", values),
    removed: t("An organiser took this night out of {circle}, so it asks for nothing.", values),
    deleted: t("Its circle was deleted, so this night asks for nothing."),
  };
  const action = t("Settle at the table");
  const message = t(
    "The table will ask for the whole night, less what was paid here. It does not know what was paid in the circle.",
  );
  async function settleHere() {
    if (await confirmed({ title: action, message, action, danger: true })) {
      await step(() => twice(() => table.request("DELETE", "/home")));
    }
  }
  return [
    home.why && el("p", { class: "in-circle" }, why[home.why]),
    table.isHost && button(action, settleHere),
  ];
}
