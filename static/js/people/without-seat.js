/** @param {import("../core/types.js").View} view */
export const sittingOut = ({ players, seats }) =>
  [...players.keys()].filter((player) => !seats.includes(player));
