import { confirmed } from "../core/confirm.js";
import { t } from "../core/words.js";

/**
 * Before a night that one circle wrote off goes on another's tab.
 * @param {string} action
 */
export function agreedToAskAgain(action) {
  const message = t(
    "An earlier circle closed this night’s money. On a tab here, the whole night is asked for again, even what was paid in that circle.",
  );
  return confirmed({ title: t("Ask for this night again?"), message, action, danger: true });
}
