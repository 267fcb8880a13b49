// Bringing in a group's old spreadsheet. Nothing is stored until its preview has been seen.
import { ApiError, explain } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { el, fill } from "../../core/dom.js";
import { openSheet } from "../../core/sheet.js";
import { toast } from "../../core/toast.js";
import { t, tn } from "../../core/words.js";
import { changes, circle, refresh } from "../circle.js";
import { gameChoice } from "../game-choice.js";
import { earlierImports } from "./earlier.js";
import { encodingQuestion, otherReadings } from "./encodings.js";
import { dateQuestions, sheetsAndColumns } from "./layout.js";
import { leftOut, nightsFound, peopleFound, seriousWarnings } from "./preview.js";
import { preview as previewOf, send } from "./requests.js";
import { rivalDecisions } from "./rivals.js";

/** @import { Chosen, Preview } from "./types.js" */
/**
 * A preview and the choices that gave it, so that what is stored is what was seen.
 * @typedef {{file: Blob, chosen: Chosen, preview: Preview, rivals: ReturnType<typeof rivalDecisions>}} Read
 */

/**
 * What was in the sheet when it closed, since a stray tap can close it.
 * @type {{text: string, read: {file: Blob, chosen: Chosen} | null}}
 */
let draft = { text: "", read: null };

export function openImport() {
  /** @type {Read | null} */
  let read = null;
  /** @type {{file: Blob, readings: import("./encodings.js").Reading[]} | null} */
  let question = null;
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
    placeholder: `${t("Date")}, Ann, Ken, May\n2025/3/7, 120, -40, -80`,
    oninput: () => fill(trouble),
  });
  cells.value = draft.text;
  const pasted = el(
    "div",
    { class: "field" },
    el("label", { class: "label", for: cells.id }, t("Or copy the cells and paste them here")),
    cells,
  );
  const picker = el("input", { type: "file", hidden: true, onchange: previewChosen });

  /**
   * One request at a time. The controls wait for it, so that no choice is made on a stale preview.
   * @param {() => Promise<void>} work
   */
  async function waitFor(work) {
    if (busy) return;
    busy = true;
    fill(trouble);
    sheet.dialog.setAttribute("aria-busy", "true");
    fill(action, t("One moment…"));
    await work().catch((error) => fill(trouble, explain(error)));
    busy = false;
    sheet.dialog.removeAttribute("aria-busy");
    sheet.redraw();
  }

  /** @param {Blob} file @param {Chosen} chosen @param {Preview} preview */
  function show(file, chosen, preview) {
    read = { file, chosen, preview, rivals: rivalDecisions(preview.rivals, () => sheet.redraw()) };
  }

  function turnPage() {
    sheet.redraw();
    sheet.dialog.scrollTo(0, 0);
  }

  /** @param {Blob} file @param {Chosen} [chosen] */
  async function start(file, chosen = {}) {
    await waitFor(async () => {
      try {
        show(file, chosen, await previewOf(file, chosen));
      } catch (error) {
        const isText = error instanceof ApiError && error.code === "encoding";
        const readings = isText ? await otherReadings(file) : [];
        if (!readings.length) throw error;
        question = { file, readings };
      }
    });
    turnPage();
  }

  async function previewChosen() {
    // One byte too many is enough to be told the limit, without sending a whole video.
    const head = picker.files?.[0]?.slice(0, circle.largest_file + 1);
    if (!head) return;
    // A phone may take back its permission to read the file before the second request.
    const bytes = await head.arrayBuffer().catch(() => null);
    picker.value = "";
    if (bytes) await start(new Blob([bytes]));
    else fill(trouble, t("That file could not be opened. Save it to this phone first."));
  }

  const previewPasted = () =>
    cells.value.trim()
      ? start(new Blob([cells.value]))
      : fill(trouble, t("Choose a file, or paste some cells."));

  /** @param {Read} seen */
  function store({ file, chosen, rivals }) {
    if (rivals.undecided()) {
      fill(trouble, t("First choose which totals to keep."));
      return sheet.body.querySelector(".rivals")?.scrollIntoView({ block: "center" });
    }
    return waitFor(async () => {
      const more = { game: game.read(), ...rivals.query() };
      const { added } = await send(file, chosen, more).finally(refresh);
      finish();
      toast(
        added
          ? tn("{count} night imported.", "{count} nights imported.", added)
          : t("The circle has all of these nights already."),
      );
    });
  }

  function finish() {
    sheet.close();
    draft = { text: "", read: null };
  }

  function goBack() {
    if (busy) return;
    if (read) read = null;
    else question = null;
    fill(trouble);
    turnPage();
  }

  /** The words on the main button. */
  const action = el("span");

  /** @param {string} label @param {() => unknown} tap @param {string} [kind] */
  function foot(label, tap, kind = "primary") {
    fill(action, busy ? t("One moment…") : label);
    return el("div", { class: "sheet-foot" }, trouble, button(action, tap, kind));
  }

  const asking = () => [
    el(
      "p",
      {},
      t("Use a row for each night and a column for each person, or rows of date, name and amount."),
    ),
    button(t("Choose a file (.xlsx or CSV)"), () => picker.click()),
    picker,
    pasted,
    ...earlierImports(),
    foot(t("Preview"), previewPasted),
  ];

  /** @param {NonNullable<typeof question>} asked */
  const askingEncoding = ({ file, readings }) => [
    ...encodingQuestion(readings, ({ encoding, preview }) => {
      show(file, { encoding }, preview);
      turnPage();
    }),
    foot(t("Use another file"), goBack, ""),
  ];

  /** @param {Read} seen */
  function previewing(seen) {
    const { file, chosen, preview, rivals } = seen;
    const choose = (/** @type {Chosen} */ change) => {
      const next = { ...chosen, ...change };
      waitFor(async () => show(file, next, await previewOf(file, next)));
    };
    const back = question ? t("The names look wrong") : t("Use another file");
    const dates = dateQuestions(preview, chosen, choose);
    const layout = sheetsAndColumns(preview, chosen, choose);
    if (preview.problem) {
      // It stays in sight while a column is changed.
      if (!trouble.textContent) fill(trouble, preview.problem.message);
      return [...dates, ...layout, foot(back, goBack, "")];
    }
    const count = preview.added - rivals.skipped();
    return [
      nightsFound(preview),
      rivals.draw(),
      seriousWarnings(preview),
      ...dates,
      ...peopleFound(preview),
      count > 0 && game.element,
      ...layout,
      leftOut(preview),
      button(back, goBack, "quiet"),
      count > 0
        ? foot(tn("Import {count} night", "Import {count} nights", count), () => store(seen))
        : foot(t("Done"), finish),
    ];
  }

  const sheet = openSheet({
    title: t("Import old results"),
    className: "import",
    follows: changes,
    screen: () => (read ? previewing(read) : question ? askingEncoding(question) : asking()),
    onClose() {
      draft = { text: cells.value, read };
    },
  });
  if (draft.read) start(draft.read.file, draft.read.chosen);
}
