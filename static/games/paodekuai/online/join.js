import { ApiError } from "../../../js/core/api.js";
import { askCode } from "../../../js/core/code-sheets.js";
import { el } from "../../../js/core/dom.js";
import { field, form, submitButton } from "../../../js/core/fields.js";
import { openSheet } from "../../../js/core/sheet.js";
import { load, save } from "../../../js/core/storage.js";
import { t } from "../../../js/core/words.js";
import { avatarPicker } from "../open-avatar.js";

const FORMAT = 1;

/** @import { Table } from "../../../js/sync/types.js" */

/**
 * @param {Table} table
 * @param {string} route
 * @param {object} body
 */
async function sit(table, route, body) {
  table.accept(await table.request("POST", route, body));
  // The socket may be older than this device's cookie.
  table.live.restart();
}

/** @param {Table} table */
export const takeKeptSeat = (table) => sit(table, "/seats", {});

/** @param {Table} table */
export function openSeatClaim(table) {
  askCode({
    title: t("I have a seat here"),
    advice: t(
      "A chat app and another browser each count as another phone. Ask the host to tap ⋯, “Seats and names”, then “Move to another phone”, and read you the code. If you are the host, another player can, once the table is playing for you (托管).",
    ),
    label: t("Six-digit seat code"),
    claim: (code) => sit(table, "/seats/claim", { code }),
  });
}

/** @param {Table} table */
export function openJoin(table) {
  const lastTime = load("seat", FORMAT);
  const name = field({
    label: t("Your name"),
    value: lastTime?.name,
    hint: table.view.rules.anonymous
      ? t("Anonymous (游戏匿名): nobody sees it until the match ends.")
      : "",
  });
  const avatar = avatarPicker();
  avatar.set(lastTime?.avatar ?? "");
  const trouble = el("p", { class: "error", role: "alert" });

  async function sitDown() {
    const chosen = { name: name.input.value, avatar: avatar.value };
    try {
      await sit(table, "/seats", chosen);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      name.setError(error.field === "name" ? error.message : "");
      trouble.textContent = error.field === "name" ? "" : error.message;
      return;
    }
    save("seat", FORMAT, chosen);
    sheet.close();
  }

  const sheet = openSheet({
    title: t("Take a seat"),
    content: form(sitDown, name.element, avatar.element, trouble, submitButton(t("Sit down"))),
  });
}
