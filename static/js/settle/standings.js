import { signed, tone } from "../core/amounts.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";

/** @typedef {import("./types.js").Standing} Standing */

/** @param {Standing[]} players */
export function headline(players) {
  const best = Math.max(...players.map(({ total }) => total));
  const names = players.filter(({ total }) => total === best).map(({ name }) => name);
  const [name, other] = names;
  if (best <= 0) return t("Everyone is level");
  if (names.length === 1) return t("{name} wins the most", { name });
  if (names.length === 2) return t("{one} and {other} share the top", { one: name, other });
  return t("{count} players share the top", { count: names.length });
}

/**
 * Totals as bars either side of zero, highest first.
 * @param {Standing[]} players
 */
export function standings(players) {
  const ranked = [...players].sort((one, other) => other.total - one.total);
  const lowest = ranked[ranked.length - 1].total;
  const range = ranked[0].total - lowest || 1;
  const rows = ranked.map(({ name, total, titles = [] }) => {
    const bar = el("span", { class: tone(total) });
    bar.style.width = `${(100 * Math.abs(total)) / range}%`;
    bar.style.marginLeft = `${(100 * (Math.min(total, 0) - lowest)) / range}%`;
    const pills = titles.flatMap((title) => [" ", el("span", { class: "title" }, title)]);
    return el(
      "li",
      {},
      el("span", { class: "who" }, el("b", {}, name), pills),
      el("b", { class: `figure ${tone(total)}` }, signed(total)),
      el("span", { class: "bar" }, bar),
    );
  });
  return el("ol", { class: "standings" }, rows);
}
