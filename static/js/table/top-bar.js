import { onTap } from "../core/controls.js";
import { find, write } from "../core/dom.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { openWatching } from "../manage/handoff.js";
import { preferences } from "./preferences.js";
import { switchVoice } from "./voice.js";

/** @param {import("../sync/table.js").Table} table */
export function startTopBar(table) {
  const statuses = {
    connecting: t("Connecting"),
    live: t("Live"),
    polling: t("Updating"),
    offline: t("Offline"),
  };
  let { role } = table.view;
  table.subscribe(() => {
    const { view, live } = table;
    const name = view.name || find("h1").dataset.standIn || "";
    write("h1", name);
    write("title", name);
    write("#stakes", table.parts.stakes?.(view) ?? view.stakes);
    write("#status", statuses[live.status]);
    write("#settle", view.closed ? t("Closed: see who pays whom") : t("Settle up"));
    find("#status").dataset.status = live.status;
    find("#voice").setAttribute("aria-pressed", `${preferences.voice}`);
    document.body.classList.toggle("host", view.role === "host");
    document.body.classList.toggle("closed", view.closed);
    if (role === view.role) return;
    role = view.role;
    toast(
      table.isHost ? t("You are keeping score now.") : t("Another phone is keeping score now."),
    );
  });
  onTap("#voice", () => switchVoice(table, !preferences.voice));
  onTap("#watching", () => openWatching(table));
}
