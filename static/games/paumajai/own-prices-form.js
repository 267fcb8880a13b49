// 「更多規矩」: most horses, and a table's own prices. A table that uses none never opens it.
import { points } from "../../js/core/amounts.js";
import { toggle } from "../../js/core/controls.js";
import { el } from "../../js/core/dom.js";
import { amountField } from "../../js/core/fields.js";
import { t } from "../../js/core/words.js";
import { fold, numberSelect, refuse } from "../../js/open/rules-form.js";
import { withTimes } from "../mahjong/words.js";
import { multipliersForm } from "./multipliers-form.js";

/** @param {any} choices the server's defaults and limits */
export function ownPricesForm(choices) {
  const { usual } = choices;
  const horses = numberSelect(t("Most horses"), [0, choices.most_horses]);
  const onDiscard = toggle({ label: t("Horses on a discard too") });
  const multipliers = multipliersForm(choices);
  const cap = amountField({
    label: t("Cap"),
    placeholder: t("No cap"),
    hint: t("The most that one share of a win can be"),
  });
  const labels = {
    exposed: t("Exposed (discard)"),
    added: t("Exposed (added)"),
    concealed: t("Concealed"),
  };
  const kongs = Object.entries(labels).map(([kind, label]) => ({
    kind,
    shares: numberSelect(label, [0, choices.most_kong_shares], (count) => `×${count}`),
  }));
  const element = fold(
    t("More rules"),
    multipliers.element,
    cap.element,
    horses.element,
    onDiscard.element,
    el(
      "div",
      { class: "field", role: "group", "aria-label": t("Kong shares") },
      el("b", {}, t("Kong shares")),
      el("div", { class: "side-by-side" }, ...kongs.map(({ shares }) => shares.element)),
    ),
  );

  /** What differs from the usual, in a few words each. */
  function digest() {
    const typedCap = cap.input.value.trim();
    const ownKongs = kongs.some(({ kind, shares }) => shares.value !== usual.kong_shares[kind]);
    return [
      ...multipliers
        .read()
        .filter(({ name }) => name)
        .map(withTimes),
      typedCap && `${t("Cap")} ${typedCap}`,
      horses.value !== usual.max_horses && `${t("Most horses")} ${horses.value}`,
      onDiscard.input.checked && t("Horses on a discard too"),
      ownKongs && `${t("Kong shares")} ${kongs.map(({ shares }) => shares.value).join("/")}`,
    ].filter(Boolean);
  }

  return {
    element,
    digest,
    /** @param {Record<string, any>} rules */
    write(rules) {
      horses.value = rules.max_horses;
      onDiscard.input.checked = rules.horses_on_discard;
      multipliers.write(rules.multipliers);
      cap.input.value = rules.cap === null ? "" : points(rules.cap);
      cap.setError("");
      for (const { kind, shares } of kongs) shares.value = rules.kong_shares[kind];
      element.open = digest().length > 0;
    },
    read() {
      const most = cap.input.value.trim() ? cap.read() : undefined;
      if (most === null) return void refuse(cap);
      return {
        max_horses: horses.value,
        multipliers: multipliers.read(),
        cap: most ?? null,
        horses_on_discard: onDiscard.input.checked,
        kong_shares: Object.fromEntries(kongs.map(({ kind, shares }) => [kind, shares.value])),
      };
    },
    /** @param {string[]} path @param {string} message */
    showError([rule, index], message) {
      if (rule === "multipliers") return multipliers.showError(Number(index), message);
      return rule === "cap" && refuse(cap, message);
    },
  };
}
