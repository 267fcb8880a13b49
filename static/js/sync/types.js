// What a game hands to the table page, and what the page hands to its sheets.

/** @import { Setup, TableEvent, View } from "../core/types.js" */

/**
 * @typedef {object} EntryRequest
 * @property {Setup} setup
 * @property {{subscribe: Table["subscribe"], shown: Setup, cannotRecord: string}} [table] for an entry
 *   made now: the sheet follows it, prices from `shown`, and while `cannotRecord` says that instead of
 *   confirming
 * @property {number} [player] whose seat was tapped; without one the sheet asks
 * @property {TableEvent} [event] an entry to start from
 * @property {() => unknown} [onSwap] puts someone else in this seat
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
 * What every page of a table needs from its game. `help`, `rest`, `mark`, `centre` and
 * `badges` are needed from the start; the others may come from `rest`.
 * @typedef {object} PageParts
 * @property {() => Promise<object>} [rest] a module whose exports are the other parts. It is loaded
 *   once the page is live, and before any sheet opens
 * @property {(setup: Setup, event: TableEvent) => string} call what the voice says, or nothing
 * @property {(table: Table) => void} [start] called once, when the page is live
 * @property {string} help the address of the game's help
 * @property {(table: Table) => {label: string, icon?: string, action: () => unknown}[]} [menu]
 * @property {(table: Table) => unknown} [playAgain] in place of a rematch
 * @property {(view: View) => Promise<RulesForm>} [rulesForm]
 */

/**
 * What a score table needs besides.
 * @typedef {object} ScoreParts
 * @property {(setup: Setup, event: TableEvent) => {deltas: number[], endsHand: boolean} | null} price
 *   looks an entry up in the payouts; null when it is not allowed or not a scoring entry
 * @property {(setup: Setup, event: TableEvent) => string} describe an entry in the reader's words
 * @property {(request: EntryRequest) => void} openEntry
 * @property {(table: Table) => unknown} middle the button in the middle of the felt
 * @property {(view: View, event: TableEvent, price: any) => Record<string, any>} [marksAfter] the game's own fields of the
 *   view, once this entry is in
 * @property {(view: View, seat: number) => string} mark what is carved before the name
 * @property {(view: View) => {text: string, note: string}} [centre] in place of the hand's number
 * @property {(table: Table) => unknown} [onCentre] anyone may tap it
 * @property {(view: View, player: number) => {text: string, tone: string}[]} badges
 *   tone is `gold`, `red` or `marker`
 */

/** @typedef {PageParts & ScoreParts} Parts */
/** @typedef {Partial<Parts> & Pick<Parts, "help" | "mark" | "badges">} FirstParts */
/** @typedef {Partial<PageParts> & Pick<PageParts, "help">} FirstPageParts */
/** @typedef {import("./table.js").Table} Table */

export {};
