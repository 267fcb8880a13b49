// What a game hands to the opening form. Its module exports `gameForm(): Promise<GameForm>`.

/**
 * A game that the server offers, and the addresses of its form's module and styles.
 * @typedef {{game: string, label: string, about: string, form: string, styles: ?string}} Offer
 */

/** @typedef {Record<string, any>} Fields a game's part of the request, such as `{rules}` */

/**
 * @typedef {object} GameOptions
 * @property {HTMLElement} [first] goes above the names
 * @property {HTMLElement} element goes below the names, and is always in sight
 * @property {HTMLElement} [houseRules] is folded away
 * @property {() => string} [digest] a few words on the fold, for what is unusual inside it
 * @property {() => Fields | null} read null once the reason is shown
 * @property {(fields: Fields) => void} write whatever is left out takes its default
 * @property {(field: string, message: string) => boolean} showError whether the field is its own
 * @property {(fields: Fields) => string} summary names a preset that was given no name
 * @property {(count: number) => void} [setSeats]
 * @property {(root: HTMLElement) => void} [shown] called once it is on screen
 */

/**
 * @typedef {object} FormContext
 * @property {boolean} namesGiven everyone is named already, so they are at one real table
 * @property {(alone: boolean) => void} askOnlyMyName when the others name themselves later
 */

/**
 * @typedef {object} GameForm
 * @property {number[]} seatCounts
 * @property {number} seats how many to start with
 * @property {(seat: number) => string} seatName what a player with no name is called
 * @property {(context: FormContext) => GameOptions} options
 */

/**
 * @typedef {object} Preset
 * @property {string} label
 * @property {string} name
 * @property {string[]} players
 * @property {string[]} [resting]
 * @property {Fields} fields
 * @property {boolean} [anyoneScores]
 */

export {};
