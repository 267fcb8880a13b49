// A table's options, for opening it and for its settings. The server says which exist together.
import { points } from "../../js/core/amounts.js";
import { request } from "../../js/core/api.js";
import { choices, toggle } from "../../js/core/controls.js";
import { el } from "../../js/core/dom.js";
import { redraw } from "../../js/core/redraw.js";
import { t } from "../../js/core/words.js";
import { switchNotes } from "./open-notes.js";
import { TERMS } from "./terms.js";

/** @typedef {Record<string, any>} Rules */
/** @typedef {{value: string, sizes: number[], bonuses: string[], planes_have_effect: boolean}} Bombs */
/**
 * @typedef {object} Offer every list has its default first
 * @property {Rules} defaults
 * @property {Rules} online_defaults
 * @property {Record<string, number>[]} bomb_stakes
 * @property {number[]} bonus
 * @property {(number | null)[]} hands
 * @property {{players: number, first_lead: string[], bombs: Bombs[]}[]} tables
 */

/** @returns {Promise<Offer>} */
export const fetchOffer = () => request("GET", "/api/games/paodekuai/options");

/**
 * @param {Offer} offer
 * @param {string[]} [locked] switches that are not offered
 */
export function rulesForm(offer, locked = []) {
  const table = { players: offer.tables[0].players, online: false };
  /**
   * All that was picked, so that a choice comes back when the number of players does.
   * @type {Rules}
   */
  let wished = {};
  const element = el("div", { class: "stack card-rules" });

  /** What is on offer for this table, and the wishes that it can meet. */
  function resolved() {
    const { first_lead: leads, bombs: bombChoices } =
      offer.tables.find(({ players }) => players === table.players) ?? offer.tables[0];
    const bombs = bombChoices.find(({ value }) => value === wished.bombs) ?? bombChoices[0];
    const usual = { ...offer.defaults, ...(table.online && offer.online_defaults) };
    const rules = Object.fromEntries(
      Object.entries(usual).map(([rule, value]) => [rule, rule in wished ? wished[rule] : value]),
    );
    rules.bombs = bombs.value;
    rules.bonuses = bombs.bonuses.filter((tick) => rules.bonuses.includes(tick));
    if (table.online) {
      rules.first_lead = leads.includes(wished.first_lead) ? wished.first_lead : leads[0];
    }
    return { leads, bombChoices, bombs, rules };
  }

  /** @param {Rules} changes */
  function wish(changes) {
    wished = { ...wished, ...changes };
    draw();
  }

  const draw = () => redraw(element, screen);

  function screen() {
    const { leads, bombChoices, bombs, rules } = resolved();
    const notes = switchNotes(bombs.planes_have_effect);
    /**
     * @param {string} rule
     * @param {string} label
     * @param {any[]} values
     * @param {(value: any) => string} name
     */
    const oneOf = (rule, label, values, name = (value) => TERMS[value]) =>
      choices({
        label,
        options: values.map((value) => ({ value, label: name(value) })),
        columns: rule === "bombs" ? 2 : undefined,
        value: rules[rule],
        onChange: (value) => wish({ [rule]: value }),
      }).element;
    /** @param {string} rule */
    const onOff = (rule) =>
      !locked.includes(rule) &&
      toggle({
        label: TERMS[rule] ?? t("♥10 also doubles bonuses (名堂扎鸟)"),
        hint: notes[rule],
        checked: rules[rule],
        onChange: (on) => wish({ [rule]: on }),
      }).element;
    const stakes = choices({
      label: t("Bomb points (炸弹分数)"),
      options: offer.bomb_stakes.map((value) => ({
        value,
        label: bombs.sizes.map((size) => points(value[`bomb${size}`])).join(" / "),
        hint: t("{sizes} cards", { sizes: bombs.sizes.join(" / ") }),
      })),
      value: offer.bomb_stakes.find(({ bomb4 }) => bomb4 === rules.bomb4),
      onChange: wish,
    });
    const ticks = choices({
      label: t("Bonuses (名堂) that count"),
      columns: 3,
      options: bombs.bonuses.map((value) => ({ value, label: TERMS[value], hint: notes[value] })),
      value: /** @type {string[]} */ (rules.bonuses),
      onChange(tick) {
        /** @type {string[]} */
        const ticked = wished.bonuses ?? rules.bonuses;
        const others = ticked.filter((other) => other !== tick);
        wish({ bonuses: ticked.includes(tick) ? others : [...others, tick] });
      },
    });
    const bombValues = bombChoices.map(({ value }) => value);
    return [
      table.online && [
        oneOf(
          "hands",
          t("Hands (局数)"),
          offer.hands,
          (hands) => `${hands ?? t("No limit (不限)")}`,
        ),
        oneOf("first_lead", t("First lead (先出), after the first hand"), leads),
      ],
      oneOf("bombs", t("Bombs (炸弹)"), bombValues),
      bombs.sizes.length > 0 && stakes.element,
      onOff("pair_runs"),
      onOff("planes"),
      ticks.element,
      oneOf("bonus", t("Bonus points (名堂分)"), offer.bonus, points),
      onOff("bird"),
      rules.bird && onOff("bird_doubles_bonuses"),
      table.online &&
        Object.keys(offer.online_defaults)
          .filter((rule) => typeof rules[rule] === "boolean")
          .map(onOff),
    ];
  }

  return {
    element,
    read: () => resolved().rules,
    /** @param {Rules} rules */
    write(rules) {
      wished = { ...rules };
      draw();
    },
    /** @param {Partial<typeof table>} changes */
    setTable(changes) {
      Object.assign(table, changes);
      draw();
    },
  };
}

/**
 * The form of a table's settings sheet.
 * @param {import("../../js/core/types.js").View} view
 */
export async function settingsForm({ rules, seats, can }) {
  const locked = ["anonymous", "distinct_addresses"];
  const form = rulesForm(await fetchOffer(), locked);
  form.setTable({ players: seats.length, online: can.take_seats });
  form.write(rules);
  return form;
}
