import { ApiError } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field, form, submitButton } from "../core/fields.js";
import { closeAllSheets, openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";

/** @import { Table } from "../sync/table.js" */

const CODE_LIFE_MS = 600_000;

/** @param {Table} table */
export async function openHandoff(table) {
  await table.flushed();
  const { code } = await table.request("POST", "/handoff", {});
  // Counted on this phone's clock, which may not agree with the server's.
  const ends = Date.now() + CODE_LIFE_MS;
  const digits = el("p", { class: "code well" }, code);
  const left = el("p", { class: "hint", role: "timer" });
  const tick = () => {
    const seconds = Math.max(0, Math.round((ends - Date.now()) / 1000));
    const time = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    left.textContent = seconds
      ? t("Works once. {time} left.", { time })
      : t("This code has expired.");
    digits.hidden = !seconds;
  };
  const clock = setInterval(tick, 1000);
  const unsubscribe = table.subscribe(() => table.isHost || closeAllSheets());
  const renew = async () => {
    sheet.close();
    await openHandoff(table);
  };
  const sheet = openSheet({
    title: t("Hand over scoring (code)"),
    content: [
      el("p", {}, t("On the other phone, open this table, tap ⋯, then “Take over scoring”.")),
      digits,
      left,
      button(t("New code"), renew),
    ],
    onClose() {
      clearInterval(clock);
      unsubscribe();
    },
  });
  tick();
}

/**
 * The way on when nobody can issue a code.
 * @param {Table} table
 */
function hostIsDead(table) {
  return button(t("The host's phone is dead"), async () => {
    table.needSignal();
    (await import("./manage.js")).openFork(table);
  });
}

/** @param {Table} table */
export function openClaim(table) {
  const code = field({
    label: t("Six-digit code"),
    class: "input code",
    inputmode: "numeric",
    autocomplete: "one-time-code",
  });
  const claim = async () => {
    const typed = code.input.value.normalize("NFKC").replace(/[\s-]/g, "");
    // A slip of the thumb should not use up one of the five tries.
    if (!/^\d{6}$/.test(typed)) return code.setError(t("The code has six digits."));
    try {
      table.accept(await table.request("POST", "/handoff/claim", { code: typed }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return code.setError(error.message);
    }
    // The socket may be older than this device's cookie.
    table.live.restart();
    closeAllSheets();
  };
  const advice = t("Ask the host to tap ⋯, then “Hand over scoring”, and read you the code.");
  openSheet({
    title: t("Take over scoring (new phone or scorer)"),
    content: [
      form(claim, el("p", {}, advice), code.element, submitButton(t("Confirm"))),
      hostIsDead(table),
    ],
  });
  code.input.focus();
}

/**
 * Says why this phone can only watch, and what to do about it.
 * @param {Table} table
 * @param {HTMLElement} [first] something to offer before that
 */
export function openWatching(table, first) {
  openSheet({
    title: t("View only"),
    content: [
      el("p", {}, t("One phone keeps the score, and the others watch it live.")),
      first,
      el(
        "p",
        { class: "hint" },
        t(
          "Opened this table yourself? A chat app, another browser and the home-screen app each count as another phone. Go back to the one you used, or get a code from it.",
        ),
      ),
      button(t("Take over scoring (new phone or scorer)"), () => openClaim(table)),
      hostIsDead(table),
    ],
  });
}
