const ROUNDS = 4;

/**
 * The deal once an unsent entry is in. The payouts say whether it stays.
 * @param {import("../../js/core/types.js").View} view
 * @param {unknown} _event
 * @param {import("../../js/entry/pricer.js").Price} price
 */
export function marksAfter(view, _event, { deal, payments }) {
  const { seats, dealer, round, dealer_streak, after_north } = view;
  if (!deal) return { dealer, round, dealer_streak, after_north };
  const won = deal === "passes_unless_won" && payments.some(({ payee }) => payee === dealer);
  if (won || deal === "stays") {
    return { dealer, round, dealer_streak: dealer_streak + 1, after_north: false };
  }
  const seat = (seats.indexOf(dealer) + 1) % seats.length;
  const rounds = seat ? round : round + 1;
  return {
    dealer: seats[seat],
    round: rounds % ROUNDS,
    dealer_streak: 0,
    after_north: rounds === ROUNDS,
  };
}
