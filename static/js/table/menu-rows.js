// What the table's menu can do, and when each applies.
import { t } from "../core/words.js";
import { openClaim, openHandoff } from "../manage/handoff.js";
import { ICONS } from "./icons.js";

/** @import { Table } from "../sync/table.js" */

/**
 * @typedef {object} Row
 * @property {string} label
 * @property {string} [icon]
 * @property {() => Promise<(table: Table) => unknown>} load gives what the row does
 * @property {boolean} [rare] is folded away
 * @property {boolean} [offline] works with no signal
 * @property {boolean} [stays] leaves the menu open
 * @property {boolean} [danger]
 * @property {(settlement: any) => boolean} [when] for a row of which only the settle-up can say
 *   whether it applies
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
  // A table whose night has moved takes no more events.
  if (table.view.moved_to) return [];
  return [
    ...(table.parts.menu?.(table) ?? []).map((row) => ({ ...row, load: async () => row.action })),
    canScore &&
      can.people && {
        label: t("Names, seats and substitutes"),
        icon: ICONS.people,
        offline: true,
        load: async () => (await import("../people/people.js")).openPeople,
      },
    canScore &&
      can.people &&
      !closed && {
        label: t("Shuffle seats"),
        icon: ICONS.shuffle,
        load: async () => (await import("../people/draw-seats.js")).openDrawSeats,
      },
    {
      label: t("Expenses"),
      icon: ICONS.bowl,
      when: isHost || canScore ? undefined : ({ expenses }) => expenses.length > 0,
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
const afterwards = ({ parts, view, isHost }) => [
  !parts.playAgain && {
    label: t("Play again"),
    icon: ICONS.again,
    rare: !view.closed,
    load: async () => (await import("../settle/rematch.js")).openRematch,
  },
  {
    label: t("Save as a spreadsheet"),
    icon: ICONS.grid,
    rare: true,
    stays: true,
    load: async () => (await copies()).downloadCsv,
  },
  {
    label: t("Save a backup"),
    icon: ICONS.download,
    rare: true,
    stays: true,
    load: async () => (await copies()).downloadBackup,
  },
  isHost && {
    label: t("Replace the link"),
    icon: ICONS.link,
    rare: true,
    danger: true,
    load: async () => (await link()).replaceLink,
  },
  isHost && {
    label: t("Delete the table"),
    icon: ICONS.bin,
    rare: true,
    danger: true,
    load: async () => (await link()).deleteTable,
  },
  {
    label: t("Add to a circle"),
    icon: ICONS.cup,
    when: ({ listings }) => !listings.some((/** @type {any} */ { agreed }) => agreed),
    load: async () => (await copies()).addToCircle,
  },
];

/** The most wanted first. @param {Table} table */
export const menuRows = (table) =>
  [...tonight(table), ...afterwards(table)].filter((row) => row !== false);
