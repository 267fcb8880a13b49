import { explain } from "../core/api.js";
import { button } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { openLine } from "./correction.js";
import { scoreGrid } from "./score-grid.js";

/** @import { Table } from "../sync/types.js" */
/** @import { Pages } from "./types.js" */

const FIRST_LINES = 60;
const LONGEST_PAGE = 500;

/**
 * Always from the newest: a correction may have changed any line, and every total after it.
 * @param {Table} table
 * @param {number} wanted
 * @returns {Promise<Pages>}
 */
async function readPages(table, wanted) {
  const { view } = table;
  // Online, every play is an entry, and they would bury the scores.
  const which = view.mode === "score" ? "struck" : "scores";
  const lines = [];
  let before = "";
  do {
    const limit = Math.min(LONGEST_PAGE, wanted - lines.length);
    const page = await table.request("GET", `/history?${which}=1&limit=${limit}&before=${before}`);
    lines.push(...page.entries);
    before = page.next;
  } while (before && lines.length < wanted);
  return { view, lines, more: Boolean(before) };
}

/**
 * Redraws without moving the line that is being read, or a keyboard's focus.
 * @param {HTMLElement} scroller
 * @param {import("../core/dom.js").Child[]} content
 */
function redraw(scroller, content) {
  const top = (/** @type {Element} */ line) => line.getBoundingClientRect().top;
  const lines = [...scroller.querySelectorAll("[id]")];
  const read = scroller.scrollTop > 0 && lines.find((line) => top(line) > top(scroller));
  const place = read ? top(read) : 0;
  const focused = scroller.querySelector(":focus")?.id;
  fill(scroller, content);
  const again = read && document.getElementById(read.id);
  if (again) scroller.scrollTop += top(again) - place;
  if (focused) (document.getElementById(focused) ?? scroller).focus({ preventScroll: true });
}

/** @param {Table} table */
export function openScoreSheet(table) {
  /** @type {Pages | undefined} */
  let pages;
  /** @type {ReturnType<typeof openLine> | undefined} */
  let opened;
  let wanted = FIRST_LINES;
  let loading = false;
  let problem = "";
  let unsentShown = 0;

  const notice = el("div", { class: "score-notice hint", role: "status" });
  const title = t("All entries");
  const scroller = el("div", { class: "scores", role: "group", "aria-label": title, tabindex: 0 });
  openSheet({
    title,
    className: "tall score-sheet",
    content: [notice, scroller],
    onClose: table.subscribe(catchUp),
  });
  draw();
  load();

  function catchUp() {
    if (problem || pages?.view.revision !== table.view.revision) load();
    else if (unsentShown !== table.unsent) draw();
  }

  async function load() {
    if (loading) return;
    loading = true;
    const count = wanted;
    try {
      pages = await readPages(table, count);
      problem = "";
    } catch (error) {
      problem = explain(error);
    }
    loading = false;
    draw();
    if (pages) opened?.(pages);
    if (!problem && (count !== wanted || pages?.view.revision !== table.view.revision)) load();
  }

  function draw() {
    unsentShown = table.unsent;
    const empty = pages && !pages.lines.length && !unsentShown;
    const editable = table.isHost && table.view.mode === "score";
    const advice = editable && t("Tap an entry to correct, strike or add.");
    const status = problem || (empty ? t("Nothing recorded yet") : advice);
    // Rewriting the same words would make a screen reader repeat them.
    if (status !== notice.firstChild?.textContent) {
      fill(notice, status, problem && button(t("Try again"), load, "quiet"));
    }
    const earlier = button(t("Earlier entries"), () => {
      wanted = 2 * (pages?.lines.length ?? 0);
      return load();
    });
    earlier.id = "earlier";
    const grid = scoreGrid(table, pages, (seq) => {
      opened = pages && openLine(table, pages, seq);
    });
    redraw(scroller, [grid, pages?.more && earlier]);
  }
}
