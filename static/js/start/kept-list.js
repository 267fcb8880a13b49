// The secret links that this phone has opened: with no login, these are the way back to them.
import { el, find } from "../core/dom.js";
import { forgetCircle, myCircles } from "../core/my-circles.js";
import { forgetTable, myTables, unsentCount } from "../core/my-tables.js";
import { redraw } from "../core/redraw.js";
import { t } from "../core/words.js";
import { labelOf } from "../open/offers.js";
import { removeButton } from "../open/remove-button.js";
import { circleRow, tableRow } from "./rows.js";

/** @typedef {import("./rows.js").Row & {token: string, forget: (token: string) => void}} Link */

const MOST_IN_PLAY = 2;
const SHOWN_AT_FIRST = 4;
let showingAll = false;

/**
 * What this page has done about each table's unsent entries.
 * @type {Map<string, Omit<import("./rows.js").Unsent, "waiting">>}
 */
export const sending = new Map();

/** @returns {{inPlay: Link[], others: Link[], all: boolean}} last opened first */
export function keptLinks() {
  const tables = myTables().map((table) => {
    const { token } = table;
    const unsent = { ...sending.get(token), waiting: unsentCount(token) };
    return {
      ...tableRow(table, unsent, Date.now(), labelOf(table.game)),
      token,
      forget: forgetTable,
    };
  });
  const circles = myCircles().map((circle) => ({
    ...circleRow(circle),
    token: circle.token,
    forget: forgetCircle,
  }));
  const inPlay = tables.filter((table) => table.inPlay).slice(0, MOST_IN_PLAY);
  const rest = [...tables.filter((table) => !inPlay.includes(table)), ...circles];
  const others = rest
    .sort((one, other) => other.seen - one.seen)
    .filter(({ warning, news }, age) => showingAll || age < SHOWN_AT_FIRST || warning || news);
  return { inPlay, others, all: others.length === rest.length };
}

/** @param {Link} link */
async function remove({ name, token, forget }) {
  const agreed = await (await import("../core/confirm.js")).confirmed({
    title: t("Take “{name}” off this list?", { name }),
    message: t("Nothing is deleted, but you will need its link to get back in."),
    action: t("Take it off"),
    danger: true,
  });
  if (!agreed) return;
  forget(token);
  showKeptLinks();
}

/** @param {Link} link */
function row(link) {
  const { path, name, detail, badge, warning, news } = link;
  return el(
    "li",
    {},
    el(
      "a",
      { href: path, "data-key": path },
      el("strong", {}, el("bdi", {}, name)),
      badge && el("span", { class: "kept-badge" }, badge),
      el("span", { class: "hint" }, detail),
      warning && el("span", { class: "error" }, warning),
      news && el("span", { class: "kept-news gain" }, `✓ ${news}`),
    ),
    // This row may be the only way back to entries that the server has not got.
    !warning && removeButton(t("Take {name} off this list", { name }), () => remove(link)),
  );
}

export function showKeptLinks() {
  const { inPlay, others, all } = keptLinks();
  for (const [section, links] of /** @type {const} */ ([
    ["#in-play", inPlay],
    ["#kept", others],
  ])) {
    redraw(find(`${section} ul`), () => links.map(row));
    find(section).hidden = !links.length;
  }
  find("#kept-all").hidden = all;
  document.body.classList.toggle("returning", inPlay.length + others.length > 0);
}

export function showAllLinks() {
  showingAll = true;
  showKeptLinks();
  find(`#kept li:nth-child(${SHOWN_AT_FIRST + 1}) a`).focus();
}
