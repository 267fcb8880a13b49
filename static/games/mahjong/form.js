// What the mahjong games' forms share.
import { t } from "../../js/core/words.js";

export const severalWinners = () => ({
  label: t("Several winners"),
  hint: t("More than one player can win on one discard"),
});
