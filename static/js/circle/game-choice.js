import { choices } from "../core/controls.js";
import { t } from "../core/words.js";
import { circle } from "./circle.js";

/**
 * Which game past results were of. It only decides under which filter they count.
 * @param {string} [game]
 */
export function gameChoice(game = "") {
  const games = Object.entries({ ...circle.all_games, "": t("Not stated") });
  const options = games.map(([value, label]) => ({ value, label }));
  const control = choices({ label: t("Which game was it?"), options, value: game, columns: 2 });
  return { element: control.element, read: () => `${control.value}` };
}
