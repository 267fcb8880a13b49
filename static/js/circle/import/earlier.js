// The circle's earlier imports, each of which can be taken back whole.
import { confirmed } from "../../core/confirm.js";
import { button } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { toast } from "../../core/toast.js";
import { day, t, tn } from "../../core/words.js";
import { change, circle } from "../circle.js";

/** @param {{id: number, nights: number}} earlier */
async function takeBack({ id, nights }) {
  const agreed = await confirmed({
    title: tn("Undo this import of {count} night?", "Undo this import of {count} nights?", nights),
    message: t(
      "Its nights leave the standings, even those changed since. Any that it replaced come back.",
    ),
    action: t("Undo import"),
    danger: true,
  });
  if (!agreed) return;
  await change({ type: "cancel_import", target: id });
  toast(t("The import was undone."));
}

export function earlierImports() {
  const newestFirst = [...circle.imports].sort((one, other) => other.id - one.id);
  const rows = newestFirst.map((earlier) =>
    el(
      "li",
      {},
      el(
        "span",
        { class: "who" },
        el("b", {}, tn("{count} night", "{count} nights", earlier.nights)),
        el(
          "span",
          { class: "hint" },
          day(earlier.at, undefined, { dateStyle: "medium", timeStyle: "short" }),
        ),
      ),
      button(t("Undo import"), () => takeBack(earlier), "quiet"),
    ),
  );
  return rows.length
    ? [el("h3", {}, t("Earlier imports")), el("ul", { class: "figure-list" }, rows)]
    : [];
}
