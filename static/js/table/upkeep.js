// What keeps an open page current. No first entry waits for it.
import { keepAddress, newLinkFor } from "../core/moved-links.js";
import { reloadAfterUpgrade } from "../core/upgrade.js";
import { keepLines } from "../history/stored-lines.js";
import { startElsewhere } from "./elsewhere.js";

/** @param {import("../sync/table.js").Table} table */
export function startUpkeep(table) {
  let gone = false;
  function followNewLink() {
    if (table.gone && !gone) {
      newLinkFor(`/t/${table.view.token}`).then((path) => path && location.replace(path));
    }
    ({ gone } = table);
  }
  table.subscribe(followNewLink);
  followNewLink();
  keepLines(table);
  startElsewhere(table);
  reloadAfterUpgrade(() => table.live.reachable && table.survivesReload);
  // An earlier entry in the history may be this same page under a link that it has replaced.
  addEventListener("popstate", () => keepAddress(`/t/${table.view.token}`), true);
}
