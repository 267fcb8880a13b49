// The script of the page that says a link leads nowhere.
import { button } from "../core/controls.js";
import { el, find } from "../core/dom.js";
import { newLinkFor } from "../core/moved-links.js";
import { forgetCircle } from "../core/my-circles.js";
import { unsentCount } from "../core/my-tables.js";
import { t } from "../core/words.js";
import { openStranded } from "../manage/stranded.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const [, kind, token] = location.pathname.split("/");
const cause = find(".cause");

/** @param {string} path */
function leadTo(path) {
  if (visit?.type !== "navigate") return location.replace(path);
  // Whoever taps the old link may be checking that it is dead, and must not see it seem to work.
  cause.textContent = t("You replaced this link. Only the new one works.");
  cause.after(el("a", { class: "button primary", href: path }, t("Go to the new link")));
}

function showStranded() {
  const open = () => openStranded(token);
  cause.after(button(t("Unsent entries"), open, "primary"));
  open();
}

const circle = document.querySelector("[data-dead-circle]")?.getAttribute("data-dead-circle");
if (circle) forgetCircle(circle);

if (kind === "t" || kind === "c") {
  const path = await newLinkFor(`/${kind}/${token}`);
  if (path) leadTo(path);
  else if (unsentCount(token)) showStranded();
}
