// An organiser stands in for a table's host, or follows a night that went on at a copy.
import { request, twice } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { enter } from "../core/enter-table.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { outcomeInWords } from "./changes.js";
import { api, change, circle } from "./circle.js";
import { agreedToAdd } from "./copies.js";

/** @param {number} night */
export async function takeOver(night) {
  const question = {
    title: t("Take over this table?"),
    message: t(
      "This phone becomes its host, on the same link. Its present host can then only watch, and everyone there is told.",
    ),
    action: t("Take over"),
  };
  if (!(await confirmed(question))) return;
  await enter(await twice(() => request("POST", api(`/nights/${night}/host`))));
}

/** @param {string} table */
export async function switchTo(table) {
  if (!(await agreedToAdd(circle.token, table))) return;
  toast(outcomeInWords((await change({ type: "add_night", table })).outcome));
}
