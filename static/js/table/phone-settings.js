// The part of the menu that changes only this phone.
import { button, choices, guarded, toggle } from "../core/controls.js";
import { el, embedded } from "../core/dom.js";
import { keepOffline } from "../core/offline-copy.js";
import { language, t } from "../core/words.js";
import { prefer, preferences } from "./preferences.js";
import { switchVoice, tryVoice, voiceAdvice } from "./voice.js";

/** @import { Table } from "../sync/table.js" */

/** Seats in a list have no places round the table. */
const isListed = () => Boolean(document.querySelector(".felt.listed"));

export function textSizes() {
  const { dataset } = document.documentElement;
  return choices({
    label: t("Text size"),
    options: [
      { value: "100", label: t("Standard") },
      { value: "150", label: t("Large text") },
      { value: "200", label: t("Largest") },
    ],
    value: dataset.textSize,
    onChange(size) {
      dataset.textSize = size;
      // biome-ignore lint/suspicious/noDocumentCookie: Safari has no Cookie Store
      document.cookie = `text_size=${size}; path=/; max-age=31536000; samesite=lax`;
      // Safari keeps a script's cookie for a week, and the server's for good.
      fetch(`/text-size/${size}`, { redirect: "manual" }).then(
        () => keepOffline(),
        () => {},
      );
    },
  }).element;
}

/** @param {Table} table */
export function switches(table) {
  /**
   * @param {"animation" | "vibration" | "faceOutward"} name
   * @param {string} label
   */
  const plain = (name, label) =>
    toggle({ label, checked: preferences[name], onChange: (on) => prefer(table, { [name]: on }) })
      .element;
  const voice = toggle({
    label: t("Cantonese calls"),
    checked: preferences.voice,
    onChange: (on) => switchVoice(table, on),
  });
  const tablet = matchMedia("(min-width: 640px) and (min-height: 640px)").matches;
  return el(
    "div",
    {},
    voice.element,
    el(
      "div",
      { class: "voice-test" },
      el("p", { class: "hint" }, voiceAdvice()),
      button(t("Test voice"), tryVoice, "quiet"),
    ),
    plain("animation", t("Animation")),
    "vibrate" in navigator && plain("vibration", t("Vibration")),
    tablet &&
      table.view.can.people &&
      !isListed() &&
      plain("faceOutward", t("Each seat faces its player")),
  );
}

/** @param {Table} table */
export function seatChooser(table) {
  const { token, seats, players } = table.view;
  const { nearest } = preferences;
  if (isListed()) return undefined;
  return choices({
    label: t("Turn the table: whose seat is nearest?"),
    options: seats.map((value) => ({ value, label: players[value].name })),
    value: nearest.token === token && seats.includes(nearest.player) ? nearest.player : seats[0],
    onChange: (player) => prefer(table, { nearest: { token, player } }),
  }).element;
}

/** @param {Table} table */
export function languageLinks(table) {
  const next = encodeURIComponent(location.pathname);
  const links = /** @type {string[][]} */ (embedded("languages")).map(([code, name]) => {
    const href = `/language/${code}?next=${next}`;
    const lang = code === "yue" ? "zh-HK" : code;
    // Only once the server has answered: a page that failed to load would take the table away.
    const go = guarded(async () => {
      table.needSignal();
      await table.request("GET", "");
      location.replace(href);
    });
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      go();
    };
    return el(
      "a",
      { class: "choice", href, lang, "aria-current": code === language, onclick },
      name,
    );
  });
  return el(
    "nav",
    { class: "choices", "aria-label": t("Language") },
    el("span", { class: "label", "aria-hidden": true }, t("Language")),
    el("div", { class: "options languages" }, links),
  );
}
