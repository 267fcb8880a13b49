// What the entry sheet asks at a 跑得快 table.
import { el } from "../../../js/core/dom.js";
import { isolated, listed, t } from "../../../js/core/words.js";
import { pick, seatOptions } from "../../../js/entry/questions.js";
import { itemised } from "../itemised.js";
import * as game from "../step.js";
import { HAND_SIZE, TERMS, termOf } from "../terms.js";
import { draftOf, eventOf } from "./draft.js";
import { whyNot } from "./exclusions.js";

/** @import { Setup } from "../../../js/core/types.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{setup: Setup, draft: Draft, change: (changes: Partial<Draft>) => void}} Asking */

/**
 * @template Value
 * @param {Value[]} bySeat
 * @param {number} seat
 * @param {Value} value
 */
const replacing = (bySeat, seat, value) => bySeat.map((old, one) => (one === seat ? value : old));

/** @param {Setup} setup */
const namesOf = ({ seats, players }) => seats.map((player) => players[player].name);

/** @param {Setup} setup */
function actions(setup) {
  return [
    { value: "hand", label: t("Goes out") },
    ...game.bombSizes(setup).map((size) => ({
      value: `bomb${size}`,
      label: TERMS.bomb,
      hint: t("{size} of a kind", { size }),
    })),
    { value: "abandon", label: TERMS.abandon, ownerless: true },
  ];
}

/**
 * @param {Asking} asking
 * @param {number} seat
 */
function cardsLeft({ setup, draft, change }, seat) {
  return pick({
    label: t("{name}: cards left", { name: namesOf(setup)[seat] }),
    className: "cards-left numbers",
    required: true,
    columns: 5,
    options: Array.from({ length: HAND_SIZE }, (_, index) => index + 1).map((value) => ({
      value,
      label: `${value}`,
      hint: value === HAND_SIZE ? TERMS.shut_out : undefined,
    })),
    value: draft.left[seat],
    onChange: (count) => change({ left: replacing(draft.left, seat, count) }),
  });
}

/**
 * It has no default, since forgetting ♥10 would quietly halve a score.
 * @param {Asking} asking
 */
function whoHeldTheBird({ setup, draft, change }) {
  const options = [...seatOptions(setup), { value: null, label: t("No one") }];
  return pick({
    label: t("Who was dealt ♥10?"),
    required: true,
    options,
    columns: options.length > 4 ? 3 : undefined,
    value: draft.bird,
    onChange: (bird) => change({ bird }),
  });
}

/** @param {Asking} asking */
function bonuses({ setup, draft, change }) {
  const names = namesOf(setup);
  const offered = Object.keys(game.bonusStakes(setup.rules));
  const seat = draft.holder ?? setup.seats.indexOf(Number(draft.player));
  const held = draft.bonuses[seat];
  const all = draft.bonuses.flatMap((ones, holder) =>
    ones.map((bonus) => `${isolated(names[holder])} ${termOf(bonus)}`),
  );
  /** @param {MouseEvent} event */
  const fold = (event) => {
    event.preventDefault();
    change({ asksBonuses: !draft.asksBonuses });
  };
  const whose = pick({
    label: t("Whose bonus (名堂)?"),
    options: names.map((label, value) => ({ value, label })),
    value: seat,
    onChange: (holder) => change({ holder }),
  });
  const which = pick({
    label: t("Which bonus (名堂)?"),
    columns: 3,
    options: offered.map((value) => {
      const hint = whyNot(setup, held, value);
      return { value, label: termOf(value), hint, disabled: Boolean(hint) };
    }),
    value: held,
    onChange(tapped) {
      const now = offered.filter((bonus) => held.includes(bonus) !== (bonus === tapped));
      change({ bonuses: replacing(draft.bonuses, seat, now), holder: seat });
    },
  });
  const digest = el("span", { class: "hint" }, listed(all) || t("None this hand"));
  return el(
    "details",
    { class: "folded bonuses", open: draft.asksBonuses },
    el("summary", { "data-key": "bonuses", onclick: fold }, t("Bonuses (名堂)"), digest),
    el("div", { class: "stack" }, whose, which),
  );
}

/** @param {Asking} asking */
function ask(asking) {
  const { setup, draft } = asking;
  if (draft.action !== "hand") {
    const note =
      draft.action === "abandon"
        ? t("Bombs (炸弹) already paid stand. Nothing else in this hand counts.")
        : t("Record a bomb (炸弹) only when nobody has beaten it.");
    return [el("p", { class: "hint" }, note)];
  }
  if (draft.player === null) return [];
  return [
    ...setup.seats.map((player, seat) => player !== draft.player && cardsLeft(asking, seat)),
    setup.rules.bird && whoHeldTheBird(asking),
    setup.rules.bonuses.length > 0 && bonuses(asking),
  ];
}

/**
 * @param {Asking} asking
 * @param {import("../../../js/sync/types.js").Score | null} score
 */
function details({ setup, draft }, score) {
  const event = score && eventOf(setup, draft);
  if (event?.type !== "hand") return [];
  const items = game.endingItems(event, setup).map(({ reason, payer, payee, amount, doubled }) => ({
    reason,
    from: setup.seats.indexOf(payer),
    to: setup.seats.indexOf(payee),
    amount,
    doubled,
  }));
  return [itemised({ names: namesOf(setup), items, cardsLeft: event.cards_left })];
}

export const questions = { game, actions, draftOf, eventOf, ask, details };
