// The entry sheet's tabs: one for each common entry, and a last one for all the rare ones.
import { t } from "../core/words.js";
import { pick } from "./questions.js";

/** The action of a draft whose rare entry is not chosen yet. */
export const RARE = "rare";

/**
 * @param {import("./types.js").Asking} asking
 * @param {import("./types.js").Action[]} actions
 */
export function tabs({ draft, change }, actions) {
  const common = actions.filter((action) => !action.rare);
  const rare = actions.filter((action) => action.rare);
  const tab = common.some(({ value }) => value === draft.action) ? draft.action : RARE;
  /** @param {string | number} action */
  function choose(action) {
    const begin = actions.find(({ value }) => value === action)?.begin;
    if (action !== draft.action) change({ action, ...begin });
  }
  return [
    pick({
      label: t("What happened?"),
      hideLabel: true,
      className: "tabs",
      options: [...common, { value: RARE, label: t("More") }],
      value: tab,
      onChange(chosen) {
        if (chosen !== tab) choose(chosen === RARE && rare.length === 1 ? rare[0].value : chosen);
      },
    }),
    tab === RARE &&
      pick({
        label: t("Which entry?"),
        hideLabel: true,
        required: true,
        className: "flowing",
        options: rare,
        value: draft.action,
        onChange: choose,
      }),
  ];
}
