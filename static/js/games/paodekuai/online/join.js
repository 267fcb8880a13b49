import { ApiError } from "../../../core/api.js";
import { el } from "../../../core/dom.js";
import { field, form, submitButton } from "../../../core/fields.js";
import { openSheet } from "../../../core/sheet.js";
import { load, save } from "../../../core/storage.js";
import { t } from "../../../core/words.js";
import { avatarPicker } from "../open-avatar.js";

const FORMAT = 1;

/** @param {import("../../../sync/types.js").Table} table */
export function openJoin(table) {
  const lastTime = load("seat", FORMAT);
  const name = field({
    label: t("Your name"),
    value: lastTime?.name,
    hint: table.view.rules.anonymous ? t("游戏匿名: nobody sees it until the match ends.") : "",
  });
  const avatar = avatarPicker();
  avatar.set(lastTime?.avatar ?? "");
  const trouble = el("p", { class: "error", role: "alert" });

  async function sitDown() {
    const chosen = { name: name.input.value, avatar: avatar.value };
    try {
      table.accept(await table.request("POST", "/seats", chosen));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      name.setError(error.field === "name" ? error.message : "");
      trouble.textContent = error.field === "name" ? "" : error.message;
      return;
    }
    save("seat", FORMAT, chosen);
    // The socket may be older than this device's cookie.
    table.live.restart();
    sheet.close();
  }

  const sheet = openSheet({
    title: t("Take a seat"),
    content: form(sitDown, name.element, avatar.element, trouble, submitButton(t("Sit down"))),
  });
}
