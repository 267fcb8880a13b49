import { cardRow } from "./cards.js";
import { markTerms } from "./mark-terms.js";

markTerms(document.body);
for (const example of document.querySelectorAll("[data-cards]")) {
  example.replaceChildren(cardRow(`${example.getAttribute("data-cards")}`.split(" ")));
}
