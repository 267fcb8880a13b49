// What the voice says at either kind of table. It is always Cantonese, in traditional characters.

/** @param {Record<string, any>} player */
export function spokenName({ name, named }) {
  return named ? name : name.replace("Player ", "玩家").replace(/Bot |电脑/, "電腦");
}

/**
 * @param {Record<string, any>} winner
 * @param {Record<string, any>[]} shutOut
 */
export function handCall(winner, shutOut) {
  const caught = shutOut.length ? `，${shutOut.map(spokenName).join("、")}被全關` : "";
  return `${spokenName(winner)}出晒牌${caught}`;
}

export const ABANDON_CALL = "中途解散，今局唔計";
