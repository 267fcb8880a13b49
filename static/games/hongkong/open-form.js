// Stakes and house rules, for opening a table and for its settings.
import { el } from "../../js/core/dom.js";
import { language, listed, t } from "../../js/core/words.js";
import {
  asSettings,
  fold,
  numberSelect,
  optionChoices,
  seatingOf,
  switchesForm,
} from "../../js/open/rules-form.js";
import { severalWinners } from "../mahjong/form.js";
import { baseName, stakesForm } from "./stakes-form.js";

/** @param {any} choices the server's defaults and tables */
function options(choices) {
  const { usual } = choices;
  const stakes = stakesForm(choices);
  const switches = switchesForm({
    flowers: { label: t("With flowers") },
    draw_keeps_dealer: { label: t("A draw keeps the deal") },
    multi_win: severalWinners(),
  });
  /** @type {import("./words.js").Pattern[]} */
  const table = choices.patterns;
  const values = table.map(({ key, label, faan }) => ({
    key,
    name: label[language],
    faan,
    select: numberSelect(label[language], [0, choices.most_pattern_faan]),
  }));
  const changed = () => values.filter(({ faan, select }) => select.value !== faan);
  const patterns = fold(
    t("What each pattern is worth"),
    el("p", { class: "hint" }, t("In faan. At 0 a pattern does not count.")),
    el("div", { class: "side-by-side" }, ...values.map(({ select }) => select.element)),
  );

  /** @param {{rules?: Record<string, any>}} fields */
  function write({ rules }) {
    const all = { ...usual, ...rules };
    stakes.write(all);
    switches.write(all);
    for (const { key, faan, select } of values) select.value = all.patterns[key] ?? faan;
  }
  write({});

  return {
    element: stakes.element,
    houseRules: el("div", { class: "stack" }, switches.elements, patterns),
    write,
    read() {
      const rules = stakes.read();
      const own = Object.fromEntries(changed().map(({ key, select }) => [key, select.value]));
      return rules && { rules: { ...rules, ...switches.read(), patterns: own } };
    },
    digest: () =>
      listed([
        ...switches.digest(),
        ...changed().map(({ name, select }) => `${name} ${select.value}`),
      ]),
    /** @param {string} field as the server names it @param {string} message */
    showError: (field, message) => stakes.showError(field.split(".").slice(1), message),
    summary: (/** @type {Record<string, any>} */ { rules }) =>
      `${baseName(rules, choices)} ${rules.min_faan}–${t("{faan} faan", { faan: rules.max_faan })}`,
  };
}

export async function gameForm() {
  const choices = await optionChoices("hongkong");
  return { ...seatingOf(choices), options: () => options(choices) };
}

/**
 * @param {any} choices
 * @param {Record<string, any>} rules
 */
export const settingsForm = (choices, rules) => asSettings(options(choices), rules);
