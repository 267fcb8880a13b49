import { explain } from "../core/api.js";
import { button, guarded } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field, form, submitButton } from "../core/fields.js";
import { findLink } from "../core/links.js";
import { myTables } from "../core/my-tables.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { day, listed, t, tn } from "../core/words.js";
import { outcomeInWords } from "./changes.js";
import { change, circle } from "./circle.js";
import { agreedToAdd } from "./copies.js";
import { openPastNight } from "./past-night.js";

export function openAddNight() {
  const link = field({
    label: t("A table's link"),
    placeholder: t("Paste it here"),
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
  });

  /** @param {string} table */
  async function add(table) {
    if (!(await agreedToAdd(circle.token, table))) return;
    const { outcome } = await change({ type: "add_night", table });
    sheet.close();
    toast(outcomeInWords(outcome));
  }

  async function addPasted() {
    const path = findLink(link.input.value)?.path ?? "";
    if (!path.startsWith("/t/")) {
      link.setError(t("That is not a table's link. Open the table and tap “Copy link”."));
      return;
    }
    await add(path.slice("/t/".length)).catch((error) => link.setError(explain(error)));
  }

  function typeOne() {
    sheet.close();
    openPastNight();
  }

  const rows = myTables()
    .filter(({ gone }) => !gone)
    .map(({ token, name, players, hand, date }) => {
      // Its finished hands are all that tell a table from a copy that was played on.
      const hands = tn("{count} hand", "{count} hands", hand - 1);
      const details = [date && day(date), hands, name && listed(players)];
      return el(
        "button",
        { type: "button", onclick: guarded(() => add(token)) },
        el("bdi", {}, name || listed(players)),
        el("span", { class: "hint" }, details.filter(Boolean).join(" · ")),
      );
    });
  const sheet = openSheet({
    title: t("Add a night"),
    content: [
      rows.length > 0 && el("h3", { class: "label" }, t("Tables on this phone")),
      rows.length > 0 && el("div", { class: "menu" }, rows),
      form(addPasted, link.element, submitButton(t("Add"))),
      el(
        "p",
        { class: "hint" },
        t("Members see the names and scores of a night added here, and not its table's link."),
      ),
      button(t("Type in a past night"), typeOne),
    ],
  });
}
