import { points } from "../../js/core/amounts.js";
import { choices } from "../../js/core/controls.js";
import { el } from "../../js/core/dom.js";
import { amountField } from "../../js/core/fields.js";
import { t } from "../../js/core/words.js";

/** @typedef {{kong: number, win: number, horse: number}} Stakes */

/** A preset is named by its kong; a win and a horse are each twice that. */
const PRESET_KONGS = [100, 200, 500, 1000, 2000];
const CUSTOM = -1;

/** @param {number} kong @returns {Stakes} */
const preset = (kong) => ({ kong, win: 2 * kong, horse: 2 * kong });

/** @param {Stakes} stakes */
export function stakesName({ kong, win, horse }) {
  return (win === horse ? [kong, win] : [kong, win, horse]).map(points).join("/");
}

/** The usual stakes at one tap, or three typed amounts. */
export function stakesPicker() {
  const fields = {
    kong: amountField({ label: t("Kong") }),
    win: amountField({ label: t("Win") }),
    horse: amountField({ label: t("Per horse") }),
  };
  const all = Object.values(fields);
  const typed = el("div", { class: "typed-stakes" }, ...all.map(({ element }) => element));
  const meaning = el("p", { class: "hint" });
  const picker = choices({
    label: t("Stakes"),
    columns: 3,
    options: [
      ...PRESET_KONGS.map((kong) => ({ value: kong, label: stakesName(preset(kong)) })),
      { value: CUSTOM, label: t("Custom") },
    ],
    onChange: (kong) => (kong === CUSTOM ? choose(CUSTOM) : write(preset(kong))),
  });
  picker.element.append(meaning);

  /** @param {number} choice */
  function choose(choice) {
    picker.set(choice);
    typed.hidden = choice !== CUSTOM;
    meaning.hidden = choice === CUSTOM;
  }

  /** @param {Stakes} stakes */
  function write({ kong, win, horse }) {
    fields.kong.set(kong);
    fields.win.set(win);
    fields.horse.set(horse);
    meaning.textContent = t("Kong {kong} · win {win} · horse {horse}", {
      kong: points(kong),
      win: points(win),
      horse: points(horse),
    });
    choose(PRESET_KONGS.includes(kong) && win === 2 * kong && horse === win ? kong : CUSTOM);
  }

  return {
    element: el("div", { class: "stack" }, picker.element, typed),
    write,
    /** @returns {Stakes | null} */
    read() {
      const amounts = all.map((field) => field.read());
      const [kong, win, horse] = amounts;
      if (kong !== null && win !== null && horse !== null) return { kong, win, horse };
      all[amounts.indexOf(null)].input.focus();
      return null;
    },
    /** @param {string} stake @param {string} message */
    showError(stake, message) {
      const field = new Map(Object.entries(fields)).get(stake);
      if (field) choose(CUSTOM);
      field?.setError(message);
      field?.input.focus();
      return Boolean(field);
    },
  };
}
