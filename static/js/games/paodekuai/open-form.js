// The start page's form: a score table for real cards, or a table where the app deals.
import { choices } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { topLayer } from "../../core/toast.js";
import { t } from "../../core/words.js";
import { openTableForm } from "../../open/table-form.js";
import { avatarPicker } from "./open-avatar.js";
import { fetchOffer, rulesForm } from "./open-rules.js";
import { markTerms, TERMS } from "./terms.js";

/** @param {number} seat */
const seatName = (seat) => t("Player {number}", { number: seat + 1 });

/**
 * @param {import("./open-rules.js").Offer} offer
 * @param {Record<"seats" | "name" | "names", HTMLElement>} shared
 * @returns {import("../../open/table-form.js").GameOptions}
 */
function gameOptions(offer, { seats, name, names }) {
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

  /** @param {string} chosen */
  function setMode(chosen) {
    const online = chosen === "online";
    mode.set(chosen);
    rules.setTable({ online });
    avatar.element.hidden = !online;
    // Online, the others name themselves as they sit down.
    names.classList.toggle("only-mine", online);
    names.querySelector("label")?.replaceChildren(online ? t("Your name") : seatName(0));
  }
  setMode("online");

  const element = el("div", { class: "stack" }, [
    mode.element,
    seats,
    names,
    avatar.element,
    rules.element,
    name,
  ]);
  return {
    element,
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
  };
}

export async function openForm() {
  const offer = await fetchOffer();
  const counts = offer.tables.map(({ players }) => players);
  openTableForm({
    game: "paodekuai",
    title: "四川跑得快",
    seatCounts: [...counts].sort(),
    seats: counts[0],
    seatName,
    options: (shared) => gameOptions(offer, shared),
  });
  markTerms(topLayer());
}
