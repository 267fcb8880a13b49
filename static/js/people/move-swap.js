// A swap that was entered late goes back to where it happened, and the scores follow.
import { signed, tone } from "../core/amounts.js";
import { choices } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { toast } from "../core/toast.js";
import { t, tn } from "../core/words.js";
import { ask } from "./question.js";

/**
 * Where the swap could go, with what that would add to each total.
 * @typedef {{before: number, hand: number, hands: number, text: string, deltas: number[]}} Place
 */

/**
 * @param {import("../sync/types.js").Table} table
 * @param {number} seq the swap's
 */
export async function openMoveSwap(table, seq) {
  await table.flushed();
  /** @type {{arrives: number, leaves: number | null, places: Place[], why_no_more?: string}} */
  const offer = await table.request("GET", `/history/${seq}/moves`);
  const { arrives, leaves, places, why_no_more } = offer;
  if (!places.length) return toast(why_no_more ?? t("This swap cannot be moved any further back."));
  const { players, seats } = table.view;
  const names = { name: players[arrives].name, other: leaves === null ? "" : players[leaves].name };
  const effect = el("div", { class: "moved-totals well", role: "status" });

  /** @param {Place} place */
  function preview({ hands, deltas }) {
    // One who adds a seat takes nobody's place, and so changes what everyone paid.
    const changed = new Set([arrives, ...(leaves === null ? seats : [leaves])]);
    const totals = [...changed].map((player) => {
      const { name, total } = players[player];
      const after = total + deltas[player];
      const figure = el("b", { class: tone(after) }, signed(after));
      return el("p", {}, el("bdi", {}, name), el("span", {}, `${signed(total)} → `, figure));
    });
    const moved =
      leaves === null
        ? tn(
            "{count} hand is scored again with {name}:",
            "{count} hands are scored again with {name}:",
            hands,
            names,
          )
        : tn(
            "{count} hand counts for {name}, not {other}:",
            "{count} hands count for {name}, not {other}:",
            hands,
            names,
          );
    // Beneath the chosen hand: a foot that large would hide the hands, in large text.
    place.element.querySelector("[aria-pressed=true]")?.after(effect);
    fill(effect, el("div", { class: "hint" }, moved), totals);
    effect.scrollIntoView({ block: "nearest" });
  }

  const place = choices({
    label:
      leaves === null
        ? t("Which was the first hand that {name} played?", names)
        : t("Which was the first hand that {name} played for {other}?", names),
    columns: 1,
    options: places.map((value) => ({
      value,
      label: t("Hand {number}", { number: value.hand }),
      hint: value.text,
    })),
    onChange: preview,
  });
  ask(table, {
    title: t("They swapped earlier"),
    content: () => [place.element],
    answer() {
      const before = /** @type {Place | undefined} */ (place.value)?.before;
      return before !== undefined && { type: "move_substitute", target: seq, before };
    },
  });
}
