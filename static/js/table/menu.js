// Everything that is not on the felt, grouped by what people come for.
import { button, guarded } from "../core/controls.js";
import { el, icon } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { language, t } from "../core/words.js";
import { openClaim, openHandoff } from "../manage/handoff.js";
import { askWhose, scorersSwitch } from "../manage/scorers.js";
import { ICONS } from "./icons.js";
import { languageLinks, seatChooser, switches, textSizes } from "./phone-settings.js";

/** @import { Table } from "../sync/table.js" */

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {string} [icon]
 * @property {() => Promise<(table: Table) => unknown>} load gives what the row does
 * @property {boolean} [stays] leaves the menu open
 * @property {boolean} [danger]
 */

const copies = () => import("../manage/copies.js");
const link = () => import("../manage/link.js");

/**
 * @param {Table} table
 * @returns {(Row | false)[]}
 */
function tonight(table) {
  const { can, closed } = table.view;
  const { isHost, canScore } = table;
  return [
    ...(table.parts.menu?.(table) ?? []).map((row) => ({ ...row, load: async () => row.action })),
    canScore &&
      can.people && {
        label: t("Names, seats and substitutes"),
        icon: ICONS.people,
        load: async () => (await import("../people/people.js")).openPeople,
      },
    canScore &&
      can.people &&
      !closed && {
        label: t("Draw for seats"),
        icon: ICONS.shuffle,
        load: async () => (await import("../people/draw-seats.js")).openDrawSeats,
      },
    {
      label: t("Expenses"),
      icon: ICONS.bowl,
      load: async () => (await import("../settle/main.js")).openExpenses,
    },
    isHost &&
      can.settings && {
        label: t("Settings"),
        icon: ICONS.sliders,
        load: async () => (await import("../manage/settings.js")).openSettings,
      },
    isHost
      ? { label: t("Hand over scoring (code)"), icon: ICONS.phone, load: async () => openHandoff }
      : {
          label: t("Take over scoring (new phone or scorer)"),
          icon: ICONS.phone,
          load: async () => openClaim,
        },
    !isHost && {
      label: t("Carry on at a new table"),
      icon: ICONS.copy,
      load: async () => (await copies()).openFork,
    },
  ];
}

/**
 * @param {Table} table
 * @returns {(Row | false)[]}
 */
const nextTime = ({ parts }) => [
  { label: t("Add to a circle"), icon: ICONS.cup, load: async () => (await copies()).addToCircle },
  !parts.playAgain && {
    label: t("Play again"),
    icon: ICONS.again,
    load: async () => (await import("../settle/rematch.js")).openRematch,
  },
];

/**
 * @param {Table} table
 * @returns {(Row | false)[]}
 */
const keeping = ({ isHost }) => [
  {
    label: t("Download CSV"),
    icon: ICONS.grid,
    stays: true,
    load: async () => (await copies()).downloadCsv,
  },
  {
    label: t("Download JSON"),
    icon: ICONS.download,
    stays: true,
    load: async () => (await copies()).downloadBackup,
  },
  isHost && {
    label: t("Replace the link"),
    icon: ICONS.link,
    danger: true,
    load: async () => (await link()).replaceLink,
  },
  isHost && {
    label: t("Delete the table"),
    icon: ICONS.bin,
    danger: true,
    load: async () => (await link()).deleteTable,
  },
];

/** @param {Table} table */
export function openMenu(table) {
  /** @param {Row} row */
  const tile = (row) => {
    const onclick = guarded(async () => {
      table.needSignal();
      const act = await row.load();
      if (!row.stays) sheet.close();
      await act(table);
    });
    const kind = row.danger ? "danger" : null;
    return el(
      "button",
      { type: "button", class: kind, onclick },
      icon(row.icon ?? ICONS.more),
      row.label,
    );
  };
  /** @param {(Row | false)[]} rows */
  const tiles = (rows) =>
    el(
      "div",
      { class: "tiles" },
      rows.map((row) => row && tile(row)),
    );
  /** @type {(title: string, ...content: import("../core/dom.js").Child[]) => HTMLElement} */
  const group = (title, ...content) =>
    el("section", { class: "menu-group" }, el("h3", {}, title), ...content);

  const { isHost, canScore } = table;
  const hasSameRights = () => table.isHost === isHost && table.canScore === canScore;
  const sheet = openSheet({
    title: t("Menu"),
    onClose: table.subscribe(() => hasSameRights() || sheet.close()),
    content: [
      group(
        t("Tonight"),
        tiles(tonight(table)),
        isHost && table.view.can.undo && scorersSwitch(table),
      ),
      group(t("Next time"), tiles(nextTime(table))),
      group(
        t("This phone only"),
        table.view.anyone_scores && button(t("Whose phone is this?"), () => askWhose(table)),
        textSizes(),
        switches(table),
        table.view.can.people && seatChooser(table),
        languageLinks(table),
      ),
      group(t("Records and the link"), tiles(keeping(table))),
      el(
        "div",
        { class: "tiles" },
        el("a", { href: `${table.parts.help}?lang=${language}` }, icon(ICONS.help), t("Help")),
        el("a", { href: "/" }, icon(ICONS.home), t("Start page")),
      ),
    ],
  });
}
