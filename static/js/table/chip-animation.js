import { signed, tone } from "../core/amounts.js";
import { el } from "../core/dom.js";

const CHIPS = 4;

/** @param {number} player */
function seatCentre(player) {
  const box = document.querySelector(`[data-player="${player}"]`)?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, top: box.y };
}

/**
 * @param {HTMLElement} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 */
function fly(element, frames, timing) {
  element.setAttribute("aria-hidden", "true");
  document.body.append(element);
  const flight = element.animate(frames, { fill: "both", ...timing });
  flight.onfinish = flight.oncancel = () => element.remove();
}

/**
 * Sends chips from each payer to each winner, and floats every change above its seat.
 * @param {number[]} deltas
 */
export function animateChips(deltas) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const earlier of document.querySelectorAll(".change")) earlier.remove();
  const seats = deltas.flatMap((delta, player) => {
    const centre = delta && seatCentre(player);
    return centre ? { ...centre, delta } : [];
  });
  for (const from of seats) {
    const at = (/** @type {number} */ rise) => `${from.x}px ${from.top - rise}px`;
    fly(
      el("span", { class: `change ${tone(from.delta)}` }, signed(from.delta)),
      [
        { translate: at(-16), opacity: 0 },
        { translate: at(4), opacity: 1, offset: 0.15 },
        { translate: at(10), opacity: 1, offset: 0.85 },
        { translate: at(24), opacity: 0 },
      ],
      { duration: 1400, delay: from.delta > 0 ? 450 : 0 },
    );
    for (const to of seats.filter(({ delta }) => delta > 0 && from.delta < 0)) {
      for (let chip = 0; chip < CHIPS; chip++) {
        fly(
          el("span", { class: "chip" }),
          [
            { translate: `${from.x}px ${from.y}px`, opacity: 0 },
            { opacity: 1, offset: 0.1 },
            { opacity: 1, offset: 0.9 },
            { translate: `${to.x}px ${to.y}px`, opacity: 0 },
          ],
          { duration: 650, delay: chip * 70, easing: "ease-in-out" },
        );
      }
    }
  }
}
