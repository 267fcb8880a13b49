import { request } from "../../core/api.js";
import { api } from "../circle.js";

/** @import { Chosen, Preview } from "./types.js" */

const PATIENCE = { timeout: 120_000 };

/** @param {Record<string, string>} values */
export const pairs = (values) =>
  Object.entries(values)
    .map((pair) => pair.join(":"))
    .join();

/**
 * @param {Blob} file
 * @param {Chosen} chosen
 * @param {Record<string, string>} more
 * @returns {Promise<Preview>}
 */
export function send(file, { sheets = [], columns = {}, ...plain }, more) {
  const query = new URLSearchParams({
    ...plain,
    sheets: sheets.join(),
    columns: pairs(columns),
    ...more,
  });
  return request("POST", api(`/import?${query}`), file, PATIENCE);
}

/** @param {Blob} file @param {Chosen} chosen */
export const preview = (file, chosen) => send(file, chosen, { preview: "1", explain: "1" });
