// The game's name and the stake, for opening a table and for its settings.
import { points } from "../../js/core/amounts.js";
import { amountField, field } from "../../js/core/fields.js";
import { t } from "../../js/core/words.js";
import { asSettings, optionChoices, refuse, seatingOf } from "../../js/open/rules-form.js";

/** @param {any} choices @returns {import("../../js/open/types.js").GameOptions} */
function options({ usual }) {
  const title = field({
    label: t("What are you playing?"),
    placeholder: t("Such as poker (optional)"),
    dir: "auto",
  });
  const stake = amountField({ label: t("Stake for a point"), amount: usual.stake });
  return {
    first: title.element,
    element: stake.element,
    write({ rules }) {
      title.input.value = rules?.title ?? usual.title;
      stake.set(rules?.stake ?? usual.stake);
    },
    read() {
      const amount = stake.read();
      if (amount !== null) return { rules: { title: title.input.value, stake: amount } };
      refuse(stake);
      return null;
    },
    showError: (path, message) =>
      refuse({ "rules.title": title, "rules.stake": stake }[path], message),
    summary: ({ rules }) => rules.title || t("{amount} a point", { amount: points(rules.stake) }),
  };
}

export async function gameForm() {
  const choices = await optionChoices("pad");
  return { ...seatingOf(choices), options: () => options(choices) };
}

/** @param {import("../../js/core/types.js").View} view */
export const settingsForm = async ({ rules }) =>
  asSettings(options(await optionChoices("pad")), rules);
