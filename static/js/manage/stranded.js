// Unsent entries that their own table will not take: reading, moving and discarding them.
import { ApiError, request } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { field, form, submitButton } from "../core/fields.js";
import { findLink } from "../core/links.js";
import { forgetTable, moveUnsent, myTables } from "../core/my-tables.js";
import { copy } from "../core/sharing.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { inWords, Outbox } from "../sync/outbox.js";

/**
 * They arrive halted, so that nothing lands on the other table unseen.
 * @param {string} token
 * @param {import("../core/types.js").View} view the other table's
 */
export function takeUnsentTo(token, view) {
  new Outbox(() => token).halt(t("They were made at another link."));
  moveUnsent(token, view.token);
  return enter(view);
}

/** @param {string} token */
function openMove(token) {
  const { night } = myTables().find((table) => table.token === token) ?? {};
  const sameNight = myTables().find(
    (table) => night && table.night === night && table.token !== token && !table.gone,
  );
  const link = field({
    label: t("The table's new link, or a copy's"),
    hint: t("Nothing is recorded there until you have checked the list."),
    value: sameNight && `${location.origin}/t/${sameNight.token}`,
    inputmode: "url",
    autocapitalize: "off",
  });

  async function move() {
    const [, kind, target] = findLink(link.input.value)?.path.split("/") ?? [];
    if (kind !== "t") {
      return link.setError(t("No table's link found. Copy the entire message and paste it here."));
    }
    if (target === token) {
      return link.setError(t("That is the link that they are waiting for. Paste another."));
    }
    try {
      const view = await request("GET", `/api/tables/${target}`);
      if (view.mode !== "score" || (night && view.night !== night)) {
        return link.setError(
          t("That table is another night, so these entries do not belong there."),
        );
      }
      await takeUnsentTo(token, view);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      link.setError(error.message);
    }
  }

  openSheet({
    title: t("Take them to another link"),
    content: form(move, link.element, submitButton(t("Take them there"))),
  });
}

/** @param {string} token @param {string} [kind] */
export const moveButton = (token, kind) =>
  button(t("Take them to another link"), () => openMove(token), kind);

export const mayDiscard = () =>
  confirmed({ title: t("Discard these entries?"), action: t("Discard"), danger: true });

/**
 * @param {string[]} texts
 * @param {() => unknown} discard
 */
export function copyOrDiscard(texts, discard) {
  const copyList = async () => (await copy(texts.join("\n"))) && toast(t("Copied"));
  return el(
    "div",
    { class: "row" },
    button(t("Copy the list"), copyList),
    button(t("Discard"), async () => (await mayDiscard()) && discard(), "danger"),
  );
}

/** @param {string[]} texts */
export const plainList = (texts) =>
  el(
    "ol",
    { class: "menu entries" },
    texts.map((text) => el("li", {}, text)),
  );

/** @param {string} token of a link that was replaced or deleted */
export function openStranded(token, outbox = new Outbox(() => token)) {
  const texts = outbox.entries.map(inWords);
  const discard = () => {
    outbox.clear();
    forgetTable(token);
    location.replace("/");
  };
  openSheet({
    title: t("Unsent entries"),
    className: "unsent-sheet",
    content: [
      el(
        "p",
        {},
        t("This link no longer works, so these were not sent. They are kept on this phone."),
      ),
      plainList(texts),
      moveButton(token, "primary"),
      copyOrDiscard(texts, discard),
    ],
  });
}
