/** As paumajai/tables/tokens.py makes them. */
const TOKEN_LENGTH = 22;
const TOKEN = `[A-Za-z0-9]{${TOKEN_LENGTH}}`;

// The length is exact, so that what follows a link (a full stop, a word) is not taken for its end.
const LINK = new RegExp(`(https?://[a-z0-9.:[\\]-]+)?/([tcr])/(${TOKEN})`, "i");
const TOKEN_ALONE = new RegExp(`^${TOKEN}$`);
const KEY_LINK = new RegExp(`/new-phone#(${TOKEN})`, "i");

/** @param {string} pasted */
const plain = (pasted) =>
  pasted
    .normalize("NFKC")
    .replaceAll("。", ".")
    .replace(/%(2F|3A|23)/gi, decodeURIComponent)
    .replace(/[\s\p{Cf}]/gu, "");

/** The key in a link to a new phone. @param {string} pasted */
export const findKey = (pasted) => KEY_LINK.exec(plain(pasted))?.[1];

/**
 * Finds the link to a table, circle or result in whatever was pasted: perhaps a whole chat
 * message, in full-width letters, broken across lines, or inside a chat app's own redirect.
 * @param {string} pasted
 * @returns {{origin: string, path: string} | null} `origin` is empty if none was given
 */
export function findLink(pasted) {
  const text = plain(pasted);
  if (TOKEN_ALONE.test(text)) return { origin: "", path: `/t/${text}` };
  const [, origin = "", kind, token] = LINK.exec(text) ?? [];
  return token ? { origin: origin.toLowerCase(), path: `/${kind.toLowerCase()}/${token}` } : null;
}
