// The script of the page that says a link leads nowhere.
import { followNewLink } from "./moved-links.js";

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
if (visit?.type !== "navigate") followNewLink();
