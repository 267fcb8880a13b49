import { points } from "../core/amounts.js";
import { t } from "../core/words.js";

/**
 * Why a payment may be a slip. None of them stops it: a payment is a fact.
 * @template Id
 * @param {import("./types.js").Payment<Id>} payment
 * @param {{id: Id, name: string, balance: number}[]} people a balance above 0 is owed to them
 * @param {import("./types.js").Payment<Id>[]} recent
 * @param {Id | null} [treasurer] holds others' money, so is never overpaid
 * @returns {string[]}
 */
export function doubtsAbout({ from, to, amount }, people, recent, treasurer) {
  const [payer, payee] = [from, to].map((id) => people.find((person) => person.id === id));
  if (!payer || !payee) return [];
  const doubts = [];
  if (recent.some((other) => other.from === from && other.to === to && other.amount === amount)) {
    const values = { payer: payer.name, payee: payee.name, amount: points(amount) };
    doubts.push(
      t("{amount} from {payer} to {payee} is recorded already. This adds another.", values),
    );
  }
  if (from !== treasurer && payer.balance + amount > 0) {
    const values = { name: payer.name, amount: points(payer.balance + amount) };
    doubts.push(t("That is more than {name} owes. {name} will then be owed {amount}.", values));
  }
  if (to !== treasurer && payee.balance - amount < 0) {
    const values = { name: payee.name, amount: points(amount - payee.balance) };
    doubts.push(t("That is more than {name} is owed. {name} will then owe {amount}.", values));
  }
  return doubts;
}
