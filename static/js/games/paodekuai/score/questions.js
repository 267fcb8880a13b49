// What the sheet asks at the end of a hand. Each answer goes straight into the draft.
import { choices } from "../../../core/controls.js";
import { el, fill } from "../../../core/dom.js";
import { listed, t } from "../../../core/words.js";
import { TERMS } from "../terms.js";

/**
 * @typedef {object} Asking
 * @property {import("../../../core/types.js").Setup} setup
 * @property {import("./draft.js").Draft} draft
 * @property {() => void} answered
 */

/** @param {import("../../../core/types.js").Setup} setup */
export function seatOptions({ seats, players }) {
  return seats.map((value) => ({ value, label: players[value].name }));
}

/**
 * @param {Asking} asking
 * @param {number} seat
 */
function cardsLeft({ setup, draft, answered }, seat) {
  /** @type {{reason: string}[]} */
  const rows = setup.payouts.hand.cards;
  const { element } = choices({
    label: t("{name}: cards left", { name: setup.players[setup.seats[seat]].name }),
    columns: 5,
    options: rows
      .map(({ reason }, value) => ({ value, label: `${value}`, hint: TERMS[reason] }))
      .slice(1),
    value: draft.left[seat],
    onChange(count) {
      draft.left[seat] = count;
      answered();
    },
  });
  element.classList.add("cards-left");
  return element;
}

/** @param {Asking} asking */
function whoHeldTheBird({ setup, draft, answered }) {
  const options = [...seatOptions(setup), { value: null, label: t("No one") }];
  const { element } = choices({
    label: t("Who was dealt ♥10?"),
    options,
    columns: options.length > 4 ? 3 : options.length,
    value: draft.bird,
    onChange(bird) {
      draft.bird = bird;
      answered();
    },
  });
  element.classList.add("bird");
  return element;
}

/** @param {Asking} asking */
function bonuses({ setup, draft, answered }) {
  const { seats, players, payouts } = setup;
  const offered = payouts.hand.bonuses;
  const digest = el("span", { class: "hint" });
  const holder = draft.bonuses.findIndex((held) => held.length);
  let seat = holder < 0 ? seats.indexOf(Number(draft.player)) : holder;

  const which = choices({
    label: t("Which 名堂?"),
    columns: 3,
    options: Object.keys(offered).map((value) => ({ value, label: offered[value].term })),
    value: /** @type {string[]} */ ([]),
    onChange(tapped) {
      const held = draft.bonuses[seat];
      draft.bonuses[seat] = Object.keys(offered).filter(
        (bonus) => held.includes(bonus) !== (bonus === tapped),
      );
      show();
      answered();
    },
  });
  const whose = choices({
    label: t("Whose 名堂?"),
    options: seatOptions(setup),
    value: seats[seat],
    onChange(player) {
      seat = seats.indexOf(player);
      show();
    },
  });
  function show() {
    which.set(draft.bonuses[seat]);
    const all = draft.bonuses.flatMap((held, one) =>
      held.map((bonus) => `${players[seats[one]].name} ${offered[bonus].term}`),
    );
    fill(digest, listed(all) || t("None this hand"));
  }
  show();

  return el(
    "details",
    { class: "folded", open: holder >= 0 },
    el("summary", {}, "名堂", digest),
    el("div", { class: "stack" }, whose.element, which.element),
  );
}

/** @param {Asking} asking */
export function handQuestions(asking) {
  const { seats, payouts } = asking.setup;
  return [
    ...seats.map((player, seat) => player !== asking.draft.player && cardsLeft(asking, seat)),
    payouts.hand.bird && whoHeldTheBird(asking),
    Object.keys(payouts.hand.bonuses).length > 0 && bonuses(asking),
  ];
}
