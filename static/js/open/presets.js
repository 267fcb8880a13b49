import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { load, save } from "../core/storage.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { removeButton } from "./remove-button.js";

/** @typedef {{label: string, name: string, players: string[], fields: Record<string, any>}} Preset */

const FORMAT = 1;

/**
 * This phone's saved forms for one game. Saving under a label that is taken replaces it.
 * @param {string} game
 * @param {(preset: Preset) => void} apply
 */
export function presetShelf(game, apply) {
  const key = `presets:${game}`;
  const heading = t("My presets");
  const list = el("ul", { class: "presets", "aria-label": heading });
  const element = el("div", { class: "field" }, el("span", { class: "label" }, heading), list);

  /** @returns {Preset[]} */
  function saved() {
    const presets = load(key, FORMAT);
    if (!Array.isArray(presets)) return [];
    return presets.filter((preset) => preset?.fields && Array.isArray(preset.players));
  }

  /** @param {string} label */
  const without = (label) => saved().filter((preset) => preset.label !== label);

  /** @param {string} label */
  async function remove(label) {
    const title = t("Delete “{name}”?", { name: label });
    if (!(await confirmed({ title, action: t("Delete"), danger: true }))) return;
    save(key, FORMAT, without(label));
    show();
  }

  function show() {
    const rows = saved().map((preset) =>
      el(
        "li",
        {},
        button(preset.label, () => apply(preset), "quiet"),
        removeButton(t("Delete {name}", { name: preset.label }), () => remove(preset.label)),
      ),
    );
    fill(list, rows);
    element.hidden = !rows.length;
  }
  show();

  return {
    element,
    /** @param {Preset} preset */
    keep(preset) {
      const kept = save(key, FORMAT, [preset, ...without(preset.label)]);
      show();
      toast(
        kept
          ? t("Saved “{name}” on this phone", { name: preset.label })
          : t("This browser will not store anything, so the preset was not saved."),
      );
    },
  };
}
