// Saving an expense at a table once, however many answers are lost on the way.
import { explain } from "../core/api.js";
import { field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { mayHaveLanded } from "../core/tries.js";
import { ownPlayer } from "../core/whose-phone.js";
import { t } from "../core/words.js";
import { openExpenseForm } from "./expense-form.js";

/** @import { TableEvent } from "../core/types.js" */
/** @import { Table } from "../sync/types.js" */
/** @import { Evening, Expense, Settlement } from "./types.js" */

/**
 * @param {Evening} evening
 * @param {Expense} [old] the expense to change
 */
export function openTableExpense({ table, settlement }, old) {
  const known = settlement.expenses.map(({ seq }) => seq);
  /** The `seq` of the expense that the form stands for, once there is one. */
  let standing = old?.seq;
  /**
   * A try with no answer, which may have landed.
   * @type {TableEvent | undefined}
   */
  let unanswered;

  /**
   * Learns what became of a try, so that the next changes its expense and adds no second one.
   * @param {TableEvent} tried
   * @returns {Promise<number>} the version to build on, which is stale if the try lands later
   */
  async function lookFor(tried) {
    await table.flushed();
    /** @type {Settlement} */
    const { expenses, version } = await table.request("GET", "/settlement");
    const made = expenses.find(
      (each) =>
        !known.includes(each.seq) && each.payer === tried.payer && each.amount === tried.amount,
    );
    standing = (made ?? expenses.find(({ seq }) => seq === standing))?.seq;
    return version;
  }

  /** @param {() => TableEvent | false} toSend false if it has been done */
  async function send(toSend) {
    const base = unanswered && (await lookFor(unanswered));
    const event = toSend();
    if (!event) return;
    await table.send(event, base).catch((error) => {
      if (mayHaveLanded(error)) unanswered = event;
      throw error;
    });
  }

  const people = () =>
    table.view.players.map(({ name, named, total }, player) => {
      const played = settlement.report.players[player]?.played ?? false;
      return { name, named, total, played };
    });
  openExpenseForm(
    {
      people,
      version: () => table.view.version,
      // A seat's default name that was replaced before any hand stands for nobody.
      present: people().flatMap(({ named, played }, player) => (named || played ? player : [])),
      own: ownPlayer(table.view),
      treats: true,
      follows: table,
      addGuest: table.view.can.people ? (onJoined) => openGuest(table, onJoined) : undefined,
      save: (expense) => send(() => ({ type: "expense", ...expense, replaces: standing })),
      remove: () =>
        send(() => standing !== undefined && { type: "cancel_expense", target: standing }),
    },
    old && { ...old, shares: settlement.shares[old.seq], unit: settlement.units[old.seq] },
  );
}

/**
 * @param {Table} table
 * @param {(player: number) => void} onJoined
 */
function openGuest(table, onJoined) {
  const { element, input, setError } = field({ label: t("Their name") });
  async function join() {
    try {
      await table.send({ type: "join", name: input.value, guest: true });
      sheet.close();
      onJoined(table.view.players.length - 1);
    } catch (error) {
      setError(explain(error));
    }
  }
  const content = form(join, element, submitButton(t("Save")));
  const sheet = openSheet({ title: t("Someone who did not play"), content });
  input.focus();
}
