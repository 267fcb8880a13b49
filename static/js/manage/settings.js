import { ApiError } from "../core/api.js";
import { el } from "../core/dom.js";
import { field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";

/** @param {import("../sync/table.js").Table} table */
export async function openSettings(table) {
  const before = table.view;
  const rulesForm = await table.parts.rulesForm?.(before);
  const name = field({ label: t("Table name"), value: before.name });

  async function submit() {
    const wanted = rulesForm ? rulesForm.read() : {};
    if (!wanted) return;
    const changed = Object.entries(wanted).filter(
      ([rule, value]) => JSON.stringify(value) !== JSON.stringify(before.rules[rule]),
    );
    const changes = {
      ...(name.input.value !== before.name && { name: name.input.value }),
      ...(changed.length > 0 && { rules: Object.fromEntries(changed) }),
    };
    try {
      if (Object.keys(changes).length) await table.send({ type: "settings", ...changes });
      sheet.close();
    } catch (error) {
      if (!(error instanceof ApiError) || !error.field) throw error;
      if (error.field === "name") {
        name.setError(error.message);
        name.input.focus();
      } else if (!rulesForm?.showError?.(error.field, error.message)) {
        throw error;
      }
    }
  }

  const sheet = openSheet({
    title: t("Settings"),
    content: form(
      submit,
      el(
        "p",
        { class: "hint" },
        t("Changes count from now on. Earlier entries keep their scores."),
      ),
      name.element,
      rulesForm?.element,
      el("div", { class: "sheet-foot" }, submitButton(t("Confirm"))),
    ),
  });
}
