// The frame of every question about people: it is answered for the seats that it was opened on.
import { ApiError } from "../core/api.js";
import { choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { change } from "../entry/change.js";
import { SEATING } from "../sync/seating.js";

/** @import { Child } from "../core/dom.js" */
/** @import { TableEvent, View } from "../core/types.js" */

/**
 * @param {View} view
 * @param {string} label
 * @param {number[]} among
 * @param {(player: number) => void} [onChange]
 */
export function who({ players }, label, among, onChange) {
  const options = among.map((value) => ({ value, label: players[value].name }));
  return choices({ label, options, onChange, columns: 2 });
}

/**
 * @param {import("../sync/types.js").Table} table
 * @param {object} question
 * @param {string} question.title
 * @param {(send: (event: TableEvent) => Promise<void>) => Child[]} question.content
 * @param {() => TableEvent | false} question.answer for 確認; false while there is nothing to send
 * @param {ReturnType<typeof import("../core/fields.js").field>} [question.name] shows a refused name
 * @param {(event: TableEvent) => unknown} [question.after] once the table has taken the answer
 */
export function ask(table, { title, content, answer, name, after }) {
  const { version } = table.shown;
  let sending = false;
  const confirm = submitButton(t("Confirm"));
  const submit = () => {
    const event = answer();
    return event && send(event);
  };
  const fields = form(submit, content(send), el("div", { class: "sheet-foot" }, confirm));
  const check = () => confirm.toggleAttribute("disabled", !answer());
  for (const type of ["click", "input"]) fields.addEventListener(type, check);
  check();
  const sheet = openSheet({ title, content: fields });

  /** @param {TableEvent} event */
  async function send(event) {
    if (sending) return;
    sending = true;
    try {
      const isSeating = SEATING.includes(event.type);
      if (isSeating && version === table.shown.version) await table.record(event);
      else await change(table, version, event);
      sheet.close();
      await after?.(event);
    } catch (error) {
      if (!name || !(error instanceof ApiError) || error.field !== "name") throw error;
      name.setError(error.message);
      name.input.focus();
    } finally {
      sending = false;
    }
  }
}
