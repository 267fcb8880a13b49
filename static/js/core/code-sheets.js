// Showing and typing a six-digit code: for a handoff, a seat or a circle's organiser.
import { ApiError } from "./api.js";
import { button } from "./controls.js";
import { el } from "./dom.js";
import { field, form, submitButton } from "./fields.js";
import { openSheet } from "./sheet.js";
import { t } from "./words.js";

const SECONDS_BETWEEN_CHECKS = 2;

/** @param {string} state */
function whyDead(state) {
  if (state === "used") return t("This code has been used.");
  if (state === "expired") return t("This code has expired.");
  if (state === "exhausted") return t("Too many wrong tries. This code no longer works.");
  return t("This code has been cancelled.");
}

/** @param {number} seconds */
const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/**
 * Issues a code, and shows it for as long as it works.
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.advice
 * @param {(method: string) => Promise<any>} options.request POST issues, GET checks, DELETE cancels
 * @param {() => void} [options.onClose]
 */
export async function showCode({ title, advice, request, onClose }) {
  let issued = { code: "", ends: 0, state: "live" };
  let ticks = 0;
  const timer = el("p", { class: "hint", role: "timer" });
  const verdict = el("p", { class: "error", role: "status" });

  async function issue() {
    const { code, seconds_left } = await request("POST");
    // Counted on this phone's clock, which may not agree with the server's.
    issued = { code, ends: Date.now() + 1000 * seconds_left, state: "live" };
    count();
  }

  function count() {
    const seconds = Math.max(0, Math.round((issued.ends - Date.now()) / 1000));
    timer.textContent = t("Works once. {time} left.", { time: minutesAndSeconds(seconds) });
    return seconds;
  }

  /** @param {string} state */
  function end(state) {
    issued.state = state;
    verdict.textContent = whyDead(state);
    sheet.redraw();
  }

  async function tick() {
    const asked = issued;
    if (asked.state !== "live") return;
    if (!count()) return end("expired");
    if (++ticks % SECONDS_BETWEEN_CHECKS) return;
    // Whoever may no longer ask has lost their place to this code.
    const status = await request("GET").catch(({ status }) => status === 403 && { state: "used" });
    if (status && status.state !== "live" && asked === issued) end(status.state);
  }

  const cancel = () => request("DELETE").then(() => end("none"));
  async function renew() {
    await issue();
    verdict.textContent = "";
    sheet.redraw();
  }

  await issue();
  const clock = setInterval(tick, 1000);
  const sheet = openSheet({
    title,
    screen: () => [
      el("p", {}, advice),
      issued.state === "live"
        ? [el("p", { class: "code well" }, issued.code), timer]
        : el("p", { class: "code well dead", "aria-hidden": true }, "••••••"),
      verdict,
      button(t("New code"), renew, issued.state === "live" ? "" : "primary"),
      issued.state === "live" && button(t("Cancel this code"), cancel, "danger"),
    ],
    onClose() {
      clearInterval(clock);
      onClose?.();
    },
  });
  return sheet;
}

/**
 * @param {object} options
 * @param {string} options.title
 * @param {string} options.advice
 * @param {string} [options.label] of the field
 * @param {(code: string) => Promise<unknown>} options.claim a refusal is shown beside the field
 * @param {import("./dom.js").Child} [options.otherwise] a way on for someone who can get no code
 */
export function askCode({ title, advice, claim, otherwise, label = t("Six-digit code") }) {
  const code = field({
    label,
    class: "input code",
    inputmode: "numeric",
    autocomplete: "one-time-code",
  });
  const submit = async () => {
    const typed = code.input.value.normalize("NFKC").replace(/[\s-]/g, "");
    // A slip of the thumb should not use up one of the five tries.
    if (!/^\d{6}$/.test(typed)) return code.setError(t("The code has six digits."));
    try {
      await claim(typed);
      sheet.close();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      code.setError(error.message);
    }
  };
  const sheet = openSheet({
    title,
    content: [
      form(submit, el("p", {}, advice), code.element, submitButton(t("Confirm"))),
      otherwise,
    ],
  });
  code.input.focus();
  return sheet;
}
