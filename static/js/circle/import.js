// Bringing in a group's old spreadsheet. Nothing is stored until its preview has been seen.
import { ApiError, request } from "../core/api.js";
import { button } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { t, tn } from "../core/words.js";
import { api, circle, refresh } from "./circle.js";
import { gameChoice } from "./game-choice.js";
import { previewParts } from "./import-preview.js";

const PATIENCE = { timeout: 120_000 };

export function openImport() {
  /** @type {{file: Blob, preview: import("./types.js").Preview} | null} */
  let read = null;
  let busy = false;
  const game = gameChoice();
  const trouble = el("p", { class: "error", role: "alert" });
  const cells = el("textarea", {
    id: "pasted-cells",
    class: "input cells",
    rows: 5,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: `${t("Date")}, 阿明, Ken, May\n2025/3/7, 120, -40, -80`,
    oninput: () => fill(trouble),
  });
  const pasted = el(
    "div",
    { class: "field" },
    el("label", { class: "label", for: cells.id }, t("Or copy the cells and paste them here")),
    cells,
  );
  const picker = el("input", { type: "file", hidden: true, onchange: previewChosen });

  /**
   * @param {Blob} file
   * @param {string} query
   * @returns {Promise<import("./types.js").Preview | void>} nothing once the reason is shown
   */
  async function send(file, query) {
    busy = true;
    fill(trouble);
    sheet.redraw();
    try {
      return await request("POST", api(`/import?${query}`), file, PATIENCE);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      fill(trouble, error.message);
    } finally {
      busy = false;
      sheet.redraw();
    }
  }

  /** @param {Blob} file */
  async function showPreview(file) {
    const preview = await send(file, "preview=1");
    if (!preview) return;
    read = { file, preview };
    sheet.redraw();
    sheet.dialog.scrollTo(0, 0);
  }

  async function previewChosen() {
    // One byte too many is enough to be told the limit, without sending a whole video.
    const start = picker.files?.[0]?.slice(0, circle.largest_file + 1);
    if (!start) return;
    // A phone may take back its permission to read the file before the second request.
    const bytes = await start.arrayBuffer().catch(() => null);
    picker.value = "";
    if (bytes) await showPreview(new Blob([bytes]));
    else fill(trouble, t("That file could not be opened. Save it to this phone first."));
  }

  const previewPasted = () =>
    cells.value.trim()
      ? showPreview(new Blob([cells.value]))
      : fill(trouble, t("Choose a file, or paste some cells."));

  /** @param {Blob} file */
  async function store(file) {
    const done = await send(file, game.read() && `game=${game.read()}`);
    refresh();
    if (!done) return;
    sheet.close();
    toast(
      done.added
        ? tn("{count} night imported.", "{count} nights imported.", done.added)
        : t("The circle has all of these nights already."),
    );
  }

  function startAgain() {
    read = null;
    fill(trouble);
    sheet.redraw();
  }

  /** @param {string} label @param {() => unknown} action */
  const foot = (label, action) =>
    el(
      "div",
      { class: "sheet-foot" },
      trouble,
      button(busy ? t("One moment…") : label, () => busy || action(), "primary"),
    );

  const asking = () => [
    el(
      "p",
      {},
      t("Use a row for each night and a column for each person, or rows of date, name and amount."),
    ),
    button(t("Choose a file (.xlsx or CSV)"), () => picker.click()),
    picker,
    pasted,
    foot(t("Preview"), previewPasted),
  ];

  /** @param {NonNullable<typeof read>} found */
  const previewing = ({ file, preview }) => [
    ...previewParts(preview),
    preview.added > 0 && game.element,
    button(t("Use another file"), startAgain, "quiet"),
    preview.added > 0
      ? foot(tn("Import {count} night", "Import {count} nights", preview.added), () => store(file))
      : foot(t("Done"), () => sheet.close()),
  ];

  const sheet = openSheet({
    title: t("Import old results"),
    screen: () => (read ? previewing(read) : asking()),
  });
}
