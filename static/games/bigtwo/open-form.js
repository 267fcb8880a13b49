// The stake, the way to pay and the tiers, for opening a table and for its settings.
import { points } from "../../js/core/amounts.js";
import { choices } from "../../js/core/controls.js";
import { el } from "../../js/core/dom.js";
import { amountField } from "../../js/core/fields.js";
import { t } from "../../js/core/words.js";
import { asSettings, optionChoices, refuse, seatingOf } from "../../js/open/rules-form.js";
import { tiersForm } from "./tiers-form.js";

/** @param {any} limits @returns {import("../../js/open/types.js").GameOptions} */
function options(limits) {
  const stake = amountField({ label: t("Stake for a card") });
  const pays = choices({
    label: t("Who is paid?"),
    options: [
      { value: "pairs", label: t("Pay the differences"), hint: t("Between every two players") },
      { value: "winner", label: t("Winner takes all"), hint: t("Losers pay only the winner") },
    ],
  });
  const tiers = tiersForm(limits);

  /** @param {{rules?: Record<string, any>}} fields */
  function write({ rules }) {
    const all = { ...limits.usual, ...rules };
    stake.set(all.stake);
    pays.set(all.pays);
    tiers.write(all.tiers);
  }
  write({});

  return {
    element: el("div", { class: "stack" }, stake.element, pays.element),
    houseRules: tiers.element,
    digest: tiers.digest,
    write,
    read() {
      const amount = stake.read();
      if (amount !== null)
        return { rules: { stake: amount, pays: pays.value, tiers: tiers.read() } };
      refuse(stake);
      return null;
    },
    showError: (field, message) =>
      refuse({ "rules.stake": stake, "rules.tiers": tiers.control }[field], message),
    summary: ({ rules }) => t("{amount} a card", { amount: points(rules.stake) }),
  };
}

export async function gameForm() {
  const limits = await optionChoices("bigtwo");
  return { ...seatingOf(limits), options: () => options(limits) };
}

/** @param {import("../../js/core/types.js").View} view */
export const settingsForm = async ({ rules }) =>
  asSettings(options(await optionChoices("bigtwo")), rules);
