// What a game feeds the entry sheet with.

/** @import { Child } from "../core/dom.js" */
/** @import { Setup, TableEvent } from "../core/types.js" */
/** @import { Game, Score } from "../sync/types.js" */

/**
 * An entry while it is being picked. A game adds its own answers.
 * @typedef {{action: any, player: number | null} & Record<string, any>} Draft
 */

/**
 * @typedef {object} Action
 * @property {string | number} value
 * @property {string} label
 * @property {string} [hint]
 * @property {boolean} [rare] goes in the last tab
 * @property {boolean} [ownerless] has no player; unless rare, it is not offered from a seat
 * @property {boolean} [command] is no scoring entry, so it has no preview
 * @property {Record<string, any>} [begin] the answers that choosing it resets
 */

/**
 * @typedef {object} Asking
 * @property {Setup & Record<string, any>} setup
 * @property {TableEvent[]} unsent oldest first
 * @property {Draft} draft
 * @property {(changes: Record<string, any>) => void} change
 * @property {<Made>(key: string, make: () => Made) => Made} once keeps a field between redraws
 */

/**
 * @typedef {object} Questions
 * @property {Game} game
 * @property {(setup: Setup, draft: Draft) => Action[]} actions
 * @property {(setup: Setup, event?: TableEvent, player?: number) => any} draftOf
 * @property {(setup: Setup, draft: any) => TableEvent | null} eventOf null while it is incomplete
 * @property {(draft: any, player: number) => object} [withOwner] the other answers that change
 *   when the entry turns out to be this player's
 * @property {(asking: any) => Child | (Child | Child[])[]} ask
 * @property {(asking: any, score: Score | null) => Child | Child[]} [details] under the questions
 * @property {(asking: any, score: Score | null) => Child} [note] a line over the preview
 * @property {(asking: any, score: Score | null) => string} [refusal] a reason, besides the step's,
 *   why a complete entry cannot be made
 */

export {};
