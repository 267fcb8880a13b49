import { choices, toggle } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { stakesPicker } from "./rules-stakes.js";

const MOST_HORSES = 12;

/** What a new table's form starts from. A test holds these to the server's defaults. */
export const USUAL_RULES = {
  kong: 1000,
  win: 2000,
  horse: 2000,
  max_horses: 4,
  discarder_pays_all: false,
  multi_win: false,
  chase: false,
};

/** @typedef {typeof USUAL_RULES} Rules */

/**
 * Stakes and house rules, for opening a table and for its settings.
 * @param {Partial<Rules>} [rules]
 * @param {HTMLElement[]} [afterStakes] the caller's own fields, which come before the switches
 */
export function rulesForm(rules = {}, afterStakes = []) {
  const stakes = stakesPicker();
  const paysAll = toggle({
    label: t("Discarder pays for all"),
    hint: t("The discarder pays every other seat's share"),
  });
  const multiWin = toggle({
    label: t("Several winners"),
    hint: t("More than one player can win on one discard"),
  });
  const chase = toggle({
    label: t("Landlord (chase)"),
    hint: t("Side payments in the middle of a hand"),
  });
  const horses = choices({
    label: t("Most horses"),
    columns: 5,
    options: Array.from({ length: MOST_HORSES + 1 }, (_, value) => ({ value, label: `${value}` })),
  });
  const more = el("details", { class: "rare-rules" }, el("summary", {}, t("More")), horses.element);

  /** @param {Partial<Rules>} given */
  function write(given) {
    const shown = { ...USUAL_RULES, ...given };
    stakes.write(shown);
    paysAll.input.checked = shown.discarder_pays_all;
    multiWin.input.checked = shown.multi_win;
    chase.input.checked = shown.chase;
    horses.set(shown.max_horses);
    more.open = shown.max_horses !== USUAL_RULES.max_horses;
  }
  write(rules);

  return {
    element: el("div", { class: "stack" }, stakes.element, afterStakes, [
      paysAll.element,
      multiWin.element,
      chase.element,
      more,
    ]),
    write,
    /** @returns {Rules | null} null once the reason is shown beside its field */
    read() {
      const amounts = stakes.read();
      return (
        amounts && {
          ...amounts,
          max_horses: Number(horses.value),
          discarder_pays_all: paysAll.input.checked,
          multi_win: multiWin.input.checked,
          chase: chase.input.checked,
        }
      );
    },
    /**
     * @param {string | undefined} field as the server names it, such as `rules.kong`
     * @param {string} message
     * @returns {boolean} whether the field is one of these
     */
    showError: (field, message) => stakes.showError(field?.replace("rules.", "") ?? "", message),
  };
}
