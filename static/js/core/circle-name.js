import { t } from "./words.js";

/**
 * A circle as a sentence names it, whether or not it was given a name.
 * @param {{name: string}} circle
 */
export const circleCalled = ({ name }) =>
  name ? t("the circle “{name}”", { name }) : t("an unnamed circle");
