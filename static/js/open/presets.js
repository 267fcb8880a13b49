// This phone's saved forms, kept for each game.
import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { load, save } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { removeButton } from "./remove-button.js";

/** @import { Preset } from "./types.js" */

const FORMAT = 1;

/** @param {string} game @returns {Preset[]} */
function saved(game) {
  const presets = load(`presets:${game}`, FORMAT);
  if (!Array.isArray(presets)) return [];
  return presets.filter((preset) => preset?.fields && Array.isArray(preset.players));
}

/** @param {string[]} names */
const joined = (names) => names.filter((name) => name.trim()).join("\n");

/** @param {string} game @param {string} label */
const allBut = (game, label) => saved(game).filter((preset) => preset.label !== label);

/**
 * @param {string} game
 * @param {(preset: Preset) => void} apply
 */
export function presetList(game, apply) {
  const heading = t("My presets");
  const list = el("ul", { class: "presets", "aria-label": heading });
  const element = el("div", { class: "field" }, el("span", { class: "label" }, heading), list);

  /** @param {string} label */
  async function remove(label) {
    const title = t("Delete “{name}”?", { name: label });
    if (!(await confirmed({ title, action: t("Delete"), danger: true }))) return;
    save(`presets:${game}`, FORMAT, allBut(game, label));
    show();
  }

  /** @param {Preset} preset */
  async function keep(preset) {
    const name = preset.label;
    const question = {
      title: t("Replace “{name}”?", { name }),
      message: t("A preset has this name already. To keep both, give this one another name."),
      action: t("Replace"),
    };
    if (saved(game).some(({ label }) => label === name) && !(await confirmed(question))) return;
    const kept = save(`presets:${game}`, FORMAT, [preset, ...allBut(game, name)]);
    show();
    toast(
      kept
        ? t("Saved “{name}” on this phone", { name })
        : t("This browser will not store anything, so the preset was not saved."),
    );
  }

  function show() {
    const rows = saved(game).map((preset) =>
      el(
        "li",
        {},
        button(el("bdi", {}, preset.label), () => apply(preset), "quiet"),
        removeButton(t("Delete {name}", { name: preset.label }), () => remove(preset.label)),
      ),
    );
    fill(list, rows);
    element.hidden = !rows.length;
  }

  /**
   * Which of these is empty or a preset's, so that replacing it loses nothing.
   * @param {string[]} people
   * @param {string} name
   */
  function filledIn(people, name) {
    const all = [{ name: "", players: [], resting: [] }, ...saved(game)];
    return {
      people: all.some(
        (one) => joined([...one.players, ...(one.resting ?? [])]) === joined(people),
      ),
      name: all.some((one) => one.name === name),
    };
  }

  show();
  return { element, keep, filledIn };
}
