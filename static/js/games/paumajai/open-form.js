import { t } from "../../core/words.js";
import { openTableForm } from "../../open/table-form.js";
import { rulesForm } from "./rules-form.js";
import { stakesName } from "./rules-stakes.js";

export function openForm() {
  const winds = [t("East"), t("South"), t("West"), t("North")];
  openTableForm({
    game: "paumajai",
    title: t("Open a table"),
    seatCounts: [3, 4],
    seats: 4,
    seatName: (seat) => winds[seat],
    options({ seats, name, names }) {
      const form = rulesForm({}, [seats, names, name]);
      return {
        element: form.element,
        showError: form.showError,
        write: ({ rules }) => form.write(rules),
        read() {
          const rules = form.read();
          return rules && { rules };
        },
        summary: ({ rules }) => stakesName(rules),
      };
    },
  });
}
