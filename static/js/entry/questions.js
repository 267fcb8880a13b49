// The kinds of question that an entry sheet asks.
import { points } from "../core/amounts.js";
import { button, choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { amountField } from "../core/fields.js";
import { t } from "../core/words.js";

/**
 * A row of options. 確認 waits for one that is `required`.
 * @template Value
 * @param {Parameters<typeof choices<Value>>[0] & {className?: string, required?: boolean}} question
 */
export function pick({ className, required, ...question }) {
  const { element } = choices(question);
  if (className) element.className += ` ${className}`;
  element.toggleAttribute("data-required", Boolean(required));
  return element;
}

/**
 * @param {import("../core/types.js").Setup} setup
 * @param {(number | null)[]} except
 */
export function seatOptions({ seats, players }, ...except) {
  return seats
    .filter((player) => !except.includes(player))
    .map((value) => ({ value, label: players[value].name }));
}

/**
 * The list without the item if it had it, and else with it.
 * @template Item
 * @param {Item[]} items
 * @param {Item} item
 */
export function toggled(items, item) {
  return items.includes(item) ? items.filter((one) => one !== item) : [...items, item];
}

/**
 * An amount, typed or at one tap. The draft holds it as text, under `key`.
 * @param {import("./types.js").Asking} asking
 * @param {{label: string, amount: number}[]} quick
 * @param {{key?: string, doubles?: boolean}} [options] `doubles` adds 「×2」
 */
export function howMuch({ draft, change, once }, quick, { key = "amount", doubles } = {}) {
  const typed = once(key, () => {
    const made = amountField({ label: t("Amount per player"), value: draft[key] });
    made.input.addEventListener("input", () => {
      if (made.input.value) made.read();
      change({ [key]: made.input.value });
    });
    made.input.addEventListener("change", made.read);
    return made;
  });
  /** @param {number} amount */
  const choose = (amount) => {
    typed.set(amount);
    typed.read();
    change({ [key]: points(amount) });
  };
  const double = () => {
    const amount = typed.read();
    if (amount !== null) choose(2 * amount);
  };
  const buttons = quick.map(({ label, amount }) => button(label, () => choose(amount)));
  if (doubles) buttons.push(button("×2", double));
  return el(
    "div",
    { class: "amount" },
    typed.element,
    buttons.length > 0 &&
      el("div", { class: "options", role: "group", "aria-label": t("Quick amounts") }, buttons),
  );
}
