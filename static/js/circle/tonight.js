import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { closeAllSheets, openSheet } from "../core/sheet.js";
import { t, tn } from "../core/words.js";
import { openTableForm } from "../open/table-form.js";
import { circle } from "./circle.js";
import { openOnce } from "./open-tonight.js";
import { lastTime, whoCame } from "./who-came.js";

export function openTonight() {
  /** @type {string[]} */
  const came = [];
  const note = t(
    "While it is in play, everyone with the circle's link is led to this table and can watch.",
  );
  const picker = whoCame(came, () => sheet.redraw());

  function asLastTime() {
    came.push(...lastTime().filter((name) => !came.includes(name)));
    sheet.redraw();
  }

  async function next() {
    picker.addTyped();
    const last = circle.last_time;
    await openTableForm({
      title: t("Open tonight's table"),
      game: last?.game,
      fields: last ? { mode: last.mode, rules: last.rules } : undefined,
      anyoneScores: last?.anyone_scores,
      people: came.length ? [...came] : undefined,
      send: openOnce,
      note,
      onOpened: closeAllSheets,
    });
  }

  const sheet = openSheet({
    title: t("Who came tonight?"),
    screen: () => [
      el("p", { class: "hint" }, t("They sit down in the order that you tick. The rest wait.")),
      lastTime().length > 0 && button(t("The same as last time"), asLastTime),
      ...picker.draw(),
      el("p", { class: "caution" }, note),
      el(
        "div",
        { class: "sheet-foot" },
        button(
          came.length ? tn("Next: {count} person", "Next: {count} people", came.length) : t("Next"),
          next,
          "primary",
        ),
      ),
    ],
  });
}
