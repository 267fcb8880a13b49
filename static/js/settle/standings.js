import { signed, tone } from "../core/amounts.js";
import { el } from "../core/dom.js";
import { t } from "../core/words.js";

/** @typedef {import("./types.js").Standing} Standing */

const LONG_HEADLINE = 14;

/** @param {import("./types.js").Settlement["report"]} report */
export function rankings({ players, biggest_hand: biggest }) {
  const winner = headline(players);
  const size = winner.length > LONG_HEADLINE ? "long" : "";
  const feat = biggest && { ...biggest, name: players[biggest.player].name };
  return el(
    "section",
    {},
    el("div", { class: "hero" }, el("p", { class: `headline ${size}` }, winner)),
    el("h3", { class: "label" }, t("Wins and losses")),
    standings(players.filter(({ played }) => played)),
    feat &&
      el("p", { class: "biggest-hand" }, t("Biggest hand: {name}, {what} (hand {hand})", feat)),
  );
}

/** @param {Standing[]} players */
function headline(players) {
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
function standings(players) {
  const ranked = [...players].sort((one, other) => other.total - one.total);
  const lowest = ranked[ranked.length - 1].total;
  const range = ranked[0].total - lowest || 1;
  const rows = ranked.map(({ name, total, titles }) => {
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
