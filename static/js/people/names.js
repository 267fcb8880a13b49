// Naming people: someone who has just come, and someone whose name is wrong.
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field } from "../core/fields.js";
import { usedNames } from "../core/my-tables.js";
import { t } from "../core/words.js";
import { likeness } from "../sync/seating.js";
import { ask } from "./question.js";

/** @import { View } from "../core/types.js" */
/** @import { Table } from "../sync/types.js" */

const MOST_USED_NAMES = 6;

/** Whoever on the roster goes by this name, or -1. @param {View} view @param {string} typed */
export const playerCalled = ({ players }, typed) =>
  players.findIndex(({ name }) => likeness(name) === likeness(typed));

export const newcomerField = () => field({ label: t("Newcomer's name"), dir: "auto" });

/**
 * People from this phone's other tables, each one tap.
 * @param {View} view
 * @param {(name: string) => unknown} onPick
 */
export function knownNames(view, onPick) {
  const chips = usedNames()
    .filter((name) => playerCalled(view, name) < 0 && !view.default_names.includes(name))
    .slice(0, MOST_USED_NAMES)
    .map((name) => button(el("bdi", {}, name), () => onPick(name), "choice"));
  const group = { class: "name-chips", role: "group", "aria-label": t("Names used before") };
  return chips.length > 0 && el("div", group, chips);
}

/** One more on the roster, with no seat. @param {Table} table */
export function openJoin(table) {
  const name = newcomerField();
  ask(table, {
    title: t("Someone has come"),
    name,
    content: (send) => [
      el("p", {}, t("They can wait for a seat, or only share the dinner and the room.")),
      name.element,
      knownNames(table.shown, (known) => send({ type: "join", name: known })),
    ],
    answer: () => name.input.value.trim() !== "" && { type: "join", name: name.input.value },
  });
}

/** @param {Table} table @param {number} player */
export function openRename(table, player) {
  const now = table.shown.players[player];
  const value = now.named ? now.name : "";
  const placeholder = now.named ? "" : now.name;
  const name = field({ label: t("New name"), value, placeholder, dir: "auto" });
  ask(table, {
    title: t("Rename"),
    name,
    content: () => [name.element],
    answer: () => name.input.value !== value && { type: "rename", player, name: name.input.value },
  });
  name.input.select();
  name.input.focus();
}
