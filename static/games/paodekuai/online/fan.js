import { el, fill } from "../../../js/core/dom.js";
import { cardFace, cardName, rankOf } from "../cards.js";

/** A click this soon after a finger lifts belongs to that touch. */
const SAME_TOUCH_MS = 500;

/** The cards in this player's hand, picked by a tap, a swipe or the keyboard. */
export class Fan {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {{from: number, picking: boolean, before: string[]} | null} */
  #swipe = null;
  #lifted = -Infinity;

  /**
   * @param {HTMLElement} element
   * @param {() => void} onPick hears the player's own changes
   */
  constructor(element, onPick) {
    this.element = element;
    this.onPick = onPick;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (this.#swipe) this.#sweepTo(this.#indexOf(document.elementFromPoint(clientX, clientY)));
    });
    addEventListener("pointerup", ({ timeStamp }) => {
      if (this.#swipe) this.#lifted = timeStamp;
      this.#swipe = null;
    });
    // The finger turned out to be scrolling the page.
    addEventListener("pointercancel", () => {
      if (this.#swipe) this.#change(this.#swipe.before);
      this.#swipe = null;
    });
    element.addEventListener("keydown", (event) => this.#key(event));
    // A keyboard or a screen reader clicks without pressing first.
    element.addEventListener("click", ({ target, timeStamp }) => {
      const card = this.#cards[this.#indexOf(target)];
      if (!card || timeStamp - this.#lifted < SAME_TOUCH_MS) return;
      const { picked } = this;
      this.#change(this.#cards.filter((one) => picked.includes(one) !== (one === card)));
    });
  }

  get #cards() {
    return [...this.#buttons.keys()];
  }

  get picked() {
    return this.#cards.filter(
      (card) => this.#buttons.get(card)?.getAttribute("aria-pressed") === "true",
    );
  }

  /** @param {string[]} cards */
  pick(cards) {
    for (const [card, button] of this.#buttons) {
      button.setAttribute("aria-pressed", `${cards.includes(card)}`);
    }
  }

  /**
   * Cards that are still held keep their buttons, and so stay picked and focused.
   * @param {string[]} cards
   * @param {number} [backs] how many to draw face down instead
   */
  hold(cards, backs = 0) {
    if (cards.length && cards.every((card) => this.#buttons.has(card))) {
      for (const [card, button] of this.#buttons) {
        if (cards.includes(card)) continue;
        button.remove();
        this.#buttons.delete(card);
      }
    } else {
      this.#buttons = new Map(cards.map((card) => [card, cardButton(card)]));
      const hidden = Array.from({ length: backs }, () => el("span", {}, cardFace("")));
      fill(this.element, [...this.#buttons.values()], hidden);
    }
    this.#swipe = null;
    const slots = /** @type {HTMLElement[]} */ ([...this.element.children]);
    slots.forEach((slot, index) => {
      slot.style.setProperty("--from-middle", `${index - (slots.length - 1) / 2}`);
    });
  }

  /**
   * Shades the cards that are in none of these plays. Suits never matter to a shape.
   * @param {string[][]} plays none shades nothing
   */
  shadeAllBut(plays) {
    const ranks = new Set(plays.flat().map(rankOf));
    for (const [card, button] of this.#buttons) {
      button.classList.toggle("idle", ranks.size > 0 && !ranks.has(rankOf(card)));
    }
  }

  /** @param {EventTarget | null} target */
  #indexOf(target) {
    return [...this.#buttons.values()].indexOf(/** @type {HTMLElement} */ (target));
  }

  /** @param {string[]} cards */
  #change(cards) {
    this.pick(cards);
    this.onPick();
  }

  /** @param {PointerEvent} event */
  #press({ target, button, isPrimary }) {
    const from = this.#indexOf(target);
    if (from < 0 || button !== 0 || !isPrimary) return;
    const before = this.picked;
    this.#swipe = { from, before, picking: !before.includes(this.#cards[from]) };
    this.#sweepTo(from);
  }

  /**
   * Every card between the first and this one follows the first.
   * @param {number} to
   */
  #sweepTo(to) {
    if (!this.#swipe || to < 0) return;
    const { from, picking, before } = this.#swipe;
    const swept = this.#cards.slice(Math.min(from, to), Math.max(from, to) + 1);
    this.#change(
      this.#cards.filter((card) => (swept.includes(card) ? picking : before.includes(card))),
    );
  }

  /** @param {KeyboardEvent} event */
  #key({ key, target }) {
    this.#lifted = -Infinity;
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    if (step) [...this.#buttons.values()][this.#indexOf(target) + step]?.focus();
  }
}

/** @param {string} card */
function cardButton(card) {
  const label = { "aria-label": cardName(card), "aria-pressed": false };
  return el("button", { type: "button", "data-card": card, ...label }, cardFace(card));
}
