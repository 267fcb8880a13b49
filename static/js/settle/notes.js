import { explain } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { copyButton } from "./sharing.js";

/** @typedef {import("../sync/types.js").Table} Table */

/**
 * How to pay each person who is owed: anyone copies it, and the host writes it.
 * @param {Table} table
 * @param {import("./types.js").Settlement} settlement
 */
export function payeeNotes(table, { transfers, notes, report }) {
  const host = table.isHost;
  return report.players.map(({ name }, player) => {
    const note = notes[player];
    const label = t("To pay {name}", { name });
    const owed = transfers.some(({ to }) => to === player);
    const edit = () => editNote(table, player, label, note);
    return (
      (note || (host && owed)) &&
      el(
        "div",
        { class: "beside payee-note", role: "group", "aria-label": label },
        el("p", { class: "hint" }, label),
        note && copyButton(t("Copy"), note, "quiet"),
        host && button(note ? t("Edit") : t("Add FPS or PayMe"), edit, "quiet"),
        note && el("b", {}, note),
      )
    );
  });
}

/**
 * @param {Table} table
 * @param {number} player
 * @param {string} title
 * @param {string} value
 */
function editNote(table, player, title, value) {
  const { element, input, setError } = field({
    label: t("FPS id, PayMe or phone number"),
    hint: t("Shown here and in the WhatsApp text, never on the picture or the public page."),
    autocapitalize: "off",
    value,
  });
  const save = async () => {
    try {
      if (input.value !== value) await table.send({ type: "note", player, note: input.value });
      sheet.close();
    } catch (error) {
      setError(explain(error));
    }
  };
  const sheet = openSheet({ title, content: form(save, element, submitButton(t("Save"))) });
  input.focus();
}
