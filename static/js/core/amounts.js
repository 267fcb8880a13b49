// Amounts are integer hundredths of a point, and are shown as ledger/amounts.py shows them.
import { t } from "./words.js";

export const MAX_AMOUNT = 100_000_000;

/**
 * `123450` is `1,234.5`.
 * @param {number} amount
 */
export function points(amount) {
  const digits = `${Math.abs(amount)}`.padStart(3, "0");
  const whole = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ",");
  const fraction = digits.slice(-2).replace(/0+$/, "");
  return `${amount < 0 ? "-" : ""}${whole}${fraction && "."}${fraction}`;
}

/**
 * `+20`, `−20` or `0`.
 * @param {number} amount
 */
export function signed(amount) {
  return `${amount > 0 ? "+" : amount < 0 ? "−" : ""}${points(Math.abs(amount))}`;
}

/**
 * The class that colours a figure.
 * @param {number} amount
 */
export function tone(amount) {
  return amount > 0 ? "gain" : amount < 0 ? "loss" : "level";
}

/** Such a phone's keypad has no point. */
function regionUsesComma() {
  return [undefined, globalThis.navigator?.language].some((region) => {
    try {
      return (0.5).toLocaleString(region).includes(",");
    } catch {
      return false; // Some systems give a language that is no valid tag, such as "C".
    }
  });
}

/**
 * Reads an amount as people type it: `２０`, `$20`, `20蚊`, `.5`, `1,000`.
 * @param {string} typed
 * @param {boolean} [decimalComma] also `0,5` and `1.000`
 * @returns {{amount: number, error?: undefined} | {amount?: undefined, error: string}}
 */
export function parseAmount(typed, decimalComma = regionUsesComma()) {
  let text = typed
    .normalize("NFKC")
    .replaceAll("。", ".")
    .trim()
    .replace(/^(HK\$|[$¥])\s*|\s*[蚊元分块塊]$/gi, "");
  if (decimalComma && /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d{0,2})?$/.test(text)) {
    text = text.replaceAll(".", "").replace(",", ".");
  }
  if (!text) return { error: t("Enter an amount.") };
  if (/^[-−–]/.test(text)) return { error: t("An amount cannot be negative.") };
  const match = /^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/.exec(text);
  if (!match || text === ".") {
    return !decimalComma && /^[\d,.]+$/.test(text) && text.includes(",")
      ? { error: t("Use a point for decimals, as in 1.5.") }
      : { error: t("Use digits, such as 20 or 0.5.") };
  }
  const [, whole = "", decimals = ""] = match;
  const fraction = decimals.replace(/0+$/, "");
  if (fraction.length > 2) return { error: t("Use at most two decimal places.") };
  const amount = Number(whole.replaceAll(",", "") + fraction.padEnd(2, "0"));
  return amount > MAX_AMOUNT
    ? { error: t("The most is {limit}.", { limit: points(MAX_AMOUNT) }) }
    : { amount };
}
