// A table's options, for opening it and for its settings. The server says which exist together.
import { points } from "../../core/amounts.js";
import { request } from "../../core/api.js";
import { choices, toggle } from "../../core/controls.js";
import { el, fill } from "../../core/dom.js";
import { t } from "../../core/words.js";
import { keepingFocus } from "./focus.js";
import { ruleLabels, switchNotes } from "./open-notes.js";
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
 * @param {{unfolded?: boolean, locked?: string[]}} [how] `locked` switches are not offered
 */
export function rulesForm(offer, { unfolded = false, locked = [] } = {}) {
  const table = { players: offer.tables[0].players, online: false };
  /**
   * All that was picked, so that a choice comes back when the number of players does.
   * @type {Rules}
   */
  let wished = {};
  const digest = el("span", { class: "hint" });
  const body = el("div", { class: "stack" });
  const summary = el("summary", {}, t("Table options"), digest);
  const element = unfolded ? body : el("details", { class: "folded" }, summary, body);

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
    keepingFocus(body, draw);
  }

  function draw() {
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
        label: TERMS[rule] ?? t("扎鸟 also doubles 名堂"),
        hint: notes[rule],
        checked: rules[rule],
        onChange: (on) => wish({ [rule]: on }),
      }).element;
    const stakes = choices({
      label: "炸弹分数",
      options: offer.bomb_stakes.map((value) => ({
        value,
        label: bombs.sizes.map((size) => points(value[`bomb${size}`])).join(" / "),
        hint: t("{sizes} cards", { sizes: bombs.sizes.join(" / ") }),
      })),
      value: offer.bomb_stakes.find(({ bomb4 }) => bomb4 === rules.bomb4),
      onChange: wish,
    });
    const ticks = choices({
      label: t("名堂 that count"),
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
    fill(
      body,
      table.online && [
        oneOf("hands", "局数", offer.hands, (hands) => `${hands ?? t("No limit")}`),
        oneOf("first_lead", t("先出, after the first hand"), leads),
      ],
      oneOf("bombs", "炸弹", bombValues),
      bombs.sizes.length > 0 && stakes.element,
      onOff("pair_runs"),
      onOff("planes"),
      ticks.element,
      oneOf("bonus", "名堂分", offer.bonus, points),
      onOff("bird"),
      rules.bird && onOff("bird_doubles_bonuses"),
      table.online &&
        Object.keys(offer.online_defaults)
          .filter((rule) => typeof rules[rule] === "boolean")
          .map(onOff),
    );
    fill(digest, ruleLabels(rules).join(" · "));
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
 * @param {import("../../core/types.js").View} view
 */
export async function settingsForm({ rules, seats, mode }) {
  const locked = ["anonymous", "distinct_addresses"];
  const form = rulesForm(await fetchOffer(), { unfolded: true, locked });
  form.setTable({ players: seats.length, online: mode === "online" });
  form.write(rules);
  return form;
}
