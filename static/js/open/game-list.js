// Every game, to choose one from.
import { guarded } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { offers } from "./offers.js";

/** @param {(game: string) => unknown} onChosen */
export function openGameList(onChosen) {
  const rows = offers().map(({ game, label, about }) => {
    const onclick = guarded(() => {
      sheet.close();
      return onChosen(game);
    });
    return el(
      "button",
      { type: "button", "data-game": game, onclick },
      el("b", {}, label),
      el("span", { class: "hint" }, about),
    );
  });
  const sheet = openSheet({
    title: t("What are you playing?"),
    content: el("div", { class: "menu game-list" }, rows),
  });
}
