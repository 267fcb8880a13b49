import { button, choices, guarded, toggle } from "../core/controls.js";
import { el, embedded } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { language, t } from "../core/words.js";
import { openClaim, openHandoff } from "../manage/handoff.js";
import { prefer, preferences } from "./preferences.js";
import { switchVoice, tryVoice, voiceAdvice } from "./voice.js";

/** @import { Table } from "../sync/table.js" */

/**
 * @param {Table} table
 * @returns {{label: string, action: () => unknown}[]}
 */
function actions(table) {
  const scoring = table.view.mode === "score";
  /**
   * @param {string} label
   * @param {() => unknown} open
   */
  const online = (label, open) => ({
    label,
    action() {
      table.needSignal();
      return open();
    },
  });
  const rows = [
    table.isHost
      ? online(t("Hand over scoring (code)"), () => openHandoff(table))
      : online(t("Take over scoring (new phone or scorer)"), () => openClaim(table)),
    table.isHost &&
      scoring &&
      online(t("Settings"), async () =>
        (await import("../manage/settings.js")).openSettings(table),
      ),
    table.isHost &&
      scoring &&
      online(t("Names, seats and substitutes"), async () =>
        (await import("../people/people.js")).openPeople(table),
      ),
    online(t("Play again, export and more"), async () =>
      (await import("../manage/manage.js")).openManage(table),
    ),
  ];
  return [...(table.parts.menu?.(table) ?? []), ...rows.filter((row) => row !== false)];
}

/** @param {Table} table */
function switches(table) {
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
  const tablet = matchMedia("(min-width: 40rem) and (min-height: 40rem)").matches;
  return el(
    "div",
    {},
    el("h3", { class: "label" }, t("This phone only")),
    voice.element,
    el(
      "div",
      { class: "voice-test" },
      el("p", { class: "hint" }, voiceAdvice()),
      button(t("Test voice"), tryVoice, "quiet"),
    ),
    plain("animation", t("Animation")),
    "vibrate" in navigator && plain("vibration", t("Vibration")),
    tablet && table.view.mode === "score" && plain("faceOutward", t("Each seat faces its player")),
  );
}

/** @param {Table} table */
export function seatChooser(table) {
  const { token, seats, players } = table.view;
  const { nearest } = preferences;
  return choices({
    label: t("Turn the table: whose seat is nearest?"),
    options: seats.map((value) => ({ value, label: players[value].name })),
    value: nearest.token === token && seats.includes(nearest.player) ? nearest.player : seats[0],
    onChange: (player) => prefer(table, { nearest: { token, player } }),
  }).element;
}

function languageLinks() {
  const next = encodeURIComponent(location.pathname);
  const links = /** @type {string[][]} */ (embedded("languages")).map(([code, name]) => {
    const href = `/language/${code}?next=${next}`;
    const lang = code === "yue" ? "zh-HK" : code;
    return el("a", { class: "choice", href, lang, "aria-current": code === language }, name);
  });
  return el("nav", { class: "options languages", "aria-label": t("Language") }, links);
}

/** @param {Table} table */
export function openMenu(table) {
  const rows = actions(table).map(({ label, action }) => {
    const onclick = guarded(async () => {
      await action();
      sheet.close();
    });
    return el("button", { type: "button", onclick }, label);
  });
  const sheet = openSheet({
    title: t("Menu"),
    content: [
      el("div", { class: "menu" }, rows),
      switches(table),
      table.view.mode === "score" && seatChooser(table),
      languageLinks(),
      el(
        "div",
        { class: "row" },
        el("a", { class: "button", href: table.parts.help }, t("Help")),
        el("a", { class: "button", href: "/" }, t("Start page")),
      ),
    ],
  });
}
