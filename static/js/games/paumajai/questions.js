// The questions that the entry sheet asks about each kind of entry.
import { points } from "../../core/amounts.js";
import { button, choices } from "../../core/controls.js";
import { el } from "../../core/dom.js";
import { amountField } from "../../core/fields.js";
import { t } from "../../core/words.js";

/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Asking
 * @property {import("../../core/types.js").Setup} setup
 * @property {Draft} draft
 * @property {(changes: Partial<Draft>) => void} change redraws the sheet
 * @property {(amount: string) => void} type redraws only the preview, so typing is not disturbed
 */

/**
 * @param {Asking} asking
 * @param {(number | null)[]} except
 */
export function seatOptions({ setup }, ...except) {
  return setup.seats
    .filter((player) => !except.includes(player))
    .map((value) => ({ value, label: setup.players[value].name }));
}

/**
 * @param {Asking} asking
 * @param {string} label
 * @param {Record<string, string>} labels
 * @param {number} [columns]
 */
function whichKind({ draft, change }, label, labels, columns) {
  return choices({
    label,
    hideLabel: true,
    columns,
    options: Object.entries(labels).map(([value, text]) => ({ value, label: text })),
    value: draft.kind,
    onChange: (kind) =>
      change(
        draft.action === "chase" || kind === draft.kind
          ? { kind }
          : { kind, other: null, alsoWon: [] },
      ),
  }).element;
}

/**
 * @param {Asking} asking
 * @param {string} label
 * @param {string} [nobody] the label of an option to name no one
 */
function whichOther(asking, label, nobody) {
  const { draft, change } = asking;
  const options = seatOptions(asking, draft.player);
  return choices({
    label,
    options: nobody
      ? [{ value: /** @type {number | null} */ (null), label: nobody }, ...options]
      : options,
    value: draft.other,
    onChange: (other) => change({ other, alsoWon: draft.alsoWon.filter((one) => one !== other) }),
  }).element;
}

/** @param {Asking} asking */
function howManyHorses({ setup, draft, change }) {
  const counts = setup.rules.max_horses + 1;
  if (counts === 1) return null;
  return choices({
    label: t("Horses"),
    options: Array.from({ length: counts }, (_, value) => ({ value, label: `${value}` })),
    columns: Math.min(counts, 5),
    value: draft.horses,
    onChange: (horses) => change({ horses }),
  }).element;
}

/** @param {Asking} asking */
function whoElseWon(asking) {
  const { setup, draft, change } = asking;
  if (!setup.rules.multi_win) return null;
  const { alsoWon } = draft;
  return choices({
    label: t("Who else won on it?"),
    options: seatOptions(asking, draft.player).map((option) => ({
      ...option,
      disabled: option.value === draft.other,
    })),
    value: alsoWon,
    onChange: (player) =>
      change({
        alsoWon: alsoWon.includes(player)
          ? alsoWon.filter((one) => one !== player)
          : [...alsoWon, player],
      }),
  }).element;
}

/** @param {Asking} asking */
function howMuch({ setup, draft, type }) {
  const typed = amountField({ label: t("Amount per player"), value: draft.amount });
  typed.input.addEventListener("input", () => {
    if (typed.input.value) typed.read();
    type(typed.input.value);
  });
  typed.input.addEventListener("change", typed.read);
  /** @param {number} amount */
  const choose = (amount) => {
    typed.set(amount);
    typed.read();
    type(points(amount));
  };
  const double = () => {
    const amount = typed.read();
    if (amount !== null) choose(2 * amount);
  };
  const stakes = [
    button(t("Win"), () => choose(setup.rules.win)),
    button(t("Kong"), () => choose(setup.rules.kong)),
    button("×2", double),
  ];
  typed.read();
  return el(
    "div",
    { class: "amount" },
    typed.element,
    el("div", { class: "options", role: "group", "aria-label": t("Quick amounts") }, stakes),
  );
}

/** @param {Asking} asking */
export function whoIsLiable(asking) {
  return whichOther(asking, t("Robbed kong or win after a kong: who pays for all?"), t("Nobody"));
}

/** @param {Asking} asking */
export function questions(asking) {
  const { action, kind } = asking.draft;
  switch (action) {
    case "win": {
      const kinds = { self_draw: t("Self-draw"), discard_win: t("On a discard") };
      const how = whichKind(asking, t("Kind of win"), kinds);
      return kind === "self_draw"
        ? [how, howManyHorses(asking)]
        : [how, whichOther(asking, t("Who discarded?")), whoElseWon(asking)];
    }
    case "kong": {
      const kinds = {
        exposed: t("Exposed (discard)"),
        added: t("Exposed (added)"),
        concealed: t("Concealed"),
      };
      const how = whichKind(asking, t("Kind of kong"), kinds);
      how.classList.add("kongs");
      return [how, kind === "exposed" && whichOther(asking, t("Who discarded the tile?"))];
    }
    case "chase": {
      const kinds = {
        chase: t("Chase"),
        chased: t("Chased"),
        landlord: t("Wins landlord"),
        landlorded: t("Loses landlord"),
      };
      const collects = kind === "chase" || kind === "landlord";
      return [
        whichKind(asking, t("Kind of chase"), kinds, 2),
        whichOther(asking, collects ? t("Who pays?") : t("Who is paid?"), t("Everyone")),
        howMuch(asking),
      ];
    }
    case "false_win":
      return [howMuch(asking)];
    case "draw":
      return [el("p", {}, t("Nobody pays. This hand's kongs still count."))];
    default:
      return [el("p", {}, t("Moves the dealer marker here. No points move."))];
  }
}
