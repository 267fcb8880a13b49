/** @typedef {"date" | "person" | "name" | "amount" | "left_out"} Part */
/** @typedef {"add" | "skip" | "replace"} Decision */
/** @typedef {{name: string, total: number}} Result */

/**
 * @typedef {object} Column
 * @property {string} id
 * @property {string} letters
 * @property {number} header_row
 * @property {string} heading
 * @property {string[]} samples
 * @property {Part} part
 */

/**
 * @typedef {object} Worksheet
 * @property {number} number
 * @property {string} name
 * @property {boolean} used
 * @property {Column[]} columns
 * @property {string} date_order
 * @property {string[]} date_orders
 * @property {boolean} lacks_year
 */

/**
 * A night of the circle with the date and people of one in the file, and other totals.
 * @typedef {{id: number, date: string, results: Result[], held: Result[], replaceable: boolean}} Rival
 */

/**
 * @typedef {object} Preview
 * @property {{date: string, results: Result[], new: boolean}[]} nights
 * @property {{name: string, known: boolean}[]} people
 * @property {number} added
 * @property {string[]} warnings
 * @property {number} serious
 * @property {Worksheet[]} sheets
 * @property {Rival[]} rivals
 * @property {{code: string, message: string} | null} problem
 */

/**
 * What the user has said about the file.
 * @typedef {object} Chosen
 * @property {string} [encoding]
 * @property {number[]} [sheets]
 * @property {Record<string, Part>} [columns]
 * @property {string} [date_order]
 * @property {string} [year]
 */

export {};
