// The secret links that this phone has opened: with no login, this list is the way back to them.

import { confirmed } from "../core/confirm.js";
import { el, fill, find } from "../core/dom.js";
import { forgetCircle, myCircles } from "../core/my-circles.js";
import { forgetTable, myTables, unsentCount } from "../core/my-tables.js";
import { day, listed, t, tn } from "../core/words.js";
import { removeButton } from "../open/remove-button.js";

/**
 * @typedef {object} KeptLink
 * @property {string} path
 * @property {string} name
 * @property {string} detail
 * @property {string} badge
 * @property {number} seen milliseconds since 1970
 * @property {() => void} forget
 * @property {string} [warning]
 */

const SHOWN_AT_FIRST = 4;
let showingAll = false;

/** @param {import("../core/my-tables.js").KnownTable} table @returns {KeptLink} */
function tableLink({ token, name, players, role, closed, hand, seen }) {
  const stage = closed ? t("Finished") : t("Hand {number}", { number: hand });
  const unsent = unsentCount(token);
  return {
    path: `/t/${token}`,
    name: name || listed(players),
    detail: name ? `${stage} · ${listed(players)}` : stage,
    badge: role === "host" ? t("Host") : t("View only"),
    seen,
    forget: () => forgetTable(token),
    warning: unsent ? tn("{count} entry not yet sent", "{count} entries not yet sent", unsent) : "",
  };
}

/** @param {import("../core/my-circles.js").KnownCircle} circle @returns {KeptLink} */
function circleLink({ token, name, nights, seen }) {
  return {
    path: `/c/${token}`,
    name: name || t("A circle of regulars"),
    detail: tn("{count} night", "{count} nights", nights),
    badge: t("Circle"),
    seen,
    forget: () => forgetCircle(token),
  };
}

/** @returns {KeptLink[]} newest first */
function keptLinks() {
  const links = [...myTables().map(tableLink), ...myCircles().map(circleLink)];
  return links.sort((one, other) => other.seen - one.seen);
}

/** @param {KeptLink} link */
async function remove({ name, forget }) {
  const agreed = await confirmed({
    title: t("Take “{name}” off this list?", { name }),
    message: t("Nothing is deleted, but you will need its link to get back in."),
    action: t("Take it off"),
    danger: true,
  });
  if (!agreed) return;
  forget();
  showKeptLinks();
}

/** @param {KeptLink} link */
function row(link) {
  const { path, name, detail, badge, seen, warning } = link;
  return el(
    "li",
    {},
    el(
      "a",
      { href: path },
      el("strong", {}, name),
      el("span", { class: "kept-badge" }, badge),
      el("span", { class: "hint" }, `${day(seen)} · ${detail}`),
      warning && el("span", { class: "error" }, warning),
    ),
    // This row may be the only way back to entries that the server has not got.
    !warning && removeButton(t("Take {name} off this list", { name }), () => remove(link)),
  );
}

export function showKeptLinks() {
  const links = keptLinks();
  const shown = links.filter((link, age) => showingAll || age < SHOWN_AT_FIRST || link.warning);
  fill(find("#kept ul"), shown.map(row));
  find("#kept").hidden = !links.length;
  find("#kept-all").hidden = shown.length === links.length;
}

find("#kept-all").addEventListener("click", () => {
  showingAll = true;
  showKeptLinks();
  find(`#kept li:nth-child(${SHOWN_AT_FIRST + 1}) a`).focus();
});
