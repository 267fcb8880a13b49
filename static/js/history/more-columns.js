import { button } from "../core/controls.js";
import { tn } from "../core/words.js";

/**
 * A button that says how many players are out of sight to one side, and scrolls to them.
 * @param {HTMLElement} scroller
 */
export function moreColumns(scroller) {
  let direction = 1;
  const scroll = () => scroller.scrollBy({ left: direction * 0.7 * scroller.clientWidth });
  const element = button("", scroll, "quiet more-columns");

  function update() {
    const [corner, ...columns] = [...scroller.querySelectorAll("thead th")].map((heading) =>
      heading.getBoundingClientRect(),
    );
    const edge = scroller.getBoundingClientRect().right;
    const right = columns.filter((column) => column.right > edge + 2).length;
    const left = columns.filter((column) => column.left < corner.right - 2).length;
    direction = right ? 1 : -1;
    element.hidden = !left && !right;
    element.textContent = right
      ? `${tn("{count} more player", "{count} more players", right)} →`
      : `← ${tn("{count} more player", "{count} more players", left)}`;
  }

  scroller.addEventListener("scroll", update, { passive: true });
  // Not at once: showing the button resizes the scroller, inside its own observer.
  new ResizeObserver(() => requestAnimationFrame(update)).observe(scroller);
  return { element, update };
}
