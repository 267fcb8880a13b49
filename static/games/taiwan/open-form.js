// Stakes and house rules, for opening a table and for its settings.

import { points } from "../../js/core/amounts.js";
import { choices } from "../../js/core/controls.js";
import { el, find } from "../../js/core/dom.js";
import { amountField } from "../../js/core/fields.js";
import { listed, t } from "../../js/core/words.js";
import {
  asSettings,
  optionChoices,
  refuse,
  seatingOf,
  switchesForm,
} from "../../js/open/rules-form.js";

/** @typedef {Record<string, any>} Rules */

/** @param {Rules} usual */
function options(usual) {
  const styles = [
    { label: t("As in Hong Kong"), hint: t("5/1, with pull"), rules: usual },
    {
      label: t("As in Taiwan"),
      hint: t("100/20, no pull"),
      rules: { ...usual, base: 10_000, unit: 2000, pull: false },
    },
  ];
  const style = choices({
    label: t("Which way do you play?"),
    options: styles.map(({ label, hint }, value) => ({ value, label, hint })),
    onChange: (chosen) => write(styles[chosen]),
  });
  const base = amountField({ label: t("Base") });
  const unit = amountField({ label: t("Each faan") });
  const switches = switchesForm({
    pull: { label: t("Pull"), hint: t("A debt grows by half at each further loss to one player") },
    dealer_bonus: { label: t("Dealer’s extra"), hint: t("One more, and two for each deal kept") },
  });
  const houseRules = el("div", { class: "stack" }, switches.elements);
  houseRules.addEventListener("change", showStyle);

  /** The two ways differ in 拉, and in the word for a 番. */
  function showStyle() {
    const { pull } = switches.read();
    style.set(pull ? 0 : 1);
    find("label", unit.element).replaceChildren(pull ? t("Each faan") : t("Each tai"));
  }

  /** @param {{rules?: Rules}} fields */
  function write({ rules }) {
    const all = { ...usual, ...rules };
    base.set(all.base);
    unit.set(all.unit);
    switches.write(all);
    showStyle();
  }
  write({});

  function read() {
    const amounts = { base: base.read(), unit: unit.read() };
    if (amounts.base === null) refuse(base);
    else if (amounts.unit === null) refuse(unit);
    else if (amounts.unit === 0) refuse(unit, t("This must be more than 0."));
    else return { rules: { ...amounts, ...switches.read() } };
    return null;
  }

  const typed = el("div", { class: "side-by-side" }, base.element, unit.element);
  return {
    element: el("div", { class: "stack" }, style.element, typed),
    houseRules,
    write,
    read,
    digest: () => listed(switches.digest()),
    /** @param {string} field as the server names it @param {string} message */
    showError: (field, message) =>
      refuse({ "rules.base": base, "rules.unit": unit }[field], message),
    summary: (/** @type {Rules} */ { rules }) => `${points(rules.base)}/${points(rules.unit)}`,
  };
}

export async function gameForm() {
  const { usual, seating } = await optionChoices("taiwan");
  return { ...seatingOf({ seating }), options: () => options(usual) };
}

/** @param {import("../../js/core/types.js").View} view */
export async function settingsForm({ rules }) {
  return asSettings(options((await optionChoices("taiwan")).usual), rules);
}
