// The script of the page that says a link leads nowhere.
import { followNewLink } from "./moved-links.js";
import { forgetCircle, myCircles } from "./my-circles.js";

const gone = document.querySelector("[data-dead-circle]")?.getAttribute("data-dead-circle");
// A phone that asked for a new link and never heard back still needs the old one to learn it.
if (myCircles().some(({ token, replacing }) => token === gone && !replacing))
  forgetCircle(`${gone}`);

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (visit?.type !== "navigate") followNewLink();
