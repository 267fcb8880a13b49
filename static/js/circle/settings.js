// The circle's name, its treasurer, where its nights are settled, and its named seasons.
import { explain } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field, form, listField, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { change, circle } from "./circle.js";

/**
 * @param {string} title
 * @param {ReturnType<typeof field>} name shows a refusal
 * @param {() => Record<string, unknown>} event
 * @param {...HTMLElement} more
 */
function openNaming(title, name, event, ...more) {
  const save = () => change(event()).then(sheet.close, (error) => name.setError(explain(error)));
  const sheet = openSheet({
    title,
    content: form(save, name.element, more, submitButton(t("Save"))),
  });
}

export function openSettings() {
  let { treasurer } = circle;
  const name = field({ label: t("The circle's name"), value: circle.name });
  const settle = choices({
    label: t("Where new nights are settled"),
    options: [
      { value: "tab", label: t("Put it on the tab"), hint: t("Pay for many nights at once") },
      { value: "table", label: t("Settle at the table"), hint: t("The circle keeps standings") },
    ],
    value: circle.settle,
  });
  const keeper = listField({
    label: t("Treasurer"),
    none: t("No treasurer"),
    options: circle.people.map(({ id, name }) => ({ value: id, label: name })),
    value: treasurer ?? undefined,
    hint: t("Those who owe pay the treasurer, and the treasurer pays those who are owed."),
    onChange: (id) => (treasurer = id ?? null),
  });
  const event = () => ({
    type: "settings",
    name: name.input.value,
    settle: settle.value,
    treasurer,
  });
  openNaming(t("Circle settings"), name, event, keeper, settle.element);
}

export function openSeason() {
  const { from, to } = circle;
  const name = field({ label: t("A name for the season"), placeholder: t("Spring Cup") });
  const hint = el("p", { class: "hint" }, t("Everyone can then pick it above the standings."));
  const event = () => ({ type: "season", name: name.input.value, from, to });
  openNaming(t("Save these dates as a season"), name, event, hint);
}

export async function cancelSeason() {
  const season = circle.seasons.find(({ from, to }) => from === circle.from && to === circle.to);
  if (!season) return;
  const title = t("Remove the season “{name}”?", { name: season.name });
  const message = t("Only the name goes. Its nights and results stay.");
  if (await confirmed({ title, message, action: t("Take it out"), danger: true })) {
    await change({ type: "cancel_season", target: season.id });
  }
}
