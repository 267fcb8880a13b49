// The pictures on the 港式 help page, and its counter.
import { onTap } from "../../../js/core/controls.js";
import { el, embedded } from "../../../js/core/dom.js";
import { examples } from "./examples.js";
import { openCounter } from "./main.js";
import { tilePicture } from "./tiles.js";

for (const [key, [picture, when]] of Object.entries(examples())) {
  document
    .querySelector(`[data-pattern="${key}"]`)
    ?.append(tilePicture(picture), el("p", {}, when));
}
for (const hand of document.querySelectorAll("[data-tiles]")) {
  hand.replaceChildren(tilePicture(`${hand.getAttribute("data-tiles")}`));
}
const kept = {};
onTap("#count", () => openCounter({ patterns: embedded("patterns"), kept }));
