// The patterns to tick, each with its picture.
import { choices } from "../../../js/core/controls.js";
import { el } from "../../../js/core/dom.js";
import { language, t } from "../../../js/core/words.js";
import { examples } from "./examples.js";
import { ruledOutBy, withImplied, worth } from "./ticks.js";
import { tilePicture } from "./tiles.js";

/** @import { Pattern, Ticks } from "./ticks.js" */

/**
 * @param {Pattern[]} patterns those that this hand can have at this table
 * @param {Ticks} tapped
 * @param {import("./main.js").Known} known
 * @param {(ticks: Ticks) => void} onChange
 */
export function tickList(patterns, tapped, known, onChange) {
  const shown = examples(known.seatWind, known.roundWind);
  const ticks = withImplied(patterns, tapped);
  const counted = worth(patterns, ticks).map(({ pattern }) => pattern);

  /** @param {Pattern} pattern */
  function row(pattern) {
    const { key, label, faan, most } = pattern;
    const times = ticks[key] ?? 0;
    const against = !times && ruledOutBy(patterns, tapped, pattern);
    // Two that bring each other come and go together.
    const twin = patterns.find(
      (one) => one.needs?.includes(key) && pattern.needs?.includes(one.key),
    );
    const without = { ...tapped, [key]: 0, ...(twin && { [twin.key]: 0 }) };
    const follows = times > 0 && withImplied(patterns, without)[key] > 0;
    const fixed = follows || (known.selfDraw && key === "self_draw");
    /** @param {number} to */
    const tick = (to) => onChange({ ...without, [key]: to });
    const [picture, when] = shown[key];
    const note = against
      ? t("Not with {pattern}", { pattern: against.label[language] })
      : times && !counted.includes(pattern)
        ? t("Included in a bigger pattern")
        : when;
    const box = { type: "checkbox", checked: times > 0, disabled: Boolean(against) || fixed };
    return el(
      "li",
      { "data-key": `pattern-${key}` },
      el(
        "label",
        { class: against ? "pattern ruled-out" : "pattern", "data-pattern": key },
        el("input", { ...box, name: key, onchange: () => tick(times ? 0 : 1) }),
        el("b", {}, label[language]),
        el("b", {}, t("{count} faan", { count: faan * (times || 1) })),
        tilePicture(picture),
        el("span", { class: "hint" }, note),
      ),
      times > 0 &&
        most > 1 &&
        choices({
          label: t("How many: {pattern}", { pattern: label[language] }),
          hideLabel: true,
          options: Array.from({ length: most }, (_, n) => ({
            value: n + 1,
            label: `×${n + 1}`,
            disabled: Boolean(ruledOutBy(patterns, tapped, pattern, n + 1)),
          })),
          value: times,
          onChange: tick,
        }).element,
    );
  }

  /** @param {boolean} alone */
  const list = (alone) =>
    el(
      "ul",
      { class: "patterns" },
      patterns.filter((pattern) => pattern.faan && Boolean(pattern.alone) === alone).map(row),
    );
  return [list(false), el("h3", {}, t("Patterns that stand alone")), list(true)];
}
