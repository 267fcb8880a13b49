// Typing in a night that was played on paper, or changing one.
import { parseAmount, points, signed } from "../core/amounts.js";
import { ApiError, request } from "../core/api.js";
import { button, choices, toggle } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { dateField, field } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { watchTries } from "../core/tries.js";
import { t } from "../core/words.js";
import { addingOnce } from "./adding-once.js";
import { api, change, circle } from "./circle.js";
import { gameChoice } from "./game-choice.js";
import { removeNight } from "./money/removing.js";
import { whoCame } from "./who-came.js";

const SIGN = /^\s*[-−–－+＋]/;

/**
 * A phone's keypad has no minus, so won or lost is a choice. A sign that is typed makes it.
 * @param {string} name
 * @param {number | undefined} total
 * @param {() => void} onChange
 */
function resultRow(name, total, onChange) {
  const amount = field({
    label: name,
    inputmode: "decimal",
    value: total === undefined ? "" : points(Math.abs(total)),
  });
  const side = choices({
    label: t("Did {name} win or lose?", { name }),
    hideLabel: true,
    options: [
      { value: 1, label: t("Won") },
      { value: -1, label: t("Lost") },
    ],
    value: total ? Math.sign(total) : undefined,
    onChange() {
      amount.input.value = amount.input.value.replace(SIGN, "");
      amount.setError("");
      onChange();
    },
  });
  amount.input.addEventListener("input", () => {
    const [sign] = SIGN.exec(amount.input.value) ?? [];
    if (sign) side.set(/[+＋]/.test(sign) ? 1 : -1);
    onChange();
  });
  return {
    amount,
    element: el("div", { class: "past-result" }, amount.element, side.element),
    /** @returns {{total?: number, error?: string}} */
    read() {
      const { amount: size, error } = parseAmount(amount.input.value.replace(SIGN, ""));
      if (size && !side.value) return { error: t("Choose won or lost.") };
      return error ? { error } : { total: size && size * Number(side.value) };
    },
  };
}

/**
 * @param {{date: string, results: {total?: number}[]}} typed
 * @returns {Promise<number | undefined>} the id of the latest such night
 */
async function storedAs({ date, results }) {
  /** @param {{total?: number}[]} players */
  const figures = (players) => String(players.map(({ total }) => total));
  /** @type {import("./types.js").Circle} */
  const { nights } = await request("GET", api(`?from=${date}&to=${date}&payments=0`));
  const alike = nights.filter((night) => night.past && figures(night.players) === figures(results));
  return alike.length ? Math.max(...alike.map(({ id }) => id)) : undefined;
}

/**
 * The last new night that was begun, so that a stray tap loses nothing.
 * @type {{open: () => void, tries: import("../core/tries.js").Tries} | undefined}
 */
let begun;

/** @param {number} [id] of the night to change */
export function openPastNight(id) {
  if (id === undefined && begun?.tries.isUnsaved()) return begun.open();
  const night = circle.nights.find((each) => each.id === id);
  const came = night?.players.map(({ name }) => name) ?? [];
  const add = addingOnce("add_past_night", "remove_night", storedAs);
  const tries = watchTries(() => circle.version);
  /** @type {import("../core/sheet.js").Sheet} */
  let sheet;
  const date = dateField(night?.date);
  const title = field({ label: t("A name for the night (optional)"), value: night?.name });
  const game = gameChoice(night?.game);
  const tab = toggle({
    label: t("Put it on the tab"),
    hint: t("Turn this on if it has not been paid. Otherwise it counts only in the standings."),
    checked: night?.covered,
    onChange: showSum,
  });
  const picker = whoCame(came, () => {
    sheet.redraw();
    showSum();
  });
  const sum = el("p", { class: "hint", role: "status" });
  const trouble = el("p", { class: "error", role: "alert" });
  /** @type {Map<string, ReturnType<typeof resultRow>>} */
  const rows = new Map();

  /** @param {string} name */
  function rowOf(name) {
    const total = night?.players.find((player) => player.name === name)?.total;
    const row = rows.get(name) ?? resultRow(name, total, showSum);
    rows.set(name, row);
    return row;
  }

  function showSum() {
    const totals = came.map((name) => rowOf(name).read().total);
    const left = totals.reduce((/** @type {number} */ all, total) => all + (total ?? 0), 0);
    const values = { sum: signed(left) };
    const uneven = tab.input.checked
      ? t("It adds up to {sum}. A night on the tab must add up to zero.", values)
      : t("It adds up to {sum}, not to zero. It can still be saved.", values);
    fill(sum, left !== 0 && !totals.includes(undefined) && uneven);
    fill(trouble);
  }

  /** Null once the reason is shown. */
  function read() {
    picker.addTyped();
    if (!came.length) fill(trouble, t("Tick who played."));
    date.setError(date.input.value ? "" : t("Choose the date."));
    for (const row of came.map(rowOf)) row.amount.setError(row.read().error ?? "");
    const wrong = sheet.body.querySelector("[aria-invalid=true]");
    if (wrong instanceof HTMLElement) wrong.focus();
    if (wrong || !came.length) return null;
    const results = came.map((name) => ({ name, total: rowOf(name).read().total }));
    const details = { name: title.input.value, game: game.read(), tab: tab.input.checked };
    return { date: date.input.value, results, ...details };
  }

  async function save() {
    const fields = read();
    if (!fields) return;
    try {
      await tries.make(() =>
        night ? change({ type: "edit_past_night", target: id, ...fields }) : add(fields),
      );
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(sum);
      return fill(trouble, error.message);
    }
    sheet.close();
    toast(night ? t("Night changed.") : t("Night added."));
  }

  const remove = async () => night && (await removeNight(night.id)) && sheet.close();
  const screen = () => [
    date.element,
    el("h3", { class: "label" }, t("Who came")),
    ...picker.draw(),
    came.map((name) => rowOf(name).element),
    !night?.imported && tab.element,
    game.element,
    title.element,
    night && button(t("Take it out"), remove, "danger"),
    el("div", { class: "sheet-foot" }, sum, trouble, button(t("Save"), save, "primary")),
  ];

  function open() {
    const heading = night ? t("Change a past night") : t("Type in a past night");
    sheet = openSheet({ title: heading, className: "tall", screen });
    showSum();
  }
  if (!night) begun = { open, tries };
  open();
}
