import { request } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { button, toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { create } from "../core/open-word.js";
import { openSheet } from "../core/sheet.js";
import { listed, t } from "../core/words.js";

/** @import { Table } from "../sync/types.js" */

/**
 * 再開一枱. Someone may have just opened it, or this phone did and the reply was lost.
 * @param {Table} table
 */
export async function openRematch(table) {
  await table.flushed();
  if (table.parts.playAgain) return table.parts.playAgain(table);
  table.accept(await table.request("GET", ""));
  // A watcher's table is in none of the host's circles.
  const next = table.view.continued?.findLast(
    ({ kind, by_host: byHost }) => kind === "rematch" && (byHost || !table.isHost),
  );
  if (!next) return openNext(table);
  const go = async () => enter(await request("GET", `/api/tables/${next.url.split("/").pop()}`));
  const sheet = openSheet({
    title: t("Play again"),
    content: [
      el("p", {}, t("The next table is open already.")),
      button(t("Go to that table"), go, "primary"),
      button(t("Open another table"), () => {
        sheet.close();
        return openNext(table);
      }),
    ],
  });
}

/**
 * Those with a seat come, and it asks about anyone else.
 * @param {Table} table
 */
async function openNext(table) {
  const { anyone_scores, players, seats, closed, hand } = table.view;
  const isMidNight = !closed && (hand > 1 || players.some(({ total }) => total));
  const question = {
    title: t("Play again"),
    message: t(
      "This table is not settled yet. The new one starts from zero, and everyone is told.",
    ),
    action: t("Open the table"),
  };
  if (isMidNight && !(await confirmed(question))) return;
  // The host's next table tonight belongs in the same circles.
  const circle = table.view.role === "host";
  /** @param {object} body */
  const open = async (body) =>
    enter(
      await create(`${table.path}/rematch`, { ...body, circle, anyone_scores, announce: true }),
    );
  const unseated = players.flatMap(({ name }, player) =>
    seats.includes(player) ? [] : [{ player, ...toggle({ label: name }) }],
  );
  if (!unseated.length) return open({});
  const coming = () => unseated.filter(({ input }) => input.checked).map(({ player }) => player);
  const names = listed(seats.map((player) => players[player].name));
  openSheet({
    title: t("Play again"),
    content: [
      el("p", {}, t("{names} keep their seats. Who else is still here?", { names })),
      ...unseated.map(({ element }) => element),
      el(
        "div",
        { class: "sheet-foot" },
        button(t("Open the table"), () => open({ players: [...seats, ...coming()] }), "primary"),
      ),
    ],
  });
}
