// Stakes and house rules, for opening a table and for its settings.
import { el } from "../../js/core/dom.js";
import { listed, t } from "../../js/core/words.js";
import { asSettings, optionChoices, seatingOf, switchesForm } from "../../js/open/rules-form.js";
import { severalWinners } from "../mahjong/form.js";
import { ownPricesForm } from "./own-prices-form.js";
import { stakesName, stakesPicker } from "./stakes-form.js";

/** @param {any} choices the server's defaults and limits */
function options(choices) {
  const stakes = stakesPicker();
  const ownPrices = ownPricesForm(choices);
  const switches = switchesForm({
    discarder_pays_all: {
      label: t("Discarder pays for all"),
      hint: t("The discarder pays every other seat's share"),
    },
    multi_win: severalWinners(),
    chase: { label: t("Landlord (chase)"), hint: t("Side payments in the middle of a hand") },
  });

  /** @param {{rules?: Record<string, any>}} fields */
  function write({ rules }) {
    const all = { ...choices.usual, ...rules };
    stakes.write(all);
    switches.write(all);
    ownPrices.write(all);
  }
  write({});

  return {
    element: stakes.element,
    houseRules: el("div", { class: "stack" }, switches.elements, ownPrices.element),
    write,
    read() {
      const amounts = stakes.read();
      const prices = amounts && ownPrices.read();
      return prices ? { rules: { ...amounts, ...switches.read(), ...prices } } : null;
    },
    digest: () => listed([...switches.digest(), ...ownPrices.digest()].map(String)),
    /** @param {string} field as the server names it, such as `rules.kong` @param {string} message */
    showError(field, message) {
      const path = field.split(".").slice(1);
      return stakes.showError(path[0], message) || ownPrices.showError(path, message);
    },
    summary: (/** @type {Record<string, any>} */ { rules }) => stakesName(rules),
  };
}

export async function gameForm() {
  const choices = await optionChoices("paumajai");
  return { ...seatingOf(choices), options: () => options(choices) };
}

/** @param {import("../../js/core/types.js").View} view */
export async function settingsForm({ rules }) {
  return asSettings(options(await optionChoices("paumajai")), rules);
}
