// This game's part of the opening form: a score table for real cards, or one where the app deals.
import { choices } from "../../js/core/controls.js";
import { el } from "../../js/core/dom.js";
import { t } from "../../js/core/words.js";
import { markTerms } from "./mark-terms.js";
import { avatarPicker } from "./open-avatar.js";
import { ruleLabels } from "./open-notes.js";
import { fetchOffer, rulesForm } from "./open-rules.js";
import { TERMS } from "./terms.js";

/**
 * @param {import("./open-rules.js").Offer} offer
 * @param {import("../../js/open/types.js").FormContext} context
 * @returns {import("../../js/open/types.js").GameOptions}
 */
function gameOptions(offer, { namesGiven, askOnlyMyName }) {
  const rules = rulesForm(offer);
  const avatar = avatarPicker();
  const mode = choices({
    label: t("How will you play?"),
    hideLabel: true,
    options: [
      { value: "online", label: t("Play online"), hint: t("With friends or bots") },
      { value: "score", label: t("Score table"), hint: t("For real cards") },
    ],
    onChange: setMode,
  });
  mode.element.hidden = namesGiven;

  function setMode(chosen = "online") {
    const online = chosen === "online" && !namesGiven;
    mode.set(online ? "online" : "score");
    rules.setTable({ online });
    avatar.element.hidden = !online;
    askOnlyMyName(online);
  }
  setMode();

  return {
    first: mode.element,
    element: el("div", {}, avatar.element),
    houseRules: rules.element,
    digest: () => ruleLabels(rules.read()).join(" · "),
    setSeats: (players) => rules.setTable({ players }),
    read: () => ({
      mode: mode.value,
      rules: rules.read(),
      ...(mode.value === "online" && { avatar: avatar.value }),
    }),
    write(fields) {
      setMode(fields.mode);
      rules.write(fields.rules);
      avatar.set(fields.avatar ?? "");
    },
    showError: () => false,
    summary: (fields) =>
      `${fields.mode === "online" ? t("Play online") : t("Score table")} · ${TERMS[fields.rules.bombs]}`,
    shown: markTerms,
  };
}

/** @returns {Promise<import("../../js/open/types.js").GameForm>} */
export async function gameForm() {
  const offer = await fetchOffer();
  const counts = offer.tables.map(({ players }) => players);
  return {
    seatCounts: [...counts].sort(),
    seats: counts[0],
    seatName: (seat) => t("Player {number}", { number: seat + 1 }),
    options: (context) => gameOptions(offer, context),
  };
}
