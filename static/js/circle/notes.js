// How to pay each person. Only organisers write these, so nobody can put their own account there.
import { ApiError } from "../core/api.js";
import { el } from "../core/dom.js";
import { field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { isolated, t } from "../core/words.js";
import { change, changes, circle } from "./circle.js";

/** @param {import("./types.js").Person} person */
function editNote({ id, name, note }) {
  const text = field({
    label: t("How to pay {name}", { name }),
    value: note,
    dir: "auto",
    placeholder: t("Such as FPS 9123 4567"),
    hint: t(
      "Everyone with the circle's link can read it. It is never in the picture or the export.",
    ),
  });
  async function save() {
    try {
      await change({ type: "note", person: id, note: text.input.value });
      sheet.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      text.setError(error.message);
    }
  }
  const sheet = openSheet({
    title: isolated(name),
    content: form(save, text.element, submitButton(t("Save"))),
  });
  text.input.focus();
}

export function openNotes() {
  /** @param {import("./types.js").Person} person */
  const row = (person) =>
    el(
      "button",
      { type: "button", "data-key": person.id, onclick: () => editNote(person) },
      el("bdi", {}, person.name),
      el("span", { class: "hint" }, person.note ? el("bdi", {}, person.note) : t("No note yet")),
    );
  openSheet({
    title: t("How to pay each person"),
    follows: changes,
    screen: () => [
      el(
        "p",
        {},
        t("Whoever has to pay someone sees that person's note, and copies it with one tap."),
      ),
      el("div", { class: "menu" }, circle.people.map(row)),
    ],
  });
}
