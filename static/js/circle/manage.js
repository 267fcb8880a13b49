import { ApiError, explain, request } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { field, form, submitButton } from "../core/fields.js";
import { forgetCircle } from "../core/my-circles.js";
import { openSheet } from "../core/sheet.js";
import { day, t } from "../core/words.js";
import { api, change, circle } from "./circle.js";

/** @param {import("./types.js").Night} night */
function whatLeaves({ past, covered }) {
  if (past) return t("It leaves the standings. It can be typed in or imported again.");
  return covered
    ? t("It leaves the standings. What was paid stays paid; the table asks for the rest.")
    : t("It leaves the standings and the settle-up. The table itself stays.");
}

/**
 * @param {number} id
 * @returns {Promise<boolean>} whether it was taken out
 */
export async function removeNight(id) {
  const night = circle.nights.find((each) => each.id === id);
  if (!night) return false;
  const name = night.name || day(night.date, undefined, { dateStyle: "medium" });
  const agreed = await confirmed({
    title: t("Take “{name}” out of the circle?", { name }),
    message: whatLeaves(night),
    action: t("Take it out"),
    danger: true,
  });
  if (agreed) await change({ type: "remove_night", target: id });
  return agreed;
}

export function openRename() {
  const name = field({ label: t("The circle's name"), value: circle.name });
  const save = () =>
    change({ type: "settings", name: name.input.value }).then(sheet.close, (error) =>
      name.setError(explain(error)),
    );
  const sheet = openSheet({
    title: t("Rename the circle"),
    content: form(save, name.element, submitButton(t("Save"))),
  });
}

export async function deleteCircle() {
  const effects = [
    circle.payment_count
      ? t("The tables stay, but payments ticked here are lost, so the tables ask for them again.")
      : t("Its link stops working. The tables stay."),
    circle.night_count &&
      t("Past results that were imported or typed in go with it, so export them first."),
  ];
  const agreed = await confirmed({
    title: t("Delete this circle for everyone?"),
    message: effects.filter(Boolean).join(" "),
    action: t("Delete the circle"),
    danger: true,
  });
  if (!agreed) return;
  await request("DELETE", api()).catch((error) => {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  });
  forgetCircle(circle.token);
  location.replace("/circles");
}
