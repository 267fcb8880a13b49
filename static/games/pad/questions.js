// What the entry sheet asks: a line for each seat, of what they won or lost, or of their chips.
import { signed, tone } from "../../js/core/amounts.js";
import { el } from "../../js/core/dom.js";
import { field } from "../../js/core/fields.js";
import { t } from "../../js/core/words.js";
import { pick } from "../../js/entry/questions.js";
import { draftOf, eventOf, fromChips, fromResults, readBox, readChips } from "./draft.js";
import * as game from "./step.js";

/** @typedef {import("../../js/entry/types.js").Asking & {draft: import("./draft.js").Draft}} Asking */

/** @param {Asking} asking @param {number} player @param {boolean} wins */
function setWins({ draft, change }, player, wins) {
  const others = draft.winners.filter((one) => one !== player);
  change({ winners: wins ? [...others, player] : others });
}

/** @typedef {"result" | "bought" | "left"} Key */

const READERS = { result: readBox, bought: readChips, left: readChips };

/** @param {Asking} asking @param {number} player @param {Key} key @param {string} label */
function keptBox(asking, player, key, label) {
  const { draft, change, once } = asking;
  return once(`${key} ${player}`, () => {
    const made = field({ label, value: draft[key][player], inputmode: "numeric" });
    made.input.addEventListener("input", () => {
      const { sign, error = "" } = READERS[key](made.input.value);
      made.setError(error);
      change({ [key]: { ...draft[key], [player]: made.input.value } });
      if (sign && key === "result") setWins(asking, player, sign > 0);
    });
    return made;
  });
}

/**
 * @param {Asking} asking
 * @param {number} player
 * @param {{key: Key, label: string, implied?: number}} which `implied` counts while it is empty
 */
function box(asking, player, { key, label, implied }) {
  const { element, input } = keptBox(asking, player, key, label);
  const { number, error } = READERS[key](input.value);
  input.placeholder = implied === undefined ? "" : game.whole(implied);
  // 確認 goes to the first `.amount` for as long as there is no entry.
  element.classList.toggle("amount", Boolean(error) || (number ?? implied) === undefined);
  return element;
}

/**
 * @param {Asking} asking
 * @param {(number | undefined)[]} won by seat
 * @param {(player: number, seat: number, name: string) => HTMLElement[]} controls
 */
const lines = ({ setup: { seats, players, rules } }, won, controls) =>
  seats.map((player, seat) => {
    const { name } = players[player];
    const amount = (won[seat] ?? 0) * rules.stake;
    const figure = el("b", { class: tone(amount) }, won[seat] !== undefined && signed(amount));
    const who = el("p", {}, el("bdi", {}, name), figure);
    return el("div", { class: "round-line" }, who, controls(player, seat, name));
  });

/** @param {Asking} asking */
function results(asking) {
  const { won, filled } = fromResults(asking.setup, asking.draft);
  const balance = won[filled[0]] ?? 0;
  return lines(asking, won, (player, seat, name) => [
    pick({
      label: t("Did {name} win or lose?", { name }),
      hideLabel: true,
      className: "numbers",
      options: [
        { value: true, label: t("Won"), disabled: filled.includes(seat) && balance < 0 },
        { value: false, label: t("Lost"), disabled: filled.includes(seat) && balance > 0 },
      ],
      value: filled.includes(seat) && balance ? balance > 0 : asking.draft.winners.includes(player),
      onChange(wins) {
        // A sign left in the box would say the opposite of the tap.
        const { input } = keptBox(asking, player, "result", t("{name}: points", { name }));
        input.value = input.value.replace(/^\s*[-−–－+＋]/, "");
        setWins(asking, player, wins);
      },
    }),
    box(asking, player, {
      key: "result",
      label: t("{name}: points", { name }),
      implied: filled.includes(seat) ? Math.abs(balance) : undefined,
    }),
  ]);
}

/** @param {Asking} asking */
function chips(asking) {
  const { won, usual } = fromChips(asking.setup, asking.draft);
  const headings = ["", t("Bought"), t("Has left")].map((words) => el("span", {}, words));
  return [
    el("div", { class: "round-line headings label", "aria-hidden": true }, headings),
    ...lines(asking, won, (player, _seat, name) => [
      box(asking, player, { key: "bought", label: t("{name}: bought", { name }), implied: usual }),
      box(asking, player, { key: "left", label: t("{name}: has left", { name }) }),
    ]),
  ];
}

/** @param {Asking} asking */
function chipsInAll({ setup, draft }) {
  const each = fromChips(setup, draft);
  const [bought, left] = [each.bought, each.left].map((all) => game.sum(all.map((n) => n ?? 0)));
  if (!bought && !left) return t("Type one purchase, and the others follow it.");
  const values = { bought: game.whole(bought), out: game.whole(Math.abs(left - bought)) };
  if (left < bought) return t("Of {bought} bought, {out} is missing.", values);
  if (left > bought) return t("That is {out} more than the {bought} bought.", values);
  return t("All {bought} chips add up.", values);
}

/** @param {Asking} asking */
function emptyBoxes({ setup, draft }) {
  const { won, filled } = fromResults(setup, draft);
  if (filled.length > 1) return t("That adds up. The empty boxes count as 0.");
  const out = game.sum(won.map((points) => points ?? 0));
  if (!out) return t("The last empty box fills itself in.");
  const values = { out: game.whole(Math.abs(out)) };
  return out > 0
    ? t("{out} is still to be lost. The last empty box fills itself in.", values)
    : t("{out} is still to be won. The last empty box fills itself in.", values);
}

/** @type {import("../../js/entry/types.js").Questions} */
export const questions = {
  game,
  actions: () => [
    { value: "results", label: t("Won or lost"), ownerless: true },
    { value: "chips", label: t("Chips"), ownerless: true },
  ],
  draftOf,
  eventOf,
  ask: (asking) =>
    el("div", { class: "round" }, (asking.draft.action === "chips" ? chips : results)(asking)),
  note: (asking) => (asking.draft.action === "chips" ? chipsInAll : emptyBoxes)(asking),
  refusal(asking) {
    const isOut = game.sum(eventOf(asking.setup, asking.draft)?.points ?? []) !== 0;
    return asking.draft.action === "chips" && isOut ? chipsInAll(asking) : "";
  },
};
