import { toggle } from "./controls.js";
import { t } from "./words.js";

/**
 * The one switch that the opening form and a table's menu both show.
 * @param {{checked?: boolean, onChange?: (on: boolean) => void}} state
 */
export const anyoneScoresSwitch = (state) =>
  toggle({
    label: t("Anyone can score"),
    hint: t("Every phone with the link, for 24 hours"),
    ...state,
  });
