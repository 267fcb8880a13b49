// The circle's own expenses, such as one dinner for three tables.
import { request } from "../../core/api.js";
import { openExpenseForm } from "../../settle/expense-form.js";
import { addingOnce } from "../adding-once.js";
import { api, change, circle } from "../circle.js";

/** @param {number} [target] the expense to change */
export function openExpense(target) {
  const old = circle.expenses.find(({ id }) => id === target);
  const byLastSeen = [...circle.people].sort((one, other) =>
    (other.last_seen ?? "").localeCompare(one.last_seen ?? ""),
  );
  // The order decides who gets an odd point, so an expense that is changed keeps its own.
  const sharers = old?.parts.flatMap(({ player }) => byLastSeen.filter(({ id }) => id === player));
  // The form goes by each person's place in this list, so it must not change under it.
  const people = [...new Set([...(sharers ?? []), ...byLastSeen])].map((person) => ({
    ...person,
    played: person.last_seen === byLastSeen[0].last_seen,
  }));
  /** @param {string} id */
  const indexOf = (id) => people.findIndex((person) => person.id === id);

  /** @type {(expense: {payer: string, amount: number}) => Promise<unknown>} */
  const add = addingOnce("expense", "cancel_expense", async ({ payer, amount }) => {
    /** @type {import("../types.js").Circle} */
    const { expenses } = await request("GET", api("?nights=0&payments=10"));
    return expenses.filter((each) => each.payer === payer && each.amount === amount).at(-1)?.id;
  });

  /** @param {import("../../settle/types.js").Spending} spending */
  function save({ payer, shares, ...rest }) {
    const weights = shares === "winners" ? [] : shares;
    const expense = {
      ...rest,
      payer: people[payer].id,
      shares: weights.map(({ player, weight }) => ({ player: people[player].id, weight })),
    };
    return old ? change({ type: "expense", ...expense, replaces: target }) : add(expense);
  }

  openExpenseForm(
    {
      people: () => people,
      version: () => circle.version,
      present: people.flatMap(({ played }, index) => (played ? index : [])),
      own: circle.member ? indexOf(circle.member) : null,
      dated: true,
      save,
      remove: () => change({ type: "cancel_expense", target }),
    },
    old && {
      ...old,
      payer: indexOf(old.payer),
      shares: old.parts.map(({ player, weight }) => ({ player: indexOf(player), weight })),
    },
  );
}
