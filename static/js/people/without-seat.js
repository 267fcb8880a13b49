/** @param {import("../core/types.js").View} view */
export const sittingOut = ({ players, seats }) =>
  [...players.keys()].filter((player) => !seats.includes(player));

/**
 * Those of them who are here to play, or else those who only share an expense.
 * @param {import("../core/types.js").View} view
 */
export const withoutSeat = (view, guests = false) =>
  sittingOut(view).filter((player) => Boolean(view.players[player].guest) === guests);
