// From how many cards a penalty is multiplied: a common way at one tap, or the table's own.
import { button, choices } from "../../js/core/controls.js";
import { el, fill } from "../../js/core/dom.js";
import { listed, t, tn } from "../../js/core/words.js";
import { removeButton } from "../../js/open/remove-button.js";
import { numberSelect } from "../../js/open/rules-form.js";

/** @import { Tier } from "./step.js" */

/** @param {Tier[]} tiers */
const inWords = (tiers) =>
  listed(
    tiers.map(({ from, times }) =>
      tn("×{times} from {count} card", "×{times} from {count} cards", from, { times }),
    ),
  ) || t("No multiplying");

/** @param {{common_tiers: Tier[][], most_tiers: number} & Record<string, any>} limits */
export function tiersForm(limits) {
  /** @type {Tier[]} */
  let tiers = [];
  const common = limits.common_tiers.map(inWords);
  const quick = choices({
    label: t("Multiplying (炒)"),
    columns: 1,
    options: common.map((label) => ({ value: label, label })),
    onChange: (label) => write(limits.common_tiers[common.indexOf(label)]),
  });
  const rows = el("div", { class: "stack" });
  const error = el("p", { class: "error", role: "alert" });
  const add = button(`+ ${t("Add a tier")}`, addTier, "quiet");
  const read = () => tiers.map((tier) => ({ ...tier })).sort((a, b) => a.from - b.from);

  function changed() {
    error.textContent = "";
    quick.set(inWords(read()));
  }

  function addTier() {
    const { from, times } = read().at(-1) ?? { from: 7, times: 1 };
    const next = {
      from: Math.min(from + 1, limits.cards[1]),
      times: Math.min(times + 1, limits.times[1]),
    };
    write([...read(), next]);
  }

  /** @param {Tier} tier */
  function row(tier) {
    const from = numberSelect(t("From (cards)"), limits.cards);
    const times = numberSelect(t("Factor"), limits.times, (number) => `×${number}`);
    from.value = tier.from;
    times.value = tier.times;
    function onchange() {
      Object.assign(tier, { from: from.value, times: times.value });
      changed();
    }
    const remove = () => write(tiers.filter((other) => other !== tier));
    const controls = [from.element, times.element, removeButton(t("Remove this tier"), remove)];
    return el("div", { class: "tier", onchange }, controls);
  }

  /** @param {Tier[]} chosen */
  function write(chosen) {
    tiers = chosen.map((tier) => ({ ...tier }));
    fill(rows, tiers.map(row));
    add.hidden = tiers.length >= limits.most_tiers;
    changed();
  }

  return {
    element: el("div", { class: "stack" }, quick.element, rows, error, add),
    write,
    read,
    digest: () => inWords(read()),
    /** For `refuse`. */
    control: {
      input: rows,
      setError(/** @type {string} */ message) {
        error.textContent = message;
        requestAnimationFrame(() => error.scrollIntoView({ block: "center" }));
      },
    },
  };
}
