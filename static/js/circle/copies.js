// A copy of a table, or a night that was written off, joins a circle only after the organiser
// has seen what that does.
import { points, signed } from "../core/amounts.js";
import { request } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { listed, t } from "../core/words.js";
import { agreedToAskAgain } from "../settle/asking-again.js";

/** @param {{name: string, total: number}[]} players */
const totals = (players) => ({
  totals: listed(
    players.map(({ name, total }) => t("{name} {amount}", { name, amount: signed(total) })),
  ),
});

/**
 * @param {string} circle
 * @param {string} table
 * @returns {Promise<boolean>} true at once for any other table
 */
export async function agreedToAdd(circle, table) {
  /** @type {import("./types.js").NightPreview} */
  const preview = await request("POST", `/api/circles/${circle}/nights/preview`, { table });
  const { replaces, players, carried, brought, copy, asks_again } = preview;
  if (asks_again && !(await agreedToAskAgain(t("Add")))) return false;
  if (replaces) {
    const message = [
      t("The circle has this night already. This copy would take its place."),
      t("Now in the circle: {totals}", totals(replaces.players)),
      t("This copy: {totals}", totals(players)),
      ...carried.map(({ from: payer, to: payee, amount }) =>
        t("{payer} paid {payee} {amount} at the old table. That stays paid.", {
          payer,
          payee,
          amount: points(amount),
        }),
      ),
      ...brought.map(({ from: payer, to: payee, amount }) =>
        t(
          "{payer} paid {payee} {amount} at this copy. That will count too, so if the circle has the same money already, take one back.",
          { payer, payee, amount: points(amount) },
        ),
      ),
    ];
    return confirmed({ title: t("Switch to this copy?"), message, action: t("Use this copy") });
  }
  const message = t("It would count as a night of its own, apart from the table it came from.");
  return !copy || confirmed({ title: t("This table is a copy."), message, action: t("Add") });
}
