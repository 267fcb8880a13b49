// Ticking who came, for tonight's table and for a past night.
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field, form } from "../core/fields.js";
import { likeness } from "../core/whose-phone.js";
import { t } from "../core/words.js";
import { circle } from "./circle.js";

const AT_FIRST = 12;

/** Last time's players, then whoever has come most often. */
function regulars() {
  const named = circle.people.filter((person) => person.named);
  const byNights = named.sort((one, other) => other.nights - one.nights).map(({ name }) => name);
  return [...new Set([...lastTime(), ...byNights])];
}

/** Without default names such as 東家, which are nobody's. */
export function lastTime() {
  const known = circle.people.filter(({ named }) => named).map(({ name }) => name);
  return (circle.last_time?.players ?? []).filter((name) => known.includes(name));
}

/**
 * @param {string[]} came changed in place, in the order of ticking
 * @param {() => void} onChange
 */
export function whoCame(came, onChange) {
  const everyone = [...new Set([...came, ...regulars()])];
  let shown = everyone.slice(0, Math.max(AT_FIRST, came.length));
  const newcomer = field({ label: t("Someone else's name"), dir: "auto", enterkeyhint: "done" });

  /** @param {string} name */
  function toggle(name) {
    if (came.includes(name)) came.splice(came.indexOf(name), 1);
    else came.push(name);
    onChange();
  }

  /** Also for the main button, so that a name which was typed but not added is not lost. */
  function addTyped() {
    const typed = newcomer.input.value.trim();
    if (!typed) return false;
    const name =
      [...everyone, ...shown].find((each) => likeness(each) === likeness(typed)) ?? typed;
    newcomer.input.value = "";
    if (!shown.includes(name)) shown.push(name);
    if (!came.includes(name)) came.push(name);
    onChange();
    return true;
  }

  function showAll() {
    shown = [...new Set([...shown, ...everyone])];
    onChange();
  }

  const add = el("button", { type: "submit", class: "button" }, t("Add"));
  const adding = form(addTyped, el("div", { class: "beside" }, newcomer.element, add));

  /** @param {string} name */
  const chip = (name) =>
    el(
      "button",
      {
        type: "button",
        class: "chip",
        "aria-pressed": came.includes(name),
        onclick: () => toggle(name),
      },
      el("bdi", {}, name),
    );

  return {
    addTyped,
    draw: () => [
      shown.length > 0 &&
        el("div", { class: "chips", role: "group", "aria-label": t("Who came") }, shown.map(chip)),
      everyone.some((name) => !shown.includes(name)) &&
        button(t("Everyone else"), showAll, "quiet"),
      adding,
    ],
  };
}
