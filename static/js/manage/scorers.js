// Letting anyone with the link score, and saying whose phone this is.
import { anyoneScoresSwitch } from "../core/anyone-scores.js";
import { explain } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { load, save } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { ownPlayer, pickOwnPlayer, whoseQuestion } from "../core/whose-phone.js";
import { t } from "../core/words.js";

/** @import { Table } from "../sync/table.js" */

const FORMAT = 1;
/** The night at which this phone was last asked whose it is. */
let askedAt = load("asked-whose", FORMAT);

/** @param {Table} table */
export function scorersSwitch(table) {
  const { element, input } = anyoneScoresSwitch({
    checked: table.view.anyone_scores,
    async onChange(anyone) {
      input.disabled = true;
      try {
        table.accept(await table.request("PUT", "/scorers", { anyone }));
      } catch (error) {
        toast(explain(error));
      }
      input.disabled = false;
      input.checked = table.view.anyone_scores;
      input.focus();
    },
  });
  return element;
}

/** @param {Table} table */
export const mustSayWhose = ({ view }) =>
  view.anyone_scores && ownPlayer(view) === null && askedAt !== view.night;

/**
 * @param {Table} table
 * @param {() => unknown} [then] once it is answered
 */
export function askWhose({ view }, then) {
  const done = () => {
    askedAt = view.night;
    save("asked-whose", FORMAT, askedAt);
    sheet.close();
    then?.();
  };
  const share = () => {
    pickOwnPlayer(view, null);
    done();
  };
  const sheet = openSheet({
    title: t("Whose phone is this?"),
    content: [
      el("p", {}, t("The score sheet shows who entered each line.")),
      whoseQuestion(view, t("Which one is you?"), done),
      button(t("It is shared by everyone"), share),
    ],
  });
}
