// What a game hands to the table page, and what the page hands to its sheets.

/** @import { Setup, TableEvent, View } from "../core/types.js" */

/**
 * @typedef {object} EntryRequest
 * @property {Setup} setup
 * @property {number} [player] whose seat was tapped; without one the sheet asks
 * @property {TableEvent} [event] an entry to start from
 * @property {boolean} [fixed] only asks to confirm `event`
 * @property {string} [title]
 * @property {(event: TableEvent) => unknown} [onCommand] sends what is not a scoring entry
 * @property {(event: TableEvent) => unknown} onConfirm if it throws, the sheet stays and says why
 */

/**
 * @typedef {object} RulesForm
 * @property {HTMLElement} element
 * @property {() => Record<string, any> | null} read null when a field is refused
 * @property {(field: string, message: string) => boolean} [showError] false for another's field
 */

/**
 * What every page of a table needs from its game.
 * @typedef {object} PageParts
 * @property {(view: View) => string} stakes a few characters for the top bar
 * @property {(setup: Setup, event: TableEvent) => string} call what the voice says, or nothing
 * @property {string} help the address of the game's help
 * @property {(table: Table) => {label: string, action: () => unknown}[]} [menu]
 * @property {(view: View) => Promise<RulesForm>} [rulesForm]
 */

/**
 * What a score table needs besides.
 * @typedef {object} ScoreParts
 * @property {{fewest: number, most: number}} seats
 * @property {(setup: Setup, event: TableEvent) => {deltas: number[], endsHand: boolean} | null} price
 *   looks an entry up in the payouts; null when it is not allowed or not a scoring entry
 * @property {(setup: Setup, event: TableEvent) => string} describe an entry in the reader's words
 * @property {(request: EntryRequest) => unknown} openEntry
 * @property {(table: Table) => unknown} middle the button in the middle of the felt
 * @property {(seat: number) => string} mark what is carved before the name
 * @property {(view: View, player: number) => {text: string, tone: string}[]} badges
 *   tone is `gold`, `red` or `marker`
 */

/** @typedef {PageParts & ScoreParts} Parts */
/** @typedef {import("./table.js").Table} Table */

export {};
