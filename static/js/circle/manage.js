import { ApiError, explain, request } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { field, form, submitButton } from "../core/fields.js";
import { forgetCircle } from "../core/my-circles.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { change, currentView, focusOn } from "./circle.js";

/** @param {number} id */
export async function removeNight(id) {
  const night = currentView().nights.find((each) => each.id === id);
  if (!night) return;
  const agreed = await confirmed({
    title: t("Take “{name}” out of the circle?", { name: night.name || night.game_title }),
    message: night.covered
      ? t("It leaves the standings. What was paid stays paid; the table asks for the rest.")
      : t("It leaves the standings and the settle-up. The table itself stays."),
    action: t("Take it out"),
    danger: true,
  });
  if (!agreed) return;
  await change({ type: "remove_night", target: id });
  focusOn("add");
}

export function openRename() {
  const name = field({ label: t("The circle's name"), value: currentView().name });
  const save = () =>
    change({ type: "settings", name: name.input.value }).then(sheet.close, (error) =>
      name.setError(explain(error)),
    );
  const sheet = openSheet({
    title: t("Rename the circle"),
    onClose: () => focusOn("rename"),
    content: form(save, name.element, submitButton(t("Save"))),
  });
}

export async function deleteCircle() {
  const { token, payments } = currentView();
  const agreed = await confirmed({
    title: t("Delete this circle for everyone?"),
    message: payments.length
      ? t("The tables stay, but payments ticked here are lost, so the tables ask for them again.")
      : t("Its link stops working. The tables stay."),
    action: t("Delete the circle"),
    danger: true,
  });
  if (!agreed) return;
  await request("DELETE", `/api/circles/${token}`).catch((error) => {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });
  forgetCircle(token);
  location.replace("/circles");
}
