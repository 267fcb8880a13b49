// Everything that is not on the felt: a few things for tonight, and the rest folded away.
import { button, guarded } from "../core/controls.js";
import { el, icon } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { language, t } from "../core/words.js";
import { askWhose, scorersSwitch } from "../manage/scorers.js";
import { ICONS } from "./icons.js";
import { menuRows } from "./menu-rows.js";
import { languageLinks, seatChooser, switches, textSizes } from "./phone-settings.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../sync/table.js" */
/** @import { Row } from "./menu-rows.js" */

/** With the way home, the scorers' switch, two folds and the cross, that makes ten controls. */
const MOST_ROWS_AT_FIRST = 5;

/** @param {Child[]} children */
const tiles = (...children) => el("div", { class: "tiles" }, children);

/** @type {(title: string, digest: string, ...content: Child[]) => HTMLElement} */
const fold = (title, digest, ...content) =>
  el(
    "details",
    { class: "folded" },
    el("summary", {}, title, el("span", { class: "hint" }, digest)),
    el("div", { class: "stack menu-group" }, content),
  );

/** @param {Table} table */
const thisPhone = (table) =>
  fold(
    t("This phone only"),
    t("Text size, calls and language"),
    textSizes(),
    switches(table),
    table.view.can.people && seatChooser(table),
    table.view.anyone_scores && button(t("Whose phone is this?"), () => askWhose(table)),
    languageLinks(table),
  );

/**
 * @param {Table} table
 * @param {Row[]} rows
 * @param {(row: Row) => HTMLElement} tile
 */
function more(table, rows, tile) {
  const help = { href: `${table.parts.help}?lang=${language}` };
  const sure = rows.filter((row) => !row.when).map(tile);
  const all = tiles(el("a", help, icon(ICONS.help), t("Help")), ...sure);
  table.request("GET", "/settlement").then(
    (settlement) => all.append(...rows.filter((row) => row.when?.(settlement)).map(tile)),
    () => {}, // Those rows need a signal, so with none they are not missed.
  );
  return fold(t("More"), t("Help, records and the rest"), all);
}

/** @param {Table} table */
export function openMenu(table) {
  /** @param {Row} row */
  const tile = (row) => {
    const onclick = guarded(async () => {
      if (!row.offline) table.needSignal();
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
  const rows = menuRows(table);
  const first = rows.filter(({ rare, when }) => !rare && !when).slice(0, MOST_ROWS_AT_FIRST);
  const rest = rows.filter((row) => !first.includes(row));

  const { isHost, canScore } = table;
  const hasSameRights = () => table.isHost === isHost && table.canScore === canScore;
  const sheet = openSheet({
    title: t("Menu"),
    onClose: table.subscribe(() => hasSameRights() || sheet.close()),
    content: [
      tiles(...first.map(tile), el("a", { href: "/" }, icon(ICONS.home), t("Start page"))),
      isHost && canScore && table.view.can.undo && scorersSwitch(table),
      el("div", { class: "menu-folds" }, thisPhone(table), more(table, rest, tile)),
    ],
  });
}
