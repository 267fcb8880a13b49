// What a game hands to the table page, and what the page hands to its sheets.

/** @import { Setup, TableEvent, View } from "../core/types.js" */

/**
 * @typedef {object} EntryRequest
 * @property {Setup} setup
 * @property {Table} [table] for an entry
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
 * @property {(setup: Setup, event: TableEvent, remarks?: any[]) => string} call what the voice says, or nothing
 * @property {(table: Table) => void} [start] called once, when the page is live
 * @property {string} help the address of the game's help
 * @property {(table: Table) => {label: string, icon?: string, action: () => unknown}[]} [menu]
 * @property {(table: Table) => unknown} [playAgain] in place of a rematch
 * @property {(view: View) => Promise<RulesForm>} [rulesForm]
 */

/**
 * @typedef {object} Score
 * @property {number[]} deltas by player
 * @property {boolean} [endsHand]
 * @property {any[]} [remarks] what it brought about, for the game to put into words
 */

/**
 * The exports of a game's `step.js`, each the twin of a member of its Python class.
 * @typedef {object} Game
 * @property {(table: Setup, state: any, event: TableEvent) => [state: any, score: Score]} step
 *   throws a refusal for what the table forbids
 * @property {(table: Setup, state: any, event: TableEvent) => void} [checkNew] or the state forbids
 * @property {(state: any, before: Setup, after: Setup) => any} [carryOver] past a change of seats
 * @property {(table: Setup, state: any) => {table: object, players: object[]}} [view] the view's
 *   fields that follow from the state
 * @property {string[]} [commands] the types of its events that do not score
 * @property {boolean} [rulesFitAnySeats] so a seat can be added or left with no signal
 */

/**
 * What a score table needs besides.
 * @typedef {object} ScoreParts
 * @property {Game} game
 * @property {(setup: Setup, event: TableEvent, remarks: any[]) => string} describe one of its events in the reader's words
 * @property {(request: EntryRequest) => void} openEntry
 * @property {(table: Table) => unknown} [middle] the button in the middle of the felt
 * @property {(view: View) => string} [drawSeatsNote] what else drawing for seats would change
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
