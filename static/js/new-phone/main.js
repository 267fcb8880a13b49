// With a key in its address this page offers to claim it. Without one, it offers to make one.
import { find } from "../core/dom.js";
import { findKey } from "../core/links.js";
import { offerClaim } from "./claiming.js";
import { offerKey } from "./giving.js";

function start() {
  const hash = location.hash;
  // Changing the language or the text size comes back here, and must bring the key along.
  for (const link of document.querySelectorAll(".languages a")) {
    if (link instanceof HTMLAnchorElement) link.hash = hash;
  }
  if (hash) offerClaim(findKey(location.pathname + hash));
  else offerKey(find("#step").dataset.hasKey === "true");
}

start();
addEventListener("hashchange", () => location.reload());
