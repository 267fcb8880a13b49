// The form that opens a table of any game: players, name and presets, round the game's own options.
import { ApiError, request } from "../core/api.js";
import { button, choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t, tn } from "../core/words.js";
import { presetShelf } from "./presets.js";

/** @typedef {Record<string, any>} Fields a game's part of the request, such as `{rules}` */
/**
 * @typedef {object} GameOptions
 * @property {HTMLElement} element holds the shared fields too, wherever they suit the game
 * @property {() => Fields | null} read null once the reason is shown
 * @property {(fields: Fields) => void} write
 * @property {(field: string, message: string) => boolean} showError whether the field is its own
 * @property {(fields: Fields) => string} summary names a preset that was given no name
 * @property {(count: number) => void} [setSeats]
 */
/**
 * @typedef {object} GameForm
 * @property {string} game
 * @property {string} title
 * @property {number[]} seatCounts
 * @property {number} seats how many to start with
 * @property {(seat: number) => string} seatName what a player with no name is called
 * @property {(shared: Record<"seats" | "name" | "names", HTMLElement>) => GameOptions} options
 */

/** @param {number} count */
const playerCount = (count) => tn("{count} player", "{count} players", count);

/** @param {GameForm} gameForm */
export function openTableForm({ game, title, seatCounts, seats, seatName, options: makeOptions }) {
  const name = field({
    label: t("Table name"),
    placeholder: t("Optional, such as Friday night"),
  });
  const players = Array.from({ length: Math.max(...seatCounts) }, (_, seat) =>
    field({ label: seatName(seat), placeholder: t("Name (optional)") }),
  );
  const count = choices({
    label: t("Players"),
    options: seatCounts.map((value) => ({ value, label: playerCount(value) })),
    onChange: setSeats,
  });
  const options = makeOptions({
    seats: count.element,
    name: name.element,
    names: el("div", { class: "seat-names" }, ...players.map(({ element }) => element)),
  });
  const presets = presetShelf(game, (preset) => {
    setSeats(preset.players.length);
    options.write(preset.fields);
    [name, ...players].forEach((control, index) => {
      control.input.value = [preset.name, ...preset.players][index] ?? "";
      control.setError("");
    });
  });
  const trouble = el("p", { class: "error", role: "alert" });

  /** @param {number} chosen */
  function setSeats(chosen) {
    count.set(chosen);
    players.forEach(({ element }, seat) => {
      element.hidden = seat >= chosen;
    });
    options.setSeats?.(chosen);
  }

  const typed = () => ({
    name: name.input.value,
    players: players.slice(0, Number(count.value)).map(({ input }) => input.value),
  });

  function keepPreset() {
    const fields = options.read();
    if (!fields) return;
    const unnamed = `${options.summary(fields)} · ${playerCount(Number(count.value))}`;
    presets.keep({ label: name.input.value.trim() || unnamed, ...typed(), fields });
  }

  /** @param {ApiError} error */
  function showError({ field: path = "", message }) {
    const [part, seat] = path.split(".");
    const control = part === "name" ? name : part === "players" && players[Number(seat)];
    if (control) {
      control.setError(message);
      control.input.focus();
    } else if (!options.showError(path, message)) trouble.textContent = message;
  }

  async function start() {
    trouble.textContent = "";
    for (const control of [name, ...players]) control.setError("");
    const fields = options.read();
    if (!fields) return;
    submit.setAttribute("aria-disabled", "true");
    try {
      await enter(await request("POST", "/api/tables", { game, ...typed(), ...fields }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      showError(error);
    } finally {
      submit.removeAttribute("aria-disabled");
    }
  }

  const submit = submitButton(t("Start"));
  setSeats(seats);
  openSheet({
    title,
    content: form(
      start,
      presets.element,
      options.element,
      button(t("Save as my preset"), keepPreset),
      el("div", { class: "sheet-foot" }, trouble, submit),
    ),
  });
}
